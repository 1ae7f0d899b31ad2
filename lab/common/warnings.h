/* The warnings that hosts give in the course of many matches. */
#ifndef TAI_LAB_COMMON_WARNINGS_H
#define TAI_LAB_COMMON_WARNINGS_H

#include "teamai/teamai.h"

#include <stdio.h>

enum { RIG_LINE_SIZE = 4096 };

enum { RIG_MAX_WARNINGS = 64 };

/* The warnings of many matches, each kept once. A zeroed set is empty. */
typedef struct rig_warnings {
    char texts[RIG_MAX_WARNINGS][TAI_MESSAGE_SIZE];
    int count;
} rig_warnings;

/* Returns the copy that it keeps, or NULL if the set has that warning already or is full. The one
 * that fills it becomes a line that says so. */
const char *rig_warnings_add(rig_warnings *warnings, const char *text);

/* True of the warning that no route leads to an objective, which is a fault of the map. */
bool rig_warning_is_of_map(const char *text);

typedef struct rig_listener {
    void (*warn)(void *user, const char *text);
    void *user;
} rig_listener;

/* Passes on the warnings among a host's lines for the admin, and closes `lines`, which may be
 * NULL. */
void rig_read_warnings(FILE *lines, rig_listener listener);

/* Prints on stderr each warning that is new to `told`. */
rig_listener rig_warning_printer(rig_warnings *told);

#endif

/* Files compiled into the program by teamai_embed (cmake/Embed.cmake), among them the rosters. */
#ifndef TAI_COMMON_EMBEDDED_H
#define TAI_COMMON_EMBEDDED_H

#include "teamai/teamai.h"

/* A list of these ends with a NULL name. */
typedef struct embedded_file {
    const char *name; /* without folder or extension */
    const char *text; /* a NUL follows it */
    size_t length;
} embedded_file;

/* The file called `name`, in any case, or NULL. */
const embedded_file *embedded_find(const embedded_file *files, const char *name);

/* Writes "first, second, third" for a message, cut to fit. */
void embedded_list_names(const embedded_file *files, char *buffer, size_t size);

extern const embedded_file shipped_rosters[];

/* Reads a roster by its path, or by the name of one that ships with teamai. A shipped roster wins
 * over a file of the same name. Fails as read_file and tai_roster_parse do. The caller destroys the
 * roster. */
tai_status read_roster(const char *name, tai_roster **roster, tai_error *error);

#endif

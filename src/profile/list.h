/* Lists in a profile's values, such as "jointeam 1, soldier|medic". */
#ifndef TAI_PROFILE_LIST_H
#define TAI_PROFILE_LIST_H

#include <stdbool.h>

enum { PROFILE_WORD_SIZE = 64 };

typedef struct profile_word {
    char text[PROFILE_WORD_SIZE];
} profile_word;

/* Takes the next entry that is not blank, trimmed and cut to fit. False at the end. */
bool profile_list_next(const char **rest, char separator, profile_word *entry);

int profile_list_count(const char *list, char separator);

/* Empty if the list is shorter. */
profile_word profile_list_at(const char *list, char separator, int index);

/* The index of `text`, in any case, or -1. */
int profile_list_find(const char *list, char separator, const char *text);

#endif

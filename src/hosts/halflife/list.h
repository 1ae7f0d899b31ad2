/* Lists in a profile's values, such as "jointeam 1, soldier|medic". */
#ifndef TAI_HOSTS_HALFLIFE_LIST_H
#define TAI_HOSTS_HALFLIFE_LIST_H

#include <stdbool.h>

enum { HL_WORD_SIZE = 64 };

typedef struct hl_word {
    char text[HL_WORD_SIZE];
} hl_word;

/* Takes the next entry that is not blank, trimmed and cut to fit. False at the end. */
bool hl_list_next(const char **rest, char separator, hl_word *entry);

int hl_list_count(const char *list, char separator);

/* Empty if the list is shorter. */
hl_word hl_list_at(const char *list, char separator, int index);

/* The index of `text`, in any case, or -1. */
int hl_list_find(const char *list, char separator, const char *text);

#endif

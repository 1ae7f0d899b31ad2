#include "profile/list.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

bool profile_list_next(const char **rest, char separator, profile_word *entry)
{
    const char *start = *rest + strspn(*rest, (char[]){separator, ' ', '\t', '\0'});
    size_t length = strcspn(start, (char[]){separator, '\0'});
    *rest = start + length;
    while (length > 0 && isspace((unsigned char)start[length - 1])) {
        length--;
    }
    (void)snprintf(entry->text, sizeof entry->text, "%.*s", (int)length, start);
    return length > 0;
}

int profile_list_count(const char *list, char separator)
{
    int count = 0;
    for (profile_word entry; profile_list_next(&list, separator, &entry);) {
        count++;
    }
    return count;
}

profile_word profile_list_at(const char *list, char separator, int index)
{
    profile_word entry = {""};
    while (index-- >= 0 && profile_list_next(&list, separator, &entry)) {
    }
    return entry;
}

int profile_list_find(const char *list, char separator, const char *text)
{
    profile_word entry;
    for (int index = 0; profile_list_next(&list, separator, &entry); index++) {
        if (strcasecmp(entry.text, text) == 0) {
            return index;
        }
    }
    return -1;
}

#include "hosts/halflife/list.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

bool hl_list_next(const char **rest, char separator, hl_word *entry)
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

int hl_list_count(const char *list, char separator)
{
    int count = 0;
    for (hl_word entry; hl_list_next(&list, separator, &entry);) {
        count++;
    }
    return count;
}

hl_word hl_list_at(const char *list, char separator, int index)
{
    hl_word entry = {""};
    while (index-- >= 0 && hl_list_next(&list, separator, &entry)) {
    }
    return entry;
}

int hl_list_find(const char *list, char separator, const char *text)
{
    hl_word entry;
    for (int index = 0; hl_list_next(&list, separator, &entry); index++) {
        if (strcasecmp(entry.text, text) == 0) {
            return index;
        }
    }
    return -1;
}

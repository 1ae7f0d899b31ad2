#include "cli/ab/map_list.h"

#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { DECIMAL = 10, MAX_DIGITS = 9 };

static int digits_before(const char *start, const char *end)
{
    int count = 0;
    while (end - count > start && isdigit((unsigned char)end[-1 - count])) {
        count++;
    }
    return count;
}

static tai_status add(cli_list *maps, const char *name, tai_error *error)
{
    if (maps->count == AB_MAX_MAPS) {
        return tai_fail(error, TAI_ERR_INPUT, "--maps names more than %d maps", AB_MAX_MAPS);
    }
    return cli_list_add(maps, name) ? TAI_OK : tai_fail(error, TAI_ERR_MEMORY, "out of memory");
}

static tai_status add_item(cli_list *maps, const char *item, tai_error *error)
{
    const char *dash = strrchr(item, '-');
    const int first_digits = dash ? digits_before(item, dash) : 0;
    const int last_digits = digits_before(item, item + strlen(item));
    if (first_digits == 0 || last_digits == 0 || dash[1 + last_digits] != '\0' ||
        strspn(dash + 1, "0123456789") != (size_t)last_digits || access(item, F_OK) == 0) {
        return add(maps, item, error);
    }
    const long first = strtol(dash - first_digits, NULL, DECIMAL);
    const long last = strtol(dash + 1, NULL, DECIMAL);
    if (first > last || last_digits > MAX_DIGITS) {
        return tai_fail(error, TAI_ERR_INPUT, "%s: a range goes upward, in at most %d digits", item,
                        MAX_DIGITS);
    }
    tai_status status = TAI_OK;
    for (long number = first; number <= last && status == TAI_OK; number++) {
        char name[PATH_MAX + MAX_DIGITS];
        (void)snprintf(name, sizeof name, "%.*s%ld", (int)(dash - item) - first_digits, item,
                       number);
        status = add(maps, name, error);
    }
    return status;
}

tai_status ab_map_list_read(const char *text, cli_list *maps, tai_error *error)
{
    tai_status status = TAI_OK;
    for (text += strspn(text, ", "); *text != '\0' && status == TAI_OK;
         text += strspn(text, ", ")) {
        size_t length = strcspn(text, ",");
        while (text[length - 1] == ' ') {
            length--;
        }
        char item[PATH_MAX];
        (void)snprintf(item, sizeof item, "%.*s", (int)length, text);
        status = add_item(maps, item, error);
        text += length;
    }
    if (status == TAI_OK && maps->count == 0) {
        return tai_fail(error, TAI_ERR_INPUT, "--maps names no map");
    }
    return status;
}

#include "teamai/additions.h"

#include <string.h>

static const char NAME_CHARACTERS[] =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_";

tai_status tai_addition_check(const char *kind, const char *name, bool taken, int count,
                              tai_error *error)
{
    const size_t length = strspn(name, NAME_CHARACTERS);
    if (length == 0 || length >= TAI_NAME_SIZE || name[length] != '\0') {
        return tai_fail(error, TAI_ERR_ARGUMENT, "a %s's name is 1 to %d letters, digits, - or _",
                        kind, TAI_NAME_SIZE - 1);
    }
    if (taken) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "there is a %s \"%s\" already", kind, name);
    }
    if (count == TAI_MAX_ADDED) {
        return tai_fail(error, TAI_ERR_FULL, "no room for the %s \"%s\": the limit is %d", kind,
                        name, TAI_MAX_ADDED);
    }
    return TAI_OK;
}

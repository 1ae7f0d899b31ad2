#include "hosts/common/read_roster.h"

#include "hosts/common/read_file.h"

#include <stdlib.h>

tai_status read_roster(const char *path, tai_roster **roster, tai_error *error)
{
    char *text = NULL;
    size_t length = 0;
    tai_status status = read_file(path, TAI_MAX_ROSTER_BYTES, &text, &length, error);
    if (status == TAI_OK) {
        status = tai_roster_parse(text, length, path, NULL, roster, error);
    }
    free(text);
    return status;
}

#include "hosts/common/read_file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* `buffer` has room for one byte past the limit, which tells a full file from too large a one. */
static tai_status fill(const char *path, char *buffer, size_t limit, size_t *length,
                       tai_error *error)
{
    FILE *file = fopen(path, "rb");
    if (!file) {
        return tai_fail(error, TAI_ERR_INPUT, "%s: %s", path, strerror(errno));
    }
    tai_status status = TAI_OK;
    *length = fread(buffer, 1, limit + 1, file);
    if (ferror(file)) {
        status = tai_fail(error, TAI_ERR_INPUT, "%s: %s", path, strerror(errno));
    } else if (*length > limit) {
        status =
            tai_fail(error, TAI_ERR_INPUT, "%s: larger than the limit of %zu bytes", path, limit);
    }
    (void)fclose(file);
    return status;
}

tai_status read_file(const char *path, size_t limit, char **text, size_t *length, tai_error *error)
{
    *text = NULL;
    /* Pages that the file does not reach are never touched, so they cost nothing. */
    char *buffer = malloc(limit + 1);
    if (!buffer) {
        return tai_fail(error, TAI_ERR_MEMORY, "%s: out of memory", path);
    }
    const tai_status status = fill(path, buffer, limit, length, error);
    if (status != TAI_OK) {
        free(buffer);
        return status;
    }
    buffer[*length] = '\0';
    *text = buffer;
    return TAI_OK;
}

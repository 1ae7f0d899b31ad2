#include "common/read_file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static tai_status refuse_size(const char *path, size_t limit, tai_error *error)
{
    return tai_fail(error, TAI_ERR_INPUT, "%s: larger than the limit of %zu bytes", path, limit);
}

static tai_status read_open_file(FILE *file, const char *path, size_t limit, char **text,
                                 size_t *length, tai_error *error)
{
    struct stat facts;
    const bool sized = fstat(fileno(file), &facts) == 0 && S_ISREG(facts.st_mode);
    if (sized && (uintmax_t)facts.st_size > limit) {
        return refuse_size(path, limit, error);
    }
    /* Of a pipe, one byte past the limit tells a full one from too large a one. */
    const size_t most = sized ? (size_t)facts.st_size : limit + 1;
    *text = malloc(most + 1);
    if (*text == NULL) {
        return tai_fail(error, TAI_ERR_MEMORY, "%s: out of memory", path);
    }
    *length = fread(*text, 1, most, file);
    (*text)[*length] = '\0';
    if (ferror(file)) {
        return tai_fail(error, TAI_ERR_INPUT, "%s: %s", path, strerror(errno));
    }
    return *length > limit ? refuse_size(path, limit, error) : TAI_OK;
}

tai_status read_file(const char *path, size_t limit, char **text, size_t *length, tai_error *error)
{
    *text = NULL;
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        return tai_fail(error, errno == ENOMEM ? TAI_ERR_MEMORY : TAI_ERR_INPUT, "%s: %s", path,
                        strerror(errno));
    }
    const tai_status status = read_open_file(file, path, limit, text, length, error);
    (void)fclose(file);
    if (status != TAI_OK) {
        free(*text);
        *text = NULL;
    }
    return status;
}

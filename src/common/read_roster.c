#include "common/read_roster.h"

#include "common/read_file.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static tai_status read_path(const char *path, tai_roster **roster, tai_error *error)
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

tai_status read_roster(const char *name, tai_roster **roster, tai_error *error)
{
    const embedded_file *file = embedded_find(shipped_rosters, name);
    if (file) {
        return tai_roster_parse(file->text, file->length, file->name, NULL, roster, error);
    }
    if (!strchr(name, '/') && access(name, F_OK) != 0) {
        char names[TAI_TEXT_SIZE];
        embedded_list_names(shipped_rosters, names, sizeof names);
        return tai_fail(error, TAI_ERR_INPUT, "%s: no such file, and not a shipped roster (%s)",
                        name, names);
    }
    return read_path(name, roster, error);
}

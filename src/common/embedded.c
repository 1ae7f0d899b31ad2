#include "common/embedded.h"

#include "common/files.h"

#include <stdlib.h>
#include <string.h>

static tai_status read_path(const tai_world *world, const char *path, tai_roster **roster,
                            tai_error *error)
{
    char *text = NULL;
    size_t length = 0;
    tai_status status = read_file(path, TAI_MAX_ROSTER_BYTES, &text, &length, error);
    if (status == TAI_OK) {
        status = tai_roster_parse(text, length, path, world, roster, error);
    }
    free(text);
    return status;
}

tai_status read_roster_for(const tai_world *world, const char *name, tai_roster **roster,
                           tai_error *error)
{
    const embedded_file *file = embedded_find(shipped_rosters, name);
    if (file) {
        return tai_roster_parse(file->text, file->length, file->name, world, roster, error);
    }
    if (tai_sys_file_name(name) == name && !tai_sys_exists(name)) {
        char names[TAI_TEXT_SIZE];
        embedded_list_names(shipped_rosters, names, sizeof names);
        return tai_fail(error, TAI_ERR_INPUT, "%s: no such file, and not a shipped roster (%s)",
                        name, names);
    }
    return read_path(world, name, roster, error);
}

tai_status read_roster(const char *name, tai_roster **roster, tai_error *error)
{
    return read_roster_for(NULL, name, roster, error);
}

#include "cli/rosters.h"

#include "cli/import/import.h"
#include "common/embedded.h"
#include "common/files.h"

#include <stdlib.h>
#include <sys/stat.h>

static bool can_be_imported(const char *path)
{
    struct stat facts;
    char *bytes = NULL;
    import_file file = {.source = path};
    tai_error error;
    /* A pipe cannot be read twice. */
    if (stat(path, &facts) != 0 || !S_ISREG(facts.st_mode) ||
        read_file(path, IMPORT_MAX_FILE_BYTES, &bytes, &file.length, &error) != TAI_OK) {
        return false;
    }
    file.bytes = bytes;
    import_result result;
    const tai_status status = import_roster(&file, 1, &result, &error);
    import_result_free(&result);
    free(bytes);
    return status == TAI_OK;
}

tai_status cli_load_roster(const char *name, tai_roster **roster, tai_error *error)
{
    *roster = NULL;
    const tai_status status = read_roster(name, roster, error);
    if (status == TAI_ERR_INPUT && can_be_imported(name)) {
        return tai_fail(
            error, status,
            "%s has Unreal Tournament's bots: teamai roster import makes a roster of it", name);
    }
    return status;
}

const char *cli_roster_path(const char *name)
{
    return embedded_find(shipped_rosters, name) ? NULL : name;
}

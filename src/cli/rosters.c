#include "cli/rosters.h"

#include "hosts/common/embedded.h"
#include "hosts/common/read_roster.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

extern const embedded_file cli_shipped_rosters[];

tai_status cli_load_roster(const char *name, tai_roster **roster, tai_error *error)
{
    *roster = NULL;
    const embedded_file *shipped = embedded_find(cli_shipped_rosters, name);
    if (shipped) {
        return tai_roster_parse(shipped->text, shipped->length, shipped->name, NULL, roster, error);
    }
    if (!strchr(name, '/') && access(name, F_OK) != 0) {
        char names[TAI_TEXT_SIZE];
        embedded_list_names(cli_shipped_rosters, names, sizeof names);
        return tai_fail(error, TAI_ERR_INPUT, "%s: no such file, and not a shipped roster (%s)",
                        name, names);
    }

    return read_roster(name, roster, error);
}

const char *cli_roster_path(const char *name)
{
    return embedded_find(cli_shipped_rosters, name) ? NULL : name;
}

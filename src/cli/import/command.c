/* teamai roster import: prints a roster of the bots in Unreal Tournament's files. */
#include "cli/commands.h"

#include "cli/import/import.h"
#include "common/files.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_FILES = 256 };

static cli_exit print_json(const import_result *result)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "bots", result->bot_count);
    cJSON_AddStringToObject(json, "roster", result->roster);
    cJSON *notes = cJSON_AddArrayToObject(json, "notes");
    for (int i = 0; i < result->notes.count; i++) {
        cJSON_AddItemToArray(notes, cJSON_CreateString(result->notes.items[i]));
    }
    return cli_print_json(json);
}

static cli_exit convert(const import_file *files, int count, bool as_json)
{
    import_result result;
    tai_error error;
    const tai_status status = import_roster(files, count, &result, &error);
    for (int i = 0; i < result.notes.count; i++) {
        cli_note("%s", result.notes.items[i]);
    }
    cli_exit code = CLI_OK;
    if (status != TAI_OK) {
        code = cli_report(&error);
    } else if (as_json) {
        code = print_json(&result);
    } else {
        (void)fputs(result.roster, stdout);
        cli_note("imported %d bot%s", result.bot_count, result.bot_count == 1 ? "" : "s");
    }
    import_result_free(&result);
    return code;
}

static cli_exit import_paths(const cli_list *paths, bool as_json)
{
    if (paths->count > MOST_FILES) {
        cli_note("more than the limit of %d files", MOST_FILES);
        return CLI_BAD_INPUT;
    }
    import_file files[MOST_FILES];
    char *contents[MOST_FILES] = {0};
    tai_error error;
    tai_status status = TAI_OK;
    for (int i = 0; i < paths->count && status == TAI_OK; i++) {
        size_t length = 0;
        status = read_file(paths->items[i], IMPORT_MAX_FILE_BYTES, &contents[i], &length, &error);
        char *fitted = status == TAI_OK ? realloc(contents[i], length + 1) : NULL;
        contents[i] = fitted != NULL ? fitted : contents[i];
        files[i] = (import_file){paths->items[i], contents[i], length};
    }
    const cli_exit code =
        status == TAI_OK ? convert(files, paths->count, as_json) : cli_report(&error);
    for (int i = 0; i < paths->count; i++) {
        free(contents[i]);
    }
    return code;
}

cli_exit cli_roster_import(cli_call *call)
{
    cli_list paths = {0};
    bool as_json = false;
    const cli_option options[] = {
        {"json", NULL, "print the roster and the notes as JSON", .flag = &as_json}, {0}};
    const cli_syntax syntax = {.options = options,
                               .operand_name = "FILE...",
                               .operands = &paths,
                               .example =
                                   "teamai roster import XPlayers.upl UT2004.ini > bots.ini"};
    const cli_exit code = cli_parse(call, &syntax) ? import_paths(&paths, as_json) : call->exit;
    cli_list_free(&paths);
    return code;
}

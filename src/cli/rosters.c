#include "cli/rosters.h"

#include "cli/commands.h"
#include "cli/import/import.h"
#include "common/embedded.h"
#include "common/files.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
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

/* teamai roster check: shows the values in force, and where each came from. */

enum { SOURCE_COLUMN = 44 };

static bool is(const char *a, const char *b)
{
    return strcmp(a, b) == 0;
}

/* The plain form */

typedef struct listing {
    const char *source;
    char heading[TAI_TEXT_SIZE];
} listing;

static void print_value(void *user, const tai_roster_value *value)
{
    listing *list = user;
    char heading[sizeof list->heading];
    (void)snprintf(heading, sizeof heading, "[%s%s%s]", value->section, *value->subject ? " " : "",
                   value->subject);
    if (!is(heading, list->heading)) {
        printf("%s%s\n", *list->heading ? "\n" : "", heading);
        memcpy(list->heading, heading, sizeof heading);
    }

    int width = printf("%s = ", value->key);
    if (value->type == TAI_ROSTER_NUMBER) {
        width += printf("%.7g", value->number);
    } else if (*value->text) {
        width += printf(strpbrk(value->text, ";#") ? "\"%s\"" : "%s", value->text);
    } else if (is(value->key, "orders")) {
        width += printf("(the mode's own list)");
    } else {
        width += printf("%s", is(value->key, "name") ? "(the team's colour)" : "(none)");
    }
    printf("%*s ; ", width < SOURCE_COLUMN ? SOURCE_COLUMN - width : 0, "");
    if (value->line > 0) {
        cli_print("%s:%d", list->source, value->line);
        putchar('\n');
    } else {
        puts("default");
    }
}

/* The JSON form */

typedef struct document {
    cJSON *root;
    bool complete;
} document;

static cJSON *json_list(const char *words)
{
    cJSON *list = cJSON_CreateArray();
    while (*words) {
        char word[TAI_TEXT_SIZE];
        const size_t length = strcspn(words, ",");
        (void)snprintf(word, sizeof word, "%.*s", (int)length, words);
        cJSON_AddItemToArray(list, cJSON_CreateString(word));
        words += length + strspn(words + length, ", ");
    }
    return list;
}

static cJSON *json_value(const tai_roster_value *value)
{
    if (value->type == TAI_ROSTER_NUMBER) {
        return cJSON_CreateNumber(value->number);
    }
    return value->type == TAI_ROSTER_LIST ? json_list(value->text)
                                          : cJSON_CreateString(value->text);
}

/* A bot is an element of "bots"; an override is a member of "modes" or "maps". */
static cJSON *json_section(cJSON *root, const tai_roster_value *value)
{
    if (!*value->subject) {
        return cJSON_GetObjectItem(root, value->section);
    }
    if (is(value->section, "bot")) {
        cJSON *bots = cJSON_GetObjectItem(root, "bots");
        cJSON *bot = cJSON_GetArrayItem(bots, cJSON_GetArraySize(bots) - 1);
        const char *name = cJSON_GetStringValue(cJSON_GetObjectItem(bot, "name"));
        if (!name || !is(name, value->subject)) {
            bot = cJSON_CreateObject();
            cJSON_AddStringToObject(bot, "name", value->subject);
            cJSON_AddItemToArray(bots, bot);
        }
        return bot;
    }
    cJSON *overrides = cJSON_GetObjectItem(root, is(value->section, "map") ? "maps" : "modes");
    cJSON *section = cJSON_GetObjectItemCaseSensitive(overrides, value->subject);
    return section ? section : cJSON_AddObjectToObject(overrides, value->subject);
}

static void add_value(void *user, const tai_roster_value *value)
{
    document *json = user;
    cJSON *item = json_value(value);
    cJSON *section = json_section(json->root, value);
    cJSON *earlier = is(value->section, "words") ? cJSON_GetObjectItem(section, value->key) : NULL;
    if (earlier) { /* a meaning can have several lines */
        while (cJSON_AddItemToArray(earlier, cJSON_DetachItemFromArray(item, 0))) {
        }
        cJSON_Delete(item);
    } else if (!cJSON_AddItemToObject(section, value->key, item)) {
        cJSON_Delete(item);
        json->complete = false;
    }
}

static cli_exit print_json(const tai_roster *roster, const char *mode, const char *map)
{
    document json = {
        .root = cJSON_Parse(
            "{\"team\":{},\"modes\":{},\"maps\":{},\"bots\":[],\"host\":{},\"words\":{}}"),
        .complete = true};
    tai_roster_describe(roster, mode, map, add_value, &json);
    if (!json.complete) {
        cJSON_Delete(json.root);
        json.root = NULL;
    }
    return cli_print_json(json.root);
}

/* The warning */

typedef struct head_count {
    int names;
    int largest_size;
} head_count;

static void count_heads(void *user, const tai_roster_value *value)
{
    head_count *count = user;
    count->names += is(value->section, "bot") && is(value->key, "team");
    if (is(value->key, "size") && value->number > count->largest_size) {
        count->largest_size = (int)value->number;
    }
}

static void warn_of_few_names(const tai_roster *roster, const char *source, const char *mode,
                              const char *map)
{
    head_count count = {0};
    tai_roster_describe(roster, mode, map, count_heads, &count);
    if (count.names > 0 && count.names < count.largest_size) {
        cli_note("warning: %s names %d of %d bots; the rest get generated names", source,
                 count.names, count.largest_size);
    }
}

#define MODE_NAME(name, title) #name,
#define MODE_CHOICE(name, title) "|" #name

cli_exit cli_roster_check(cli_call *call)
{
    static const char *const MODES[] = {TAI_MODE_LIST(MODE_NAME)};
    static const char MODE_CHOICES[] = TAI_MODE_LIST(MODE_CHOICE);
    const char *source = NULL;
    const char *map = NULL;
    int mode_index = -1;
    bool json = false;
    const cli_option options[] = {
        {"mode", MODE_CHOICES + 1, "apply this mode's overrides", .choice = &mode_index},
        {"map", "NAME", "apply this map's overrides", .text = &map},
        {"json", NULL, "print the values as JSON", .flag = &json},
        {0},
    };
    const cli_syntax syntax = {.options = options,
                               .operand_name = "ROSTER",
                               .operand = &source,
                               .example = "teamai roster check turtle --mode ctf"};
    if (!cli_parse(call, &syntax)) {
        return call->exit;
    }
    const char *mode = mode_index >= 0 ? MODES[mode_index] : NULL;

    tai_roster *roster = NULL;
    tai_error error;
    if (cli_load_roster(source, &roster, &error) != TAI_OK) {
        return cli_report(&error);
    }
    cli_exit code = CLI_OK;
    if (json) {
        code = print_json(roster, mode, map);
    } else {
        tai_roster_describe(roster, mode, map, print_value, &(listing){.source = source});
    }
    warn_of_few_names(roster, source, mode, map);
    tai_roster_destroy(roster);
    return code;
}

/* teamai roster import: prints a roster of the bots in Unreal Tournament's files. */

enum { MOST_FILES = 256 };

static cli_exit print_import_json(const import_result *result)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "bots", result->bot_count);
    cJSON_AddStringToObject(json, "roster", result->roster);
    cJSON *notes = cJSON_AddArrayToObject(json, "notes");
    for (int i = 0; i < result->notes.count; i++) {
        cJSON_AddItemToArray(notes, cJSON_CreateString(result->notes.items[i]));
    }
    cJSON *encodings = cJSON_AddArrayToObject(json, "encodings");
    for (int i = 0; i < result->encodings.count; i++) {
        cJSON_AddItemToArray(encodings, cJSON_CreateString(result->encodings.items[i]));
    }
    return cli_print_json(json);
}

static cli_exit convert(const import_file *files, int count, bool as_json)
{
    import_result result;
    tai_error error;
    const tai_status status = import_roster(files, count, &result, &error);
    for (int i = 0; i < result.encodings.count; i++) {
        cli_note("%s: read as %s", files[i].source, result.encodings.items[i]);
    }
    for (int i = 0; i < result.notes.count; i++) {
        cli_note("%s", result.notes.items[i]);
    }
    cli_exit code = CLI_OK;
    if (status != TAI_OK) {
        code = cli_report(&error);
    } else if (as_json) {
        code = print_import_json(&result);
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
    import_file files[MOST_FILES] = {0};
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

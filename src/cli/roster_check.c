/* teamai roster check: shows the values in force, and where each came from. */
#include "cli/commands.h"
#include "cli/rosters.h"

#include <stdio.h>
#include <string.h>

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
        char word[TAI_NAME_SIZE];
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
    if (!cJSON_AddItemToObject(json_section(json->root, value), value->key, item)) {
        cJSON_Delete(item);
        json->complete = false;
    }
}

static cli_exit print_json(const tai_roster *roster, const char *mode, const char *map)
{
    document json = {
        .root = cJSON_Parse("{\"team\":{},\"modes\":{},\"maps\":{},\"bots\":[],\"host\":{}}"),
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

cli_exit cli_roster_check(cli_call *call)
{
    static const char *const MODES[] = {"ctf",     "tdm",  "dom",    "br",
                                        "assault", "bomb", "rescue", "elimination"};
    const char *source = NULL;
    const char *map = NULL;
    int mode_index = -1;
    bool json = false;
    const cli_option options[] = {
        {"mode", "ctf|tdm|dom|br|assault|bomb|rescue|elimination", "apply this mode's overrides",
         .choice = &mode_index},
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

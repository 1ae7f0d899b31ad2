/* teamai map: a page that draws what the bots know of a map. It is made from a recording's records
 * of the map, so for an arena map the command first records a match's opening. */
#include "cli/commands.h"

#include "cli/match/request.h"
#include "cli/replay/page.h"
#include "cli/replay/reader.h"
#include "hosts/arena/generator.h"
#include "system/program.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

/* The files of page/. */
extern const embedded_file map_markup[], map_scripts[];

static const page_design MAP_PAGE = {
    {"map page", PAGE_OPENING("teamai map")}, map_markup, map_scripts, NULL};

typedef struct request {
    const char *map, *mode, *roster, *page;
    int bots;
} request;

/* An arena map */

static const arena_mode *mode_that_suits(const arena_map *map)
{
    if (arena_map_find(map, ARENA_SITE_A) != ARENA_NO_TILE) {
        return &arena_mode_bomb;
    }
    const bool has_bases =
        map->base[TAI_TEAM_RED] != ARENA_NO_TILE && map->base[TAI_TEAM_BLUE] != ARENA_NO_TILE;
    return has_bases ? &arena_mode_ctf : &arena_mode_tdm;
}

static bool put_bytes(void *user, const void *bytes, size_t count)
{
    return fwrite(bytes, 1, count, user) == count;
}

/* The recorder describes a region in each of its steps. */
static tai_status record_places(arena_match *match, char **records, tai_error *error)
{
    tai_sys_text_stream text;
    tai_sys_text_stream_open(&text);
    const tai_recorder_def def = {
        .size = sizeof def, .game = "arena", .write = put_bytes, .user = text.file};
    const tai_recorded_map shown = arena_recorded_map(match->game.map);
    tai_recorder *recorder = NULL;
    (void)arena_match_tick(match);
    bool whole = text.file != NULL &&
                 tai_recorder_create(&def, match->bridge.world, &shown, &recorder, NULL) == TAI_OK;
    for (int step = 0; step < TAI_MAX_REGIONS; step++) {
        tai_recorder_step(recorder, 0);
    }
    whole &= tai_recorder_destroy(recorder);
    *records = tai_sys_text_stream_close(&text);
    whole &= *records != NULL;
    return whole ? TAI_OK : tai_fail(error, TAI_ERR_MEMORY, "out of memory for the page");
}

static void pass_on_warning(void *user, const arena_event *event)
{
    (void)user;
    if (event->kind == ARENA_EVENT_WARNING) {
        cli_note("warning: %s", event->text);
    }
}

static tai_status survey_arena(const request *asked, char **records, tai_error *error)
{
    const match_names names = {.mode = asked->mode != NULL ? asked->mode : arena_mode_ctf.name,
                               .map = asked->map,
                               .rosters = {asked->roster, asked->roster},
                               .size = asked->bots};
    match_inputs inputs;
    arena_match *match = NULL;
    tai_status status = match_inputs_load(&inputs, &names, error);
    if (status == TAI_OK) {
        const arena_side side = {inputs.rosters[0], 0};
        const arena_match_def def = {.map = &inputs.map,
                                     .mode = asked->mode != NULL ? inputs.mode
                                                                 : mode_that_suits(&inputs.map),
                                     .sides = {side, side},
                                     .seconds = 1,
                                     .listener = {pass_on_warning, NULL}};
        status = arena_match_create(&def, &match, error);
    }
    if (status == TAI_OK) {
        status = record_places(match, records, error);
    }
    arena_match_destroy(match);
    match_inputs_free(&inputs);
    return status;
}

/* A recording */

static bool is_generated(const char *name)
{
    return strncasecmp(name, ARENA_GENERATED_PREFIX, strlen(ARENA_GENERATED_PREFIX)) == 0;
}

static bool is_a_path(const char *name)
{
    return !is_generated(name) && embedded_find(arena_builtin_maps, name) == NULL;
}

/* No arena map starts with a brace. */
static bool is_recording(const char *name)
{
    struct stat facts;
    FILE *file = is_a_path(name) && stat(name, &facts) == 0 && S_ISREG(facts.st_mode)
                     ? fopen(name, "rb")
                     : NULL;
    if (file == NULL) {
        return false;
    }
    char start[TAI_NAME_SIZE] = "";
    (void)!fread(start, 1, sizeof start - 1, file);
    (void)fclose(file);
    return start[strspn(start, " \t\r\n\xEF\xBB\xBF")] == '{';
}

static tai_status read_recording(const request *asked, char **records, tai_error *error)
{
    if (asked->mode != NULL || asked->roster != NULL || asked->bots != TAI_FILL_ROSTER) {
        return tai_fail(error, TAI_ERR_INPUT,
                        "%s is a recording, and --mode, --roster and --bots are for arena maps",
                        asked->map);
    }
    return replay_read(asked->map, records, error);
}

/* The page */

/* Takes out all that is not about the map, and with it the players' names and chat. Fails only for
 * lack of memory. */
static tai_status keep_the_map(char *records, bool *has_regions, tai_error *error)
{
    static const char *const TYPES[] = {
        "teamai-recording", "map",  "tiles",  "floor", "rectangle", "objective", "item",
        "places",           "post", "region", "nodes", "way"};
    char *kept = records;
    for (const char *line = records; *line != '\0';) {
        size_t length = strcspn(line, "\n");
        cJSON *record = cJSON_ParseWithLength(line, length);
        length += line[length] == '\n';
        const char *type = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(record, "type"));
        for (size_t i = 0; i < sizeof TYPES / sizeof *TYPES && type != NULL; i++) {
            if (strcmp(type, TYPES[i]) == 0) {
                *has_regions |= strcmp(type, "region") == 0;
                memmove(kept, line, length);
                kept += length;
            }
        }
        cJSON_Delete(record);
        line += length;
    }
    *kept = '\0';
    return cli_json_ran_short() ? tai_fail(error, TAI_ERR_MEMORY, "out of memory for the page")
                                : TAI_OK;
}

static tai_status write_map_page(const request *asked, tai_error *error)
{
    const char *ending = strrchr(asked->map, '.');
    if (ending != NULL && tai_text_equal(ending, ".html")) {
        return tai_fail(error, TAI_ERR_INPUT, "%s is a page; give a map or a recording",
                        asked->map);
    }
    const bool recorded = is_recording(asked->map);
    bool has_regions = false;
    char *records = NULL;
    tai_status status = (recorded ? read_recording : survey_arena)(asked, &records, error);
    if (status == TAI_OK && records != NULL) {
        status = keep_the_map(records, &has_regions, error);
    }
    if (status == TAI_OK && !has_regions) {
        status =
            tai_fail(error, TAI_ERR_INPUT, "%s has no regions: %s", asked->map,
                     recorded ? "the bots had no finished graph, or an older teamai recorded it"
                              : "all its floor is spawns and doorways");
    }
    if (status == TAI_OK) {
        status = write_file_check(asked->page, error);
    }
    if (status == TAI_OK) {
        status = own_file_check(asked->page, &MAP_PAGE.kind, error);
    }
    if (status == TAI_OK) {
        status = page_write(&MAP_PAGE, records, asked->page, error);
    }
    free(records);
    return status;
}

cli_exit cli_map(cli_call *call)
{
    request asked = {.bots = TAI_FILL_ROSTER};
    const cli_option options[] = {
        {"output", "FILE.html", "the page to write (default: MAP, ending in -map.html)",
         .text = &asked.page},
        {"mode", ARENA_MODE_NAMES, "whose objectives to use (default: one that suits the map)",
         .text = &asked.mode},
        {"roster", "ROSTER", "one that names places on the map", .text = &asked.roster},
        {"bots", "PER_TEAM", "the team size that a generated map is for", .number = &asked.bots,
         .min = 1, .max = TAI_MAX_TEAM_SIZE},
        {0},
    };
    const cli_syntax syntax = {.options = options,
                               .operand_name = "MAP|FILE",
                               .operand = &asked.map,
                               .example = "teamai map lanes"};
    if (!cli_parse(call, &syntax)) {
        return call->exit;
    }
    char beside[PATH_MAX + TAI_NAME_SIZE];
    if (asked.page == NULL) {
        page_name_after(asked.map, "-map.html", beside, sizeof beside);
        if (is_generated(asked.map)) {
            *strchr(beside, ':') = '-'; /* a browser would take "gen:" for a scheme */
        }
        asked.page = beside;
    }
    tai_error error;
    if (write_map_page(&asked, &error) != TAI_OK) {
        return cli_report(&error);
    }
    cli_note("wrote %s: open it in a browser", asked.page);
    return CLI_OK;
}

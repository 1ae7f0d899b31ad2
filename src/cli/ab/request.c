#include "cli/ab/request.h"

#include "base/text.h"
#include "cli/ab/report.h"
#include "cli/ab/settings.h"
#include "cli/ab/shards.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DEFAULT_MATCHES = 400, DEFAULT_SECONDS = 300, MAX_SECONDS = 1000000, DECIMAL = 10 };

static const ab_host *const HOSTS[] = {
    &ab_host_arena,
#ifdef TEAMAI_AB_TEEWORLDS
    &ab_host_teeworlds,
#endif
#ifdef TEAMAI_AB_QUAKE2
    &ab_host_quake2,
#endif
#ifdef TEAMAI_AB_HALFLIFE
    &ab_host_halflife,
#endif
#ifdef TEAMAI_AB_OPENARENA
    &ab_host_openarena,
#endif
#ifdef TEAMAI_AB_TANKROYALE
    &ab_host_tankroyale,
#endif
    NULL,
};

typedef struct request {
    ab_kind kind;
    cli_list rosters, for_a, for_all;
    const char *mode, *maps, *shard;
    int host, bots, seconds, matches, jobs;
    uint64_t seed;
    bool as_json;
} request;

static bool read_request(cli_call *call, request *asked)
{
    char host_names[TAI_TEXT_SIZE] = "";
    for (const ab_host *const *host = HOSTS; *host; host++) {
        const size_t used = strlen(host_names);
        (void)snprintf(host_names + used, sizeof host_names - used, "%s%s", used > 0 ? "|" : "",
                       (*host)->name);
    }
    const bool league = asked->kind == AB_LEAGUE;
    const cli_option options[] = {
        {"set", "KEY=VALUE", "change a [team] setting for A alone; may be repeated",
         .list = &asked->for_a},
        {league ? "all" : "both", "KEY=VALUE",
         league ? "change a [team] setting in every roster; may be repeated"
                : "change one for A and B, before --set",
         .list = &asked->for_all},
        {"host", host_names, "the game (default: arena)", .choice = &asked->host},
        {"mode", "MODE", "the game mode (default: ctf; for tanks, classic)", .text = &asked->mode},
        {"maps", "LIST", "names, files and ranges, with commas (arena default: gen:1-20)",
         .text = &asked->maps},
        {"bots", "PER_TEAM", "players on each team, in place of the rosters' size",
         .number = &asked->bots, .min = 1, .max = TAI_MAX_TEAM_SIZE},
        {"matches", "N",
         league ? "between each two rosters; an even number (default: 400)"
                : "an even number, over all the maps (default: 400)",
         .number = &asked->matches, .min = 2, .max = AB_MAX_MATCHES},
        {"seconds", "N", "the length of a match (default: 300)", .number = &asked->seconds,
         .min = 1, .max = MAX_SECONDS},
        {"seed", "N", "the first pair's seed (default: 1)", .seed = &asked->seed},
        {"jobs", "N", "matches at once (default: one on each core)", .number = &asked->jobs,
         .min = 1, .max = AB_MAX_JOBS},
        {"shard", "K/N",
         league ? "play part K of N, and print it for teamai league merge"
                : "play part K of N, and print it for teamai ab merge",
         .text = &asked->shard},
        {"json", NULL, "print the result as JSON", .flag = &asked->as_json},
        {0},
    };
    const cli_syntax syntax = {
        .options = league ? options + 1 : options, /* a league has no A to --set */
        .operand_name = league ? "ROSTER ROSTER..." : "ROSTER_A [ROSTER_B]",
        .operands = &asked->rosters,
        .example = league ? "teamai league default turtle all-attack --maps gen:1-50 --matches 100"
                          : "teamai ab default --set skill=5 --maps gen:1-10 --matches 100",
    };
    const bool parsed = cli_parse(call, &syntax);
    if (!asked->mode) {
        asked->mode = HOSTS[asked->host]->default_mode ? HOSTS[asked->host]->default_mode : "ctf";
    }
    return parsed;
}

static tai_status read_shard(const char *text, ab_shard *shard, tai_error *error)
{
    char *end = NULL;
    const long part = strtol(text, &end, DECIMAL);
    const long count = *end == '/' ? strtol(end + 1, &end, DECIMAL) : 0;
    if (*end != '\0' || part < 1 || part > count || count > AB_MAX_MATCHES) {
        return tai_fail(error, TAI_ERR_INPUT,
                        "--shard takes K/N, with K from 1 to N and N up to %d, not \"%s\"",
                        AB_MAX_MATCHES, text);
    }
    *shard = (ab_shard){(int)part - 1, (int)count};
    return TAI_OK;
}

static void append_settings(char label[TAI_MESSAGE_SIZE], const cli_list *settings)
{
    for (int i = 0; i < settings->count; i++) {
        tai_text_append(label, TAI_MESSAGE_SIZE, "%s%s", label[0] != '\0' ? " " : "",
                        settings->items[i]);
    }
}

/* The roster's name, and then its settings. */
static void add_label(cJSON *setup, const request *asked, int side)
{
    char label[TAI_MESSAGE_SIZE] = "";
    tai_text_copy(label, sizeof label, asked->rosters.items[side % asked->rosters.count]);
    append_settings(label, &asked->for_all);
    if (side == AB_A) {
        append_settings(label, &asked->for_a);
    }
    cJSON_AddStringToObject(setup, side == AB_A ? "a" : "b", label);
}

static void add_league(cJSON *setup, const request *asked)
{
    cJSON *rosters = cJSON_AddArrayToObject(setup, "rosters");
    for (int i = 0; i < asked->rosters.count; i++) {
        cJSON_AddItemToArray(rosters, cJSON_CreateString(asked->rosters.items[i]));
    }
    char label[TAI_MESSAGE_SIZE] = "";
    append_settings(label, &asked->for_all);
    cJSON_AddStringToObject(setup, "all", label);
}

static cJSON *describe_setup(const request *asked)
{
    const ab_host *host = HOSTS[asked->host];
    char text[TAI_NAME_SIZE];
    cJSON *setup = cJSON_CreateObject();
    if (asked->kind == AB_LEAGUE) {
        add_league(setup, asked);
    } else {
        add_label(setup, asked, AB_A);
        add_label(setup, asked, AB_B);
    }
    cJSON_AddStringToObject(setup, "host", host->name);
    cJSON_AddStringToObject(setup, "mode", asked->mode);
    cJSON_AddStringToObject(setup, "maps", asked->maps ? asked->maps : host->default_maps);
    cJSON_AddItemToObject(setup, "bots",
                          asked->bots > 0 ? cJSON_CreateNumber(asked->bots) : cJSON_CreateNull());
    cJSON_AddNumberToObject(setup, "matches", asked->matches);
    cJSON_AddNumberToObject(setup, "seconds", asked->seconds);
    (void)snprintf(text, sizeof text, "%" PRIu64, asked->seed);
    cJSON_AddStringToObject(setup, "seed", text); /* as a number it could lose digits */
    return setup;
}

static void add_checksums(const ab_experiment *experiment, ab_record *record)
{
    char text[16 * AB_MAX_CONTENDERS + 1] = "";
    for (int i = 0; i < record->contender_count; i++) {
        tai_text_append(text, sizeof text, "%016" PRIx64,
                        ab_contender_checksum(experiment->rosters[i]));
    }
    cJSON_AddStringToObject(record->setup, "roster_checksum", text);
    (void)snprintf(text, sizeof text, "%016" PRIx64, ab_checksum_of_maps(record));
    cJSON_AddStringToObject(record->setup, "map_checksum", text);
    (void)snprintf(text, sizeof text, "%016" PRIx64,
                   ab_checksum_of_build(experiment->host, experiment->mode));
    cJSON_AddStringToObject(record->setup, "build_checksum", text);
}

static tai_status conduct(const request *asked, ab_experiment *experiment, ab_record *record,
                          tai_error *error)
{
    ab_shard shard = {0, 1};
    if ((asked->shard && read_shard(asked->shard, &shard, error) != TAI_OK) ||
        ab_record_init(record, describe_setup(asked), error) != TAI_OK ||
        ab_contenders_load(&asked->rosters, experiment->rosters, record, error) != TAI_OK ||
        ab_settings_apply(experiment, &asked->for_all, &asked->for_a, record, error) != TAI_OK) {
        return error->status;
    }
    add_checksums(experiment, record);
    if (asked->kind == AB_COMPARISON && ab_rosters_are_alike(record) && !asked->as_json &&
        !asked->shard) {
        cli_note("warning: A and B are the same; name a second roster, or change A with --set");
    }
    return ab_run(experiment, record, shard, asked->jobs, error);
}

static cli_exit answer(const request *asked, ab_reporter *report)
{
    ab_experiment experiment = {.host = HOSTS[asked->host],
                                .mode = asked->mode,
                                .bots = asked->bots,
                                .seconds = asked->seconds,
                                .seed = asked->seed};
    ab_record record = {0};
    tai_error error;
    cli_exit code = CLI_OK;
    if (conduct(asked, &experiment, &record, &error) != TAI_OK) {
        code = cli_report(&error);
    } else if (asked->shard) {
        code = cli_print_json(ab_shard_to_json(&record));
    } else {
        code = report(&record, asked->as_json);
    }
    ab_record_free(&record);
    for (int i = 0; i < AB_MAX_CONTENDERS; i++) {
        tai_roster_destroy(experiment.rosters[i]);
    }
    return code;
}

cli_exit ab_request_play(cli_call *call, ab_kind kind, ab_reporter *report)
{
    request asked = {.kind = kind,
                     .bots = TAI_FILL_ROSTER,
                     .seconds = DEFAULT_SECONDS,
                     .matches = DEFAULT_MATCHES,
                     .jobs = ab_count_cores(),
                     .seed = 1};
    const cli_exit code = read_request(call, &asked) ? answer(&asked, report) : call->exit;
    cli_list_free(&asked.rosters);
    cli_list_free(&asked.for_a);
    cli_list_free(&asked.for_all);
    return code;
}

static cli_exit merge(const cli_list *paths, ab_kind kind, ab_reporter *report, bool as_json)
{
    ab_record record = {0};
    tai_error error;
    tai_status status = TAI_OK;
    for (int i = 0; i < paths->count && status == TAI_OK; i++) {
        status = ab_shards_read(&record, kind, paths->items[i], &error);
    }
    if (status == TAI_OK) {
        status = ab_shards_check_complete(&record, &error);
    }
    const cli_exit code = status == TAI_OK ? report(&record, as_json) : cli_report(&error);
    ab_record_free(&record);
    return code;
}

cli_exit ab_request_merge(cli_call *call, ab_kind kind, ab_reporter *report)
{
    cli_list paths = {0};
    bool as_json = false;
    const cli_option options[] = {{"json", NULL, "print the result as JSON", .flag = &as_json},
                                  {0}};
    const cli_syntax syntax = {.options = options,
                               .operand_name = "FILE...",
                               .operands = &paths,
                               .example = kind == AB_LEAGUE ? "teamai league merge shard-*.json"
                                                            : "teamai ab merge shard-*.json"};
    const cli_exit code =
        cli_parse(call, &syntax) ? merge(&paths, kind, report, as_json) : call->exit;
    cli_list_free(&paths);
    return code;
}

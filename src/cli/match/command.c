/* teamai match: plays one match in the arena. */
#include "cli/commands.h"

#include "cli/match/account.h"
#include "cli/match/inputs.h"
#include "cli/match/json.h"
#include "cli/progress.h"
#include "cli/replay/capture.h"
#include "cli/rosters.h"
#include "hosts/arena/builtin_maps.h"

enum { DEFAULT_SECONDS = 300, DEFAULT_SEED = 1 };

typedef struct request {
    match_names names;
    int seconds;
    uint64_t seed;
    bool as_json;
    replay_capture capture;
} request;

typedef struct audience {
    bool as_json;
    arena_match *match;
    match_account account;
    match_json json;
    cli_progress progress;
} audience;

static void hear(void *user, const arena_event *event)
{
    audience *to = user;
    if (event->kind == ARENA_EVENT_WARNING) {
        cli_progress_hide(&to->progress);
        cli_note("warning: %s", event->text);
    } else if (to->as_json) {
        match_json_hear(&to->json, event);
    } else if (match_account_wants(&to->account, event)) {
        cli_progress_hide(&to->progress);
        match_account_tell(to->match, event);
    }
}

static cli_exit play(const request *asked, const match_inputs *inputs)
{
    audience to = {.as_json = asked->as_json};
    const arena_match_def def = {
        .map = &inputs->map,
        .mode = inputs->mode,
        .sides = {{inputs->rosters[TAI_TEAM_RED], asked->names.size},
                  {inputs->rosters[TAI_TEAM_BLUE], asked->names.size}},
        .script = &inputs->script,
        .seconds = asked->seconds,
        .seed = asked->seed,
        .listener = {hear, &to},
        .recording = asked->capture.recording,
    };
    tai_error error;
    if (arena_match_create(&def, &to.match, &error) != TAI_OK) {
        return cli_report(&error);
    }
    if (!asked->as_json) {
        match_account_begin(to.match);
    }
    cli_progress_start(&to.progress, asked->seconds, "game seconds");
    cli_progress_defer(&to.progress);
    while (arena_match_tick(to.match)) {
        cli_progress_show(&to.progress, to.match->game.time_ms / 1000);
    }
    cli_progress_hide(&to.progress);
    cli_exit code = CLI_OK;
    if (asked->as_json) {
        code = cli_print_json(match_json_finish(&to.json, to.match));
    } else {
        match_account_end(to.match);
    }
    arena_match_destroy(to.match);
    return code;
}

static bool read_request(cli_call *call, request *asked)
{
    *asked = (request){
        .names = {.mode = arena_modes[0]->name,
                  .map = ARENA_DEFAULT_MAP,
                  .rosters = {"default", "default"},
                  .size = TAI_FILL_ROSTER},
        .seconds = DEFAULT_SECONDS,
        .seed = DEFAULT_SEED,
    };
    const cli_option options[] = {
        {"mode", "ctf|tdm|dom|br|assault", "the game mode (default: ctf)",
         .text = &asked->names.mode},
        {"map", "NAME|FILE", "a built-in map, gen:SEED or a file (default: " ARENA_DEFAULT_MAP ")",
         .text = &asked->names.map},
        {"red", "ROSTER", "red's roster: a shipped name or a file",
         .text = &asked->names.rosters[TAI_TEAM_RED]},
        {"blue", "ROSTER", "blue's roster", .text = &asked->names.rosters[TAI_TEAM_BLUE]},
        {"bots", "PER_TEAM", "players on each team, in place of the rosters' size",
         .number = &asked->names.size, .min = 0, .max = TAI_MAX_TEAM_SIZE},
        {"seconds", "N", "the length of the match (default: 300)", .number = &asked->seconds,
         .min = 1, .max = ARENA_MAX_SECONDS},
        {"seed", "N", "the same seed gives the same match (default: 1)", .seed = &asked->seed},
        {"orders", "FILE", "a script of humans' moves and words", .text = &asked->names.orders},
        REPLAY_CAPTURE_OPTIONS(&asked->capture),
        {"json", NULL, "print the result as JSON", .flag = &asked->as_json},
        {0},
    };
    const cli_syntax syntax = {
        .options = options,
        .example = "teamai match --map rooms --red turtle --blue all-attack --bots 6",
    };
    return cli_parse(call, &syntax);
}

static tai_status start_capture(request *asked, tai_error *error)
{
    const match_names *names = &asked->names;
    const char *const inputs[] = {
        embedded_find(arena_builtin_maps, names->map) != NULL ? NULL : names->map, names->orders,
        cli_roster_path(names->rosters[TAI_TEAM_RED]),
        cli_roster_path(names->rosters[TAI_TEAM_BLUE])};
    for (size_t i = 0; i < sizeof inputs / sizeof *inputs; i++) {
        if (replay_capture_spare(&asked->capture, inputs[i], error) != TAI_OK) {
            return TAI_ERR_INPUT;
        }
    }
    return replay_capture_start(&asked->capture, "arena", error);
}

cli_exit cli_match(cli_call *call)
{
    request asked;
    if (!read_request(call, &asked)) {
        return call->exit;
    }
    match_inputs inputs;
    tai_error error;
    const bool loaded = match_inputs_load(&inputs, &asked.names, &error) == TAI_OK &&
                        start_capture(&asked, &error) == TAI_OK;
    const cli_exit code = loaded ? play(&asked, &inputs) : cli_report(&error);
    match_inputs_free(&inputs);
    return replay_capture_finish(&asked.capture, code);
}

/* teamai match: plays one match in the arena. */
#include "cli/commands.h"

#include "cli/match/account.h"
#include "cli/match/json.h"
#include "cli/match/request.h"
#include "cli/progress.h"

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

static cli_exit play(arena_match_def def, bool as_json)
{
    audience to = {.as_json = as_json};
    def.listener = (arena_listener){hear, &to};
    tai_error error;
    if (arena_match_create(&def, &to.match, &error) != TAI_OK) {
        return cli_report(&error);
    }
    if (!as_json) {
        match_account_begin(to.match);
    }
    cli_progress_start(&to.progress, def.seconds, "game seconds");
    cli_progress_defer(&to.progress);
    while (arena_match_tick(to.match)) {
        cli_progress_show(&to.progress, to.match->game.time_ms / 1000);
    }
    cli_progress_hide(&to.progress);
    cli_exit code = CLI_OK;
    if (as_json) {
        code = cli_print_json(match_json_finish(&to.json, to.match));
    } else {
        match_account_end(to.match);
    }
    arena_match_destroy(to.match);
    return code;
}

cli_exit cli_match(cli_call *call)
{
    match_request asked = match_request_defaults();
    bool as_json = false;
    const cli_option options[] = {
        MATCH_REQUEST_OPTIONS(&asked),
        {"json", NULL, "print the result as JSON", .flag = &as_json},
        {0},
    };
    const cli_syntax syntax = {
        .options = options,
        .example = "teamai match --map rooms --red turtle --blue all-attack --bots 6",
    };
    if (!cli_parse(call, &syntax)) {
        return call->exit;
    }
    match_inputs inputs;
    tai_error error;
    const bool loaded = match_inputs_load(&inputs, &asked.names, &error) == TAI_OK &&
                        match_request_start_capture(&asked, &error) == TAI_OK;
    const cli_exit code =
        loaded ? play(match_request_def(&asked, &inputs), as_json) : cli_report(&error);
    match_inputs_free(&inputs);
    return replay_capture_finish(&asked.capture, code);
}

/* teamai play: the arena in a terminal, to play in or to watch. */
#include "cli/commands.h"

#include "cli/match/account.h"
#include "cli/match/request.h"
#include "cli/output.h"
#include "cli/play/screen.h"
#include "cli/play/session.h"

enum {
    LONGEST_FRAME_MS = 200, /* time past this, as when the process is suspended, is not played */
    IDLE_MS = 250
};

typedef struct request {
    match_request match;
    const char *name;
    int team;
    bool watch;
} request;

/* Plays the ticks that are due, but never for so long that the keys seem dead. */
static void catch_up(play_session *session, double *owed_ms)
{
    const int64_t start_ms = cli_now_ms();
    while (*owed_ms >= ARENA_TICK_MS) {
        session_tick(session);
        *owed_ms = cli_now_ms() - start_ms < ARENA_TICK_MS ? *owed_ms - ARENA_TICK_MS : 0;
    }
}

static void run(play_session *session)
{
    double owed_ms = 0; /* game time that has passed but not been played */
    int64_t then_ms = cli_now_ms();
    while (!session->leaving) {
        const bool running = screen_draw(session) && !session->paused && !session->over &&
                             session->page == PAGE_FIELD;
        const double until_tick_ms = ARENA_TICK_MS - (session->speed == 0 ? owed_ms : 0);
        if (!terminal_wait(running ? (int)ceil(until_tick_ms) : IDLE_MS)) {
            return;
        }
        const int64_t now_ms = cli_now_ms();
        if (running) {
            owed_ms += ldexp(fmin((double)(now_ms - then_ms), LONGEST_FRAME_MS), session->speed);
        }
        then_ms = now_ms;
        for (play_key key; !session->leaving && terminal_take_key(&key);) {
            keys_press(session, key, now_ms);
        }
        catch_up(session, &owed_ms);
    }
}

static tai_status play_matches(request *asked, const match_inputs *inputs, play_session *session,
                               tai_error *error)
{
    const tai_team own = inputs->mode->teamless ? TAI_TEAM_RED : (tai_team)asked->team;
    const tai_team side = asked->watch ? TAI_TEAM_NONE : own;
    tai_status status = TAI_OK;
    do {
        session_close(session);
        status = session_open(session, match_request_def(&asked->match, inputs), side, asked->name,
                              error);
        if (status == TAI_OK) {
            run(session);
        }
        asked->match.seed++;
    } while (status == TAI_OK && session->plays_again);
    return status;
}

static cli_exit play(request *asked, const match_inputs *inputs)
{
    play_session session = {0};
    tai_error error;
    const bool played = terminal_open(&error) == TAI_OK &&
                        match_request_start_capture(&asked->match, &error) == TAI_OK &&
                        play_matches(asked, inputs, &session, &error) == TAI_OK;
    terminal_close();
    if (played && session.over) {
        match_account_end(session.match);
    } else if (played) {
        const arena_game *game = &session.match->game;
        cli_print("Stopped at %u:%02u: %s.", game->time_ms / 60000, game->time_ms / 1000 % 60,
                  match_score(game).text);
        (void)putchar('\n');
    }
    session_close(&session);
    return played ? CLI_OK : cli_report(&error);
}

cli_exit cli_play(cli_call *call)
{
    request asked = {.match = match_request_defaults(), .name = "Player"};
    const cli_option options[] = {
        {"watch", NULL, "watch the bots, with pause and speed", .flag = &asked.watch},
        {"team", "red|blue", "your team (default: red)", .choice = &asked.team},
        {"name", "NAME", "your name (default: Player)", .text = &asked.name},
        MATCH_REQUEST_OPTIONS(&asked.match),
        {0},
    };
    const cli_syntax syntax = {.options = options,
                               .example = "teamai play --map rooms --bots 5 --blue turtle"};
    if (!cli_parse(call, &syntax)) {
        return call->exit;
    }
    match_inputs inputs;
    tai_error error;
    cli_exit code = match_inputs_load(&inputs, &asked.match.names, &error) == TAI_OK
                        ? play(&asked, &inputs)
                        : cli_report(&error);
    match_inputs_free(&inputs);
    code = replay_capture_finish(&asked.match.capture, code);
    terminal_pass_on_signal();
    return code;
}

/* teamai teeworlds: plays on a server until the time is up or a signal says to leave. */
#include "cli/commands.h"
#include "cli/replay/capture.h"
#include "cli/rosters.h"
#include "hosts/teeworlds/host.h"
#include "system/program.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { BOTH_TEAMS = TW_TEAM_COUNT, MAX_SECONDS = 1000000000, MAX_PASSWORD_BYTES = 128 };

typedef struct request {
    const char *server;
    int team; /* a tw_team, or BOTH_TEAMS */
    const char *roster;
    int bots;
    const char *password;
    const char *spots;
    uint64_t seed;
    int seconds; /* 0: no end */
    bool json;
    replay_capture capture;
} request;

static volatile sig_atomic_t interrupted;

static void interrupt(int signal_number)
{
    (void)signal_number;
    interrupted = 1;
}

static uint64_t clock_ms(void)
{
    struct timespec now;
    (void)clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000 + (uint64_t)now.tv_nsec / 1000000;
}

static void write_note(void *user, const char *line)
{
    (void)user;
    cli_note("%s", line);
}

static bool read_request(cli_call *call, request *asked)
{
    const cli_option options[] = {
        {"server", "HOST:PORT", "the server to join (default 127.0.0.1:8303)",
         .text = &asked->server},
        {"team", "red|blue|both", "where the bots play (default both)", .choice = &asked->team},
        {"roster", "FILE", "a roster file, or the name of a shipped one (default \"default\")",
         .text = &asked->roster},
        {"bots", "PER_TEAM",
         "players per team (without teams: in all), humans included; overrides the roster's size",
         .number = &asked->bots, .max = TW_MAX_CLIENTS - 1},
        {"password", "TEXT", "the server's password (default: $" TW_PASSWORD_VARIABLE ")",
         .text = &asked->password},
        {"spots", "FOLDER", "where to keep the spots that players name (default teamai-spots)",
         .text = &asked->spots},
        {"seed", "N", "the seed of the bots' choices (default 1)", .seed = &asked->seed},
        {"seconds", "N", "leave this long after play begins (default: at Ctrl-C)",
         .number = &asked->seconds, .min = 1, .max = MAX_SECONDS},
        REPLAY_CAPTURE_OPTIONS(&asked->capture),
        {"json", NULL, "print the summary as JSON", .flag = &asked->json},
        {0}};
    const cli_syntax syntax = {.options = options,
                               .example =
                                   "teamai teeworlds --server 127.0.0.1:8303 --team both --bots 4"};
    if (!cli_parse(call, &syntax)) {
        return false;
    }
    const char *source = asked->password != NULL ? "--password" : TW_PASSWORD_VARIABLE;
    asked->password = asked->password != NULL ? asked->password : getenv(TW_PASSWORD_VARIABLE);
    if (asked->password != NULL && strlen(asked->password) > MAX_PASSWORD_BYTES) {
        cli_note("%s takes at most %d bytes", source, MAX_PASSWORD_BYTES);
        call->exit = CLI_BAD_INPUT;
        return false;
    }
    return true;
}

static double stuck_share(const tw_summary *summary)
{
    return summary->alive_ms > 0 ? (double)summary->stuck_ms / (double)summary->alive_ms : 0;
}

static cJSON *summary_json(const tw_summary *summary)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "map", summary->map);
    cJSON_AddStringToObject(json, "mode", summary->mode);
    cJSON_AddNumberToObject(json, "seconds", (double)summary->played_ms / 1000);
    cJSON_AddNumberToObject(json, "stuck_share", stuck_share(summary));
    cJSON *teams = cJSON_AddArrayToObject(json, "teams");
    for (int i = 0; i < TW_TEAM_COUNT && teams != NULL; i++) {
        cJSON *team = cJSON_CreateObject();
        cJSON_AddStringToObject(team, "name", summary->teams[i].name);
        cJSON_AddNumberToObject(team, "bots", summary->teams[i].bots);
        cJSON_AddNumberToObject(team, "score", summary->teams[i].score);
        cJSON_AddNumberToObject(team, "kills", summary->teams[i].kills);
        cJSON_AddItemToArray(teams, team);
    }
    return json;
}

static void print_summary(const tw_summary *summary)
{
    if (summary->played_ms == 0) {
        puts("The bots did not get to play.");
        return;
    }
    printf("Played %.0f s, ending in %s on %s. Bots were stuck for %.1f%% of their time.\n",
           (double)summary->played_ms / 1000, summary->mode, summary->map,
           100 * stuck_share(summary));
    if (summary->teamless) {
        const tw_team_summary *all = &summary->teams[TW_RED];
        printf("  best bot's score %d, kills %d, bots %d\n", all->score, all->kills, all->bots);
        return;
    }
    for (int i = 0; i < TW_TEAM_COUNT; i++) {
        const tw_team_summary *team = &summary->teams[i];
        printf("  %-4s  score %d, kills %d, bots %d\n", tai_team_colour((tai_team)i), team->score,
               team->kills, team->bots);
    }
}

static cli_exit play(tw_host *host, const request *asked)
{
    const tw_summary *summary = tw_host_summary(host);
    tai_sys_catch_interrupts(interrupt);
    while (tw_host_update(host, clock_ms()) != TW_HOST_DONE) {
        if (interrupted || (asked->seconds > 0 && summary->played_ms + summary->away_ms >=
                                                      (uint64_t)asked->seconds * 1000)) {
            tw_host_leave(host);
        }
        tw_host_wait(host);
    }
    tai_error error;
    if (tw_host_outcome(host, &error) != TAI_OK) {
        cli_note("%s", error.message);
        return CLI_FAILED;
    }
    if (asked->json) {
        return cli_print_json(summary_json(summary));
    }
    print_summary(summary);
    return CLI_OK;
}

static cli_exit join(const request *asked, const tai_roster *roster)
{
    tw_host_def def = {.password = asked->password,
                       .seed = asked->seed,
                       .note = write_note,
                       .recording = asked->capture.recording,
                       .spots_folder = asked->spots};
    for (int team = 0; team < TW_TEAM_COUNT; team++) {
        const bool ours = asked->team == team || asked->team == BOTH_TEAMS;
        def.sides[team] = ours ? (tw_side_def){.fill = asked->bots, .roster = roster}
                               : (tw_side_def){.fill = TAI_FILL_OFF};
    }
    tw_host *host = NULL;
    tai_error error;
    if (tw_address_resolve(&def.address, asked->server, &error) != TAI_OK ||
        tw_host_create(&def, &host, &error) != TAI_OK) {
        return cli_report(&error);
    }
    const cli_exit code = play(host, asked);
    tw_host_destroy(host);
    return code;
}

cli_exit cli_teeworlds(cli_call *call)
{
    request asked = {.server = "127.0.0.1:8303",
                     .team = BOTH_TEAMS,
                     .roster = "default",
                     .spots = "teamai-spots",
                     .bots = TAI_FILL_ROSTER,
                     .seed = 1};
    if (!read_request(call, &asked)) {
        return call->exit;
    }
    tai_roster *roster = NULL;
    tai_error error;
    if (cli_load_roster(asked.roster, &roster, &error) != TAI_OK) {
        return cli_report(&error);
    }
    const bool ready =
        replay_capture_spare(&asked.capture, cli_roster_path(asked.roster), &error) == TAI_OK &&
        replay_capture_start(&asked.capture, "Teeworlds", &error) == TAI_OK;
    const cli_exit code = ready ? join(&asked, roster) : cli_report(&error);
    tai_roster_destroy(roster);
    return replay_capture_finish(&asked.capture, code);
}

/* teamai tankroyale: joins a server as a team, with a process for each tank. */
#include "cli/commands.h"
#include "cli/replay/capture.h"
#include "cli/rosters.h"
#include "hosts/tankroyale/team/client.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { DEFAULT_TANKS = 5, WAIT_MS = 100 };

typedef struct request {
    tank_client_def tank;
    tank_team_name team;
    const char *roster;
    int bots; /* 0: not given */
    bool leaderless, alone;
    replay_capture capture;
    char warning[2 * TAI_MESSAGE_SIZE];
} request;

static volatile sig_atomic_t interrupted;
static struct sockaddr_un own_socket;

static void interrupt(int signal_number)
{
    (void)signal_number;
    interrupted = 1;
}

/* A tank is blocked in the Bot API, and has nothing to save. */
static void leave(int signal_number)
{
    (void)signal_number;
    (void)unlink(own_socket.sun_path);
    _exit(CLI_OK);
}

static void catch_signals(void (*handler)(int))
{
    const struct sigaction action = {.sa_handler = handler};
    (void)sigaction(SIGINT, &action, NULL);
    (void)sigaction(SIGTERM, &action, NULL);
}

static void warn(const char *line)
{
    cli_note("warning: %s", line);
}

static bool read_request(cli_call *call, request *asked)
{
    const cli_option options[] = {
        {"server", "URL", "the server (default SERVER_URL, or ws://localhost:7654)",
         .text = &asked->tank.server_url},
        {"secret", "TEXT", "the server's secret for bots (default SERVER_SECRET)",
         .text = &asked->tank.secret},
        {"roster", "ROSTER", "a roster file, or the name of a shipped one (default \"default\")",
         .text = &asked->roster},
        {"bots", "N", "tanks to start (default: the size of --roster, or else 5)",
         .number = &asked->bots, .min = 1, .max = TANK_TEAM_SIZE},
        {"colour", "#RRGGBB", "the tanks' colour", .text = &asked->tank.colour},
        {"seed", "N", "the seed of the tanks' choices (default 1)", .seed = &asked->tank.seed},
        {"leaderless", NULL, "no commander: the tanks only share their radar",
         .flag = &asked->leaderless},
        {"alone", NULL, "no commander and no team messages", .flag = &asked->alone},
        REPLAY_CAPTURE_OPTIONS(&asked->capture),
        {0}};
    const cli_syntax syntax = {
        .options = options, .example = "teamai tankroyale --server ws://localhost:7654 --bots 5"};
    return cli_parse(call, &syntax);
}

static void find_size(void *user, const tai_roster_value *value)
{
    if (strcmp(value->section, "team") == 0 && strcmp(value->key, "size") == 0 && value->line > 0) {
        *(int *)user = (int)value->number;
    }
}

static const char *variable(const char *name, const char *fallback)
{
    const char *value = getenv(name);
    return value && *value ? value : fallback;
}

static tai_status complete(request *asked, tai_error *error)
{
    if (asked->bots == 0) {
        asked->bots = DEFAULT_TANKS;
        tai_roster_describe(asked->roster ? asked->tank.roster : NULL, "elimination", "arena",
                            find_size, &asked->bots);
    }
    if (asked->bots < 1 || asked->bots > TANK_TEAM_SIZE) {
        return tai_fail(error, TAI_ERR_INPUT, "the roster's size is %d; a team has 1 to %d tanks",
                        asked->bots, TANK_TEAM_SIZE);
    }
    asked->tank.teamwork = asked->alone        ? TANK_ALONE
                           : asked->leaderless ? TANK_LEADERLESS
                                               : TANK_COMMANDED;
    if (asked->tank.teamwork != TANK_COMMANDED && (asked->capture.record || asked->capture.page)) {
        return tai_fail(error, TAI_ERR_INPUT, "%s leaves no TeamAI to record",
                        asked->alone ? "--alone" : "--leaderless");
    }
    /* The Bot API reads its team from these, and the booter's own values prevail. */
    char process[24];
    (void)snprintf(process, sizeof process, "%ld", (long)getpid());
    if (asked->bots > 1) {
        (void)setenv("TEAM_ID", process, 0);
        (void)setenv("TEAM_NAME", "TeamAI", 0);
        (void)setenv("TEAM_VERSION", asked->tank.version, 0);
    }
    if (!asked->tank.server_url) {
        asked->tank.server_url = variable("SERVER_URL", "ws://localhost:7654");
    }
    asked->team = tank_team_name_of(asked->tank.server_url, variable("TEAM_ID", process));
    asked->tank.team = asked->team.text;
    return replay_capture_spare(&asked->capture,
                                asked->roster ? cli_roster_path(asked->roster) : NULL, error);
}

static tai_status be_a_tank(const request *asked, tai_error *error)
{
    char process[24];
    (void)snprintf(process, sizeof process, "%ld", (long)getpid());
    if (tank_control_socket_address(asked->tank.team, process, &own_socket, error) != TAI_OK) {
        own_socket.sun_path[0] = '\0';
    }
    catch_signals(leave);
    return tank_client_play(&asked->tank, error);
}

/* It writes its failure to `failures`, so that the team reports one and not five. */
static pid_t start_tank(const request *asked, int failures)
{
    const pid_t tank = fork();
    if (tank == 0) {
        tai_error error;
        (void)prctl(PR_SET_PDEATHSIG, SIGTERM);
        const bool failed = be_a_tank(asked, &error) != TAI_OK;
        _exit(failed && write(failures, &error, sizeof error) > 0 ? CLI_FAILED : CLI_OK);
    }
    return tank;
}

static tai_status run_team(const request *asked, tank_recording_link *recording_link,
                           tai_error *error)
{
    int failures[2];
    pid_t tanks[TANK_TEAM_SIZE];
    int running = 0;
    if (pipe(failures) != 0) {
        return tai_fail(error, TAI_ERR_SYSTEM, "cannot start the tanks: %s", strerror(errno));
    }
    *error = (tai_error){0};
    catch_signals(interrupt);
    while (running < asked->bots && (tanks[running] = start_tank(asked, failures[1])) > 0) {
        running++;
    }
    if (running < asked->bots) {
        interrupted = 1;
        tai_fail(error, TAI_ERR_SYSTEM, "cannot start a tank: %s", strerror(errno));
    }
    (void)close(failures[1]);
    while (tank_recording_link_record(recording_link, asked->tank.roster, asked->capture.recording,
                                      WAIT_MS) ||
           running > 0) {
        for (int i = running - 1; i >= 0; i--) {
            if (interrupted) {
                (void)kill(tanks[i], SIGTERM);
            }
            if (waitpid(tanks[i], NULL, WNOHANG) != 0) {
                tanks[i] = tanks[--running];
            }
        }
    }
    const bool failed = error->status != TAI_OK || read(failures[0], error, sizeof *error) > 0;
    (void)close(failures[0]);
    return failed ? error->status : TAI_OK;
}

static tai_status play(request *asked, tai_error *error)
{
    tank_recording_link recording_link = {.socket = -1, .lock = -1};
    tai_status status = TAI_OK;
    if (asked->capture.record || asked->capture.page) {
        asked->tank.recording_link = &recording_link;
        status = tank_recording_link_open(&recording_link, asked->tank.team, error);
        if (status == TAI_OK && tank_recording_link_claim(&recording_link)) {
            status = replay_capture_start(&asked->capture, "Tank Royale", error);
        }
        /* Every team of one booter gets the same TEAMAI_RECORD, and all must still play. */
        if (status == TAI_ERR_REFUSED && getenv("BOT_BOOTED") != NULL) {
            (void)snprintf(asked->warning, sizeof asked->warning, "%s; this team plays unrecorded",
                           error->message);
            asked->tank.warning = asked->warning;
            warn(asked->warning);
            status = TAI_OK;
        }
    }
    if (status == TAI_OK) {
        status = asked->bots == 1 && !asked->capture.recording
                     ? be_a_tank(asked, error)
                     : run_team(asked, &recording_link, error);
    }
    asked->tank.recording_link = NULL;
    tank_recording_link_close(&recording_link);
    return status;
}

cli_exit cli_tankroyale(cli_call *call)
{
    request asked = {
        .tank = {.seed = 1, .colour = "#3C78D8", .version = TEAMAI_VERSION, .warn = warn}};
    if (!read_request(call, &asked)) {
        return call->exit;
    }
    tai_roster *roster = NULL;
    tai_error error;
    tai_status status = cli_load_roster(asked.roster ? asked.roster : "default", &roster, &error);
    asked.tank.roster = roster;
    status = status ? status : complete(&asked, &error);
    status = status ? status : play(&asked, &error);
    tai_roster_destroy(roster);
    return replay_capture_finish(&asked.capture, status == TAI_OK ? CLI_OK : cli_report(&error));
}

/* Matches on a private teeworlds-server in lockstep. Scores and kills come from its log. */
#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier): for realpath */
#include "cli/ab/host.h"
#include "lab/teeworlds/rig.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MAX_TEAM_SIZE = 8 };

/* A stock map's name goes into a console command, so it may hold nothing that ends one. */
static tai_status find_map(const char *name, char found[PATH_MAX], tai_error *error)
{
    static const char PLAIN[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";
    if (name[strspn(name, PLAIN)] == '\0') {
        (void)snprintf(found, PATH_MAX, "%s", name);
    } else if (!realpath(name, found)) {
        return tai_fail(error, TAI_ERR_INPUT, "%s: %s", name, strerror(errno));
    }
    return TAI_OK;
}

static int count_kills(const tw_server *server, int killer_team, int victim_team)
{
    char pattern[TAI_TEXT_SIZE];
    (void)snprintf(pattern, sizeof pattern,
                   "\\[game]: kill killer='[0-9]+:%d:.*' victim='[0-9]+:%d:", killer_team,
                   victim_team);
    return tw_server_count(server, pattern);
}

static int count_captures(const tw_server *server, int team)
{
    char pattern[TAI_TEXT_SIZE];
    (void)snprintf(pattern, sizeof pattern, "\\[game]: flag_capture .* team=%d time=[0-9.]+$",
                   team);
    return tw_server_count(server, pattern);
}

/* Adds all that has happened so far, times `sign`. */
static void add_totals(const tw_rig *rig, bool ctf, int sign, ab_result results[AB_SIDES])
{
    for (int team = 0; team < AB_SIDES; team++) {
        const tw_team_summary *summary = &tw_host_summary(rig->hosts[0])->teams[team];
        const int kills = count_kills(rig->server, team, 1 - team);
        results[team].kills += sign * kills;
        results[team].score += sign * (ctf ? count_captures(rig->server, team) : kills);
        results[team].stuck_ms += sign * (double)summary->stuck_ms;
        results[team].alive_ms += sign * (double)summary->alive_ms;
    }
}

static tai_status check_teams(const tw_host *host, tai_error *error)
{
    for (tai_team team = TAI_TEAM_RED; team <= TAI_TEAM_BLUE; team++) {
        tai_team_info info = {.size = sizeof info};
        (void)tai_team_get(tw_host_world(host), team, &info);
        if (info.wanted_size > MAX_TEAM_SIZE) {
            return tai_fail(error, TAI_ERR_INPUT, "a Teeworlds team has at most %d players",
                            MAX_TEAM_SIZE);
        }
    }
    return tw_host_outcome(host, error);
}

/* The clock starts once every bot has joined. */
static void watch(tw_rig *rig, const ab_fixture *fixture, bool ctf, ab_result results[AB_SIDES])
{
    const tw_host_def def = {.seed = fixture->seed,
                             .sides = {{fixture->bots, fixture->rosters[TAI_TEAM_RED]},
                                       {fixture->bots, fixture->rosters[TAI_TEAM_BLUE]}}};
    const tw_host *host = tw_rig_add_host(rig, &def);
    if (!tw_rig_settle(rig) || check_teams(host, &rig->error) != TAI_OK) {
        return;
    }
    add_totals(rig, ctf, -1, results);
    ab_squad_meter meters[AB_SIDES] = {0};
    for (int tick = 0; tick < fixture->seconds * TW_TICKS_PER_SECOND && tw_rig_step(rig); tick++) {
        if (rig->host_states[0] != TW_HOST_PLAYING) {
            (void)tai_fail(&rig->error, TAI_ERR_SYSTEM, "the server stopped during a match on %s",
                           fixture->map);
        }
        for (tai_team team = TAI_TEAM_RED; team <= TAI_TEAM_BLUE; team++) {
            ab_squad_meter_update(&meters[team], tw_host_world(host), team, TW_TICK_MS,
                                  &results[team]);
        }
    }
    add_totals(rig, ctf, 1, results);
}

static tai_status play(const ab_fixture *fixture, ab_result results[AB_SIDES], tai_error *error)
{
    const bool ctf = strcasecmp(fixture->mode, "ctf") == 0;
    if (!ctf && strcasecmp(fixture->mode, "tdm") != 0) {
        return tai_fail(error, TAI_ERR_INPUT, "Teeworlds has no mode \"%s\"; it has ctf, tdm",
                        fixture->mode);
    }
    if (fixture->bots > MAX_TEAM_SIZE) {
        return tai_fail(error, TAI_ERR_INPUT, "a Teeworlds team has at most %d players",
                        MAX_TEAM_SIZE);
    }
    char map[PATH_MAX];
    if (find_map(fixture->map, map, error) != TAI_OK) {
        return error->status;
    }
    const tw_server_def def = {
        .map = map, .settings = ctf ? NULL : "sv_gametype tdm", .seed = fixture->seed};
    tw_rig rig;
    if (tw_rig_open(&rig, &def)) {
        watch(&rig, fixture, ctf, results);
    }
    *error = rig.error;
    tw_rig_warnings(&rig, fixture->listener);
    tw_rig_close(&rig);
    return error->status;
}

/* The server knows its stock maps by their hashes, so it stands for them too. */
static void find_programs(const char *mode, rig_path paths[AB_MAX_PROGRAMS])
{
    (void)mode;
    (void)snprintf(paths[0].text, sizeof paths[0].text, "%s", tw_server_program());
}

const ab_host ab_host_teeworlds = {.name = "teeworlds",
                                   .default_maps = "ctf1-7",
                                   .unused = "diving",
                                   .find_programs = find_programs,
                                   .play = play};

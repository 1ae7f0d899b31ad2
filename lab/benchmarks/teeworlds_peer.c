/* Plays 4v4 CTF against the server-side bots of nheir/teeworlds, in lockstep, on that fork's
 * server. TEAMAI_TEEWORLDS_SERVER names it. See docs/results.md. */
#include "lab/teeworlds/trials.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { TEAM_SIZE = 4, MAP_COUNT = 7, BASELINE_PARTS = 10, GATHERING_MS = 5000 };

/* The peer gives its bots their characters by slot, from the last one down and modulo 16. These
 * slots give the same four as a stock server does: two flag runners and two fighters. */
static const char settings[] = "sv_max_clients 24; sv_bot_slots 0; sv_bot_always_enable 2";

typedef struct request {
    const char *map; /* or "all" */
    uint64_t seed;
    uint64_t match_ms;
    const tai_roster *roster;
    bool poor_network; /* for our bots; its relay then counts towards their CPU time */
} request;

/* One side's figures, summed over matches. */
typedef struct tally {
    int wins, captures, kills, deaths, shots, hits;
    double cpu_ms; /* per bot and game second */
} tally;

typedef struct outcome {
    int matches;
    tally ours, peers;
} outcome;

/* CPU time in milliseconds per game second. */
typedef struct load {
    double own, server;
} load;

static load run_timed(tw_rig *rig, uint64_t duration_ms)
{
    const clock_t own_start = clock();
    const double server_start = tw_server_cpu_ms(rig->server);
    (void)tw_rig_run(rig, duration_ms);
    const double seconds = (double)duration_ms / 1000;
    return (load){1000.0 * (double)(clock() - own_start) / CLOCKS_PER_SEC / seconds,
                  (tw_server_cpu_ms(rig->server) - server_start) / seconds};
}

static int count_logged(const tw_rig *rig, const char *before, tw_team team, const char *after)
{
    char pattern[128];
    (void)snprintf(pattern, sizeof pattern, "%s%d%s", before, team, after);
    return tw_server_count(rig->server, pattern);
}

/* From the server's log, but for shots and hits. */
static tally read_tally(const tw_rig *rig, const tw_shot_meter *meter, tw_team team)
{
    const char *enemy_victim = team == TW_RED ? ":.*victim='[0-9]+:1:" : ":.*victim='[0-9]+:0:";
    return (tally){.captures = count_logged(rig, "flag_capture.* team=", team, ""),
                   .kills = count_logged(rig, "kill killer='[0-9]+:", team, enemy_victim),
                   .deaths = count_logged(rig, "victim='[0-9]+:", team, ":.*weapon=(-1|[0-5])"),
                   .shots = meter->shots[team],
                   .hits = meter->hits[team]};
}

static void add(tally *sum, tally part, int sign)
{
    *sum = (tally){sum->wins + sign * part.wins,    sum->captures + sign * part.captures,
                   sum->kills + sign * part.kills,  sum->deaths + sign * part.deaths,
                   sum->shots + sign * part.shots,  sum->hits + sign * part.hits,
                   sum->cpu_ms + sign * part.cpu_ms};
}

/* Each side's CPU time is its process's with its bots, less the same without them. */
static bool play_match(tw_rig *rig, const request *asked, tw_team side, outcome *sum)
{
    tw_puppet *admin = tw_rig_add_puppet(rig, "Admin", TW_SPECTATORS);
    if (admin == NULL || (asked->poor_network && !tw_rig_impair(rig, &TW_POOR_NETWORK))) {
        return false;
    }
    const load without_ours = run_timed(rig, asked->match_ms / BASELINE_PARTS);
    tw_host_def def = {.seed = asked->seed};
    def.sides[side] = (tw_side_def){TEAM_SIZE, asked->roster};
    def.sides[tw_other_team(side)].fill = TAI_FILL_OFF;
    const tw_shot_meter *meter = tw_trial_meter_shots(rig, tw_rig_add_host(rig, &def));
    if (meter == NULL || !tw_rig_settle(rig) || !tw_rig_run(rig, GATHERING_MS)) {
        return false;
    }
    const load without_peers = run_timed(rig, asked->match_ms / BASELINE_PARTS);
    tw_puppet_command(admin, "sv_bot_slots 4; restart");
    (void)tw_rig_run(rig, GATHERING_MS / 10);
    const tally before[] = {read_tally(rig, meter, side),
                            read_tally(rig, meter, tw_other_team(side))};
    const load with_both = run_timed(rig, asked->match_ms);
    if (tw_server_count(rig->server, "Add a bot") != TEAM_SIZE) {
        (void)tai_fail(
            &rig->error, TAI_ERR_SYSTEM,
            "the server added no bots of its own: set TEAMAI_TEEWORLDS_SERVER to the peer's");
        return false;
    }
    tally ours = read_tally(rig, meter, side);
    tally peers = read_tally(rig, meter, tw_other_team(side));
    add(&ours, before[0], -1);
    add(&peers, before[1], -1);
    ours.wins = ours.captures > peers.captures;
    peers.wins = peers.captures > ours.captures;
    ours.cpu_ms = (with_both.own - without_ours.own) / TEAM_SIZE;
    peers.cpu_ms = (with_both.server - without_peers.server) / TEAM_SIZE;
    add(&sum->ours, ours, 1);
    add(&sum->peers, peers, 1);
    sum->matches++;
    return tw_host_outcome(rig->hosts[0], &rig->error) == TAI_OK && rig->error.status == TAI_OK;
}

static double ratio(double part, double whole)
{
    return whole > 0 ? part / whole : 0;
}

static void print_row(const char *name, const outcome *sum)
{
    const tally *ours = &sum->ours;
    const tally *peers = &sum->peers;
    printf("%-5s %3d-%-3d %4d-%-4d %5d-%-5d %11.2f %5.0f%%-%2.0f%% %7.2f-%.2f\n", name, ours->wins,
           peers->wins, ours->captures, peers->captures, ours->kills, peers->kills,
           ratio(ours->kills, ours->deaths), 100 * ratio(ours->hits, ours->shots),
           100 * ratio(peers->hits, peers->shots), ratio(ours->cpu_ms, sum->matches),
           ratio(peers->cpu_ms, sum->matches));
    (void)fflush(stdout);
}

static bool play_both_sides(const request *asked, const char *map, outcome *total)
{
    char path[FILENAME_MAX];
    (void)snprintf(path, sizeof path, "/usr/share/games/teeworlds/data/maps/%s.map", map);
    const tw_server_def def = {.map = path, .settings = settings, .seed = asked->seed};
    outcome sum = {0};
    bool sound = true;
    for (tw_team side = TW_RED; side <= TW_BLUE && sound; side++) {
        tw_rig rig;
        sound = tw_rig_open(&rig, &def) && play_match(&rig, asked, side, &sum);
        if (!sound) {
            (void)fprintf(stderr, "%s\n", rig.error.message);
        }
        static rig_warnings told;
        tw_rig_warnings(&rig, rig_warning_printer(&told));
        tw_rig_close(&rig);
    }
    if (sound) {
        print_row(map, &sum);
    }
    add(&total->ours, sum.ours, 1);
    add(&total->peers, sum.peers, 1);
    total->matches += sum.matches;
    return sound;
}

static bool run(const request *asked)
{
    puts("Ours first\nmap     won    captures    kills    kills/death  accuracy  CPU ms/bot/s");
    outcome total = {0};
    if (strcmp(asked->map, "all") != 0) {
        return play_both_sides(asked, asked->map, &total);
    }
    for (int number = 1; number <= MAP_COUNT; number++) {
        char map[sizeof "ctf1"];
        (void)snprintf(map, sizeof map, "ctf%d", number);
        if (!play_both_sides(asked, map, &total)) {
            return false;
        }
    }
    print_row("all", &total);
    return true;
}

int main(int argc, char **argv)
{
    const bool poor_network = argc > 1 && strcmp(argv[1], "--poor-network") == 0;
    argc -= poor_network;
    argv += poor_network;
    request asked = {.poor_network = poor_network,
                     .map = argc > 1 ? argv[1] : "all",
                     .seed = strtoull(argc > 2 ? argv[2] : "1", NULL, 10),
                     .match_ms = strtoull(argc > 3 ? argv[3] : "10", NULL, 10) * 60000};
    if (argc > 5 || asked.match_ms == 0) {
        (void)fputs("Usage: teeworlds_peer_benchmark [--poor-network] [all|MAP [SEED [MINUTES "
                    "[ROSTER_TEXT]]]]\n",
                    stderr);
        return 2;
    }
    const char *text = argc > 4 ? argv[4] : "[team]\nskill = 7\n";
    tai_roster *roster = NULL;
    tai_error error;
    if (tai_roster_parse(text, strlen(text), "roster", NULL, &roster, &error) != TAI_OK) {
        (void)fprintf(stderr, "%s\n", error.message);
        return 2;
    }
    asked.roster = roster;
    const bool sound = run(&asked);
    tai_roster_destroy(roster);
    return sound ? EXIT_SUCCESS : EXIT_FAILURE;
}

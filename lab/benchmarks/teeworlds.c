/* Measures the bots on the real teeworlds-server, in lockstep. See docs/results.md. */
#include "lab/teeworlds/trials.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>

enum { MATCH_MS = 180000, GATHERING_MS = 3000, SURVEY_MS = 10000, TEAM_SIZE = 4, CROSSINGS = 4 };

typedef struct stock_map {
    const char *name;
    int target_captures; /* by a lone bot in three minutes; 0 for a map without flags */
    const char *file;    /* for a map that the server refuses under its own name */
} stock_map;

static const stock_map maps[] = {
    {"ctf1", 23, NULL}, {"ctf2", 7, NULL},
    {"ctf3", 16, NULL}, {"ctf4", 14, NULL},
    {"ctf5", 11, NULL}, {"ctf6", 8, NULL},
    {"ctf7", 22, NULL}, {"ctf8", 11, "/usr/share/games/teeworlds/data/maps/ctf8.map"},
    {"dm1", 0, NULL},   {"dm2", 0, NULL},
    {"dm3", 0, NULL},   {"dm6", 0, NULL},
    {"dm7", 0, NULL},   {"dm8", 0, NULL},
    {"dm9", 0, NULL}};

static double percent(double part, double whole)
{
    return whole > 0 ? 100 * part / whole : 0;
}

static double cpu_ms_since(clock_t start)
{
    return 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
}

static bool measure_captures(tw_rig *rig, const stock_map *map, uint64_t seed)
{
    if (tw_trial_join(rig, 1, TAI_FILL_OFF, seed) == NULL || !tw_rig_run(rig, MATCH_MS)) {
        return false;
    }
    printf("%9d %7d %7d\n", tw_server_count(rig->server, "flag_capture"), map->target_captures,
           tw_server_count(rig->server, "kill killer"));
    return true;
}

static bool measure_poor_network(tw_rig *rig, const stock_map *map, uint64_t seed)
{
    tw_network network = TW_POOR_NETWORK;
    network.seed = seed;
    return tw_rig_impair(rig, &network) && measure_captures(rig, map, seed);
}

static bool measure_stuck(tw_rig *rig, const stock_map *map, uint64_t seed)
{
    (void)map;
    const tw_host *host = tw_trial_join(rig, TEAM_SIZE, TEAM_SIZE, seed);
    const clock_t start = clock();
    if (host == NULL || !tw_rig_run(rig, MATCH_MS)) {
        return false;
    }
    const double cpu_ms = cpu_ms_since(start);
    const tw_summary *summary = tw_host_summary(host);
    printf("%8.2f%% %9d %6d %13.1f\n",
           percent((double)summary->stuck_ms, (double)summary->alive_ms),
           tw_server_count(rig->server, "flag_capture"),
           summary->teams[TW_RED].kills + summary->teams[TW_BLUE].kills,
           cpu_ms / (2 * TEAM_SIZE) / (MATCH_MS / 1000.0));
    return true;
}

/* The server's CPU time with the bots, less the same without. The dearest tick is in the survey. */
static bool measure_glue(tw_rig *rig, const stock_map *map, uint64_t seed)
{
    (void)map, (void)seed;
    double worst_ms[2] = {0};
    double per_second_ms[2] = {0};
    for (int with_bots = 0; with_bots < 2; with_bots++) {
        if (with_bots) {
            tw_puppet *admin = tw_rig_add_puppet(rig, "Admin", TW_SPECTATORS);
            if (admin == NULL) {
                return false;
            }
            tw_puppet_command(admin, "teamai_fill 4 4");
            tw_rig_remove_puppet(rig, admin);
        }
        double total_ms = 0;
        for (int ms = -SURVEY_MS; ms < MATCH_MS; ms += TW_TICK_MS) {
            const double before_ms = tw_server_cpu_ms(rig->server);
            (void)tw_rig_step(rig);
            const double tick_ms = tw_server_cpu_ms(rig->server) - before_ms;
            worst_ms[with_bots] = fmax(worst_ms[with_bots], tick_ms);
            total_ms += ms >= 0 ? tick_ms : 0;
        }
        per_second_ms[with_bots] = total_ms / (MATCH_MS / 1000.0);
    }
    printf("%9d %13.2f %14.1f %14.1f\n", tw_server_count(rig->server, "flag_capture"),
           (per_second_ms[1] - per_second_ms[0]) / (2 * TEAM_SIZE), worst_ms[1], worst_ms[0]);
    return rig->error.status == TAI_OK;
}

/* Lockstep hides the time that work takes, so the CPU time is added to the game's. */
static bool measure_start(tw_rig *rig, const stock_map *map, uint64_t seed)
{
    (void)map;
    const tw_host_def def = {.seed = seed,
                             .sides = {{.fill = TW_MAX_PLAYERS / 2}, {.fill = TW_MAX_PLAYERS / 2}}};
    const clock_t start = clock();
    const tw_host *host = tw_rig_add_host(rig, &def);
    while (rig->now_ms < MATCH_MS && tw_rig_step(rig) && tw_host_summary(host)->alive_ms == 0) {
    }
    const double first_move_ms = (double)rig->now_ms + cpu_ms_since(start);
    struct rusage usage;
    if (!tw_rig_run(rig, MATCH_MS / 3) || getrusage(RUSAGE_SELF, &usage) != 0) {
        return false;
    }
    printf("%14.0f %15.1f\n", first_move_ms, (double)usage.ru_maxrss / 1024);
    return true;
}

/* The server shows a bot only what is near it, so the human waits at its flag for one to pass. */
static void wait_for_company(tw_rig *rig, tw_puppet *human, tw_puppet *spectator)
{
    const tw_vec home = tw_puppet_landmark(human, TW_ENTITY_FLAG_RED);
    (void)tw_trial_walk(rig, human, home, spectator, TW_NOBODY);
    for (int waited_ms = 0; waited_ms < MATCH_MS && tw_rig_step(rig); waited_ms += TW_TICK_MS) {
        for (int client = 0; client < TW_MAX_CLIENTS; client++) {
            tw_vec position;
            if (client != human->client->id && tw_puppet_sees(human, client, &position) &&
                tw_distance(position, home) <= TW_FOLLOWING_DISTANCE) {
                return;
            }
        }
    }
}

/* The human gives the order, and after a moment walks from flag to flag. */
static bool measure_escort(tw_rig *rig, bool human_uses_hook, uint64_t seed)
{
    tw_puppet *spectator = tw_rig_add_puppet(rig, "Spectator", TW_SPECTATORS);
    tw_puppet *human = tw_rig_add_puppet(rig, "Human", TW_RED);
    if (tw_trial_join(rig, 2, TAI_FILL_OFF, seed) == NULL) {
        return false;
    }
    human->uses_hook = human_uses_hook;
    wait_for_company(rig, human, spectator);
    const int reply_ms = tw_trial_order(rig, human, "follow me");
    const int follower = reply_ms >= 0 ? human->heard_from : TW_NOBODY;
    (void)tw_rig_run(rig, GATHERING_MS);
    tw_walk total = {0};
    for (int crossing = 0; crossing < CROSSINGS; crossing++) {
        const tw_vec stand =
            tw_puppet_landmark(human, crossing % 2 == 0 ? TW_ENTITY_FLAG_BLUE : TW_ENTITY_FLAG_RED);
        const tw_walk walk = tw_trial_walk(rig, human, stand, spectator, follower);
        if (!walk.arrived) {
            (void)tai_fail(&rig->error, TAI_ERR_SYSTEM, "the human did not arrive");
        }
        total.ticks += walk.ticks;
        total.followed_ticks += walk.followed_ticks;
    }
    printf("%9d %15.1f%% %9d\n", reply_ms, percent(total.followed_ticks, total.ticks),
           total.ticks / TW_TICKS_PER_SECOND);
    return rig->error.status == TAI_OK;
}

static bool measure_following(tw_rig *rig, const stock_map *map, uint64_t seed)
{
    (void)map;
    return measure_escort(rig, false, seed);
}

static bool measure_chasing(tw_rig *rig, const stock_map *map, uint64_t seed)
{
    (void)map;
    return measure_escort(rig, true, seed);
}

/* The human is one of the red team's four. */
static bool measure_company(tw_rig *rig, const stock_map *map, uint64_t seed)
{
    (void)map;
    tw_puppet *human = tw_rig_add_puppet(rig, "Human", TW_RED);
    const tw_host *host = tw_trial_join(rig, TEAM_SIZE, TEAM_SIZE, seed);
    if (human == NULL || host == NULL) {
        return false;
    }
    const int reply_ms = tw_trial_order(rig, human, "follow me");
    const tw_company company = tw_trial_roam(rig, human, host, MATCH_MS);
    printf("%9d %15.1f%% %13d %7d\n", reply_ms, percent(company.close_ticks, company.ticks),
           company.ticks / TW_TICKS_PER_SECOND, company.deaths);
    return rig->error.status == TAI_OK;
}

typedef struct benchmark {
    const char *name;
    const char *heading;
    bool needs_flags; /* on the map */
    bool plays_tdm;   /* even there: a follower who took a flag would run home with it */
    bool (*measure)(tw_rig *rig, const stock_map *map, uint64_t seed);
} benchmark;

static const benchmark benchmarks[] = {
    {"captures", "A lone bot, 3 minutes\nmap    captures  target  deaths", true, false,
     measure_captures},
    {"network", "The same with delay, jitter and loss\nmap    captures  target  deaths", true,
     false, measure_poor_network},
    {"stuck", "4v4, 3 minutes\nmap       stuck  captures  kills  CPU ms/bot/s", false, false,
     measure_stuck},
    {"start", "8v8, 1 minute\nmap    first move ms  peak MB so far", true, false, measure_start},
    {"follow", "Following a walking human\nmap    reply ms  within 10 tiles  walked s", true, true,
     measure_following},
    {"chase",
     "Following a human who hooks as fast as a bot\nmap    reply ms  within 10 tiles  walked s",
     true, true, measure_chasing},
    {"company",
     "Following a human through a 4v4, 3 minutes\nmap    reply ms  within 10 tiles  both alive s  "
     "deaths",
     true, false, measure_company},
    {"glue",
     "4v4 inside the server, 3 minutes\nmap    captures  CPU ms/bot/s  worst tick ms  in the "
     "survey",
     true, false, measure_glue}};

static const char *glue_server(void)
{
    return getenv("TEAMAI_TEEWORLDS_GLUE_SERVER");
}

static bool run_on(const benchmark *chosen, const stock_map *map, uint64_t seed)
{
    const tw_server_def def = {
        .map = map->file != NULL ? map->file : map->name,
        .settings = map->target_captures > 0 && !chosen->plays_tdm ? NULL : "sv_gametype tdm",
        .seed = seed,
        .program = chosen->measure == measure_glue ? glue_server() : NULL};
    printf("%-6s", map->name);
    tw_rig rig;
    bool sound = tw_rig_open(&rig, &def) && chosen->measure(&rig, map, seed);
    sound = sound && (rig.host_count == 0 || tw_host_outcome(rig.hosts[0], &rig.error) == TAI_OK);
    (void)fflush(stdout);
    if (!sound) {
        (void)fprintf(stderr, "%s\n", rig.error.message);
    }
    static rig_warnings told;
    tw_rig_warnings(&rig, rig_warning_printer(&told));
    tw_rig_close(&rig);
    return sound;
}

static bool is_chosen(const char *choice, const char *name)
{
    return strcmp(choice, "all") == 0 || strcmp(choice, name) == 0;
}

/* Returns how many maps it measured, or -1 after a failure. */
static int run(const benchmark *chosen, const char *map_choice, uint64_t seed)
{
    if (chosen->measure == measure_glue && glue_server() == NULL) {
        puts("\nskipped: glue: TEAMAI_TEEWORLDS_GLUE_SERVER is not set");
        return 1;
    }
    int count = 0;
    for (size_t i = 0; i < sizeof maps / sizeof *maps; i++) {
        if (!is_chosen(map_choice, maps[i].name) ||
            (chosen->needs_flags && maps[i].target_captures == 0)) {
            continue;
        }
        if (count++ == 0) {
            printf("\n%s\n", chosen->heading);
        }
        if (!run_on(chosen, &maps[i], seed)) {
            return -1;
        }
    }
    return count;
}

int main(int argc, char **argv)
{
    char *seed_end = NULL;
    const uint64_t seed = strtoull(argc > 3 ? argv[3] : "1", &seed_end, 10);
    int measured = 0;
    for (size_t i = 0; i < sizeof benchmarks / sizeof *benchmarks; i++) {
        if (argc <= 4 && *seed_end == '\0' &&
            is_chosen(argc > 1 ? argv[1] : "all", benchmarks[i].name)) {
            const int count = run(&benchmarks[i], argc > 2 ? argv[2] : "all", seed);
            if (count < 0) {
                return EXIT_FAILURE;
            }
            measured += count;
        }
    }
    if (measured == 0) {
        (void)fputs("Usage: teeworlds_benchmark "
                    "[all|captures|network|stuck|start|follow|chase|company|glue [all|MAP "
                    "[SEED]]]\n",
                    stderr);
        return 2;
    }
    return EXIT_SUCCESS;
}

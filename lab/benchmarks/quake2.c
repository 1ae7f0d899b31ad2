/* Measures the bots on a real Quake II server, beside ozbot and 3ZB2. See docs/results.md. */
#include "quake2_fights.h"
#include "quake2_peers.h"
#include "trial.h"

#include <string.h>

enum {
    SEEDS = 8,
    FEW_SEEDS = 4,
    MANY_SEEDS = 32,
    MATCH_S = 120,
    MINUTE_MS = 60000,
    FRAMES_PER_S = 10
};

static const char NOBODY[] = TEAM_OF(0);

typedef struct map_name {
    char text[TAI_NAME_SIZE];
} map_name;

static map_name name_of(const char *map)
{
    map_name name;
    q2_map_name(map, name.text);
    return name;
}

static void play(q2_server_def def)
{
    rig_server_close(&server);
    require(q2_server_play(&server, &def, &error));
}

static q2_server_def with_red(const char *map, const char *roster, uint64_t seed, int seconds)
{
    return (q2_server_def){.game = "baseq2",
                           .map = map,
                           .team_rosters = {roster, NOBODY},
                           .seed = seed,
                           .seconds = seconds};
}

/* Items */

typedef struct haul {
    double goals, reached, items, player_ms;
} haul;

static void add_haul(haul *sum, const char *team)
{
    sum->goals += result(team, "item_goals");
    sum->reached += result(team, "item_goals_reached");
    sum->items += result(team, "items");
    sum->player_ms += result(team, "player_ms");
}

static double items_per_minute(haul sum)
{
    return ratio(sum.items * MINUTE_MS, sum.player_ms);
}

/* Each for itself, as ozbot's are. */
static q2_server_def ours(const char *map, int bots, uint64_t seed, int seconds)
{
    static char roster[TAI_NAME_SIZE];
    (void)snprintf(roster, sizeof roster, "[team]\nsize = %d\n", bots);
    return (q2_server_def){.game = "baseq2",
                           .map = map,
                           .settings = WITHOUT_TEAMS,
                           .roster = roster,
                           .seed = seed,
                           .seconds = seconds};
}

static void measure_items(const char *map)
{
    for (int bots = 1; bots <= 5; bots += 4) {
        haul own = {0};
        haul peer = {0};
        for (uint64_t seed = 1; seed <= SEEDS; seed++) {
            play(ours(map, bots, seed, 90));
            add_haul(&own, "red");
            if (!has_peer("ozbot")) {
                continue;
            }
            play_ozbot(&(peer_match){.def = ours(map, 0, seed, 90), .bots = bots, .skill = 0.5F});
            add_haul(&peer, "green");
            peer.goals += ozbot_events("goal_item");
            peer.reached += ozbot_events("pickup");
        }
        printf("%-10s %4d %9.0f%% %5.0f%% %9.1f %6.1f %6.2f\n", name_of(map).text, bots,
               100 * ratio(own.reached, own.goals), 100 * ratio(peer.reached, peer.goals),
               items_per_minute(own), items_per_minute(peer),
               ratio(items_per_minute(own), items_per_minute(peer)));
    }
}

/* Cost */

static double game_alone_us(void)
{
    return 1e6 * server.process.cpu_s - result("frames", "total_us");
}

enum { CPU_SECONDS = 1800, CPU_BOTS = 5, CPU_RUNS = 3, CPU_PATIENCE_MS = 300000 };

/* With the plug-in that admins install, since the meter has a cost of its own. */
static double own_us(const char *map, int bots)
{
    const q2_server_def def = ours(map, bots, 1, CPU_SECONDS);
    rig_server_close(&server);
    require(q2_server_prepare(&server, &def, &error));
    require(rig_folder_copy(&server.folder, "baseq2/game.so", q2_own_library().text, &error));
    require(q2_server_start(&server, &def, &error));
    (void)rig_process_wait(&server.process, CPU_PATIENCE_MS);
    require(rig_server_count(&server, "^teamai: result red") > 0
                ? TAI_OK
                : tai_fail(&error, TAI_ERR_SYSTEM, "the server did not finish its match"));
    return 1e6 * server.process.cpu_s;
}

/* It runs under our plug-in, whose time is taken off. */
static double ozbot_us(const char *map, int bots, bool unlogged)
{
    play_ozbot(&(peer_match){
        .def = ours(map, 0, 1, CPU_SECONDS), .bots = bots, .skill = 0.5F, .unlogged = unlogged});
    return game_alone_us();
}

/* Each is the least of a few runs, less that of the same game without bots or our plug-in's work.
 */
static void measure_cpu(const char *map)
{
    enum { EMPTY, OURS, OZBOT_EMPTY, OZBOT, OZBOT_UNLOGGED, KINDS };
    const bool compares = has_peer("ozbot");
    double least[KINDS] = {0};
    play(ours(map, 0, 1, 1)); /* fills the cache */
    for (int run = 0; run < CPU_RUNS; run++) {
        play(ours(map, 0, 1, CPU_SECONDS));
        double us[KINDS] = {[EMPTY] = game_alone_us()};
        us[OURS] = own_us(map, CPU_BOTS);
        for (int kind = OZBOT_EMPTY; kind < KINDS && compares; kind++) {
            us[kind] = ozbot_us(map, kind == OZBOT_EMPTY ? 0 : CPU_BOTS, kind == OZBOT_UNLOGGED);
        }
        for (int kind = 0; kind < KINDS; kind++) {
            least[kind] = run == 0 || us[kind] < least[kind] ? us[kind] : least[kind];
        }
    }
    const double frames = CPU_BOTS * CPU_SECONDS * FRAMES_PER_S;
    const double own = (least[OURS] - least[EMPTY]) / frames;
    const double peer = (least[OZBOT] - least[OZBOT_EMPTY]) / frames;
    const double unlogged = (least[OZBOT_UNLOGGED] - least[OZBOT_EMPTY]) / frames;
    printf("%-10s %8.1f %8.1f %6.2f %8.1f %6.2f\n", name_of(map).text, own, peer, ratio(own, peer),
           unlogged, ratio(own, unlogged));
}

static long bare_server_kb(const char *map)
{
    const q2_server_def def = {.game = "baseq2", .map = map};
    rig_server_close(&server);
    require(q2_server_prepare(&server, &def, &error));
    require(rig_folder_copy(&server.folder, "baseq2/game.so",
                            q2_game_file("baseq2", "game.so").text, &error));
    require(q2_server_start(&server, &def, &error));
    (void)rig_process_wait(&server.process, 2000);
    return rig_process_resident_kb(&server.process);
}

/* With no seed and no cache, the map is surveyed while the bots play. */
static void measure_frames(const char *map)
{
    const long bare_kb = bare_server_kb(map);
    for (int seconds = 60; seconds <= 600; seconds *= 10) {
        play((q2_server_def){
            .game = "baseq2", .map = map, .roster = TEAM_OF(8), .seconds = seconds, .cold = true});
        printf("%-10s %7d %7.2f %8.2f %8.1f\n", name_of(map).text, seconds,
               result("frames", "p99_us") / 1000, result("frames", "worst_us") / 1000,
               (double)(server.process.peak_kb - bare_kb) / 1024);
    }
}

/* Mishaps */

static double both(const char *key)
{
    return result("red", key) + result("blue", key);
}

static void measure_mishaps(const char *map)
{
    static const char *const keys[] = {"stuck_ms", "alive_ms", "hazard_deaths", "suicides",
                                       "deaths",   "score",    "player_ms"};
    double sums[sizeof keys / sizeof *keys] = {0};
    double friends_killed = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        q2_server_def def = with_red(map, TEAM_OF(3), seed, 600);
        def.team_rosters[TAI_TEAM_BLUE] = TEAM_OF(2);
        def.settings = "set dmflags 80"; /* friendly fire hurts */
        play(def);
        for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
            sums[i] += both(keys[i]);
        }
        friends_killed += result("red", "killed_red") + result("blue", "killed_blue");
    }
    printf("%-10s %5.2f%% %6.0f %6.1f%% %6.1f%% %6.1f%% %9.2f\n", name_of(map).text,
           100 * ratio(sums[0], sums[1]), sums[4], 100 * ratio(sums[2], sums[4]),
           100 * ratio(sums[3], sums[4]), 100 * ratio(friends_killed, sums[4]),
           ratio(sums[5] * MINUTE_MS, sums[6]));
}

static void measure_captures(const char *map)
{
    static const char *const keys[] = {"score", "deaths", "stuck_ms", "alive_ms", NULL};
    double red[4] = {0};
    double blue[4] = {0};
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        play((q2_server_def){
            .game = "ctf", .map = map, .roster = TEAM_OF(4), .seed = seed, .seconds = 600});
        add_results("red", keys, red);
        add_results("blue", keys, blue);
    }
    printf("%-10s %5.0f %5.0f %6.0f %5.2f%%\n", name_of(map).text, red[0], blue[0],
           red[1] + blue[1], 100 * ratio(red[2] + blue[2], red[3] + blue[3]));
}

/* Navigation */

static void measure_reach(const char *map)
{
    static const char *const keys[] = {"items", "reached", "travel_ms", "deaths", NULL};
    double sums[4] = {0};
    for (uint64_t seed = 1; seed <= FEW_SEEDS; seed++) {
        const q2_server_def def = {.game = strstr(map, "ctf") ? "ctf" : "baseq2",
                                   .map = map,
                                   .seed = seed,
                                   .seconds = MATCH_S};
        rig_server_close(&server);
        require(q2_server_prepare(&server, &def, &error));
        require(rig_folder_copy(&server.folder, "baseq2/game.so", TEAMAI_TOUR, &error));
        require(q2_server_start(&server, &def, &error));
        require(rig_server_finish(&server, &error));
        add_results("tour", keys, sums);
    }
    printf("%-10s %5.0f %6.1f%% %7.1f %6.0f %6.0f %6.0f\n", name_of(map).text, sums[0] / FEW_SEEDS,
           100 * sums[1] / sums[0], sums[2] / sums[1] / 1000, sums[3], result("tour", "nodes"),
           result("tour", "links"));
}

static void play_without(const char *map, uint64_t seed, const int sizes[2],
                         const char *const disabled[2])
{
    char rosters[2][TAI_TEXT_SIZE];
    for (int team = 0; team < 2; team++) {
        (void)snprintf(rosters[team], sizeof rosters[team], "[team]\nsize = %d\n%s%s", sizes[team],
                       disabled[team] ? "disable = " : "", disabled[team] ? disabled[team] : "");
    }
    play((q2_server_def){.game = "baseq2",
                         .map = map,
                         .team_rosters = {rosters[0], rosters[1]},
                         .seed = seed,
                         .seconds = MATCH_S});
}

/* A lone bot without the technique, and then three with it against three without, sides swapped. */
static void measure_technique(const char *word, char *const maps[], int map_count)
{
    static const char *const keys[] = {"items",      "player_ms", "item_goals_reached",
                                       "item_goals", "deaths",    NULL};
    double alone[5] = {0};
    double with[5] = {0};
    double without[5] = {0};
    for (int match = 0; match < MANY_SEEDS * map_count; match++) {
        const char *map = maps[match / MANY_SEEDS];
        const int lacking = match % 2;
        play_without(map, 1 + (uint64_t)match % MANY_SEEDS, (int[]){1, 0},
                     (const char *[]){word, NULL});
        add_results("red", keys, alone);
        play_without(map, 1 + (uint64_t)match % MANY_SEEDS / 2, (int[]){3, 3},
                     (const char *[]){lacking == 0 ? word : NULL, lacking == 1 ? word : NULL});
        add_results(tai_team_colour((tai_team)lacking), keys, without);
        add_results(tai_team_colour((tai_team)(1 - lacking)), keys, with);
    }
    const double edge = without[4] / with[4];
    const double doubt = doubt_of(without[4], with[4]);
    printf("%-11s %9.1f %9.0f%% %7.2f %7.2f %5.2f-%.2f\n", word ? word : "(nothing)",
           alone[0] * MINUTE_MS / alone[1], 100 * alone[2] / alone[3], with[0] / without[0], edge,
           edge / doubt, edge * doubt);
}

static void measure_techniques(char *const maps[], int map_count)
{
    static const char *const words[] = {NULL,      "routing", "repicking", "stocking", "timing",
                                        "diving",  "leading", "splash",    "fleeing",  "gaze",
                                        "turning", "drift",   "facing",    "hearing",  "pain",
                                        "hopping", "shifting"};
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        measure_technique(words[i], maps, map_count);
    }
}

static const trial trials[] = {
    {"items", "map        bots completion  ozbot items/min  ozbot  ratio", measure_items, NULL},
    {"fights", FIGHT_HEADING, measure_fights, sum_up_fights},
    {"duels", FIGHT_HEADING, measure_duels, sum_up_fights},
    {"cpu", "map        us/frame    ozbot  ratio unlogged  ratio", measure_cpu, NULL},
    {"frames", "map        seconds  p99 ms worst ms added MB", measure_frames, NULL},
    {"mishaps", "map         stuck deaths hazards   own friends frags/min", measure_mishaps, NULL},
    {"captures", "map          red  blue deaths  stuck", measure_captures, NULL},
    {"reach", "map        items reached  s each deaths  nodes  links", measure_reach, NULL},
    {"techniques", "disabled    items/min completion   items   kills 95% interval", NULL,
     measure_techniques},
    {0}};

int main(int argc, char *argv[])
{
    return trial_main(argc, argv, trials);
}

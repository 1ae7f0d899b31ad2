/* Measures the bots on a real Xash3D server, beside jk_botti. See docs/results.md. */
#include "lab/halflife/rig.h"
#include "lab/halflife/stand_ins.h"
#include "trial.h"

#include <stdlib.h>
#include <string.h>

enum {
    SEEDS = 4,
    MATCH_S = 120,
    LESSON_S = 240,
    COST_S = 120,
    COST_RUNS = 3,
    ROUNDS_S = 600,
    FIGHTING_S = 600,
    UNOPPOSED_S = 900,
    BOTS = 8,
    LOOKS = 400
};

#define OURS "linux dlls/teamai.so\n"
#define PEER "linux dlls/peer.so\n"
#define PEER_FILE "valve/addons/jk_botti/jk_botti.cfg"
#define WAYPOINTS "valve/addons/jk_botti/waypoints/map."
#define QUIET "autowaypoint 0\nteam_balancetype 0\nbot_chat_percent 0\nbot_logo_percent 0\n"
#define FOUR_ON(team)                                                                              \
    "addbot " team " A" team " 1\naddbot " team " B" team " 1\naddbot " team " C" team             \
    " 1\naddbot " team " D" team " 1\n"

/* Skill 4 reacts in 350 ms, turns 480 degrees a second and sees 158 degrees. */
#define FAIR_TEAM TEAM_OF(4) "skill = 4\n[bot A]\n[bot B]\n[bot C]\n[bot D]\n"

static void play(hl_rig_def def)
{
    rig_server_close(&server);
    require(hl_rig_play(&server, &def, &error));
}

static bool has_peer(void)
{
    const hl_rig_def def = {.mod = "valve", .loading = HL_IN_METAMOD, .peer = "jk_botti.so"};
    return hl_rig_check_installed(&def, NULL) == TAI_OK;
}

static void write_text(const char *name, const char *text)
{
    require(rig_folder_write(&server.folder, name, text, strlen(text), &error));
}

/* Starts under Metamod with those plug-ins, and with what jk_botti has learned. */
static void start_with(const char *plugins, const char *peer_settings, hl_rig_def def)
{
    def.mod = "valve";
    def.loading = HL_IN_METAMOD;
    def.peer = strstr(plugins, PEER) != NULL ? "jk_botti.so" : NULL;
    rig_server_close(&server);
    require(hl_rig_prepare(&server, &def, &error));
    write_text("mod/addons/metamod/plugins.ini", plugins);
    write_text(PEER_FILE, peer_settings);
    write_text(WAYPOINTS "folder", "");
    require(rig_folder_copy(&server.folder, "mod/dlls/tutor.so", hl_rig_own_file("tutor.so").text,
                            &error));
    const char *const learned[] = {WAYPOINTS "wpt", WAYPOINTS "matrix"};
    for (int i = 0; i < 2 && school.folder.path[0] != '\0'; i++) {
        (void)rig_folder_copy(&server.folder, learned[i],
                              rig_folder_path(&school.folder, learned[i]).text, NULL);
    }
    require(hl_rig_start(&server, &def, &error));
}

static void play_with(const char *plugins, const char *peer_settings, hl_rig_def def)
{
    start_with(plugins, peer_settings, def);
    const tai_status status = rig_server_finish(&server, &error);
    require(server.process.clean_exit ? TAI_OK : status);
}

static void keep_as_school(void)
{
    rig_server_close(&school);
    school = server;
    server = (rig_server){0};
}

/* It watches our bots play, and then has time to work out its routes. */
static void teach(const char *map)
{
    rig_server_close(&school);
    play_with(OURS "linux dlls/tutor.so\n" PEER, "autowaypoint 1\n",
              (hl_rig_def){.map = map, .seed = 1, .seconds = LESSON_S});
    keep_as_school();
    play_with(PEER, QUIET "pause 60\nquit\n", (hl_rig_def){.map = map});
    if (rig_log_search(server.log.text, "loaded: [0-9]+ waypoints", NULL).count == 0) {
        require(tai_fail(&error, TAI_ERR_SYSTEM, "jk_botti learned nothing of %s", map));
    }
    keep_as_school();
}

enum { DEATHS, SHOTS, HITS, DAMAGE, TEAM_DAMAGE, ALIVE_MS, STUCK_MS, KEYS };

typedef struct totals {
    double ours[KEYS], theirs[KEYS];
    double kills, matches, margins, squared_margins;
} totals;

static totals overall;

static void count(totals *sum, tai_team us, tai_team them)
{
    static const char *const keys[] = {"deaths",      "shots",    "shots_on_target", "damage",
                                       "team_damage", "alive_ms", "stuck_ms",        NULL};
    const double kills =
        result(tai_team_colour(us), us == TAI_TEAM_RED ? "killed_blue" : "killed_red");
    const double margin = kills - result(tai_team_colour(us), "deaths");
    add_results(tai_team_colour(us), keys, sum->ours);
    add_results(tai_team_colour(them), keys, sum->theirs);
    sum->kills += kills;
    sum->matches++;
    sum->margins += margin;
    sum->squared_margins += margin * margin;
}

static void print(const char *name, const totals *sum)
{
    const double *ours = sum->ours;
    const double mean = sum->margins / sum->matches;
    const double variance = (sum->squared_margins - mean * sum->margins) / (sum->matches - 1);
    printf("%5.0f %6.0f %5.1f +- %3.1f %4.0f%% %4.0f%% %5.2f%% %6.2f%%  %s\n", sum->kills,
           ours[DEATHS], mean, 2 * sqrt(variance / sum->matches),
           100 * ratio(ours[HITS], ours[SHOTS]), 100 * ratio(sum->theirs[HITS], sum->theirs[SHOTS]),
           100 * ratio(ours[STUCK_MS], ours[ALIVE_MS]),
           100 * ratio(ours[TEAM_DAMAGE], ours[DAMAGE]), name);
}

static void combat(const char *map)
{
    totals here = {0};
    teach(map);
    for (int match = 0; match < 2 * SEEDS; match++) {
        const tai_team us = (tai_team)(match % 2);
        const tai_team them = (tai_team)(1 - us);
        hl_rig_def def = {.map = map,
                          .settings = "mp_friendlyfire 1",
                          .seed = 1 + (uint64_t)match / 2,
                          .seconds = MATCH_S};
        def.team_rosters[us] = FAIR_TEAM;
        def.team_rosters[them] = TEAM_OF(0);
        play_with(OURS PEER, us == TAI_TEAM_RED ? QUIET FOUR_ON("blue") : QUIET FOUR_ON("red"),
                  def);
        count(&here, us, them);
        count(&overall, us, them);
    }
    print(map, &here);
}

static void combat_overall(char *const maps[], int map_count)
{
    (void)maps, (void)map_count;
    print("all", &overall);
}

/* The engine counts the frames, so neither plug-in measures anything. A busy machine only adds. */
static double least_cpu_s(const char *plugins, const char *peer_settings, const char *map)
{
    char line[TAI_NAME_SIZE];
    (void)snprintf(line, sizeof line, "wait %d; quit", COST_S * 100);
    double least = HUGE_VAL;
    for (int run = 0; run < COST_RUNS; run++) {
        start_with(plugins, peer_settings, (hl_rig_def){.map = map, .seed = 1});
        rig_process_type(&server.process, line);
        const tai_status status = rig_server_finish(&server, &error);
        require(server.process.clean_exit ? TAI_OK : status);
        least = fmin(least, server.process.cpu_s);
    }
    return least;
}

static double overall_cpu_s[2]; /* ours, and jk_botti's */

static void print_cost(const char *name, const double cpu_s[2], int map_count)
{
    const double bot_frames = map_count * BOTS * COST_S * 100;
    printf("%8.1f %8.1f %5.2f  %s\n", 1e6 * cpu_s[0] / bot_frames, 1e6 * cpu_s[1] / bot_frames,
           ratio(cpu_s[0], cpu_s[1]), name);
}

static void cost_overall(char *const maps[], int map_count)
{
    (void)maps;
    print_cost("all", overall_cpu_s, map_count);
}

static void cost(const char *map)
{
    if (has_peer()) {
        teach(map);
    }
    const double bare_s = least_cpu_s("", "", map);
    const double theirs_s =
        has_peer() ? least_cpu_s(PEER, QUIET FOUR_ON("red") FOUR_ON("blue"), map) - bare_s : 0;
    const double ours_s = least_cpu_s(OURS, "", map) - bare_s;
    overall_cpu_s[0] += ours_s;
    overall_cpu_s[1] += theirs_s;
    print_cost(map, (double[]){ours_s, theirs_s}, 1);
}

static long resident_kb_at(const char *pattern, const char *plugins, const char *map)
{
    start_with(plugins, "", (hl_rig_def){.map = map, .seed = 1, .cold = true});
    for (int look = 0; look < LOOKS && rig_server_count(&server, pattern) == 0; look++) {
        rig_process_wait(&server.process, 100);
    }
    return rig_process_resident_kb(&server.process);
}

/* Without a seed, the work is spread over frames. The second run fills the cache for the third. */
static void analysis(const char *map)
{
    hl_rig_def def = {.mod = "valve", .map = map, .seconds = 60, .cold = true};
    play(def);
    printf("%8.2f %6.2f", result("frames", "worst_us") / 1000, result("frames", "p99_us") / 1000);
    def.cold = false;
    play(def);
    play(def);
    printf(" %8.2f", result("frames", "worst_us") / 1000);
    const long bare_kb = resident_kb_at("Started map", "", map);
    printf(" %8.1f  %s\n", (double)(resident_kb_at("\" killed ", OURS, map) - bare_kb) / 1024, map);
}

static void speed(const char *map)
{
    for (int rate = 100; rate <= 1000; rate *= 10) {
        play((hl_rig_def){.mod = "gearbox",
                          .map = map,
                          .scenario = HL_WITH_FLAGS,
                          .team_rosters = {TEAM_OF(1), TEAM_OF(0)},
                          .seed = 1,
                          .seconds = MATCH_S,
                          .frame_rate = rate});
        printf("%8d %6.0f  %s\n", rig_server_count(&server, "CapturedFlag"),
               result("frames", "count"), map);
    }
}

/* Nobody has a weapon. */
static void bomb(const char *map)
{
    play((hl_rig_def){.mod = "cstrike",
                      .map = map,
                      .scenario = HL_WITH_BOMB_SITES,
                      .settings = HL_RIG_OBJECTIVE_ROUNDS HL_RIG_UNARMED("t") HL_RIG_UNARMED("ct"),
                      .roster = TEAM_OF(3),
                      .seed = 1,
                      .seconds = ROUNDS_S});
    const int defused = rig_server_count(&server, "Bomb_Defused");
    const int planted = defused + rig_server_count(&server, "Target_Bombed");
    printf("%6d %7d %7d  %s\n", planted + rig_server_count(&server, "Target_Saved"), planted,
           defused, map);
}

typedef struct mishaps {
    double deaths, unforced_deaths, alive_ms, stuck_ms;
} mishaps;

static void count_mishaps(mishaps *sum, const char *team)
{
    sum->deaths += result(team, "deaths");
    sum->unforced_deaths += result(team, "hazard_deaths") + result(team, "suicides");
    sum->alive_ms += result(team, "alive_ms");
    sum->stuck_ms += result(team, "stuck_ms");
}

static bool has_entity(const char *map, const char *class_name)
{
    char *entities = NULL;
    require(hl_scenario_text(map, HL_AS_IT_IS, NULL, &entities, &error));
    const bool found = strstr(entities, class_name) != NULL;
    free(entities);
    return found;
}

/* Without models, Xash3D lets players and hostages walk through each other. */
static void play_with_bodies(hl_rig_def def)
{
    rig_server_close(&server);
    require(hl_rig_prepare(&server, &def, &error));
    require(hl_write_stand_ins(&server.folder, &error));
    require(hl_rig_start(&server, &def, &error));
    require(rig_server_finish(&server, &error));
}

/* Five a side, and then the side that has the objective alone. Mishaps count in both. */
static void real_map(const char *map)
{
    hl_rig_def def = {.mod = "cstrike",
                      .map = map,
                      .settings = "mp_freezetime 1\nmp_round_restart_delay 1\nmp_roundtime 1.75",
                      .roster = TEAM_OF(5),
                      .seed = 1,
                      .seconds = FIGHTING_S};
    mishaps sum = {0};
    play_with_bodies(def);
    count_mishaps(&sum, "red");
    count_mishaps(&sum, "blue");

    const bool has_site = has_entity(map, "_bomb_target\"");
    int completed = 0;
    int failed = 0;
    if (has_site || has_entity(map, "\"hostage_entity\"")) {
        def.settings = HL_RIG_OBJECTIVE_ROUNDS "mp_c4timer 10";
        def.team_rosters[has_site ? TAI_TEAM_BLUE : TAI_TEAM_RED] = TEAM_OF(0);
        def.seconds = UNOPPOSED_S;
        play_with_bodies(def);
        count_mishaps(&sum, has_site ? "red" : "blue");
        completed = rig_server_count(&server, "Planted_The_Bomb|All_Hostages_Rescued");
        failed = rig_server_count(&server, "Target_Saved|Hostages_Not_Rescued");
    }
    printf("%6.0f %7.1f%% %5.2f%% %6d %9d  %s\n", sum.deaths,
           100 * ratio(sum.unforced_deaths, sum.deaths), 100 * ratio(sum.stuck_ms, sum.alive_ms),
           completed + failed, completed, map);
}

int main(int argc, char *argv[])
{
    static const trial trials[] = {
        {"peer", "kills deaths       margin   aim  peer  stuck friends  map", combat,
         combat_overall},
        {"cpu", "us/frame jk_botti ratio  map", cost, cost_overall},
        {"analysis", "worst ms p99 ms   cached added MB  map", analysis, NULL},
        {"speed", "captures frames  map", speed, NULL},
        {"bomb", "rounds planted defused  map", bomb, NULL},
        {"maps", "deaths unforced  stuck rounds completed  map", real_map, NULL},
        {0}};
    return trial_main(argc, argv, trials);
}

/* Measures the bots on a real Xash3D server, beside jk_botti. See docs/halflife.md. */
#include "hosts/halflife/rig/rig.h"

#include <stdlib.h>
#include <string.h>

enum {
    SEEDS = 2,
    MATCH_S = 120,
    LESSON_S = 240,
    COST_S = 120,
    ROUNDS_S = 600,
    BOTS = 8,
    LOOKS = 400
};

#define TEAM_OF(size) "[team]\nsize = " #size "\n"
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

static tai_error error;
static hl_rig rig, school;

static void require(tai_status status)
{
    if (status != TAI_OK) {
        (void)fprintf(stderr, "%s\n", error.message);
        hl_rig_close(&rig);
        hl_rig_close(&school);
        exit(EXIT_FAILURE);
    }
}

static double result(tai_team team, const char *key)
{
    return hl_rig_result(&rig, tai_team_colour(team), key);
}

static double percent(double part, double whole)
{
    return whole > 0 ? 100 * part / whole : 0;
}

static void play(hl_rig_def def)
{
    hl_rig_close(&rig);
    require(hl_rig_play(&rig, &def, &error));
}

static void write_text(const char *name, const char *text)
{
    require(rig_folder_write(&rig.folder, name, text, strlen(text), &error));
}

/* Plays under Metamod with those plug-ins, and with what jk_botti has learned. */
static void play_with(const char *plugins, const char *peer_settings, hl_rig_def def)
{
    def.mod = "valve";
    def.loading = HL_IN_METAMOD;
    def.peer = "jk_botti.so";
    hl_rig_close(&rig);
    require(hl_rig_prepare(&rig, &def, &error));
    write_text("mod/addons/metamod/plugins.ini", plugins);
    write_text(PEER_FILE, peer_settings);
    write_text(WAYPOINTS "folder", "");
    require(rig_folder_copy(&rig.folder, "mod/dlls/tutor.so", hl_rig_own_file("tutor.so").text,
                            &error));
    const char *const learned[] = {WAYPOINTS "wpt", WAYPOINTS "matrix"};
    for (int i = 0; i < 2 && school.folder.path[0] != '\0'; i++) {
        (void)rig_folder_copy(&rig.folder, learned[i],
                              rig_folder_path(&school.folder, learned[i]).text, NULL);
    }
    require(hl_rig_start(&rig, &def, &error));
    const tai_status status = hl_rig_finish(&rig, &error);
    require(rig.process.clean_exit ? TAI_OK : status);
}

static void keep_as_school(void)
{
    hl_rig_close(&school);
    school = rig;
    rig = (hl_rig){0};
}

/* It watches our bots play, and then has time to work out its routes. */
static void teach(const char *map)
{
    hl_rig_close(&school);
    play_with(OURS "linux dlls/tutor.so\n" PEER, "autowaypoint 1\n",
              (hl_rig_def){.map = map, .seed = 1, .seconds = LESSON_S});
    keep_as_school();
    play_with(PEER, QUIET "pause 60\nquit\n", (hl_rig_def){.map = map});
    if (rig_log_search(rig.log.text, "loaded: [0-9]+ waypoints", stdout).count == 0) {
        require(tai_fail(&error, TAI_ERR_SYSTEM, "jk_botti learned nothing of %s", map));
    }
    keep_as_school();
}

typedef struct totals {
    double kills, deaths, shots[2], hits[2], damage, team_damage, alive_ms, stuck_ms;
    double matches, margins, squared_margins;
} totals;

static void count(totals *sum, tai_team us, tai_team them)
{
    const double kills = result(us, us == TAI_TEAM_RED ? "killed_blue" : "killed_red");
    const double margin = kills - result(us, "deaths");
    sum->kills += kills;
    sum->deaths += result(us, "deaths");
    for (int i = 0; i < 2; i++) {
        sum->shots[i] += result(i == 0 ? us : them, "shots");
        sum->hits[i] += result(i == 0 ? us : them, "shots_on_target");
    }
    sum->damage += result(us, "damage");
    sum->team_damage += result(us, "team_damage");
    sum->alive_ms += result(us, "alive_ms");
    sum->stuck_ms += result(us, "stuck_ms");
    sum->matches++;
    sum->margins += margin;
    sum->squared_margins += margin * margin;
}

static void print(const char *name, const totals *sum)
{
    const double mean = sum->margins / sum->matches;
    const double variance = (sum->squared_margins - mean * sum->margins) / (sum->matches - 1);
    printf("%s: %.0f kills, %.0f deaths (%.2f); margin %.1f +- %.1f over %.0f matches; on target "
           "%.0f%% against %.0f%%; stuck %.2f%%; team damage %.2f%%\n",
           name, sum->kills, sum->deaths, sum->kills / sum->deaths, mean,
           2 * sqrt(variance / sum->matches), sum->matches, percent(sum->hits[0], sum->shots[0]),
           percent(sum->hits[1], sum->shots[1]), percent(sum->stuck_ms, sum->alive_ms),
           percent(sum->team_damage, sum->damage));
}

static void combat(const char *map, totals *all)
{
    totals here = {0};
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
        count(all, us, them);
    }
    print(map, &here);
}

static void cost(const char *map)
{
    const double bot_frames = BOTS * COST_S * 100;
    hl_rig_def def = {.map = map, .seed = 1, .seconds = COST_S};
    play_with(PEER, QUIET FOUR_ON("red") FOUR_ON("blue") "pause 116\nquit\n", def);
    double theirs_s = rig.process.cpu_s;
    play_with(PEER, QUIET "pause 120\nquit\n", def);
    theirs_s -= rig.process.cpu_s;
    play_with(OURS, "", def);
    double ours_s = rig.process.cpu_s;
    def.roster = TEAM_OF(0);
    play_with(OURS, "", def);
    ours_s -= rig.process.cpu_s;
    printf("%s: %.1f us per bot and frame against %.1f (%.2f times)\n", map,
           1e6 * ours_s / bot_frames, 1e6 * theirs_s / bot_frames, ours_s / theirs_s);
}

static long resident_kb_at(const char *pattern, const char *plugins, const char *map)
{
    const hl_rig_def def = {.mod = "valve", .map = map, .loading = HL_IN_METAMOD, .seed = 1};
    hl_rig_close(&rig);
    require(hl_rig_prepare(&rig, &def, &error));
    write_text("mod/addons/metamod/plugins.ini", plugins);
    require(hl_rig_start(&rig, &def, &error));
    for (int look = 0; look < LOOKS && hl_rig_count(&rig, pattern) == 0; look++) {
        rig_process_wait(&rig.process, 100);
    }
    return rig_process_resident_kb(&rig.process);
}

static void memory(const char *map)
{
    const long bare_kb = resident_kb_at("Started map", "", map);
    printf("%s: %.1f MB added\n", map,
           (double)(resident_kb_at("\" killed ", OURS, map) - bare_kb) / 1024);
}

/* Without a seed, the analysis is spread over frames. */
static void analysis(const char *map)
{
    play((hl_rig_def){.mod = "valve", .map = map, .seconds = 60});
    printf("%s: worst frame %.0f us; 99%% within %.0f us\n", map,
           hl_rig_result(&rig, "frames", "worst_us"), hl_rig_result(&rig, "frames", "p99_us"));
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
        printf("%s: %d captures by one bot in %.0f frames\n", map,
               hl_rig_count(&rig, "CapturedFlag"), hl_rig_result(&rig, "frames", "count"));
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
    const int defused = hl_rig_count(&rig, "Bomb_Defused");
    const int planted = defused + hl_rig_count(&rig, "Target_Bombed");
    printf("%s: %d rounds, %d planted, %d defused\n", map,
           planted + hl_rig_count(&rig, "Target_Saved"), planted, defused);
}

int main(int count, char **arguments)
{
    if (count < 3) {
        (void)fputs("Usage: halflife_benchmark peer|analysis|speed|bomb MAP.bsp...\n", stderr);
        return 2;
    }
    totals all = {0};
    (void)setvbuf(stdout, NULL, _IOLBF, 0);
    for (int i = 2; i < count; i++) {
        if (strcmp(arguments[1], "peer") == 0) {
            teach(arguments[i]);
            combat(arguments[i], &all);
            cost(arguments[i]);
        } else if (strcmp(arguments[1], "analysis") == 0) {
            analysis(arguments[i]);
            memory(arguments[i]);
        } else if (strcmp(arguments[1], "speed") == 0) {
            speed(arguments[i]);
        } else if (strcmp(arguments[1], "bomb") == 0) {
            bomb(arguments[i]);
        } else {
            require(
                tai_fail(&error, TAI_ERR_ARGUMENT, "there is no benchmark \"%s\"", arguments[1]));
        }
    }
    if (all.matches > 0) {
        print("all", &all);
    }
    hl_rig_close(&rig);
    hl_rig_close(&school);
    return EXIT_SUCCESS;
}

/* Plays Counter-Strike on a real server, five a side, against YaPB, the mod's own bot and our own
 * bots. See docs/results.md.
 *
 * Beside the server are player.mdl, a model with hit boxes, and for YaPB yapb.so and a folder
 * yapb/. That holds its difficulty.cfg and weapon.cfg, and its community's graph for each map, as
 * NAME.graph. */
#include "lab/halflife/rig.h"
#include "trial.h"

#include <stdlib.h>
#include <string.h>

enum { MATCH_S = 900, LESSON_S = 900, WARM_S = 150, COST_S = 600, COST_RUNS = 2, BOTS = 10 };

#define RULES                                                                                      \
    "mp_roundtime 1.75\nmp_c4timer 35\nmp_freezetime 3\nmp_round_restart_delay 2\n"                \
    "mp_startmoney 800\nmp_friendlyfire 0\nmp_limitteams 0\nmp_autoteambalance 0\nmp_autokick 0\n"
#define FIVE TEAM_OF(5)
#define NOBODY TEAM_OF(0)

typedef struct contender {
    enum { OURS, YAPB, STOCK } kind;
    int level;          /* our skill, or YaPB's difficulty */
    const char *roster; /* more lines of ours, or NULL */
} contender;

enum { ROUNDS, KILLS, REACTION_MS, TURNING, BULLETS, HITS, HEAD_HITS, FIGURES };

typedef struct totals {
    double sides[2][FIGURES]; /* the challenger's, and its opponent's */
    double matches;
} totals;

static totals overall;

/* Furnishing a server */

static void write_text(const char *name, const char *text)
{
    require(rig_folder_write(&server.folder, name, text, strlen(text), &error));
}

static void copy_in(const char *name, const char *source, const char *ending)
{
    const rig_path path = rig_beside(rig_setting("TEAMAI_HALFLIFE_SERVER"), source, ending);
    require(rig_folder_copy(&server.folder, name, path.text, &error));
}

static void add_hit_boxes(void)
{
    static const char *const models[] = {"terror", "leet", "arctic", "guerilla", "urban",
                                         "gsg9",   "sas",  "gign",   "vip"};
    copy_in("mod/models/player.mdl", "player.mdl", "");
    for (size_t i = 0; i < sizeof models / sizeof *models; i++) {
        char name[TAI_TEXT_SIZE];
        (void)snprintf(name, sizeof name, "mod/models/player/%s/%s.mdl", models[i], models[i]);
        copy_in(name, "player.mdl", "");
    }
}

/* It would go online, but no resolver takes ".." for a name. It also needs a WAD with a logo, and
 * knows the mod and the engine only if the mod has its usual name. */
static void add_yapb(const char *map, int difficulty, const char *team, int count)
{
    static const char logos[44] = "WAD3\1\0\0\0\14\0\0\0\0\0\0\0\4\0\0\0\4\0\0\0C\0\0\0{biohaz";
    const char *file = strrchr(map, '/') != NULL ? strrchr(map, '/') + 1 : map;
    char text[RIG_LINE_SIZE];
    (void)snprintf(text, sizeof text, "yapb/%.*s", (int)strcspn(file, "."), file);
    copy_in("mod/addons/yapb/data/graph/map.graph", text, ".graph");
    copy_in("mod/dlls/cs.so", "cstrike/game.so", "");
    write_text("mod/addons/metamod/config.ini", "gamedll dlls/cs.so\n");
    copy_in("mod/addons/yapb/bin/yapb.so", "yapb.so", "");
    copy_in("mod/addons/yapb/conf/difficulty.cfg", "yapb/difficulty.cfg", "");
    copy_in("mod/addons/yapb/conf/weapon.cfg", "yapb/weapon.cfg", "");
    require(rig_folder_write(&server.folder, "mod/decals.wad", logos, sizeof logos, &error));
    write_text("mod/addons/yapb/data/train/folder", "");
    write_text("mod/addons/yapb/conf/custom.cfg", "CheckConnectivityHost = ..\n");
    (void)snprintf(text, sizeof text,
                   "yb_graph_url \"\"\nyb_graph_url_upload \"\"\nyb_graph_auto_collect_db 0\n"
                   "yb_threadpool_workers 0\nyb_join_delay 1\nyb_chat 0\nyb_difficulty %d\n"
                   "yb_join_team %s\nyb_quota %d\n",
                   difficulty, team, count);
    write_text("mod/addons/yapb/conf/yapb.cfg", text);
}

/* It keeps what it learns of a map in the school's folder. */
static void add_stock_bots(void)
{
    write_text("mod/game_init.cfg", "bot_enable 1\n");
    write_text("mod/BotChatter.db", "");
    write_text(
        "mod/BotProfile.db",
        "Default\nSkill = 100\nAggression = 60\nReactionTime = 0.2\nAttackDelay = 0\nTeamwork = "
        "75\n"
        "WeaponPreference = m4a1\nWeaponPreference = ak47\n"
        "WeaponPreference = famas\nWeaponPreference = galil\n"
        "WeaponPreference = mp5\nCost = 0\nDifficulty = EXPERT\nVoicePitch = 100\nSkin = 0\nEnd\n"
        "Template Plain\nCost = 1\nEnd\n"
        "Plain One\nEnd\nPlain Two\nEnd\nPlain Three\nEnd\nPlain Four\nEnd\nPlain Five\nEnd\n");
    if (school.folder.path[0] != '\0') {
        require(rig_folder_copy(&server.folder, "mod/maps/map.nav",
                                rig_folder_path(&school.folder, "mod/maps/map.nav").text, &error));
    }
}

/* Matches */

/* The contenders are red's and blue's. */
static void play(const char *map, const contender *teams[2], uint64_t seed, int seconds)
{
    static const char *const sides[] = {"t", "ct"};
    char rosters[2][TAI_MESSAGE_SIZE];
    char settings[RIG_LINE_SIZE] = RULES;
    hl_rig_def def = {.mod = "cstrike",
                      .map = map,
                      .loading = HL_IN_METAMOD,
                      .settings = settings,
                      .seed = seed,
                      .seconds = seconds};
    for (int team = 0; team < 2; team++) {
        const contender *each = teams[team];
        (void)snprintf(
            rosters[team], sizeof rosters[team],
            FIVE "skill = %d\n%s\n[bot A%d]\n[bot B%d]\n[bot C%d]\n[bot D%d]\n[bot E%d]\n",
            each->level, each->roster != NULL ? each->roster : "", team, team, team, team, team);
        def.team_rosters[team] = each->kind == OURS ? rosters[team] : NOBODY;
        if (each->kind == STOCK) {
            (void)snprintf(settings, sizeof settings,
                           RULES "bot_join_after_player 0\nbot_difficulty 3\nbot_chatter off\n"
                                 "bot_auto_vacate 0\nbot_join_team %s\nbot_quota 5\n",
                           sides[team]);
        }
    }
    rig_server_close(&server);
    require(hl_rig_prepare(&server, &def, &error));
    add_hit_boxes();
    for (int team = 0; team < 2; team++) {
        if (teams[team]->kind == YAPB) {
            add_yapb(map, teams[team]->level, sides[team], BOTS / 2);
            write_text("mod/addons/metamod/plugins.ini",
                       "linux dlls/teamai.so\nlinux addons/yapb/bin/yapb.so\n");
        } else if (teams[team]->kind == STOCK) {
            add_stock_bots();
        }
    }
    require(hl_rig_start(&server, &def, &error));
    const tai_status status = rig_server_finish(&server, &error);
    require(rig_server_count(&server, "Crash") == 0
                ? status
                : tai_fail(&error, TAI_ERR_SYSTEM, "the server crashed on %s", map));
}

static void count(double figures[FIGURES], tai_team team)
{
    static const char *const keys[] = {"reaction_ms", "turning",   "bullets",
                                       "hits",        "head_hits", NULL};
    const bool red = team == TAI_TEAM_RED;
    figures[ROUNDS] +=
        rig_server_count(&server, red ? "Team \"TERRORIST\" triggered" : "Team \"CT\" triggered");
    figures[KILLS] += result(tai_team_colour(team), red ? "killed_blue" : "killed_red");
    add_results(red ? "red-reflexes" : "blue-reflexes", keys, figures + REACTION_MS);
}

static void print(const char *name, const totals *sum)
{
    const double *ours = sum->sides[0];
    const double *theirs = sum->sides[1];
    printf("%4.0f %4.0f %4.0f%% %5.0f %5.0f", ours[ROUNDS], theirs[ROUNDS],
           100 * ratio(ours[ROUNDS], ours[ROUNDS] + theirs[ROUNDS]), ours[KILLS], theirs[KILLS]);
    for (int figure = REACTION_MS; figure <= TURNING; figure++) {
        printf(" %4.0f %4.0f", ours[figure] / sum->matches, theirs[figure] / sum->matches);
    }
    printf(" %3.0f%% %3.0f%% %3.0f%% %3.0f%%  %s\n", 100 * ratio(ours[HITS], ours[BULLETS]),
           100 * ratio(theirs[HITS], theirs[BULLETS]), 100 * ratio(ours[HEAD_HITS], ours[HITS]),
           100 * ratio(theirs[HEAD_HITS], theirs[HITS]), name);
}

/* TEAMAI_SEEDS is how many matches are played from each side. */
static void duel(const char *map, contender challenger, contender opponent)
{
    const long seeds = strtol(rig_setting("TEAMAI_SEEDS"), NULL, 10);
    totals here = {0};
    for (long match = 0; match < 2 * (seeds > 0 ? seeds : 1); match++) {
        const tai_team us = (tai_team)(match % 2);
        const contender *teams[2] = {us == TAI_TEAM_RED ? &challenger : &opponent,
                                     us == TAI_TEAM_RED ? &opponent : &challenger};
        play(map, teams, 1 + (uint64_t)match / 2, MATCH_S);
        for (int side = 0; side < 2; side++) {
            count(here.sides[side], side == 0 ? us : (tai_team)(1 - us));
            count(overall.sides[side], side == 0 ? us : (tai_team)(1 - us));
        }
        here.matches++;
        overall.matches++;
    }
    print(map, &here);
}

static void print_overall(char *const maps[], int map_count)
{
    (void)maps, (void)map_count;
    print("all", &overall);
}

static const contender US = {OURS, 4, NULL};

static void yapb_hard(const char *map)
{
    duel(map, US, (contender){YAPB, 3, NULL});
}

static void yapb_normal(const char *map)
{
    duel(map, (contender){OURS, 1, NULL}, (contender){YAPB, 2, NULL});
}

/* It seldom hits a head, so ours do not aim for one. */
static void stock(const char *map)
{
    const contender opponent = {STOCK, 0, NULL};
    play(map, (const contender *[]){&US, &opponent}, 1, LESSON_S);
    school = server;
    server = (rig_server){0};
    duel(map, (contender){OURS, 4, "disable = headshots"}, opponent);
}

static void commander(const char *map)
{
    duel(map, US, (contender){OURS, 4, "strategy = classic"});
}

static void skills(char *const maps[], int map_count)
{
    for (int skill = 1; skill <= TAI_MAX_SKILL; skill++) {
        char name[TAI_NAME_SIZE];
        overall = (totals){0};
        for (int i = 0; i < map_count; i++) {
            duel(maps[i], (contender){OURS, skill, NULL}, (contender){OURS, skill - 1, NULL});
        }
        (void)snprintf(name, sizeof name, "skill %d", skill);
        print(name, &overall);
    }
}

/* Cost */

/* Of the whole server, with ten bots of one plug-in or with none. A busy machine only adds. */
static double least_cpu_s(const char *map, const char *plugins, int seconds)
{
    const hl_rig_def def = {.mod = "cstrike",
                            .map = map,
                            .loading = HL_IN_METAMOD,
                            .settings = RULES,
                            .roster = FIVE,
                            .seed = 1};
    char line[TAI_NAME_SIZE];
    (void)snprintf(line, sizeof line, "wait %d; quit", seconds * 100);
    double least = HUGE_VAL;
    for (int run = 0; run < COST_RUNS; run++) {
        rig_server_close(&server);
        require(hl_rig_prepare(&server, &def, &error));
        add_hit_boxes();
        add_yapb(map, 3, "any", BOTS);
        write_text("mod/addons/metamod/plugins.ini", plugins);
        require(hl_rig_start(&server, &def, &error));
        rig_process_type(&server.process, line);
        const tai_status status = rig_server_finish(&server, &error);
        require(server.process.clean_exit ? TAI_OK : status);
        least = fmin(least, server.process.cpu_s);
    }
    return least;
}

/* By the end of the shorter run, either plug-in has done its work on the map. */
static double cpu_in_play_s(const char *map, const char *plugins)
{
    return least_cpu_s(map, plugins, WARM_S + COST_S) - least_cpu_s(map, plugins, WARM_S);
}

static void cost(const char *map)
{
    /* With no fixed seed, the map is surveyed during this match, as on a live server. */
    play(map, (const contender *[]){&US, &US}, 0, COST_S);
    const double worst_ms = result("frames", "worst_us") / 1000;
    const double bare_s = cpu_in_play_s(map, "");
    const double ours_s = cpu_in_play_s(map, "linux dlls/teamai.so\n") - bare_s;
    const double theirs_s = cpu_in_play_s(map, "linux addons/yapb/bin/yapb.so\n") - bare_s;
    printf("%8.0f %6.0f %5.2f %8.2f  %s\n", 1e6 * ours_s / BOTS / COST_S,
           1e6 * theirs_s / BOTS / COST_S, ratio(ours_s, theirs_s), worst_ms, map);
}

int main(int argc, char *argv[])
{
    static const char heading[] =
        " won lost share kills  lost  reaction   turning      hits     heads  map";
    static const trial trials[] = {{"yapb", heading, yapb_hard, print_overall},
                                   {"yapb-normal", heading, yapb_normal, print_overall},
                                   {"stock", heading, stock, print_overall},
                                   {"commander", heading, commander, print_overall},
                                   {"skills", heading, NULL, skills},
                                   {"cpu", "us/bot-s   YaPB ratio worst ms  map", cost, NULL},
                                   {0}};
    return trial_main(argc, argv, trials);
}

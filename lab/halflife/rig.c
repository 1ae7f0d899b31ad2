#include "lab/halflife/rig.h"

#include "lab/halflife/stand_ins.h"
#include "profile/list.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { USUAL_FRAME_RATE = 100, TICKS_PER_FRAME = 10, NS_PER_S = 1000000000 };

/* Only a network client needs this: the fields of a move. It sends the first three. The rest are
 * listed because ReHLDS would read stale values for them. */
static const char MOVE_FIELDS[] = "usercmd_t none\n{\n"
                                  "DEFINE_DELTA( msec, DT_BYTE, 8, 1.0 ),\n"
                                  "DEFINE_DELTA( viewangles[1], DT_ANGLE, 16, 1.0 ),\n"
                                  "DEFINE_DELTA( forwardmove, DT_FLOAT, 16, 1.0 ),\n"
                                  "DEFINE_DELTA( viewangles[0], DT_ANGLE, 16, 1.0 ),\n"
                                  "DEFINE_DELTA( viewangles[2], DT_ANGLE, 16, 1.0 ),\n"
                                  "DEFINE_DELTA( sidemove, DT_FLOAT, 16, 1.0 ),\n"
                                  "DEFINE_DELTA( upmove, DT_FLOAT, 16, 1.0 ),\n"
                                  "DEFINE_DELTA( buttons, DT_SHORT, 16, 1.0 ),\n"
                                  "DEFINE_DELTA( impulse, DT_BYTE, 8, 1.0 ),\n"
                                  "DEFINE_DELTA( lightlevel, DT_BYTE, 8, 1.0 ),\n"
                                  "DEFINE_DELTA( lerp_msec, DT_SHORT, 16, 1.0 )\n}\n";

/* Without the retail skill.cfg, these would give nothing. */
static const char AMOUNTS[] = "skill 1\nsk_healthkit1 15\nsk_battery1 15\nsk_healthcharger1 50\n"
                              "sk_plr_eagle1 34\n";

static const char FAILURE[] =
    "Host_Error|FATAL ERROR|can't initialize|Crash|teamai: (cannot|no bots)|no bots until";

static const char *program(void)
{
    return rig_setting("TEAMAI_HALFLIFE_SERVER");
}

static rig_path beside_server(const char *name, const char *ending)
{
    return rig_beside(program(), name, ending);
}

hl_rig_engine hl_rig_engine_in_use(void)
{
    return strcmp(program(), beside_server("hlds_linux", "").text) == 0 ? HL_REHLDS : HL_XASH3D;
}

rig_path hl_rig_own_file(const char *name)
{
    const char *named = rig_setting("TEAMAI_HALFLIFE_BUILD");
    const rig_path own = rig_own_file(TEAMAI_INSTALLED_HALFLIFE, TEAMAI_BUILT_HALFLIFE);
    rig_path path;
    (void)snprintf(path.text, sizeof path.text, "%.4000s/%s", named[0] != '\0' ? named : own.text,
                   name);
    return path;
}

tai_status hl_rig_check_installed(const hl_rig_def *def, tai_error *error)
{
    if (access(program(), X_OK) != 0) {
        return tai_fail(error, TAI_ERR_SYSTEM,
                        "TEAMAI_HALFLIFE_SERVER is not the path of a Xash3D or ReHLDS server");
    }
    const rig_path needed[] = {
        beside_server(def->mod, "/game.so"),
        beside_server(def->loading == HL_IN_METAMOD ? "metamod.so" : ".", ""),
        beside_server(def->peer != NULL ? def->peer : ".", "")};
    for (size_t i = 0; i < sizeof needed / sizeof *needed; i++) {
        if (access(needed[i].text, R_OK) != 0) {
            return tai_fail(error, TAI_ERR_SYSTEM, "%s is missing", needed[i].text);
        }
    }
    return TAI_OK;
}

/* In the mod's folder. Metamod looks for its settings beside itself. */
static const char *game_library_of(hl_loading loading)
{
    static const char *const paths[] = {[HL_AS_PROXY] = "dlls/teamai.so",
                                        [HL_BEHIND_FRONT] = "dlls/front.so",
                                        [HL_IN_METAMOD] = "addons/metamod/metamod.so"};
    return paths[loading];
}

static tai_status install_xash3d(const rig_server *rig, tai_error *error)
{
    const rig_path file_system = beside_server("filesystem_stdio.so", "");
    const rig_file files[] = {{"server", .source = program()},
                              {"filesystem_stdio.so", .source = file_system.text},
                              {"valve/gfx/conchars", .text = ""}};
    return rig_server_furnish(rig, files, sizeof files / sizeof *files, error);
}

/* ReHLDS runs valve.rc before it opens its socket, and server.cfg once it has loaded the mod. All
 * our clients come from one address. */
static tai_status install_rehlds(const rig_server *rig, tai_error *error)
{
    const rig_path paths[] = {beside_server("filesystem_stdio.so", ""),
                              beside_server("engine_i486.so", ""),
                              beside_server("libsteam_api.so", "")};
    const rig_file files[] = {
        {"server", .source = program()},
        {"filesystem_stdio.so", .source = paths[0].text},
        {"engine_i486.so", .source = paths[1].text},
        {"libsteam_api.so", .source = paths[2].text},
        {"valve/valve.rc", .text = "ip 127.0.0.1\nsv_lan 1\n"},
        {"mod/server.cfg", .text = "sv_use_entity_file 1\nsv_rehlds_maxclients_from_single_ip 32\n"
                                   "exec rig.cfg\nmap map\n"}};
    return rig_server_furnish(rig, files, sizeof files / sizeof *files, error);
}

static tai_status copy_files(const rig_server *rig, const hl_rig_def *def, tai_error *error)
{
    const bool metamod = def->loading == HL_IN_METAMOD;
    const rig_path paths[] = {
        beside_server(def->mod, "/game.so"),
        hl_rig_own_file(def->seconds > 0 ? "metered.so" : "teamai.so"), hl_rig_own_file("clock.so"),
        metamod ? beside_server("metamod.so", "") : hl_rig_own_file("front.so"),
        beside_server(def->peer != NULL ? def->peer : "", "")};
    const rig_file files[] = {
        {"mod/maps/map.bsp", .source = def->map},
        {"mod/dlls/teamai.real.so", .source = paths[0].text},
        {"mod/dlls/teamai.so", .source = paths[1].text},
        {"clock.so", .source = paths[2].text},
        {metamod ? "mod/addons/metamod/metamod.so" : "mod/dlls/front.so", .source = paths[3].text},
        {"mod/dlls/peer.so", .source = def->peer ? paths[4].text : NULL}};
    return rig_server_furnish(rig, files, sizeof files / sizeof *files, error);
}

static int frame_rate_of(const hl_rig_def *def)
{
    return def->frame_rate > 0 ? def->frame_rate : USUAL_FRAME_RATE;
}

static tai_status write_texts(const rig_server *rig, const hl_rig_def *def, const char *entities,
                              tai_error *error)
{
    static const char about[] = "game \"rig\"\ngamedll_linux \"dlls/teamai.so\"\n";
    char profile[TAI_TEXT_SIZE];
    char settings[RIG_LINE_SIZE];
    (void)snprintf(profile, sizeof profile, "[mod]\nbase = %s\n", def->mod);
    (void)snprintf(settings, sizeof settings,
                   "mp_teamplay 1\nmp_teamlist \"red;blue\"\nmp_timelimit 0\nlog on\nmp_logfile 0\n"
                   "sys_ticrate %d\nteamai_quit %d\n%s\n",
                   frame_rate_of(def), def->seconds, def->settings != NULL ? def->settings : "");
    const rig_file files[] = {
        {"valve/liblist.gam", .text = about},
        {"mod/liblist.gam", .text = about},
        {"mod/delta.lst", .text = MOVE_FIELDS},
        {"mod/rig.cfg", .text = settings},
        {"mod/skill.cfg", .text = AMOUNTS},
        {"mod/mapcycle.txt", .text = "map\n"},
        {"mod/maps/map.ent", .text = entities},
        {"mod/addons/metamod/config.ini", .text = "gamedll dlls/teamai.real.so\n"},
        {"mod/addons/metamod/plugins.ini",
         .text = def->peer != NULL ? "linux dlls/teamai.so\nlinux dlls/peer.so\n"
                                   : "linux dlls/teamai.so\n"},
        {def->peer_settings[0], .text = def->peer_settings[1]},
        {"mod/teamai/profile.ini", .text = profile},
        {"mod/teamai/roster.ini", .text = def->roster},
        {"mod/teamai/red.ini", .text = def->team_rosters[TAI_TEAM_RED]},
        {"mod/teamai/blue.ini", .text = def->team_rosters[TAI_TEAM_BLUE]}};
    return rig_server_furnish(rig, files, sizeof files / sizeof *files, error);
}

tai_status hl_rig_prepare(rig_server *rig, const hl_rig_def *def, tai_error *error)
{
    if (rig_server_open(rig, FAILURE, error) != TAI_OK ||
        hl_rig_check_installed(def, error) != TAI_OK) {
        return TAI_ERR_SYSTEM;
    }
    char *entities = NULL;
    tai_status status = hl_scenario_text(def->map, def->scenario, def->entities, &entities, error);
    if (status == TAI_OK) {
        status = hl_rig_engine_in_use() == HL_XASH3D ? install_xash3d(rig, error)
                                                     : install_rehlds(rig, error);
    }
    /* Xash3D ignores an entity file that is older than its map. */
    status = status == TAI_OK ? copy_files(rig, def, error) : status;
    status = status == TAI_OK ? write_texts(rig, def, entities, error) : status;
    free(entities);
    return status;
}

static void add_words(rig_words *words, const char *line)
{
    for (profile_word word; profile_list_next(&line, ' ', &word);) {
        rig_words_add(words, "%s", word.text);
    }
}

static void launch_xash3d(const rig_server *rig, const hl_rig_def *def, rig_launch *launch)
{
    add_words(&launch->arguments, "-ip 127.0.0.1 -noip6");
    if (!def->by_liblist) {
        rig_words_add(&launch->arguments, "-dll");
        rig_words_add(&launch->arguments, "%s/mod/%s", rig->folder.path,
                      game_library_of(def->loading));
    }
    add_words(&launch->arguments, "+maxplayers 20 +sv_lan 1 +public 0");
    add_words(&launch->arguments, "+sv_hibernate_when_empty 0 +sleeptime");
    rig_words_add(&launch->arguments, "%d", def->real_time);
    add_words(&launch->arguments, "+exec rig.cfg +map map");
    rig_words_add(&launch->environment, "TEAMAI_TICK_NS=%d",
                  NS_PER_S / TICKS_PER_FRAME / frame_rate_of(def));
}

static void launch_rehlds(const hl_rig_def *def, rig_launch *launch)
{
    add_words(&launch->arguments, "-nomaster -insecure -nobreakpad -nohdmodels -maxplayers 20");
    if (!def->by_liblist) {
        rig_words_add(&launch->arguments, "-dll");
        rig_words_add(
            &launch->arguments, "%s",
            game_library_of(def->loading == HL_AS_PROXY ? HL_BEHIND_FRONT : def->loading));
    }
    rig_words_add(&launch->environment, "TEAMAI_NAP_NS=%d", NS_PER_S / frame_rate_of(def));
}

tai_status hl_rig_start(rig_server *rig, const hl_rig_def *def, tai_error *error)
{
    rig_launch launch = {.seed = def->seed, .cold = def->cold};
    add_words(&launch.arguments, "./server -game mod -port");
    rig_words_add(&launch.arguments, "%d", rig->port.number);
    /* ASan stands in for dlopen, and so hides the server's own search path. */
    rig_words_add(&launch.environment, "LD_LIBRARY_PATH=%s", rig->folder.path);
    if (!def->real_time) {
        launch.preload = "./clock.so";
        rig_words_add(&launch.environment, "TEAMAI_DATE=%" PRIu64,
                      1000000000 + def->seed % 1000000000);
    }
    tai_status status = TAI_OK;
    if (hl_rig_engine_in_use() == HL_XASH3D) {
        launch_xash3d(rig, def, &launch);
    } else {
        launch_rehlds(def, &launch);
        status = hl_write_stand_ins(&rig->folder, error);
    }
    return status == TAI_OK ? rig_server_start(rig, &launch, error) : status;
}

tai_status hl_rig_play(rig_server *rig, const hl_rig_def *def, tai_error *error)
{
    tai_status status = hl_rig_prepare(rig, def, error);
    status = status == TAI_OK ? hl_rig_start(rig, def, error) : status;
    return status == TAI_OK ? rig_server_finish(rig, error) : status;
}

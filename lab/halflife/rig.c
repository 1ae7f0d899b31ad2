#include "lab/halflife/rig.h"

#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

enum { USUAL_FRAME_RATE = 100, TICKS_PER_FRAME = 10 };

/* Only a network client needs this: what it sends of each move. */
static const char MOVE_FIELDS[] = "usercmd_t none\n{\n"
                                  "DEFINE_DELTA( msec, DT_BYTE, 8, 1.0 ),\n"
                                  "DEFINE_DELTA( viewangles[1], DT_ANGLE, 16, 1.0 ),\n"
                                  "DEFINE_DELTA( forwardmove, DT_FLOAT, 16, 1.0 )\n}\n";

/* Without the retail skill.cfg, these would give nothing. */
static const char AMOUNTS[] = "skill 1\nsk_healthkit1 15\nsk_battery1 15\nsk_healthcharger1 50\n"
                              "sk_plr_eagle1 34\n";

static const char FAILURE[] =
    "Host_Error|can't initialize|Crash|teamai: (cannot|no bots)|no bots until";

static const char *program(void)
{
    return rig_setting("TEAMAI_HALFLIFE_SERVER");
}

static rig_path beside_server(const char *name, const char *ending)
{
    return rig_beside(program(), name, ending);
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
                        "TEAMAI_HALFLIFE_SERVER is not the path of a Xash3D FWGS server");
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

/* Metamod-FWGS looks for its settings beside itself. */
static const char *game_library_of(hl_loading loading)
{
    static const char *const paths[] = {[HL_AS_PROXY] = "mod/dlls/teamai.so",
                                        [HL_BEHIND_FRONT] = "mod/dlls/front.so",
                                        [HL_IN_METAMOD] = "mod/addons/metamod/metamod.so"};
    return paths[loading];
}

static tai_status copy_files(const rig_server *rig, const hl_rig_def *def, tai_error *error)
{
    const bool metamod = def->loading == HL_IN_METAMOD;
    const rig_path paths[] = {beside_server("filesystem_stdio.so", ""),
                              beside_server(def->mod, "/game.so"),
                              hl_rig_own_file(def->seconds > 0 ? "metered.so" : "teamai.so"),
                              hl_rig_own_file("clock.so"),
                              metamod ? beside_server("metamod.so", "")
                                      : hl_rig_own_file("front.so"),
                              beside_server(def->peer != NULL ? def->peer : "", "")};
    const rig_file files[] = {
        {"mod/maps/map.bsp", .source = def->map},
        {"server", .source = program()},
        {"filesystem_stdio.so", .source = paths[0].text},
        {"mod/dlls/teamai.real.so", .source = paths[1].text},
        {"mod/dlls/teamai.so", .source = paths[2].text},
        {"clock.so", .source = paths[3].text},
        {game_library_of(metamod ? HL_IN_METAMOD : HL_BEHIND_FRONT), .source = paths[4].text},
        {"mod/dlls/peer.so", .source = def->peer ? paths[5].text : NULL}};
    return rig_server_furnish(rig, files, sizeof files / sizeof *files, error);
}

static int frame_rate_of(const hl_rig_def *def)
{
    return def->frame_rate > 0 ? def->frame_rate : USUAL_FRAME_RATE;
}

/* No model, sound or texture is needed. */
static tai_status write_texts(const rig_server *rig, const hl_rig_def *def, const char *entities,
                              tai_error *error)
{
    static const char about[] = "game \"rig\"\ngamedll_linux \"dlls/teamai.so\"\n";
    char profile[TAI_TEXT_SIZE];
    char settings[RIG_LINE_SIZE];
    (void)snprintf(profile, sizeof profile, "[mod]\nbase = %s\n", def->mod);
    (void)snprintf(settings, sizeof settings,
                   "mp_teamplay 1\nmp_teamlist \"red;blue\"\nmp_timelimit 0\nlog on\nmp_logfile 0\n"
                   "sv_hibernate_when_empty 0\nsys_ticrate %d\nsleeptime %d\nteamai_quit %d\n%s\n",
                   frame_rate_of(def), def->real_time, def->seconds,
                   def->settings != NULL ? def->settings : "");
    const rig_file files[] = {
        {"valve/liblist.gam", .text = about},
        {"valve/gfx/conchars", .text = ""},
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
    /* The engine ignores an entity file that is older than its map. */
    status = status == TAI_OK ? copy_files(rig, def, error) : status;
    status = status == TAI_OK ? write_texts(rig, def, entities, error) : status;
    free(entities);
    return status;
}

tai_status hl_rig_start(rig_server *rig, const hl_rig_def *def, tai_error *error)
{
    static const char *const before[] = {"./server", "-game", "mod", "-ip", "127.0.0.1", "-noip6"};
    static const char *const after[] = {"+maxplayers", "20",    "+sv_lan", "1",    "+public",
                                        "0",           "+exec", "rig.cfg", "+map", "map"};
    rig_launch launch = {.seed = def->seed, .cold = def->cold};
    for (size_t i = 0; i < sizeof before / sizeof *before; i++) {
        rig_words_add(&launch.arguments, "%s", before[i]);
    }
    rig_words_add(&launch.arguments, "-port");
    rig_words_add(&launch.arguments, "%d", rig->port.number);
    if (!def->by_liblist) {
        rig_words_add(&launch.arguments, "-dll");
        rig_words_add(&launch.arguments, "%s/%s", rig->folder.path, game_library_of(def->loading));
    }
    for (size_t i = 0; i < sizeof after / sizeof *after; i++) {
        rig_words_add(&launch.arguments, "%s", after[i]);
    }
    /* ASan stands in for dlopen, and so hides the server's own search path. */
    rig_words_add(&launch.environment, "LD_LIBRARY_PATH=%s", rig->folder.path);
    if (!def->real_time) {
        launch.preload = "./clock.so";
        rig_words_add(&launch.environment, "TEAMAI_TICK_NS=%d",
                      1000000000 / TICKS_PER_FRAME / frame_rate_of(def));
        rig_words_add(&launch.environment, "TEAMAI_DATE=%" PRIu64,
                      1000000000 + def->seed % 1000000000);
    }
    return rig_server_start(rig, &launch, error);
}

tai_status hl_rig_play(rig_server *rig, const hl_rig_def *def, tai_error *error)
{
    tai_status status = hl_rig_prepare(rig, def, error);
    status = status == TAI_OK ? hl_rig_start(rig, def, error) : status;
    return status == TAI_OK ? rig_server_finish(rig, error) : status;
}

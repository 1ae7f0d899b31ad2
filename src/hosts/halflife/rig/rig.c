#include "hosts/halflife/rig/rig.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { PATIENCE_MS = 20 * 60 * 1000, USUAL_FRAME_RATE = 100, TICKS_PER_FRAME = 10 };

/* Only a network client needs this: what it sends of each move. */
static const char MOVE_FIELDS[] = "usercmd_t none\n{\n"
                                  "DEFINE_DELTA( msec, DT_BYTE, 8, 1.0 ),\n"
                                  "DEFINE_DELTA( viewangles[1], DT_ANGLE, 16, 1.0 ),\n"
                                  "DEFINE_DELTA( forwardmove, DT_FLOAT, 16, 1.0 )\n}\n";

/* Without the retail skill.cfg, these would give nothing. */
static const char AMOUNTS[] = "skill 1\nsk_healthkit1 15\nsk_battery1 15\nsk_healthcharger1 50\n"
                              "sk_plr_eagle1 34\n";

static const char *program(void)
{
    const char *path = getenv("TEAMAI_HALFLIFE_SERVER");
    return path != NULL ? path : "";
}

static rig_path beside_server(const char *name, const char *ending)
{
    const char *slash = strrchr(program(), '/');
    rig_path path;
    (void)snprintf(path.text, sizeof path.text, "%.*s%s%s",
                   slash != NULL ? (int)(slash + 1 - program()) : 0, program(), name, ending);
    return path;
}

rig_path hl_rig_own_file(const char *name)
{
    const char *named = getenv("TEAMAI_HALFLIFE_BUILD");
    const rig_path own = rig_own_file(TEAMAI_INSTALLED_HALFLIFE, TEAMAI_BUILT_HALFLIFE);
    rig_path path;
    (void)snprintf(path.text, sizeof path.text, "%.4000s/%s", named && *named ? named : own.text,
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

static tai_status copy_files(const hl_rig *rig, const hl_rig_def *def, tai_error *error)
{
    const bool metamod = def->loading == HL_IN_METAMOD;
    const rig_path paths[] = {beside_server("filesystem_stdio.so", ""),
                              beside_server(def->mod, "/game.so"),
                              hl_rig_own_file("teamai.so"),
                              hl_rig_own_file("clock.so"),
                              metamod ? beside_server("metamod.so", "")
                                      : hl_rig_own_file("front.so"),
                              beside_server(def->peer != NULL ? def->peer : "", "")};
    const char *const files[][2] = {
        {"mod/maps/map.bsp", def->map},
        {"server", program()},
        {"filesystem_stdio.so", paths[0].text},
        {"mod/dlls/teamai.real.so", paths[1].text},
        {"mod/dlls/teamai.so", paths[2].text},
        {"clock.so", paths[3].text},
        {game_library_of(metamod ? HL_IN_METAMOD : HL_BEHIND_FRONT), paths[4].text},
        {"mod/dlls/peer.so", def->peer ? paths[5].text : NULL}};
    tai_status status = TAI_OK;
    for (size_t i = 0; i < sizeof files / sizeof *files && files[i][1] && status == TAI_OK; i++) {
        status = rig_folder_copy(&rig->folder, files[i][0], files[i][1], error);
    }
    return status;
}

static int frame_rate_of(const hl_rig_def *def)
{
    return def->frame_rate > 0 ? def->frame_rate : USUAL_FRAME_RATE;
}

/* No model, sound or texture is needed. */
static tai_status write_texts(const hl_rig *rig, const hl_rig_def *def, const char *entities,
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
    const char *const texts[][2] = {
        {"valve/liblist.gam", about},
        {"valve/gfx/conchars", ""},
        {"mod/liblist.gam", about},
        {"mod/delta.lst", MOVE_FIELDS},
        {"mod/rig.cfg", settings},
        {"mod/skill.cfg", AMOUNTS},
        {"mod/mapcycle.txt", "map\n"},
        {"mod/maps/map.ent", entities},
        {"mod/addons/metamod/config.ini", "gamedll dlls/teamai.real.so\n"},
        {"mod/addons/metamod/plugins.ini", def->peer != NULL
                                               ? "linux dlls/teamai.so\nlinux dlls/peer.so\n"
                                               : "linux dlls/teamai.so\n"},
        {def->peer_settings[0], def->peer_settings[1]},
        {"mod/teamai/profile.ini", profile},
        {"mod/teamai/roster.ini", def->roster},
        {"mod/teamai/red.ini", def->team_rosters[TAI_TEAM_RED]},
        {"mod/teamai/blue.ini", def->team_rosters[TAI_TEAM_BLUE]}};
    tai_status status = TAI_OK;
    for (size_t i = 0; i < sizeof texts / sizeof *texts && status == TAI_OK; i++) {
        if (texts[i][1] != NULL) {
            status = rig_folder_write(&rig->folder, texts[i][0], texts[i][1], strlen(texts[i][1]),
                                      error);
        }
    }
    return status;
}

tai_status hl_rig_prepare(hl_rig *rig, const hl_rig_def *def, tai_error *error)
{
    *rig = (hl_rig){.port = {.lock = -1}};
    if (hl_rig_check_installed(def, error) != TAI_OK ||
        rig_port_reserve(&rig->port, error) != TAI_OK ||
        rig_folder_make(&rig->folder, error) != TAI_OK) {
        return TAI_ERR_SYSTEM;
    }
    rig->log = rig_folder_path(&rig->folder, "log");
    char *entities = NULL;
    tai_status status = hl_scenario_text(def->map, def->scenario, def->entities, &entities, error);
    /* The engine ignores an entity file that is older than its map. */
    status = status == TAI_OK ? copy_files(rig, def, error) : status;
    status = status == TAI_OK ? write_texts(rig, def, entities, error) : status;
    free(entities);
    return status;
}

tai_status hl_rig_start(hl_rig *rig, const hl_rig_def *def, tai_error *error)
{
    static const char *const before[] = {"./server", "-game", "mod", "-ip", "127.0.0.1", "-noip6"};
    static const char *const after[] = {"+maxplayers", "20",    "+sv_lan", "1",    "+public",
                                        "0",           "+exec", "rig.cfg", "+map", "map"};
    rig_words arguments = {0};
    for (size_t i = 0; i < sizeof before / sizeof *before; i++) {
        rig_words_add(&arguments, "%s", before[i]);
    }
    rig_words_add(&arguments, "-port");
    rig_words_add(&arguments, "%d", rig->port.number);
    rig_words_add(&arguments, "-dll");
    rig_words_add(&arguments, "%s/%s", rig->folder.path, game_library_of(def->loading));
    for (size_t i = 0; i < sizeof after / sizeof *after; i++) {
        rig_words_add(&arguments, "%s", after[i]);
    }

    const char *cache = getenv("TEAMAI_CACHE");
    rig_words environment = {0};
    rig_words_add(&environment, "HOME=%s", rig->folder.path);
    rig_words_add(&environment, "TEAMAI_CACHE=%s", cache != NULL ? cache : "");
    if (def->seed != 0) {
        rig_words_add(&environment, "TEAMAI_SEED=%" PRIu64, def->seed);
    }
    if (!def->real_time) {
        rig_words_add(&environment, "LD_PRELOAD=./clock.so");
        rig_words_add(&environment, "TEAMAI_TICK_NS=%d",
                      1000000000 / TICKS_PER_FRAME / frame_rate_of(def));
        rig_words_add(&environment, "TEAMAI_DATE=%" PRIu64, 1000000000 + def->seed % 1000000000);
    }
    return rig_process_start(&rig->process, &rig->folder, &arguments, &environment, error);
}

tai_status hl_rig_finish(hl_rig *rig, tai_error *error)
{
    enum { LOOK_GAP_MS = 1000 };
    /* A server that has failed to load something waits at its console for ever. */
    static const char failure[] =
        "Host_Error|can't initialize|Crash|teamai: (cannot|no bots)|no bots until";
    for (int waited_ms = 0;
         waited_ms < PATIENCE_MS && rig_process_wait(&rig->process, LOOK_GAP_MS) &&
         hl_rig_count(rig, failure) == 0;
         waited_ms += LOOK_GAP_MS) {
    }
    rig_process_kill(&rig->process);
    if (hl_rig_result(rig, "frames", "count") > 0) {
        return TAI_OK;
    }
    const rig_matches cause = rig_log_search(rig->log.text, failure, NULL);
    return tai_fail(error, TAI_ERR_SYSTEM, "the server did not finish its match%s%.*s",
                    cause.count > 0 ? ": " : "", (int)strcspn(cause.last, "\n"), cause.last);
}

tai_status hl_rig_play(hl_rig *rig, const hl_rig_def *def, tai_error *error)
{
    tai_status status = hl_rig_prepare(rig, def, error);
    status = status == TAI_OK ? hl_rig_start(rig, def, error) : status;
    return status == TAI_OK ? hl_rig_finish(rig, error) : status;
}

void hl_rig_close(hl_rig *rig)
{
    rig_process_kill(&rig->process);
    if (rig->port.lock > 0) {
        close(rig->port.lock);
    }
    rig->port.lock = -1;
    rig_folder_remove(&rig->folder);
}

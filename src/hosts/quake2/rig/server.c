#include "hosts/quake2/rig/server.h"

#include "hosts/quake2/api.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { PATIENCE_MS = 20 * 60 * 1000, FAST = 5000 };

static const char PLAIN[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";

static const char *program(void)
{
    const char *path = getenv("TEAMAI_QUAKE2_SERVER");
    return path != NULL ? path : "";
}

rig_path q2_game_file(const char *game, const char *name)
{
    const char *slash = strrchr(program(), '/');
    rig_path path;
    (void)snprintf(path.text, sizeof path.text, "%.*s%s/%s",
                   slash != NULL ? (int)(slash + 1 - program()) : 0, program(), game, name);
    return path;
}

tai_status q2_server_check_installed(const char *game, tai_error *error)
{
    if (access(program(), X_OK) != 0) {
        return tai_fail(error, TAI_ERR_SYSTEM,
                        "TEAMAI_QUAKE2_SERVER is not the path of a Quake II server");
    }
    const rig_path library = q2_game_file(game, "game.so");
    if (access(library.text, R_OK) != 0) {
        return tai_fail(error, TAI_ERR_SYSTEM, "the game library %s is missing", library.text);
    }
    return TAI_OK;
}

void q2_map_name(const char *path, char name[TAI_NAME_SIZE])
{
    const char *slash = strrchr(path, '/');
    const char *start = slash != NULL ? slash + 1 : path;
    /* The name goes into a console command. */
    const int length = (int)strspn(start, PLAIN);
    (void)snprintf(name, TAI_NAME_SIZE / 2, "%.*s", length > 0 ? length : TAI_NAME_SIZE,
                   length > 0 ? start : "map");
}

static tai_status copy_files(const q2_server *server, const q2_server_def *def, tai_error *error)
{
    const rig_path game = q2_game_file(def->game, "game.so");
    const rig_path ours = rig_own_file(TEAMAI_INSTALLED_QUAKE2, TEAMAI_BUILT_QUAKE2);
    char map[2 * TAI_NAME_SIZE];
    (void)snprintf(map, sizeof map, "baseq2/maps/%s.bsp", server->map);
    const char *const files[][2] = {{map, def->map},
                                    {"server", program()},
                                    {"baseq2/game.so", ours.text},
                                    {"baseq2/game.real.so", game.text}};
    tai_status status = TAI_OK;
    for (size_t i = 0; i < sizeof files / sizeof *files && status == TAI_OK; i++) {
        status = rig_folder_copy(&server->folder, files[i][0], files[i][1], error);
    }
    return status;
}

static tai_status write_texts(const q2_server *server, const q2_server_def *def, tai_error *error)
{
    char settings[RIG_LINE_SIZE];
    (void)snprintf(settings, sizeof settings,
                   "set deathmatch 1\nset maxclients 20\nset dmflags %d\nset teamai_quit %d\n"
                   "set teamai_speed %d\n%s\n",
                   Q2_DF_INSTANT_ITEMS | Q2_DF_SKIN_TEAMS | Q2_DF_NO_FRIENDLY_FIRE, def->seconds,
                   def->seconds > 0 ? FAST : 1, def->settings != NULL ? def->settings : "");
    const char *const texts[][2] = {{"baseq2/rig.cfg", settings},
                                    {"baseq2/teamai/roster.ini", def->roster},
                                    {"baseq2/teamai/red.ini", def->team_rosters[TAI_TEAM_RED]},
                                    {"baseq2/teamai/blue.ini", def->team_rosters[TAI_TEAM_BLUE]}};
    tai_status status = TAI_OK;
    for (size_t i = 0; i < sizeof texts / sizeof *texts && status == TAI_OK; i++) {
        if (texts[i][1] != NULL) {
            status = rig_folder_write(&server->folder, texts[i][0], texts[i][1],
                                      strlen(texts[i][1]), error);
        }
    }
    return status;
}

tai_status q2_server_prepare(q2_server *server, const q2_server_def *def, tai_error *error)
{
    *server = (q2_server){.port = {.lock = -1}};
    q2_map_name(def->map, server->map);
    if (q2_server_check_installed(def->game, error) != TAI_OK ||
        rig_port_reserve(&server->port, error) != TAI_OK ||
        rig_folder_make(&server->folder, error) != TAI_OK) {
        return TAI_ERR_SYSTEM;
    }
    server->log = rig_folder_path(&server->folder, "log");
    const tai_status status = copy_files(server, def, error);
    return status == TAI_OK ? write_texts(server, def, error) : status;
}

static void set(rig_words *arguments, const char *name, const char *value)
{
    rig_words_add(arguments, "+set");
    rig_words_add(arguments, "%s", name);
    rig_words_add(arguments, "%s", value);
}

/* Each engine ignores the other's settings. */
tai_status q2_server_start(q2_server *server, const q2_server_def *def, tai_error *error)
{
    char port[TAI_NAME_SIZE];
    (void)snprintf(port, sizeof port, "%d", server->port.number);
    rig_words arguments = {0};
    if (def->seconds == 0) { /* q2ded would keep its output in a buffer until it quits */
        rig_words_add(&arguments, "/usr/bin/stdbuf");
        rig_words_add(&arguments, "-oL");
    }
    rig_words_add(&arguments, "./server");
    rig_words_add(&arguments, "-portable");
    set(&arguments, "public", "0");
    set(&arguments, "ip", "127.0.0.1");
    set(&arguments, "port", port);
    set(&arguments, "net_ip", "127.0.0.1");
    set(&arguments, "net_port", port);
    set(&arguments, "net_enable_ipv6", "0");
    set(&arguments, "basedir", server->folder.path);
    set(&arguments, "sys_forcegamelib", "./baseq2/game.so");
    const char *const commands[] = {"+exec", "rig.cfg", "+map", server->map};
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        rig_words_add(&arguments, "%s", commands[i]);
    }

    const char *cache = def->cold ? NULL : getenv("TEAMAI_CACHE");
    rig_words environment = {0};
    rig_words_add(&environment, "HOME=%s", server->folder.path);
    rig_words_add(&environment, "TEAMAI_CACHE=%s", cache != NULL ? cache : "");
    if (def->seed != 0) {
        rig_words_add(&environment, "TEAMAI_SEED=%" PRIu64, def->seed);
    }
    return rig_process_start(&server->process, &server->folder, &arguments, &environment, error);
}

tai_status q2_server_finish(q2_server *server, tai_error *error)
{
    enum { LOOK_GAP_MS = 1000 };
    static const char failure[] = "ERROR: .*(map|bsp|Game|game)|Couldn't load|Can't find maps";
    /* A server that has failed to load a map may wait at its console for ever. */
    for (int waited_ms = 0;
         waited_ms < PATIENCE_MS && rig_process_wait(&server->process, LOOK_GAP_MS) &&
         rig_log_search(server->log.text, failure, NULL).count == 0;
         waited_ms += LOOK_GAP_MS) {
    }
    rig_process_kill(&server->process);
    if (q2_server_result(server, "frames", "count") > 0) {
        return TAI_OK;
    }
    const rig_matches cause = rig_log_search(server->log.text, failure, NULL);
    return tai_fail(error, TAI_ERR_SYSTEM, "the server did not finish its match on %s%s%.*s",
                    server->map, cause.count > 0 ? ": " : "", (int)strcspn(cause.last, "\n"),
                    cause.last);
}

tai_status q2_server_play(q2_server *server, const q2_server_def *def, tai_error *error)
{
    tai_status status = q2_server_prepare(server, def, error);
    status = status == TAI_OK ? q2_server_start(server, def, error) : status;
    return status == TAI_OK ? q2_server_finish(server, error) : status;
}

void q2_server_close(q2_server *server)
{
    rig_process_kill(&server->process);
    if (server->port.lock > 0) {
        close(server->port.lock);
    }
    server->port.lock = -1;
    rig_folder_remove(&server->folder);
}

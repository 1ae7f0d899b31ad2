#include "lab/quake2/server.h"

#include "hosts/quake2/api.h"

#include <string.h>
#include <unistd.h>

enum { FAST = 5000 };

static const char PLAIN[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";

static const char FAILURE[] = "ERROR: .*(map|bsp|Game|game)|Couldn't load [^']|Can't find maps";

static const char *program(void)
{
    return rig_setting("TEAMAI_QUAKE2_SERVER");
}

rig_path q2_game_file(const char *game, const char *name)
{
    char ending[TAI_TEXT_SIZE];
    (void)snprintf(ending, sizeof ending, "/%s", name);
    return rig_beside(program(), game, ending);
}

rig_path q2_own_library(void)
{
    return rig_own_file(TEAMAI_INSTALLED_QUAKE2, TEAMAI_BUILT_QUAKE2);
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

static tai_status furnish(const rig_server *server, const q2_server_def *def, tai_error *error)
{
    const rig_path game = q2_game_file(def->game, "game.so");
    const rig_path plain = q2_own_library();
    const rig_path ours = def->seconds > 0 ? rig_beside(plain.text, "metered.so", "") : plain;
    char name[TAI_NAME_SIZE];
    char map[2 * TAI_NAME_SIZE];
    char settings[RIG_LINE_SIZE];
    q2_map_name(def->map, name);
    (void)snprintf(map, sizeof map, "baseq2/maps/%s.bsp", name);
    (void)snprintf(settings, sizeof settings,
                   "set deathmatch 1\nset maxclients 20\nset dmflags %d\nset teamai_quit %d\n"
                   "set teamai_speed %d\n%s\n",
                   Q2_DF_INSTANT_ITEMS | Q2_DF_SKIN_TEAMS | Q2_DF_NO_FRIENDLY_FIRE, def->seconds,
                   def->seconds > 0 ? FAST : 1, def->settings != NULL ? def->settings : "");
    const rig_file files[] = {{map, .source = def->map},
                              {"server", .source = program()},
                              {"baseq2/game.so", .source = ours.text},
                              {"baseq2/game.real.so", .source = game.text},
                              {"baseq2/rig.cfg", .text = settings},
                              {"baseq2/teamai/roster.ini", .text = def->roster},
                              {"baseq2/teamai/red.ini", .text = def->team_rosters[TAI_TEAM_RED]},
                              {"baseq2/teamai/blue.ini", .text = def->team_rosters[TAI_TEAM_BLUE]}};
    return rig_server_furnish(server, files, sizeof files / sizeof *files, error);
}

tai_status q2_server_prepare(rig_server *server, const q2_server_def *def, tai_error *error)
{
    if (rig_server_open(server, FAILURE, error) != TAI_OK ||
        q2_server_check_installed(def->game, error) != TAI_OK) {
        return TAI_ERR_SYSTEM;
    }
    return furnish(server, def, error);
}

static void set(rig_words *arguments, const char *name, const char *value)
{
    rig_words_add(arguments, "+set");
    rig_words_add(arguments, "%s", name);
    rig_words_add(arguments, "%s", value);
}

/* Each engine ignores the other's settings. */
tai_status q2_server_start(rig_server *server, const q2_server_def *def, tai_error *error)
{
    char port[TAI_NAME_SIZE];
    (void)snprintf(port, sizeof port, "%d", server->port.number);
    char map[TAI_NAME_SIZE];
    q2_map_name(def->map, map);
    rig_launch launch = {.seed = def->seed, .cold = def->cold};
    if (def->seconds == 0) { /* q2ded would keep its output in a buffer until it quits */
        rig_words_add(&launch.arguments, "/usr/bin/stdbuf");
        rig_words_add(&launch.arguments, "-oL");
    }
    rig_words_add(&launch.arguments, "./server");
    rig_words_add(&launch.arguments, "-portable");
    set(&launch.arguments, "public", "0");
    set(&launch.arguments, "ip", "127.0.0.1");
    set(&launch.arguments, "port", port);
    set(&launch.arguments, "net_ip", "127.0.0.1");
    set(&launch.arguments, "net_port", port);
    set(&launch.arguments, "net_enable_ipv6", "0");
    set(&launch.arguments, "basedir", server->folder.path);
    set(&launch.arguments, "sys_forcegamelib", "./baseq2/game.so");
    const char *const commands[] = {"+exec", "rig.cfg", "+map", map};
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        rig_words_add(&launch.arguments, "%s", commands[i]);
    }

    return rig_server_start(server, &launch, error);
}

tai_status q2_server_play(rig_server *server, const q2_server_def *def, tai_error *error)
{
    tai_status status = q2_server_prepare(server, def, error);
    status = status == TAI_OK ? q2_server_start(server, def, error) : status;
    return status == TAI_OK ? rig_server_finish(server, error) : status;
}

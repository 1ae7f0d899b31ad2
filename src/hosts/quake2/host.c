#include "hosts/quake2/host.h"

#include "hosts/quake2/entities.h"

#include <dlfcn.h>
#include <link.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Loading the game */

/* The install script leaves the wrapped library as STEM.teamai.real.so. That name holds when
 * another proxy's steps rename us from STEM.so to STEM.real.so. */
static tai_status open_next(q2_host *host, const char *own_path, tai_error *error)
{
    const char *slash = strrchr(own_path, '/');
    const char *name = slash != NULL ? slash + 1 : own_path;
    const int stem = (int)(name + strcspn(name, ".") - own_path);
    char path[TAI_PLUGIN_PATH_SIZE];
    (void)snprintf(path, sizeof path, "%.*s.teamai.real.so", stem, own_path);
    if (access(path, F_OK) != 0) {
        const char *dot = strrchr(name, '.');
        (void)snprintf(path, sizeof path, "%.*s.real.so", dot ? (int)(dot - own_path) : stem,
                       own_path);
    }
    return tai_plugin_open_library(host->plugin, path, &host->library, error);
}

static q2_entry_point *entry_of(void *handle)
{
    return (q2_entry_point *)tai_plugin_find_function(handle, "GetGameAPI");
}

/* NULL for an address that is in no library. */
static const void *library_at(const void *address)
{
    Dl_info info;
    return dladdr(address, &info) != 0 ? info.dli_fbase : NULL;
}

/* A proxy in front of us has put functions of its own among the engine's. */
static bool is_in_front(const q2_host *host)
{
    const void *library = library_at(dlsym(host->library.handle, "GetGameAPI"));
    const void *functions[sizeof host->engine / sizeof(void *)];
    memcpy(functions, &host->engine, sizeof functions);
    for (size_t i = 0; i < sizeof functions / sizeof *functions; i++) {
        if (library_at(functions[i]) == library) {
            return true;
        }
    }
    return false;
}

/* The entry point of the one game library that was loaded after `proxy`, or NULL. */
static q2_entry_point *entry_behind(void *proxy)
{
    const struct link_map *loaded = NULL;
    if (dlinfo(proxy, RTLD_DI_LINKMAP, &loaded) != 0) {
        return NULL;
    }
    q2_entry_point *found = NULL;
    int count = 0;
    while ((loaded = loaded->l_next) != NULL) {
        void *handle = dlopen(loaded->l_name, RTLD_LAZY | RTLD_NOLOAD);
        q2_entry_point *entry = entry_of(handle);
        if (entry != NULL) {
            found = entry;
            count++;
        }
        if (handle != NULL) {
            dlclose(handle);
        }
    }
    return count == 1 ? found : NULL;
}

/* A proxy such as q2admin queries every client's program, and kicks those that do not answer. So
 * bots join the game behind it, as they do when it is in front of us. That proxy has hooked our
 * imports in place and passed them on, so calling the game's entry point again with them changes
 * nothing. */
static q2_game *game_behind_proxy(q2_host *host)
{
    q2_entry_point *entry = entry_behind(host->library.handle);
    const q2_game proxy = *host->next;
    q2_game *game = entry != NULL ? entry(&host->imports) : NULL;
    *host->next = proxy; /* in case it is the game's own table, patched */
    return game != NULL && game->api_version == Q2_API_VERSION ? game : host->next;
}

static tai_status fail_for_loop(const q2_host *host, tai_error *error)
{
    return tai_fail(error, TAI_ERR_INPUT,
                    "%s is teamai itself, or a proxy that loads teamai; the last proxy must load "
                    "the real game library",
                    host->library.path);
}

tai_status q2_host_load_game(q2_host *host, const char *own_path, tai_error *error)
{
    if (open_next(host, own_path, error) != TAI_OK) {
        return TAI_ERR_INPUT;
    }
    const char *path = host->library.path;
    q2_entry_point *entry = entry_of(host->library.handle);
    if (entry != NULL && is_in_front(host)) {
        return fail_for_loop(host, error);
    }
    const q2_engine offered = host->imports;
    host->game = host->next = entry != NULL ? entry(&host->imports) : NULL;
    if (host->entered_again) {
        return fail_for_loop(host, error);
    }
    if (host->next == NULL) {
        return tai_fail(error, TAI_ERR_INPUT, "%s is not a Quake II game library", path);
    }
    if (host->next->api_version != Q2_API_VERSION) {
        return tai_fail(error, TAI_ERR_INPUT, "%s has game API %d, but teamai needs %d", path,
                        (int)host->next->api_version, Q2_API_VERSION);
    }
    if (memcmp(&offered, &host->imports, sizeof offered) != 0) {
        host->game = game_behind_proxy(host);
    }
    return TAI_OK;
}

/* Commands */

void q2_run_command(q2_host *host, int slot, const char *format, ...)
{
    q2_command *command = &host->command;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(command->split, sizeof command->split, format, arguments);
    va_end(arguments);

    const char *gap = strchr(command->split, ' ');
    (void)snprintf(command->arguments, sizeof command->arguments, "%s", gap ? gap + 1 : "");
    char *rest = NULL;
    command->count = 0;
    for (char *word = strtok_r(command->split, " ", &rest); word;
         word = strtok_r(NULL, " ", &rest)) {
        command->words[command->count++] = word;
    }
    host->game->client_command(q2_player(host, slot));
    command->count = 0;
}

/* The world and its maps */

/* Bits of q2pro's `g_features`. */
enum { VARIABLE_FRAME_RATE = 1 << 11, PROTOCOL_EXTENSIONS = 1 << 15 };

enum { CHAT_GAP_MS = 1100 }; /* a game mutes whoever says five lines in four seconds */

static const float MUZZLE_DROP = 8.0F; /* below the eye */

static int whole_cvar(const q2_host *host, const char *name, const char *fallback)
{
    return (int)strtol(host->engine.cvar(name, fallback, 0)->string, NULL, 10);
}

static const char *objection(const q2_host *host)
{
    const int features = whole_cvar(host, "g_features", "0");
    if (whole_cvar(host, "deathmatch", "0") == 0) {
        return "this is not a deathmatch; set deathmatch 1";
    }
    if ((features & PROTOCOL_EXTENSIONS) != 0) {
        return "the game uses q2pro's protocol extensions; turn them off";
    }
    if ((features & VARIABLE_FRAME_RATE) != 0 && whole_cvar(host, "sv_fps", "10") != 10) {
        return "the game does not run at 10 frames a second; set sv_fps 10";
    }
    return NULL;
}

static tai_status start_shooter(q2_host *host, tai_shooter_def def, tai_error *error)
{
    tai_world_def world;
    tai_world_def_init(&world, sizeof world);
    world.team_count = q2_mod_has_own_teams(host->mod) ? Q2_SIDES : Q2_SIDES + 1;
    world.max_players = host->slot_count;
    world.max_items = Q2_MAX_MAP_ITEMS;
    world.join_gap_ms = 2 * Q2_FRAME_MS;
    world.widest_view_degrees = 120.0F;
    world.hop_chance = 0.3F;
    world.shift_distance = 48.0F;
    const tai_nav3d_game game = q2_navigation_start(&host->navigation, &host->engine, host->game);
    const tai_nav3d_physics physics = q2_navigation_physics(&host->navigation);
    def.world = &world;
    def.physics = &physics;
    def.game = &game;
    def.chat_gap_ms = CHAT_GAP_MS;
    def.muzzle_drop = MUZZLE_DROP;
    return tai_plugin_start(host->plugin, &def, &host->shooter, error);
}

void q2_host_start(q2_host *host, tai_shooter_def def)
{
    const q2_engine *engine = &host->engine;
    if (host->mod == NULL || whole_cvar(host, host->mod->cvar, "0") == 0) {
        host->mod = &q2_base_game;
    }
    host->cvars = (q2_cvars){.dmflags = engine->cvar("dmflags", "0", 0),
                             .time_limit = engine->cvar("timelimit", "0", 0),
                             .speed = engine->cvar("teamai_speed", "1", 0),
                             .quit = engine->cvar("teamai_quit", "0", 0),
                             .paths = engine->cvar("teamai_paths", "0", 0)};
    const int clients = whole_cvar(host, "maxclients", "1");
    host->slot_count = clients < Q2_MAX_CLIENTS ? clients : Q2_MAX_CLIENTS;

    tai_error error;
    const char *problem = objection(host);
    if (problem != NULL || start_shooter(host, def, &error) != TAI_OK) {
        tai_plugin_print(host->plugin, "no bots, because %s",
                         problem != NULL ? problem : error.message);
        return;
    }
    host->playing = true;
    (void)tai_shooter_set_bot_teams(host->shooter, Q2_SIDES);
    q2_weapons_describe(host->shooter);
    tai_plugin_restore_sizes(host->plugin, engine->cvar("teamai_sizes", "", 0)->string);
    if (!q2_mod_has_own_teams(host->mod) &&
        (whole_cvar(host, "dmflags", "0") & (Q2_DF_SKIN_TEAMS | Q2_DF_MODEL_TEAMS)) == 0) {
        tai_plugin_print(host->plugin,
                         "the bots play in teams, but the game does not; add 64 to dmflags");
    }
}

static bool has_class(const char *entities, const char *class)
{
    char name[TAI_NAME_SIZE];
    for (q2_entity_keys entity; q2_entity_next(&entities, &entity);) {
        if (q2_entity_string(entity, "classname", name, sizeof name) && strcmp(name, class) == 0) {
            return true;
        }
    }
    return false;
}

/* Does the mod play for flags, and does the map have both? */
static bool has_both_flags(const q2_host *host, const char *entities)
{
    const q2_side *sides = host->mod->sides;
    return sides[0].flag_class != NULL && has_class(entities, sides[0].flag_class) &&
           has_class(entities, sides[1].flag_class);
}

void q2_host_load_map(q2_host *host, const char *map, const char *entities, const char *spawn_point)
{
    q2_level *level = &host->level;
    uint64_t seed = 0;
    if (tai_plugin_fixed_seed(host->plugin, &seed)) {
        srand((unsigned)seed); /* many mods draw from the C library's generator */
    }
    memset(level, 0, sizeof *level);
    host->next->spawn_entities(map, entities, spawn_point);

    level->has_flags = has_both_flags(host, entities);
    const tai_nav3d_physics physics = q2_navigation_physics(&host->navigation);
    tai_error error;
    level->playable = tai_shooter_set_map(host->shooter, map, level->has_flags ? "ctf" : "tdm",
                                          &physics, &error) == TAI_OK;
    if (level->playable) {
        q2_navigation_describe(&host->navigation, host->shooter, entities);
    } else {
        tai_plugin_print(host->plugin, "no bots on %s: %s", map, error.message);
    }
}

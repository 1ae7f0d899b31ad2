#include "hosts/quake2/host.h"

#include "base/text.h"
#include "hosts/quake2/entities.h"
#include "system/libraries.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Loading the game */

/* The install script leaves the wrapped library as STEM.teamai.real.so. That name holds when
 * another proxy's steps rename us from STEM.so to STEM.real.so. */
static tai_status open_next(q2_host *host, const char *own_path, tai_error *error)
{
    const char *name = tai_sys_file_name(own_path);
    const int stem = (int)(name + strcspn(name, ".") - own_path);
    char path[TAI_PLUGIN_PATH_SIZE];
    (void)snprintf(path, sizeof path, "%.*s.teamai.real" TAI_PLUGIN_LIBRARY_ENDING, stem, own_path);
    if (!tai_sys_exists(path)) {
        const char *dot = strrchr(name, '.');
        (void)snprintf(path, sizeof path, "%.*s.real" TAI_PLUGIN_LIBRARY_ENDING,
                       dot ? (int)(dot - own_path) : stem, own_path);
    }
    return tai_plugin_open_library(host->plugin, path, &host->library, error);
}

static q2_entry_point *entry_of(void *handle)
{
    return (q2_entry_point *)tai_plugin_find_function(handle, "GetGameAPI");
}

/* A proxy in front of us has put functions of its own among the engine's. */
static bool is_in_front(const q2_host *host)
{
    tai_sys_function *entry = (tai_sys_function *)entry_of(host->library.handle);
    tai_sys_function *functions[sizeof host->engine / sizeof(void *)];
    memcpy(functions, &host->engine, sizeof functions);
    for (size_t i = 0; i < sizeof functions / sizeof *functions; i++) {
        if (tai_sys_same_library(functions[i], entry)) {
            return true;
        }
    }
    return false;
}

/* A proxy such as q2admin queries every client's program, and kicks those that do not answer. So
 * bots join the game behind it, as they do when it is in front of us. That proxy has hooked our
 * imports in place and passed them on, so calling the game's entry point again with them changes
 * nothing. */
static q2_game *game_behind_proxy(q2_host *host)
{
    q2_entry_point *entry =
        (q2_entry_point *)tai_sys_library_find_behind(host->library.handle, "GetGameAPI");
    const q2_game proxy = *host->next;
    q2_game *game = entry != NULL ? entry(&host->imports) : NULL;
    *host->next = proxy; /* in case it is the game's own table, patched */
    return game != NULL && game->api_version == proxy.api_version ? game : host->next;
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
    if (!q2_layout_choose(host->next->api_version)) {
        return tai_fail(error, TAI_ERR_INPUT, "%s has game API %d, but teamai needs %d or %d", path,
                        (int)host->next->api_version, Q2_API_VERSION, Q2_WIDE_API_VERSION);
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
    const int acting = command->acting;
    command->acting = slot;
    command->number++;
    command->reply[0] = '\0';
    if (command->count > 0) {
        host->game->client_command(q2_player(host, slot));
    }
    command->acting = acting;
    command->count = 0;
}

profile_word q2_share_out(const char *choices, int slot)
{
    const int count = profile_list_count(choices, '|');
    /* Neighbours are mostly on opposite teams. */
    return profile_list_at(choices, '|', count > 0 ? slot / Q2_SIDES % count : 0);
}

void q2_run_commands(q2_host *host, int slot, const char *commands)
{
    for (profile_word entry; profile_list_next(&commands, ',', &entry);) {
        const profile_word command = q2_share_out(entry.text, slot);
        q2_run_command(host, slot, "%s", command.text);
    }
}

/* Variables */

const char *q2_cvar_text(const q2_host *host, const char *name)
{
    const q2_cvar *found = name[0] != '\0' ? host->engine.cvar(name, "", 0) : NULL;
    return found != NULL ? found->string : "";
}

int q2_cvar_whole(const q2_host *host, const char *name)
{
    return (int)strtol(q2_cvar_text(host, name), NULL, 10);
}

int q2_dmflags(const q2_host *host)
{
    return (int)strtol(host->cvars.dmflags->string, NULL, 10);
}

bool q2_has_feature(const q2_host *host, int feature)
{
    return (q2_cvar_whole(host, "sv_features") & q2_cvar_whole(host, "g_features") & feature) != 0;
}

/* True for an empty list, too. */
static bool is_any_on(const q2_host *host, const char *cvars)
{
    bool on = cvars[0] == '\0';
    for (profile_word name; profile_list_next(&cvars, ',', &name);) {
        on |= q2_cvar_whole(host, name.text) != 0;
    }
    return on;
}

/* The world and its maps */

enum {
    CHAT_GAP_MS = 1100, /* a game mutes whoever says five lines in four seconds */
    MOST_FRAMES_PER_STEP = 6
};

static tai_nav3d_physics physics_of(q2_host *host)
{
    const q2_mod *mod = &host->profile.mod;
    tai_nav3d_physics physics = q2_navigation_physics(&host->navigation);
    if (mod->grapple.text[0] != '\0' && is_any_on(host, mod->teamplay_cvars)) {
        physics.hook_speed = physics.hook_pull_speed = tai_clamp(mod->grapple_speed, 0, 4000);
    }
    if (mod->painful_fall_speed > 0.0F) {
        physics.painful_fall_speed = mod->painful_fall_speed;
    }
    if (mod->deadly_fall_speed > 0.0F) {
        physics.deadly_fall_speed = mod->deadly_fall_speed;
    }
    return physics;
}

static tai_status start_shooter(q2_host *host, tai_shooter_def def, tai_error *error)
{
    if (q2_cvar_whole(host, "deathmatch") == 0) {
        return tai_fail(error, TAI_ERR_INPUT, "this is not a deathmatch; set deathmatch 1");
    }
    const q2_profile *profile = &host->profile;
    if (q2_profile_load(&host->profile, host->folder, &host->identity, error) != TAI_OK) {
        return error->status;
    }
    host->other_weapon = q2_profile_other_weapon(profile);
    host->has_own_teams = profile->sides[TAI_TEAM_RED].join[0] != '\0' &&
                          is_any_on(host, profile->mod.teamplay_cvars);

    tai_world_def world;
    tai_world_def_init(&world, sizeof world);
    world.team_count = host->has_own_teams ? Q2_SIDES : Q2_SIDES + 1;
    world.max_players = host->slot_count;
    world.max_items = Q2_MAX_MAP_ITEMS;
    world.join_gap_ms = 2 * Q2_FRAME_MS;
    world.widest_view_degrees = 120.0F;
    world.hop_chance = 0.3F;
    world.shift_distance = 48.0F;
    const tai_nav3d_game game = q2_navigation_start(&host->navigation, &host->engine, host->game);
    const tai_nav3d_physics physics = physics_of(host);
    def.world = &world;
    def.physics = &physics;
    def.game = &game;
    def.chat_gap_ms = CHAT_GAP_MS;
    def.muzzle_drop = profile->mod.muzzle_drop;
    def.head_rise = profile->mod.head_rise;
    const tai_status status = tai_plugin_start(host->plugin, &def, &host->shooter, error);
    return status == TAI_OK ? q2_profile_describe_weapons(profile, host->shooter, error) : status;
}

void q2_host_start(q2_host *host, tai_shooter_def def)
{
    const q2_engine *engine = &host->engine;
    host->cvars = (q2_cvars){.dmflags = engine->cvar("dmflags", "0", 0),
                             .time_limit = engine->cvar("timelimit", "0", 0),
                             .speed = engine->cvar("teamai_speed", "1", 0),
                             .quit = engine->cvar("teamai_quit", "0", 0),
                             .paths = engine->cvar("teamai_paths", "0", 0),
                             .ready = engine->cvar("teamai_ready", "0", 0)};
    const int clients = q2_cvar_whole(host, "maxclients");
    host->slot_count = clients < Q2_MAX_CLIENTS ? clients : Q2_MAX_CLIENTS;
    host->strings = q2_has_feature(host, Q2_PROTOCOL_EXTENSIONS)
                        ? (struct q2_strings){Q2_CS_EXTENDED_ITEMS, Q2_CS_EXTENDED_PLAYER_SKINS}
                        : (struct q2_strings){Q2_CS_ITEMS, Q2_CS_PLAYER_SKINS};
    host->command.acting = TAI_NO_SLOT;

    tai_error error;
    if (start_shooter(host, def, &error) != TAI_OK) {
        tai_plugin_print(host->plugin, "no bots, because %s", error.message);
        return;
    }
    host->playing = true;
    (void)tai_shooter_set_bot_teams(host->shooter, Q2_SIDES);
    tai_plugin_restore_sizes(host->plugin, engine->cvar("teamai_sizes", "", 0)->string);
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

/* Does the mod play for flags, and does the map have both? A mod may place its own. */
static bool has_both_flags(const q2_host *host, const char *entities)
{
    bool found = host->has_own_teams && is_any_on(host, host->profile.mod.flags_cvar.text);
    for (const q2_side *side = host->profile.sides; side < host->profile.sides + Q2_SIDES; side++) {
        found &= side->flag_model.text[0] != '\0' &&
                 (side->flag_class.text[0] == '\0' || has_class(entities, side->flag_class.text));
    }
    return found;
}

static q2_teaming teaming_of(const q2_host *host)
{
    if (host->has_own_teams) {
        return Q2_TEAMS_BY_GAME;
    }
    const bool by_skin = (q2_dmflags(host) & (Q2_DF_SKIN_TEAMS | Q2_DF_MODEL_TEAMS)) != 0 &&
                         host->profile.sides[TAI_TEAM_RED].skin.text[0] != '\0';
    return by_skin ? Q2_TEAMS_BY_SKIN : Q2_NO_TEAMS;
}

static const char *mode_of(const q2_level *level)
{
    if (level->teaming == Q2_NO_TEAMS) {
        return "ffa";
    }
    return level->has_flags ? "ctf" : "tdm";
}

/* q2pro has by now rounded `sv_fps` to a multiple of ten. */
static int frames_per_step(const q2_host *host)
{
    const int frames = q2_has_feature(host, Q2_VARIABLE_FRAME_RATE)
                           ? q2_cvar_whole(host, "sv_fps") * Q2_FRAME_MS / 1000
                           : 1;
    return (int)tai_clamp((float)frames, 1, MOST_FRAMES_PER_STEP);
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

    host->frames_per_step = frames_per_step(host);
    level->teaming = teaming_of(host);
    level->has_flags = has_both_flags(host, entities);
    const tai_nav3d_physics physics = physics_of(host);
    tai_error error;
    level->playable =
        tai_shooter_set_map(host->shooter, map, mode_of(level), &physics, &error) == TAI_OK;
    if (level->playable) {
        q2_navigation_describe(&host->navigation, host->shooter, entities);
    } else {
        tai_plugin_print(host->plugin, "no bots on %s: %s", map, error.message);
    }
}

bool q2_holds_grapple(const q2_host *host, int slot)
{
    const int model = q2_sight_of(q2_player(host, slot)).gun_model;
    return model != 0 && tai_text_equal(q2_catalogue_model_name(&host->level.catalogue, model),
                                        host->profile.mod.grapple_model.text);
}

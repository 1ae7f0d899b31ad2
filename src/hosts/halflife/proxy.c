/* The entry points of a game library: they load the mod, and stand in front of it. */
#include "hosts/halflife/addon.h"
#include "hosts/halflife/liblist.h"
#include "system/libraries.h"

#include <stdio.h>
#include <string.h>

TAI_PLUGIN_EXPORT hl_give_engine GiveFnptrsToDll;
TAI_PLUGIN_EXPORT hl_get_game GetEntityAPI;
TAI_PLUGIN_EXPORT hl_get_game2 GetEntityAPI2;
TAI_PLUGIN_EXPORT hl_get_extras GetNewDLLFunctions;
TAI_PLUGIN_EXPORT hl_get_blending Server_GetBlendingInterface;
TAI_PLUGIN_EXPORT hl_get_physics Server_GetPhysicsInterface;

static hl_host *const host = &hl_the_addon.host;

static bool mod_lacks_get_game2;

/* The mod's table, with the hooks that a plug-in has too. */
static hl_game hooks;

/* NULL also if the mod failed to load. */
#define MOD_FUNCTION(type, name)                                                                   \
    (host->plugin != NULL ? (type *)tai_plugin_find_function(host->library.handle, name) : NULL)

static int register_message(const char *name, int size)
{
    const int id = host->server.engine.register_message(name, size);
    hl_messages_name(&hl_the_addon.messages, id, name);
    return id;
}

static hl_edict *any_edict_at(int index)
{
    const hl_engine *engine = &host->server.engine;
    hl_edict *world = engine->edict_at(0);
    if (world != NULL && index == host->server.globals->max_clients && !world[index].free) {
        return &world[index];
    }
    return engine->edict_at(index);
}

static void init(void)
{
    hl_addon_register(&hl_the_addon);
    host->game.init();
}

/* The world's class is the first that an engine looks for. */
static void activate(hl_edict *edicts, int edict_count, int max_clients)
{
    if (edicts->object == NULL && host->playing) {
        tai_plugin_print(host->plugin, "cannot play, and nor can the mod: this engine finds its "
                                       "entities only if it loads front.so in place of teamai.so");
        host->playing = false;
    }
    hooks.activate(edicts, edict_count, max_clients);
}

/* NAME.so wraps NAME.real.so beside it. Without that, the engine was told to load us in place of
 * the library that the mod names. */
static tai_status open_mod(tai_error *error)
{
    char own[TAI_PLUGIN_PATH_SIZE];
    if (tai_plugin_own_path(own, error) != TAI_OK) {
        return TAI_ERR_SYSTEM;
    }
    char beside[2 * TAI_PLUGIN_PATH_SIZE];
    const char *dot = strrchr(own, '.');
    (void)snprintf(beside, sizeof beside, "%.*s.real" TAI_PLUGIN_LIBRARY_ENDING,
                   dot != NULL ? (int)(dot - own) : 0, own);
    char folder[TAI_PLUGIN_PATH_SIZE] = "";
    char listed[TAI_PLUGIN_PATH_SIZE];
    host->server.engine.game_folder(folder);
    const bool is_listed = !tai_sys_exists(beside) && hl_liblist_find_library(folder, listed);
    return tai_plugin_open_library(host->plugin, is_listed ? listed : beside, &host->library,
                                   error);
}

static tai_status load_mod(const hl_whole_engine *engine, tai_error *error)
{
    static hl_newest_engine imports; /* a mod may keep the pointer */
    if (open_mod(error) != TAI_OK) {
        return TAI_ERR_INPUT;
    }
    hl_give_engine *give = MOD_FUNCTION(hl_give_engine, "GiveFnptrsToDll");
    if (give == NULL || give == GiveFnptrsToDll) {
        return tai_fail(error, TAI_ERR_INPUT, "%s is %s", host->library.path,
                        give ? "teamai itself, not the mod" : "not a Half-Life game library");
    }
    mod_lacks_get_game2 = MOD_FUNCTION(hl_get_game2, "GetEntityAPI2") == NULL;
    imports = (hl_newest_engine){.whole = *engine, .any_edict_at = any_edict_at};
    hl_hook_engine(&imports.whole.known);
    imports.whole.known.register_message = register_message;
    give(&imports.whole, host->server.globals);
    /* Only now: if it is a proxy too, it has just taken on its own mod's classes. */
    return tai_sys_adopt_exports(host->library.handle)
               ? TAI_OK
               : tai_fail(error, TAI_ERR_INPUT, "%s has too many entity classes",
                          host->library.path);
}

void HL_WINAPI GiveFnptrsToDll(const hl_whole_engine *engine, hl_globals *globals)
{
    static bool loading;
    if (host->metamod.redundant) {
        return;
    }
    if (loading && host->plugin != NULL) {
        tai_plugin_print(host->plugin, "cannot use %s: it leads back to teamai, not to the mod",
                         host->library.path);
        hl_addon_destroy(&hl_the_addon);
    }
    if (loading) {
        return;
    }
    host->server.engine = engine->known;
    host->server.globals = globals;
    tai_error error;
    loading = true;
    if (!host->metamod.present && hl_addon_create(&hl_the_addon) &&
        load_mod(engine, &error) != TAI_OK) {
        tai_plugin_print(host->plugin, "%s", error.message);
        hl_addon_destroy(&hl_the_addon);
    }
    loading = false;
}

static int get_game(hl_game *table, int *version)
{
    hl_get_game2 *newer = MOD_FUNCTION(hl_get_game2, "GetEntityAPI2");
    hl_get_game *older = MOD_FUNCTION(hl_get_game, "GetEntityAPI");
    if (*version != HL_INTERFACE_VERSION ||
        !(newer ? newer(&host->game, version) : older && older(&host->game, *version))) {
        return 0;
    }
    hooks = host->game;
    hl_hook_game(&hooks);
    *table = hooks;
    table->init = init;
    table->activate = activate;
    return 1;
}

int GetEntityAPI(hl_game *table, int version)
{
    return get_game(table, &version);
}

int GetNewDLLFunctions(void *table, int *version)
{
    hl_get_extras *real = MOD_FUNCTION(hl_get_extras, "GetNewDLLFunctions");
    return real != NULL ? real(table, version) : 0;
}

int Server_GetBlendingInterface(int version, void *table, void *studio, void *rotation, void *bones)
{
    hl_get_blending *real = MOD_FUNCTION(hl_get_blending, "Server_GetBlendingInterface");
    return real != NULL ? real(version, table, studio, rotation, bones) : 0;
}

#ifdef _WIN32

int GetEntityAPI2(hl_game *table, int *version)
{
    return get_game(table, version);
}

/* We export the mod's classes, so this has nothing to add. */
int Server_GetPhysicsInterface(int version, void *engine, hl_physics *table)
{
    hl_get_physics *real = MOD_FUNCTION(hl_get_physics, "Server_GetPhysicsInterface");
    return real != NULL && real(version, engine, table);
}

#else

/* dlsym calls this to find GetEntityAPI2, which we have only if the mod has. A proxy in front may
 * answer for the names that it lacks with ours, as YaPB does on ReHLDS. If we had more entry points
 * than the mod that it was made for, the engine would call us and pass that proxy by. */
__attribute__((used)) static hl_get_game2 *offer_get_game2(void)
{
    return mod_lacks_get_game2 ? NULL : get_game;
}

hl_get_game2 GetEntityAPI2 __attribute__((ifunc("offer_get_game2")));

/* The mod's own, from its physics interface; or NULL. */
static int (*mod_create_entity)(hl_edict *entity, const char *class_name);

/* Xash3D asks here for a class that we do not export, so we need no list of them. */
static int create_entity(hl_edict *entity, const char *class_name)
{
    hl_class *class = MOD_FUNCTION(hl_class, class_name);
    if (class == NULL) {
        return mod_create_entity != NULL ? mod_create_entity(entity, class_name) : -1;
    }
    class(&entity->v);
    return 0;
}

int Server_GetPhysicsInterface(int version, void *engine, hl_physics *table)
{
    hl_get_physics *real = MOD_FUNCTION(hl_get_physics, "Server_GetPhysicsInterface");
    mod_create_entity = real != NULL && real(version, engine, table) ? table->create_entity : NULL;
    table->version = version;
    table->create_entity = create_entity;
    return 1;
}

#endif

/* Many mods have no call for the server's end. */
__attribute__((destructor)) static void unload(void)
{
    hl_addon_destroy(&hl_the_addon);
    tai_plugin_close_library(&host->library);
}

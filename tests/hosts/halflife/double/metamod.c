/* Calls the plug-in's hook, and then the real function unless the hook supersedes it. */
#include "double.h"

#include "hosts/halflife/metamod_abi.h"
#include "teamai/plugin.h"

#include <stdlib.h>

static tai_plugin_library plugin_file, mod_file;
static hl_meta_globals shared;
static hl_engine real, engine_hooks;
static hl_game mod, game_hooks;
static const char *message_names[HL_MAX_MESSAGES];

static bool superseded(void)
{
    const int result = shared.result;
    shared.result = 0;
    if (result == 0) {
        abort(); /* the hook set no result */
    }
    return result == HL_META_SUPERSEDE;
}

#define RELAY(hooks, next, name, parameters, arguments)                                            \
    static void name parameters                                                                    \
    {                                                                                              \
        (hooks).name arguments;                                                                    \
        if (!superseded()) {                                                                       \
            (next).name arguments;                                                                 \
        }                                                                                          \
    }

#define ASK(type, name, parameters, arguments)                                                     \
    static type name parameters                                                                    \
    {                                                                                              \
        type answer = engine_hooks.name arguments;                                                 \
        return superseded() ? answer : real.name arguments;                                        \
    }

/* clang-format off */
RELAY(engine_hooks, real, message_begin, (int to_whom, int id, const tai_vec3 *at, hl_edict *to),
      (to_whom, id, at, to))
RELAY(engine_hooks, real, message_end, (void), ())
RELAY(engine_hooks, real, write_byte, (int value), (value))
RELAY(engine_hooks, real, write_string, (const char *text), (text))
ASK(const char *, args, (void), ())
ASK(const char *, argv, (int index), (index))
ASK(int, argc, (void), ())
RELAY(game_hooks, mod, key_value, (hl_edict *entity, hl_key_value *pair), (entity, pair))
RELAY(game_hooks, mod, activate, (hl_edict *list, int count, int most), (list, count, most))
RELAY(game_hooks, mod, deactivate, (void), ())
RELAY(game_hooks, mod, client_enter, (hl_edict *player), (player))
RELAY(game_hooks, mod, client_disconnect, (hl_edict *player), (player))
RELAY(game_hooks, mod, client_command, (hl_edict *player), (player))
RELAY(game_hooks, mod, start_frame, (void), ())
/* clang-format on */

static int client_connect(hl_edict *player, const char *name, const char *address, char *rejection)
{
    const int answer = game_hooks.client_connect(player, name, address, rejection);
    return superseded() ? answer : mod.client_connect(player, name, address, rejection);
}

static int register_message(const char *name, int size)
{
    const int id = real.register_message(name, size);
    message_names[id] = name;
    return id;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): the type is Metamod's */
static const char *message_name(const hl_meta_info *asker, int id, int *size)
{
    (void)asker, (void)size;
    return message_names[id];
}

static int run_class(const hl_meta_info *asker, const char *class_name, hl_vars *vars)
{
    (void)asker;
    ((hl_class *)tai_plugin_find_function(mod_file.handle, class_name))(vars);
    return 1;
}

#define PLUGIN(type, name) ((type *)tai_plugin_find_function(plugin_file.handle, name))

bool metamod_load(void *plugin_handle, void *mod_handle, const hl_whole_engine *engine,
                  hl_globals *globals, hl_game *table)
{
    static const hl_meta_services services = {.run_class = run_class, .message_name = message_name};
    static const hl_meta_game game = {&mod};
    static hl_whole_engine imports;
    plugin_file.handle = plugin_handle;
    mod_file.handle = mod_handle;
    real = engine->known;
    imports = *engine;
    imports.known.message_begin = message_begin;
    imports.known.message_end = message_end;
    imports.known.write_byte = write_byte;
    imports.known.write_string = write_string;
    imports.known.args = args;
    imports.known.argv = argv;
    imports.known.argc = argc;
    imports.known.register_message = register_message;
    ((hl_give_engine *)tai_plugin_find_function(mod_file.handle, "GiveFnptrsToDll"))(&imports,
                                                                                     globals);
    ((hl_get_game *)tai_plugin_find_function(mod_file.handle, "GetEntityAPI"))(
        &mod, HL_INTERFACE_VERSION);
    *table = (hl_game){.init = mod.init,
                       .key_value = key_value,
                       .activate = activate,
                       .deactivate = deactivate,
                       .client_connect = client_connect,
                       .client_enter = client_enter,
                       .client_disconnect = client_disconnect,
                       .client_command = client_command,
                       .start_frame = start_frame};

    const hl_meta_info *info = NULL;
    hl_meta_hooks hooks = {0};
    int version = HL_INTERFACE_VERSION;
    PLUGIN(hl_meta_init, "Meta_Init")();
    PLUGIN(hl_give_engine, "GiveFnptrsToDll")(engine, globals);
    return PLUGIN(hl_meta_query, "Meta_Query")(HL_META_VERSION, &info, &services) &&
           PLUGIN(hl_meta_attach, "Meta_Attach")(info->loadable, &hooks, &shared, &game) &&
           hooks.before_game(&game_hooks, &version) && hooks.before_engine(&engine_hooks, &version);
}

void metamod_unload(void)
{
    if (plugin_file.handle != NULL) {
        PLUGIN(hl_meta_detach, "Meta_Detach")(HL_META_AT_STARTUP, 0);
    }
}

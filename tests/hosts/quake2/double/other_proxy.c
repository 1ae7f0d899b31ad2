/* A double of another proxy. It loads the library that `double_next` names, and `double_proxy` says
 * how it stands in front of that:
 *
 *   admin  hooks the imports in place, has a table of its own, and refuses clients with no rate
 *   copy   has its own imports, and copies the whole table again after every call
 *   patch  has its own imports, and patches the table that it was given */
#include "hosts/quake2/api.h"
#include "system/libraries.h"
#include "teamai/plugin.h"

#include <stdbool.h>
#include <string.h>

TAI_PLUGIN_EXPORT q2_game *GetGameAPI(q2_engine *given);

static q2_engine engine;
static void *library;
static q2_game *inner;
static q2_game next; /* its functions */
static q2_game own;

static bool style_is(const char *style)
{
    return strcmp(engine.cvar("double_proxy", "", 0)->string, style) == 0;
}

static void hook(q2_game *game);

static void copy_table(void)
{
    if (!style_is("patch")) {
        own = *inner;
        hook(&own);
    }
}

static void init(void)
{
    next.init();
    copy_table();
}

static void shut_down(void)
{
    next.shutdown();
    copy_table();
    tai_sys_library_close(library);
}

static void spawn_entities(const char *map, const char *entities, const char *spawn_point)
{
    next.spawn_entities(map, entities, spawn_point);
    copy_table();
}

static q2_bool client_connect(q2_edict *player, char *userinfo)
{
    engine.print_console("the other proxy saw a client\n");
    return (!style_is("admin") || strstr(userinfo, "\\rate\\") != NULL) &&
           next.client_connect(player, userinfo);
}

static void run_frame(void)
{
    next.run_frame();
    copy_table();
}

static void hook(q2_game *game)
{
    game->init = init;
    game->shutdown = shut_down;
    game->spawn_entities = spawn_entities;
    game->client_connect = client_connect;
    game->run_frame = run_frame;
}

static void queue_command(const char *text)
{
    engine.print_console("the other proxy saw a command\n");
    engine.queue_command(text);
}

q2_game *GetGameAPI(q2_engine *given)
{
    static q2_engine own_imports;
    engine = own_imports = *given;
    q2_engine *imports = style_is("admin") ? given : &own_imports;
    imports->queue_command = queue_command;

    library = tai_sys_library_open(engine.cvar("double_next", "", 0)->string, NULL, 0);
    q2_entry_point *entry = (q2_entry_point *)tai_sys_library_find(library, "GetGameAPI");
    inner = entry(imports);
    own = next = *inner;
    q2_game *game = style_is("patch") ? inner : &own;
    hook(game);
    return game;
}

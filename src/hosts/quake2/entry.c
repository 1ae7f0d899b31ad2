/* The library's entry point: it loads the real game, and stands in front of it until Shutdown. */
#include "hosts/quake2/proxy.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NAME_SIZE = 16 };

TAI_PLUGIN_EXPORT q2_entry_point GetGameAPI;
TAI_PLUGIN_EXPORT q2_extras_entry_point GetGameAPIEx;

/* Stands in for a game that did not load. An engine recovers from an error only once it has a
 * table, so the error waits for Init. */
static struct {
    q2_game game;
    q2_engine engine;
    tai_error error;
} failure;

static void print(void *user, const char *line)
{
    ((const q2_host *)user)->engine.print_console("%s\n", line);
}

static void free_proxy(void)
{
    if (q2_the_proxy != NULL) {
        q2_host *host = &q2_the_proxy->host;
        tai_plugin_destroy(host->plugin);
        tai_plugin_close_library(&host->library);
    }
    free(q2_the_proxy);
    q2_the_proxy = NULL;
}

/* The `map` command unloads us, but the engine's variables last. */
static void shut_down(void)
{
    q2_host *host = &q2_the_proxy->host;
    char sizes[TAI_NAME_SIZE];
    tai_plugin_save_sizes(host->plugin, sizes);
    if (host->playing) {
        host->engine.cvar_set("teamai_sizes", sizes);
    }
    host->playing = false;
    host->next->shutdown();
    free_proxy();
}

static void report_failure(void)
{
    failure.engine.error("teamai: %s", failure.error.message);
}

static tai_status set_up(const q2_engine *engine, tai_error *error)
{
    char path[TAI_PLUGIN_PATH_SIZE];
    if (tai_plugin_own_path(path, error) != TAI_OK) {
        return error->status;
    }
    q2_proxy *proxy = q2_the_proxy = calloc(1, sizeof *proxy);
    if (proxy == NULL) {
        return tai_fail(error, TAI_ERR_MEMORY, "out of memory");
    }
    q2_host *host = &proxy->host;
    proxy->players.host = host;
    proxy->items.host = host;
    proxy->items.players = &proxy->players;
    proxy->votes.host = host;
    proxy->news = (q2_news){.players = &proxy->players, .votes = &proxy->votes};
    host->engine = *engine;
    host->imports = q2_proxy_imports(engine);

    (void)snprintf(host->folder, sizeof host->folder, "%.*s", (int)(strrchr(path, '/') - path),
                   path);
    const tai_plugin_def def = {.size = sizeof def,
                                .name_size = NAME_SIZE,
                                .game = "Quake II",
                                .command = "sv teamai",
                                .folder = host->folder,
                                .user = host,
                                .print = print};
    if (tai_plugin_create(&def, &host->plugin, error) != TAI_OK) {
        return error->status;
    }
    return q2_host_load_game(host, path, error);
}

static q2_game *stand_in(const q2_engine *engine)
{
    failure.engine = *engine;
    failure.game =
        (q2_game){.api_version = Q2_API_VERSION, .init = report_failure, .shutdown = free_proxy};
    return &failure.game;
}

q2_game *GetGameAPI(const q2_engine *engine)
{
    if (q2_the_proxy != NULL) {
        q2_the_proxy->host.entered_again = true;
        return stand_in(engine); /* a proxy would not check for NULL */
    }
    if (set_up(engine, &failure.error) != TAI_OK) {
        free_proxy();
        return stand_in(engine);
    }
    return q2_proxy_exports(shut_down);
}

const q2_game_extras *GetGameAPIEx(const q2_engine_extras *engine)
{
    q2_host *host = q2_the_proxy != NULL ? &q2_the_proxy->host : NULL;
    q2_extras_entry_point *entry = (q2_extras_entry_point *)tai_plugin_find_function(
        host != NULL ? host->library.handle : NULL, "GetGameAPIEx");
    if (host == NULL || entry == NULL) {
        return NULL;
    }
    host->extras = entry(q2_proxy_extra_imports(engine));
    return host->extras;
}

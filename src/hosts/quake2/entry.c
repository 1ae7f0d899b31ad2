/* The library's entry point: it loads the real game, and stands in front of it until Shutdown. */
#include "hosts/quake2/chain.h"
#include "hosts/quake2/exports.h"
#include "hosts/quake2/imports.h"
#include "hosts/quake2/slots.h"

#include <dlfcn.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    NAME_SIZE = 16,
    CHAT_GAP_MS = 1100 /* a game mutes whoever says five lines in four seconds */
};

__attribute__((visibility("default"))) q2_entry_point GetGameAPI;

q2_host *q2_the_host;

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

static int add_bot(void *user, tai_team team, const char *name)
{
    return q2_slots_add_bot(user, team, name);
}

static void remove_bot(void *user, int seat)
{
    q2_slots_remove_bot(user, seat);
}

static void say(void *user, int seat, const char *line)
{
    q2_command_run(user, seat, "say_team %s", line);
}

static void free_host(void)
{
    q2_host *host = q2_the_host;
    if (host != NULL) {
        q2_navigation_destroy(host->level.navigation);
        plugin_destroy(host->plugin);
        if (host->library.handle != NULL) {
            dlclose(host->library.handle);
        }
    }
    free(host);
    q2_the_host = NULL;
}

/* The `map` command unloads us, but the engine's variables last. */
static void shut_down(void)
{
    q2_host *host = q2_the_host;
    char sizes[TAI_NAME_SIZE];
    plugin_save_sizes(host->plugin, sizes);
    if (host->playing) {
        host->engine.cvar_set("teamai_sizes", sizes);
    }
    host->playing = false;
    host->next->shutdown();
    free_host();
}

static void report_failure(void)
{
    failure.engine.error("teamai: %s", failure.error.message);
}

static tai_status set_up(const q2_engine *engine, tai_error *error)
{
    Dl_info self;
    if (dladdr(&failure, &self) == 0) {
        return tai_fail(error, TAI_ERR_SYSTEM, "cannot tell which folder it was loaded from");
    }
    q2_host *host = q2_the_host = calloc(1, sizeof *host);
    if (host == NULL) {
        return tai_fail(error, TAI_ERR_MEMORY, "out of memory");
    }
    host->engine = *engine;
    host->imports = q2_imports_for(engine);

    char path[PATH_MAX];
    (void)snprintf(path, sizeof path, "%s", self.dli_fname);
    const plugin_game game = {"Quake II", "sv teamai", host,      print,      add_bot,
                              remove_bot, say,         NAME_SIZE, CHAT_GAP_MS};
    host->plugin = plugin_create(&game, dirname(path));
    if (host->plugin == NULL) {
        return tai_fail(error, TAI_ERR_MEMORY, "out of memory");
    }
    return q2_chain_load(host, self.dli_fname, error);
}

static q2_game *stand_in(const q2_engine *engine)
{
    failure.engine = *engine;
    failure.game =
        (q2_game){.api_version = Q2_API_VERSION, .init = report_failure, .shutdown = free_host};
    return &failure.game;
}

q2_game *GetGameAPI(const q2_engine *engine)
{
    if (q2_the_host != NULL) {
        q2_the_host->entered_again = true;
        return stand_in(engine); /* a proxy would not check for NULL */
    }
    if (set_up(engine, &failure.error) != TAI_OK) {
        free_host();
        return stand_in(engine);
    }
    return q2_exports_open(shut_down);
}

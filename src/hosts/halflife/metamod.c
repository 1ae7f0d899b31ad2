/* The entry points of a Metamod plug-in. GiveFnptrsToDll, in proxy.c, comes after Meta_Init. */
#include "hosts/halflife/addon.h"

TAI_PLUGIN_EXPORT hl_meta_init Meta_Init;
TAI_PLUGIN_EXPORT hl_meta_query Meta_Query;
TAI_PLUGIN_EXPORT hl_meta_attach Meta_Attach;
TAI_PLUGIN_EXPORT hl_meta_detach Meta_Detach;

static hl_host *const host = &hl_the_addon.host;

/* Loaded late, we would miss the map's keys and the weapon list; unloaded, we would strand bots. */
static const hl_meta_info INFO = {.interface_version = HL_META_VERSION,
                                  .name = "teamai",
                                  .version = TEAMAI_VERSION,
                                  .date = "",
                                  .author = "teamai",
                                  .url = "",
                                  .log_tag = "TEAMAI",
                                  .loadable = HL_META_AT_STARTUP,
                                  .unloadable = HL_META_AT_STARTUP};

static int hook_game(hl_game *table, int *version)
{
    *version = HL_INTERFACE_VERSION;
    *table = (hl_game){0};
    hl_hook_game(table);
    return 1;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): the type is Metamod's */
static int hook_engine(hl_engine *table, int *version)
{
    (void)version;
    *table = (hl_engine){0};
    hl_hook_engine(table);
    return 1;
}

void Meta_Init(void)
{
    host->metamod.redundant = host->library.handle != NULL;
    host->metamod.present = !host->metamod.redundant;
}

int Meta_Query(const char *version, const hl_meta_info **info, const hl_meta_services *services)
{
    (void)version; /* Metamod compares it with ours */
    *info = host->metamod.info = &INFO;
    host->metamod.services = services;
    return 1;
}

int Meta_Attach(int when, hl_meta_hooks *hooks, hl_meta_globals *globals, const hl_meta_game *game)
{
    if (host->metamod.redundant) {
        host->server.engine.print(
            "teamai: already loaded as a game library, so not as a plug-in\n");
        return 0;
    }
    if (when > HL_META_AT_STARTUP || !hl_addon_create(&hl_the_addon)) {
        return 0;
    }
    host->metamod.globals = globals;
    host->metamod.game = game;
    *hooks = (hl_meta_hooks){.before_game = hook_game, .before_engine = hook_engine};
    hl_addon_register(&hl_the_addon);
    return 1;
}

int Meta_Detach(int when, int reason)
{
    (void)when, (void)reason;
    if (host->metamod.present) {
        hl_addon_destroy(&hl_the_addon);
    }
    return 1;
}

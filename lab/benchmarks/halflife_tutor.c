/* A Metamod plug-in that lets jk_botti learn a map from our bots.
 *
 * It makes waypoints only where humans walk. Listed between us and it, this takes the mark of a
 * fake client off every player before its frame. */
#include "hosts/halflife/metamod_abi.h"

#pragma GCC visibility push(default)
hl_give_engine GiveFnptrsToDll;
hl_meta_query Meta_Query;
hl_meta_attach Meta_Attach;
hl_meta_detach Meta_Detach;
#pragma GCC visibility pop

static hl_engine engine;
static const hl_globals *globals;
static hl_meta_globals *meta;

static void start_frame(void)
{
    for (int number = 1; number <= globals->max_clients; number++) {
        hl_edict *player = engine.edict_at(number);
        if (player != NULL) {
            player->v.flags &= ~HL_FL_FAKE_CLIENT;
        }
    }
    meta->result = HL_META_PASS;
}

static int hook_game(hl_game *table, int *version)
{
    *version = HL_INTERFACE_VERSION;
    *table = (hl_game){.start_frame = start_frame};
    return 1;
}

void GiveFnptrsToDll(const hl_whole_engine *table, hl_globals *shared)
{
    engine = table->known;
    globals = shared;
}

int Meta_Query(const char *version, const hl_meta_info **info, const hl_meta_services *services)
{
    static const hl_meta_info INFO = {
        HL_META_VERSION, "tutor", "", "", "", "", "TUTOR", HL_META_AT_STARTUP, HL_META_AT_STARTUP};
    (void)version, (void)services;
    *info = &INFO;
    return 1;
}

int Meta_Attach(int when, hl_meta_hooks *hooks, hl_meta_globals *shared, const hl_meta_game *game)
{
    (void)when, (void)game;
    meta = shared;
    *hooks = (hl_meta_hooks){.before_game = hook_game};
    return 1;
}

int Meta_Detach(int when, int reason)
{
    (void)when, (void)reason;
    return 1;
}

/* The engine's calls to the mod. */
#include "hosts/halflife/frame.h"
#include "hosts/halflife/hooks.h"
#include "hosts/halflife/level.h"
#include "hosts/halflife/slots.h"

static hl_host *const host = &hl_the_host;

static void key_value(hl_edict *entity, hl_key_value *pair)
{
    hl_entity_keys_add(&host->server.keys, host->server.engine.index_of(entity), pair);
    if (hl_pass_on(host)) {
        host->game.key_value(entity, pair);
    }
}

static void activate(hl_edict *edicts, int edict_count, int max_clients)
{
    hl_level_load(host, edicts, max_clients);
    if (hl_pass_on(host)) {
        host->game.activate(edicts, edict_count, max_clients);
    }
}

static void deactivate(void)
{
    hl_level_unload(host);
    if (hl_pass_on(host)) {
        host->game.deactivate();
    }
}

static int client_connect(hl_edict *player, const char *name, const char *address, char *rejection)
{
    hl_slots_asked(host, hl_slot_of(host, player));
    return hl_pass_on(host) ? host->game.client_connect(player, name, address, rejection) : 1;
}

static void client_enter(hl_edict *player)
{
    hl_slots_entered(host, hl_slot_of(host, player));
    if (hl_pass_on(host)) {
        host->game.client_enter(player);
    }
}

static void client_disconnect(hl_edict *player)
{
    hl_slots_left(host, hl_slot_of(host, player));
    if (hl_pass_on(host)) {
        host->game.client_disconnect(player);
    }
}

static void client_command(hl_edict *player)
{
    if (hl_command_hear(host, hl_slot_of(host, player))) {
        hl_supersede(host);
    } else if (hl_pass_on(host)) {
        host->game.client_command(player);
    }
}

static void start_frame(void)
{
    hl_frame_run(host);
    if (hl_pass_on(host)) {
        host->game.start_frame();
    }
}

void hl_hook_game(hl_game *table)
{
    table->key_value = key_value;
    table->activate = activate;
    table->deactivate = deactivate;
    table->client_connect = client_connect;
    table->client_enter = client_enter;
    table->client_disconnect = client_disconnect;
    table->client_command = client_command;
    table->start_frame = start_frame;
}

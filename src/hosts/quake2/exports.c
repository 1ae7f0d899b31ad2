#include "hosts/quake2/exports.h"

#include "hosts/quake2/frame.h"
#include "hosts/quake2/level.h"
#include "hosts/quake2/slots.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

static void init(void)
{
    q2_the_host->real.init();
    q2_start(q2_the_host);
}

static void spawn_entities(const char *map, const char *entities, const char *spawn_point)
{
    if (q2_the_host->playing) {
        q2_level_load(q2_the_host, map, entities, spawn_point);
    } else {
        q2_the_host->real.spawn_entities(map, entities, spawn_point);
    }
}

static void run_frame(void)
{
    if (q2_the_host->playing) {
        q2_frame_run(q2_the_host);
    } else {
        q2_the_host->real.run_frame();
    }
}

static q2_bool client_connect(q2_edict *player, char *userinfo)
{
    const int slot = q2_slot_of(q2_the_host, player);
    return slot >= 0 ? q2_slots_connect(q2_the_host, slot, userinfo)
                     : q2_the_host->real.client_connect(player, userinfo);
}

/* The slot of a network client that the engine speaks of, or -1 if bots are not playing. */
static int client_slot(const q2_edict *player)
{
    const int slot = q2_slot_of(q2_the_host, player);
    if (slot >= 0) {
        q2_slots_reclaim(q2_the_host, slot);
    }
    return slot;
}

static void explain_teams(const q2_host *host, q2_edict *player)
{
    const q2_side *sides = host->mod->sides;
    host->engine.print_client(player, Q2_PRINT_HIGH,
                              "To play with the bots, type: skin %s, or: skin %s\n", sides[0].skin,
                              sides[1].skin);
}

static void client_begin(q2_edict *player)
{
    q2_host *host = q2_the_host;
    const int slot = client_slot(player);
    host->real.client_begin(player);
    if (slot < 0) {
        return;
    }
    host->slots[slot].occupant = Q2_HUMAN;
    if (host->slots[slot].skin_team == TAI_TEAM_GREEN && q2_slots_count(host, Q2_BOT) > 0) {
        explain_teams(host, player);
    }
}

static void client_userinfo_changed(q2_edict *player, char *userinfo)
{
    const int slot = client_slot(player);
    if (slot >= 0) {
        (void)snprintf(q2_the_host->slots[slot].userinfo, Q2_USERINFO_SIZE, "%s", userinfo);
    }
    q2_the_host->real.client_userinfo_changed(player, userinfo);
}

static void client_disconnect(q2_edict *player)
{
    const int slot = q2_slot_of(q2_the_host, player);
    if (slot >= 0 && q2_the_host->slots[slot].occupant == Q2_BOT) {
        return; /* the client never got as far as to take the slot */
    }
    q2_the_host->real.client_disconnect(player);
    if (slot >= 0) {
        q2_slots_release(q2_the_host, slot);
    }
}

static bool is_word(int index, const char *word)
{
    return strcasecmp(q2_the_host->engine.argv(index), word) == 0;
}

static void client_command(q2_edict *player)
{
    q2_host *host = q2_the_host;
    const int slot = client_slot(player);
    char line[TAI_MESSAGE_SIZE]; /* the game writes into the engine's copy */
    (void)snprintf(line, sizeof line, "%s", host->engine.args());

    /* The game would say a command that it does not know to everyone. */
    if (slot >= 0 && is_word(0, "order")) {
        const char *hint = plugin_hear(host->plugin, slot, line);
        if (hint != NULL) {
            host->engine.print_client(player, Q2_PRINT_HIGH, "%s\n", hint);
        }
        return;
    }
    const bool to_team = is_word(0, "say_team") || is_word(0, "steam");
    host->real.client_command(player);
    if (slot >= 0 && to_team) {
        (void)plugin_hear(host->plugin, slot, line);
    }
}

static void server_command(void)
{
    q2_host *host = q2_the_host;
    if (!is_word(1, "teamai")) {
        host->real.server_command();
    } else if (host->playing) {
        const char *line = host->engine.args();
        plugin_command(host->plugin, line + strcspn(line, " \t"));
    } else {
        plugin_note(host->plugin, "bots cannot play in this game, as it said at the start");
    }
}

void q2_exports_patch(q2_game *game)
{
    game->init = init;
    game->spawn_entities = spawn_entities;
    game->run_frame = run_frame;
    game->client_connect = client_connect;
    game->client_begin = client_begin;
    game->client_userinfo_changed = client_userinfo_changed;
    game->client_disconnect = client_disconnect;
    game->client_command = client_command;
    game->server_command = server_command;
}

#include "hosts/quake2/exports.h"

#include "hosts/quake2/frame.h"
#include "hosts/quake2/guests.h"
#include "hosts/quake2/level.h"
#include "hosts/quake2/slots.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

static q2_game table;

void q2_exports_refresh(void)
{
    const q2_game *game = q2_the_host->game;
    table.edicts = game->edicts;
    table.edict_size = game->edict_size;
    table.edict_count = game->edict_count;
    table.max_edicts = game->max_edicts;
}

static void init(void)
{
    q2_the_host->next->init();
    q2_start(q2_the_host);
    q2_exports_refresh();
}

static void spawn_entities(const char *map, const char *entities, const char *spawn_point)
{
    if (q2_the_host->playing) {
        q2_level_load(q2_the_host, map, entities, spawn_point);
    } else {
        q2_the_host->next->spawn_entities(map, entities, spawn_point);
    }
    q2_exports_refresh();
}

static void write_game(const char *file, q2_bool autosave)
{
    q2_the_host->next->write_game(file, autosave);
}

static void read_game(const char *file)
{
    q2_the_host->next->read_game(file);
    q2_exports_refresh();
}

static void write_level(const char *file)
{
    q2_the_host->next->write_level(file);
}

static void read_level(const char *file)
{
    q2_the_host->next->read_level(file);
    q2_exports_refresh();
}

static void run_frame(void)
{
    if (q2_the_host->playing) {
        q2_frame_run(q2_the_host);
    } else {
        q2_the_host->next->run_frame();
    }
    q2_exports_refresh();
}

static q2_bool client_connect(q2_edict *player, char *userinfo)
{
    const int slot = q2_slot_of(q2_the_host, player);
    const q2_bool accepted = slot >= 0 ? q2_guests_connect(q2_the_host, slot, userinfo)
                                       : q2_the_host->next->client_connect(player, userinfo);
    q2_exports_refresh();
    return accepted;
}

/* False if the call must not reach the game, as it would act on a bot. */
static bool is_for_client(const q2_edict *player)
{
    const int slot = q2_slot_of(q2_the_host, player);
    return slot < 0 || q2_guests_hear_from(q2_the_host, slot);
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
    const int slot = q2_slot_of(host, player);
    if (slot < 0) {
        host->next->client_begin(player);
    } else {
        q2_guests_begin(host, slot);
        if (host->slots[slot].skin_team == TAI_TEAM_GREEN && q2_slots_count(host, Q2_BOT) > 0) {
            explain_teams(host, player);
        }
    }
    q2_exports_refresh();
}

static void client_userinfo_changed(q2_edict *player, char *userinfo)
{
    const int slot = q2_slot_of(q2_the_host, player);
    if (slot >= 0) {
        q2_guests_note_userinfo(q2_the_host, slot, userinfo);
    }
    if (is_for_client(player)) {
        q2_the_host->next->client_userinfo_changed(player, userinfo);
    }
    q2_exports_refresh();
}

static void client_disconnect(q2_edict *player)
{
    const int slot = q2_slot_of(q2_the_host, player);
    if (slot >= 0) {
        q2_guests_disconnect(q2_the_host, slot);
    } else {
        q2_the_host->next->client_disconnect(player);
    }
    q2_exports_refresh();
}

static void client_think(q2_edict *player, q2_usercmd *command)
{
    q2_the_host->next->client_think(player, command);
    q2_exports_refresh();
}

static bool is_word(int index, const char *word)
{
    return strcasecmp(q2_the_host->engine.argv(index), word) == 0;
}

static void take_command(q2_edict *player)
{
    q2_host *host = q2_the_host;
    const int slot = q2_slot_of(host, player);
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
    host->next->client_command(player);
    if (slot >= 0 && to_team) {
        (void)plugin_hear(host->plugin, slot, line);
    }
}

static void client_command(q2_edict *player)
{
    if (is_for_client(player)) {
        take_command(player);
    }
    q2_exports_refresh();
}

static void server_command(void)
{
    q2_host *host = q2_the_host;
    if (!is_word(1, "teamai")) {
        host->next->server_command();
    } else if (host->playing) {
        const char *line = host->engine.args();
        plugin_command(host->plugin, line + strcspn(line, " \t"));
    } else {
        plugin_note(host->plugin, "bots cannot play in this game, as it said at the start");
    }
    q2_exports_refresh();
}

q2_game *q2_exports_open(void (*shutdown)(void))
{
    table = (q2_game){.api_version = Q2_API_VERSION,
                      .init = init,
                      .shutdown = shutdown,
                      .spawn_entities = spawn_entities,
                      .write_game = write_game,
                      .read_game = read_game,
                      .write_level = write_level,
                      .read_level = read_level,
                      .client_connect = client_connect,
                      .client_begin = client_begin,
                      .client_userinfo_changed = client_userinfo_changed,
                      .client_disconnect = client_disconnect,
                      .client_command = client_command,
                      .client_think = client_think,
                      .run_frame = run_frame,
                      .server_command = server_command};
    q2_exports_refresh();
    return &table;
}

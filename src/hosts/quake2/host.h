/* The state of the proxy, which stands between an engine and the real game library.
 *
 * exports.c takes the engine's calls and imports.c the game's. Neither API has a user pointer, so
 * those two reach the one host through q2_the_host, and pass it on. */
#ifndef TAI_HOSTS_QUAKE2_HOST_H
#define TAI_HOSTS_QUAKE2_HOST_H

#include "hosts/quake2/catalogue.h"
#include "hosts/quake2/command.h"
#include "hosts/quake2/flags.h"
#include "hosts/quake2/inventory.h"
#include "hosts/quake2/items.h"
#include "hosts/quake2/mods.h"
#include "hosts/quake2/move/navigation.h"
#include "hosts/quake2/outbox.h"
#include "shooter/bot_meter.h"
#include "shooter/library.h"
#include "shooter/plugin.h"
#include "shooter/tally.h"

typedef enum q2_occupant {
    Q2_NOBODY,  /* or a bot of the game library's own */
    Q2_LOADING, /* a network client on its way in */
    Q2_HUMAN,
    Q2_BOT
} q2_occupant;

typedef struct q2_bot {
    bool begun;   /* on this map */
    bool placed;  /* it has been on its team */
    int requests; /* to join that team, since it was last on it */
    uint64_t join_at_ms;
    q2_inventory inventory;
    int toughness; /* health and armour, as last seen */
    q2_weapon_id asked_for;
    uint64_t asked_at_ms;
    q2_commands moves; /* for this frame */
    bot_meter meter;
} q2_bot;

/* Some games read a second string after the first. */
typedef struct q2_userinfo {
    char text[2 * Q2_USERINFO_SIZE];
} q2_userinfo;

/* What it takes to put a network client back in a slot that was lent to a bot. */
typedef struct q2_guest {
    bool awaited;   /* it has not begun on this map, and may still */
    bool displaced; /* a bot has had the slot since, so the game has forgotten the client */
    tai_team team;  /* on the last map that it played */
    q2_userinfo userinfo;
} q2_guest;

typedef struct q2_slot {
    q2_occupant occupant;
    q2_guest guest;
    q2_userinfo bot_userinfo;
    uint64_t reserved_until_ms;   /* for Q2_LOADING */
    char looks[2 * Q2_PATH_SIZE]; /* the game's configstring: name\model/skin */
    bool looks_changed;
    tai_team skin_team;
    bool alive;
    tai_vec3 origin;     /* when facts were last reported */
    uint64_t shot_at_ms; /* 0: never */
    q2_bot bot;
} q2_slot;

typedef struct q2_level {
    uint32_t frames; /* that the game has run */
    bool ending;     /* the game has asked the engine for something, such as the next map */
    q2_navigation *navigation; /* NULL: bots do not play on this map */
    q2_catalogue catalogue;
    q2_items items;
    q2_flag flags[Q2_SIDES];
    bool has_flags;
} q2_level;

typedef struct q2_cvars {
    const q2_cvar *dmflags, *time_limit;
    const q2_cvar *speed, *quit, *paths;
} q2_cvars;

typedef struct q2_host {
    q2_engine engine;  /* the engine's own functions */
    q2_engine imports; /* as the game sees them */
    plugin_library library;
    q2_game *next;      /* that library's table, which gets the engine's calls */
    q2_game *game;      /* which has the entities and gets the bots' calls: `next`, or behind it */
    bool entered_again; /* while we loaded that library, it loaded us */

    plugin *plugin;
    bool playing; /* false: every call is only passed on */
    const q2_mod *mod;
    q2_cvars cvars;
    int dmflags; /* that the teams were worked out by */

    int slot_count;
    q2_slot slots[Q2_MAX_CLIENTS];
    bool hushed; /* what the game prints to all is dropped */
    q2_level level;
    q2_command command;
    tally tally;
    q2_outbox outbox;
} q2_host;

extern q2_host *q2_the_host;

static inline q2_edict *q2_player(const q2_host *host, int slot)
{
    return q2_edict_at(host->game, slot + 1);
}

/* -1 for NULL, or an entity that is not a player. */
static inline int q2_slot_of(const q2_host *host, const q2_edict *entity)
{
    if (entity == NULL || !host->playing) {
        return -1;
    }
    const int slot = q2_edict_number(host->game, entity) - 1;
    return slot >= 0 && slot < host->slot_count ? slot : -1;
}

static inline tai_world *q2_world(const q2_host *host)
{
    return plugin_world(host->plugin);
}

static inline const plugin_seat *q2_seat(const q2_host *host, int slot)
{
    return plugin_seat_at(host->plugin, slot);
}

static inline uint64_t q2_now_ms(const q2_host *host)
{
    return plugin_now_ms(host->plugin);
}

#endif

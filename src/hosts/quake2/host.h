/* The engine and the real game library that we stand between, and the world that plays on their
 * map. */
#ifndef TAI_HOSTS_QUAKE2_HOST_H
#define TAI_HOSTS_QUAKE2_HOST_H

#include "common/view.h"
#include "hosts/quake2/mods.h"
#include "hosts/quake2/navigation.h"
#include "hosts/quake2/weapons.h"
#include "shooter/shooter.h"

enum { Q2_MAX_MAP_ITEMS = 512 };

enum { Q2_COMMAND_SIZE = 256, Q2_COMMAND_WORDS = Q2_COMMAND_SIZE / 2 };

/* A command given in a bot's name. While it runs, the game reads its words from here. */
typedef struct q2_command {
    int count; /* of words; 0 while the engine's own command is in force */
    char *words[Q2_COMMAND_WORDS];
    char split[Q2_COMMAND_SIZE];
    char arguments[Q2_COMMAND_SIZE];
    char nothing[1];
} q2_command;

typedef struct q2_level {
    uint32_t frames; /* that the game has run */
    bool ending;     /* the game has asked the engine for something, such as the next map */
    q2_navigation *navigation; /* NULL: bots do not play on this map */
    q2_catalogue catalogue;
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

    int slot_count;
    bool muted; /* what the game prints to all is dropped */
    q2_level level;
    q2_command command;
} q2_host;

/* Loads the library behind us, which is the game or another proxy. Sets `library`, `next` and
 * `game`. Fails with TAI_ERR_INPUT. */
tai_status q2_host_load_game(q2_host *host, const char *own_path, tai_error *error);

/* Call after the game's Init. Sets `playing`, or says why bots cannot play. */
void q2_host_start(q2_host *host);

/* Has the game spawn a map, and describes it to the world. */
void q2_host_load_map(q2_host *host, const char *map, const char *entities,
                      const char *spawn_point);

/* Can one player's origin be seen, and shot at, from another's? `user` is the host. */
bool q2_line_clear(void *user, tai_vec3 from, tai_vec3 to);

/* Has the game run a command, formatted as by printf, as if the bot in `slot` had sent it. */
__attribute__((format(printf, 3, 4))) void q2_run_command(q2_host *host, int slot,
                                                          const char *format, ...);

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

static inline const plugin_slot *q2_slot_info(const q2_host *host, int slot)
{
    return plugin_slot_at(host->plugin, slot);
}

static inline uint64_t q2_now_ms(const q2_host *host)
{
    return plugin_now_ms(host->plugin);
}

/* Of a standing player's muzzle above its origin. */
#define Q2_MUZZLE_HEIGHT 14.0F

static inline tai_vec3 q2_facing(const q2_edict *player)
{
    const q2_player_state *state = &player->client->state;
    /* The game sets both as it moves a client. A library's own bots may move by other code. */
    const q2_angles view = state->move.gravity != 0 ? state->view_angles : player->state.angles;
    return view_direction(view.pitch, view.yaw);
}

static inline bool q2_is_crouching(const q2_edict *player)
{
    return (player->client->state.move.flags & Q2_PMF_DUCKED) != 0;
}

#endif

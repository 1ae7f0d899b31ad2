/* The engine and the real game library that we stand between, and the world that plays on their
 * map. */
#ifndef TAI_HOSTS_QUAKE2_HOST_H
#define TAI_HOSTS_QUAKE2_HOST_H

#include "hosts/quake2/mods.h"
#include "hosts/quake2/navigation.h"
#include "hosts/quake2/weapons.h"
#include "teamai/plugin.h"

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
    bool playable;   /* false: bots do not play on this map */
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
    tai_plugin_library library;
    q2_game *next;      /* that library's table, which gets the engine's calls */
    q2_game *game;      /* which has the entities and gets the bots' calls: `next`, or behind it */
    bool entered_again; /* while we loaded that library, it loaded us */

    tai_plugin *plugin;
    tai_shooter *shooter;
    q2_navigation navigation;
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

/* Call after the game's Init, with a def that has only the callbacks for bots. Sets `playing`, or
 * says why bots cannot play. */
void q2_host_start(q2_host *host, tai_shooter_def def);

/* Has the game spawn a map, and describes it to the world. */
void q2_host_load_map(q2_host *host, const char *map, const char *entities,
                      const char *spawn_point);

/* Has the game run a command, formatted as by printf, as if the bot in `slot` had sent it. */
__attribute__((format(printf, 3, 4))) void q2_run_command(q2_host *host, int slot,
                                                          const char *format, ...);

static inline q2_edict *q2_player(const q2_host *host, int slot)
{
    return q2_edict_at(host->game, slot + 1);
}

/* TAI_NO_SLOT for NULL, or an entity that is not a player. */
static inline int q2_slot_of(const q2_host *host, const q2_edict *entity)
{
    if (entity == NULL || !host->playing) {
        return TAI_NO_SLOT;
    }
    const int slot = q2_edict_number(host->game, entity) - 1;
    return slot >= 0 && slot < host->slot_count ? slot : TAI_NO_SLOT;
}

static inline const tai_shooter_player *q2_slot_info(const q2_host *host, int slot)
{
    return tai_shooter_player_in(host->shooter, slot);
}

static inline uint64_t q2_now_ms(const q2_host *host)
{
    return tai_shooter_now_ms(host->shooter);
}

static inline tai_vec3 q2_facing(const q2_edict *player)
{
    const q2_player_state *state = &player->client->state;
    /* The game sets both as it moves a client. A library's own bots may move by other code. */
    const q2_angles view = state->move.gravity != 0 ? state->view_angles : player->state.angles;
    return tai_view_direction((tai_view){view.pitch, view.yaw});
}

#endif

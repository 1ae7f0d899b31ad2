/* The engine and the real game library that we stand between, and the world that plays on their
 * map. */
#ifndef TAI_HOSTS_QUAKE2_HOST_H
#define TAI_HOSTS_QUAKE2_HOST_H

#include "hosts/quake2/catalogue.h"
#include "hosts/quake2/navigation.h"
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

    /* These are for a client's own commands too. */
    uint32_t number; /* changes with each command, and each frame */
    int acting;      /* the slot whose command is running, or TAI_NO_SLOT */
    q2_text reply;   /* the first line that the game printed to that player */
} q2_command;

typedef enum q2_teaming {
    Q2_NO_TEAMS,
    Q2_TEAMS_BY_SKIN, /* as `dmflags` has it: a player chooses a skin */
    Q2_TEAMS_BY_GAME  /* a player joins by a command, and is given a skin */
} q2_teaming;

typedef struct q2_level {
    uint32_t steps; /* of Q2_FRAME_MS, that the game has run */
    int frame;      /* of the game's, within the step */
    q2_teaming teaming;
    bool ending;   /* the game has asked the engine for something, such as the next map */
    bool playable; /* false: bots do not play on this map */
    q2_catalogue catalogue;
    bool has_flags;
} q2_level;

typedef struct q2_cvars {
    const q2_cvar *dmflags, *time_limit;
    const q2_cvar *speed, *quit, *paths, *ready;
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
    bool playing;                      /* false: every call is only passed on */
    char folder[TAI_PLUGIN_PATH_SIZE]; /* the mod's */
    q2_identity identity;
    q2_profile profile;
    bool has_own_teams;
    int other_weapon; /* as q2_profile_other_weapon */
    q2_cvars cvars;

    const q2_game_extras *extras; /* NULL if the game has none */
    struct q2_strings {
        int items, player_skins;
    } strings; /* where those configstrings start */
    int frames_per_step;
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

/* The same for each of a profile's list of commands. */
void q2_run_commands(q2_host *host, int slot, const char *commands);

/* Of choices written a|b|c, the one for the bot in `slot`. */
profile_word q2_share_out(const char *choices, int slot);

/* What a player types to enter play on the team; empty if nothing. */
static inline const char *q2_join_commands(const q2_host *host, tai_team team)
{
    return host->has_own_teams ? host->profile.sides[team == TAI_TEAM_BLUE].join
                               : host->profile.mod.join;
}

/* Empty, or 0, if the game has no such variable. Call them after its Init, which sets defaults. */
const char *q2_cvar_text(const q2_host *host, const char *name);
int q2_cvar_whole(const q2_host *host, const char *name);

int q2_dmflags(const q2_host *host);

/* Do both the engine and the game have this one of q2pro's features? */
bool q2_has_feature(const q2_host *host, int feature);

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
    /* The game sets both as it moves a client. A library's own bots may move by other code. */
    const q2_angles view = q2_move_state_of(player).gravity != 0 ? q2_sight_of(player).view_angles
                                                                 : player->state.angles;
    return tai_view_direction((tai_view){view.pitch, view.yaw});
}

/* The health stat lags a frame behind a spawn, so it does not say who lives. Some games let
 * teammates who spawn together pass through each other, as triggers. */
static inline bool q2_has_body(const q2_edict *player)
{
    return player->solid != Q2_SOLID_NOT &&
           (player->flags & (Q2_SVF_DEADMONSTER | Q2_SVF_NOCLIENT)) == 0;
}

bool q2_holds_grapple(const q2_host *host, int slot);

#endif

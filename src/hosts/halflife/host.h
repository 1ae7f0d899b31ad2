/* The engine and the mod that we stand between, or beside in Metamod, and the world that plays on
 * their map. A slot is a player's edict number less one. */
#ifndef TAI_HOSTS_HALFLIFE_HOST_H
#define TAI_HOSTS_HALFLIFE_HOST_H

#include "base/space.h"
#include "hosts/halflife/metamod_abi.h"
#include "hosts/halflife/profile.h"
#include "teamai/plugin.h"

/* The keys that the map gave each entity. The game keeps most of them where we cannot see. */

enum { HL_MAX_PAIRS = 16384, HL_KEY_SIZE = 32 };

typedef struct hl_pair {
    char key[HL_KEY_SIZE], value[HL_KEY_SIZE];
} hl_pair;

typedef struct hl_entity_keys {
    int count;
    struct hl_key_span {
        int first, count;
    } spans[HL_MAX_EDICTS];
    hl_pair pairs[HL_MAX_PAIRS];
} hl_entity_keys;

void hl_entity_keys_clear(hl_entity_keys *keys);

/* Pairs come one entity after another. What does not fit is left out. */
void hl_entity_keys_add(hl_entity_keys *keys, int entity, const hl_key_value *pair);

/* The running server, and plain questions about its entities */

typedef struct hl_server {
    hl_engine engine; /* the engine's own functions */
    hl_globals *globals;
    hl_edict *edicts; /* NULL between maps */
    hl_entity_keys keys;
} hl_server;

static inline const char *hl_text(const hl_server *server, hl_string string)
{
    return string != 0 ? server->globals->strings + string : "";
}

/* The next entity whose `field` is `value`, or NULL. Begin with `after` at NULL. */
hl_edict *hl_find(const hl_server *server, hl_edict *after, const char *field, const char *value);

bool hl_is_a(const hl_server *server, const hl_edict *entity, const char *class_name);

/* One of the keys that the map gave the entity. Without it, these give NULL and 0. */
const char *hl_key_text(const hl_server *server, const hl_edict *entity, const char *key);
float hl_key_number(const hl_server *server, const hl_edict *entity, const char *key);

tai_box hl_box_of(const hl_edict *entity);

/* The origin of a player who stands on the floor under `point`. */
tai_vec3 hl_standing_at(const hl_server *server, tai_vec3 point);

/* Is the player's body alive in the map, on whatever team? */
bool hl_is_alive(const hl_edict *player);

static inline float hl_health_and_armour(const hl_edict *player)
{
    return player->v.health > 0 ? player->v.health + player->v.armour : 0.0F;
}

/* A player's feet. */
tai_vec3 hl_feet_of(const hl_edict *player);

/* Where a player's origin would be if it stood up. */
tai_vec3 hl_centre_of(const hl_edict *player);

/* `fallback` if there is no such variable, or it is not above 0. */
float hl_setting(const hl_server *server, const char *cvar, float fallback);

/* The host */

enum { HL_MAX_COMMAND_WORDS = 4 };

/* What the mod reads in place of the engine's arguments, while `count` is not 0. */
typedef struct hl_command {
    int count;
    char words[HL_MAX_COMMAND_WORDS][TAI_TEXT_SIZE];
    char rest[TAI_TEXT_SIZE]; /* all but the first word */
} hl_command;

/* Bots think and move this often, however long the server's frames are. */
enum { HL_STEP_MS = 25 };

typedef struct hl_level {
    uint32_t steps;
    float last_time, due_s;
    bool begun;
    bool intermission;
} hl_level;

typedef struct hl_metamod {
    bool present;
    bool redundant; /* it has loaded us as a plug-in, though we are a game library already */
    const hl_meta_info *info;
    const hl_meta_services *services;
    hl_meta_globals *globals;
    const hl_meta_game *game;
} hl_metamod;

typedef struct hl_host {
    hl_server server;
    hl_game game; /* the mod's own functions */
    tai_plugin_library library;
    hl_metamod metamod;

    tai_plugin *plugin;
    tai_shooter *shooter; /* NULL until the first map */
    hl_profile profile;
    bool playing;      /* false: every call is only passed on */
    tai_error trouble; /* why there are no bots, while no level has begun */
    const hl_cvar *quit, *trace;

    int slot_count;
    hl_level level;
    hl_command command;
} hl_host;

/* Has a bot give the mod a line of plain words. */
void hl_run_command(hl_host *host, int slot, const char *line);
void hl_say_to_team(hl_host *host, int slot, const char *text);

static inline hl_edict *hl_player(const hl_host *host, int slot)
{
    return &host->server.edicts[slot + 1];
}

/* TAI_NO_SLOT unless `number` is that of a player's edict. */
static inline int hl_slot_numbered(const hl_host *host, ptrdiff_t number)
{
    return number >= 1 && number <= host->slot_count ? (int)number - 1 : TAI_NO_SLOT;
}

/* TAI_NO_SLOT for NULL, or an entity that is not a player. */
static inline int hl_slot_of(const hl_host *host, const hl_edict *entity)
{
    return entity != NULL && host->server.edicts != NULL
               ? hl_slot_numbered(host, entity - host->server.edicts)
               : TAI_NO_SLOT;
}

static inline const tai_shooter_player *hl_slot_info(const hl_host *host, int slot)
{
    return tai_shooter_player_in(host->shooter, slot);
}

static inline uint64_t hl_now_ms(const hl_host *host)
{
    return host->shooter != NULL ? tai_shooter_now_ms(host->shooter) : 0;
}

/* Is this one of the steps, `ms` apart, for something that need not be done in each? */
static inline bool hl_every(const hl_host *host, uint32_t ms)
{
    return host->level.steps % (ms / HL_STEP_MS) == 0;
}

/* True if the hook must make the real call itself. */
static inline bool hl_pass_on(const hl_host *host)
{
    if (host->metamod.present) {
        host->metamod.globals->result = HL_META_PASS;
    }
    return !host->metamod.present;
}

/* The hook stands in for the real call. */
static inline void hl_supersede(const hl_host *host)
{
    if (host->metamod.present) {
        host->metamod.globals->result = HL_META_SUPERSEDE;
    }
}

/* False for TAI_NO_SLOT too. */
static inline bool hl_is_on_a_team(const hl_host *host, int slot)
{
    return slot != TAI_NO_SLOT && host->level.begun &&
           hl_slot_info(host, slot)->team != TAI_TEAM_NONE;
}

#endif

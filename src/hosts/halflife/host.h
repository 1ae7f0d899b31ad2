/* The state of the library, which stands between an engine and a mod, or beside them in Metamod.
 *
 * Neither interface has a user pointer, so the hooks reach the one host through hl_the_host, and
 * pass it on. A slot is a player's edict number less one. */
#ifndef TAI_HOSTS_HALFLIFE_HOST_H
#define TAI_HOSTS_HALFLIFE_HOST_H

#include "hosts/halflife/arsenal.h"
#include "hosts/halflife/command.h"
#include "hosts/halflife/items.h"
#include "hosts/halflife/messages.h"
#include "hosts/halflife/metamod_abi.h"
#include "hosts/halflife/move/navigation.h"
#include "hosts/halflife/objectives/objectives.h"
#include "hosts/halflife/radio.h"
#include "shooter/bot_meter.h"
#include "shooter/library.h"

/* Bots think and move this often, however long the server's frames are. */
enum { HL_STEP_MS = 50, HL_NO_SLOT = -1 };

/* From HL_OTHER on, the occupant is in the map. */
typedef enum hl_occupant {
    HL_NOBODY,
    HL_CONNECTING, /* a client that the game may yet refuse */
    HL_LOADING,    /* one that it has accepted, but who has not entered this map */
    HL_OTHER,      /* a human, or another plug-in's bot */
    HL_BOT,
    HL_LEAVING /* a bot that the engine has yet to kick */
} hl_occupant;

typedef struct hl_bot {
    bool joined;
    int join_step;
    int refusals; /* of its team, in a row */
    uint64_t join_at_ms;
    uint64_t buy_at_ms; /* 0: nothing to buy */
    uint64_t combat_until_ms;
    hl_hands hands;
    tai_vec3 missile_mark;   /* where its guided missile is bound, */
    uint64_t guide_until_ms; /* and until when */
    nav3d_input input;
    bool working; /* on an objective, in the last step */
    bot_meter meter;
} hl_bot;

typedef struct hl_slot {
    hl_occupant occupant;
    bool human;
    bool place_kept;        /* for a human from the last map, */
    tai_team kept_team;     /* on this team, */
    uint64_t kept_until_ms; /* until then, once they have entered */
    bool news;              /* its team has changed */
    bool respawned;         /* since the last step */
    hl_word team_name;      /* as the mod last told it */
    bool alive;
    float toughness; /* health and armour, as last seen */
    uint64_t shot_at_ms;
    hl_pack pack;
    hl_bot bot;
} hl_slot;

typedef struct hl_level {
    uint32_t steps;
    float last_time, due_s;
    bool begun;
    bool intermission;
    bool new_round;
    int team_count; /* that bots play for */
    bool teams_are_listed;
    hl_word team_names[TAI_MAX_TEAMS];
    int places[TAI_MAX_TEAMS]; /* the most players that the mod lets onto each; 0: no limit */
    bool has_scores;
    int scores[TAI_MAX_TEAMS];
    hl_navigation navigation;
    hl_items items;
    hl_objectives objectives;
    uint8_t thrower[HL_MAX_EDICTS]; /* of a missile: the number of a player's edict, or 0 */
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
    plugin_library library;
    hl_metamod metamod;

    plugin *plugin;
    hl_profile profile;
    bool playing;      /* false: every call is only passed on */
    tai_error trouble; /* why there are no bots, while no level has begun */
    const hl_cvar *quit, *trace;

    int slot_count;
    hl_slot slots[HL_MAX_CLIENTS];
    int moving_slot; /* the bot whose move the game is running */
    hl_level level;
    hl_arsenal arsenal;
    hl_messages messages;
    hl_command command;
    hl_radio radio;
    tally tally;
} hl_host;

extern hl_host hl_the_host;

/* Reads the settings and the profile. False if there is no memory, which it has printed. */
bool hl_host_create(hl_host *host);

/* Registers the console command and variables. */
void hl_host_register(hl_host *host);

/* Frees what the host holds, and calls neither the engine nor the mod. */
void hl_host_destroy(hl_host *host);

static inline hl_edict *hl_player(const hl_host *host, int slot)
{
    return &host->server.edicts[slot + 1];
}

/* HL_NO_SLOT unless `number` is that of a player's edict. */
static inline int hl_slot_numbered(const hl_host *host, ptrdiff_t number)
{
    return number >= 1 && number <= host->slot_count ? (int)number - 1 : HL_NO_SLOT;
}

/* HL_NO_SLOT for NULL, or an entity that is not a player. */
static inline int hl_slot_of(const hl_host *host, const hl_edict *entity)
{
    return entity != NULL && host->server.edicts != NULL
               ? hl_slot_numbered(host, entity - host->server.edicts)
               : HL_NO_SLOT;
}

static inline tai_world *hl_world(const hl_host *host)
{
    return plugin_world(host->plugin);
}

static inline const plugin_seat *hl_seat(const hl_host *host, int slot)
{
    return plugin_seat_at(host->plugin, slot);
}

static inline uint64_t hl_now_ms(const hl_host *host)
{
    return plugin_now_ms(host->plugin);
}

/* Is this one of the steps, `ms` apart, for something that need not be done in each? */
static inline bool hl_every(const hl_host *host, uint32_t ms)
{
    return host->level.steps % (ms / HL_STEP_MS) == 0;
}

static inline bool hl_is_measuring(const hl_host *host)
{
    return host->quit != NULL && host->quit->value > 0.0F;
}

#endif

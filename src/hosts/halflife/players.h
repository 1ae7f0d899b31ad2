/* The player slots: who is in each and on which team, the coming and going of our bots, and what
 * the world is told of every player. */
#ifndef TAI_HOSTS_HALFLIFE_PLAYERS_H
#define TAI_HOSTS_HALFLIFE_PLAYERS_H

#include "hosts/halflife/navigation.h"
#include "hosts/halflife/shop.h"

enum { HL_FIRE_BUTTONS = HL_IN_ATTACK | HL_IN_ATTACK2 };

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
    int rested_ms; /* for which its moves have yet to be run */
    int last_buttons;
} hl_bot;

typedef struct hl_slot {
    hl_occupant occupant;
    bool human;
    bool place_kept;        /* for a human from the last map, */
    tai_team kept_team;     /* on this team, */
    uint64_t kept_until_ms; /* until then, once they have entered */
    bool team_changed;      /* since the shooter was last told */
    bool respawned;         /* since the last step */
    profile_word team_name; /* as the mod last told it */
    bool alive;
    bool mourned;            /* a message has told of its death since the last step */
    float health_and_armour; /* as last seen */
    hl_bot bot;
} hl_slot;

/* This map's teams. */
typedef struct hl_teams {
    int count;   /* that bots play for */
    bool listed; /* by the admin, rather than fixed by the mod */
    bool none;   /* each plays for itself, and all are counted on the first */
    profile_word names[TAI_MAX_TEAMS];
    int places[TAI_MAX_TEAMS]; /* the most players that the mod lets onto each; 0: no limit */
} hl_teams;

typedef struct hl_players {
    hl_host *host;
    hl_arsenal *arsenal;
    hl_shop *shop;

    hl_slot slots[HL_MAX_CLIENTS];
    hl_teams teams;
    int moving_slot;                /* the bot whose move the game is running */
    uint8_t thrower[HL_MAX_EDICTS]; /* of a missile: the number of a player's edict, or 0 */
} hl_players;

/* Teams */

/* Is this map played free-for-all? */
bool hl_players_have_no_teams(const hl_players *players, bool has_objectives);

/* Finds this map's teams. Fails if it has objectives, and teamplay is off. */
tai_status hl_players_find_teams(hl_players *players, bool has_objectives, tai_error *error);

/* TAI_TEAM_NONE for spectators. */
tai_team hl_team_named(const hl_players *players, const char *name);

/* Where the map limits the teams, leaves a place on each while a human has none. */
void hl_players_keep_room(hl_players *players);

/* Gives the bot's next command for joining its team, if it is time to. */
void hl_players_join(hl_players *players, int slot);

/* Slots */

/* The engine says that a client has asked the game to accept it, has entered the map, or has gone.
 * Each may be given TAI_NO_SLOT. */
void hl_players_asked(hl_players *players, int slot);
void hl_players_entered(hl_players *players, int slot);
void hl_players_left(hl_players *players, int slot);

/* The bots are gone. Humans keep their slots and their teams while they load the next map. */
void hl_players_end_map(hl_players *players);

/* Finds clients that have connected, or given up, without entering. */
void hl_players_notice_clients(hl_players *players);

/* Tells the shooter of newcomers, among them other plug-ins' bots, and of changes of team. */
void hl_players_update(hl_players *players);

/* How many more bots fit, with slots kept for humans. Below 0 if one must go. */
int hl_players_free_slots(const hl_players *players);

bool hl_players_bot_must_go(const hl_players *players);
bool hl_players_have_humans(const hl_players *players);

/* Returns the slot, or TAI_NO_SLOT if the engine or the mod refuses. */
int hl_players_add_bot(hl_players *players, tai_team team, const char *name);

void hl_players_remove_bot(hl_players *players, int slot);

/* What the game does between two steps */

/* Takes a message about a death, a team, a spawn or a fade, and ignores any other. */
void hl_players_read_message(hl_players *players, const hl_message *message);

/* Either may be given TAI_NO_SLOT. */
void hl_players_note_shot(hl_players *players, int slot);
void hl_players_note_sound(hl_players *players, int slot);

/* Notes who made it, since a missile forgets its owner as it explodes. */
void hl_players_note_entity(hl_players *players, const hl_edict *entity);

/* Reports whoever has been hurt since the last call, and by whom. */
void hl_players_report_wounds(hl_players *players);

/* Each step */

/* Tells the world of each player. */
void hl_players_report(hl_players *players);

/* Has the engine run one step's move for the bot. */
void hl_players_move(hl_players *players, int slot, const hl_controls *controls);

#endif

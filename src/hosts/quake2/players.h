/* The player slots: who is in each, and on which team.
 *
 * The engine knows nothing of bots. They take slots from the top, and give way whenever it puts a
 * network client in one. A client that loads for long may find that its slot was lent to a bot,
 * and then gets it back. */
#ifndef TAI_HOSTS_QUAKE2_PLAYERS_H
#define TAI_HOSTS_QUAKE2_PLAYERS_H

#include "hosts/quake2/inventory.h"
#include "hosts/quake2/menu.h"
#include "hosts/quake2/teams.h"

typedef enum q2_occupant {
    Q2_NOBODY,  /* or a bot of the game library's own */
    Q2_LOADING, /* a network client on its way in */
    Q2_HUMAN,
    Q2_BOT
} q2_occupant;

enum { Q2_TREATMENTS = 3 }; /* a game may refuse one, while a weapon is busy */

typedef struct q2_bot {
    bool begun;   /* on this map */
    bool placed;  /* it has been on its team */
    int requests; /* to join that team, since it was last on it */
    uint64_t join_at_ms;
    q2_text refusal; /* the game's answer to the last of those */

    q2_inventory inventory;
    int health_and_armour; /* as last seen */
    bool scoped;
    int treatments; /* how often it is still to give the command that heals */
    uint64_t calm_at_ms, chore_at_ms;
    q2_commands moves; /* for this step */
} q2_bot;

/* Some games read a second string after the first. */
typedef struct q2_userinfo {
    char text[2 * Q2_USERINFO_SIZE];
} q2_userinfo;

/* What it takes to put a network client back in a slot that was lent to a bot. */
typedef struct q2_returning_client {
    bool awaited;   /* it has not begun on this map, and may still */
    bool displaced; /* a bot has had the slot since, so the game has forgotten the client */
    tai_team team;  /* on the last map that it played */
    q2_userinfo userinfo;
} q2_returning_client;

typedef struct q2_slot {
    q2_occupant occupant;
    q2_returning_client client;
    q2_userinfo bot_userinfo;
    uint64_t reserved_until_ms;         /* for Q2_LOADING */
    char skin_config[2 * Q2_PATH_SIZE]; /* the game's configstring: name\model/skin */
    bool skin_changed;
    tai_team skin_team;
    bool alive;
    bool mourned; /* its death has been reported, and it has had no body since */
    int weapon;   /* these two when facts were last reported */
    tai_vec3 origin;
    q2_bot bot;
    q2_menu menu; /* a human's */
} q2_slot;

typedef struct q2_players {
    q2_host *host;
    int dmflags; /* that the teams were worked out by */
    q2_teams teams;
    bool frozen; /* the game shows the scores, or is paused. Known only while a bot is in it */
    bool bot_has_played; /* on any map */
    q2_slot slots[Q2_MAX_CLIENTS];
} q2_players;

/* A def with only the callbacks by which bots join, leave and talk. */
tai_shooter_def q2_players_def(q2_players *players);

/* The game has wiped every player's body for a new map. */
void q2_players_new_map(q2_players *players);

/* Brings bots into the map and onto their teams, and tells the plug-in who is in the other slots.
 */
void q2_players_update(q2_players *players);

int q2_players_free_slots(const q2_players *players);
int q2_players_count(const q2_players *players, q2_occupant occupant);

/* Is someone in the slot's body, playing for the team that the world has them on? */
bool q2_players_in_play(const q2_players *players, int slot);

/* Is a bot of ours in the slot, and in the map? */
static inline bool q2_players_has_bot(const q2_players *players, int slot)
{
    return players->slots[slot].occupant == Q2_BOT && players->slots[slot].bot.begun;
}

/* In a game that limits its teams, has bots leave a place on each while a human is on neither. */
void q2_players_leave_room(q2_players *players);

/* The game has set a configstring, which may be a player's name and skin. */
void q2_players_note_string(q2_players *players, int index, const char *text);

/* Empty if the game has not said. */
const char *q2_skin_of(const q2_slot *slot);

/* The player has left its team, but not its skin. */
void q2_players_forget_skin(q2_players *players, int slot);

/* Network clients */

/* Returns the game's answer. A bot in the slot leaves only if that is yes. */
bool q2_players_connect(q2_players *players, int slot, char *userinfo);

void q2_players_note_userinfo(q2_players *players, int slot, const char *userinfo);

/* Call it when the engine names a client in the slot. The client gets the slot back if it was lent.
 * False if a bot keeps it, because a proxy in front of us never let that client connect. */
bool q2_players_claim_slot(q2_players *players, int slot);

void q2_players_begin(q2_players *players, int slot);
void q2_players_disconnect(q2_players *players, int slot);

#endif

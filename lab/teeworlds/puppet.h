/* A scripted client that stands in for a human, as a player or a spectator. To the server and to
 * the bots it is one more stranger. */
#ifndef TAI_LAB_TEEWORLDS_PUPPET_H
#define TAI_LAB_TEEWORLDS_PUPPET_H

#include "lab/teeworlds/rig.h"

/* The owner sets the first group of fields, and may read the others. */
typedef struct tw_puppet {
    tw_team team;
    bool walking;
    bool uses_hook; /* otherwise it only runs and jumps; read when it first moves on a map */
    tw_vec place;   /* where a walking player goes, or a spectator looks */
    int leaning;    /* the direction key that it holds while it is not walking */
    int target;     /* the client that it shoots at, or TW_NOBODY */

    tw_client *client;
    tw_level level;
    tw_controller controller;
    int32_t played_tick;
    uint64_t may_ask_team_ms;

    int whisper_count; /* lines to all and whispers, from others */
    int heard_count;   /* lines of team chat from others */
    uint64_t heard_ms;
    int heard_from;
    char heard[TW_TEXT_SIZE];
} tw_puppet;

/* Adds a puppet, which the rig owns, and plays until it is on its team. NULL on failure. */
tw_puppet *tw_rig_add_puppet(tw_rig *rig, const char *name, tw_team team);

/* The same for one at another address: see tw_rig_address_from. */
tw_puppet *tw_rig_add_puppet_from(tw_rig *rig, const char *name, tw_team team, uint8_t source);

/* It says goodbye to the server, which takes up to a second of play, and is freed. */
void tw_rig_remove_puppet(tw_rig *rig, tw_puppet *puppet);

void tw_puppet_say(tw_puppet *puppet, const char *line);

/* `kind` is "option", with its description, or "kick" or "spectate", with a client id. */
void tw_puppet_call_vote(tw_puppet *puppet, const char *kind, const char *value);

/* Runs a command on the server's console. */
void tw_puppet_command(tw_puppet *puppet, const char *command);

/* Where it sees a client. False if it does not. */
bool tw_puppet_sees(const tw_puppet *puppet, int client, tw_vec *position);

/* The client of that name, or TW_NOBODY. */
int tw_puppet_find(const tw_puppet *puppet, const char *name);

/* How many clients with the bots' clan the scoreboard shows on a team. */
int tw_puppet_count_bots(const tw_puppet *puppet, tw_team team);

/* Where the map's first entity of a kind is, or (0, 0) if it has none. */
tw_vec tw_puppet_landmark(const tw_puppet *puppet, tw_entity_kind kind);

#endif

/* Bots inside a Teeworlds 0.7 server, with no network clients: dummies for a game mode, and whole
 * squads. Link with libteamai-teeworlds. teeworlds_server.hpp makes these calls for a stock server.
 *
 * In each tick, before the game's own, the server
 *   1. reports every client slot, flag and grenade, and each pickup,
 *   2. calls tai_tw_tick and takes all the events,
 *   3. makes each slot as tai_tw_get_bot says, and gives the bot's player its input.
 *
 * The conventions of teamai.h apply. Positions here are the game's: units, with y down. Arrays of
 * int32_t are the game's network objects, field by field. No call keeps a pointer that it is given.
 * Calls with a client id that is not from 0 to 63, or a struct with no size, do nothing. */
#ifndef TEAMAI_TEEWORLDS_H
#define TEAMAI_TEEWORLDS_H

#include "teamai/teamai.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    TAI_TW_CLIENTS = 64,
    TAI_TW_NAME_SIZE = 16,
    TAI_TW_CHARACTER_FIELDS = 22, /* CNetObj_Character */
    TAI_TW_PROJECTILE_FIELDS = 6, /* CNetObj_Projectile */
    TAI_TW_INPUT_FIELDS = 10,     /* CNetObj_PlayerInput */
    TAI_TW_TUNING_FIELDS = 32     /* CTuningParams */
};

typedef struct tai_tw tai_tw;

/* Make one for the life of the server, so that its bots outlast the maps. The caller owns it.
 * Fails with TAI_ERR_MEMORY. */
TAI_API tai_status tai_tw_create(uint64_t seed, tai_tw **glue, tai_error *error);

/* Frees the glue, its world and its rosters. NULL is allowed. */
TAI_API void tai_tw_destroy(tai_tw *glue);

/* The glue's own world, for dummies (dummy.h), rosters, team fill and orders. Leave its facts, map,
 * events and steps to the glue. A dummy arrives within 32 units, which is one tile. */
TAI_API tai_world *tai_tw_world(const tai_tw *glue);

/* Loads the shipped roster called `name`, or else the file at that path, for the red or the blue
 * team, and owns the result. It does not turn team fill on. Fails with TAI_ERR_ARGUMENT,
 * TAI_ERR_INPUT or TAI_ERR_MEMORY, and the old roster then stays.
 */
TAI_API tai_status tai_tw_load_roster(tai_tw *glue, tai_team team, const char *name,
                                      tai_error *error);

/* From the next map on, keeps the spots that players name in this folder, with a file for each map.
 * It is made when it is needed. NULL keeps them nowhere, as at first. Trouble with it comes as a
 * TAI_EVENT_WARNING. */
TAI_API void tai_tw_keep_spots(tai_tw *glue, const char *folder);

/* A position in the game as a point of that world, whose z is up. */
static inline tai_vec3 tai_tw_point(float x, float y)
{
    return tai_vec(x, 0, -y);
}

/* The human or bot in a slot, or none. */
TAI_API tai_player_id tai_tw_player(const tai_tw *glue, int client);

/* The player's client id, or -1. A new bot has none until its event has been taken. */
TAI_API int tai_tw_client_of(const tai_tw *glue, tai_player_id player);

/* Reads the map's file from memory. A `game_type` that contains "ctf" is played as that. One with
 * "dm" or "lms" but no "tdm" is free-for-all, and any other is team deathmatch. Later ticks survey
 * the map, a slice each. Fails with TAI_ERR_INPUT or TAI_ERR_MEMORY, and bots then stand still
 * until the next map. */
TAI_API tai_status tai_tw_set_map(tai_tw *glue, const char *name, const char *game_type,
                                  const void *file, size_t file_size, tai_error *error);

/* Reports */

typedef enum tai_tw_occupant {
    TAI_TW_EMPTY,
    TAI_TW_CONNECTING, /* admitted, and loading a map: a human keeps team and orders meanwhile */
    TAI_TW_HUMAN,      /* any network client that is in the game */
    TAI_TW_BOT         /* the player that the server made for tai_tw_get_bot */
} tai_tw_occupant;

typedef struct tai_tw_client {
    uint32_t size;
    tai_tw_occupant occupant;
    const char *name;         /* a human's */
    tai_team team;            /* as the game numbers them. A bot stays where the server moves it */
    const int32_t *character; /* as it is now, with health and ammunition; NULL while dead */
    uint32_t weapons;         /* bit i: it has weapon i, and that has ammunition or refills */
} tai_tw_client;

/* A new name in a slot is a new human, whose orders start afresh. */
TAI_API void tai_tw_report_client(tai_tw *glue, int client, const tai_tw_client *report);

/* `carrier` is a client id, and counts only for TAI_CARRIED. */
TAI_API void tai_tw_report_flag(tai_tw *glue, tai_team team, tai_carry_state state, int carrier,
                                float x, float y);

/* One that is not on a pickup tile of the map is ignored. */
TAI_API void tai_tw_report_pickup(tai_tw *glue, float x, float y, bool present);

/* Any projectile in flight, for this tick only. Bots dodge the first 16 grenades. */
TAI_API void tai_tw_report_projectile(tai_tw *glue, const int32_t *projectile);

/* Passes on a human's line of team chat, and ignores a bot's. Replies come as events. */
TAI_API void tai_tw_hear(tai_tw *glue, int client, const char *line);

/* Passes on what a human has said to all, or whispered. The bots never obey that. The first time
 * that it is an order, this returns a static hint, which the client `*bot` should whisper to that
 * human. Otherwise it returns NULL. */
TAI_API const char *tai_tw_overhear(tai_tw *glue, int client, const char *line, int *bot);

/* Playing */

typedef struct tai_tw_match {
    uint32_t size;
    int32_t tick;       /* the one about to be played */
    int32_t start_tick; /* of the round */
    bool warm_up;
    bool paused;
    int32_t scores[2];      /* the teams', as on the scoreboard */
    int time_limit_minutes; /* 0: none */
    int player_slots;       /* bots leave one of them free for a human */
    const int32_t *tuning;  /* NULL: the stock one */
    bool balances_teams;    /* as with sv_teambalance_time: fill then lets no team lead by two */
} tai_tw_match;

/* Lets the bots think. Allocates only for a new map, tuning or bot. Fails with TAI_ERR_ARGUMENT for
 * a match with no size, or with TAI_ERR_MEMORY, once for a map: bots then stand still until the
 * next. */
TAI_API tai_status tai_tw_tick(tai_tw *glue, const tai_tw_match *match, tai_error *error);

/* In place of tai_world_next_event. Bots get their slots as their events are taken. `client` is the
 * slot of the event's player, or -1. Say replies and remarks in that client's team chat: they come
 * paced, about one a second for each team. */
TAI_API bool tai_tw_next_event(tai_tw *glue, tai_event *event, int *client);

typedef struct tai_tw_bot {
    uint32_t size;
    tai_player_id player; /* if it is not the slot's last, drop that one and make a new player */
    char name[TAI_TW_NAME_SIZE];
    tai_team team;
    int32_t input[TAI_TW_INPUT_FIELDS]; /* for this tick: the predicted input, then the direct */
} tai_tw_bot;

/* False if no bot belongs in the slot. Bots take slots from the last one down, and move if a client
 * is given theirs. */
TAI_API bool tai_tw_get_bot(const tai_tw *glue, int client, tai_tw_bot *bot);

typedef struct tai_tw_keys {
    uint32_t size;
    int direction;    /* -1 left, 0 or 1 right */
    int aim_x, aim_y; /* from the body */
    bool jump, hook, fire;
    int weapon; /* the game's index: 0 for the hammer, up to 4 for the laser */
} tai_tw_keys;

/* Raw input: the bot holds just these keys whenever it is alive, until NULL. Fails with
 * TAI_ERR_STALE_ID for a player who is not a bot, or TAI_ERR_ARGUMENT for a key out of range. */
TAI_API tai_status tai_tw_hold_keys(tai_tw *glue, tai_player_id bot, const tai_tw_keys *keys);

/* Server info */

typedef struct tai_tw_info {
    uint32_t size;
    int players, max_players;
    int clients, max_clients;
    char row[TAI_TW_NAME_SIZE]; /* unless empty, list one more client by this name: a spectator */
} tai_tw_info;

/* Takes the counts of a server that knows nothing of bots, and makes them what a server list should
 * see: the bots' slots are gone, and one row such as "< 5 bots >" stands for them all. */
TAI_API void tai_tw_amend_info(const tai_tw *glue, tai_tw_info *info);

#ifdef __cplusplus
}
#endif

#endif

/* Keeps the core's players in step with the other people on the server, here called guests. */
#ifndef TAI_HOSTS_TEEWORLDS_LOBBY_H
#define TAI_HOSTS_TEEWORLDS_LOBBY_H

#include "hosts/teeworlds/crew.h"

typedef struct tw_guest {
    tai_player_id player; /* none: no guest has this client id */
    tw_team team;
    bool is_bot; /* of another teamai */
    char name[TW_NAME_SIZE];
    uint64_t awaited_until_ms; /* it may be missing until then, while it loads a new map */
} tw_guest;

/* By client id. A zeroed lobby is empty. */
typedef struct tw_lobby {
    tw_guest guests[TW_MAX_CLIENTS];
    bool ours[TW_MAX_CLIENTS]; /* stays set until the server says that our client has gone */
} tw_lobby;

typedef struct tw_head_count {
    int clients; /* spectators too */
    int players[TW_TEAM_COUNT];
    int bots[TW_TEAM_COUNT]; /* among the players */
    int loading;             /* more clients, who are not in the game yet: see census.h */
} tw_head_count;

/* Adds, moves and removes players to match the lead's board. */
void tw_lobby_sync(tw_lobby *lobby, const tw_crew *crew, tai_world *world, uint64_t game_ms);

/* The map is changing. Guests keep their places and orders if they are back soon. */
void tw_lobby_await_guests(tw_lobby *lobby, uint64_t game_ms);

/* We are away for a while, and cannot tell who stays. */
void tw_lobby_forget(tw_lobby *lobby, tai_world *world);

/* The guest or playing bot with that client id, or none. TW_NOBODY is allowed. */
tai_player_id tw_lobby_player(const tw_lobby *lobby, const tw_crew *crew, int client);

tw_head_count tw_lobby_count(const tw_lobby *lobby);

#endif

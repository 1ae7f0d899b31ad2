/* The messages between a client and a server. Those that arrive are checked as they
 * are unpacked. */
#ifndef TAI_HOSTS_TEEWORLDS_NET_MESSAGES_H
#define TAI_HOSTS_TEEWORLDS_NET_MESSAGES_H

#include "hosts/teeworlds/net/snapshot.h"

enum { TW_SHA256_SIZE = 32 };

typedef struct tw_map_offer {
    char name[TW_MAP_NAME_SIZE];
    uint8_t sha256[TW_SHA256_SIZE];
    size_t size;
    int pieces_per_request; /* above 0 */
} tw_map_offer;

/* A message starts with its number doubled, plus one if it is the engine's and not the game's. */
#define TW_ENGINE_ID(number) (2 * (number) + 1)
#define TW_GAME_ID(number) (2 * (number))

typedef enum tw_message_kind {
    TW_MESSAGE_MAP_OFFER,
    TW_MESSAGE_MAP_PIECE,
    TW_MESSAGE_SERVER_INFO,
    TW_MESSAGE_WANTS_PROFILE,
    TW_MESSAGE_MAY_ENTER,
    TW_MESSAGE_SNAPSHOT,
    TW_MESSAGE_INPUT_TIMING,
    TW_MESSAGE_SETTINGS,
    TW_MESSAGE_RULES,
    TW_MESSAGE_TUNING,
    TW_MESSAGE_JOINED,
    TW_MESSAGE_LEFT,
    TW_MESSAGE_CHANGED_TEAM,
    TW_MESSAGE_TEAMS_SWAPPED,
    TW_MESSAGE_TEAM_CHAT,
    TW_MESSAGE_OTHER_CHAT, /* to all, or whispered */
    TW_MESSAGE_KILL,
    TW_MESSAGE_GOT_WEAPON,
    TW_MESSAGE_VOTE, /* one begins or ends */
    TW_MESSAGE_TALLY
} tw_message_kind;

enum { TW_GAME_TYPE_SIZE = 32, TW_TUNING_VALUES = 32 };

typedef struct tw_server_info {
    char game_type[TW_GAME_TYPE_SIZE];
    int clients; /* when it was sent */
    int max_clients;
    bool is_ddnet; /* or made from it, as ddnet-insta is */
} tw_server_info;

typedef struct tw_settings {
    bool teams_locked;
    bool balances_teams;
    int player_slots;
} tw_settings;

typedef struct tw_rules {
    bool teamless;
    bool race;
    int time_limit_minutes;
} tw_rules;

typedef enum tw_answer { TW_NO = -1, TW_NO_ANSWER, TW_YES } tw_answer;

typedef struct tw_tally {
    int yes, no, total;
} tw_tally;

typedef struct tw_participant {
    bool present;
    tw_team team;
    int32_t team_fixed_until; /* the tick before which it may not change team */
    char name[TW_NAME_SIZE];
    char clan[TW_CLAN_SIZE];
} tw_participant;

typedef struct tw_input_timing {
    int32_t tick;
    int32_t margin_ms; /* negative: the input for `tick` came late */
} tw_input_timing;

/* Its pointers borrow from the bytes that it was parsed from. */
typedef struct tw_message {
    tw_message_kind kind;
    int client;  /* who joined, left, changed team, spoke or died: a valid client id */
    bool is_own; /* the one who joined is the receiver */
    union {
        tw_map_offer offer;
        tw_reader map_piece;
        tw_server_info server_info;
        tw_snapshot_part part;
        tw_input_timing timing;
        tw_settings settings;
        tw_rules rules;
        int vote_seconds; /* that are left; 0 once it has ended */
        tw_tally tally;
        int32_t tuning[TW_TUNING_VALUES];
        tw_participant participant; /* after a change of team, without name and clan */
        char text[TW_TEXT_SIZE];
        int killer; /* or TW_NOBODY */
        tw_weapon weapon;
    };
} tw_message;

/* False for a message that is malformed or does not concern us. */
bool tw_message_parse(tw_reader bytes, tw_message *message);

/* The body of a server's description of itself, which also answers a query. */
void tw_read_server_info(tw_reader *reader, tw_server_info *info);

/* The messages that a client sends. All but input must be sent as vital. These five come in the
 * order of joining. */
tw_writer tw_request_hello(const char *password);
tw_writer tw_request_map_batch(void);
tw_writer tw_request_ready(void);
tw_writer tw_request_profile(const char *name, const char *clan);
tw_writer tw_request_enter(void);

/* Also acknowledges the snapshot of `seen_tick`. */
tw_writer tw_request_input(int32_t seen_tick, int32_t tick, const tw_input *input);

tw_writer tw_request_team_chat(const char *text);
tw_writer tw_request_whisper(int client, const char *text);

tw_writer tw_request_vote(tw_answer answer);

/* Makes a player who is ready unready, which pauses the game, and the other way round. */
tw_writer tw_request_ready_change(void);

enum { TW_TEAM_REQUEST_GAP_MS = 3200 }; /* a server ignores a second request within 3 s */
tw_writer tw_request_team(tw_team team);

#endif

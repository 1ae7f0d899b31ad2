/* The numbers and network objects of Teeworlds 0.7, which both the network client and the glue use.
 *
 * Source for the constants and layouts here and in net: teeworlds/teeworlds 0.7.5, in
 * src/engine/shared (protocol.h, network.h, huffman.cpp) and datasrc/network.py. */
#ifndef TAI_HOSTS_TEEWORLDS_PROTOCOL_H
#define TAI_HOSTS_TEEWORLDS_PROTOCOL_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum {
    TW_DEFAULT_PORT = 8303,
    TW_TICK_MS = 20,
    TW_MAX_CLIENTS = 64,
    TW_MAX_PLAYERS = 16, /* clients that are not spectating, on the stock server */
    TW_NOBODY = -1,      /* in place of a client id */
    TW_NO_TICK = -1,
    TW_NAME_SIZE = 16, /* bytes, the NUL included, as are the next three */
    TW_CLAN_SIZE = 12,
    TW_MAP_NAME_SIZE = 128,
    TW_TEXT_SIZE = 512
};

typedef enum tw_team { TW_SPECTATORS = -1, TW_RED, TW_BLUE } tw_team;
enum { TW_TEAM_COUNT = 2 };

static inline tw_team tw_other_team(tw_team team)
{
    return team == TW_RED ? TW_BLUE : TW_RED;
}

typedef enum tw_weapon { TW_HAMMER, TW_GUN, TW_SHOTGUN, TW_GRENADE, TW_LASER, TW_NINJA } tw_weapon;
enum { TW_WEAPON_COUNT = TW_NINJA + 1 };

enum {
    TW_VIEW_MAX_PICKUPS = 256,
    TW_VIEW_MAX_GRENADES = 16,
    TW_FLAG_AT_HOME = -2,
    TW_FLAG_DROPPED = -1
};
enum { TW_FIXED_POINT = 256 }; /* fractions are sent as multiples of one over this */

typedef struct tw_point {
    int32_t x, y;
} tw_point;

/* A character's item in a snapshot, field by field. Only `weapon` has been checked. */
typedef struct tw_character {
    int32_t tick; /* at which the fields down to hook_direction were true; 0 means now */
    tw_point position;
    tw_point velocity; /* in 256ths of a unit per tick */
    int32_t angle;     /* in 256ths of a radian */
    int32_t direction;
    int32_t jumped;
    int32_t hooked_client;
    int32_t hook_state;
    int32_t hook_ticks;
    tw_point hook_position;
    tw_point hook_direction;      /* in 256ths */
    int32_t health, armour, ammo; /* 0 for all but one's own character */
    int32_t weapon;
    int32_t emote;
    int32_t attack_tick;
    int32_t sounds;
} tw_character;

typedef struct tw_flag {
    int carrier; /* a client id, TW_FLAG_AT_HOME or TW_FLAG_DROPPED */
    bool seen;
    tw_point position;
} tw_flag;

typedef struct tw_projectile {
    tw_point origin;
    tw_point direction; /* in hundredths */
    int32_t start_tick;
} tw_projectile;

/* From the fields of a projectile's item. False if it is not a grenade. */
static inline bool tw_read_grenade(const int32_t *fields, tw_projectile *grenade)
{
    *grenade = (tw_projectile){{fields[0], fields[1]}, {fields[2], fields[3]}, fields[5]};
    return fields[4] == TW_GRENADE;
}

typedef struct tw_scoreboard {
    int32_t start_tick;
    bool warm_up;
    bool paused;
    int32_t scores[TW_TEAM_COUNT];
} tw_scoreboard;

enum { TW_INPUT_FIELDS = 10, TW_FIRE_COUNT_WRAP = 64 };

/* What a player does in one tick. */
typedef struct tw_input {
    int direction; /* -1, 0 or 1 */
    int32_t aim_x, aim_y;
    bool jump;
    bool hook;
    unsigned fire_count; /* presses and releases so far: odd while the key is held */
    tw_weapon weapon;
} tw_input;

/* Writes the fields of the game's own input, in their order. */
static inline void tw_input_to_fields(const tw_input *input, int32_t fields[TW_INPUT_FIELDS])
{
    /* The ninja cannot be chosen, and asking for it would void the whole input. */
    const int32_t weapon_key = input->weapon == TW_NINJA ? 0 : (int32_t)input->weapon + 1;
    const int32_t made[TW_INPUT_FIELDS] = {input->direction,
                                           input->aim_x,
                                           input->aim_y,
                                           input->jump,
                                           (int32_t)(input->fire_count % TW_FIRE_COUNT_WRAP),
                                           input->hook,
                                           0, /* player flags */
                                           weapon_key,
                                           0,  /* next weapon */
                                           0}; /* previous weapon */
    memcpy(fields, made, sizeof made);
}

#endif

/* A snapshot's items under their own names: what one client sees at one tick. */
#ifndef TAI_HOSTS_TEEWORLDS_NET_VIEW_H
#define TAI_HOSTS_TEEWORLDS_NET_VIEW_H

#include "hosts/teeworlds/net/protocol.h"
#include "hosts/teeworlds/net/snapshot.h"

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

/* The item's fields, in their order. Only `weapon` has been checked. */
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

typedef struct tw_view {
    int32_t tick; /* TW_NO_TICK before the first snapshot */
    tw_scoreboard scoreboard;
    tw_flag flags[TW_TEAM_COUNT];

    bool seen[TW_MAX_CLIENTS];
    bool hurt[TW_MAX_CLIENTS]; /* by someone else, since the snapshot before */
    int grenade_count, pickup_count;

    /* Last, since only the entries that are seen or counted are written. */
    tw_character characters[TW_MAX_CLIENTS];
    tw_projectile grenades[TW_VIEW_MAX_GRENADES];
    tw_point pickups[TW_VIEW_MAX_PICKUPS];
} tw_view;

/* Items that make no sense are left out. */
void tw_view_read(tw_view *view, const tw_snapshot *snapshot);

/* True if a server tells a client about things this far from it. */
bool tw_view_reaches(float dx, float dy);

#endif

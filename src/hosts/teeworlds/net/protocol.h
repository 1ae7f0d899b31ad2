/* Numbers of the Teeworlds 0.7 protocol that more than one file needs.
 *
 * Source for this folder's constants and layouts: teeworlds/teeworlds 0.7.5, in
 * src/engine/shared (protocol.h, network.h, huffman.cpp) and datasrc/network.py. */
#ifndef TAI_HOSTS_TEEWORLDS_NET_PROTOCOL_H
#define TAI_HOSTS_TEEWORLDS_NET_PROTOCOL_H

enum {
    TW_DEFAULT_PORT = 8303,
    TW_TICK_MS = 20,
    TW_MAX_CLIENTS = 64,
    TW_MAX_PLAYERS = 16, /* clients that are not spectating */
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

#endif

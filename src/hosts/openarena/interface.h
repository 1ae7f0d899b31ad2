/* The binary interface between an ioquake3 server and its game module, and the numbers by which
 * OpenArena 0.8.8 names things across it. Only what the bots use has a name here.
 *
 * The layouts and numbers are those of g_public.h and q_shared.h in ioquake3, and of bg_public.h in
 * OpenArena's game code. */
#ifndef TAI_HOSTS_OPENARENA_INTERFACE_H
#define TAI_HOSTS_OPENARENA_INTERFACE_H

#include <teamai/teamai.h>

/* Calls. Every argument is an integer or a pointer. */

typedef intptr_t oa_engine_call(intptr_t service, ...);
typedef intptr_t oa_game_call(int request, int first, int second, int third, ...);

typedef enum oa_service {
    OA_PRINT = 0,
    OA_ERROR = 1,
    OA_VARIABLE_TEXT = 7,
    OA_WORD_COUNT = 8, /* of the command that is being run */
    OA_WORD = 9,
    OA_QUEUE_COMMAND = 14,
    OA_LOCATE_ENTITIES = 15,
    OA_DROP_CLIENT = 16,
    OA_TELL_CLIENT = 17,
    OA_SET_SHARED_TEXT = 18, /* a "config string" */
    OA_SHARED_TEXT = 19,
    OA_SET_USER_INFO = 21,
    OA_TRACE = 24,
    OA_CONTENTS_AT = 25,
    OA_MAY_SEE = 26,
    OA_LINK = 30,
    OA_UNLINK = 31,
    OA_TOUCHES = 33,
    OA_RESERVE_BOT_SLOT = 34,
    OA_RELEASE_BOT_SLOT = 35,
    OA_NEXT_MAP_TOKEN = 37,
    OA_BOT_MESSAGE = 210,
    OA_BOT_INPUT = 211,
    OA_BOT_COMMAND = 402
} oa_service;

typedef enum oa_request {
    OA_START,
    OA_SHUT_DOWN,
    OA_CONNECT, /* returns the reason for a refusal, or NULL */
    OA_BEGIN,
    OA_DISCONNECT = 5,
    OA_CLIENT_COMMAND,
    OA_FRAME = 8,
    OA_CONSOLE_COMMAND, /* returns whether it knew the command */
    OA_STOCK_BOTS_FRAME
} oa_request;

enum { OA_MAX_SLOTS = 64, OA_MAX_ENTITIES = 1024, OA_NO_ENTITY = 1023, OA_TEXT_SIZE = 1024 };
enum { OA_SERVICE_ARGUMENTS = 15, OA_AT_FRONT_OF_QUEUE = 1 };

/* Shared texts. */
enum { OA_RED_SCORE = 6, OA_BLUE_SCORE = 7, OA_MATCH_START = 21, OA_FIRST_PLAYER = 544 };

/* Values of g_gametype. */
typedef enum oa_game_type { OA_FFA, OA_DUEL, OA_TDM = 3, OA_CTF, OA_DOMINATION = 12 } oa_game_type;

/* Bits of `contents`. */
enum { OA_SOLID = 1, OA_LAVA = 8, OA_SLIME = 16, OA_WATER = 32 };
enum { OA_PLAYER_CLIP = 0x10000, OA_BOT_CLIP = 0x400000, OA_BODY = 0x2000000 };

typedef struct oa_trace {
    int all_solid, starts_solid;
    float fraction;
    tai_vec3 end, normal;
    int unused[4];
    int entity;
} oa_trace;

typedef struct oa_trajectory {
    int kind, start_ms, duration_ms;
    tai_vec3 base, change;
} oa_trajectory;

enum { OA_ITEM = 2 };                  /* a `kind` */
enum { OA_HIDDEN = 1, OA_IS_BOT = 8 }; /* bits of `server_flags` */

/* The start of each of the game's entities. A player's has the index of its slot. */
typedef struct oa_entity {
    int index, kind, flags;
    oa_trajectory travel, turn;
    int unused_1[2];
    tai_vec3 placed; /* where the map puts it */
    tai_vec3 push;   /* the velocity that a jump pad gives */
    int unused_2[11];
    int model;   /* of a brush, its number in the map; of an item, its number in the game's list */
    int dropped; /* is it an item that a player let fall? */
    int unused_3[62];
    int linked, link_count, server_flags, unused_4, is_brush;
    tai_box box;  /* from `origin` */
    int contents; /* 0 for an item that has been taken */
    tai_box world_box;
    tai_vec3 origin, angles;
} oa_entity;

typedef enum oa_stat { OA_HEALTH = 0, OA_HELD_ITEM = 1, OA_WEAPONS = 3, OA_ARMOUR = 4 } oa_stat;
typedef enum oa_record { OA_HITS = 1, OA_ATTACKER = 6, OA_DEATHS = 8 } oa_record;

enum { OA_PLAYING = 0, OA_AT_SCOREBOARD = 5 }; /* values of `movement` */
enum { OA_CROUCHED = 1, OA_JUMP_HELD = 2 };    /* bits of `movement_flags` */
enum { OA_FIRING = 0x100 };                    /* a bit of `flags` */
enum { OA_RED_FLAG_POWER = 7 };                /* blue's is the next */

/* The start of each of the game's clients. */
typedef struct oa_player {
    int input_ms, movement, unused_1, movement_flags, unused_2;
    tai_vec3 origin, velocity;
    int reload_ms, gravity, speed;
    int angle_offsets[3]; /* the game adds these to an input's angles */
    int ground;           /* an entity */
    int unused_3[8];
    int flags;
    int unused_4[9];
    int weapon, weapon_state;
    float pitch, yaw, roll; /* in degrees; a positive pitch looks down */
    int eye_height;         /* above `origin` */
    int unused_5[4];
    int stats[16], records[16], powers[16], ammunition[16];
} oa_player;

enum { OA_FIRE = 1, OA_USE_ITEM = 4, OA_FULL_TURN = 65536, OA_FULL_MOVE = 127 };

typedef struct oa_input {
    int time_ms;
    int angles[3]; /* pitch, yaw and roll, in parts of OA_FULL_TURN */
    int buttons;
    uint8_t weapon;
    int8_t forward, right, up;
} oa_input;

_Static_assert(sizeof(oa_trace) == 56 && sizeof(oa_entity) == 512 && sizeof(oa_player) == 440 &&
                   sizeof(oa_input) == 24,
               "the engine's layouts");

/* A player's origin is this far above its feet. */
#define OA_ORIGIN_HEIGHT 24.0F

#endif

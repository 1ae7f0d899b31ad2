/* Quake II's game API 3: what an engine and a game library agree on.
 *
 * The layouts and constants are those of game.h and q_shared.h in id Software's release 3.20.
 * Only the part that the engine itself reads is declared, so it holds for any mod. Where the
 * original passes float[3], this passes a pointer to a tai_vec3, which has the same layout.
 *
 * What is called wide or extended is q2pro's, from its inc/shared/game.h, gameext.h and shared.h.
 */
#ifndef TAI_HOSTS_QUAKE2_API_H
#define TAI_HOSTS_QUAKE2_API_H

#include "teamai/maths.h"

#include <stddef.h>
#include <stdint.h>

enum {
    Q2_API_VERSION = 3,
    Q2_WIDE_API_VERSION = 3302,
    Q2_FRAME_MS = 100, /* at the usual frame rate; bots take a step of this length at any */
    Q2_MAX_CLIENTS = 256,
    Q2_MAX_EDICTS = 8192, /* these two with protocol extensions */
    Q2_MAX_MODELS = 8192,
    Q2_MAX_ITEMS = 256,
    Q2_MAX_TOUCHES = 32,
    Q2_PATH_SIZE = 64,
    Q2_USERINFO_SIZE = 512
};

typedef int32_t q2_bool;
typedef struct q2_edict q2_edict;

/* In degrees. A positive pitch looks down. */
typedef struct q2_angles {
    float pitch, yaw, roll;
} q2_angles;

/* Console variables */

/* Engines add fields at the end. */
typedef struct q2_cvar {
    const char *name;
    const char *string;
    const char *latched_string;
    int32_t flags;
    q2_bool modified;
    float value;
} q2_cvar;

/* Bits of the variable `dmflags`. */
enum {
    Q2_DF_INSTANT_ITEMS = 16,
    Q2_DF_WEAPONS_STAY = 4,
    Q2_DF_SKIN_TEAMS = 64,
    Q2_DF_MODEL_TEAMS = 128,
    Q2_DF_NO_FRIENDLY_FIRE = 256
};

/* Bits of q2pro's `sv_features` and `g_features`. One counts if both have it. */
enum {
    Q2_VARIABLE_FRAME_RATE = 1 << 11,
    Q2_EXTRA_USERINFO = 1 << 12,
    Q2_PROTOCOL_EXTENSIONS = 1 << 15
};

/* Collision */

enum {
    Q2_CONTENTS_SOLID = 0x1,
    Q2_CONTENTS_WINDOW = 0x2,
    Q2_CONTENTS_LAVA = 0x8,
    Q2_CONTENTS_SLIME = 0x10,
    Q2_CONTENTS_WATER = 0x20,
    Q2_CONTENTS_PLAYERCLIP = 0x10000,
    Q2_CONTENTS_MONSTER = 0x2000000, /* any living body */
    Q2_CONTENTS_DEADMONSTER = 0x4000000,
    Q2_CONTENTS_LADDER = 0x20000000,

    Q2_MASK_SOLID = Q2_CONTENTS_SOLID | Q2_CONTENTS_WINDOW,
    Q2_MASK_DEADSOLID = Q2_MASK_SOLID | Q2_CONTENTS_PLAYERCLIP,
    Q2_MASK_PLAYERSOLID = Q2_MASK_DEADSOLID | Q2_CONTENTS_MONSTER
};

typedef struct q2_plane {
    tai_vec3 normal;
    float distance;
    uint8_t type, sign_bits, padding[2];
} q2_plane;

typedef struct q2_surface {
    char name[16];
    int32_t flags;
    int32_t value;
} q2_surface;

typedef struct q2_trace {
    q2_bool all_solid;
    q2_bool start_solid;
    float fraction;
    tai_vec3 end;
    q2_plane plane;
    const q2_surface *surface;
    int32_t contents;
    q2_edict *entity;
} q2_trace;

typedef enum q2_area_kind { Q2_AREA_SOLID = 1, Q2_AREA_TRIGGERS = 2 } q2_area_kind;

/* Player movement */

typedef enum q2_move_type {
    Q2_PM_NORMAL,
    Q2_PM_SPECTATOR,
    Q2_PM_DEAD,
    Q2_PM_GIB,
    Q2_PM_FREEZE
} q2_move_type;

enum {
    Q2_PMF_DUCKED = 1,
    Q2_PMF_JUMP_HELD = 2,
    Q2_PMF_ON_GROUND = 4,
    Q2_PMF_TIME_WATERJUMP = 8,
    Q2_PMF_TIME_LAND = 16,
    Q2_PMF_TIME_TELEPORT = 32
};

typedef struct q2_move_state {
    q2_move_type type;
    int16_t origin[3];   /* in eighths of a unit */
    int16_t velocity[3]; /* in eighths of a unit per second */
    uint8_t flags;
    uint8_t time; /* in steps of 8 ms */
    int16_t gravity;
    int16_t delta_angles[3]; /* the view is a command's angles plus these */
} q2_move_state;

typedef struct q2_wide_move_state {
    q2_move_type type;
    int32_t origin[3], velocity[3];
    uint16_t flags;
    uint16_t time; /* in milliseconds */
    int16_t gravity;
    int16_t delta_angles[3];
} q2_wide_move_state;

enum { Q2_BUTTON_ATTACK = 1, Q2_BUTTON_ANY = 128 };

typedef struct q2_usercmd {
    uint8_t msec;
    uint8_t buttons;
    int16_t angles[3]; /* pitch, yaw and roll; 65,536 to the turn */
    int16_t forward, side, up;
    uint8_t impulse;
    uint8_t light_level;
} q2_usercmd;

typedef struct q2_pmove {
    q2_move_state state; /* in and out */

    q2_usercmd command;
    q2_bool snap_initial; /* the state was changed from outside */

    int32_t touch_count;
    q2_edict *touched[Q2_MAX_TOUCHES];
    q2_angles view_angles;
    float view_height;
    tai_vec3 mins, maxs;
    q2_edict *ground;
    int32_t water_type;
    int32_t water_level; /* 0 dry, 1 feet, 2 waist, 3 head */

    q2_trace (*trace)(const tai_vec3 *start, const tai_vec3 *mins, const tai_vec3 *maxs,
                      const tai_vec3 *end);
    int (*point_contents)(const tai_vec3 *point);
} q2_pmove;

typedef struct q2_wide_pmove {
    q2_wide_move_state state;
    q2_usercmd command;
    q2_bool snap_initial;

    int32_t touch_count;
    q2_edict *touched[Q2_MAX_TOUCHES];
    q2_angles view_angles;
    float view_height;
    tai_vec3 mins, maxs;
    q2_edict *ground;
    q2_plane ground_plane;
    int32_t water_type, water_level;

    q2_trace (*trace)(const tai_vec3 *start, const tai_vec3 *mins, const tai_vec3 *maxs,
                      const tai_vec3 *end, int mask);
    int (*point_contents)(const tai_vec3 *point);
} q2_wide_pmove;

/* Entities */

enum { Q2_EV_FOOTSTEP = 2 };

typedef struct q2_entity_state {
    int32_t number;
    tai_vec3 origin;
    q2_angles angles;
    tai_vec3 old_origin;
    int32_t models[4];
    int32_t frame;
    int32_t skin; /* a player's second byte is the weapon that others see */
    uint32_t effects;
    int32_t render_effects;
    int32_t solid;
    int32_t sound;
    int32_t event; /* the engine clears it after each frame */
} q2_entity_state;

enum {
    Q2_STAT_HEALTH = 1,
    Q2_STAT_AMMO = 3,
    Q2_STAT_ARMOUR = 5,
    Q2_STAT_PICKUP_NAME = 8, /* the configstring of the last item taken */
    Q2_STAT_SELECTED_ITEM = 12,
    Q2_STAT_LAYOUTS = 13, /* with bit 0 set, the client draws the last layout that it was sent */
    Q2_STAT_FRAGS = 14,
    Q2_MAX_STATS = 32,
    Q2_MAX_WIDE_STATS = 64
};

typedef struct q2_player_state {
    q2_move_state move;
    q2_angles view_angles;
    tai_vec3 view_offset;
    q2_angles kick_angles;
    q2_angles gun_angles;
    tai_vec3 gun_offset;
    int32_t gun_model;
    int32_t gun_frame;
    float blend[4];
    float fov;
    int32_t render_flags;
    int16_t stats[Q2_MAX_STATS];
} q2_player_state;

typedef struct q2_wide_player_state {
    q2_wide_move_state move;
    q2_angles view_angles;
    tai_vec3 view_offset;
    q2_angles kick_angles;
    q2_angles gun_angles;
    tai_vec3 gun_offset;
    int32_t gun_model;
    int32_t gun_frame;
    int32_t reserved[2];
    float blend[4], damage_blend[4];
    float fog[5], height_fog[10];
    float fov;
    int32_t render_flags;
    int32_t more_reserved[2];
    int16_t stats[Q2_MAX_WIDE_STATS];
} q2_wide_player_state;

/* The game adds its own fields at the end. In API 3302 the state is the wide one: see layout.h. */
typedef struct q2_client {
    q2_player_state state;
    int32_t ping;
} q2_client;

typedef enum q2_solid { Q2_SOLID_NOT, Q2_SOLID_TRIGGER, Q2_SOLID_BBOX, Q2_SOLID_BSP } q2_solid;

enum { Q2_SVF_NOCLIENT = 1, Q2_SVF_DEADMONSTER = 2 };

/* The game adds its own fields at the end, so reach an edict by q2_edict_at. */
struct q2_edict {
    q2_entity_state state;
    q2_client *client;
    q2_bool in_use;
    int32_t link_count;
    void *area_links[2];
    int32_t cluster_count;
    int32_t clusters[16];
    int32_t head_node;
    int32_t areas[2];
    int32_t flags; /* Q2_SVF_ */
    tai_vec3 mins, maxs;
    tai_vec3 abs_min, abs_max, size;
    q2_solid solid;
    int32_t clip_mask;
    q2_edict *owner;
};

/* Messages */

typedef enum q2_print_level {
    Q2_PRINT_LOW,
    Q2_PRINT_MEDIUM,
    Q2_PRINT_HIGH,
    Q2_PRINT_CHAT
} q2_print_level;

typedef enum q2_audience { Q2_MULTICAST_ALL, Q2_MULTICAST_PHS, Q2_MULTICAST_PVS } q2_audience;

/* The first byte of a message. */
enum {
    Q2_SVC_MUZZLE_FLASH = 1,
    Q2_SVC_TEMP_ENTITY = 3,
    Q2_SVC_LAYOUT = 4,
    Q2_SVC_INVENTORY = 5,
    Q2_SVC_CONFIGSTRING = 13
};

/* Configstrings */
enum {
    Q2_CS_ITEMS = 1056,
    Q2_CS_PLAYER_SKINS = 1312,
    Q2_CS_EXTENDED_ITEMS = 12606,
    Q2_CS_EXTENDED_PLAYER_SKINS = 12862
};

/* The two tables */

#define Q2_PRINTF(at) __attribute__((format(printf, at, (at) + 1)))

/* The engine's functions: game_import_t. */
typedef struct q2_engine {
    Q2_PRINTF(2) void (*print_all)(q2_print_level level, const char *format, ...);
    Q2_PRINTF(1) void (*print_console)(const char *format, ...);
    Q2_PRINTF(3) void (*print_client)(q2_edict *to, q2_print_level level, const char *format, ...);
    Q2_PRINTF(2) void (*print_centre)(q2_edict *to, const char *format, ...);
    void (*sound)(q2_edict *source, int channel, int sound, float volume, float attenuation,
                  float delay);
    void (*positioned_sound)(const tai_vec3 *origin, q2_edict *source, int channel, int sound,
                             float volume, float attenuation, float delay);
    void (*configstring)(int index, const char *text);
    Q2_PRINTF(1) void (*error)(const char *format, ...); /* ends the map, and never returns */

    int (*model_index)(const char *name);
    int (*sound_index)(const char *name);
    int (*image_index)(const char *name);
    void (*set_model)(q2_edict *entity, const char *name);

    /* `mins` and `maxs` are NULL for a line. */
    q2_trace (*trace)(const tai_vec3 *start, const tai_vec3 *mins, const tai_vec3 *maxs,
                      const tai_vec3 *end, const q2_edict *ignored, int mask);
    int (*point_contents)(const tai_vec3 *point);
    q2_bool (*in_pvs)(const tai_vec3 *a, const tai_vec3 *b);
    q2_bool (*in_phs)(const tai_vec3 *a, const tai_vec3 *b);
    void (*set_area_portal)(int portal, q2_bool open);
    q2_bool (*areas_connected)(int a, int b);
    void (*link)(q2_edict *entity);
    void (*unlink)(q2_edict *entity);
    int (*box_edicts)(const tai_vec3 *mins, const tai_vec3 *maxs, q2_edict **found, int capacity,
                      q2_area_kind kind);
    void (*pmove)(q2_pmove *move);

    /* Each sends, and forgets, what has been written. */
    void (*multicast)(const tai_vec3 *origin, q2_audience audience);
    void (*unicast)(q2_edict *to, q2_bool reliable);
    void (*write_char)(int value);
    void (*write_byte)(int value);
    void (*write_short)(int value);
    void (*write_long)(int value);
    void (*write_float)(float value);
    void (*write_string)(const char *text);
    void (*write_position)(const tai_vec3 *position);
    void (*write_direction)(const tai_vec3 *direction);
    void (*write_angle)(float degrees);

    void *(*tag_allocate)(int size, int tag);
    void (*tag_free)(void *block);
    void (*free_tags)(int tag);

    q2_cvar *(*cvar)(const char *name, const char *fallback, int flags);
    q2_cvar *(*cvar_set)(const char *name, const char *value);
    q2_cvar *(*cvar_force)(const char *name, const char *value);

    /* The command being run. The game writes into these strings. */
    int (*argc)(void);
    char *(*argv)(int index);
    char *(*args)(void); /* all but the first word, as typed */

    void (*queue_command)(const char *text);
    void (*debug_graph)(float value, int colour);
} q2_engine;

/* The game's functions and entities: game_export_t. */
typedef struct q2_game {
    int32_t api_version;
    void (*init)(void);
    void (*shutdown)(void);
    void (*spawn_entities)(const char *map, const char *entities, const char *spawn_point);
    void (*write_game)(const char *file, q2_bool autosave);
    void (*read_game)(const char *file);
    void (*write_level)(const char *file);
    void (*read_level)(const char *file);

    q2_bool (*client_connect)(q2_edict *player, char *userinfo);
    void (*client_begin)(q2_edict *player);
    void (*client_userinfo_changed)(q2_edict *player, char *userinfo);
    void (*client_disconnect)(q2_edict *player);
    void (*client_command)(q2_edict *player);
    void (*client_think)(q2_edict *player, q2_usercmd *command);

    void (*run_frame)(void);
    void (*server_command)(void);

    q2_edict *edicts; /* the world, then one per client slot, then the rest */
    int32_t edict_size;
    int32_t edict_count;
    int32_t max_edicts;
} q2_game;

/* The type of a game library's one entry point, GetGameAPI. */
typedef q2_game *q2_entry_point(const q2_engine *engine);

/* The tables of q2pro's second entry point, GetGameAPIEx. Each may grow at the end. */

typedef struct q2_engine_extras {
    uint32_t version, size;
    void (*local_sound)(q2_edict *to, const tai_vec3 *origin, q2_edict *source, int channel,
                        int sound, float volume, float attenuation, float delay);
    void (*others[5])(void);
} q2_engine_extras;

enum { Q2_EXTRAS_VERSION = 3 }; /* that has those */

typedef struct q2_game_extras {
    uint32_t version, size;
    void (*others[2])(void);
    void (*prepare_frame)(void); /* may be NULL */
} q2_game_extras;

typedef const q2_game_extras *q2_extras_entry_point(const q2_engine_extras *engine);

static inline q2_edict *q2_edict_at(const q2_game *game, int number)
{
    return (q2_edict *)((char *)game->edicts + (ptrdiff_t)number * game->edict_size);
}

static inline int q2_edict_number(const q2_game *game, const q2_edict *edict)
{
    return (int)(((const char *)edict - (const char *)game->edicts) / game->edict_size);
}

#if UINTPTR_MAX == UINT32_MAX
#define Q2_CHECK_SIZE(type, in_32_bits, in_64_bits)                                                \
    _Static_assert(sizeof(type) == (in_32_bits), #type)
#else
#define Q2_CHECK_SIZE(type, in_32_bits, in_64_bits)                                                \
    _Static_assert(sizeof(type) == (in_64_bits), #type)
#endif

Q2_CHECK_SIZE(q2_trace, 56, 72);
Q2_CHECK_SIZE(q2_usercmd, 16, 16);
Q2_CHECK_SIZE(q2_pmove, 240, 384);
Q2_CHECK_SIZE(q2_wide_pmove, 272, 416);
Q2_CHECK_SIZE(q2_wide_player_state, 352, 352);
Q2_CHECK_SIZE(q2_entity_state, 84, 84);
Q2_CHECK_SIZE(q2_player_state, 184, 184);
Q2_CHECK_SIZE(q2_edict, 260, 280);
Q2_CHECK_SIZE(q2_engine, 176, 352);
Q2_CHECK_SIZE(q2_game, 80, 152);

#endif

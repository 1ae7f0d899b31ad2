/* The binary interface between a Half-Life engine and its game library: interface version 140.
 *
 * Layouts are those of Xash3D FWGS's eiface.h, edict.h and progdefs.h. Only what we use has a
 * name. Assertions pin sizes and offsets to what running engines of both word sizes showed. */
#ifndef TAI_HOSTS_HALFLIFE_ABI_H
#define TAI_HOSTS_HALFLIFE_ABI_H

#include "teamai/maths.h"

#include <stddef.h>

enum {
    HL_INTERFACE_VERSION = 140,
    HL_MAX_CLIENTS = 32,
    HL_MAX_EDICTS = 8192,
    HL_MAX_MESSAGES = 256,
    HL_MAX_WEAPON_IDS = 64,
    HL_MAX_AMMO_KINDS = 32,
    HL_NAME_SIZE = 32,
    HL_REJECTION_SIZE = 128,
    HL_SVC_INTERMISSION = 30
};

enum {
    HL_IN_ATTACK = 1 << 0,
    HL_IN_JUMP = 1 << 1,
    HL_IN_DUCK = 1 << 2,
    HL_IN_FORWARD = 1 << 3,
    HL_IN_BACK = 1 << 4,
    HL_IN_USE = 1 << 5,
    HL_IN_MOVE_LEFT = 1 << 9,
    HL_IN_MOVE_RIGHT = 1 << 10,
    HL_IN_ATTACK2 = 1 << 11,
    HL_IN_RELOAD = 1 << 13
};

enum {
    HL_FL_ON_GROUND = 1 << 9,
    HL_FL_FAKE_CLIENT = 1 << 13,
    HL_FL_DUCKING = 1 << 14,
    HL_FL_REMOVED = 1 << 30
};
enum { HL_EF_NO_DRAW = 128 };
enum { HL_MOVE_FLY = 5, HL_MOVE_FOLLOW = 12 };
enum { HL_SOLID_NOT, HL_SOLID_TRIGGER, HL_SOLID_BOX, HL_SOLID_SLIDE_BOX, HL_SOLID_BSP };
enum { HL_CONTENTS_WATER = -3, HL_CONTENTS_SLIME = -4, HL_CONTENTS_LAVA = -5 };
enum { HL_HULL_POINT = 0, HL_HULL_STANDING = 1, HL_HULL_CROUCHED = 3 };
enum { HL_HIT_BODIES = 0, HL_IGNORE_BODIES = 1 };
enum { HL_TO_ONE = 1 }; /* a message for one player, which is sure to arrive */
enum { HL_PRINT_CONSOLE = 0, HL_PRINT_CENTRE = 1 };

/* From a player's origin down to its feet, and up to its eyes when it stands. */
#define HL_STANDING_HALF 36.0F
#define HL_CROUCHED_HALF 18.0F
#define HL_EYE_HEIGHT 28.0F

#define HL_JUMP_SPEED 268.3F
#define HL_USE_REACH 64.0F

typedef int32_t hl_string; /* a signed offset from hl_globals.strings */
typedef struct hl_edict hl_edict;
typedef void (*hl_unused)(void);

typedef struct hl_angles {
    float pitch, yaw, roll; /* in degrees; a positive pitch looks down */
} hl_angles;

typedef struct hl_vars {
    hl_string class_name, global_name;
    tai_vec3 origin, old_origin, velocity, base_velocity, client_base_velocity, move_direction;
    hl_angles angles, spin, punch, view;
    int32_t unused1[8];
    int32_t fix_angle;
    int32_t unused2[4];
    int32_t model_index;
    hl_string model, view_model, weapon_model;
    tai_vec3 low, high, mins, maxs, size;
    float local_time, next_think;
    int32_t move_type, solid, skin, body, effects;
    int32_t unused3[4];
    int32_t gait;
    float frame;
    int32_t unused4[11];
    float health, frags;
    uint32_t weapons;
    float takes_damage;
    int32_t dead;
    tai_vec3 eye;
    int32_t buttons, impulse;
    hl_edict *chain, *inflictor, *enemy, *followed, *owner, *ground;
    int32_t spawn_flags, flags, colour_map, team;
    float max_health, teleport_time, armour_type, armour;
    int32_t water_level, water_type;
    hl_string target, target_name, net_name, message;
    float damage_taken, damage_saved, damage, damage_time;
    hl_string noises[4];
    float speed, air_finished, pain_finished, suit_finished;
    hl_edict *edict;
    int32_t player_class;
    float max_speed;
    float field_of_view; /* 0: the usual */
    int32_t unused5[9];
    int32_t old_buttons, group;
    int32_t observer_mode;
    int32_t unused6[19];
    hl_edict *unused7[4];
} hl_vars;

struct hl_edict {
    int32_t free, serial;
    void *area[2];
    int32_t leaves[26];
    float freed_at;
    void *object; /* the game's own; NULL until its class has run */
    hl_vars v;
};

typedef struct hl_globals {
    float time, frame_time, force_retouch;
    hl_string map_name;
    int32_t unused1[25];
    hl_edict *unused2;
    int32_t unused3[6];
    int32_t max_clients, max_entities;
    const char *strings; /* set late, so read it at each use */
    void *save_data;
    tai_vec3 landmark;
} hl_globals;

typedef struct hl_trace {
    int32_t all_solid, start_solid, in_open, in_water;
    float fraction;
    tai_vec3 end;
    float plane_distance;
    tai_vec3 normal;
    hl_edict *hit;
    int32_t hit_group;
} hl_trace;

typedef struct hl_key_value {
    const char *class_name; /* NULL for the first pair of an entity */
    const char *key, *value;
    int32_t handled;
} hl_key_value;

typedef struct hl_cvar {
    const char *name, *string;
    int32_t flags;
    float value;
    struct hl_cvar *next;
} hl_cvar;

/* The slots before 143. Metamod-P leaves the rest empty, and old engines lack some. */
typedef struct hl_engine {
    hl_unused slot0[2];
    void (*set_model)(hl_edict *entity, const char *model);
    hl_unused slot3[11];
    hl_edict *(*find_by_string)(hl_edict *after, const char *field, const char *value);
    hl_unused slot15[13];
    void (*set_origin)(hl_edict *entity, const tai_vec3 *origin);
    void (*emit_sound)(hl_edict *entity, int channel, const char *sample, float volume,
                       float attenuation, int flags, int pitch);
    hl_unused slot30;
    void (*trace_line)(const tai_vec3 *from, const tai_vec3 *to, int ignore, const hl_edict *skip,
                       hl_trace *result);
    hl_unused slot32[2];
    void (*trace_hull)(const tai_vec3 *from, const tai_vec3 *to, int ignore, int hull,
                       const hl_edict *skip, hl_trace *result);
    hl_unused slot35[4];
    void (*queue_command)(const char *line);
    hl_unused slot40[5];
    int (*point_contents)(const tai_vec3 *point);
    void (*message_begin)(int destination, int id, const tai_vec3 *origin, hl_edict *to);
    void (*message_end)(void);
    void (*write_byte)(int value);
    void (*write_char)(int value);
    void (*write_short)(int value);
    void (*write_long)(int value);
    void (*write_angle)(float value);
    void (*write_coord)(float value);
    void (*write_string)(const char *text);
    void (*write_entity)(int value);
    void (*cvar_register)(hl_cvar *variable);
    hl_unused slot57[8];
    void (*free_object)(hl_edict *entity);
    hl_unused slot66[5];
    int (*index_of)(const hl_edict *entity);
    hl_edict *(*edict_at)(int index); /* NULL if it is free */
    hl_unused slot73[2];
    int (*register_message)(const char *name, int size);
    hl_unused slot76[4];
    void (*print_client)(hl_edict *player, int where, const char *text);
    void (*print)(const char *text);
    const char *(*args)(void);
    const char *(*argv)(int index);
    int (*argc)(void);
    hl_unused slot85[14];
    void (*game_folder)(char *path);
    hl_unused slot100[3];
    hl_edict *(*create_fake_client)(const char *name);
    void (*run_player_move)(hl_edict *player, const hl_angles *view, float forward, float side,
                            float up, uint16_t buttons, uint8_t impulse, uint8_t msec);
    hl_unused slot105;
    char *(*info_of)(hl_edict *player);
    hl_unused slot107[2];
    void (*set_info)(int index, char *info, const char *key, const char *value);
    hl_unused slot110[3];
    int (*user_id)(hl_edict *player);
    hl_unused slot114[2];
    hl_cvar *(*cvar)(const char *name);
    hl_unused slot117[2];
    const char *(*physics_key)(const hl_edict *player, const char *key);
    hl_unused slot120[3];
    void (*play_event)(int flags, const hl_edict *source, uint16_t event, float delay,
                       const tai_vec3 *origin, const hl_angles *angles, float real1, float real2,
                       int whole1, int whole2, int flag1, int flag2);
    hl_unused slot124[16];
    void (*add_command)(const char *name, void (*run)(void));
    hl_unused slot141[2];
} hl_engine;

/* The table as ReHLDS has it, which a proxy passes on. */
typedef struct hl_whole_engine {
    hl_engine known;
    hl_unused slot143[15];
} hl_whole_engine;

/* The table as newer mods expect it. Nothing tells whether an engine has the last slot. */
typedef struct hl_newest_engine {
    hl_whole_engine whole;
    hl_edict *(*any_edict_at)(int index); /* edict_at, which misses the last player's, mended */
} hl_newest_engine;

typedef struct hl_game {
    void (*init)(void);
    hl_unused slot1[5];
    void (*key_value)(hl_edict *entity, hl_key_value *pair);
    hl_unused slot7[8];
    int (*client_connect)(hl_edict *player, const char *name, const char *address, char *rejection);
    void (*client_disconnect)(hl_edict *player);
    void (*client_kill)(hl_edict *player);
    void (*client_enter)(hl_edict *player);
    void (*client_command)(hl_edict *player);
    hl_unused slot20;
    void (*activate)(hl_edict *edicts, int edict_count, int max_clients);
    void (*deactivate)(void);
    hl_unused slot23[2];
    void (*start_frame)(void);
    hl_unused slot26[24];
} hl_game;

/* The start of the table of Xash3D's physics interface. */
typedef struct hl_physics {
    int32_t version;
    int (*create_entity)(hl_edict *entity, const char *class_name); /* 0, or -1 if unknown */
} hl_physics;

#ifdef _WIN32
#define HL_WINAPI __stdcall
#else
#define HL_WINAPI
#endif

/* What a game library exports. Each entity class is an hl_class of its own name. */
typedef void HL_WINAPI hl_give_engine(const hl_whole_engine *engine, hl_globals *globals);
typedef int hl_get_game(hl_game *table, int version);
typedef int hl_get_game2(hl_game *table, int *version);
typedef int hl_get_extras(void *table, int *version);
typedef int hl_get_blending(int version, void *table, void *studio, void *rotation, void *bones);
typedef int hl_get_physics(int version, void *engine, hl_physics *table);
typedef void hl_class(hl_vars *vars);

#define HL_PIN(value, narrow, wide)                                                                \
    _Static_assert((value) == (narrow) + ((wide) - (narrow)) * (sizeof(void *) / 8), #value)
#define HL_PIN_SLOT(type, field, slot)                                                             \
    _Static_assert(offsetof(type, field) == (slot) * sizeof(void *), #field)

HL_PIN(sizeof(hl_edict), 804, 864);
HL_PIN(offsetof(hl_edict, object), 124, 136);
HL_PIN(offsetof(hl_edict, v), 128, 144);
HL_PIN(sizeof(hl_vars), 676, 720);
HL_PIN(sizeof(hl_trace), 56, 64);
HL_PIN(sizeof(hl_globals), 172, 192);
HL_PIN(offsetof(hl_globals, max_clients), 144, 152);
HL_PIN(offsetof(hl_globals, strings), 152, 160);
HL_PIN(offsetof(hl_vars, origin), 8, 8);
HL_PIN(offsetof(hl_vars, velocity), 32, 32);
HL_PIN(offsetof(hl_vars, angles), 80, 80);
HL_PIN(offsetof(hl_vars, view), 116, 116);
HL_PIN(offsetof(hl_vars, fix_angle), 160, 160);
HL_PIN(offsetof(hl_vars, model), 184, 184);
HL_PIN(offsetof(hl_vars, low), 196, 196);
HL_PIN(offsetof(hl_vars, move_type), 264, 264);
HL_PIN(offsetof(hl_vars, health), 352, 352);
HL_PIN(offsetof(hl_vars, weapons), 360, 360);
HL_PIN(offsetof(hl_vars, dead), 368, 368);
HL_PIN(offsetof(hl_vars, eye), 372, 372);
HL_PIN(offsetof(hl_vars, followed), 404, 416);
HL_PIN(offsetof(hl_vars, owner), 408, 424);
HL_PIN(offsetof(hl_vars, flags), 420, 444);
HL_PIN(offsetof(hl_vars, team), 428, 452);
HL_PIN(offsetof(hl_vars, net_name), 464, 488);
HL_PIN(offsetof(hl_vars, edict), 520, 544);
HL_PIN(offsetof(hl_vars, max_speed), 528, 556);
HL_PIN_SLOT(hl_newest_engine, any_edict_at, 158);
HL_PIN(sizeof(hl_game) / sizeof(void *), 50, 50);
HL_PIN_SLOT(hl_engine, find_by_string, 14);
HL_PIN_SLOT(hl_engine, trace_line, 31);
HL_PIN_SLOT(hl_engine, trace_hull, 34);
HL_PIN_SLOT(hl_engine, queue_command, 39);
HL_PIN_SLOT(hl_engine, message_begin, 46);
HL_PIN_SLOT(hl_engine, index_of, 71);
HL_PIN_SLOT(hl_engine, register_message, 75);
HL_PIN_SLOT(hl_engine, args, 82);
HL_PIN_SLOT(hl_engine, create_fake_client, 103);
HL_PIN_SLOT(hl_engine, set_info, 109);
HL_PIN_SLOT(hl_engine, physics_key, 119);
HL_PIN_SLOT(hl_engine, play_event, 123);
HL_PIN_SLOT(hl_engine, add_command, 140);
HL_PIN_SLOT(hl_game, client_connect, 15);
HL_PIN_SLOT(hl_game, activate, 21);
HL_PIN_SLOT(hl_game, start_frame, 25);

#endif

/* What navigation needs from a 3D shooter: the measures of its players, its collision code, and
 * what the map holds besides its walls.
 *
 * A body's position is that of its feet, whatever the game calls its origin. */
#ifndef TAI_NAV3D_GAME_H
#define TAI_NAV3D_GAME_H

#include "nav3d/space.h"

/* Players and collision */

enum { NAV3D_NO_MOVER = -1 };

typedef struct nav3d_physics {
    uint32_t step_ms; /* how long one input is held: 25 to 100 */

    float radius; /* half the width of the body's box */
    float height, crouched_height;
    float centre_height; /* above the feet: the position that the host reports to the core */
    float eye_height;
    float step_height;
    float tuck_height; /* how far crouching in mid-air lifts the feet */

    float run_speed, crouch_speed, swim_speed, climb_speed, jump_speed;
    float gravity;
    float friction, stop_speed;
    float acceleration, air_acceleration; /* multiples of the wished speed per second */
    float air_speed_limit;                /* in the air, speed along the wish grows only to this */
    float painful_fall_speed, deadly_fall_speed;
    float pain_s; /* the longest detour that is worth taking to avoid a painful fall; 0: 1.5 s */
    float breath_s;
    float lift_run_up; /* how much farther off to wait, for lifts that start before one is aboard */
} nav3d_physics;

/* In order of harm. */
typedef enum nav3d_liquid { NAV3D_DRY, NAV3D_WATER, NAV3D_SLIME, NAV3D_LAVA } nav3d_liquid;

typedef enum nav3d_depth {
    NAV3D_NOT_IN,
    NAV3D_TO_THE_FEET,
    NAV3D_TO_THE_WAIST, /* swimming */
    NAV3D_OVER_THE_HEAD
} nav3d_depth;

typedef struct nav3d_body {
    tai_vec3 feet;
    tai_vec3 velocity;
    bool grounded;
    bool crouched;
    bool jump_held; /* it must let go before it can jump again */
    nav3d_liquid liquid;
    nav3d_depth depth;
    float health;     /* from 0 to 1: drops that would cost this much are refused; 0: none are */
    uint32_t timers;  /* for the game's own `move`; 0 for a body at rest */
    const void *self; /* the game's entity, which traces skip; NULL in a survey */
} nav3d_body;

/* One step's controls. They are in world space, so the view can point elsewhere. */
typedef struct nav3d_input {
    tai_vec3 wish; /* the way to go, at up to length 1 for full speed; level unless swimming */
    tai_vec3 face; /* unless zero, the view must point this way: at a ladder, ledge or button */
    bool jump;
    bool crouch;
    bool use;
    bool fire;     /* at what `face` points to */
    bool fine;     /* run the step as several short ones: in a slow game, jumps then go higher */
    bool stranded; /* it has been trapped for long, and should respawn */
} nav3d_input;

typedef enum nav3d_hull { NAV3D_POINT, NAV3D_STANDING, NAV3D_CROUCHED } nav3d_hull;

typedef struct nav3d_hit {
    float fraction; /* of the way that was free; 1 if nothing was hit */
    bool stuck;     /* it started inside something */
    tai_vec3 end;
    tai_vec3 normal;
    int mover;   /* the index in the level of the one that was hit, or NAV3D_NO_MOVER */
    bool ladder; /* what was hit can be climbed; not needed for ladder volumes */
} nav3d_hit;

typedef struct nav3d_game {
    void *user;

    /* Sweeps a hull by its feet through all that stops a player, except `self`. */
    nav3d_hit (*trace)(void *user, nav3d_hull hull, tai_vec3 from, tai_vec3 to, const void *self);

    nav3d_liquid (*liquid_at)(void *user, tai_vec3 point);

    /* Runs the game's own movement code for one step, and touches nothing but `body`.
     * NULL: a model of Quake's movement runs on `trace`, with the level's ladder volumes. */
    void (*move)(void *user, nav3d_body *body, const nav3d_input *input);

    /* How far the mover now is from where its box was given. */
    tai_vec3 (*mover_offset)(void *user, int mover);

    /* Navigation borrows the running game for part of a frame. `hide_entities` makes players and
     * other passing entities not solid. `pose_mover` puts a mover at an offset, or with NULL makes
     * it not solid. `restore_entities` undoes both before the game runs again. */
    void (*hide_entities)(void *user);
    void (*pose_mover)(void *user, int mover, const tai_vec3 *offset);
    void (*restore_entities)(void *user);
} nav3d_game;

/* The level, as a host reads it from the map's entities */

enum {
    NAV3D_MAX_PLACES = 512,
    NAV3D_MAX_VOLUMES = 256,
    NAV3D_MAX_MOVERS = 256,
    NAV3D_MAX_SWITCHES = 128,
    NAV3D_MAX_STOPS = 8
};

typedef enum nav3d_volume_kind {
    NAV3D_PUSH,     /* sets the body's velocity to `vector` */
    NAV3D_TELEPORT, /* puts its feet at `vector` */
    NAV3D_HURT,
    NAV3D_LADDER /* needed only without the game's own `move` */
} nav3d_volume_kind;

/* It acts on a body whose box touches it. */
typedef struct nav3d_volume {
    nav3d_volume_kind kind;
    nav3d_box box;
    tai_vec3 vector;
} nav3d_volume;

/* What sets a mover or a switch off. */
typedef enum nav3d_trigger {
    NAV3D_BY_TOUCH, /* or by coming near, or standing on it */
    NAV3D_BY_USE,
    NAV3D_BY_SHOT,
    NAV3D_BY_SWITCH, /* one of the level's; with none, bots never wait for it */
    NAV3D_BY_ITSELF
} nav3d_trigger;

typedef enum nav3d_mover_kind {
    NAV3D_DOOR,   /* gets out of the way. A breakable is a door that is opened by shots */
    NAV3D_LIFT,   /* waits at its first stop, carries a rider to the second, and returns */
    NAV3D_SHUTTLE /* visits its stops in turn, and can be boarded at any: a train */
} nav3d_mover_kind;

typedef struct nav3d_mover {
    nav3d_mover_kind kind;
    nav3d_trigger trigger;
    nav3d_box box;                   /* a door's when shut; a rider stands on top of the others */
    tai_vec3 stops[NAV3D_MAX_STOPS]; /* offsets from `box`; a door has none */
    int stop_count;
    float speed;
} nav3d_mover;

/* A button or a trigger. One that works several movers is listed once for each. */
typedef struct nav3d_switch {
    nav3d_trigger trigger; /* by touch, use or shot */
    nav3d_box box;
    int mover;
} nav3d_switch;

typedef struct nav3d_level {
    tai_vec3 spawns[NAV3D_MAX_PLACES]; /* of the feet, on or above the floor */
    int spawn_count;
    /* Bots keep out of any place that leads neither to a spawn nor to one of these. With no
     * objectives, the largest area of the map counts as one. */
    tai_vec3 objectives[NAV3D_MAX_PLACES];
    int objective_count;
    /* The survey adds a node at each of these and at each objective, however small its ledge. */
    tai_vec3 items[NAV3D_MAX_PLACES]; /* their middles, on or above the floor */
    int item_count;
    nav3d_volume volumes[NAV3D_MAX_VOLUMES];
    int volume_count;
    nav3d_mover movers[NAV3D_MAX_MOVERS];
    int mover_count;
    nav3d_switch switches[NAV3D_MAX_SWITCHES];
    int switch_count;
} nav3d_level;

/* Filling a level with the doors, trains and triggers that all of Quake's descendants have */

/* Each leaves out what the level has no room for. */
void nav3d_add_spawn(nav3d_level *level, tai_vec3 feet);
void nav3d_add_objective(nav3d_level *level, tai_vec3 feet);
void nav3d_add_item(nav3d_level *level, tai_vec3 middle);
void nav3d_add_switch(nav3d_level *level, nav3d_switch added);
void nav3d_add_volume(nav3d_level *level, nav3d_volume_kind kind, nav3d_box box, tai_vec3 vector);

typedef struct nav3d_slide {
    tai_vec3 direction; /* in which it opens */
    float lip;          /* how much less than its own length it travels */
    bool starts_open, toggles;
    const void *self; /* its entity, which traces skip */
} nav3d_slide;

/* The next two take a lift with one stop, whose box and trigger are set, and give it its real kind
 * and stops. */

/* A sliding door becomes a lift if it can carry a player up or down, and otherwise a door. */
void nav3d_shape_slide(nav3d_mover *mover, const nav3d_slide *slide, const nav3d_game *game);

/* `stops` are offsets from the box, in the order in which the train visits them. */
void nav3d_shape_train(nav3d_mover *mover, const tai_vec3 *stops, int count, bool loops);

/* Removes whatever has an absurd coordinate or NaN. A mover becomes a wall, so that indices hold.
 */
void nav3d_sanitise_level(nav3d_level *level);

#endif

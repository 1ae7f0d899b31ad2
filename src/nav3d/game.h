/* What navigation needs from a 3D shooter: the measures of its players, and its collision code.
 *
 * A body's position is that of its feet, whatever the game calls its origin. */
#ifndef TAI_NAV3D_GAME_H
#define TAI_NAV3D_GAME_H

#include "teamai/teamai.h"

enum { NAV3D_NO_MOVER = -1 };

typedef struct nav3d_physics {
    uint32_t step_ms; /* how long the pilot holds one input: 25 to 100 */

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
    float pain_s; /* how much longer a way the bot takes to spare itself a painful fall; 0: 1.5 s */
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
    float health;    /* from 0 to 1: it takes no drop that would cost that much. 0 if any will do */
    uint32_t timers; /* for the game's own `move`; 0 for a body at rest */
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
    bool stranded; /* there has long been no way out of here: the bot had better respawn */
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

    /* A survey borrows the running game for part of a frame. `clear_stage` makes players and
     * whatever else comes and goes not solid. `pose` puts a mover at an offset, or with NULL
     * makes it not solid. `restore_stage` undoes both before the game runs again. */
    void (*clear_stage)(void *user);
    void (*pose)(void *user, int mover, const tai_vec3 *offset);
    void (*restore_stage)(void *user);
} nav3d_game;

#endif

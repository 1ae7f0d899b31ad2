/* Navigation for 3D games, with no waypoints. It surveys a map by trying the game's movement in it,
 * gives the world its graph, and turns each bot's intent into input. See docs/navigation.md.
 *
 * For each map, after tai_world_set_map, a game calls tai_nav3d_create, and tai_nav3d_add for each
 * spawn point, door, lift and so on. Then in every frame it calls
 *   1. tai_nav3d_work, which surveys a little, and later keeps the graph up to date,
 *   2. tai_world_step,
 *   3. tai_nav3d_drive for each living bot, and carries out the input.
 *
 * The conventions of teamai.h hold, and these too:
 *   - Everything in this header is in the game's own units and axes. A body is at its feet.
 *   - Memory comes from the world's allocator, and only in tai_nav3d_create, _add, _work and
 *     _destroy. No file is opened.
 *   - Callbacks come only from within these functions, and must not call the library.
 *   - A tai_nav3d, and the place for a new one, must never be NULL. */
#ifndef TEAMAI_NAV3D_H
#define TEAMAI_NAV3D_H

#include "teamai/map.h"
#include "teamai/maths.h"
#include "teamai/types.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct tai_nav3d tai_nav3d;

/* Axes */

typedef enum tai_nav3d_up { TAI_NAV3D_Z_UP, TAI_NAV3D_Y_UP } tai_nav3d_up;

/* In a tai_world, z always points up. A game turns each point and direction that it gives the world
 * with the first of these, and each that it gets with the second. Units stay the game's. */
static inline tai_vec3 tai_nav3d_to_world(tai_nav3d_up up, tai_vec3 v)
{
    return up == TAI_NAV3D_Y_UP ? tai_vec(v.x, -v.z, v.y) : v;
}

static inline tai_vec3 tai_nav3d_from_world(tai_nav3d_up up, tai_vec3 v)
{
    return up == TAI_NAV3D_Y_UP ? tai_vec(v.x, v.z, -v.y) : v;
}

/* How players move */

/* Speeds are per second, and heights are above the feet. */
typedef struct tai_nav3d_physics {
    uint32_t size;
    uint32_t step_ms; /* how long one input is held: 10 to 100 */

    float radius;                  /* half the width of the body */
    float height, crouched_height; /* the same in a game without crouching */
    float eye_height, crouched_eye_height;
    float centre_height; /* of the position that the game reports to the world */
    float step_height;
    float snap_height; /* a walker keeps to ground that falls away by this much in a step */
    float tuck_height; /* how far crouching in mid-air lifts the feet */

    float run_speed, crouch_speed, swim_speed;
    float climb_speed; /* 0: no ladders */
    float jump_speed;  /* 0: no jumps */
    float gravity;

    /* Multiples of the wished speed that are gained in a second, as in Quake. With INFINITY a body
     * takes the wished velocity at once, and the friction or limit that goes with it is not read.
     */
    float acceleration, swim_acceleration;
    float air_acceleration;        /* 0: no control in the air */
    float friction, swim_friction; /* multiples of the speed that are lost in a second */
    float stop_speed;              /* on the ground, friction acts as if it were no slower */
    float air_speed_limit;         /* in the air, speed along the wish grows only to this */

    float lowest_bank, highest_bank; /* that a swimmer at the surface jumps out at, */
    float water_jump_speed;          /* and how fast it then rises */
    float breath_s;                  /* 6 or more; may be INFINITY */

    float painful_fall_speed, deadly_fall_speed; /* each may be INFINITY */
    float pain_s;      /* the longest detour that is worth taking to avoid a painful fall */
    float lift_run_up; /* how much farther off to wait, if lifts start before one is aboard */

    bool steps_in_air; /* a falling body gets on to a ledge up to step_height above its feet */
    bool rides_slopes; /* a runner's velocity lies along the ground, so that it flies off a ramp */
    bool strafe_jumps; /* turning in the air gains speed, and bots are to make use of it */

    /* The longest detours that are worth taking to avoid a jump, and any leap from beside a drop
     * that kills. */
    float jump_s, peril_s;

    /* A body that `can_leap`, and jumps and crouches at once, is thrown the way that it faces at
     * the first of these speeds, and upward at the second. 0: no leaps. */
    float leap_speed, leap_jump_speed;

    /* A grappling hook flies straight at the first of these speeds, holds to anything but the sky,
     * and then draws the eye straight to it at the second. 0: players have none. */
    float hook_speed, hook_pull_speed;
} tai_nav3d_physics;

typedef enum tai_nav3d_preset {
    TAI_NAV3D_HUMAN, /* in metres: 1.8 tall, runs at 5, and starts and stops at once */
    TAI_NAV3D_QUAKE2,
    TAI_NAV3D_HALFLIFE,
    TAI_NAV3D_QUAKE3
} tai_nav3d_preset;

/* Writes a preset, for the game to change. Pass sizeof *physics. Fails with TAI_ERR_ARGUMENT. */
TAI_API tai_status tai_nav3d_physics_init(tai_nav3d_physics *physics, size_t size,
                                          tai_nav3d_preset preset);

/* Converts every length and speed to other units: a factor of 100 turns metres into centimetres.
 * Fails with TAI_ERR_ARGUMENT unless the factor is finite and above 0. */
TAI_API tai_status tai_nav3d_physics_scale(tai_nav3d_physics *physics, float factor);

/* In order of harm: slime hurts slowly, and lava kills. */
typedef enum tai_nav3d_liquid {
    TAI_NAV3D_DRY,
    TAI_NAV3D_WATER,
    TAI_NAV3D_SLIME,
    TAI_NAV3D_LAVA
} tai_nav3d_liquid;

typedef enum tai_nav3d_depth {
    TAI_NAV3D_NOT_IN,
    TAI_NAV3D_TO_THE_FEET,
    TAI_NAV3D_TO_THE_WAIST, /* swimming */
    TAI_NAV3D_OVER_THE_HEAD
} tai_nav3d_depth;

typedef struct tai_nav3d_body {
    uint32_t size;
    tai_vec3 feet;
    tai_vec3 velocity;
    bool grounded;
    bool crouched;
    bool jump_held;          /* it must let go before it can jump again */
    tai_nav3d_liquid liquid; /* if this is left dry, both are found with `liquid_at` */
    tai_nav3d_depth depth;
    float health;     /* from 0 to 1: drops that would cost this much are refused; 0: none are */
    uint32_t timers;  /* for the game's own `move`; 0 for a body at rest */
    const void *self; /* the game's handle for the player, which is passed on to `trace` */
    float run_speed;  /* if what it carries makes that differ from the physics'; else 0 */
    bool can_leap;    /* see the physics' `leap_speed` */
    float gravity;    /* that acts on it now, in a game where that can change; else 0 */
} tai_nav3d_body;

typedef enum tai_nav3d_hook {
    TAI_NAV3D_HOOK_STOWED,
    TAI_NAV3D_HOOK_DRAWN, /* it will soon be needed: take it in hand */
    TAI_NAV3D_HOOK_OUT    /* fire it along `face` as soon as it is in hand, and hold on */
} tai_nav3d_hook;

/* A body's controls. They do not depend on its view, which can point elsewhere. */
typedef struct tai_nav3d_input {
    uint32_t size;
    tai_vec3 wish; /* the way to go, at up to length 1 for full speed; level unless swimming */
    tai_vec3 face; /* unless zero, the view must point this way: at a ladder, ledge or button */
    float raise;   /* not 0 if the body is stuck in its floor or another: add it to its height */
    bool jump;
    bool crouch;
    bool use;
    bool fire;     /* at what `face` points to */
    bool fine;     /* the game may run the step as several short ones, if jumps then go higher */
    bool swimming; /* the body is in up to its waist */
    bool stranded; /* it has been trapped for long, and should respawn */
    tai_nav3d_hook hook;
} tai_nav3d_input;

/* What a game lends */

typedef enum tai_nav3d_hull {
    TAI_NAV3D_POINT,
    TAI_NAV3D_STANDING,
    TAI_NAV3D_CROUCHED
} tai_nav3d_hull;

/* It comes filled in for a sweep that meets nothing. */
typedef struct tai_nav3d_hit {
    uint32_t size;
    /* Of the way that is free. Stop a little short of a surface, by under a fortieth of the radius,
     * so that the next sweep does not start in it. */
    float fraction;
    tai_vec3 normal;    /* of the surface, at length 1 */
    bool stuck;         /* the sweep starts inside something */
    bool ladder;        /* the surface can be climbed, in a game with its own `move` */
    const void *handle; /* of what was hit, if that may be a mover */
    bool sky;           /* a grappling hook would not hold */
} tai_nav3d_hit;

/* Where a mover is. It comes zeroed to be filled in. */
typedef struct tai_nav3d_pose {
    uint32_t size;
    tai_vec3 origin; /* any point that moves with it */
    tai_vec3 angles; /* in the game's own terms: they are only handed back */
    bool solid;
    tai_vec3 velocity; /* may be left out; a swinging door's is that of its far edge */
    tai_vec3 leaf;     /* a swinging door's: from `origin`, its hinge, to its far edge */
} tai_nav3d_pose;

/* Only `trace` is needed. */
typedef struct tai_nav3d_game {
    uint32_t size;
    tai_nav3d_up up;
    void *user;

    /* Sweeps a hull, by its feet, through all that stops a player. Other players stop it only if
     * `self` is not NULL and the hull is not a point; the player `self` never does. */
    void (*trace)(void *user, tai_nav3d_hull hull, tai_vec3 from, tai_vec3 to, const void *self,
                  tai_nav3d_hit *hit);

    tai_nav3d_liquid (*liquid_at)(void *user, tai_vec3 point);

    /* Runs the game's own movement code for step_ms, and touches nothing but `body`. No trigger may
     * act. NULL: a model of the physics runs on `trace`. */
    void (*move)(void *user, tai_nav3d_body *body, const tai_nav3d_input *input);

    /* A game with movers needs both. The first returns false for one that is gone for good. The
     * second sets `origin`, `angles` and `solid`, and disturbs nothing else: the survey poses the
     * movers for part of a frame, and puts them back before the game runs again. */
    bool (*locate_mover)(void *user, const void *handle, tai_nav3d_pose *pose);
    void (*place_mover)(void *user, void *handle, const tai_nav3d_pose *pose);

    /* For a game whose traces cannot pass through players by themselves. It makes them and other
     * passing things not solid, and is called again to undo that before the game runs. */
    void (*hide_bodies)(void *user, bool hidden);

    /* For volumes that do not fill their boxes: does a body in `box` touch the one with this
     * handle? It is asked only about those that have one. */
    bool (*touches)(void *user, const void *handle, tai_box box);
} tai_nav3d_game;

/* Beginning and ending a map */

typedef struct tai_nav3d_def {
    uint32_t size;
    bool repeatable;  /* bots get only the whole graph, and what they learn is not cached */
    tai_world *world; /* borrowed; its map is set */
    const tai_nav3d_physics *physics;
    const tai_nav3d_game *game;

    /* The rest may be NULL. A cache spares the next survey of the same map. Its `name` is a short
     * file name. One that is stale or damaged is noticed, and saved anew. */
    void *user;
    /* Returns the size of what was saved under that name, or 0. It copies that if it fits. */
    size_t (*load_cache)(void *user, const char *name, void *bytes, size_t capacity);
    /* Fails as tai_fail does. `error` is never NULL. */
    tai_status (*save_cache)(void *user, const char *name, const void *bytes, size_t size,
                             tai_error *error);
    /* Is shown the complete graph once, in the world's axes. */
    void (*show_graph)(void *user, const tai_graph_def *graph);
} tai_nav3d_def;

/* Fails with TAI_ERR_ARGUMENT or TAI_ERR_MEMORY. */
TAI_API tai_status tai_nav3d_create(const tai_nav3d_def *def, tai_nav3d **nav, tai_error *error);

/* Caches what bots have learned, or the survey so far. It calls neither the game nor the world,
 * which may both be gone, but it uses the world's allocator. NULL is allowed. */
TAI_API void tai_nav3d_destroy(tai_nav3d *nav);

/* What a map holds besides its walls */

/* Each kind reads only the fields that are named here. */
typedef enum tai_nav3d_entity_kind {
    /* At `point`, on or above the floor. The survey spreads from the spawns, which are given by the
     * feet, and reaches for each objective and item however small its ledge. Bots keep out of any
     * place that leads to no spawn or objective. */
    TAI_NAV3D_SPAWN,
    TAI_NAV3D_OBJECTIVE,
    TAI_NAV3D_ITEM,
    /* Whatever else has a `name`: a teleporter's exit, the top of a jump pad's arc or a corner of a
     * train's track, at `point`; or a relay or a counter, which passes a signal on. With the
     * `trigger` BY_ITSELF it is a timer, which signals after `delay_s`, and then every `stay_s`. */
    TAI_NAV3D_MARKER,

    /* These volumes act on a body that touches `box`. Each may have a `handle`, for `touches`. */
    /* One that signals turn off and on has a `name`, the `trigger` BY_SWITCH, and a `handle` whose
     * pose is `solid` while it hurts. See also `starts_open` and `toggles`. */
    TAI_NAV3D_HURT,
    TAI_NAV3D_LADDER,
    TAI_NAV3D_PUSH, /* sets its velocity to `speed` along `direction`; see `needs_jump` */
    /* Throws it as one is thrown from the box's middle to peak at `point`. With a `target`, here
     * and below, `point` is measured from that marker. */
    TAI_NAV3D_JUMP_PAD,
    /* Puts its feet at `point`, moving at `speed` along its marker's `direction` or else its own.
     */
    TAI_NAV3D_TELEPORTER,

    /* Movers are solid. Each has a `handle`, the `box` that it fills now, a `trigger`, a `speed`,
     * and a `name` if switches work it. */

    /* Slides, swings, breaks, or vanishes and appears. One that slides has a `direction` and a
     * `distance` or `lip`, and one that always swings the same way has a `swing`. Its shape tells
     * whether it is a door, a hatch, a bridge or a lift. See also `starts_open`, `toggles`,
     * `stay_s` and `group`. It signals as it opens. */
    TAI_NAV3D_DOOR,
    /* Carries a rider along `direction`, or else up, by `distance` or its length less `lip`, and
     * then returns. With `starts_open`, it is now at the far end. */
    TAI_NAV3D_LIFT,
    /* Brings its `point` to the marker `target`, then to that marker's target, and so on. With no
     * target, it swings along `direction`, by `distance` to either side. */
    TAI_NAV3D_TRAIN,
    TAI_NAV3D_FIXTURE, /* may move, but is surveyed as a wall where it is now */

    /* A button or a trigger in `box`, which signals when it is worked by its `trigger`, or is
     * itself signalled. If it has a `handle`, it is also a fixture. If it has a `direction`, a
     * player must face that way. */
    TAI_NAV3D_SWITCH,

    /* An admin's corrections. The points are on or above the floor. */

    /* Bots may run from `point` to `end`, or with `needs_jump` jump, whatever the survey finds. */
    TAI_NAV3D_LINK,
    /* Bots never take the crossing from `point` to `end`; or if those are equal, never go there. */
    TAI_NAV3D_NO_LINK
} tai_nav3d_entity_kind;

typedef enum tai_nav3d_trigger {
    TAI_NAV3D_BY_TOUCH, /* or by coming near, or standing on it */
    TAI_NAV3D_BY_USE,
    TAI_NAV3D_BY_SHOT,
    TAI_NAV3D_BY_SWITCH, /* by a signal; a door that can get none counts as a wall */
    TAI_NAV3D_BY_ITSELF
} tai_nav3d_trigger;

enum { TAI_NAV3D_EVERY_SOURCE = -1 }; /* as a `count` */

typedef struct tai_nav3d_entity {
    uint32_t size;
    tai_nav3d_entity_kind kind;
    void *handle; /* the game's own, for its callbacks */
    /* Each may be NULL or empty. Case does not matter, and a name may be shared. */
    const char *name, *target;
    const char *group; /* doors that share one take the `name` and `trigger` of the first */
    tai_vec3 point;
    tai_box box;
    tai_vec3 direction; /* at length 1 */
    float speed;
    float distance; /* that it travels; 0: its own length in that direction, less `lip` */
    float lip;
    tai_nav3d_trigger trigger;
    bool starts_open;
    bool toggles;    /* it stays at either end until it is set off again */
    bool needs_jump; /* the push does not lift a body that stands on the ground */

    /* An entity that signals sets off its `target`, and may do more. */
    const char *removes; /* the name of movers that then go for good */
    const char *stop;    /* the marker to which a train that this leads to is sent */
    const char *master;  /* it signals nothing until this name has been signalled */
    int count;           /* a counter signals only after so many signals */
    float delay_s;       /* before its signal arrives */
    /* For how long a door stays open, a switch pressed, or a train at a corner. INFINITY: for good.
     * 0: not known. */
    float stay_s;
    tai_vec3 swing; /* what opening adds to the `angles` of its pose */
    tai_vec3 end;
} tai_nav3d_entity;

/* Call in any order, before the first tai_nav3d_work. What aims at a marker that never comes is
 * left out. Fails with TAI_ERR_ARGUMENT, TAI_ERR_FULL or TAI_ERR_MEMORY, and adds nothing. */
TAI_API tai_status tai_nav3d_add(tai_nav3d *nav, const tai_nav3d_entity *entity, tai_error *error);

/* Each frame */

/* Surveys for about `effort` traces, of which a call of `move` counts as eight; 1,500 suits a frame
 * of 100 ms. Once the survey is complete it has work only when the map changes, as when a door
 * opens for good. A failure is for the admin to read: it comes once, and navigation goes on with
 * what it has. It is TAI_ERR_INPUT if no spawn leads to a floor or a correction fits nothing,
 * TAI_ERR_FULL if the map is too large, TAI_ERR_MEMORY, or that of `save_cache`. */
TAI_API tai_status tai_nav3d_work(tai_nav3d *nav, uint32_t effort, tai_error *error);

typedef struct tai_nav3d_progress {
    uint32_t size;
    bool surveying; /* rather than reading the cache, or done */
    bool complete;
    bool from_cache;
    uint32_t node_count, link_count;
    bool idle;   /* tai_nav3d_work has nothing to do now */
    bool routed; /* bots have been given ways from the spawns to the objectives */
} tai_nav3d_progress;

/* Fails with TAI_ERR_ARGUMENT. */
TAI_API tai_status tai_nav3d_get_progress(const tai_nav3d *nav, tai_nav3d_progress *progress);

/* Does a way that bots know lead from a spawn to the floor under that point? */
TAI_API bool tai_nav3d_reaches(const tai_nav3d *nav, tai_vec3 point);

/* Gives the input that carries out the bot's intent for the next `frame_ms`, and tells the world
 * how the bot fares. Frames may be shorter than step_ms; bots then take turns to think. Fails with
 * TAI_ERR_ARGUMENT or TAI_ERR_STALE_ID, and then the input is to do nothing. */
TAI_API tai_status tai_nav3d_drive(tai_nav3d *nav, tai_player_id bot, const tai_nav3d_body *body,
                                   uint32_t frame_ms, tai_nav3d_input *input, tai_error *error);

/* Call when a bot dies, so that it does not go on with a leap in its next life. Any id will do. */
TAI_API void tai_nav3d_forget(tai_nav3d *nav, tai_player_id bot);

/* For a game that overrides the input of a body that is not in the air: `wish`, or the nearest one
 * with which the body neither falls nor is harmed. Zero if an argument is bad. */
TAI_API tai_vec3 tai_nav3d_safe_wish(tai_nav3d *nav, const tai_nav3d_body *body, tai_vec3 wish);

/* Writes the feet's positions along the path that the bot is following, and returns how many. */
TAI_API int tai_nav3d_path_ahead(const tai_nav3d *nav, tai_player_id bot, tai_vec3 *points,
                                 int capacity);

#ifdef __cplusplus
}
#endif

#endif

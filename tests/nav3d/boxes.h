/* A game made of boxes, in which one bot is sent from place to place. Its bodies move by
 * navigation's own model. Tests speak in Quake's units with z up, and the game converts to the
 * `unit` and `up` that it shows to the library. There is one at a time: give a suite
 * `.fini = boxes_close`. */
#ifndef TAI_TESTS_NAV3D_BOXES_H
#define TAI_TESTS_NAV3D_BOXES_H

#include "nav3d/simulation.h"
#include "teamai/nav3d.h"
#include "teamai/teamai.h"

#include <criterion/criterion.h>

enum { BOXES_STEP_MS = 50, BOXES_MOST = 32, BOXES_MOST_MATES = 4 };

typedef struct boxes_mover_state {
    tai_vec3 offset;
    int stop;     /* that it is at or making for; a door's second is open */
    float wait_s; /* before it moves on by itself */
    bool hidden;
} boxes_mover_state;

/* Another bot of the team. It is solid, but works no mover and touches no volume. */
typedef struct boxes_mate {
    tai_player_id id;
    tai_nav3d_body body;
} boxes_mate;

typedef struct boxes_state {
    /* These are the test's to change, until boxes_start. */
    tai_nav3d_physics physics; /* at a radius of 16; at first Half-Life's */
    float unit;                /* a Quake unit, in those that the library is given */
    tai_nav3d_up up;
    uint32_t frame_ms;
    uint32_t effort; /* of the survey, in each step; at first none */
    tai_allocator allocator;
    const char *roster; /* the rest of [team] */
    char *cache_folder;

    nav3d_sim sim; /* moves the body; its level is in the next three */
    nav3d_volume volumes[BOXES_MOST];
    nav3d_mover machines[BOXES_MOST];
    nav3d_switch switches[BOXES_MOST];     /* here, `mover` is the one that each works */
    tai_nav3d_entity entities[BOXES_MOST]; /* the rest of what the library is told */
    int entity_count;
    tai_box solids[BOXES_MOST];
    int solid_count;
    tai_box pool;
    tai_nav3d_liquid liquid;
    boxes_mover_state movers[BOXES_MOST];
    bool bodies_hidden;
    tai_box bystander; /* another player, who never moves */
    uint32_t traces;

    tai_roster *parsed;
    tai_world *world;
    tai_nav3d *nav;
    tai_player_id bot;
    tai_objective_id goal;
    tai_nav3d_body body;
    tai_nav3d_input input; /* the last */
    boxes_mate mates[BOXES_MOST_MATES];
    int mate_count;
    int now_ms;

    /* What the bot has been through. */
    tai_nav3d_liquid worst_liquid;
    float top_speed, hardest_landing, longest_dive_s, dive_s;
    int warnings;
} boxes_state;

extern boxes_state boxes;

static inline tai_box box(float x0, float y0, float z0, float x1, float y1, float z1)
{
    return (tai_box){{x0, y0, z0}, {x1, y1, z1}};
}

/* An empty hall from x = 0 to `length`, y = -128 to 128 and z = -512 to 1024, with no floor. The
 * bot spawns at (64, 0, 0). */
void boxes_open(float length);
void boxes_close(void);

void boxes_solid(tai_box solid);

/* A block across the hall, from its bottom up to `top`. */
void boxes_floor(float from_x, float to_x, float top);

void boxes_pool(tai_nav3d_liquid liquid, float from_x, float to_x, float surface);
void boxes_point(tai_nav3d_entity_kind kind, tai_vec3 point);

/* `vector` is a push's velocity, or a teleporter's exit. */
void boxes_volume(nav3d_volume_kind kind, tai_box place, tai_vec3 vector);

/* `travel` leads to its second stop. Returns its index. */
int boxes_mover(nav3d_mover_kind kind, tai_nav3d_trigger trigger, tai_box place, tai_vec3 travel);
void boxes_switch(tai_nav3d_trigger trigger, tai_box place, int mover);

/* The steps of boxes_start. The def lasts until the next call. */
tai_status boxes_begin_world(void);
tai_nav3d_def boxes_def(void);
tai_status boxes_describe(void);

/* Begins the map, or begins it again, but does not survey it. */
void boxes_start(void);

/* Works until the survey is complete. Returns the last failure, if any. */
tai_status boxes_survey(tai_error *error);

tai_nav3d_progress boxes_progress(void);

/* Call after the survey, in a game of Quake's units. The mate goes to hold `goal`. */
const tai_nav3d_body *boxes_add_mate(tai_vec3 feet, tai_vec3 goal);

void boxes_send(tai_vec3 feet);
void boxes_step(void);

/* Starts and surveys if need be. Does the bot get there within the time? */
bool boxes_reaches(tai_vec3 feet, int limit_s);

#endif

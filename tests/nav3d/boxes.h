/* A game made of boxes, with Half-Life's measures, in which one bot is sent from place to place.
 * Its bodies move by navigation's own model. There is one at a time: give a suite
 * `.fini = boxes_close`. */
#ifndef TAI_TESTS_HOSTS_COMMON_NAV3D_BOXES_H
#define TAI_TESTS_HOSTS_COMMON_NAV3D_BOXES_H

#include "nav3d/nav3d.h"
#include "nav3d/simulation.h"

#include <criterion/criterion.h>

enum { BOXES_STEP_MS = 50, BOXES_MOST = 32 };

typedef struct boxes_mover_state {
    tai_vec3 offset;
    int stop;     /* that it is at or making for; a door's second is open */
    float wait_s; /* before it moves on by itself */
    bool hidden;
} boxes_mover_state;

typedef struct boxes_state {
    nav3d_sim sim; /* the level is the test's to add to, until boxes_start */
    nav3d_box solids[BOXES_MOST];
    int solid_count;
    nav3d_box pool;
    nav3d_liquid liquid;
    boxes_mover_state movers[BOXES_MOST], saved[BOXES_MOST];
    bool on_loan;
    uint32_t traces;

    const char *roster; /* the rest of [team] */
    const char *cache_folder;
    tai_roster *parsed;
    tai_world *world;
    nav3d *nav;
    tai_player_id bot;
    tai_objective_id goal;
    nav3d_body body;
    nav3d_input input; /* the last */
    int now_ms;

    /* What the bot has been through. */
    nav3d_liquid worst_liquid;
    float top_speed, hardest_landing, longest_dive_s, dive_s;
    int warnings;
} boxes_state;

extern boxes_state boxes;

static inline nav3d_box box(float x0, float y0, float z0, float x1, float y1, float z1)
{
    return (nav3d_box){{x0, y0, z0}, {x1, y1, z1}};
}

/* An empty hall from x = 0 to `length`, y = -128 to 128 and z = -512 to 1024, with no floor. The
 * bot spawns at (64, 0, 0). */
void boxes_open(float length);
void boxes_close(void);

void boxes_solid(nav3d_box solid);

/* A block across the hall, from its bottom up to `top`. */
void boxes_floor(float from_x, float to_x, float top);

void boxes_pool(nav3d_liquid liquid, float from_x, float to_x, float surface);
void boxes_volume(nav3d_volume_kind kind, nav3d_box place, tai_vec3 vector);

/* `travel` leads to its second stop. Returns its index. */
int boxes_mover(nav3d_mover_kind kind, nav3d_trigger trigger, nav3d_box place, tai_vec3 travel);
void boxes_switch(nav3d_trigger trigger, nav3d_box place, int mover);

/* Begins the map, or begins it again, but does not survey it. */
void boxes_start(void);

/* Works until the survey is complete. Returns the last failure, if any. */
tai_status boxes_survey(tai_error *error);

void boxes_send(tai_vec3 feet);
void boxes_step(void);

/* Starts and surveys if need be. Does the bot get there within the time? */
bool boxes_reaches(tai_vec3 feet, int limit_s);

#endif

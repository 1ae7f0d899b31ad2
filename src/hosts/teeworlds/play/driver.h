/* Turns the core's intent for one bot into its inputs: keys, aim and trigger. */
#ifndef TAI_HOSTS_TEEWORLDS_PLAY_DRIVER_H
#define TAI_HOSTS_TEEWORLDS_PLAY_DRIVER_H

#include "hosts/teeworlds/move/pilot.h"
#include "hosts/teeworlds/play/game.h"

/* How the bot keeps to the core's route, as of the last look at it. */
typedef struct tw_course {
    tw_vec goal;
    bool has_waypoint;
    tw_vec waypoint;
    int32_t review_at; /* a tick */
} tw_course;

/* Where a follower that is far behind makes for, and where it will once a field leads there. */
typedef struct tw_pursuit {
    bool active;
    tw_vec goal, next_goal;
} tw_pursuit;

/* A zeroed driver is ready for use on a new map. */
typedef struct tw_driver {
    tw_pilot *pilot; /* owned; needed by tw_driver_drive */
    tw_course course;
    tw_pursuit pursuit;
    tw_fighter fighter;
    tw_abilities abilities;
    int32_t abilities_second; /* when they were worked out, from 1, */
    int abilities_skill;      /* and for which skill */
    tw_inventory inventory;
    unsigned fire_count;
    tw_weapon asked_for; /* in the last input; the server changes to it as the next arrives */
} tw_driver;

/* A run of ticks, and an input for each. */
typedef struct tw_inputs {
    int32_t first_tick;
    int count;
    tw_input list[TW_PILOT_MAX_STEPS];
} tw_inputs;

/* What a living bot should do, and where it is. */
typedef struct tw_drive {
    tw_goal goal;
    tw_attack attack;
    const tw_character *own;
    tw_scene scene;
} tw_drive;

/* Gives it a pilot if it has none. Fails with TAI_ERR_MEMORY. */
tai_status tw_driver_prepare(tw_driver *driver, tw_terrain *terrain, tai_random *random,
                             tai_error *error);

/* Each of these two fills in the list of `inputs`. */
void tw_driver_drive(tw_driver *driver, const tw_drive *drive, tw_inputs *inputs);
void tw_driver_rest(tw_driver *driver, bool respawn, tw_inputs *inputs);

/* Frees the pilot and zeroes the driver. */
void tw_driver_reset(tw_driver *driver);

/* How things stand for one bot. */
typedef struct tw_turn {
    int client;        /* seen in the frame */
    int32_t seen_tick; /* when it last saw itself: after a lost snapshot, before the frame */
    int lag_ticks;     /* before an input acts */
    int bot_count;     /* that share the effort of planning */
    const tw_projectile *grenades;
    int grenade_count; /* at most TW_VIEW_MAX_GRENADES */
} tw_turn;

/* Fills in the list of `inputs`. The driver has a pilot. Returns whether the bot means to move. */
bool tw_carry_out_intent(const tw_game *game, const tw_turn *turn, tw_driver *driver,
                         tw_inputs *inputs);

#endif

/* Works one bot's keys and mouse. */
#ifndef TAI_HOSTS_TEEWORLDS_PLAY_DRIVER_H
#define TAI_HOSTS_TEEWORLDS_PLAY_DRIVER_H

#include "hosts/teeworlds/fight/fighter.h"
#include "hosts/teeworlds/move/pilot.h"
#include "hosts/teeworlds/net/input.h"
#include "hosts/teeworlds/play/weapons.h"

/* A zeroed driver is ready for use on a new map. */
typedef struct tw_driver {
    tw_pilot *pilot; /* owned; needed by tw_driver_drive */
    tw_fighter fighter;
    tw_talents talents;
    int32_t talents_second; /* when they were worked out, from 1, */
    int talents_skill;      /* and for which skill */
    tw_arsenal arsenal;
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

#endif

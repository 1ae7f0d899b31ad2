/* Turns one bot's intent into inputs, timed so that they reach the server before their ticks. */
#ifndef TAI_HOSTS_TEEWORLDS_CONTROLLER_H
#define TAI_HOSTS_TEEWORLDS_CONTROLLER_H

#include "hosts/teeworlds/fight/fighter.h"
#include "hosts/teeworlds/move/pilot.h"
#include "hosts/teeworlds/net/client.h"

/* A zeroed controller is ready for use on a new map. */
typedef struct tw_controller {
    tw_pilot *pilot; /* owned; needed by tw_controller_drive */
    tw_fighter fighter;
    unsigned fire_count;
    tw_weapon asked_for; /* in the last input; the server changes to it as the next arrives */
    int32_t sent_tick;   /* the last that has had its input */

    int lead_ticks;          /* how far ahead of the latest snapshot the network makes us aim */
    int32_t lead_set_tick;   /* inputs up to here were sent with an earlier lead */
    int32_t least_margin_ms; /* since then */
} tw_controller;

/* What a living bot should do, and where it is. */
typedef struct tw_drive {
    tw_goal goal;
    tw_attack attack;
    const tw_character *own;
    int32_t now; /* the newest tick known; after a lost snapshot the scene is older */
    tw_scene scene;
} tw_drive;

void tw_controller_take_timing(tw_controller *controller, tw_input_timing timing);

/* True if the server is far enough away for datagrams to be lost. */
bool tw_controller_is_remote(const tw_controller *controller);

/* Call one of these two after each snapshot. */
void tw_controller_drive(tw_controller *controller, tw_client *client, const tw_drive *drive);
void tw_controller_rest(tw_controller *controller, tw_client *client, bool respawn);

/* Frees the pilot and zeroes the controller. */
void tw_controller_reset(tw_controller *controller);

#endif

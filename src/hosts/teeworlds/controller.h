/* Times one bot's inputs, so that they reach the server before their ticks. */
#ifndef TAI_HOSTS_TEEWORLDS_CONTROLLER_H
#define TAI_HOSTS_TEEWORLDS_CONTROLLER_H

#include "hosts/teeworlds/net/client.h"
#include "hosts/teeworlds/play/driver.h"

/* A zeroed controller is ready for use on a new map. */
typedef struct tw_controller {
    tw_driver driver;
    int32_t sent_tick; /* the last that has had its input */

    int lead_ticks;          /* how far ahead of the latest snapshot the network makes us aim */
    int32_t lead_set_tick;   /* inputs up to here were sent with an earlier lead */
    int32_t least_margin_ms; /* since then */
    float usual_margin_ms;
} tw_controller;

void tw_controller_take_timing(tw_controller *controller, tw_input_timing timing);

/* How long after the latest snapshot a shot that is sent now should leave. */
int tw_controller_shot_ticks(const tw_controller *controller);

/* True if the server is far enough away for datagrams to be lost. */
bool tw_controller_is_remote(const tw_controller *controller);

/* The ticks that are due an input, after the snapshot of tick `now`. Fill them in and send them. */
tw_inputs tw_controller_claim(tw_controller *controller, int32_t now);
void tw_send_inputs(tw_client *client, const tw_inputs *inputs);

/* All of that, for a bot that is dead or has nothing to do. */
void tw_controller_rest(tw_controller *controller, tw_client *client, bool respawn);

/* Frees the pilot and zeroes the controller. */
void tw_controller_reset(tw_controller *controller);

#endif

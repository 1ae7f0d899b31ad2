/* Turns the core's intent for one bot, and the picture, into inputs. */
#ifndef TAI_HOSTS_TEEWORLDS_PLAY_INTENTS_H
#define TAI_HOSTS_TEEWORLDS_PLAY_INTENTS_H

#include "hosts/teeworlds/play/driver.h"
#include "hosts/teeworlds/play/pitch.h"

/* How things stand for one bot. */
typedef struct tw_turn {
    int client;        /* seen in the picture */
    int32_t seen_tick; /* when it last saw itself: after a lost snapshot, before the picture */
    int lag_ticks;     /* before an input acts */
    int bot_count;     /* that share the effort of planning */
    const tw_projectile *grenades;
    int grenade_count; /* at most TW_VIEW_MAX_GRENADES */
} tw_turn;

/* Fills in the list of `inputs`. The driver has a pilot. Returns whether the bot means to move. */
bool tw_carry_out_intent(const tw_pitch *pitch, const tw_turn *turn, tw_driver *driver,
                         tw_inputs *inputs);

#endif

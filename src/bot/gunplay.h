/* A bot's craft with guns whose accuracy depends on how they are fired: where on a body to aim, how
 * its aim settles, when to hold the trigger, and how to stand. It is for a scene with `gunplay`. */
#ifndef TAI_BOT_GUNPLAY_H
#define TAI_BOT_GUNPLAY_H

#include "bot/senses.h"

/* Zeroed, it is ready for use. */
typedef struct tai_gunplay {
    uint32_t shots; /* the body's, as of the last step */
    int burst;      /* how many of them the present one has had */
    tai_time shot_at;

    tai_player_id target;
    tai_time turned_at;  /* when the bot began to turn on it, */
    tai_time tracked_at; /* and last did */
    float flick;         /* how far it had to turn, in radians or a little less */
} tai_gunplay;

/* Call in each step. */
void tai_gunplay_count_shots(tai_gunplay *gun, const tai_agent *self);

/* Call in each step in which the bot aims at an enemy, before the rest. */
void tai_gunplay_track(tai_gunplay *gun, const tai_agent *self, tai_player_id target,
                       const tai_motion *enemy);

/* The head, if the next shot could hit something so small; else the enemy's `position`. */
tai_vec3 tai_gunplay_mark(const tai_gunplay *gun, const tai_agent *self, const tai_motion *enemy);

/* The most by which the bot's aim is off now, in radians. */
float tai_gunplay_error(const tai_gunplay *gun, const tai_agent *self, const tai_motion *enemy);

/* The scatter that a shot would have now. */
float tai_gunplay_spread(const tai_gunplay *gun, const tai_agent *self);

/* Is a shot worth taking now, or would waiting make it much better? */
bool tai_gunplay_should_fire(const tai_gunplay *gun, const tai_agent *self,
                             const tai_motion *enemy);

/* Slows or stops the intent's move, crouches and scopes, as the shot needs. */
void tai_gunplay_take_stance(const tai_gunplay *gun, tai_agent *self, const tai_motion *enemy);

#endif

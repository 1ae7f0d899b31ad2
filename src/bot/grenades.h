/* One bot's grenades: finding an arc that brings one to a spot and spares the team, and throwing
 * it. A squad's plan calls for a throw, or the bot sees a chance for one. */
#ifndef TAI_BOT_GRENADES_H
#define TAI_BOT_GRENADES_H

#include "bot/combat.h"

typedef struct tai_arc {
    tai_vec3 direction; /* in which the grenade leaves */
    tai_vec3 burst;
} tai_arc;

typedef struct tai_grenades {
    tai_combat *combat;
    enum { TAI_NOT_THROWING, TAI_DRAWING, TAI_THROWING } phase;
    int weapon;
    tai_vec3 mark;
    tai_arc arc;
    uint32_t shots;    /* the body's, before the throw */
    tai_time drawn_at; /* when it came to hand; 0 until then */
    tai_time until;    /* the throw is given up */
    tai_time burst_at; /* of the last that was thrown */
    tai_time next_at;  /* the earliest that the bot looks for a chance of its own */
} tai_grenades;

/* The one of that kind that the bot carries, or -1. */
int tai_grenades_find(const tai_grenades *grenades, tai_grenade_kind kind);

/* Begins a throw at `mark`. False if the bot has no such grenade, is busy, or finds no safe arc. */
bool tai_grenades_throw(tai_grenades *grenades, tai_grenade_kind kind, tai_vec3 mark);

static inline bool tai_grenades_in_hand(const tai_grenades *grenades)
{
    return grenades->phase != TAI_NOT_THROWING;
}

/* Call at each thought, after the choice of weapon. True if the bot must stand still for a throw.
 */
bool tai_grenades_think(tai_grenades *grenades);

/* Call in each step, after aiming. */
void tai_grenades_act(tai_grenades *grenades, tai_vec3 last_view, tai_time elapsed_ms);

#endif

/* The weapons as the core sees them, and what one bot has left to fire. */
#ifndef TAI_HOSTS_TEEWORLDS_PLAY_WEAPONS_H
#define TAI_HOSTS_TEEWORLDS_PLAY_WEAPONS_H

#include "hosts/teeworlds/net/view.h"
#include "teamai/teamai.h"

void tw_weapons_describe(tai_world *world);

typedef struct tw_arsenal {
    uint32_t carried; /* bit i: weapon i has ammunition, needs none, or refills */
    uint32_t counted; /* bit i: the server has shown ammunition for weapon i in this life */
    tw_weapon chosen; /* by the core. Changing takes no time, so it is as good as in hand */
} tw_arsenal;

/* A client is shown only the ammunition of the weapon in hand, so these two remember the rest.
 * `own` is NULL while the bot is dead. */
void tw_arsenal_pick_up(tw_arsenal *arsenal, tw_weapon weapon);
void tw_arsenal_observe(tw_arsenal *arsenal, const tw_character *own);

/* Last team standing hands out these weapons for each round, and does not say so. */
void tw_arsenal_arm_for_survival(tw_arsenal *arsenal);

/* As tai_player_facts.weapons. */
uint32_t tw_arsenal_usable(const tw_arsenal *arsenal, tw_weapon in_hand);

/* False if pulling the trigger would only click, which also stops the gun from refilling. */
bool tw_can_fire(const tw_arsenal *arsenal, const tw_character *own);

#endif

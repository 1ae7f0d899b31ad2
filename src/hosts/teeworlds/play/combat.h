/* The weapons, and what Teeworlds adds to a fight: the hook, and shots round corners.
 *
 * The core picks the target and the weapon, and aims with the bot's reaction time, turn rate and
 * error. The fighter changes the aim only for a shot round a corner, and knows no more of an enemy
 * than the intent says. */
#ifndef TAI_HOSTS_TEEWORLDS_PLAY_COMBAT_H
#define TAI_HOSTS_TEEWORLDS_PLAY_COMBAT_H

#include "hosts/teeworlds/move/physics.h"
#include "hosts/teeworlds/protocol.h"

/* With `harmless_blasts`, a grenade hurts only enemies, so bots fire it at any range. */
void tw_weapons_describe(tai_world *world, bool harmless_blasts);

typedef struct tw_inventory {
    uint32_t carried; /* bit i: weapon i has ammunition, needs none, or refills */
    uint32_t counted; /* bit i: the server has shown ammunition for weapon i in this life */
    tw_weapon chosen; /* by the core. Changing takes no time, so it is as good as in hand */
} tw_inventory;

/* A client is shown only the ammunition of the weapon in hand, so these two remember the rest.
 * `own` is NULL while the bot is dead. */
void tw_inventory_pick_up(tw_inventory *inventory, tw_weapon weapon);
void tw_inventory_observe(tw_inventory *inventory, const tw_character *own);

/* Last team standing hands out these weapons for each round, and does not say so. */
void tw_inventory_arm_for_survival(tw_inventory *inventory);

/* As tai_player_facts.weapons. */
uint32_t tw_inventory_usable(const tw_inventory *inventory, tw_weapon in_hand);

/* False if pulling the trigger would only click, which also stops the gun from refilling. */
bool tw_can_fire(const tw_inventory *inventory, const tw_character *own);

/* What a bot's skill and roster allow. */
typedef struct tw_abilities {
    bool hooks_enemies;
    bool trick_shots;
    bool dodges;
    float wobble; /* the error of a trick shot, in radians at most */
} tw_abilities;

tw_abilities tw_abilities_of(const tai_world *world, const tai_player_info *bot);

/* The body is as it will be when a shot fired now leaves. */
typedef struct tw_engagement {
    const tw_physics *physics;
    int tick;
    tw_abilities abilities;
    tai_task_kind task;
    tw_body self;
    bool target_has_flag;
    bool harmless_blasts;
} tw_engagement;

typedef struct tw_attack {
    tw_vec aim; /* a unit vector */
    tw_weapon weapon;
    bool fire;
    bool hook_target;
} tw_attack;

/* A zeroed fighter is ready for use. */
typedef struct tw_fighter {
    tai_random random;
    int next_trick_at; /* a tick */
} tw_fighter;

tw_attack tw_fighter_attack(tw_fighter *fighter, const tw_engagement *engagement,
                            const tai_intent *intent);

#endif

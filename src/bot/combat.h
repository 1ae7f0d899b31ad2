/* How one bot fights: its target, its choice of weapon, its steps in a fight, and its aim. */
#ifndef TAI_BOT_COMBAT_H
#define TAI_BOT_COMBAT_H

#include "bot/gunplay.h"
#include "bot/movement.h"

/* The enemy being fought, as this bot and its squad know it. */
typedef struct tai_target {
    tai_player_id id; /* or none */
    tai_vec3 position;
    bool visible;
    tai_time seen_at;     /* by this bot */
    tai_time sensed_at;   /* seen or heard, by this bot */
    tai_time reported_at; /* by anyone who tells this bot */
    tai_time ready_at;    /* when it will have reacted */
    float strength;       /* relative to this bot, when last seen */
    float reach;          /* of its weapon, when last seen; endless before that */
    tai_motion tracked;   /* in the last step in which it was visible, */
    tai_time tracked_at;
} tai_target;

typedef struct tai_combat_steps {
    tai_time decide_at;
    tai_time shift_at;
    tai_time unmask_at; /* the earliest that it steps aside again for a clear shot */
    tai_place step;
    bool stepping; /* to `step`, rather than to the task's place */
    bool to_the_left;
    bool retreating;
    bool hop;
} tai_combat_steps;

typedef struct tai_aim {
    /* The error drifts toward a goal that is redrawn now and then, as a hand does. Each runs from
     * -1 to 1: x across, y up. */
    tai_vec3 error;
    tai_vec3 error_goal;
    tai_time error_until;
    tai_vec3 mask;      /* the way to a teammate who stood in its line of fire, */
    tai_time masked_at; /* and when */
    float glance;       /* radians off the watched direction, at rest */
    tai_time glance_until;
    bool pre_aiming; /* at `corner` */
    tai_vec3 corner;
    tai_time corner_until;
} tai_aim;

typedef struct tai_combat {
    tai_agent *self;
    const tai_senses *senses;
    tai_movement *move;
    float aggression_bonus; /* added to its aggressiveness by a human's order */
    tai_target target;
    tai_combat_steps steps;
    tai_aim aim;
    tai_gunplay gun;
} tai_combat;

/* Forgets the target and the fight. */
void tai_combat_reset(tai_combat *combat);

/* Fights `enemy`, believed to be at `position`. Call it after the senses' look. */
void tai_combat_set_target(tai_combat *combat, tai_player_id enemy, tai_vec3 position,
                           tai_time reported_at);

static inline bool tai_combat_has_target(const tai_combat *combat)
{
    return combat->target.id.bits != 0;
}

static inline void tai_combat_drop_target(tai_combat *combat)
{
    combat->target = (tai_target){0};
}

/* Above 0 if an enemy that the bot has seen is the stronger, by health, weapon and height. */
float tai_combat_relative_strength(const tai_combat *combat, const tai_sensation *enemy);

/* Is the target strong enough to run from? Never if it carries an objective. */
bool tai_combat_is_outmatched(const tai_combat *combat);

/* The bot's favourite, or NULL if it has none or the game lacks it. */
const tai_weapon_def *tai_combat_favourite_weapon(const tai_combat *combat);

/* The host's rating, raised for the bot's favourite. */
float tai_combat_weapon_rating(const tai_combat *combat, int weapon);

/* The highest rating among the weapons that the bot carries. */
float tai_combat_best_rating(const tai_combat *combat);

/* Has the bot weapons, and none that reaches farther than a few paces? */
bool tai_combat_is_melee(const tai_combat *combat);

/* Sets the intent's weapon to the best for the distance to the target. */
void tai_combat_choose_weapon(tai_combat *combat);

/* Replaces `goal`, and returns true, if the fight decides where the bot goes. */
bool tai_combat_choose_step(tai_combat *combat, tai_goal *goal);

/* Now and then, has a bot that waits at its post take a step. */
void tai_combat_shift(tai_combat *combat);

/* Chooses the corner to aim at until an enemy shows. Call it at each thought, once it has a path.
 */
void tai_combat_pre_aim(tai_combat *combat);

/* Turns the view, and returns whether it is there. A zero vector is always there. */
bool tai_combat_turn_to(tai_combat *combat, tai_vec3 wanted, tai_time elapsed_ms);

/* Aims at a thing that stands still. Returns whether to fire. */
bool tai_combat_shoot_at(tai_combat *combat, tai_vec3 point, tai_time elapsed_ms);

/* The direction in which a shot from the weapon in hand would hit, with no error. */
tai_vec3 tai_combat_true_aim(const tai_combat *combat, const tai_motion *target);

/* Turns the view, and sets the intent's aim, fire and target. Call it after steering. */
void tai_combat_aim(tai_combat *combat, tai_time elapsed_ms);

/* Does it want to jump? Asking takes the wish away. */
static inline bool tai_combat_take_hop(tai_combat *combat)
{
    const bool hop = combat->steps.hop;
    combat->steps.hop = false;
    return hop;
}

#endif

/* Sight, hearing, touch and pain: the only ways in which a bot learns of an enemy by itself. */
#ifndef TAI_BOT_SENSES_H
#define TAI_BOT_SENSES_H

#include "bot/agent.h"
#include "teamai/facts.h"

enum { TAI_SENSATIONS = 8 };

typedef struct tai_sensation {
    tai_player_id enemy;
    bool seen;         /* else heard or felt */
    float rank;        /* lower matters more */
    tai_vec3 position; /* a guess, unless it was seen */
    float health;      /* these three only if it was seen */
    const tai_weapon_def *weapon;
    tai_time seen_since; /* without a break */
} tai_sensation;

typedef struct tai_senses {
    const tai_agent *self;
    tai_sensation enemies[TAI_SENSATIONS]; /* at the last look, most pressing first */
    int count;
    uint32_t looks;
    tai_player_id nearest_teammate;
    tai_player_id attacker; /* whoever has hurt the bot since the last look */
} tai_senses;

/* Looks and listens. In a crowd, `target` and any carrier are sensed before the rest. */
void tai_senses_update(tai_senses *senses, tai_player_id target);

/* The next look will sense the attacker, wherever it is. */
static inline void tai_senses_feel_pain(tai_senses *senses, tai_player_id attacker)
{
    senses->attacker = attacker;
}

/* Is `point` in the bot's field of view, within range and clear of walls and smoke? */
bool tai_senses_can_see(const tai_senses *senses, tai_vec3 point);

/* NULL if the last look missed that enemy. */
const tai_sensation *tai_senses_find(const tai_senses *senses, tai_player_id enemy);

/* As of the last look; NULL if there is none. */
const tai_player *tai_senses_nearest_teammate(const tai_senses *senses);

typedef struct tai_motion {
    tai_vec3 position, velocity;
    tai_vec3 head; /* `position`, for a body without parts */
} tai_motion;

/* Follows with the eyes, between looks, an enemy that the last one saw. False for any other. */
bool tai_senses_track(const tai_senses *senses, tai_player_id enemy, tai_motion *motion);

typedef struct tai_neighbour {
    tai_vec3 position;
    const tai_player *teammate; /* NULL for an enemy */
} tai_neighbour;

/* Writes up to `capacity` of the teammates and visible enemies that crowd the bot, and returns how
 * many. */
int tai_senses_neighbours(const tai_senses *senses, float reach, tai_neighbour *found,
                          int capacity);

static inline bool tai_senses_are_blind(const tai_senses *senses)
{
    return senses->self->scene->now < senses->self->body->blind_until;
}

/* Did the bot or a teammate throw or lay it? */
bool tai_senses_is_ours(const tai_senses *senses, const tai_thing_facts *thing);

/* The next thing of that kind within `reach` that the bot knows of, after `last` or else the first;
 * NULL at the end. It knows of bystanders, its team's own things, and what it sees or is beside. */
const tai_thing_facts *tai_senses_next_thing(const tai_senses *senses, tai_thing_kind kind,
                                             float reach, const tai_thing_facts *last);

/* Can it see the objective in `slot`? */
bool tai_senses_can_see_prop(const tai_senses *senses, int slot);

/* Gives that objective's position, if the bot sees or hears it, senses its carrier, or is on the
 * carrier's team. */
bool tai_senses_locate_prop(const tai_senses *senses, int slot, tai_vec3 *position);

#endif

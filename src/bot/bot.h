/* One bot: it senses, takes a target and a task from its squad, and produces an intent.
 *
 * Ten times a second it thinks: tai_bot_look, the squad's say, then tai_bot_plan. In every step
 * tai_bot_act steers and aims. Each part keeps its state in its own struct below. */
#ifndef TAI_BOT_BOT_H
#define TAI_BOT_BOT_H

#include "bot/aim.h"
#include "bot/errand.h"
#include "bot/footwork.h"
#include "bot/journey.h"
#include "bot/senses.h"
#include "bot/task.h"
#include "bot/technique.h"
#include "bot/traits.h"

enum { TAI_THINK_MS = 100 };

/* The enemy being fought, as this bot and its squad know it. */
typedef struct tai_target {
    tai_player_id id; /* or none */
    tai_vec3 position;
    bool visible;
    tai_time seen_at;   /* by this bot */
    tai_time sensed_at; /* seen or heard, by this bot */
    tai_time ready_at;  /* when it will have reacted */
    float strength;     /* relative to this bot, when last seen */
} tai_target;

typedef struct tai_bot {
    tai_scene *scene;
    tai_player *body;
    tai_traits traits;
    tai_techniques disabled;
    tai_random random;
    uint32_t life; /* body->lives as of the last thought */
    tai_time think_at;
    tai_place place;
    float zeal; /* added to aggressiveness by a human's order */
    uint32_t item_goals, item_goals_reached;

    tai_senses senses;
    tai_target target;
    tai_task task;
    tai_errand errand;
    tai_footwork footwork;
    tai_journey journey;
    tai_aim aim;
    tai_intent intent;
} tai_bot;

void tai_bot_init(tai_bot *bot, tai_scene *scene, tai_player *body, uint64_t seed);

/* Forgets every place, for a new life or a new graph. */
void tai_bot_reset(tai_bot *bot);

/* If it is time to think, finds the bot on the graph and returns true. */
bool tai_bot_wake(tai_bot *bot);

/* The same, and it senses. */
bool tai_bot_look(tai_bot *bot);

/* Fights `enemy`, believed to be at `position`. */
void tai_bot_set_target(tai_bot *bot, const tai_player *enemy, tai_vec3 position);

/* Works out where its task, its target and the items around it should take the bot. */
void tai_bot_plan(tai_bot *bot, const tai_tolls *tolls);

/* Writes the intent for this step. */
void tai_bot_act(tai_bot *bot, tai_time elapsed_ms);

/* Writes an intent that does nothing. */
void tai_bot_idle(tai_bot *bot);

static inline bool tai_bot_uses(const tai_bot *bot, tai_technique technique)
{
    return !tai_techniques_have(bot->disabled, technique);
}

static inline bool tai_bot_has_target(const tai_bot *bot)
{
    return bot->target.id.bits != 0;
}

static inline void tai_bot_drop_target(tai_bot *bot)
{
    bot->target = (tai_target){0};
}

/* Is it within `radius` of `position`, or as near as a teammate standing there allows? */
bool tai_bot_is_at(const tai_bot *bot, tai_vec3 position, float radius);

#endif

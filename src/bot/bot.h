/* One bot: it senses, takes a target and a task from its squad, and produces an intent.
 *
 * Ten times a second it thinks: tai_bot_look, the squad's say, then tai_bot_plan. In every step
 * tai_bot_act steers and aims. Its parts point to one another, so it must not be moved. */
#ifndef TAI_BOT_BOT_H
#define TAI_BOT_BOT_H

#include "bot/cover.h"
#include "bot/grenades.h"
#include "bot/items.h"

typedef struct tai_bot {
    tai_agent self;
    tai_senses senses;
    tai_movement move;
    tai_combat combat;
    tai_items items;
    tai_cover cover;
    tai_grenades grenades;

    uint32_t life; /* body->lives as of the last thought */
    tai_time think_at;
} tai_bot;

/* Give it its knowledge and beliefs before it thinks. */
void tai_bot_init(tai_bot *bot, tai_scene *scene, tai_player *body, uint64_t seed);

/* Forgets every place, for a new life or a new graph. */
void tai_bot_reset(tai_bot *bot);

/* If it is time to think, finds the bot on the graph and returns true. */
bool tai_bot_wake(tai_bot *bot);

/* The same, and it senses. */
bool tai_bot_look(tai_bot *bot);

/* Takes on `task`, and works out where that, its target and the items around should take it. */
void tai_bot_plan(tai_bot *bot, const tai_task *task, const tai_path_costs *costs);

/* Writes the intent for this step. */
void tai_bot_act(tai_bot *bot, tai_time elapsed_ms);

/* Writes an intent that does nothing. */
void tai_bot_idle(tai_bot *bot);

/* Is it within `radius` of `position`, or as near as a teammate standing there allows? */
bool tai_bot_is_at(const tai_bot *bot, tai_vec3 position, float radius);

#endif

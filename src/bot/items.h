/* One bot's item goals. An item is worth its value to this bot, over the time that it costs. */
#ifndef TAI_BOT_ITEMS_H
#define TAI_BOT_ITEMS_H

#include "bot/combat.h"

/* Why a bot wants an item, the most urgent first. */
typedef enum tai_item_purpose {
    TAI_FOR_HEALTH, /* or armour, for a bot that is hurt */
    TAI_FOR_WEAPON, /* a good one, if the bot has none */
    TAI_FOR_SUPER,
    TAI_FOR_ANYTHING,
    TAI_ON_THE_WAY, /* anything on the way to the task's place */
    TAI_ITEM_PURPOSES
} tai_item_purpose;

typedef struct tai_items {
    const tai_agent *self;
    const tai_senses *senses;
    const tai_combat *combat;
    uint32_t goals, goals_reached; /* ever */

    tai_item *item; /* the goal, or NULL */
    tai_item_purpose purpose;
    bool was_present; /* at the last thought */
    bool measured;    /* its deadline comes from a whole path, not from a guess */
    tai_time pursued_at;
    tai_time deadline;
    tai_time look_at[TAI_ITEM_PURPOSES];
} tai_items;

/* Forgets the goal. */
void tai_items_reset(tai_items *items);

/* Call at each thought. Ends a goal that is reached, pointless or overdue. */
void tai_items_review(tai_items *items);

/* The item that the bot is going for with this purpose, or the best within `limit_s`; else NULL. */
const tai_item *tai_items_pursue(tai_items *items, tai_item_purpose purpose, float limit_s);

/* How near the bot must come: it touches an item, but waits beside one that is not yet back. */
float tai_items_stopping_distance(const tai_items *items, const tai_item *item);

/* Has the bot a goal with this purpose, which it sees through even if an enemy turns up? */
bool tai_items_is_committed(const tai_items *items, tai_item_purpose purpose);

/* Replaces `goal`, and returns true, if the task has time for an item along the way. */
bool tai_items_detour(tai_items *items, tai_goal *goal);

#endif

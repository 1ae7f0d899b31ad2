/* Going for items: each is worth its value to this bot over the time that it costs. */
#ifndef TAI_BOT_ERRAND_H
#define TAI_BOT_ERRAND_H

#include "bot/journey.h"

typedef enum tai_errand_kind {
    TAI_ERRAND_HEALTH, /* or armour, for a bot that is hurt */
    TAI_ERRAND_WEAPON, /* a good one, if the bot has none */
    TAI_ERRAND_SUPER,
    TAI_ERRAND_ANY,
    TAI_ERRAND_DETOUR, /* anything on the way to the task's place */
    TAI_ERRAND_KINDS
} tai_errand_kind;

typedef struct tai_errand {
    tai_item *item; /* or NULL */
    tai_errand_kind kind;
    bool was_present; /* at the last thought */
    bool measured;    /* its deadline comes from a whole path, not from a guess */
    tai_time pursued_at;
    tai_time deadline;
    tai_time look_at[TAI_ERRAND_KINDS];
} tai_errand;

/* Call at each thought. Ends an errand that is done, pointless or overdue. */
void tai_errand_review(struct tai_bot *bot);

/* The item has just gone or come back. A team with a bot in earshot knows, and knows when it is
 * due. */
void tai_errand_notice(const tai_scene *scene, tai_item *item);

/* The item of this kind that the bot is going for, or the best within `limit_s`; else NULL. */
const tai_item *tai_errand_pursue(struct tai_bot *bot, tai_errand_kind kind, float limit_s);

/* Is the bot on an errand of this kind, which it sees through even if an enemy turns up? */
bool tai_errand_is_kept(const struct tai_bot *bot, tai_errand_kind kind);

/* Replaces `leg`, and returns true, if the task has time for an item along the way. */
bool tai_errand_on_the_way(struct tai_bot *bot, tai_leg *leg);

#endif

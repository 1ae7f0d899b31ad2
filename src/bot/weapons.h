/* Rating weapons, choosing one, and sizing up an enemy. */
#ifndef TAI_BOT_WEAPONS_H
#define TAI_BOT_WEAPONS_H

#include "bot/scene.h"

struct tai_bot;

/* A weapon rated below this leaves a bot wanting another. */
#define TAI_GOOD_WEAPON 0.5F

static inline bool tai_weapons_carries(const tai_player *player, int weapon)
{
    return (player->weapons >> weapon & 1U) != 0;
}

const tai_weapon_def *tai_weapons_in_hand(const tai_scene *scene, const tai_player *player);

/* The bot's favourite, or NULL if it has none or the game lacks it. */
const tai_weapon_def *tai_weapons_favourite(const struct tai_bot *bot);

/* The host's rating, raised for the bot's favourite. */
float tai_weapons_rating(const struct tai_bot *bot, int weapon);

/* The highest rating among the weapons that the bot carries. */
float tai_weapons_best_rating(const struct tai_bot *bot);

/* Sets the intent's weapon to the best for the distance to the target. */
void tai_weapons_choose(struct tai_bot *bot);

/* Above 0 if the enemy is the stronger, by health, weapon and height. */
float tai_relative_strength(const struct tai_bot *bot, const tai_player *enemy);

/* Has the bot weapons, and none that reaches farther than a few paces? */
bool tai_weapons_are_melee(const struct tai_bot *bot);

#endif

/* Sight, hearing and pain: the only ways in which a bot learns of an enemy by itself. */
#ifndef TAI_BOT_SENSES_H
#define TAI_BOT_SENSES_H

#include "bot/scene.h"

struct tai_bot;

enum { TAI_SENSATIONS = 8 };

typedef struct tai_sensation {
    tai_player_id enemy;
    bool seen;  /* else heard or felt */
    float rank; /* lower matters more */
} tai_sensation;

typedef struct tai_senses {
    tai_sensation enemies[TAI_SENSATIONS]; /* at the last look, most pressing first */
    int count;
    tai_player_id nearest_teammate;
    tai_player_id attacker; /* whoever has hurt the bot since the last look */
} tai_senses;

void tai_senses_update(struct tai_bot *bot);

/* Is `point` in the bot's field of view, within range and clear of walls? */
bool tai_senses_can_see(const struct tai_bot *bot, tai_vec3 point);

/* NULL if the last look missed that enemy. */
const tai_sensation *tai_senses_find(const tai_senses *senses, tai_player_id enemy);

#endif

/* Why a side lost: a few findings, each with the moments that show it. */
#ifndef TAI_CLI_REPLAY_STORY_ACCOUNT_H
#define TAI_CLI_REPLAY_STORY_ACCOUNT_H

#include "cli/replay/story/deeds.h"

/* A team, or where there are none a player. */
typedef struct side {
    tai_team team;
    player_index player;
} side;

/* From the one time up to and including the other. */
typedef struct period {
    int64_t from_ms, to_ms;
} period;

const char *side_name(const chronicle *past, side who);

/* Adds objects with `text` and `moments` to `findings`. Moments are in the map's time. */
void account_for(const story *tale, period during, side loser, side rival, cJSON *findings);

#endif

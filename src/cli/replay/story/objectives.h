/* The deeds that are done to flags, balls, bombs, hostages, points and targets. */
#ifndef TAI_CLI_REPLAY_STORY_OBJECTIVES_H
#define TAI_CLI_REPLAY_STORY_OBJECTIVES_H

#include "cli/replay/story/deeds.h"

void story_tell_objectives(story *tale);

/* A site at which the bomb is planted lies where the bomb does. */
static inline bool past_state_is_planted(const past_state *state)
{
    return state->kind == TAI_OBJECTIVE_USE && state->state == TAI_DROPPED;
}

#endif

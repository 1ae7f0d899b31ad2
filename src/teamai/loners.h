/* What each bot knows and believes in a mode without teams, in place of its team's. */
#ifndef TAI_TEAMAI_LONERS_H
#define TAI_TEAMAI_LONERS_H

#include "bot/agent.h"

typedef struct tai_loner {
    tai_knowledge knowledge;
    tai_beliefs beliefs;
} tai_loner;

/* Zeroed, it has no room. That grows with the square of the players, so a world gets it only with
 * its first such mode. */
typedef struct tai_loners {
    tai_loner *list; /* by the player's slot */
    int count;
} tai_loners;

/* Makes room, unless there is some. False, with no change, if memory is short. */
bool tai_loners_prepare(tai_loners *loners, const struct tai_truth *truth, tai_scene *scene,
                        int max_players, const tai_allocator *allocator);

void tai_loners_release(tai_loners *loners, const tai_allocator *allocator);

/* Makes a loner of the bot in `slot`, who knows nothing yet. */
void tai_loners_isolate(tai_loners *loners, int slot, tai_agent *bot);

#endif

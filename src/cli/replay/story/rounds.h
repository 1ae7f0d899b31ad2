/* Rounds, matches, changes of sides, and the points that no objective accounts for. */
#ifndef TAI_CLI_REPLAY_STORY_ROUNDS_H
#define TAI_CLI_REPLAY_STORY_ROUNDS_H

#include "cli/replay/story/deeds.h"

/* Fills in the restarts and the tie-break of a recording that has no records of them. */
void chronicle_complete(chronicle *past);

/* Call after the objectives' deeds have claimed their points. */
void story_tell_rounds(story *tale);

#endif

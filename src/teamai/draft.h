/* Putting bots where a commander wants them: who may be moved, how soon each could be somewhere,
 * and the move itself. It also fills the needs that a game's own strategy states. */
#ifndef TAI_TEAMAI_DRAFT_H
#define TAI_TEAMAI_DRAFT_H

#include "teamai/extend.h"
#include "teamai/team_ai.h"

/* May the commander move it? Not if a human or the roster has bound it, or it carries something. */
bool tai_draft_is_free(const tai_team_ai *ai, const tai_recruit *recruit);

/* Is its squad on that objective? */
bool tai_draft_serves(const tai_recruit *recruit, const tai_objective *objective);

/* Where the work on an objective is, as far as the team knows. */
tai_place tai_draft_place_of(const tai_team_ai *ai, const tai_objective *objective);

/* How soon it could be at `place`, which is that objective's. */
float tai_draft_seconds_to(const tai_team_ai *ai, const tai_recruit *recruit,
                           const tai_objective *objective, tai_place place);

/* How many of those whom the commander cannot move are on that objective, or appear to be. */
int tai_draft_count_bound(const tai_team_ai *ai, const tai_objective *objective, tai_place place);

/* Has it freelance, if it does not already. */
void tai_draft_let_loose(tai_team_ai *ai, tai_recruit *recruit);

/* Asks the game's strategy for its needs, and fills each with the bots that can get there soonest.
 */
void tai_draft_for(tai_team_ai *ai, const tai_strategy_def *def, const tai_world *world);

#endif

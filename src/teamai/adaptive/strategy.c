/* The adaptive strategy: every reassessment weighs the objectives' needs and deals the bots anew.
 */
#include "teamai/adaptive/draft.h"
#include "teamai/world_state.h"

static void reassess(tai_team_ai *ai)
{
    if (!tai_team_ai_uses(ai, TAI_TECHNIQUE_DRAFT) || ai->world->mode->choices->derive) {
        tai_strategy_classic.reassess(ai);
        return;
    }
    tai_needs needs;
    tai_needs_assess(ai, &needs);
    tai_draft(ai, &needs);
}

const tai_strategy tai_strategy_adaptive = {
    .name = "adaptive", .reassess = reassess, .squad_cap = 8, .drafts = true};

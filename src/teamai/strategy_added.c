/* A game's own strategy: it states the needs, and the adaptive strategy's draft fills them. */
#include "base/sized.h"
#include "base/text.h"
#include "teamai/adaptive/draft.h"
#include "teamai/world_state.h"

static void reassess(tai_team_ai *ai)
{
    const tai_strategy_def *def = &((const tai_added_strategy *)ai->strategy)->def;
    tai_needs needs;
    tai_needs_begin(&needs, ai);
    def->reassess(def->user, ai->world, ai->team, &needs);
    tai_draft(ai, &needs);
}

tai_status tai_strategy_add(tai_world *world, const tai_strategy_def *def, tai_error *error)
{
    tai_additions *additions = &world->additions;
    tai_strategy_def given = {.size = sizeof given};
    if (!tai_sized_copy_with_pointers(&given, def) || !given.name || !given.reassess) {
        return tai_fail(error, TAI_ERR_ARGUMENT,
                        "a strategy's def needs its size, a name and a reassess function");
    }
    const bool taken = tai_strategy_named(world, given.name) != NULL;
    const tai_status status =
        tai_addition_check("strategy", given.name, taken, additions->strategy_count, error);
    if (status != TAI_OK) {
        return status;
    }
    tai_added_strategy *added = &additions->strategies[additions->strategy_count++];
    *added = (tai_added_strategy){.strategy = tai_strategy_adaptive, .def = given};
    tai_text_copy(added->name, sizeof added->name, given.name);
    added->strategy.name = added->name;
    added->strategy.reassess = reassess;
    return TAI_OK;
}

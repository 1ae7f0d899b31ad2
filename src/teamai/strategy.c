#include "teamai/strategy.h"

#include "base/text.h"
#include "teamai/world_state.h"

enum { BUILT_IN = 2 };

const tai_strategy *tai_strategy_at(const tai_world *world, int index)
{
    static const tai_strategy *const built_in[BUILT_IN] = {&tai_strategy_adaptive,
                                                           &tai_strategy_classic};
    if (index < BUILT_IN) {
        return built_in[index];
    }
    const int added = index - BUILT_IN;
    return world && added < world->additions.strategy_count
               ? &world->additions.strategies[added].strategy
               : NULL;
}

const tai_strategy *tai_strategy_named(const tai_world *world, const char *name)
{
    int index = 0;
    while (tai_strategy_at(world, index) &&
           !tai_text_equal(name, tai_strategy_at(world, index)->name)) {
        index++;
    }
    return tai_strategy_at(world, index);
}

tai_techniques tai_strategy_forgoes(const tai_strategy *strategy, tai_techniques disabled)
{
    if (!strategy->drafts) {
#define FORGO(name, word) tai_techniques_add(&disabled, name);
        TAI_COMMAND_LIST(FORGO)
#undef FORGO
    }
    return disabled;
}

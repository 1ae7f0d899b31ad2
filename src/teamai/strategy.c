#include "teamai/strategy.h"

#include "base/text.h"

const tai_strategy *tai_strategy_named(const char *name)
{
    static const tai_strategy *const strategies[] = {&tai_strategy_classic, &tai_strategy_adaptive};
    for (size_t i = 0; i < sizeof strategies / sizeof(const tai_strategy *); i++) {
        if (tai_text_equal(name, strategies[i]->name)) {
            return strategies[i];
        }
    }
    return &tai_strategy_classic;
}

tai_techniques tai_strategy_forgoes(const tai_strategy *strategy, tai_techniques disabled)
{
    if (!strategy->teamwork) {
#define FORGO(name, word) tai_techniques_add(&disabled, name);
        TAI_TEAMWORK_LIST(FORGO)
#undef FORGO
    }
    return disabled;
}

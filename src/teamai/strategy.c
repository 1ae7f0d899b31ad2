#include "teamai/strategy.h"

#include "base/text.h"

const tai_strategy *tai_strategy_named(const char *name)
{
    static const tai_strategy *const strategies[] = {&tai_strategy_classic};
    for (size_t i = 0; i < sizeof strategies / sizeof(const tai_strategy *); i++) {
        if (tai_text_equal(name, strategies[i]->name)) {
            return strategies[i];
        }
    }
    return &tai_strategy_classic;
}

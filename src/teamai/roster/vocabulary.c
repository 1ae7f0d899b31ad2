#include "teamai/roster/vocabulary.h"

#include "base/text.h"
#include "teamai/mode.h"
#include "teamai/strategy.h"

static void put(tai_vocabulary *vocabulary, int index, const char *name)
{
    tai_text_copy(vocabulary->texts[index], TAI_NAME_SIZE, name);
    vocabulary->words[index].text = vocabulary->texts[index];
}

void tai_vocabulary_learn(const tai_world *world, tai_vocabulary *modes, tai_vocabulary *strategies)
{
    for (int i = 0; tai_mode_at(world, i); i++) {
        put(modes, i, tai_mode_at(world, i)->name);
    }
    for (int i = 0; tai_strategy_at(world, i); i++) {
        put(strategies, i, tai_strategy_at(world, i)->name);
    }
}

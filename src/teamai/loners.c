#include "teamai/loners.h"

#include "base/memory.h"

bool tai_loners_prepare(tai_loners *loners, const struct tai_truth *truth, tai_scene *scene,
                        int max_players, const tai_allocator *allocator)
{
    if (loners->list) {
        return true;
    }
    loners->list = tai_allocate(allocator, (size_t)max_players, sizeof *loners->list);
    bool whole = loners->list != NULL;
    while (whole && loners->count < max_players) {
        tai_loner *each = &loners->list[loners->count++];
        whole = tai_knowledge_init(&each->knowledge, truth, scene, TAI_TEAM_NONE, allocator) &&
                tai_beliefs_init(&each->beliefs, &each->knowledge, max_players, allocator);
    }
    if (!whole) {
        tai_loners_release(loners, allocator);
    }
    return whole;
}

void tai_loners_release(tai_loners *loners, const tai_allocator *allocator)
{
    for (int slot = 0; slot < loners->count; slot++) {
        tai_beliefs_release(&loners->list[slot].beliefs, allocator);
        tai_knowledge_release(&loners->list[slot].knowledge, allocator);
    }
    tai_release(allocator, loners->list);
    *loners = (tai_loners){0};
}

void tai_loners_isolate(tai_loners *loners, int slot, tai_agent *bot)
{
    tai_loner *loner = &loners->list[slot];
    loner->knowledge.team = bot->body->team;
    loner->knowledge.loner = bot->body;
    tai_knowledge_forget(&loner->knowledge);
    tai_knowledge_forget_items(&loner->knowledge);
    tai_knowledge_forget_regions(&loner->knowledge);
    tai_beliefs_forget(&loner->beliefs);
    bot->knowledge = &loner->knowledge;
    bot->beliefs = &loner->beliefs;
}

#include "shooter/reach.h"

#include "teamai/recall.h"

enum { MOST_LINES = 40 };

typedef struct count {
    int all, reached;
} count;

typedef struct report {
    const tai_level *level;
    const char *map;
    int lines;
} report;

static void check(report *it, const char *name, tai_vec3 position, count *tally)
{
    const tai_vec3 at = tai_level_from_world(it->level, position);
    const bool reached = tai_nav3d_reaches(it->level->nav, at);
    tally->all++;
    tally->reached += reached;
    if (!reached && it->lines++ < MOST_LINES) {
        tai_admin_tell(it->level->admin, "survey of %s: no way to %s at %.0f %.0f %.0f", it->map,
                       name, (double)at.x, (double)at.y, (double)at.z);
    }
}

static count check_objectives(report *it)
{
    const tai_world *world = it->level->world;
    tai_objective_def def = {.size = sizeof def};
    tai_objective_facts facts = {.size = sizeof facts};
    count tally = {0};
    for (int slot = 0;
         tai_objective_recall(world, tai_objective_in_slot(world, slot), &def, &facts) == TAI_OK;
         slot++) {
        check(it, def.name, def.position, &tally);
    }
    return tally;
}

static count check_items(report *it)
{
    static const char *const kinds[] = {[TAI_ITEM_HEALTH] = "health",
                                        [TAI_ITEM_ARMOUR] = "armour",
                                        [TAI_ITEM_WEAPON] = "a weapon",
                                        [TAI_ITEM_SUPER] = "a power-up"};
    const tai_world *world = it->level->world;
    tai_item_def def = {.size = sizeof def};
    bool present = false;
    count tally = {0};
    for (int slot = 0;
         tai_item_recall(world, tai_item_in_slot(world, slot), &def, &present) == TAI_OK; slot++) {
        check(it, def.supplies != 0 ? "ammunition" : kinds[def.kind], def.position, &tally);
    }
    return tally;
}

void tai_print_reach(const tai_level *level)
{
    if (level->nav == NULL) {
        tai_admin_tell(level->admin, "there is no map to survey");
        return;
    }
    report it = {.level = level};
    const char *mode = NULL;
    tai_nav3d_progress progress = {.size = sizeof progress};
    tai_world_recall_map(level->world, &it.map, &mode);
    (void)tai_nav3d_get_progress(level->nav, &progress);
    if (!progress.complete) {
        tai_admin_tell(level->admin, "survey of %s: under way, with %u places so far", it.map,
                       (unsigned)progress.node_count);
        return;
    }
    const count objectives = check_objectives(&it);
    const count items = check_items(&it);
    tai_admin_tell(
        level->admin,
        "survey of %s: done; %u places, with ways to %d of %d objectives and %d of %d items",
        it.map, (unsigned)progress.node_count, objectives.reached, objectives.all, items.reached,
        items.all);
}

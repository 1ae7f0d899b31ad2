/* Capture points, which one side takes with the use key. A point's skin is its owner's team. */
#include "hosts/halflife/host.h"

static void report(hl_host *host)
{
    hl_objectives *objectives = &host->level.objectives;
    /* When all have one owner, that side defends. */
    const int first = objectives->list[0].entity->v.skin;
    bool united = first == TAI_TEAM_RED || first == TAI_TEAM_BLUE;
    for (int i = 0; i < objectives->count; i++) {
        united &= objectives->list[i].entity->v.skin == first;
    }
    host->level.new_round |= united && objectives->list[0].owner != first;
    for (int i = 0; i < objectives->count; i++) {
        hl_objective *point = &objectives->list[i];
        point->owner = united ? (tai_team)first : point->owner;
        const tai_objective_facts facts = {.size = sizeof facts,
                                           .owner = point->owner,
                                           .disabled = point->entity->v.skin != point->owner};
        (void)tai_objective_report(hl_world(host), point->id, &facts);
    }
}

static hl_task task(hl_host *host, int slot)
{
    const hl_objective *point = hl_objective_nearest(&host->level.objectives, HL_ROLE_POINT,
                                                     hl_player(host, slot)->v.origin);
    return (hl_task){point->entity, HL_IN_USE};
}

const hl_contest hl_contest_points = {
    .mode = "assault", .needs = HL_ROLE_POINT, .report = report, .task = task};

#include "teamai/targets.h"

#include "base/chance.h"
#include "teamai/world_state.h"

static const float EQUAL_DISPLACES_CHANCE = 0.3F;

static int defender_count(const tai_objective *objective)
{
    return objective->defenders ? objective->defenders->size : 0;
}

tai_objective *tai_targets_least_defended(const tai_team_ai *ai)
{
    if (ai->world->mode->choices->to_defend) {
        return ai->world->mode->choices->to_defend(ai);
    }
    const tai_battlefield *field = &ai->world->field;
    tai_objective *best = NULL;
    for (int i = 0; i < field->objective_count; i++) {
        tai_objective *objective = &field->objectives[i];
        if (objective->owner != ai->team || objective->disabled) {
            continue;
        }
        if (!best || objective->priority > best->priority ||
            (objective->priority == best->priority &&
             defender_count(objective) < defender_count(best))) {
            best = objective;
        }
    }
    return best;
}

tai_objective *tai_targets_to_attack(tai_team_ai *ai)
{
    if (ai->world->mode->choices->to_attack) {
        return ai->world->mode->choices->to_attack(ai);
    }
    if (ai->picked_objective && !ai->picked_objective->disabled) {
        return ai->picked_objective;
    }
    const tai_battlefield *field = &ai->world->field;
    tai_objective *best = NULL;
    for (int i = 0; i < field->objective_count; i++) {
        tai_objective *objective = &field->objectives[i];
        if (objective->owner == ai->team || objective->disabled) {
            continue;
        }
        if (!best || objective->priority > best->priority ||
            (objective->priority == best->priority &&
             tai_chance(&ai->random, EQUAL_DISPLACES_CHANCE))) {
            best = objective;
        }
    }
    ai->picked_objective = best;
    return best;
}

void tai_targets_find_new_for(tai_team_ai *ai, tai_squad *squad)
{
    const bool attacks = squad->freelancer || tai_squad_order_of(squad) == TAI_SQUAD_ATTACK;
    tai_objective *objective = attacks ? tai_targets_to_attack(ai) : NULL;
    if (!objective) {
        objective = tai_targets_least_defended(ai);
        if (objective && objective->defenders && objective->defenders != squad) {
            tai_team_ai_merge(ai, squad, objective->defenders);
            return;
        }
    }
    tai_squad_set_objective(squad, objective ? objective : tai_targets_to_attack(ai));
}

void tai_targets_find_new(tai_team_ai *ai)
{
    if (ai->world->mode->choices->find_new) {
        ai->world->mode->choices->find_new(ai);
        return;
    }
    for (tai_squad *squad = ai->squads, *next = NULL; squad; squad = next) {
        next = squad->next;
        if (!tai_squad_led_by_human(squad)) {
            tai_targets_find_new_for(ai, squad);
        }
    }
}

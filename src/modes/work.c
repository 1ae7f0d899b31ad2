#include "modes/work.h"

#include "squad/formation.h"
#include "squad/tasks.h"

static const float COVER = 750.0F; /* rule units */
static const float TIME_TO_START_AGAIN_S = 14.0F;

bool tai_work_is_wanted(const tai_member *member, const tai_objective *objective)
{
    return !objective->disabled && objective->owner != member->squad->team &&
           !tai_movement_failed(&member->bot.move, objective->home.position);
}

const tai_objective *tai_work_at_hand(const tai_member *member, tai_objective_kind kind)
{
    const tai_squad *squad = member->squad;
    const bool may_choose = !squad->objective || tai_squad_order_of(squad) == TAI_SQUAD_FREELANCE;
    for (int i = 0; i < squad->field->objective_count && !member->holding; i++) {
        const tai_objective *objective = &squad->field->objectives[i];
        if ((may_choose || objective == squad->objective) && objective->kind == kind &&
            tai_work_is_wanted(member, objective) &&
            tai_objective_is_near(objective, &member->bot)) {
            return objective;
        }
    }
    return NULL;
}

static float nearest_teammate(const tai_bot *bot, tai_vec3 position, bool bots_only)
{
    float nearest = INFINITY;
    for (const tai_player *mate = NULL;
         (mate = tai_next_teammate(bot->self.knowledge, mate)) != NULL;) {
        if (mate != bot->self.body && tai_player_in_play(mate) && (mate->is_bot || !bots_only)) {
            nearest = tai_min(nearest, tai_distance(mate->position, position));
        }
    }
    return nearest;
}

bool tai_work_give_cover(tai_member *member, const tai_objective *objective, const char *why)
{
    const tai_bot *bot = &member->bot;
    const tai_vec3 home = objective->home.position;
    if (nearest_teammate(bot, home, true) >=
        tai_min(tai_distance(bot->self.body->position, home), objective->radius)) {
        member->agenda.slot = TAI_NO_SLOT;
        return false;
    }
    tai_formation_stand(member, objective->home, tai_vec(1, 0, 0), TAI_TASK_ESCORT, why);
    return true;
}

bool tai_work_is_covered(const tai_member *member, const tai_objective *objective)
{
    return nearest_teammate(&member->bot, objective->home.position, false) <
           tai_rule_length(member->bot.self.scene, COVER);
}

bool tai_work_is_nearest(const tai_member *member, tai_vec3 position)
{
    const float own = tai_distance(member->bot.self.body->position, position);
    for (const tai_member *mate = member->squad->members; mate; mate = mate->next) {
        if (tai_player_in_play(mate->bot.self.body) && !mate->holding &&
            tai_distance(mate->bot.self.body->position, position) < own) {
            return false;
        }
    }
    return true;
}

void tai_work_use(tai_member *member, const char *why, tai_place place, float reach)
{
    tai_bot *bot = &member->bot;
    const bool begun = member->task.action == TAI_ACTION_USE;
    const bool persists = begun && !(bot->self.scene->gunplay &&
                                     member->squad->field->deadline_s > TIME_TO_START_AGAIN_S);
    const bool there =
        tai_within(bot->self.body->position, place.position,
                   reach + (begun ? bot->self.scene->body_radius / 2.0F : 0.0F)) &&
        tai_scene_in_sight(bot->self.scene, bot->self.body->position, place.position);
    if (!there) {
        tai_task_rush(member, TAI_TASK_ATTACK, why, place);
    } else if (bot->combat.target.visible && bot->self.body->weapons != 0 && !persists) {
        tai_task_guard(member, TAI_TASK_FIGHT, "an enemy is in sight", place, tai_vec(0, 0, 0));
    } else {
        member->task = (tai_task){.kind = TAI_TASK_ATTACK,
                                  .why = why,
                                  .place = bot->self.place,
                                  .radius = reach,
                                  .action = TAI_ACTION_USE,
                                  .action_point = place.position};
    }
}

#include "squad/errand.h"

#include "squad/advance.h"
#include "squad/formation.h"
#include "squad/plan.h"
#include "squad/tasks.h"

enum { BRIEF_ERRAND_MS = 45000, LINGER_MS = 8000, PATROL_LEG_MS = 6000 };

/* In rule units. */
static const float WATCHING_RANGE = 900.0F;
static const float PATROL_RANGE = 900.0F;
static const float GATHERED = 600.0F;

static const float STAGING_S = 7.0F; /* short of the objective, where a bot waits for the go */

static tai_place spot_of(const tai_member *member)
{
    return tai_scene_place(member->bot.self.scene, member->hold_spot);
}

static bool is_within(const tai_member *member, tai_vec3 position, float rule_units)
{
    const tai_agent *self = &member->bot.self;
    return tai_within(self->body->position, position, tai_rule_length(self->scene, rule_units)) &&
           tai_scene_in_sight(self->scene, self->body->position, position);
}

/* The first footing at which `condition` holds in this life. False until then. */
static bool take_stand(tai_member *member, bool condition)
{
    const tai_agent *self = &member->bot.self;
    tai_wander_goal *stand = &member->agenda.errand;
    if (stand->until == 0 && condition &&
        (self->place.node == TAI_NO_NODE ||
         tai_graph_may_stop(self->scene->graph, self->place.node))) {
        stand->place = self->place.node == TAI_NO_NODE
                           ? self->place
                           : tai_scene_node_place(self->scene, self->place.node);
        stand->until = self->scene->now + 1;
    }
    return stand->until != 0;
}

static bool watch(tai_member *member)
{
    if (!take_stand(member, is_within(member, member->hold_spot, WATCHING_RANGE))) {
        tai_task_rush(member, TAI_TASK_HOLD, "told to watch a place", spot_of(member));
        return true;
    }
    const tai_place stand = member->agenda.errand.place;
    tai_task_guard(member, TAI_TASK_HOLD, "told to watch a place", stand,
                   tai_direction(stand.position, member->hold_spot));
    tai_member_remark_once(member, TAI_REMARK_IN_POSITION);
    return true;
}

static bool patrol(tai_member *member)
{
    tai_bot *bot = &member->bot;
    const tai_scene *scene = bot->self.scene;
    const float range = tai_rule_length(scene, PATROL_RANGE);
    tai_wander_goal *leg = &member->agenda.errand;
    if (bot->combat.target.visible &&
        tai_within(bot->combat.target.position, member->hold_spot, 2.0F * range) &&
        tai_task_fight(member, "an enemy is on its beat")) {
        return true;
    }
    if (tai_task_wander_is_over(member, leg)) {
        const tai_place end = tai_scene_walk(
            scene, spot_of(member), tai_scene_random_heading(scene, &bot->self.random), range);
        const bool may_stop = end.node == TAI_NO_NODE || tai_graph_may_stop(scene->graph, end.node);
        const bool on_beat = tai_within(bot->self.body->position, member->hold_spot, 1.5F * range);
        *leg = (tai_wander_goal){may_stop && on_beat ? end : spot_of(member),
                                 scene->now + PATROL_LEG_MS};
    }
    tai_task_rush(member, TAI_TASK_HOLD, "told to patrol", leg->place);
    member->task.radius = 2.0F * scene->body_radius;
    return true;
}

/* With no lead, it is left to roam in search of one. */
static bool hunt(tai_member *member)
{
    const tai_bot *bot = &member->bot;
    const tai_belief quarry = tai_knowledge_belief(bot->self.knowledge, member->errand.enemy);
    if (bot->combat.target.id.bits == member->errand.enemy.bits &&
        tai_task_fight(member, "told to hunt this enemy")) {
        return true;
    }
    if (!quarry.known || is_within(member, quarry.position, GATHERED / 2.0F) ||
        tai_movement_failed(&bot->move, quarry.position)) {
        return false;
    }
    tai_task_rush(member, TAI_TASK_FIGHT, "its quarry was last seen there",
                  tai_scene_place(bot->self.scene, quarry.position));
    return true;
}

/* Until a teammate carries something, it helps to get it. */
static bool escort(tai_member *member)
{
    const tai_bot *bot = &member->bot;
    const tai_battlefield *field = member->squad->field;
    for (int i = 0; i < field->objective_count && !bot->self.body->carrying; i++) {
        const tai_player *carrier = tai_teammate(bot->self.knowledge, field->objectives[i].carrier);
        if (carrier) {
            return (bot->combat.target.visible &&
                    tai_scene_in_sight(bot->self.scene, bot->combat.target.position,
                                       carrier->position) &&
                    tai_task_fight(member, "an enemy can see our carrier")) ||
                   tai_formation_follow(member, carrier, TAI_TASK_ESCORT,
                                        "told to escort our carrier");
        }
    }
    return false;
}

static void end_within(tai_member *member, tai_time delay_ms)
{
    const tai_time end = member->bot.self.scene->now + delay_ms;
    member->errand.until =
        member->errand.until == 0 || end < member->errand.until ? end : member->errand.until;
}

static bool fall_back(tai_member *member)
{
    const tai_objective *home = member->errand.objective;
    const tai_place place = home && home->player.bits == 0 ? home->home : member->spawn;
    end_within(member, BRIEF_ERRAND_MS);
    if (take_stand(member, is_within(member, place.position, GATHERED))) {
        end_within(member, LINGER_MS);
        tai_formation_stand(member, place, tai_vec(1, 0, 0), TAI_TASK_REGROUP, "has fallen back");
    } else {
        tai_task_rush(member, TAI_TASK_RETREAT, "told to fall back", place);
    }
    return true;
}

/* Its place in the human's squad takes it there. They all leave together. */
static bool regroup(tai_member *member)
{
    bool gathered = true;
    end_within(member, BRIEF_ERRAND_MS);
    for (const tai_member *mate = member->squad->members; mate; mate = mate->next) {
        gathered &= mate->errand.kind != TAI_ERRAND_REGROUP || !mate->bot.self.body->alive ||
                    is_within(mate, mate->holding ? mate->hold_spot : mate->squad->leader->position,
                              GATHERED);
    }
    if (gathered) {
        end_within(member, LINGER_MS);
    }
    return false;
}

static bool wait_for_go(tai_member *member)
{
    const tai_agent *self = &member->bot.self;
    const tai_objective *objective = member->squad->objective;
    const bool has_target =
        objective && objective->player.bits == 0 && objective->owner != member->squad->team;
    if (member->holding) {
        return false;
    }
    if (!take_stand(member, !has_target || tai_objective_seconds_from(objective, self->scene,
                                                                      self->place) < STAGING_S)) {
        return false;
    }
    const tai_place stand = member->agenda.errand.place;
    tai_advance_pause(member);
    tai_plan_take_cover(member, "waiting for the go", stand, 0.0F,
                        has_target ? objective->home.position : stand.position);
    tai_member_remark_once(member, TAI_REMARK_IN_POSITION);
    return true;
}

/* Only the side that may carry it is given this errand, and that side knows where it lies. */
static bool pick_up(tai_member *member)
{
    const tai_objective *prize = member->errand.objective;
    if (prize->state == TAI_CARRIED) {
        return false;
    }
    tai_task_rush(
        member, TAI_TASK_RECOVER, "told to fetch it",
        tai_scene_place(member->bot.self.scene, tai_objective_marker(prize, &member->bot)));
    return true;
}

static bool fetch_item(tai_member *member)
{
    const tai_bot *bot = &member->bot;
    const tai_item *item = tai_scene_item(bot->self.scene, member->errand.item);
    const float reach = bot->self.scene->body_radius;
    end_within(member, BRIEF_ERRAND_MS);
    if (!item || tai_movement_failed(&bot->move, item->def.position) ||
        tai_within(bot->self.body->position, item->def.position,
                   item->present ? reach / 2.0F : 4.0F * reach)) {
        end_within(member, 0);
        return false;
    }
    tai_task_rush(member, TAI_TASK_COLLECT, "told to fetch it",
                  (tai_place){item->def.position, item->node});
    return true;
}

bool tai_errand_assign(tai_member *member)
{
    switch (member->errand.kind) {
    case TAI_ERRAND_WATCH:
        return watch(member);
    case TAI_ERRAND_PATROL:
        return patrol(member);
    case TAI_ERRAND_HUNT:
    case TAI_ERRAND_RECOVER:
        return member->errand.enemy.bits != 0 && hunt(member);
    case TAI_ERRAND_ESCORT:
        return escort(member);
    case TAI_ERRAND_FALL_BACK:
        return fall_back(member);
    case TAI_ERRAND_REGROUP:
        return regroup(member);
    case TAI_ERRAND_WAIT:
        return wait_for_go(member);
    case TAI_ERRAND_PLANT:
        return pick_up(member);
    case TAI_ERRAND_FETCH:
        return member->errand.objective ? pick_up(member) : fetch_item(member);
    default:
        return false;
    }
}

bool tai_errand_is_over(const tai_member *member)
{
    const tai_errand *errand = &member->errand;
    const tai_objective *objective = errand->objective;
    if (errand->until != 0 && member->bot.self.scene->now >= errand->until) {
        return true;
    }
    switch (errand->kind) {
    case TAI_ERRAND_HUNT:
        return !tai_scoreboard(member->bot.self.knowledge, errand->enemy).is_enemy;
    case TAI_ERRAND_RECOVER:
        return objective->state == TAI_AT_HOME || objective->disabled ||
               (errand->enemy.bits != 0 && errand->enemy.bits != objective->carrier.bits);
    case TAI_ERRAND_PLANT:
        return objective->disabled;
    case TAI_ERRAND_DEFUSE:
        return objective->disabled || objective->state != TAI_DROPPED;
    case TAI_ERRAND_FETCH:
        return objective && (objective->disabled || objective->state == TAI_CARRIED);
    default:
        return false;
    }
}

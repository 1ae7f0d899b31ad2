/* Elimination. The players are the objectives: each is one for its enemies to destroy, and for its
 * own team to guard. A team's focus is the enemy that it can destroy soonest, and
 * crossfire.h says how it fights. Guards stand between the weakest teammate and that
 * enemy. Each team goes by what it believes of a player's place and health. */
#include "modes/crossfire.h"
#include "modes/mode.h"
#include "squad/defence.h"
#include "squad/tasks.h"

static const float LEAST_HEALTH_SHARE = 0.5F; /* what a kill costs however weak the enemy is */
static const float SWITCH_SHARE = 0.8F;       /* of the present target's cost */

/* Sees that the player has an objective: its own, one that nobody has any more, or a new one. True
 * if it took one over. */
static bool give_objective(const tai_side *side, const tai_score_line *player)
{
    tai_battlefield *field = side->field;
    tai_objective *spare = NULL;
    for (int i = 0; i < field->objective_count; i++) {
        tai_objective *objective = &field->objectives[i];
        if (objective->player.bits == player->id.bits) {
            return false;
        }
        if (objective->player.bits != 0 &&
            !tai_scoreboard(side->knowledge, objective->player).present) {
            spare = objective;
        }
    }
    tai_battlefield_add_player(field, player, spare);
    return spare != NULL;
}

static void follow_player(const tai_side *side, tai_objective *objective,
                          tai_objective_changes *changes)
{
    const tai_score_line player = tai_scoreboard(side->knowledge, objective->player);
    changes->retarget |= objective->disabled == player.alive;
    /* Roles that were dealt with nobody to guard fell back to attack. */
    changes->deal_roles |= objective->disabled && player.alive && !player.is_human;
    objective->disabled = !player.alive;
    if (player.alive) {
        objective->defenders = objective->owner == player.team ? objective->defenders : NULL;
        objective->owner = player.team;
    }
}

static tai_objective_changes follow_players(const tai_side *side)
{
    const tai_battlefield *field = side->field;
    tai_objective_changes changes = {0};
    for (tai_score_line line = tai_scoreboard_next(side->knowledge, (tai_player_id){0});
         line.present; line = tai_scoreboard_next(side->knowledge, line.id)) {
        changes.retarget |= line.team != TAI_TEAM_NONE && give_objective(side, &line);
    }
    for (int i = 0; i < field->objective_count; i++) {
        if (field->objectives[i].player.bits != 0) {
            follow_player(side, &field->objectives[i], &changes);
        }
    }
    return changes;
}

/* In proportion to the time that the team's fire would take to destroy it. */
static float cost_of_killing(const tai_side *side, tai_belief enemy)
{
    float firepower = 0.0F;
    for (const tai_squad *squad = side->squads; squad; squad = squad->next) {
        for (const tai_member *member = squad->members; member; member = member->next) {
            const tai_player *body = member->bot.self.body;
            if (tai_player_in_play(body)) {
                firepower += 1.0F / (tai_distance(body->position, enemy.position) +
                                     side->field->scene.run_speed);
            }
        }
    }
    const float health = tai_min(enemy.health / side->field->scene.full_health, 1.0F);
    return (health + LEAST_HEALTH_SHARE) / fmaxf(firepower, 1e-9F);
}

/* True if the choice has changed. */
static bool choose_focus(tai_side *side)
{
    tai_battlefield *field = side->field;
    tai_objective *best = NULL;
    float least = INFINITY;
    for (int i = 0; i < field->objective_count; i++) {
        tai_objective *enemy = &field->objectives[i];
        if (!tai_crossfire_knows_enemy(side, enemy)) {
            continue;
        }
        const float cost = cost_of_killing(side, tai_crossfire_belief(side, enemy)) *
                           (enemy == side->picked_objective ? SWITCH_SHARE : 1.0F);
        if (cost < least) {
            best = enemy;
            least = cost;
        }
    }
    const bool changed = best != side->picked_objective;
    side->picked_objective = best;
    side->focus = best;
    return changed;
}

/* The objectives are the same for all, so only the first side's turn updates them. */
static tai_objective_changes update(tai_side *side)
{
    tai_objective_changes changes =
        side->team == TAI_TEAM_RED ? follow_players(side) : (tai_objective_changes){0};
    changes.retarget |= choose_focus(side);
    return changes;
}

static tai_objective *focus(const tai_side *side)
{
    return side->focus;
}

static tai_objective *weakest_teammate(const tai_side *side)
{
    const tai_battlefield *field = side->field;
    tai_objective *weakest = NULL;
    float least = INFINITY;
    for (int i = 0; i < field->objective_count; i++) {
        tai_objective *mate = &field->objectives[i];
        const tai_belief belief = tai_crossfire_belief(side, mate);
        const float health = tai_min(belief.health, field->scene.full_health);
        if (belief.known && mate->owner == side->team && health < least) {
            weakest = mate;
            least = health;
        }
    }
    return weakest;
}

static tai_retargeting retarget(const tai_squad *squad)
{
    if (tai_squad_order_of(squad) != TAI_SQUAD_DEFEND) {
        return (tai_retargeting){.verdict = TAI_TAKE_OBJECTIVE, .objective = focus(squad->side)};
    }
    tai_objective *ward = squad->objective->disabled ? weakest_teammate(squad->side) : NULL;
    return (tai_retargeting){.verdict = ward ? TAI_TAKE_OBJECTIVE : TAI_KEEP_OBJECTIVE,
                             .objective = ward};
}

static bool assign(tai_member *member)
{
    const tai_squad *squad = member->squad;
    const tai_objective *quarry = tai_crossfire_quarry(squad);
    const tai_objective *objective = squad->objective;
    if (quarry) {
        tai_crossfire_aim(member, quarry);
    }
    if (member->holding) {
        tai_defence_hold(member);
    } else if (tai_squad_led_by_human(squad) && tai_player_in_play(tai_member_leader(member))) {
        return false;
    } else if (objective && objective->player.bits == 0) {
        tai_defence_assign(member, squad->objective);
    } else if (objective && objective->owner == squad->team &&
               tai_crossfire_belief(squad->side, objective).known &&
               objective->player.bits != member->bot.self.body->id.bits) {
        tai_crossfire_screen(member, tai_crossfire_belief(squad->side, objective).position, quarry);
    } else if (quarry) {
        const tai_plan *plan = member->slot.dealt ? squad->mission.plan : NULL;
        if (!plan || !plan->assign || !plan->assign(member)) {
            tai_crossfire_surround(member, quarry);
        }
    } else {
        tai_task_roam(member);
    }
    return true;
}

static const tai_plan *plan_for(const tai_squad *squad)
{
    const tai_objective *objective = squad->objective;
    return objective->player.bits != 0 && objective->owner != squad->team ? &tai_plan_crossfire
                                                                          : NULL;
}

const tai_mode tai_mode_elimination = {
    .name = "elimination",
    .orders = {TAI_A, TAI_A, TAI_A, TAI_A, TAI_A, TAI_A, TAI_A, TAI_A},
    .squad_cap = 5,
    .tactics = {.baseless = true, .assign = assign, .plan_for = plan_for},
    .to_defend = weakest_teammate,
    .to_attack = focus,
    .retarget = retarget,
    .update = update};

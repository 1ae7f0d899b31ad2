/* Elimination. The players are the objectives: each is one for its enemies to destroy, and for its
 * own team to guard. A team fires on one enemy at a time, from an arc round it, so that a dodge
 * across one line of fire runs along another. Guards stand between the weakest teammate and that
 * enemy. Each team goes by what it believes of a player's place and health. */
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

/* Nothing is known of an objective that is NULL or no player. */
static tai_belief belief_of(const tai_side *side, const tai_objective *objective)
{
    return objective && !objective->disabled
               ? tai_knowledge_belief(side->knowledge, objective->player)
               : (tai_belief){0};
}

static bool is_known_enemy(const tai_side *side, const tai_objective *objective)
{
    return belief_of(side, objective).known && objective->owner != side->team;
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
        if (!is_known_enemy(side, enemy)) {
            continue;
        }
        const float cost = cost_of_killing(side, belief_of(side, enemy)) *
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
        const tai_belief belief = belief_of(side, mate);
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

/* Where the members stand, and whom they shoot */

static const float CROSSFIRE = 90.0F * TAI_DEGREE;   /* between the two of a pair */
static const float WIDEST_ARC = 100.0F * TAI_DEGREE; /* any more takes the wings among enemies */
static const float GUARD_GAP = 8.0F;                 /* body radii */

/* A far shot seldom hits, so a bot turns to an enemy within this share of its quarry's distance. */
static const float NEARER_SHARE = 0.85F;
static const float NEARER_SHARE_UNDER_ORDERS = 0.4F;

static tai_vec3 place_of(const tai_member *member, const tai_objective *player)
{
    return belief_of(member->squad->side, player).position;
}

/* The squad's enemy, or else the team's; NULL if none is known. */
static const tai_objective *quarry_of(const tai_member *member)
{
    const tai_squad *squad = member->squad;
    const tai_objective *quarry =
        is_known_enemy(squad->side, squad->objective) ? squad->objective : focus(squad->side);
    return is_known_enemy(squad->side, quarry) ? quarry : NULL;
}

static void choose_target(tai_member *member, const tai_objective *quarry)
{
    const tai_battlefield *field = member->squad->field;
    const tai_vec3 here = member->bot.self.body->position;
    const tai_objective *target = quarry;
    const bool named = quarry == member->named_objective;
    float range = (named ? NEARER_SHARE_UNDER_ORDERS : NEARER_SHARE) *
                  tai_distance(here, place_of(member, quarry));
    for (int i = 0; i < field->objective_count; i++) {
        const tai_objective *enemy = &field->objectives[i];
        if (is_known_enemy(member->squad->side, enemy) &&
            tai_within(here, place_of(member, enemy), range)) {
            target = enemy;
            range = tai_distance(here, place_of(member, enemy));
        }
    }
    tai_combat_set_target(&member->bot.combat, target->player, place_of(member, target),
                          member->bot.self.scene->now);
}

/* How far round from `middle`, as seen from `centre`: it grows with the angle, from -2 to 2. */
static float angle_round(tai_vec3 centre, tai_vec3 middle, tai_vec3 side, const tai_member *member)
{
    const tai_vec3 way = tai_direction(centre, member->bot.self.body->position);
    return copysignf(1.0F - tai_dot(way, middle), tai_dot(way, side));
}

/* The member's way out from `centre`, in a fan about `middle`. The squad keeps its present order
 * from left to right, so that no paths cross. */
static tai_vec3 way_in_fan(const tai_member *member, tai_vec3 centre, tai_vec3 middle)
{
    const tai_vec3 side = tai_scene_side(member->bot.self.scene, middle);
    const float own = angle_round(centre, middle, side, member);
    float others = 0.0F;
    float rank = 0.0F;
    for (const tai_member *mate = member->squad->members; mate; mate = mate->next) {
        if (mate != member && tai_player_in_play(mate->bot.self.body)) {
            others += 1.0F;
            rank += angle_round(centre, middle, side, mate) < own ? 1.0F : 0.0F;
        }
    }
    const float step = tai_min(CROSSFIRE, WIDEST_ARC / tai_max(others, 1.0F));
    return tai_turn(middle, side, (rank - others / 2.0F) * step);
}

/* As far along `way` as the walls allow, up to `distance`. */
static tai_place post_from(const tai_scene *scene, tai_vec3 centre, tai_vec3 way, float distance)
{
    return tai_scene_walk(scene, tai_scene_place(scene, centre), way, distance);
}

static void surround(tai_member *member, const tai_objective *quarry)
{
    const tai_bot *bot = &member->bot;
    tai_vec3 middle = tai_vec(0, 0, 0);
    for (const tai_member *mate = member->squad->members; mate; mate = mate->next) {
        if (tai_player_in_play(mate->bot.self.body)) {
            middle = tai_add(
                middle, tai_direction(place_of(member, quarry), mate->bot.self.body->position));
        }
    }
    const tai_vec3 way = way_in_fan(member, place_of(member, quarry), tai_unit(middle));
    const float range = tai_agent_weapon(&bot->self)->best_range;
    tai_task_guard(member, TAI_TASK_ATTACK, "taking its place in the crossfire",
                   post_from(bot->self.scene, place_of(member, quarry), way, range),
                   tai_scale(way, -1.0F));
}

static void screen(tai_member *member, tai_vec3 ward, const tai_objective *quarry)
{
    const tai_scene *scene = member->bot.self.scene;
    const tai_vec3 threat = quarry ? place_of(member, quarry) : member->bot.self.body->position;
    const tai_vec3 way = way_in_fan(member, ward, tai_direction(ward, threat));
    tai_task_guard(member, TAI_TASK_ESCORT, "guarding a teammate",
                   post_from(scene, ward, way, GUARD_GAP * scene->body_radius), way);
}

static bool assign(tai_member *member)
{
    const tai_squad *squad = member->squad;
    const tai_objective *quarry = quarry_of(member);
    const tai_objective *objective = squad->objective;
    if (quarry) {
        choose_target(member, quarry);
    }
    if (member->holding) {
        tai_defence_hold(member);
    } else if (tai_squad_led_by_human(squad) && tai_player_in_play(tai_member_leader(member))) {
        return false;
    } else if (objective && objective->player.bits == 0) {
        tai_defence_assign(member, squad->objective);
    } else if (objective && objective->owner == squad->team &&
               belief_of(squad->side, objective).known &&
               objective->player.bits != member->bot.self.body->id.bits) {
        screen(member, place_of(member, objective), quarry);
    } else if (quarry) {
        surround(member, quarry);
    } else {
        tai_task_roam(member);
    }
    return true;
}

const tai_mode tai_mode_elimination = {
    .name = "elimination",
    .orders = {TAI_A, TAI_A, TAI_A, TAI_A, TAI_F, TAI_A, TAI_A, TAI_A},
    .squad_cap = 5,
    .tactics = {.baseless = true, .assign = assign},
    .to_defend = weakest_teammate,
    .to_attack = focus,
    .retarget = retarget,
    .update = update};

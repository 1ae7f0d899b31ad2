/* Bombing run: carry, pass or shoot the ball; escort a teammate who has it; else go after it. */
#include "base/chance.h"
#include "modes/chase.h"
#include "modes/mode.h"
#include "squad/advance.h"
#include "squad/plan.h"
#include "squad/tasks.h"

enum { PRESSED_MS = 4000 };

/* In rule units. */
static const float LONGEST_PASS = 3500.0F;
static const float NO_PASSING = 3000.0F; /* round each goal */

static const float NO_PASSING_SHARE = 0.25F; /* of the pitch: the limit on a small one */
static const float PASS_COSINE = 0.5F;
static const float PASS_GAIN_S = 0.5F;
static const float FIT_HEALTH_SHARE = 0.6F;
static const float WALK_IN_S = 0.5F;
static const float BY_ROUTE_CHANCE = 0.8F;
static const float RECEIVING_ROOM = 5.0F; /* body radii */

/* The objectives as one team sees them. Any can be NULL on a faulty map. */
typedef struct pitch {
    const tai_objective *ball;
    const tai_objective *own_goal;
    const tai_objective *goal;
} pitch;

static pitch pitch_for(const tai_squad *squad)
{
    pitch found = {0};
    for (int i = squad->field->objective_count - 1; i >= 0; i--) {
        const tai_objective *objective = &squad->field->objectives[i];
        if (objective->kind == TAI_OBJECTIVE_CARRY && !objective->disabled) {
            found.ball = objective;
        } else if (objective->kind == TAI_OBJECTIVE_DELIVER && !objective->disabled) {
            *(objective->owner == squad->team ? &found.own_goal : &found.goal) = objective;
        }
    }
    return found;
}

static bool is_hurt(const tai_bot *bot)
{
    return bot->self.body->health < FIT_HEALTH_SHARE * bot->self.scene->full_health;
}

static void throw_at(tai_member *member, tai_vec3 point, const char *why)
{
    member->task.action = TAI_ACTION_THROW;
    member->task.action_point = point;
    member->task.why = why;
}

/* A shot is worth less than a run, so it is for a carrier that is hurt and may not get there. */
static bool shoot(tai_member *member, const tai_objective *goal, const tai_weapon_def *launcher)
{
    const tai_bot *bot = &member->bot;
    const tai_scene *scene = bot->self.scene;
    const bool in_trouble = tai_combat_has_target(&bot->combat) &&
                            scene->now - bot->combat.target.seen_at <= PRESSED_MS && is_hurt(bot);
    if (!in_trouble || tai_objective_seconds_from(goal, scene, bot->self.place) < WALK_IN_S ||
        !tai_within(bot->self.body->position, goal->home.position, launcher->best_range) ||
        !tai_scene_in_sight(scene, bot->self.body->position, goal->home.position)) {
        return false;
    }
    throw_at(member, goal->home.position, "too hurt to run the ball in");
    return true;
}

static bool in_midfield(const tai_bot *bot, pitch field)
{
    const tai_vec3 goal = field.goal->home.position;
    const tai_vec3 own_goal = field.own_goal->home.position;
    const float margin = tai_min(tai_rule_length(bot->self.scene, NO_PASSING),
                                 NO_PASSING_SHARE * tai_distance(goal, own_goal));
    return !tai_within(bot->self.body->position, goal, margin) &&
           !tai_within(bot->self.body->position, own_goal, margin);
}

static bool can_receive(const tai_bot *bot, const tai_player *mate, float range)
{
    const tai_player *body = bot->self.body;
    const float fit = tai_min(FIT_HEALTH_SHARE * bot->self.scene->full_health, body->health);
    return mate != body && tai_player_in_play(mate) && mate->health + mate->armour >= fit &&
           tai_within(body->position, mate->position, range) &&
           tai_dot(tai_direction(body->position, mate->position), bot->self.view) >= PASS_COSINE &&
           tai_scene_in_sight(bot->self.scene, body->position, mate->position);
}

/* A human if one is open, else the bot nearest the goal: ahead, unless the carrier is hurt. */
static const tai_player *receiver(const tai_bot *bot, const tai_objective *goal, float range)
{
    const tai_scene *scene = bot->self.scene;
    const tai_player *best = NULL;
    float best_s = is_hurt(bot)
                       ? INFINITY
                       : tai_objective_seconds_from(goal, scene, bot->self.place) - PASS_GAIN_S;
    for (const tai_player *mate = NULL;
         (mate = tai_next_teammate(bot->self.knowledge, mate)) != NULL;) {
        if (!can_receive(bot, mate, range)) {
            continue;
        }
        if (!mate->is_bot) {
            return mate;
        }
        const float seconds =
            tai_objective_seconds_from(goal, scene, tai_scene_place(scene, mate->position));
        if (seconds < best_s) {
            best = mate;
            best_s = seconds;
        }
    }
    return best;
}

static void pass(tai_member *member, const tai_objective *goal, const tai_weapon_def *launcher)
{
    const tai_bot *bot = &member->bot;
    const tai_player *mate = receiver(
        bot, goal, tai_min(tai_rule_length(bot->self.scene, LONGEST_PASS), launcher->max_range));
    if (mate) {
        throw_at(member, mate->position, "a teammate is open");
    }
}

static bool carry(tai_member *member, pitch field)
{
    tai_bot *bot = &member->bot;
    if (!field.goal || field.ball->carrier.bits != bot->self.body->id.bits) {
        return false;
    }
    tai_chase_take_the_lead(member);
    tai_advance_carry(member, field.goal, member->squad->team,
                      tai_chance(&bot->self.random, BY_ROUTE_CHANCE));
    const tai_weapon_def *launcher = tai_agent_weapon(&bot->self);
    if (launcher->throws && !shoot(member, field.goal, launcher) && field.own_goal &&
        in_midfield(bot, field)) {
        pass(member, field.goal, launcher);
    }
    return true;
}

static bool fetch_ball(tai_member *member, const tai_objective *ball)
{
    if (ball->state == TAI_DROPPED && !tai_chase_worth_a_look(member, ball)) {
        tai_chase_seek(member, ball, TAI_TASK_ATTACK, "the ball is lost");
        return true;
    }
    const tai_place place = tai_chase_last_seen(member, ball);
    if (tai_movement_failed(&member->bot.move, place.position)) {
        return false;
    }
    tai_task_rush(member, TAI_TASK_ATTACK, "the ball is loose", place);
    return true;
}

static bool stop_carrier(tai_member *member, pitch field)
{
    if (tai_chase_fight(member, field.ball, "their carrier is in sight") ||
        tai_chase_cut_off(member, field.ball, field.own_goal, "cutting their carrier off")) {
        return true;
    }
    if (tai_chase_is_warm(member, field.ball) && tai_chase_worth_a_look(member, field.ball)) {
        tai_task_rush(member, TAI_TASK_RECOVER, "their carrier was last seen there",
                      tai_chase_last_seen(member, field.ball));
        return true;
    }
    if (field.own_goal) {
        tai_chase_seek(member, field.own_goal, TAI_TASK_RECOVER, "they must come to our goal");
    }
    return field.own_goal != NULL;
}

/* Attackers always do. Others do on sight of the ball, until the trail is cold. */
static bool joins_the_chase(tai_member *member, const tai_objective *ball)
{
    const bool persists = tai_chase_of(member)->chasing && tai_chase_is_warm(member, ball);
    tai_chase_of(member)->chasing = !member->holding && (persists || tai_chase_sees(member, ball));
    return tai_chase_of(member)->chasing || tai_squad_order_of(member->squad) == TAI_SQUAD_ATTACK;
}

static bool assign(tai_member *member)
{
    const pitch field = pitch_for(member->squad);
    if (!field.ball) {
        return false;
    }
    const tai_score_line carrier = tai_scoreboard(member->bot.self.knowledge, field.ball->carrier);
    if (carrier.team == member->squad->team) {
        tai_chase_of(member)->chasing = false;
        return carry(member, field) ||
               tai_chase_escort(member, field.ball, field.goal, "a teammate has the ball");
    }
    return carrier.present && joins_the_chase(member, field.ball) && stop_carrier(member, field);
}

static bool work(tai_member *member)
{
    const tai_objective *ball = pitch_for(member->squad).ball;
    return ball && ball->state != TAI_CARRIED && joins_the_chase(member, ball) &&
           fetch_ball(member, ball);
}

/* The fast break: the nearest go for a loose ball, and the rest get ahead of it for a pass. */

static void step_break(tai_squad *squad)
{
    const tai_scene *scene = &squad->field->scene;
    const tai_doctrine *doctrine = squad->side->doctrine;
    const tai_objective *goal = pitch_for(squad).goal;
    const tai_place ball = tai_chase_last_seen(squad->members, squad->objective);
    squad->mission.phase = TAI_PHASE_MOVE;
    for (tai_member *member = squad->members; member; member = member->next) {
        member->slot =
            (tai_slot){.arrival_s = tai_plan_is_ready(member)
                                        ? tai_scene_estimate(scene, member->bot.self.place, ball)
                                        : INFINITY};
    }
    if (!goal || !goal->seconds_to || ball.node == TAI_NO_NODE) {
        return;
    }
    const tai_place ahead = tai_scene_node_place(
        scene, tai_travel_ahead(scene->graph, goal->seconds_to, ball.node, doctrine->break_s));
    for (tai_member *member = squad->members; member; member = member->next) {
        float nearer = 0.0F;
        for (const tai_member *mate = squad->members; mate; mate = mate->next) {
            nearer += mate->slot.arrival_s < member->slot.arrival_s ? 1.0F : 0.0F;
        }
        member->slot.place = ahead;
        member->slot.duty = nearer >= doctrine->fetchers && !member->named_objective
                                ? TAI_DUTY_VANGUARD
                                : TAI_DUTY_NONE;
    }
}

static bool run_for_pass(tai_member *member)
{
    if (member->slot.duty != TAI_DUTY_VANGUARD ||
        tai_movement_failed(&member->bot.move, member->slot.place.position)) {
        return false;
    }
    tai_task_rush(member, TAI_TASK_ESCORT, "getting open for a pass", member->slot.place);
    member->task.radius = RECEIVING_ROOM * member->bot.self.scene->body_radius;
    return true;
}

static const tai_plan *plan_for(const tai_squad *squad)
{
    static const tai_plan fast_break = {.name = "break",
                                        .technique = TAI_TECHNIQUE_BREAKS,
                                        .step = step_break,
                                        .assign = run_for_pass};
    const tai_objective *ball = squad->objective;
    return ball->kind == TAI_OBJECTIVE_CARRY && ball->state != TAI_CARRIED ? &fast_break : NULL;
}

static float threat(const tai_member *member, tai_player_id enemy, const tai_sensation *seen)
{
    return seen && tai_scoreboard(member->bot.self.knowledge, enemy).carrying
               ? tai_chase_threat(member, seen, pitch_for(member->squad).own_goal)
               : 0.0F;
}

const tai_mode tai_mode_br = {
    .name = "br",
    .orders = {TAI_A, TAI_A, TAI_D, TAI_A, TAI_F, TAI_D, TAI_A, TAI_D},
    .squad_cap = 3,
    .tactics = {.spread_out = true,
                .assign = assign,
                .work = work,
                .plan_for = plan_for,
                .threat = threat},
};

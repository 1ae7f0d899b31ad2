/* Capture the flag: five rules, of which the first that applies sets the task. */
#include "base/chance.h"
#include "modes/chase.h"
#include "modes/flag_plans.h"
#include "modes/mode.h"
#include "squad/advance.h"
#include "squad/defence.h"
#include "squad/tasks.h"

enum { FRESH_THEFT_MS = 8000, INCOMING_MS = 3000, HIDING_SKILL = 2 };

/* In rule units. */
static const float CLOSE = 1500.0F;
static const float NEAR_BASE = 2000.0F;
static const float HOME_GROUND = 600.0F;

static const float RETURN_BY_ROUTE_CHANCE = 0.8F;

/* The two flags as one member sees them. Either can be NULL on a faulty map. */
typedef struct flags {
    const tai_objective *ours;
    const tai_objective *theirs;
} flags;

static flags flags_for(const tai_member *member)
{
    const tai_squad *squad = member->squad;
    flags found = {0};
    int best_claim = 0;
    for (int i = 0; i < squad->field->objective_count; i++) {
        const tai_objective *flag = &squad->field->objectives[i];
        if (flag->kind != TAI_OBJECTIVE_CARRY || flag->disabled) {
            continue;
        }
        /* With more than two teams, the flag in hand matters most, then the squad's own target. */
        const bool in_hand = flag->carrier.bits == member->bot.self.body->id.bits;
        const int claim = 1 + (flag == squad->objective ? 1 : 0) + (in_hand ? 2 : 0);
        if (flag->owner == squad->team) {
            found.ours = found.ours ? found.ours : flag;
        } else if (claim > best_claim) {
            found.theirs = flag;
            best_claim = claim;
        }
    }
    return found;
}

static bool is_out(const tai_objective *flag)
{
    return flag && flag->state != TAI_AT_HOME;
}

static bool within(const tai_member *member, tai_vec3 position, float rule_units)
{
    return tai_within(member->bot.self.body->position, position,
                      tai_rule_length(member->bot.self.scene, rule_units));
}

/* Goes after our flag. False if there is nowhere left to look. */
static bool hunt(tai_member *member, flags both)
{
    const tai_bot *bot = &member->bot;
    const tai_objective *flag = both.ours;
    const tai_score_line thief = tai_scoreboard(bot->self.knowledge, flag->carrier);
    const tai_objective *thief_base =
        thief.present ? tai_battlefield_base(member->squad->field, thief.team) : both.theirs;
    const bool warm = tai_chase_is_warm(member, flag);
    if (thief.present && tai_chase_cut_off(member, flag, thief_base, "cutting the thief off")) {
        return true;
    }
    if ((!thief.present || warm) && tai_chase_worth_a_look(member, flag)) {
        tai_task_rush(member, TAI_TASK_RECOVER, "our flag was last seen there",
                      tai_chase_last_seen(member, flag));
        return true;
    }
    if (!thief_base || tai_movement_failed(&bot->move, thief_base->home.position) ||
        !tai_travel_possible(
            tai_objective_seconds_from(thief_base, bot->self.scene, bot->self.place))) {
        return false;
    }
    tai_chase_seek(member, thief_base, TAI_TASK_RECOVER, "the thief must go home");
    return true;
}

static bool plays_alone(const tai_member *member)
{
    const tai_knowledge *knowledge = member->bot.self.knowledge;
    return !tai_next_teammate(knowledge, tai_next_teammate(knowledge, NULL));
}

/* Touches our flag or attacks its carrier, if the member can see either. */
static bool recover_on_sight(tai_member *member, const tai_objective *flag)
{
    tai_bot *bot = &member->bot;
    if (flag->state == TAI_CARRIED) {
        return tai_chase_fight(member, flag, "the thief is in sight");
    }
    const tai_vec3 position = tai_objective_whereabouts(flag, member->squad->team);
    if (!tai_chase_sees(member, flag) || tai_movement_failed(&bot->move, position)) {
        return false;
    }
    tai_member_remark(member, TAI_REMARK_GOT_OUR_FLAG);
    tai_task_rush(member, TAI_TASK_RECOVER, "our flag lies in sight",
                  tai_scene_place(bot->self.scene, position));
    return true;
}

static bool wait_for_our_flag(tai_member *member, flags both)
{
    const tai_bot *bot = &member->bot;
    const tai_objective *ours = both.ours;
    if (ours->state == TAI_DROPPED && tai_chase_sees(member, ours) &&
        within(member, tai_objective_whereabouts(ours, member->squad->team), CLOSE) &&
        recover_on_sight(member, ours)) {
        return true;
    }
    if (plays_alone(member)) {
        return recover_on_sight(member, ours) || hunt(member, both);
    }
    const bool home = tai_chase_of(member)->hideout.until != 0 ||
                      tai_objective_seconds_from(ours, bot->self.scene, bot->self.place) <
                          HOME_GROUND / TAI_RULE_SPEED;
    if (!home) {
        return false;
    }
    tai_member_remark(member, TAI_REMARK_NEED_OUR_FLAG);
    if (bot->self.traits.skill >= HIDING_SKILL) {
        tai_chase_hide(member, ours);
    } else {
        tai_task_guard(member, TAI_TASK_HIDE, "cannot score yet", ours->home, tai_vec(0, 0, 0));
    }
    return true;
}

/* In some games a flag scores at a place of its own, whether or not ours is at home. */
static const tai_objective *goal_of(const tai_member *member)
{
    const tai_battlefield *field = member->squad->field;
    for (int i = 0; i < field->objective_count; i++) {
        const tai_objective *goal = &field->objectives[i];
        if (goal->kind == TAI_OBJECTIVE_DELIVER && goal->owner == member->squad->team) {
            return goal;
        }
    }
    return NULL;
}

/* Rule 1. */
static bool carry(tai_member *member, flags both)
{
    tai_bot *bot = &member->bot;
    if (!both.ours || !both.theirs || both.theirs->carrier.bits != bot->self.body->id.bits) {
        tai_chase_of(member)->hideout.until = 0;
        return false;
    }
    tai_chase_take_the_lead(member);
    const tai_objective *goal = goal_of(member);
    if (!goal && is_out(both.ours) && wait_for_our_flag(member, both)) {
        return true;
    }
    tai_chase_of(member)->hideout.until = 0;
    const bool from_base = both.theirs->owner != TAI_TEAM_NONE &&
                           within(member, both.theirs->home.position, HOME_GROUND);
    tai_advance_carry(member, goal ? goal : both.ours, both.theirs->owner,
                      from_base && tai_chance(&bot->self.random, RETURN_BY_ROUTE_CHANCE));
    return true;
}

static bool joins_the_chase(tai_member *member, flags both)
{
    const tai_bot *bot = &member->bot;
    const tai_objective *ours = both.ours;
    const bool fresh = bot->self.scene->now - ours->left_home_at < FRESH_THEFT_MS;
    if (tai_squad_led_by_human(member->squad) || tai_defence_is_sniping(member)) {
        return false;
    }
    if (member->squad->single_minded || member->errand.kind == TAI_ERRAND_RECOVER) {
        return member->squad->objective == ours;
    }
    if (tai_chase_of(member)->chasing || member->squad->freelancer) {
        return true;
    }
    if (tai_squad_order_of(member->squad) == TAI_SQUAD_DEFEND) {
        return fresh ||
               tai_within(tai_objective_whereabouts(ours, member->squad->team), ours->home.position,
                          tai_rule_length(bot->self.scene, NEAR_BASE));
    }
    return tai_objective_is_near(ours, bot) || bot->self.body->spawned_at > ours->left_home_at ||
           (!fresh && !(both.theirs && tai_objective_is_near(both.theirs, bot)));
}

/* Rule 2. */
static bool recover(tai_member *member, flags both)
{
    if (!is_out(both.ours)) {
        tai_chase_of(member)->chasing = false;
        tai_chase_of(member)->search.until = 0;
        return false;
    }
    if (both.ours->state == TAI_CARRIED && tai_defence_is_sniping(member)) {
        return false;
    }
    if (recover_on_sight(member, both.ours)) {
        tai_chase_of(member)->chasing = true;
        return true;
    }
    return false;
}

/* The rest of rule 2. */
static bool chase(tai_member *member, flags both)
{
    if (!is_out(both.ours) || (both.ours->state == TAI_CARRIED && tai_defence_is_sniping(member))) {
        return false;
    }
    /* One who reaches their flag in the hunt takes it, so that they cannot score. */
    tai_chase_of(member)->chasing = joins_the_chase(member, both);
    const bool their_flag_at_hand = both.theirs && both.theirs->state == TAI_AT_HOME &&
                                    within(member, both.theirs->home.position, HOME_GROUND) &&
                                    tai_objective_is_near(both.theirs, &member->bot);
    return tai_chase_of(member)->chasing && !their_flag_at_hand && hunt(member, both);
}

/* Rule 3. */
static bool meet_incoming(tai_member *member, flags both)
{
    const tai_bot *bot = &member->bot;
    if (member->squad->single_minded || tai_squad_order_of(member->squad) != TAI_SQUAD_ATTACK ||
        !tai_combat_has_target(&bot->combat) ||
        bot->self.scene->now - bot->combat.target.seen_at > INCOMING_MS || !both.ours ||
        !tai_objective_is_near(both.ours, bot) ||
        !tai_task_fight(member, "an enemy is near our base")) {
        return false;
    }
    tai_member_remark(member, TAI_REMARK_INCOMING);
    return true;
}

/* A holder could never hold near a base if it left for the flag there, and a follower would be
 * home with it before its leader arrived. */
static bool may_take_from_base(const tai_member *member)
{
    const tai_squad *squad = member->squad;
    return !member->holding && !(tai_squad_led_by_human(squad) && squad->leader->alive);
}

/* Rule 4. */
static bool grab(tai_member *member, const tai_objective *flag)
{
    const tai_bot *bot = &member->bot;
    if (!flag || flag->state == TAI_CARRIED ||
        bot->self.scene->now < flag->notes[member->squad->team].left_until) {
        return false;
    }
    const bool go = flag->state == TAI_DROPPED
                        ? tai_chase_worth_a_look(member, flag)
                        : may_take_from_base(member) && tai_objective_is_near(flag, bot) &&
                              !tai_movement_failed(&bot->move, flag->home.position);
    if (go) {
        tai_task_rush(member, TAI_TASK_ATTACK, "their flag is there for the taking",
                      tai_chase_last_seen(member, flag));
    }
    return go;
}

static bool assign(tai_member *member)
{
    const flags both = flags_for(member);
    return carry(member, both) || recover(member, both);
}

static bool work(tai_member *member)
{
    const flags both = flags_for(member);
    return chase(member, both) || meet_incoming(member, both) || grab(member, both.theirs) ||
           (both.theirs &&
            tai_chase_escort(member, both.theirs, both.ours, "a teammate has their flag"));
}

static float threat(const tai_member *member, tai_player_id enemy, const tai_sensation *seen)
{
    const tai_score_line line = tai_scoreboard(member->bot.self.knowledge, enemy);
    if (!line.carrying) {
        return line.is_human ? 0.5F : 0.0F;
    }
    const tai_objective *base = tai_battlefield_base(member->squad->field, line.team);
    return seen ? tai_chase_threat(member, seen, base) : 0.0F;
}

static const tai_plan *plan_for(const tai_squad *squad)
{
    const tai_objective *flag = squad->objective;
    if (flag->state != TAI_CARRIED) {
        return NULL;
    }
    if (flag->owner == squad->team) {
        return &tai_plan_intercept;
    }
    return tai_teammate(squad->side->knowledge, flag->carrier) ? &tai_plan_escort : NULL;
}

const tai_mode tai_mode_ctf = {
    .name = "ctf",
    .orders = {TAI_A, TAI_D, TAI_A, TAI_A, TAI_A, TAI_D, TAI_F, TAI_A},
    .squad_cap = 3,
    .tactics = {.spread_out = true,
                .assign = assign,
                .work = work,
                .plan_for = plan_for,
                .threat = threat},
};

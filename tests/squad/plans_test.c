/* What squads do as groups under the adaptive strategy, and what their team believes. */
#include "support/observe.h"

#include <stdio.h>
#include <string.h>

TestSuite(plans, .fini = stage_close);

#define PATIENT                                                                                    \
    "doctrine_patience_s = 12\ndoctrine_stage_s = 3\ndoctrine_commit_s = 3\n"                      \
    "doctrine_engage_odds = 5\ndoctrine_clear_odds = 5\ndoctrine_retreat_odds = 0.7\n"             \
    "doctrine_directness = 1\ndoctrine_caution = 0\n"

/* A, B, C and D attack, whatever the commander thinks. */
static void open_with(const char *doctrine, uint64_t seed)
{
    char roster[1024];
    (void)snprintf(roster, sizeof roster,
                   "%s[bot A]\norders = attack\n[bot B]\norders = attack\n"
                   "[bot C]\norders = attack\n[bot D]\norders = attack\n[bot G]\norders = defend",
                   doctrine);
    stage_open((stage_def){
        .strategy = "adaptive", .roster = roster, .seed = seed, .space = TAI_SPACE_TOP_DOWN});
}

static bool has_reason(const actor *bot, const char *reason)
{
    return strcmp(info_of(bot).task_reason, reason) == 0;
}

/* How long after the first of two attackers the second comes near their flag. */
static int arrival_gap_ms(const char *doctrine)
{
    open_with(doctrine, 0);
    stage_pitch();
    const actor *ahead = stage_bot(RED, "A", at(4500, 1000));
    const actor *behind = stage_bot(RED, "B", at(1000, 1000));
    STAGE_AWAIT(30000, distance_to(ahead, BLUE_FLAG->home) < 500);
    const int first_ms = stage.now_ms;
    STAGE_AWAIT(30000, distance_to(behind, BLUE_FLAG->home) < 500);
    return stage.now_ms - first_ms;
}

Test(plans, attackers_gather_and_go_in_together)
{
    cr_expect_lt(arrival_gap_ms(PATIENT), 1500);
    cr_expect_gt(arrival_gap_ms(PATIENT "disable = plans\n"), 6000);
}

Test(plans, a_squad_tells_its_plan_phase_and_route)
{
    open_with(PATIENT "doctrine_squad_share = 1\n", 0);
    stage_wall(1500, 650, 7500, 1350);
    stage_pitch();
    const actor *bot = stage_bot(RED, "A", at(500, 1000));
    stage_run(4000);
    cr_expect_str_eq(squad_of(bot).plan, "attack");
    cr_expect_eq(squad_of(bot).phase, TAI_PHASE_MOVE);
    cr_expect_str_eq(squad_of(bot).route,
                     bot->facts.position.y < 1000 ? "the top route" : "the bottom route");
    stage_bot(RED, "B", at(500, 1000));
    STAGE_AWAIT(15000, squad_of(bot).phase == TAI_PHASE_GATHER);
    STAGE_AWAIT(15000, squad_of(bot).phase == TAI_PHASE_GO_IN);
}

Test(plans, nobody_waits_when_the_round_is_running_out)
{
    open_with(PATIENT, 0);
    stage_pitch();
    stage.match.round_remaining_s = 15;
    const actor *ahead = stage_bot(RED, "A", at(6000, 1000));
    stage_bot(RED, "B", at(3000, 1000));
    STAGE_AWAIT(7000, distance_to(ahead, BLUE_FLAG->home) < 100);
}

Test(plans, two_squads_go_in_together_from_different_sides)
{
    for (uint64_t seed = 0; seed < 4; seed++) {
        open_with(PATIENT "doctrine_squad_share = 0.1\n", seed);
        stage_wall(1500, 650, 8000, 1350);
        stage_pitch();
        stage_bots(RED, "AB");
        stage_run(3000);
        const actor *late = stage_bot(RED, "C", at(500, 1000));
        const actor *early = stage_actor("A");
        STAGE_AWAIT(40000, early->facts.position.x > 7700);
        cr_expect_gt(late->facts.position.x, 7000);
        cr_expect_neq(early->facts.position.y > 1000, late->facts.position.y > 1000);
    }
}

Test(plans, one_who_is_outnumbered_falls_back_on_the_squad)
{
    open_with(PATIENT, 0);
    stage_pitch();
    const actor *scout = stage_bot(RED, "A", at(4000, 1000));
    stage_bot(RED, "B", at(1000, 1000))->pinned = true;
    stage_human(BLUE, "X", at(5200, 900));
    stage_human(BLUE, "Y", at(5200, 1100));
    STAGE_AWAIT(1500, squad_of(scout).phase == TAI_PHASE_FALL_BACK);
    STAGE_AWAIT(2000, scout->facts.position.x < 3900);
}

Test(plans, an_escort_keeps_to_the_carriers_own_lane_and_one_far_off_waits_for_the_next_flag)
{
    open_with("doctrine_escort_s = 6\ndoctrine_lurk_s = 1\n", 0);
    stage_wall(1500, 650, 7500, 1350);
    stage_pitch();
    const actor *carrier = stage_bot(RED, "A", at(6500, 300));
    const actor *escort = stage_bot(RED, "B", at(6200, 400));
    stage_take(BLUE_FLAG, carrier);
    STAGE_AWAIT(1000, has_reason(escort, "clearing the carrier's way"));
    STAGE_KEEP(6000, distance_to(escort, carrier->facts.position) < 900);
    const actor *late = stage_bot(RED, "C", at(7800, 1600));
    STAGE_AWAIT(1000, has_reason(late, "waiting for their flag to be back"));
    STAGE_KEEP(3000, distance_to(late, BLUE_FLAG->home) < 1000);
}

Test(plans, a_thief_is_waited_for_at_the_last_door_on_its_way)
{
    open_with("doctrine_ambush_s = 5\n", 0);
    stage_wall(7350, -99, 7450, 250);
    stage_wall(7350, 450, 7450, 2099);
    stage_pitch();
    const actor *guard = stage_bot(RED, "G", at(6500, 1500));
    stage_take(RED_FLAG, stage_human(BLUE, "X", at(500, 1000)));
    STAGE_AWAIT(4000, has_reason(guard, "waiting for the thief at a chokepoint"));
    STAGE_AWAIT(8000, distance_to(guard, at(7400, 350)) < 200);
}

Test(plans, two_guards_cross_their_fire_on_a_ring)
{
    stage_open((stage_def){
        .strategy = "adaptive",
        .roster = "doctrine_ring_s = 0.5\n[bot A]\norders = defend\n[bot B]\norders = defend"});
    stage_pitch();
    stage_bots(RED, "AB");
    stage_run(5000);
    tai_vec3 ways[2];
    for (int i = 0; i < 2; i++) {
        const actor *guard = &stage.actors[i];
        cr_expect(has_reason(guard, "holding a crossfire"));
        cr_expect_float_eq(tai_distance(info_of(guard).task_position, RED_FLAG->home), 220, 110);
        ways[i] = tai_unit(tai_sub(info_of(guard).task_position, RED_FLAG->home));
    }
    cr_expect_lt(fabsf(tai_dot(ways[0], ways[1])), 0.5);
    cr_expect_eq(squad_of(&stage.actors[0]).phase, TAI_PHASE_HOLD);
}

/* A is at the gate, and B is on its way there. The keep opens next. */
static prop *besiege(const char *doctrine)
{
    stage_open((stage_def){.mode = "assault", .strategy = "adaptive", .roster = doctrine});
    prop *gate = stage_objective("gate", TAI_OBJECTIVE_USE, BLUE, 1, at(4000, 200));
    stage_objective("keep", TAI_OBJECTIVE_USE, BLUE, 0, at(4000, 1800))->facts.disabled = true;
    stage_floor(5000, 2000);
    stage_bot(RED, "A", at(4000, 200));
    stage_bot(RED, "B", at(500, 1000));
    return gate;
}

Test(plans, a_vanguard_leaves_for_the_next_target_when_this_one_is_about_to_fall)
{
    prop *gate =
        besiege("doctrine_vanguard_at = 0.6\ndoctrine_patience_s = 0\ndoctrine_squad_share = 1");
    const actor *second = stage_actor("B");
    gate->facts.progress = 0.5F;
    STAGE_KEEP(2000, !heads_for(second, stage.props[1].home));
    gate->facts.progress = 0.7F;
    STAGE_AWAIT(12000, distance_to(second, stage.props[1].home) < 100);
    cr_expect(intent_of(stage_actor("A")).use);
}

Test(plans, an_attacker_with_a_plan_works_under_fire)
{
    for (int planned = 0; planned <= 1; planned++) {
        besiege(planned ? "doctrine_clear_odds = 5" : "disable = waves");
        stage_actor("B")->pinned = true;
        tai_player_report_damage(stage.world, stage_actor("A")->id,
                                 stage_human(BLUE, "X", at(4600, 200))->id);
        stage_run(2000);
        cr_expect_eq(intent_of(stage_actor("A")).use, planned);
    }
}

Test(plans, the_nearest_fetches_a_loose_ball_and_the_other_gets_ahead_of_it)
{
    stage_open((stage_def){
        .mode = "br",
        .strategy = "adaptive",
        .roster = "doctrine_fetchers = 1\ndoctrine_break_s = 3\ndoctrine_squad_share = 1\n"
                  "[bot A]\norders = attack\n[bot B]\norders = attack"});
    stage_objective("red goal", TAI_OBJECTIVE_DELIVER, RED, 0, at(500, 1000));
    stage_objective("blue goal", TAI_OBJECTIVE_DELIVER, BLUE, 0, at(8500, 1000));
    const prop *ball =
        stage_objective("ball", TAI_OBJECTIVE_CARRY, TAI_TEAM_NONE, 1, at(4500, 1000));
    stage_floor(9000, 2000);
    const actor *near = stage_bot(RED, "A", at(3500, 1000));
    const actor *far = stage_bot(RED, "B", at(2000, 600));
    STAGE_AWAIT(1000, has_reason(far, "getting open for a pass"));
    cr_expect(heads_for(near, ball->home));
    cr_expect_float_eq(info_of(far).task_position.x, 4500 + 3 * 440, 150);
}

static bool suits_guards(void *user, const tai_world *world, tai_squad_id squad)
{
    (void)user;
    tai_squad_info info = {.size = sizeof info};
    return tai_squad_get(world, squad, &info) == TAI_OK && info.order == TAI_SQUAD_DEFEND;
}

static tai_phase count_steps(void *user, const tai_world *world, tai_squad_id squad)
{
    (void)world, (void)squad;
    ++*(int *)user;
    return TAI_PHASE_HOLD;
}

static bool man_the_tower(void *user, const tai_world *world, tai_player_id bot, tai_task_def *task)
{
    (void)user, (void)world, (void)bot;
    *task = (tai_task_def){TAI_TASK_HOLD, at(2000, 200), 50, false, "up the tower"};
    return true;
}

Test(plans, a_game_adds_a_plan_of_its_own)
{
    int steps = 0;
    const tai_plan_def def = {sizeof def,  "tower",       suits_guards,
                              count_steps, man_the_tower, &steps};
    open_with("", 0);
    stage_pitch();
    cr_assert_eq(tai_plan_add(stage.world, &def, NULL), TAI_OK);
    cr_expect_eq(tai_plan_add(stage.world, &def, NULL), TAI_ERR_ARGUMENT);
    const actor *guard = stage_bot(RED, "G", at(500, 1000));
    const actor *attacker = stage_bot(RED, "A", at(500, 1200));
    stage_run(6000);
    cr_expect(distance_to(guard, at(2000, 200)) < 100 && steps >= 18 && steps <= 21);
    cr_expect(strcmp(squad_of(guard).plan, "tower") == 0 &&
              squad_of(guard).phase == TAI_PHASE_HOLD);
    cr_expect_str_eq(squad_of(attacker).plan, "attack");
}

/* How many unsensed enemies red expects with an x in that range. */
static float expected_between(float left, float right)
{
    float sum = 0;
    tai_region_info region = {.size = sizeof region};
    for (int i = 0; tai_region_get(stage.world, i, RED, &region) == TAI_OK; i++) {
        sum += region.centre.x >= left && region.centre.x < right ? region.unsensed_enemies : 0;
    }
    return sum;
}

Test(plans, beliefs_start_far_off_spread_with_time_and_end_with_a_death)
{
    open_with("", 0);
    stage_pitch();
    stage_wall(0, 700, 9000, 750);
    stage_bot(RED, "A", at(500, 1000))->pinned = true;
    actor *enemy = stage_human(BLUE, "X", at(900, 300));
    stage_run(600);
    cr_expect_float_eq(expected_between(5000, 9999), 1, 0.01);

    tai_player_report_noise(stage.world, enemy->id, 2000);
    stage_run(2200);
    cr_expect_float_eq(expected_between(0, 4000), 1, 0.01);
    stage_run(20000);
    cr_expect_gt(expected_between(4000, 9999), 0.3);
    cr_expect_float_eq(expected_between(0, 9999), 1, 0.01);

    stage_kill(enemy);
    stage_run(600);
    cr_expect_eq(expected_between(0, 9999), 0);
}

Test(plans, no_enemy_is_expected_where_a_teammate_is_looking)
{
    open_with("", 0);
    stage_pitch();
    stage_wall(0, 100, 9000, 150);
    actor *bot = stage_bot(RED, "A", at(4500, 1000));
    bot->pinned = true;
    stage_human(BLUE, "X", at(900, 0));
    stage_run(30000);
    tai_region_info region = {.size = sizeof region};
    tai_region_get(stage.world, tai_region_at(stage.world, bot->facts.position), RED, &region);
    cr_expect(region.unsensed_enemies == 0 && expected_between(0, 9999) > 0.99);
}

/* Does a bot that faces away turn to an enemy whom only a bot of another squad can see? */
static bool turns_to_what_a_teammate_sees(const char *settings)
{
    open_with(settings, 0);
    stage_pitch();
    stage_wall(2400, 900, 2500, 2099);
    actor *bot = stage_bot(RED, "A", at(3000, 1500));
    actor *guard = stage_bot(RED, "G", at(2600, 1000));
    bot->pinned = guard->pinned = true;
    guard->facts.position = at(2000, 1400);
    stage_human(BLUE, "X", at(2000, 1480));
    stage_run(2000);
    return intent_of(bot).aim.x < -0.9F;
}

Test(plans, a_bot_aims_where_another_squad_has_seen_someone)
{
    cr_expect(turns_to_what_a_teammate_sees(""));
    cr_expect_not(turns_to_what_a_teammate_sees("disable = sharing\n"));
}

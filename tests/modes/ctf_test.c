#include "support/observe.h"

#include <string.h>

TestSuite(ctf, .fini = stage_close);

/* Opens the pitch, and plays for a moment so that later events come after A's spawning. */
static actor *field_bot_under(const char *strategy, const char *roster, tai_vec3 position)
{
    stage_open((stage_def){.strategy = strategy, .roster = roster});
    stage_wall(950, 1550, 1050, 2099); /* hides the corner behind Red's base */
    stage_pitch();
    actor *bot = stage_bot(RED, "A", position);
    bot->pinned = true;
    stage_run(200);
    return bot;
}

static actor *field_bot(const char *roster, tai_vec3 position)
{
    return field_bot_under(NULL, roster, position);
}

/* For UT2003's rules of who deals with thieves and intruders. A commander that drafts chooses them
 * itself: see adaptive_test.c. */
static actor *classic_bot(const char *roster, tai_vec3 position)
{
    return field_bot_under("classic", roster, position);
}

/* The thief is at once far beyond anyone's sight. */
static actor *steal_red_flag(void)
{
    actor *thief = stage_human(BLUE, "Thief", at(0, -50000));
    stage_take(RED_FLAG, thief);
    stage_run(200);
    return thief;
}

static bool acts_because(const actor *bot, const char *reason)
{
    return strcmp(info_of(bot).task_reason, reason) == 0;
}

Test(ctf, a_lone_bot_fetches_the_flag_and_brings_it_home)
{
    actor *bot = field_bot(NULL, at(500, 1000));
    bot->pinned = false;
    STAGE_AWAIT(25000, distance_to(bot, BLUE_FLAG->home) < 30);
    stage_take(BLUE_FLAG, bot);
    STAGE_AWAIT(200, task_of(bot) == TAI_TASK_CARRY);
    STAGE_AWAIT(25000, distance_to(bot, RED_FLAG->home) < 30);
}

Test(ctf, the_carrier_leads_its_squad_unless_a_human_does)
{
    field_bot("orders = attack", at(4000, 1000));
    const actor *carrier = stage_bot(RED, "B", at(5000, 1000));
    stage_take(BLUE_FLAG, carrier);
    stage_run(200);
    EXPECT_SQUADS(RED, "attack blue flag: B* A");
    stage_order(stage_human(RED, "Ana", at(8000, 1000)), "all hold");
    stage_run(200);
    EXPECT_SQUADS(RED, "Ana's: B A");
    cr_expect_eq(task_of(carrier), TAI_TASK_CARRY);
}

static int returns_by_route(tai_vec3 pickup)
{
    actor *bot = field_bot("chat = off", pickup);
    stage_take(BLUE_FLAG, bot);
    int by_route = 0;
    for (int trip = 0; trip < 500; trip++) {
        stage_kill(bot);
        stage_spawn(bot, pickup);
        stage_step();
        by_route += acts_because(bot, "taking a route");
    }
    return by_route;
}

Test(ctf, four_in_five_trips_from_the_base_take_a_route_and_others_go_direct)
{
    cr_expect_float_eq(returns_by_route(at(8500, 1000)), 400, 30);
    cr_expect_eq(returns_by_route(at(7000, 1000)), 0);
}

static actor *come_home_to_no_flag(const char *roster)
{
    actor *bot = field_bot(roster, at(600, 1000));
    stage_human(RED, "Ana", at(5000, 0));
    stage_item(TAI_ITEM_HEALTH, 0, at(800, 1900));
    stage_take(BLUE_FLAG, bot);
    steal_red_flag();
    return bot;
}

Test(ctf, with_both_flags_out_the_carrier_hides_and_calls_and_then_scores)
{
    const actor *bot = come_home_to_no_flag("skill = 2");
    cr_expect_eq(task_of(bot), TAI_TASK_HIDE);
    cr_expect_not(stage_line_clear(info_of(bot).task_position, RED_FLAG->home));
    cr_expect(was_remarked("Get our flag back!"));
    stage_return(RED_FLAG);
    STAGE_AWAIT(200, task_of(bot) == TAI_TASK_CARRY && heads_for(bot, RED_FLAG->home));

    bot = come_home_to_no_flag("skill = 1");
    cr_expect(task_of(bot) == TAI_TASK_HIDE && heads_for(bot, RED_FLAG->home));
}

Test(ctf, a_carrier_returns_a_dropped_flag_within_1500)
{
    const actor *bot = come_home_to_no_flag("skill = 7");
    stage_drop(RED_FLAG, at(2200, 1000));
    STAGE_KEEP(5000, task_of(bot) == TAI_TASK_HIDE);
    stage_drop(RED_FLAG, at(2000, 1000));
    STAGE_AWAIT(5000, heads_for(bot, at(2000, 1000)));
}

Test(ctf, a_carrier_with_no_teammates_hunts_the_thief)
{
    const actor *bot = come_home_to_no_flag(NULL);
    stage_remove(stage_actor("Ana"));
    STAGE_AWAIT(200, task_of(bot) == TAI_TASK_RECOVER);
}

Test(ctf, a_hurt_carrier_calls_for_backup)
{
    actor *bot = field_bot(NULL, at(5000, 1000));
    stage_take(BLUE_FLAG, bot);
    stage_human(BLUE, "E", at(5000, 1080));
    bot->facts.health = 61;
    STAGE_KEEP(1000, !was_remarked("Need backup!"));
    bot->facts.health = 59;
    STAGE_AWAIT(200, was_remarked("Need backup!"));
    cr_expect_eq(task_of(bot), TAI_TASK_CARRY);
}

Test(ctf, whoever_sees_the_thief_or_our_dropped_flag_goes_for_it)
{
    const actor *bot = field_bot("orders = attack", at(4000, 1000));
    actor *thief = steal_red_flag();
    cr_expect_eq(task_of(bot), TAI_TASK_ATTACK);
    thief->facts.position = at(6000, 1000);
    STAGE_AWAIT(200, acts_because(bot, "the thief is in sight"));
    cr_expect(was_remarked("Enemy carrier here!"));
    stage_kill(thief);
    stage_drop(RED_FLAG, at(6000, 1000));
    STAGE_AWAIT(200, task_of(bot) == TAI_TASK_RECOVER && heads_for(bot, at(6000, 1000)));
}

Test(ctf, freelancers_and_defenders_chase_and_a_humans_squad_does_not)
{
    const actor *freelancer = field_bot("orders = freelance, defend, follow", at(6000, 1000));
    stage_human(RED, "Ana", at(1000, 0));
    stage_bots(RED, "BC");
    steal_red_flag();
    cr_expect_eq(task_of(freelancer), TAI_TASK_RECOVER);
    cr_expect_eq(task_of(stage_actor("C")), TAI_TASK_FOLLOW);
    STAGE_KEEP(12000, task_of(stage_actor("B")) == TAI_TASK_RECOVER);
    stage_return(RED_FLAG);
    STAGE_AWAIT(200, task_of(stage_actor("B")) == TAI_TASK_DEFEND);
}

Test(ctf, the_defender_on_a_sniping_post_stays_through_a_chase)
{
    /* A corridor leaves room for one post near the flag, and one far back. */
    stage_open((stage_def){.roster = "orders = defend"});
    stage_objective("red flag", TAI_OBJECTIVE_CARRY, RED, 0, at(0, 0));
    stage_objective("blue flag", TAI_OBJECTIVE_CARRY, BLUE, 0, at(9000, 0));
    stage_floor(9000, 0);
    const actor *guard = stage_bot(RED, "A", at(400, 0));
    const actor *sniper = stage_bot(RED, "B", at(800, 0));
    stage_run(200);
    steal_red_flag();
    cr_expect(task_of(guard) == TAI_TASK_RECOVER && task_of(sniper) == TAI_TASK_DEFEND);
    stage_drop(RED_FLAG, at(0, -50000));
    STAGE_KEEP(1000, task_of(sniper) == TAI_TASK_DEFEND);
}

Test(ctf, a_defender_who_respawns_after_the_flag_is_far_away_stays_home)
{
    const actor *scout = classic_bot("orders = attack, defend", at(5000, 1000));
    actor *defender = stage_bot(RED, "B", at(500, 900));
    stage_kill(defender);
    steal_red_flag()->facts.position = at(5080, 1000);
    stage_run(8000);
    cr_assert(targets(scout, stage_actor("Thief")));
    stage_spawn(defender, at(500, 900));
    STAGE_KEEP(1000, task_of(defender) == TAI_TASK_DEFEND);
}

Test(ctf, attackers_turn_back_if_near_home_or_respawned_or_late)
{
    const actor *midfield = classic_bot("orders = attack", at(4000, 1000));
    const actor *near_home = stage_bot(RED, "B", at(1500, 1000));
    actor *near_goal = stage_bot(RED, "C", at(7000, 1000));
    actor *respawned = stage_bot(RED, "D", at(4000, 500));
    near_goal->pinned = true;
    steal_red_flag();
    cr_expect_eq(task_of(near_home), TAI_TASK_RECOVER);
    cr_expect_neq(task_of(respawned), TAI_TASK_RECOVER);
    stage_kill(respawned);
    stage_spawn(respawned, at(4000, 500));
    STAGE_AWAIT(200, task_of(respawned) == TAI_TASK_RECOVER);
    STAGE_KEEP(7600, task_of(midfield) != TAI_TASK_RECOVER);
    STAGE_AWAIT(400, task_of(midfield) == TAI_TASK_RECOVER);
    cr_expect_eq(task_of(near_goal), TAI_TASK_ATTACK);
}

Test(ctf, skill_and_tactics_of_4_cut_the_thief_off_and_less_trails_it)
{
    const actor *bot = field_bot("orders = roam\nskill = 3\n[bot A]\ntactics = 1", at(6000, 200));
    steal_red_flag();
    cr_expect(acts_because(bot, "cutting the thief off"));
    cr_expect_gt(info_of(bot).task_position.x, 3000);

    bot = field_bot("orders = roam\nskill = 3", at(6000, 200));
    steal_red_flag();
    cr_expect(heads_for(bot, RED_FLAG->home));
}

Test(ctf, a_flag_that_nobody_has_seen_is_sought_at_the_thiefs_base)
{
    actor *bot = field_bot("orders = roam\nskill = 3", at(1000, 1000));
    stage_drop(RED_FLAG, at(0, -50000));
    bot->pinned = false;
    STAGE_AWAIT(200, heads_for(bot, RED_FLAG->home));
    STAGE_AWAIT(2000, heads_for(bot, BLUE_FLAG->home));
}

Test(ctf, a_chaser_beside_their_flag_takes_it)
{
    const actor *bot = field_bot("orders = roam", at(8100, 1000));
    steal_red_flag();
    cr_expect(task_of(bot) == TAI_TASK_ATTACK && heads_for(bot, BLUE_FLAG->home));
}

Test(ctf, an_attacker_stops_to_fight_near_home_and_not_in_midfield)
{
    actor *bot = classic_bot("orders = attack", at(4000, 1000));
    actor *enemy = stage_human(BLUE, "E", at(4800, 1000));
    stage_run(200);
    STAGE_KEEP(1000, targets(bot, enemy) && task_of(bot) == TAI_TASK_ATTACK);
    bot->facts.position = at(2400, 1000);
    STAGE_AWAIT(200, task_of(bot) == TAI_TASK_FIGHT);
    cr_expect(was_remarked("Incoming!"));
    enemy->facts.position = at(0, -50000);
    STAGE_KEEP(2800, task_of(bot) == TAI_TASK_FIGHT);
    STAGE_AWAIT(400, task_of(bot) == TAI_TASK_ATTACK);
}

Test(ctf, everyone_goes_for_their_flag_when_our_carrier_drops_it)
{
    const actor *defender = field_bot("orders = defend", at(500, 800));
    const actor *holder = stage_bot(RED, "H", at(2000, 1000));
    actor *ana = stage_human(RED, "Ana", at(6000, 1000));
    stage_order(ana, "H hold");
    stage_take(BLUE_FLAG, ana);
    stage_run(200);
    cr_expect(task_of(defender) == TAI_TASK_DEFEND && task_of(holder) == TAI_TASK_HOLD);
    stage_kill(ana);
    stage_drop(BLUE_FLAG, ana->facts.position);
    stage_run(200);
    cr_expect(task_of(defender) == TAI_TASK_ATTACK && heads_for(defender, at(6000, 1000)));
    cr_expect_eq(task_of(holder), TAI_TASK_ATTACK);
}

Test(ctf, a_follower_leaves_their_flag_to_a_living_leader_and_a_holder_never_takes_it)
{
    const actor *bot = field_bot(NULL, at(7500, 1000));
    actor *ana = stage_human(RED, "Ana", at(7300, 1000));
    stage_order(ana, "follow");
    stage_run(200);
    STAGE_KEEP(1000, task_of(bot) == TAI_TASK_FOLLOW);
    ana->facts.alive = false;
    STAGE_AWAIT(200, heads_for(bot, BLUE_FLAG->home));
    ana->facts.alive = true;
    stage_step();
    stage_order(ana, "hold");
    STAGE_KEEP(1000, task_of(bot) == TAI_TASK_HOLD);
}

Test(ctf, an_escort_runs_ahead_of_a_bot_and_fights_those_who_see_it)
{
    const actor *escort = field_bot("orders = freelance, attack", at(6000, 500));
    const actor *carrier = stage_bot(RED, "B", at(7000, 1000));
    stage_take(BLUE_FLAG, carrier);
    stage_run(500);
    cr_expect_eq(task_of(escort), TAI_TASK_ESCORT);
    cr_expect_lt(info_of(escort).task_position.x, carrier->facts.position.x - 400);
    stage_human(BLUE, "E", at(6000, 580));
    STAGE_AWAIT(200, acts_because(escort, "an enemy can see our carrier"));
}

Test(ctf, an_escort_closes_to_250_of_a_human_carrier)
{
    actor *escort = field_bot("orders = attack", at(6000, 500));
    actor *ana = stage_human(RED, "Ana", at(7000, 1000));
    stage_take(BLUE_FLAG, ana);
    ana->facts.velocity = at(-300, 0);
    escort->pinned = false;
    stage_run(6000);
    STAGE_KEEP(5000, task_of(escort) == TAI_TASK_ESCORT &&
                         distance_to(escort, ana->facts.position) < 300);
}

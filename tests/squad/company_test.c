/* Posts, holding, following and formations. */
#include "support/observe.h"

#include <string.h>

TestSuite(company, .fini = stage_close);

static void open_pitch(const char *roster, const char *letters)
{
    stage_open((stage_def){.roster = roster});
    stage_pitch();
    stage_bots(RED, letters);
}

/* Are the places that the first `count` actors make for all different? */
static bool places_differ(int count)
{
    for (int a = 0; a < count; a++) {
        for (int b = 0; b < a; b++) {
            if (tai_distance(info_of(&stage.actors[a]).task_position,
                             info_of(&stage.actors[b]).task_position) < 50) {
                return false;
            }
        }
    }
    return true;
}

static bool all_within(int count, tai_vec3 centre, float least, float most)
{
    for (int i = 0; i < count; i++) {
        const float distance = distance_to(&stage.actors[i], centre);
        if (distance < least || distance > most) {
            return false;
        }
    }
    return true;
}

Test(company, defenders_take_posts_of_their_own_and_stay_at_the_base)
{
    open_pitch("orders = defend", "ABC");
    stage_step();
    cr_expect(places_differ(3));
    cr_expect_str_eq(info_of(stage_actor("C")).task_reason, "manning a post");
    STAGE_KEEP(60000, all_within(3, RED_FLAG->home, 0, 1200));
    cr_expect(was_remarked("In position."));
}

/* Only classic puts two squads on one objective. */
Test(company, two_squads_on_one_objective_do_not_share_a_post)
{
    static const char roster[] = "orders = defend, freelance\nreassess_seconds = 0.1";
    for (uint64_t seed = 0; seed < 8; seed++) {
        stage_open((stage_def){.strategy = "classic", .roster = roster, .seed = seed});
        stage_pitch();
        stage_bots(RED, "ABCDEF");
        stage.match.score[RED] = 3;
        stage_run(200);
        EXPECT_SQUADS(RED, "defend red flag: F D B* | defend red flag: E C A*");
        cr_expect(places_differ(6));
    }
}

Test(company, defenders_beyond_the_posts_stand_round_the_objective)
{
    open_pitch("orders = defend\ndisable = crossfire", "ABCDEFGHIJKL");
    stage_run(10000);
    cr_expect_str_eq(info_of(stage_actor("L")).task_reason, "no post is free");
    cr_expect(all_within(12, RED_FLAG->home, 0, 1200));
}

Test(company, a_post_sees_its_objective)
{
    stage_open((stage_def){.roster = "orders = defend"});
    stage_wall(650, 250, 750, 1750);
    stage_pitch();
    stage_bots(RED, "ABCD");
    stage_step();
    for (int i = 0; i < 4; i++) {
        cr_expect_lt(info_of(&stage.actors[i]).task_position.x, 650);
    }
}

Test(company, a_defender_changes_post_now_and_then_but_not_in_a_fight)
{
    open_pitch("orders = defend\nchat = off", "A");
    const actor *bot = stage_actor("A");
    stage_step();
    const tai_vec3 first = info_of(bot).task_position;
    STAGE_AWAIT(120000, !heads_for(bot, first));
    const tai_vec3 second = info_of(bot).task_position;
    const actor *enemy = stage_human(BLUE, "E", at(3200, 1000));
    tai_player_report_damage(stage.world, bot->id, enemy->id);
    stage_run(3000);
    STAGE_KEEP(120000, heads_for(bot, second) && distance_to(bot, second) < 500);
    cr_expect(targets(bot, enemy));
}

Test(company, a_defender_with_one_post_keeps_it)
{
    stage_open((stage_def){.roster = "orders = defend\ndisable = crossfire"});
    stage_objective("red flag", TAI_OBJECTIVE_CARRY, RED, 0, at(0, 0));
    stage_floor(400, 0);
    const actor *bot = stage_bot(RED, "A", at(400, 0));
    stage_step();
    const tai_vec3 post = info_of(bot).task_position;
    STAGE_KEEP(120000, strcmp(info_of(bot).task_reason, "manning a post") == 0);
    cr_expect_lt(distance_to(bot, post), 300);
}

Test(company, a_holder_stays_where_the_giver_stood_through_a_fight_and_a_death)
{
    open_pitch(NULL, "A");
    actor *bot = stage_actor("A");
    const tai_vec3 spot = at(3000, 1000);
    actor *ana = stage_human(RED, "Ana", spot);
    stage_order(ana, "hold");
    ana->facts.position = at(0, 0);
    STAGE_AWAIT(6000, distance_to(bot, spot) < 80);

    actor *enemy = stage_human(BLUE, "E", at(5500, 1000));
    STAGE_AWAIT(2000, intent_of(bot).fire);
    STAGE_KEEP(10000, distance_to(bot, spot) < 400);
    stage_remove(enemy);
    stage_kill(bot);
    stage_run(1000);
    stage_spawn(bot, at(500, 500));
    STAGE_AWAIT(7000, distance_to(bot, spot) < 80);
    STAGE_KEEP(10000, distance_to(bot, spot) < 80 && task_of(bot) == TAI_TASK_HOLD);

    stage_order(ana, "A follow");
    STAGE_AWAIT(8000, distance_to(bot, ana->facts.position) < 750);
}

Test(company, an_order_to_hold_steels_a_bot_until_it_respawns)
{
    open_pitch(NULL, "A");
    actor *bot = stage_actor("A");
    const tai_vec3 spot = at(3000, 1000);
    actor *ana = stage_human(RED, "Ana", spot);
    stage_step();
    stage_order(ana, "hold");
    ana->facts.position = at(0, 0);
    stage_human(BLUE, "E", at(4000, 1000));
    bot->facts.position = spot;
    bot->facts.health = 10;
    STAGE_KEEP(5000, bot->facts.position.x > 2800);
    stage_kill(bot);
    stage_spawn(bot, spot);
    bot->facts.health = 10;
    STAGE_AWAIT(2000, bot->facts.position.x < 2800);
}

Test(company, followers_keep_up_behind_a_running_human)
{
    open_pitch(NULL, "ABC");
    actor *ana = stage_human(RED, "Ana", at(1300, 700));
    stage_order(ana, "all follow");
    ana->facts.velocity = at(400, 0);
    STAGE_KEEP(12000, all_within(3, ana->facts.position, 0, 750) &&
                          stage.actors[0].facts.position.x < ana->facts.position.x);
}

Test(company, at_rest_followers_spread_round_their_leader_and_face_outward)
{
    open_pitch(NULL, "ABCDEF");
    const tai_vec3 centre = at(3000, 1000);
    stage_order(stage_human(RED, "Ana", centre), "all follow");
    stage_run(12000);
    /* Slots lie 180 to 500 away, moved to the nearest node; a bot stops up to 75 short. */
    STAGE_KEEP(3000, all_within(6, centre, 60, 640) && places_differ(6));
    for (int i = 0; i < 6; i++) {
        const actor *bot = &stage.actors[i];
        cr_expect_not(intent_of(bot).moving);
        cr_expect_gt(tai_dot(intent_of(bot).aim, tai_sub(info_of(bot).task_position, centre)), 0);
    }
}

Test(company, an_order_to_follow_outlasts_both_deaths)
{
    open_pitch(NULL, "A");
    actor *bot = stage_actor("A");
    actor *ana = stage_human(RED, "Ana", at(3000, 1000));
    stage_order(ana, "follow");
    stage_kill(ana);
    stage_kill(bot);
    stage_run(1000);
    stage_spawn(ana, at(100, 1900));
    stage_spawn(bot, at(3000, 100));
    STAGE_AWAIT(8000, distance_to(bot, ana->facts.position) < 750);
}

Test(company, a_follower_looks_where_an_unlocated_leader_was_and_then_roams)
{
    open_pitch(NULL, "A");
    const actor *bot = stage_actor("A");
    actor *ana = stage_human(RED, "Ana", at(3000, 1000));
    stage_order(ana, "follow");
    ana->facts.unlocated = true;
    ana->facts.position = at(0, 0);
    STAGE_AWAIT(6000, task_of(bot) == TAI_TASK_ROAM);
    cr_expect_lt(distance_to(bot, at(3000, 1000)), 200);
    ana->facts.unlocated = false;
    STAGE_AWAIT(200, heads_for(bot, at(0, 0)));
}

Test(company, a_squad_without_an_objective_follows_its_roaming_leader)
{
    stage_open((stage_def){.mode = "tdm", .roster = "orders = attack"});
    stage_floor(9000, 2000);
    stage_bots(RED, "AB");
    const actor *leader = stage_actor("A");
    STAGE_KEEP(30000, distance_to(stage_actor("B"), leader->facts.position) < 750);
    cr_expect_eq(task_of(leader), TAI_TASK_ROAM);
    cr_expect_eq(task_of(stage_actor("B")), TAI_TASK_FOLLOW);
}

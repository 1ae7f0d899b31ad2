/* Games with pits that do not block sight, and games with swords. */
#include "support/observe.h"

#include <string.h>

TestSuite(footing, .fini = stage_close);

Test(footing, a_crowd_on_a_bridge_never_steps_off_it)
{
    stage_open((stage_def){.mode = "tdm", .walls_are_pits = true, .with_manners = true});
    stage_wall(850, -100, 1550, 950);
    stage_wall(850, 1150, 1550, 2100);
    stage_floor(2400, 2000);
    const actor *bots[] = {
        stage_bot(RED, "A", at(200, 300)),  stage_bot(RED, "B", at(200, 1700)),
        stage_bot(RED, "C", at(2200, 300)), stage_bot(RED, "D", at(2200, 1700)),
        stage_bot(BLUE, "E", at(700, 800)), stage_bot(BLUE, "F", at(1700, 1300))};
    int steps_on_bridge = 0;
    while (stage.now_ms < 60000) {
        stage_step();
        for (size_t i = 0; i < sizeof bots / sizeof(actor *); i++) {
            const tai_vec3 here = bots[i]->facts.position;
            const tai_intent intent = intent_of(bots[i]);
            REQUIRE(!intent.moving || stage_line_clear(here, intent.waypoint));
            steps_on_bridge += here.x > 850 && here.x < 1550;
        }
    }
    cr_assert_gt(steps_on_bridge, 100);
}

static void hand_out_swords(void)
{
    const tai_weapon_def sword = {
        .size = sizeof sword, .rating = 0.6F, .best_range = 80, .max_range = 120};
    cr_assert_eq(tai_world_set_weapon(stage.world, RIFLE, &sword, NULL), TAI_OK);
}

Test(footing, a_swordsman_stays_in_reach_of_its_enemy)
{
    stage_open((stage_def){.mode = "tdm", .roster = "skill = 7"});
    hand_out_swords();
    const actor *bot = stage_bot(RED, "A", at(0, 0));
    const actor *enemy = stage_human(BLUE, "Bo", at(900, 0));
    STAGE_AWAIT(4000, intent_of(bot).fire);
    STAGE_KEEP(5000, distance_to(bot, enemy->facts.position) <= 120);
}

Test(footing, a_swordsman_guards_from_the_objective_itself)
{
    stage_open((stage_def){.roster = "orders = defend"});
    hand_out_swords();
    stage_pitch();
    const actor *bot = stage_bot(RED, "A", at(2000, 1000));
    STAGE_AWAIT(5000, distance_to(bot, RED_FLAG->home) < 80);
    STAGE_KEEP(5000, distance_to(bot, RED_FLAG->home) < 80);
    const actor *enemy = stage_human(BLUE, "Bo", at(780, 1000));
    tai_player_report_damage(stage.world, bot->id, enemy->id);
    STAGE_AWAIT(3000, intent_of(bot).fire);
}

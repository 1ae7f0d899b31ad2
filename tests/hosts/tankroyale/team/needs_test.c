/* What players ask of any bot, in the double of the server. */
#include "hosts/tankroyale/team/drill.h"

#include <criterion/criterion.h>

TestSuite(needs, .fini = drill_close);

static void place(int id, float x, float y, float heading)
{
    game.tanks[id].body = (tank_body){tai_vec(x, y, 0), heading, 0};
}

static const tai_vec3 *place_of(int id)
{
    return &game.tanks[id].body.at;
}

/* Starts a round with the enemies in a row near the top, and ours near the bottom. */
static void line_up(float gap)
{
    field_start_round(&game);
    for (int i = 1; i <= 3; i++) {
        place(i, 250 * (float)i, 100, 0);
        place(3 + i, 250 * (float)i, 100 + gap, 0);
        game.tanks[3 + i].energy = 5000;
    }
}

Test(needs, a_tank_wedged_in_a_corner_gets_out)
{
    drill_open(FIELD_TARGET);
    drill_order(1, "Vesna hold 600 500");
    line_up(800);
    place(1, 18, 18, -2.4F);
    place(4, 25, 62, 0);
    place(5, 110, 40, 0);
    drill_run(3 * DRILL_SECOND);
    cr_expect_gt(tai_length(*place_of(1)), 150);
    drill_run(4 * DRILL_SECOND);
    cr_expect_lt(tai_distance(*place_of(1), tai_vec(600, 500, 0)), 80);
}

Test(needs, all_fire_on_the_enemy_named_and_drop_it_when_it_dies)
{
    drill_open(FIELD_TARGET);
    drill_order(1, "all attack tank 6");
    line_up(600);
    drill_run(10 * DRILL_SECOND);
    cr_expect(game.tanks[6].energy < 4700 && game.tanks[4].energy > 4950, "%g and %g",
              game.tanks[6].energy, game.tanks[4].energy);
    game.tanks[6].energy = -1;
    drill_run(DRILL_SECOND);
    for (int id = 1; id <= 3; id++) {
        const int target = crew_of(id)->orders.duties[id - 1].target;
        cr_expect(target == 4 || target == 5, "tank %d is to fight %d", id, target);
    }
}

Test(needs, ground_and_a_teammate_are_guarded)
{
    drill_open(FIELD_TARGET);
    line_up(800);
    drill_run(20);
    drill_order(1, "Vesna defend the centre");
    drill_order(1, "Odo hold 850 100");
    drill_order(1, "Marit defend Odo");
    drill_run(6 * DRILL_SECOND);
    cr_expect_lt(drill_farthest_from(1, &(tai_vec3){500, 500, 0}, 100), 250);
    cr_expect_lt(drill_farthest_from(3, place_of(2), 100), 280);
    cr_expect_gt(place_of(3)->y, place_of(2)->y + 40);
}

Test(needs, a_new_battle_inherits_no_order)
{
    drill_open(FIELD_TARGET);
    drill_order(1, "all hold");
    drill_run(3);
    for (int battle = 0; battle < 500; battle++) {
        for (int id = 1; id <= 3; id++) {
            const tank_setup setup = crew_of(id)->situation.setup;
            cr_assert_eq(tank_crew_start_battle(crew_of(id), &setup, game.def.roster, 1, NULL),
                         TAI_OK);
        }
    }
    game.round = 0;
    drill_start_round();
    for (int rank = 0; rank < 3; rank++) {
        cr_expect_eq(crew_of(2)->orders.duties[rank].task, TAI_TASK_ATTACK);
    }
}

Test(needs, the_smallest_arena_is_won_without_ramming)
{
    field_open(&game, (field_def){{FIELD_TEAM, FIELD_CIRCLER}, 3, 400, 400, 1, NULL});
    field_play(&game, 4);
    cr_expect_geq(game.tallies[0].wins, 3);
    cr_expect_lt(game.tallies[0].crashes, 20);
}

Test(needs, enemies_beyond_the_radar_are_unknown_until_a_search_finds_them)
{
    drill_open_with(FIELD_TARGET, "", 5000);
    line_up(3500);
    drill_run(2 * DRILL_SECOND);
    for (int id = 4; id <= 6; id++) {
        cr_expect_not(crew_of(1)->situation.tanks[id].present);
    }
    game.tallies[0].hits = 0;
    while (game.tallies[0].hits == 0 && game.turn < 1400) {
        drill_run(1);
    }
    cr_expect_gt(game.tallies[0].hits, 0);
    for (int id = 4; id <= 6; id++) {
        place(id, 250 * (float)id + 3000, 100, 0);
    }
    drill_run(2 * DRILL_SECOND);
    cr_expect_eq(crew_of(1)->orders.duties[0].task, TAI_TASK_ROAM);
}

Test(needs, each_step_of_skill_up_to_the_default_hits_more)
{
    float last_share = 0;
    for (char text[] = "[team]\nskill = 0"; text[15] <= '4'; text[15]++) {
        drill_open_with(FIELD_TARGET, text, 1000);
        drill_order(1, "all hold 500 150");
        line_up(750);
        drill_run(1000);
        const float share = (float)game.tallies[0].hits / (float)game.tallies[0].shots;
        cr_expect_gt(share, last_share, "skill %c hits %.2f", text[15], (double)share);
        last_share = share;
        drill_close();
    }
}

Test(needs, a_novice_dodges_worse)
{
    int hits_taken[2];
    for (int i = 0; i < 2; i++) {
        drill_open_with(FIELD_PATROL, i == 0 ? "[team]\nskill = novice" : "", 600);
        for (int id = 1; id <= 3; id++) {
            game.tanks[id].energy = 5000;
        }
        drill_run(1000);
        hits_taken[i] = game.tallies[1].hits;
        drill_close();
    }
    cr_expect_gt(hits_taken[0], hits_taken[1] * 5 / 4, "%d, %d", hits_taken[0], hits_taken[1]);
}

Test(needs, the_rosters_names_and_roles_are_kept)
{
    drill_open_with(FIELD_TARGET,
                    "[bot A]\norders = attack\n[bot B]\norders = attack\n"
                    "[bot C]\norders = defend\n",
                    1000);
    game.tanks[1].energy = 50;
    drill_run(DRILL_SECOND);
    cr_expect_str_eq(tank_command_info(&crew_of(2)->command, 3).name, "C");
    cr_expect_eq(crew_of(3)->orders.duties[0].task, TAI_TASK_ATTACK);
    cr_expect_eq(crew_of(3)->orders.duties[2].task, TAI_TASK_ESCORT);
}

Test(needs, tanks_sent_to_one_spot_make_room_for_each_other)
{
    const tai_vec3 spot = tai_vec(500, 300, 0);
    drill_open(FIELD_TARGET);
    drill_order(1, "all hold 500 300");
    line_up(800);
    game.tallies[0] = (field_tally){0};
    drill_run(4 * DRILL_SECOND);
    for (int id = 1; id <= 3; id++) {
        cr_expect_lt(drill_farthest_from(id, &spot, 100), 130);
    }
    cr_expect_leq(game.tallies[0].crashes, 2);
    cr_expect_eq(game.tallies[0].friendly_damage, 0);
}

Test(needs, two_that_swap_places_pass_each_other)
{
    drill_open(FIELD_TARGET);
    drill_order(1, "Vesna hold 500 40");
    drill_order(1, "Odo hold 250 40");
    line_up(800);
    place(1, 250, 40, 0);
    place(2, 500, 40, TANK_PI);
    game.tallies[0] = (field_tally){0};
    drill_run(3 * DRILL_SECOND);
    cr_expect(place_of(1)->x > 420 && place_of(2)->x < 330);
    cr_expect_leq(game.tallies[0].crashes, 1);
}

Test(needs, fire_is_held_while_a_teammate_is_in_the_line)
{
    drill_open(FIELD_TARGET);
    drill_order(1, "all attack tank 4");
    line_up(400);
    game.tallies[0] = (field_tally){0};
    for (int turn = 0; turn < 200; turn++) {
        for (int id = 1; id <= 3; id++) {
            place(id, 250, 100 * (float)id, 0);
        }
        drill_run(1);
    }
    cr_expect_gt(game.tallies[0].hits, 5);
    cr_expect_eq(game.tallies[0].friendly_damage, 0);
}

Test(needs, orders_reach_tanks_whatever_their_names)
{
    drill_open_with(FIELD_TARGET, "[bot \"<b>&%s;\"]\n[bot <>]\n[bot [X]5 5]\n", 1000);
    drill_order(1, "all hold 500 500");
    drill_run(2);
    game.tanks[1].energy = -1;
    drill_run(10);
    cr_expect_eq(crew_of(3)->orders.duties[1].task, TAI_TASK_HOLD);
    cr_expect_eq(crew_of(3)->orders.duties[2].task, TAI_TASK_HOLD);
}

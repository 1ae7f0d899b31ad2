/* Leadership, and what a team shares, in the double of the server. */
#include "hosts/tankroyale/team/drill.h"

#include <criterion/criterion.h>
#include <string.h>

TestSuite(crew, .fini = drill_close);

static void expect_handover(void)
{
    int longest = 0;
    for (int i = 0; i < 12; i++) {
        const int last = crew_of(3)->ordered_at;
        drill_run(1);
        longest = game.turn - last > longest ? game.turn - last : longest;
    }
    cr_expect_leq(longest, 4);
    cr_expect(tank_crew_leads(crew_of(2)) && crew_of(3)->leader == 2);
}

Test(crew, orders_resume_when_the_leader_dies)
{
    drill_open(FIELD_TARGET);
    cr_assert(crew_of(2)->leader == 1 && crew_of(3)->leader == 1);
    game.tanks[1].energy = -1;
    expect_handover();
}

Test(crew, orders_resume_when_the_leader_runs_out_of_energy)
{
    drill_open(FIELD_TARGET);
    game.tanks[1].energy = 0;
    expect_handover();
}

Test(crew, a_leader_that_comes_back_leads_again_with_the_orders_that_it_missed)
{
    drill_open(FIELD_TARGET);
    game.tanks[1].disconnected = true;
    expect_handover();
    drill_order(2, "Marit hold 200 300");
    drill_run(5);
    game.tanks[1].disconnected = false;
    drill_run(6);
    cr_expect(crew_of(2)->leader == 1 && crew_of(3)->leader == 1);
    cr_expect_eq(crew_of(3)->orders.duties[2].task, TAI_TASK_HOLD);
}

Test(crew, every_tank_knows_who_waits_for_the_go)
{
    drill_open(FIELD_TARGET);
    drill_order(1, "Marit hold 200 300 until my go");
    drill_run(5);
    cr_expect_str_eq(tank_command_info(&crew_of(2)->command, 3).order, "hold 200 300 until my go");
}

Test(crew, a_hold_under_fire_outlives_the_leader_and_the_round)
{
    const tai_vec3 spot = tai_vec(150, 850, 0);
    drill_open(FIELD_CIRCLER);
    drill_order(1, "Marit hold 150 850");
    drill_run(2);
    game.tanks[1].energy = -1;
    for (int round = 0; round < 2; round++) {
        game.tanks[3].energy = 1000;
        drill_run(200);
        cr_expect_lt(drill_farthest_from(3, &spot, 150), 80);
        drill_start_round();
    }
    drill_order(1, "all dismiss");
    drill_run(6);
    cr_expect_eq(crew_of(3)->orders.duties[2].task, TAI_TASK_ATTACK);
}

Test(crew, a_leader_that_was_dead_has_the_latest_orders_before_it_takes_new_ones)
{
    drill_open(FIELD_TARGET);
    game.tanks[1].energy = -1;
    drill_run(5);
    drill_order(2, "Marit hold 200 300");
    field_start_round(&game);
    do {
        drill_run(1);
    } while (!tank_crew_is_briefed(crew_of(1)));
    drill_order(1, "Odo attack tank 5");
    drill_run(3);
    cr_expect_str_eq(tank_command_info(&crew_of(3)->command, 2).order, "attack tank 5");
    cr_expect_str_eq(tank_command_info(&crew_of(3)->command, 3).order, "hold 200 300");
}

Test(crew, a_follower_keeps_near_the_tank_named)
{
    drill_open(FIELD_TARGET);
    drill_order(1, "Odo hold 850 150");
    drill_order(1, "Marit follow Odo");
    drill_run(250);
    cr_expect_lt(drill_farthest_from(3, &game.tanks[2].body.at, 100), 300);
}

Test(crew, three_radars_keep_three_enemies_in_sight_for_everyone)
{
    drill_open(FIELD_CIRCLER);
    int stale = 0;
    for (int i = 0; i < 100; i++) {
        drill_run(1);
        for (int id = 4; id <= 6; id++) {
            stale += game.turn - crew_of(2)->craft.tracker.tracks[id].seen_at > 1;
        }
    }
    cr_expect_eq(stale, 0);
}

Test(crew, orders_from_an_enemy_or_in_anothers_name_are_dropped)
{
    drill_open(FIELD_TARGET);
    static const int forgeries[][2] = {{4, 4}, {4, 1}, {2, 1}, {3, 3}, {99, 1}, {2, 2}};
    for (size_t i = 0; i < 6; i++) {
        tank_message forged = {.news = {.round = 1, .turn = game.turn, .self.id = forgeries[i][1]},
                               .tells_standing = true,
                               .standing = {9, {{.verb = TAI_ORDER_FREELANCE}}}};
        char text[TANK_MESSAGE_SIZE];
        tank_message_write(&forged, text);
        game.tanks[1].disconnected = game.tanks[2].disconnected = true;
        tank_crew_receive(crew_of(3), forgeries[i][0], text, strlen(text));
        drill_run(1);
        cr_expect_eq(crew_of(3)->situation.standing.edition, i < 5 ? 0 : 9, "case %zu", i);
    }
}

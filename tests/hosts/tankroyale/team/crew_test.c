/* The team in the double of the server. Ours have the ids from 1, and are Vesna, Odo and Marit. */
#include "hosts/tankroyale/team/field.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>

static field game;
static tai_roster *roster;

static void close_game(void)
{
    field_close(&game);
    tai_roster_destroy(roster);
}

TestSuite(crew, .fini = close_game);

static void run(int turns)
{
    for (int i = 0; i < turns; i++) {
        if (!field_step(&game)) {
            cr_assert_fail("the round ended in turn %d", game.turn);
        }
    }
}

/* The enemies are too sturdy to die, so the round lasts. */
static void start_round(void)
{
    field_start_round(&game);
    for (int id = game.def.size + 1; id <= 2 * game.def.size; id++) {
        game.tanks[id].energy = 5000;
    }
    run(20);
}

static void open_game(field_kind enemies)
{
    static const char names[] = "[bot Vesna]\n[bot Odo]\n[bot Marit]\n";
    cr_assert_eq(tai_roster_parse(names, strlen(names), "names", NULL, &roster, NULL), TAI_OK);
    field_open(&game, (field_def){{FIELD_TEAM, enemies}, 3, 1000, 1000, 1, roster});
    start_round();
}

static tank_crew *crew(int id)
{
    return game.tanks[id].crew;
}

static void order(int leader, const char *line)
{
    char reply[TAI_TEXT_SIZE];
    cr_assert(tank_crew_leads(crew(leader)));
    cr_assert_eq(tank_crew_hear(crew(leader), line, reply), TAI_OK, "%s: %s", line, reply);
}

static float farthest_from(int id, const tai_vec3 *spot, int turns)
{
    float farthest = 0;
    for (int i = 0; i < turns; i++) {
        run(1);
        farthest = fmaxf(farthest, tai_distance(game.tanks[id].body.at, *spot));
    }
    return farthest;
}

static void expect_handover(void)
{
    int longest = 0;
    for (int i = 0; i < 12; i++) {
        const int last = crew(3)->ordered_at;
        run(1);
        longest = game.turn - last > longest ? game.turn - last : longest;
    }
    cr_expect_leq(longest, 4);
    cr_expect(tank_crew_leads(crew(2)) && crew(3)->leader == 2);
}

Test(crew, orders_resume_when_the_leader_dies)
{
    open_game(FIELD_TARGET);
    cr_assert(crew(2)->leader == 1 && crew(3)->leader == 1);
    game.tanks[1].energy = -1;
    expect_handover();
}

Test(crew, orders_resume_when_the_leader_runs_out_of_energy)
{
    open_game(FIELD_TARGET);
    game.tanks[1].energy = 0;
    expect_handover();
}

Test(crew, a_leader_that_comes_back_leads_again_with_the_orders_that_it_missed)
{
    open_game(FIELD_TARGET);
    game.tanks[1].disconnected = true;
    expect_handover();
    order(2, "Marit hold 200 300");
    run(5);
    game.tanks[1].disconnected = false;
    run(6);
    cr_expect(crew(2)->leader == 1 && crew(3)->leader == 1);
    cr_expect_eq(crew(3)->orders.duties[2].task, TAI_TASK_HOLD);
}

Test(crew, a_hold_under_fire_outlives_the_leader_and_the_round)
{
    const tai_vec3 spot = tai_vec(150, 850, 0);
    open_game(FIELD_CIRCLER);
    order(1, "Marit hold 150 850");
    run(2);
    game.tanks[1].energy = -1;
    for (int round = 0; round < 2; round++) {
        game.tanks[3].energy = 1000;
        run(200);
        cr_expect_lt(farthest_from(3, &spot, 150), 80);
        start_round();
    }
    order(1, "all dismiss");
    run(6);
    cr_expect_eq(crew(3)->orders.duties[2].task, TAI_TASK_ATTACK);
}

Test(crew, a_follower_keeps_near_the_tank_named)
{
    open_game(FIELD_TARGET);
    order(1, "Odo hold 850 150");
    order(1, "Marit follow Odo");
    run(250);
    cr_expect_lt(farthest_from(3, &game.tanks[2].body.at, 100), 300);
}

Test(crew, three_radars_keep_three_enemies_in_sight_for_everyone)
{
    open_game(FIELD_CIRCLER);
    int stale = 0;
    for (int i = 0; i < 100; i++) {
        run(1);
        for (int id = 4; id <= 6; id++) {
            stale += game.turn - crew(2)->craft.picture.tracks[id].seen_at > 1;
        }
    }
    cr_expect_eq(stale, 0);
}

Test(crew, orders_from_an_enemy_or_in_anothers_name_are_dropped)
{
    open_game(FIELD_TARGET);
    static const int forgeries[][2] = {{4, 4}, {4, 1}, {2, 1}, {3, 3}, {99, 1}, {2, 2}};
    for (size_t i = 0; i < 6; i++) {
        tank_message forged = {.news = {.round = 1, .turn = game.turn, .self.id = forgeries[i][1]},
                               .tells_standing = true,
                               .standing = {9, {"hold 1 1"}}};
        char text[TANK_MESSAGE_SIZE];
        tank_message_write(&forged, text);
        game.tanks[1].disconnected = game.tanks[2].disconnected = true;
        tank_crew_receive(crew(3), forgeries[i][0], text, strlen(text));
        run(1);
        cr_expect_eq(crew(3)->situation.standing.edition, i < 5 ? 0 : 9, "case %zu", i);
    }
}

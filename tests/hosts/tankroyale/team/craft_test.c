/* Whole battles in the double of the server. */
#include "hosts/tankroyale/team/field.h"

#include <criterion/criterion.h>

static field game;
static tai_roster *roster;

static void close_game(void)
{
    field_close(&game);
    tai_roster_destroy(roster);
}

TestSuite(craft, .fini = close_game);

static const tai_roster *without_tricks(void)
{
    static const char TEXT[] = "[team]\ndisable = tricks\n";
    cr_assert_eq(tai_roster_parse(TEXT, sizeof TEXT - 1, "roster", NULL, &roster, NULL), TAI_OK);
    return roster;
}

static float hit_share(int side)
{
    return (float)game.tallies[side].hits / (float)game.tallies[side].shots;
}

Test(craft, a_stop_is_instant_and_a_wall_ends_a_move)
{
    const tai_vec3 arena = tai_vec(800, 600, 0);
    tank_body body = {tai_vec(770, 300, 0), 0, 8};
    cr_expect_not(tank_move(&body, (tank_steering){8, 0}, arena));
    cr_expect(tank_move(&body, (tank_steering){8, 0}, arena));
    cr_expect(body.at.x == 782 && body.speed == 0);
    body = (tank_body){tai_vec(400, 300, 0), 0, 8};
    tank_move(&body, (tank_steering){0, 1}, arena);
    cr_expect(body.at.x == 400 && body.speed == 0);
    cr_expect_float_eq(body.heading, 10 * TANK_DEGREE, 1e-6);
}

Test(craft, one_tank_dodges_a_head_on_gun_and_hits_a_circling_tank)
{
    field_open(&game, (field_def){{FIELD_ALONE, FIELD_CIRCLER}, 1, 800, 600, 1, NULL});
    field_play(&game, 6);
    cr_expect_eq(game.tallies[0].wins, 6);
    cr_expect_gt(hit_share(0), 0.6, "%g", hit_share(0));
    cr_expect_lt(hit_share(1), 0.03);
}

/* A linear gun would hardly ever hit a tank that turns back before the shot arrives. */
Test(craft, one_tank_learns_a_leading_gun_and_a_to_and_fro)
{
    field_open(&game, (field_def){{FIELD_ALONE, FIELD_PATROL}, 1, 800, 600, 1, without_tricks()});
    field_play(&game, 6);
    game.tallies[0] = game.tallies[1] = (field_tally){0};
    field_play(&game, 6);
    cr_expect_gt(hit_share(0), 0.5, "%g", hit_share(0));
    cr_expect_lt(hit_share(1), 0.03);
}

Test(craft, a_duellist_parries_a_gun_that_fires_straight_unless_tricks_are_disabled)
{
    field_open(&game, (field_def){{FIELD_TEAM, FIELD_WEAVER}, 1, 800, 600, 1, NULL});
    field_play(&game, 4);
    cr_expect_eq(game.tallies[0].wins, 4);
    cr_expect_gt(game.tallies[1].intercepted, 0.8 * game.tallies[1].shots);
    field_close(&game);

    field_open(&game, (field_def){{FIELD_TEAM, FIELD_WEAVER}, 1, 800, 600, 1, without_tricks()});
    field_play(&game, 2);
    cr_expect_lt(game.tallies[1].intercepted, 0.2 * game.tallies[1].shots);
}

Test(craft, leaderless_tanks_hear_each_other_and_take_no_orders)
{
    field_open(&game, (field_def){{FIELD_LEADERLESS, FIELD_ALONE}, 2, 800, 600, 1, NULL});
    field_start_round(&game);
    while (game.turn < 100 && field_step(&game)) {
    }
    const tank_crew *sharing = game.tanks[2].crew;
    cr_expect(sharing->leader == 0 && sharing->craft.tracker.tracks[1].heard_at == 100);
    cr_expect_eq(game.tanks[4].crew->craft.tracker.tracks[3].heard_at, 0);
    cr_expect(game.tallies[0].shots > 4 && game.tallies[1].shots > 4);
}

Test(craft, five_in_a_crowd_neither_shoot_nor_ram_each_other)
{
    field_open(&game, (field_def){{FIELD_TEAM, FIELD_PATROL}, 5, 800, 600, 1, NULL});
    field_play(&game, 5);
    const field_tally *ours = &game.tallies[0];
    cr_expect_eq(ours->wins, 5);
    cr_expect_lt(ours->friendly_damage, 0.02 * ours->damage);
    cr_expect_lt(ours->crashes, 15);
}

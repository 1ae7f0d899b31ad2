/* Classic bots in double domination. */
#include "hosts/arena/fixture.h"

static match_fixture fixture;

static const arena_game *begin(int red, int blue, const char *orders)
{
    open_match(&fixture, (match_plan){.grid = "lanes",
                                      .mode = &arena_mode_dom,
                                      .sizes = {red, blue},
                                      .orders = orders});
    play_until(&fixture, 200);
    return &fixture.match->game;
}

static void strike(void)
{
    close_match(&fixture);
}

TestSuite(dom_tactics, .fini = strike);

/* The list runs F D A F D. */
Test(dom_tactics, each_team_has_a_home_point_and_squads_keep_theirs)
{
    const arena_game *game = begin(5, 5, NULL);
    const tai_team teams[] = {TAI_TEAM_RED, TAI_TEAM_BLUE};
    for (int i = 0; i < 2; i++) {
        const squad_count home = squads_on(&fixture, teams[i], i == 0 ? "point B" : "point A");
        cr_expect(home.squads == 1 && home.bots == 2);
        cr_expect_eq(squads_on(&fixture, teams[i], i == 0 ? "point A" : "point B").bots, 1);
    }
    tai_squad_info before[10];
    for (int i = 0; i < 10; i++) {
        before[i] = squad_of(&fixture, &game->bodies[i]);
    }
    while (!game->objectives[0].disabled) {
        cr_assert(arena_match_tick(fixture.match), "nobody scored");
    }
    play_until(&fixture, game->time_ms + 6000);
    for (int i = 0; i < 10; i++) {
        const tai_squad_info after = squad_of(&fixture, &game->bodies[i]);
        cr_expect(before[i].order == TAI_SQUAD_FREELANCE ||
                  after.objective.bits == before[i].objective.bits);
    }
}

Test(dom_tactics, a_lone_bot_freelances_and_takes_both_points)
{
    const arena_game *game = begin(1, 0, NULL);
    cr_expect_eq(squad_order_of(&fixture, bot_of(&fixture, TAI_TEAM_RED)), TAI_SQUAD_FREELANCE);
    play_until(&fixture, 35000);
    cr_expect_eq(game->teams[TAI_TEAM_RED].score, 1);
}

Test(dom_tactics, one_bot_takes_the_point_and_the_rest_give_cover)
{
    const arena_game *game = begin(4, 0, "0 Ana join red\n0 Ana say all attack point a");
    while (game->objectives[0].owner == TAI_TEAM_NONE) {
        cr_assert(arena_match_tick(fixture.match));
    }
    int covering = 0;
    for (int i = 0; i < game->slots; i++) {
        const arena_body *body = &game->bodies[i];
        covering += body->present && info_of(&fixture, body).task == TAI_TASK_ESCORT;
    }
    cr_expect_eq(covering, 2);
}

Test(dom_tactics, a_humans_defend_means_a_and_attack_b_and_a_hold_the_point_in_sight)
{
    (void)begin(4, 0,
                "0 Ana join red\n1 Ana say all defend\n2 Ana say all attack\n"
                "2 Ana walk 48 5\n15 Ana say all hold\n30 Ana say all defend point b");
    const struct {
        uint32_t time_ms;
        const char *point;
    } checks[] = {{1500, "point A"}, {14000, "point B"}, {29000, "point A"}, {31000, "point B"}};
    for (size_t i = 0; i < sizeof checks / sizeof *checks; i++) {
        play_until(&fixture, checks[i].time_ms);
        cr_expect_eq(squads_on(&fixture, TAI_TEAM_RED, checks[i].point).bots, 3, "check %zu", i);
    }
}

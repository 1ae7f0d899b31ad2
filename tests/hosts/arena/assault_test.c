/* Classic bots in assault. The targets on `lanes` are 1, 2, 3a with 3b, and 4. */
#include "hosts/arena/fixture.h"

enum { SECONDS = 600, HALF_MS = SECONDS * 500, SETTLE_MS = 2 * ARENA_TICK_MS };

static match_fixture fixture;
static const arena_game *game;

static void begin(int red, int blue, const char *orders)
{
    open_match(&fixture, (match_plan){.grid = "lanes",
                                      .mode = &arena_mode_assault,
                                      .sizes = {red, blue},
                                      .orders = orders,
                                      .seconds = SECONDS});
    game = &fixture.match->game;
    play_until(&fixture, 200);
}

static void play_until_score(tai_team team, int score)
{
    while (game->teams[team].score < score) {
        cr_assert(arena_match_tick(fixture.match), "the score never reached %d", score);
    }
    play_until(&fixture, game->time_ms + SETTLE_MS);
}

static void expect_squads(tai_team team, const char *target, int squads, int bots)
{
    const squad_count count = squads_on(&fixture, team, target);
    cr_expect(count.squads == squads && count.bots == bots, "%s has %d bots in %d squads on %s",
              tai_team_colour(team), count.bots, count.squads, target);
}

static void expect_a_round(tai_team attackers)
{
    const tai_team defenders = arena_opponent(attackers);
    expect_squads(attackers, "target 1", 2, 6);
    expect_squads(defenders, "target 1", 1, 6);

    play_until_score(attackers, 1);
    expect_squads(attackers, "target 2", 2, 6);
    expect_squads(defenders, "target 2", 1, 6);

    play_until_score(attackers, 2);
    for (int i = 2; i <= 3; i++) {
        expect_squads(attackers, game->objectives[i].name, 1, 3);
        expect_squads(defenders, game->objectives[i].name, 1, 3);
    }

    play_until_score(attackers, 3);
    const char *left = game->objectives[2].disabled ? "target 3b" : "target 3a";
    expect_squads(attackers, left, 2, 6);
    expect_squads(defenders, left, 1, 6);
}

static void strike(void)
{
    close_match(&fixture);
}

TestSuite(assault_tactics, .fini = strike);

Test(assault_tactics, squads_move_on_split_and_merge_as_targets_fall_in_both_halves)
{
    begin(6, 6, NULL);
    expect_a_round(TAI_TEAM_RED);
    play_until(&fixture, HALF_MS + SETTLE_MS);
    expect_a_round(TAI_TEAM_BLUE);
}

Test(assault_tactics, one_bot_works_and_the_rest_give_cover)
{
    begin(3, 0, NULL);
    while (game->objectives[0].progress < 0.9F) {
        cr_assert(arena_match_tick(fixture.match));
    }
    int working = 0;
    int covering = 0;
    for (int i = 0; i < 3; i++) {
        working += game->bodies[i].controls.use;
        covering += info_of(&fixture, &game->bodies[i]).task == TAI_TASK_ESCORT;
    }
    cr_expect(working == 1 && covering == 2, "%d work and %d cover", working, covering);
}

Test(assault_tactics, a_follower_breaks_off_for_a_target_it_is_near)
{
    begin(2, 0, "0 Ana join red\n0 Ana say follow me\n0 Ana walk 41 5");
    play_until(&fixture, 20000);
    cr_expect_eq(game->teams[TAI_TEAM_RED].score, 1);
    cr_expect_eq(squad_order_of(&fixture, bot_of(&fixture, TAI_TEAM_RED)), TAI_SQUAD_HUMAN);
}

Test(assault_tactics, the_side_decides_whatever_a_human_says)
{
    begin(3, 3,
          "0 Ana join red\n0 Eve join blue\n1 Ana say all attack\n2 Ana say all defend\n"
          "1 Eve say all defend\n2 Eve say all attack");
    play_until(&fixture, 3000);
    expect_squads(TAI_TEAM_RED, "target 1", 1, 2);
    expect_squads(TAI_TEAM_BLUE, "target 1", 1, 2);
    play_until(&fixture, HALF_MS + SETTLE_MS);
    cr_expect_eq(squad_order_of(&fixture, bot_of(&fixture, TAI_TEAM_RED)), TAI_SQUAD_DEFEND);
    expect_squads(TAI_TEAM_RED, "target 1", 1, 2);
    expect_squads(TAI_TEAM_BLUE, "target 1", 1, 2);
}

#include "hosts/arena/fixture.h"

static const char DOORWAY[] = "r...#..............\n"
                              "...................\n"
                              "....#.............b\n";

Test(arena_movement, a_body_speeds_up_to_running_speed_and_no_more)
{
    game_fixture fixture;
    arena_game *game = open_game(&fixture, DOORWAY, &arena_mode_tdm, 1);
    arena_body *body = place_body(game, TAI_TEAM_RED, 1.5F, 2.5F);
    body->controls.move = tai_vec(50, 0, 0);
    arena_game_tick(game);
    cr_expect(body->velocity.x > 0 && body->velocity.x < ARENA_RUN_SPEED / 2);
    run_game(game, 1000);
    cr_expect_float_eq(body->velocity.x, ARENA_RUN_SPEED, 1e-4);
    close_game(&fixture);
}

Test(arena_movement, a_body_slides_into_a_doorway_and_along_a_wall)
{
    game_fixture fixture;
    arena_game *game = open_game(&fixture, DOORWAY, &arena_mode_tdm, 1);
    arena_body *body = place_body(game, TAI_TEAM_RED, 2.5F, 2.2F);
    body->controls.move = tai_vec(1, 0, 0);
    run_game(game, 1000);
    cr_expect_gt(body->position.x, 6);

    body->controls.move = tai_vec(0.6F, 0.8F, 0);
    run_game(game, 1000);
    for (int tick = 0; tick < 20; tick++) {
        arena_game_tick(game);
        cr_assert_float_eq(body->velocity.x, 0.6F * ARENA_RUN_SPEED, 0.05);
        cr_assert_float_eq(body->position.y, 4 - ARENA_BODY_RADIUS, 1e-4);
    }
    close_game(&fixture);
}

Test(arena_movement, bodies_that_charge_each_other_meet_in_the_middle)
{
    game_fixture fixture;
    arena_game *game = open_game(&fixture, "r........b", &arena_mode_tdm, 2);
    arena_body *red = place_body(game, TAI_TEAM_RED, 2.5F, 1.5F);
    arena_body *blue = place_body(game, TAI_TEAM_BLUE, 9.5F, 1.5F);
    red->controls.move = tai_vec(1, 0, 0);
    blue->controls.move = tai_vec(-1, 0, 0);
    run_game(game, 2000);
    cr_expect_float_eq(red->position.x, 6 - ARENA_BODY_RADIUS, 1e-3);
    cr_expect_float_eq(blue->position.x, 6 + ARENA_BODY_RADIUS, 1e-3);
    close_game(&fixture);
}

static bool overlaps_something(const arena_game *game, int index)
{
    const float slack = 0.002F;
    const tai_vec3 position = game->bodies[index].position;
    bool overlaps = false;
    for (int i = 0; i < 9; i++) {
        const int row = i / 3;
        const tai_vec3 outward = tai_unit(tai_vec((float)(i % 3 - 1), (float)(row - 1), 0));
        const tai_vec3 rim = tai_add(position, tai_scale(outward, ARENA_BODY_RADIUS - slack));
        overlaps |= arena_is_wall(game->map, arena_tile_at(game->map, rim));
    }
    for (int i = 0; i < index; i++) {
        overlaps |= game->bodies[i].alive && tai_distance(game->bodies[i].position, position) <
                                                 2 * ARENA_BODY_RADIUS - slack;
    }
    return overlaps;
}

Test(arena_movement, nobody_in_a_crush_enters_a_wall_or_another_body)
{
    game_fixture fixture;
    arena_game *game = open_game(&fixture, DOORWAY, &arena_mode_tdm, 30);
    for (int i = 0; i < game->slots; i++) {
        (void)arena_game_join(game, "Body", (tai_team)(i % 2));
    }
    arena_game_tick(game);
    tai_random random = {1};
    for (int tick = 0; tick < 3000; tick++) {
        const int chosen = (int)tai_random_below(&random, game->slots);
        game->bodies[chosen].controls.move.x = 2 * tai_random_unit(&random) - 1.5F;
        game->bodies[chosen].controls.move.y = 2 * tai_random_unit(&random) - 1;
        if (tick % 50 == 0) {
            arena_game_kill(game, chosen);
        }
        for (int i = 0; i < game->slots; i++) {
            cr_assert(tick > 0 || game->bodies[i].alive, "all spawn at once, on two marked tiles");
            cr_assert_not(game->bodies[i].alive && overlaps_something(game, i), "tick %d", tick);
        }
        arena_game_tick(game);
    }
    close_game(&fixture);
}

#include "hosts/arena/fixture.h"
#include "hosts/arena/game.h"

static game_fixture fixture;
static arena_game *game;
static arena_body *red, *blue;

static void face_off(void)
{
    game = open_game(&fixture,
                     "r.........+.w\n"
                     ".............\n"
                     "....####.....\n"
                     "............b\n",
                     &arena_mode_tdm, 4);
    red = place_body(game, TAI_TEAM_RED, 2.5F, 2.5F);
    blue = place_body(game, TAI_TEAM_BLUE, 6.5F, 2.5F);
}

static void strike(void)
{
    close_game(&fixture);
}

static void shoot(arena_body *shooter, const arena_body *target)
{
    shooter->controls.aim = tai_sub(target->position, shooter->position);
    shooter->controls.fire = true;
}

TestSuite(arena_combat, .init = face_off, .fini = strike);

Test(arena_combat, a_rifle_kills_in_two_seconds_and_the_dead_wait_to_respawn)
{
    shoot(red, blue);
    run_game(game, 1800);
    cr_expect(blue->alive);
    run_game(game, 200);
    cr_expect(!blue->alive && blue->deaths == 1 && red->kills == 1);
    cr_expect_eq(game->teams[TAI_TEAM_RED].score, 1);
    run_game(game, ARENA_RESPAWN_MS - 200);
    cr_expect_not(blue->alive);
    run_game(game, 200);
    cr_expect(blue->alive && blue->health == ARENA_FULL_HEALTH);
}

Test(arena_combat, an_even_duel_kills_both)
{
    shoot(red, blue);
    shoot(blue, red);
    run_game(game, 2000);
    cr_expect(red->kills == 1 && blue->kills == 1);
}

Test(arena_combat, a_wall_stops_a_shot)
{
    move_body(game, blue, tai_vec(7.5F, 4.5F, 0));
    shoot(red, blue);
    run_game(game, 2000);
    cr_expect_eq(blue->health, ARENA_FULL_HEALTH);
}

Test(arena_combat, a_teammate_in_the_way_is_hit_and_scores_nothing)
{
    const arena_body *friend = place_body(game, TAI_TEAM_RED, 4.5F, 2.5F);
    shoot(red, blue);
    run_game(game, 2000);
    cr_expect(!friend->alive && blue->health == ARENA_FULL_HEALTH);
    cr_expect_geq(game->teams[TAI_TEAM_RED].team_damage, ARENA_FULL_HEALTH);
    cr_expect(game->teams[TAI_TEAM_RED].damage == 0 && game->teams[TAI_TEAM_RED].score == 0);
}

Test(arena_combat, a_rocket_takes_time_and_splashes_but_not_through_walls)
{
    const arena_body *beside = place_body(game, TAI_TEAM_BLUE, 6.5F, 1.5F);
    const arena_body *sheltered = place_body(game, TAI_TEAM_BLUE, 6.2F, 4.5F);
    red->rockets = 1;
    red->controls.weapon = ARENA_ROCKET;
    shoot(red, blue);
    arena_game_tick(game);
    cr_expect_eq(blue->health, ARENA_FULL_HEALTH);
    run_game(game, 400);
    cr_expect_eq(blue->health, ARENA_FULL_HEALTH - arena_weapons[ARENA_ROCKET].damage);
    cr_expect(beside->health < ARENA_FULL_HEALTH && beside->health > blue->health);
    cr_expect_eq(sheltered->health, ARENA_FULL_HEALTH);
    cr_expect(red->rockets == 0 && red->weapon == ARENA_RIFLE);
}

Test(arena_combat, there_is_room_for_all_rockets_in_flight)
{
    const arena_weapon *rocket = &arena_weapons[ARENA_ROCKET];
    const float flight_ms = 1000 * rocket->traits.max_range / rocket->traits.projectile_speed;
    cr_expect_lt(flight_ms / (float)rocket->reload_ms + 1, ARENA_ROCKETS_IN_FLIGHT);
}

Test(arena_combat, pickups_go_to_the_nearest_in_need_and_come_back)
{
    const arena_pickup *health = &game->pickups[0];
    move_body(game, red, tai_vec(10.8F, 1.5F, 0));
    move_body(game, blue, tai_vec(12.0F, 1.5F, 0));
    arena_game_tick(game);
    cr_expect(arena_pickup_present(game, health));

    red->health = blue->health = 10;
    run_game(game, ARENA_PICKUP_RESPAWN_MS);
    cr_expect(red->health == 10 && blue->health == 10 + ARENA_HEALTH_PER_PACK);
    arena_game_tick(game);
    cr_expect_eq(blue->health, ARENA_FULL_HEALTH);

    move_body(game, red, game->pickups[1].position);
    arena_game_tick(game);
    cr_expect_eq(red->rockets, ARENA_ROCKETS_PER_PACK);
}

Test(arena_combat, a_dead_heat_for_a_pickup_favours_neither)
{
    move_body(game, red, tai_vec(11, 1.5F, 0));
    move_body(game, blue, tai_vec(12, 1.5F, 0));
    int red_wins = 0;
    for (int i = 0; i < 400; i++) {
        red->health = blue->health = 10;
        game->pickups[0].back_ms = 0;
        arena_game_tick(game);
        red_wins += red->health > blue->health;
    }
    cr_expect(red_wins > 160 && red_wins < 240, "red won %d of 400", red_wins);
}

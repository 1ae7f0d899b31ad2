/* The arena has no code for dummies. */
#include "hosts/arena/stage.h"

Test(arena_dummy, walks_across_the_map_and_shoots_its_target_dead)
{
    match_stage stage;
    stage_match(&stage, (match_plan){.grid = "rooms", .sizes = {1, 1}});
    tai_world *world = stage.match->bridge.world;
    tai_dummy_id hunter;
    tai_dummy_id prey;
    cr_assert_eq(tai_dummy_add(world, TAI_TEAM_RED, "Hunter", &hunter, NULL), TAI_OK);
    cr_assert_eq(tai_dummy_add(world, TAI_TEAM_BLUE, "Prey", &prey, NULL), TAI_OK);
    play_until(&stage, 1000);
    const arena_body *walker = body_named(&stage, "Hunter");
    const arena_body *victim = body_named(&stage, "Prey");
    const tai_vec3 home = walker->position;
    cr_assert_eq(tai_dummy_walk_to(world, prey, &home), TAI_OK);
    const tai_vec3 aside = tai_add(home, tai_vec(4 * ARENA_BODY_RADIUS, 0, 0));
    cr_assert_eq(tai_dummy_walk_to(world, hunter, &aside), TAI_OK);
    cr_assert_eq(tai_dummy_target(world, hunter, prey.player, 0), TAI_OK);
    play_until(&stage, 30000);
    cr_assert_leq(tai_distance(victim->position, home), 2 * ARENA_BODY_RADIUS);
    cr_assert_eq(victim->health, ARENA_FULL_HEALTH);

    cr_assert_eq(tai_dummy_attack(world, hunter), TAI_OK);
    for (uint32_t time_ms = 30000; victim->alive; time_ms += 100) {
        cr_assert_lt(time_ms, 36000);
        play_until(&stage, time_ms);
    }
    strike_match(&stage);
}

#include "hosts/teeworlds/move/physics.h"
#include "hosts/teeworlds/play/game.h"
#include "hosts/teeworlds/sketch.h"

#include <criterion/criterion.h>
#include <stdlib.h>

/* clang-format off */
static const char *const parapet[] = {
    "######################",
    "#....................#",
    "#....................#",
    "#....................#",
    "#....................#",
    "#....................#",
    "#....................#",
    "#....................#",
    "#....................#",
    "#..S......#......S...#",
    "######################",
    NULL};
/* clang-format on */

static tw_map map;
static tw_physics physics;
static tw_body enemy;
static float unseen_s = 9;
static tw_engagement engagement;
static tw_fighter fighter;

static void set_up(void)
{
    map = map_from_sketch(parapet);
    physics = (tw_physics){&map, tw_tuning_default()};
    enemy = (tw_body){.position = map.entities[1].position};
    engagement = (tw_engagement){.physics = &physics,
                                 .tick = 1000,
                                 .abilities = {.hooks_enemies = true, .trick_shots = true},
                                 .task = TAI_TASK_DEFEND,
                                 .self = {.position = map.entities[0].position}};
}

static void tear_down(void)
{
    tw_map_free(&map);
}

TestSuite(fighter, .init = set_up, .fini = tear_down);

static tw_attack attack_with(tw_weapon weapon, float facing)
{
    const tai_intent intent = {.aim = {facing, 0, 0},
                               .weapon = (int)weapon,
                               .target = {1},
                               .target_position = tw_to_core(enemy.position),
                               .target_unseen_s = unseen_s};
    return tw_fighter_attack(&fighter, &engagement, &intent);
}

static void put_enemy_at(float offset)
{
    enemy.position = tw_add(engagement.self.position, (tw_vec){offset, 0});
    unseen_s = 0;
}

/* What the core does with these weapons, a second into meeting an enemy. */
static tai_intent intent_with(uint32_t weapons, float distance)
{
    tw_game *game = calloc(1, sizeof *game);
    cr_assert_eq(tw_game_open(game, 1, 0, NULL), TAI_OK);
    game->level.map = map_from_sketch(parapet);
    game->level.state = TW_LEVEL_LOADED;
    tai_player_id bot;
    tai_player_id foe;
    tai_player_add(game->world, &(tai_player_def){.size = sizeof(tai_player_def), .is_bot = true},
                   &bot, NULL);
    tai_player_add(
        game->world,
        &(tai_player_def){.size = sizeof(tai_player_def), .team = TAI_TEAM_BLUE, .name = "Foe"},
        &foe, NULL);
    put_enemy_at(distance);
    tai_intent intent = {.size = sizeof intent, .weapon = TW_GUN};
    for (int tick = 0; tick < TW_TICKS_PER_SECOND; tick++) {
        tai_player_facts facts = {.size = sizeof facts,
                                  .alive = true,
                                  .position = tw_to_core(engagement.self.position),
                                  .weapon = intent.weapon,
                                  .weapons = weapons};
        tai_player_report(game->world, bot, &facts);
        facts.position = tw_to_core(enemy.position);
        tai_player_report(game->world, foe, &facts);
        tai_world_step(game->world, TW_TICK_MS);
        tai_bot_intent(game->world, bot, &intent);
    }
    tw_game_close(game);
    free(game);
    return intent;
}

Test(fighter, the_core_draws_the_hammer_at_close_quarters_and_swings_only_to_hit)
{
    const uint32_t basic = 1U << TW_HAMMER | 1U << TW_GUN;
    cr_expect_eq(intent_with(basic, 150).weapon, TW_GUN);
    cr_expect(intent_with(basic, 66).weapon == TW_HAMMER && !intent_with(basic, 66).fire);
    cr_expect(intent_with(basic, 50).weapon == TW_HAMMER && intent_with(basic, 50).fire);
    cr_expect_eq(intent_with(basic | 1U << TW_GRENADE, 66).weapon, TW_HAMMER);
    cr_expect_eq(intent_with(basic | 1U << TW_SHOTGUN, 50).weapon, TW_SHOTGUN);
}

Test(fighter, it_hooks_a_thief_whatever_it_holds_unless_it_has_a_flag_itself)
{
    put_enemy_at(120);
    cr_assert_not(attack_with(TW_LASER, 1).hook_target);
    engagement.target_has_flag = true;
    cr_assert(attack_with(TW_LASER, 1).hook_target);
    cr_assert_not(attack_with(TW_LASER, -1).hook_target, "it has not turned yet");
    engagement.task = TAI_TASK_CARRY;
    cr_assert_not(attack_with(TW_LASER, 1).hook_target);
}

Test(fighter, it_takes_no_shot_at_an_enemy_that_has_long_been_hidden)
{
    cr_assert_not(attack_with(TW_GRENADE, 1).fire);
    cr_assert_not(attack_with(TW_LASER, 1).fire);
}

Test(fighter, it_lobs_a_grenade_over_a_wall)
{
    unseen_s = 0.1F;
    const tw_attack attack = attack_with(TW_GRENADE, 1);
    cr_assert(attack.fire);
    const tw_grenade grenade = {
        tw_add(engagement.self.position, tw_scale(attack.aim, TW_MUZZLE_LENGTH)), attack.aim, 0};
    cr_assert_lt(tw_distance(tw_grenade_burst(&grenade, &map).position, enemy.position), 70);
}

Test(fighter, it_fires_a_grenade_at_its_own_feet_only_in_instagib)
{
    const tai_intent intent = {
        .aim = tw_to_core((tw_vec){0, 1}), .weapon = TW_GRENADE, .fire = true, .target = {1}};
    cr_assert_not(tw_fighter_attack(&fighter, &engagement, &intent).fire);
    engagement.harmless_blasts = true;
    cr_assert(tw_fighter_attack(&fighter, &engagement, &intent).fire);
}

Test(instagib, is_a_game_of_grenades_alone_with_nothing_to_pick_up)
{
    static tw_game game;
    cr_assert_eq(tw_game_open(&game, 1, 0, NULL), TAI_OK);
    const tw_inventory grenades = {.carried = 1U << TW_GRENADE};
    tw_report_arms(&game, &grenades);
    tw_report_arms(&game, &(tw_inventory){0}); /* they have run out */
    cr_expect(game.harmless_blasts);
    tw_report_arms(&game, &(tw_inventory){.carried = grenades.carried | 1U << TW_GUN});
    cr_expect_not(game.harmless_blasts);
    game.level.stocked = true;
    tw_report_arms(&game, &grenades);
    cr_expect_not(game.harmless_blasts);
    tw_game_close(&game);
}

Test(fighter, it_banks_a_laser_off_the_ceiling_if_it_has_the_skill)
{
    unseen_s = 0.1F;
    engagement.abilities.trick_shots = false;
    cr_assert_not(attack_with(TW_LASER, 1).fire);
    engagement.abilities.trick_shots = true;
    const tw_attack attack = attack_with(TW_LASER, 1);
    tw_beam beam;
    cr_assert(attack.fire && tw_laser_bounce(&map, engagement.self.position, attack.aim, &beam));
    cr_assert_lt(beam.from.y, 2 * TW_TILE_SIZE);
    cr_assert_lt(tw_squared_distance_to_line(enemy.position, beam.from, beam.to),
                 TW_BODY_SIZE * TW_BODY_SIZE);
}

Test(inventory, remembers_a_weapon_until_it_is_empty_or_the_bot_dies)
{
    const uint32_t basic = 1U << TW_HAMMER | 1U << TW_GUN;
    tw_inventory inventory = {0};
    tw_inventory_pick_up(&inventory, TW_LASER);
    tw_inventory_pick_up(&inventory, TW_SHOTGUN);
    tw_inventory_observe(&inventory, &(tw_character){.weapon = TW_GUN, .ammo = 0});
    tw_inventory_observe(&inventory, &(tw_character){.weapon = TW_SHOTGUN, .ammo = 1});
    tw_inventory_observe(&inventory, &(tw_character){.weapon = TW_SHOTGUN, .ammo = 0});
    cr_assert_eq(tw_inventory_usable(&inventory, TW_GUN), basic | 1U << TW_LASER);
    cr_assert_eq(tw_inventory_usable(&inventory, TW_NINJA), 1U << TW_NINJA);
    tw_inventory_observe(&inventory, NULL);
    tw_inventory_observe(&inventory, &(tw_character){.weapon = TW_GUN, .ammo = 10});
    cr_assert_eq(tw_inventory_usable(&inventory, TW_GUN), basic);
}

Test(inventory, a_weapon_that_never_shows_ammunition_needs_none)
{
    const tw_character instagib = {.weapon = TW_LASER, .ammo = 0};
    tw_inventory inventory = {0};
    tw_inventory_observe(&inventory, &instagib);
    cr_assert(tw_can_fire(&inventory, &instagib));
    cr_assert_eq(tw_inventory_usable(&inventory, TW_LASER), 1U << TW_LASER, "and comes alone");
}

Test(forecast, a_flag_changes_hands_only_at_a_stand_whose_flag_is_there)
{
    static const tw_level level = {.has_flags = true, .stands = {{100, 100}, {900, 100}}};
    static tw_frame frame = {.flags = {{.carrier = TW_FLAG_AT_HOME}, {.carrier = TW_FLAG_AT_HOME}}};
    const tw_flag_forecast *blue = &frame.forecasts[TW_BLUE];
    tw_frame_foresee_flags(&frame, &level, 3, (tw_vec){850, 100}, 10);
    tw_frame_foresee_flags(&frame, &level, 3, level.stands[TW_RED], 10);
    cr_expect_eq(blue->until, 0);
    tw_frame_foresee_flags(&frame, &level, 3, (tw_vec){870, 100}, 10);
    cr_expect(blue->carrier == 3 && blue->until > 10);

    frame.flags[TW_BLUE].carrier = 3;
    frame.flags[TW_RED].carrier = TW_FLAG_DROPPED;
    tw_frame_foresee_flags(&frame, &level, 3, level.stands[TW_RED], 90);
    cr_expect_lt(blue->until, 90);
    frame.flags[TW_RED].carrier = TW_FLAG_AT_HOME;
    tw_frame_foresee_flags(&frame, &level, 3, level.stands[TW_RED], 90);
    cr_expect(blue->carrier == TW_FLAG_AT_HOME && blue->until > 90);
}

#include "hosts/teeworlds/move/physics.h"
#include "hosts/teeworlds/play/combat.h"
#include "hosts/teeworlds/sketch.h"

#include <criterion/criterion.h>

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
                                 .self = {.position = map.entities[0].position},
                                 .target = &enemy};
}

static void tear_down(void)
{
    tw_map_free(&map);
}

TestSuite(fighter, .init = set_up, .fini = tear_down);

static tw_attack attack_with(tw_weapon weapon, float facing)
{
    const tai_intent intent = {.aim = {facing, 0, 0}, .weapon = (int)weapon, .target = {1}};
    return tw_fighter_attack(&fighter, &engagement, &intent);
}

static void put_enemy_at(float offset)
{
    enemy.position = tw_add(engagement.self.position, (tw_vec){offset, 0});
}

Test(fighter, it_swaps_the_gun_for_the_hammer_and_swings_only_to_hit)
{
    put_enemy_at(120);
    cr_assert_eq(attack_with(TW_GUN, 1).weapon, TW_GUN);
    put_enemy_at(50);
    cr_assert(attack_with(TW_GUN, 1).weapon == TW_HAMMER && attack_with(TW_GUN, 1).fire);
    cr_assert_not(attack_with(TW_GUN, -1).fire);
    cr_assert_eq(attack_with(TW_SHOTGUN, 1).weapon, TW_SHOTGUN);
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

Test(fighter, it_takes_no_shot_at_a_hidden_enemy_that_it_has_not_heard)
{
    cr_assert_not(attack_with(TW_GRENADE, 1).fire);
    cr_assert_not(attack_with(TW_LASER, 1).fire);
}

Test(fighter, it_lobs_a_grenade_over_a_wall)
{
    engagement.target_fired = true;
    const tw_attack attack = attack_with(TW_GRENADE, 1);
    cr_assert(attack.fire);
    const tw_grenade grenade = {
        tw_add(engagement.self.position, tw_scale(attack.aim, TW_MUZZLE_LENGTH)), attack.aim, 0};
    cr_assert_lt(tw_distance(tw_grenade_burst(&grenade, &map).position, enemy.position), 70);
}

Test(fighter, it_banks_a_laser_off_the_ceiling_if_it_has_the_skill)
{
    engagement.target_fired = true;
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
    cr_assert_neq(tw_inventory_usable(&inventory, TW_LASER) & 1U << TW_LASER, 0);
}

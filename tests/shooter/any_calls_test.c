/* Seeded random calls to all of teamai/shooter.h, with now and then an absurd argument. */
#include "shooter/yard.h"

#include <float.h>
#include <limits.h>

#define SIZED(type, ...) (&(type){.size = size_of(sizeof(type)), __VA_ARGS__})

enum { SEEDS = 40, CALLS = 3000, RARITY = 40 };

static tai_random dice;
static tai_objective_id objective;
static tai_item_id item;
static int moves; /* inputs that would move a bot */

static int below(int bound)
{
    return (int)tai_random_below(&dice, (uint32_t)bound);
}

static int any_int(int bound)
{
    static const int absurd[] = {-1, -2, INT_MIN, INT_MAX};
    return below(RARITY) == 0 ? absurd[below(4)] : below(bound);
}

static float any_float(float bound)
{
    static const float absurd[] = {NAN, INFINITY, -FLT_MAX, 1e10F, -1};
    return below(4 * RARITY) == 0 ? absurd[below(5)] : bound * tai_random_unit(&dice);
}

static tai_vec3 any_point(void)
{
    const float x = any_float(10);
    const float y = any_float(1);
    return tai_vec(x, y, any_float(10));
}

static uint32_t size_of(size_t size)
{
    return below(RARITY) == 0 ? 4 * (uint32_t)below((int)size / 4) : (uint32_t)size;
}

static void describe_something(tai_shooter *bots)
{
    static const char *const modes[] = {"ctf", "tdm", "dom", "bomb", "tag"};
    const tai_vec3 point = any_point();
    const tai_item_def *pickup = SIZED(tai_item_def, any_int(4), point, any_int(3), any_float(50));
    switch (below(8)) {
    case 0:
        tai_shooter_set_map(bots, "yard", modes[below(5)], below(2) ? &yard.physics : NULL, NULL);
        break;
    case 1:
        tai_shooter_add_entity(bots, SIZED(tai_nav3d_entity, any_int(5), .point = point), NULL);
        break;
    case 2:
        tai_shooter_add_objective(bots,
                                  SIZED(tai_objective_def, "it", any_int(4), any_int(2), point, 3),
                                  &objective, NULL);
        break;
    case 3:
        tai_shooter_add_item(bots, pickup, &item, NULL);
        break;
    case 4:
        tai_shooter_add_charger(bots, pickup, &(tai_box){point, point}, &item, NULL);
        break;
    case 5:
        tai_shooter_restart(bots);
        tai_shooter_set_recorder(bots, NULL);
        break;
    default:
        tai_shooter_set_weapon(
            bots, any_int(3),
            SIZED(tai_weapon_def, "gun", any_float(1), 5, 30, any_float(20),
                  .moving_spread = below(2) ? any_float(0.1F) : 0,
                  .unscoped_spread = any_float(0.1F), .crouched_share = any_float(1),
                  .grenade = below(3) ? 0 : any_int(TAI_GRENADE_MINE + 1), .fuse_s = any_float(3)),
            SIZED(tai_shooter_handling, any_int(3), any_float(1), any_int(2), any_int(9),
                  any_float(20), below(2), below(2)),
            NULL);
    }
}

static void change_players(tai_shooter *bots)
{
    const int slot = any_int(YARD_SLOTS);
    const tai_team team = any_int(2);
    switch (below(12)) {
    case 0:
        tai_shooter_set_player(bots, slot, SIZED(tai_player_def, team, false, "Anna", below(2)),
                               NULL);
        break;
    case 1:
        tai_shooter_report_team(bots, slot, team);
        break;
    case 2:
        tai_shooter_report_left(bots, slot);
        break;
    case 3:
        tai_shooter_report_kick(bots, slot);
        tai_shooter_report_refusal(bots, slot, any_int(9));
        break;
    case 4:
        tai_shooter_set_free_slots(bots, any_int(YARD_SLOTS));
        break;
    case 5:
        tai_shooter_set_bot_teams(bots, any_int(3));
        break;
    case 6:
        tai_shooter_set_roster(bots, team, NULL);
        break;
    case 7:
        tai_shooter_limit_team(bots, team, any_int(9));
        break;
    case 8:
        tai_shooter_add_bot(bots, team, below(2) ? "Bo" : NULL, NULL);
        break;
    case 9:
        tai_shooter_remove_bot(bots, slot);
        break;
    default:
        tai_shooter_set_team_size(bots, team, any_int(5));
    }
}

static void report_something(tai_shooter *bots)
{
    static const char *const lines[] = {"all follow me", "hold", "status", "hello", NULL};
    const int slot = any_int(YARD_SLOTS);
    switch (below(16)) {
    case 0:
        tai_shooter_report_kill(bots, slot, any_int(YARD_SLOTS));
        break;
    case 1:
        tai_shooter_report_damage(bots, slot, below(2) ? TAI_UNKNOWN_SLOT : any_int(YARD_SLOTS));
        break;
    case 2:
        tai_shooter_report_shot(bots, slot, any_float(30));
        tai_shooter_report_noise(bots, slot, any_float(30));
        break;
    case 3:
        tai_shooter_report_objective(
            bots, objective,
            SIZED(tai_shooter_objective, any_int(2), false, any_int(3), slot, any_point()));
        break;
    case 4:
        tai_shooter_report_item(bots, item, below(2));
        tai_shooter_report_match(bots, SIZED(tai_match_facts, below(9) == 0, any_float(99)));
        break;
    case 5:
        tai_shooter_hear(bots, slot, lines[below(5)]);
        break;
    default:
        tai_shooter_report_body(bots, slot,
                                SIZED(tai_shooter_body, below(9) > 0, below(2), any_point(),
                                      any_point(), any_point(), any_float(100), any_float(100),
                                      any_int(3), .grounded = below(4) > 0, .liquid = any_int(2),
                                      .depth = any_int(4), .recoil = {any_float(3), any_float(3)},
                                      .carried = any_int(8), .rounds = {any_int(9), any_int(9)},
                                      .spare = {any_int(9), any_int(9)}));
    }
}

/* Whatever went before, each input is one that a game can carry out. */
static void play(tai_shooter *bots)
{
    const uint64_t before_ms = tai_shooter_now_ms(bots);
    const uint32_t elapsed_ms = any_int(120);
    tai_shooter_survey(bots, below(50));
    if (below(50) == 0) {
        tai_shooter_survey_in_frame(bots, any_int(1000));
        tai_shooter_print_survey(bots);
    }
    tai_shooter_step(bots, elapsed_ms);
    cr_assert_eq(tai_shooter_now_ms(bots), before_ms + elapsed_ms);
    for (int slot = 0; slot < YARD_SLOTS; slot++) {
        const tai_shooter_player *player = tai_shooter_player_in(bots, slot);
        tai_player_info info = {.size = sizeof info, .team = TAI_TEAM_NONE};
        tai_player_get(tai_shooter_world(bots), player->id, &info);
        cr_assert(info.team == player->team && info.is_bot == player->is_bot);
        cr_assert(player->id.bits == 0 || tai_shooter_slot_of(bots, player->id) == slot);

        tai_vec3 path[4];
        tai_shooter_input input = {.size = sizeof input};
        cr_assert_eq(tai_shooter_drive(bots, slot, &input) == TAI_OK, player->is_bot);
        cr_assert(fabsf(tai_length(input.look) - 1) < 0.001 && tai_length(input.wish) < 1.001);
        cr_assert(isfinite(input.forward + input.right + input.up + input.view.yaw));
        cr_assert(input.weapon >= 0 && input.weapon < TAI_MAX_WEAPONS);
        cr_assert_leq(tai_shooter_path_ahead(bots, slot, path, 4), 4);
        moves += tai_length(input.wish) > 0;
    }
    tai_shooter_get(bots, SIZED(tai_shooter_info, .slot_count = 0));
    tai_shooter_wants_weapon(bots, any_int(8));
    cr_assert(isfinite(tai_length(tai_view_direction(tai_view_along(any_point())))));
}

Test(any_calls, do_no_harm_to_a_shooter, .fini = yard_close)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        dice = (tai_random){seed};
        yard_prepare();
        yard.def.one_life = yard.def.fires_after_moving = seed % 2;
        yard.def.chat_gap_ms = any_int(2000);
        cr_assert_eq(tai_shooter_create(&yard.def, &yard.shooter, NULL), TAI_OK);
        for (int call = 0; call < CALLS; call++) {
            const int kind = below(40);
            (kind < 2    ? describe_something
             : kind < 4  ? change_players
             : kind < 30 ? report_something
                         : play)(yard.shooter);
        }
        tai_shooter_destroy(yard.shooter);
        yard.shooter = NULL;
    }
    cr_expect_gt(moves, SEEDS * CALLS / 20, "the bots hardly played: %d moves", moves);
}

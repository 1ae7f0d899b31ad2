/* Objectives, items and the survey, each described once and in the game's own axes. */
#include "shooter/yard.h"

#include <stdlib.h>
#include <string.h>

static tai_shooter_body *const bot = &yard.bodies[BOT];
static const tai_shooter_input *const input = &yard.inputs[BOT];

static void set_up(void)
{
    yard_prepare();
    yard.def.game_surveys = false;
    yard.def.repeatable = true;
}

TestSuite(map, .init = set_up, .fini = yard_close);

static bool is_at(float x, float z)
{
    return tai_distance(bot->feet, tai_vec(x, 0, z)) < 1;
}

static tai_objective_id add_flag(tai_team owner, float x, float z)
{
    const tai_objective_def def = {.size = sizeof def,
                                   .name = tai_team_colour(owner),
                                   .owner = owner,
                                   .position = {x, 0.9F, z},
                                   .radius = 3};
    tai_objective_id id;
    cr_assert_eq(tai_shooter_add_objective(yard.shooter, &def, &id, NULL), TAI_OK);
    return id;
}

Test(map, a_bot_fetches_a_flag_and_its_keys_say_the_same_as_its_wish)
{
    yard_open("ctf");
    add_flag(RED, -10, -5);
    const tai_objective_id flag = add_flag(BLUE, 10, 12);
    yard_add_human(FRIEND, RED, tai_vec(0, 0, -15));
    yard_add_bot(tai_vec(0, 0, 0));
    cr_assert_eq(tai_shooter_hear(yard.shooter, FRIEND, "attack"), TAI_OK);
    YARD_AWAIT(6000, is_at(10, 12));
    const tai_shooter_objective taken = {
        .size = sizeof taken, .owner = BLUE, .state = TAI_CARRIED, .carrier = BOT};
    cr_assert_eq(tai_shooter_report_objective(yard.shooter, flag, &taken), TAI_OK);
    float widest = 0;
    for (int step = 0; step < 200 && !is_at(-10, -5); step++) {
        yard_step();
        const tai_vec3 ahead = tai_unit(tai_vec(input->look.x, 0, input->look.z));
        const tai_vec3 right = tai_vec(-ahead.z, 0, ahead.x);
        const tai_vec3 keys =
            tai_add(tai_scale(ahead, input->forward), tai_scale(right, input->right));
        cr_assert_lt(tai_distance(keys, input->wish), 0.001);
        widest = fmaxf(widest, fabsf(input->right));
    }
    cr_expect(is_at(-10, -5) && widest > 0.5);
    cr_expect_not_null(strstr(yard.output, "ttacking"), "%s", yard.output);
}

Test(map, a_hurt_bot_stands_at_a_charger_until_it_is_well_or_that_is_empty)
{
    yard_open("tdm");
    const tai_item_def def = {.size = sizeof def, .kind = TAI_ITEM_HEALTH, .amount = 50};
    const tai_box on_the_wall = {{3, 1, YARD_HALF - 0.2F}, {3.6F, 1.8F, YARD_HALF}};
    tai_item_id charger;
    cr_assert_eq(tai_shooter_add_charger(yard.shooter, &def, &on_the_wall, &charger, NULL), TAI_OK);
    yard_add_bot(tai_vec(0, 0, 12));
    bot->health = 20;
    YARD_AWAIT(5000, input->use);
    YARD_KEEP(500, input->use && input->look.z > 0.7 && tai_length(input->wish) == 0);
    yard.pinned = true;
    cr_assert_eq(tai_shooter_report_item(yard.shooter, charger, false), TAI_OK);
    YARD_KEEP(100, !input->use);
    cr_assert_eq(tai_shooter_report_item(yard.shooter, charger, true), TAI_OK);
    YARD_AWAIT(60000, input->use);
    bot->health = 100;
    YARD_KEEP(100, !input->use);
}

Test(map, a_restart_keeps_a_hold_and_the_survey)
{
    yard_open("tdm");
    yard_add_human(FRIEND, RED, tai_vec(6, 0, -9));
    yard_add_bot(tai_vec(0, 0, 0));
    yard_step();
    cr_assert_eq(tai_shooter_hear(yard.shooter, FRIEND, "hold"), TAI_OK);
    yard.bodies[FRIEND].feet.x = -15;
    tai_shooter_restart(yard.shooter);
    tai_shooter_info info = {.size = sizeof info};
    cr_assert(tai_shooter_get(yard.shooter, &info) == TAI_OK && info.surveyed &&
              info.node_count > 99);
    YARD_AWAIT(5000, tai_distance(bot->feet, tai_vec(6, 0, -9)) < 3);
}

Test(map, a_survey_is_spread_over_steps_and_announced)
{
    yard.def.repeatable = false;
    yard_open("tdm");
    YARD_AWAIT(200, strstr(yard.output, "surveying yard;"));
    YARD_KEEP(1000, !strstr(yard.output, "done\n"));
    YARD_AWAIT(600000, strstr(yard.output, "the survey of yard is done\n"));
}

static struct {
    int live, made, failing;
} heap;

static void *resize(void *user, void *block, size_t size)
{
    (void)user;
    if (size == 0) {
        heap.live -= block != NULL;
        free(block);
        return NULL;
    }
    if (++heap.made == heap.failing) {
        return NULL;
    }
    heap.live += block == NULL;
    return realloc(block, size);
}

Test(map, memory_comes_from_the_allocator_and_none_is_taken_in_play)
{
    yard.world.allocator.resize = resize;
    yard_open("tdm");
    yard_step();
    const int made = heap.made;
    yard_add_bot(tai_vec(0, 0, 0));
    yard_add_human(ENEMY, BLUE, tai_vec(8, 0, 0));
    YARD_KEEP(5000, heap.made == made);
    yard_close();
    cr_expect(made > 10 && heap.live == 0);
}

Test(map, each_allocation_of_a_shooter_and_its_map_may_fail)
{
    yard.world.allocator.resize = resize;
    const tai_nav3d_entity spawn = {.size = sizeof spawn};
    for (tai_status status = TAI_ERR_MEMORY; status != TAI_OK;) {
        heap.made = 0;
        heap.failing++;
        tai_error error = {0};
        status = tai_shooter_create(&yard.def, &yard.shooter, &error);
        status =
            status == TAI_OK ? tai_shooter_set_map(yard.shooter, "", "tdm", NULL, &error) : status;
        status = status == TAI_OK ? tai_shooter_add_entity(yard.shooter, &spawn, &error) : status;
        cr_assert_eq(status, heap.made >= heap.failing ? TAI_ERR_MEMORY : TAI_OK);
        cr_assert(status == TAI_OK || strstr(error.message, "memory"), "%s", error.message);
        if (status != TAI_OK && yard.shooter != NULL) {
            yard_step();
        }
        yard_close();
        cr_assert_eq(heap.live, 0);
    }
    cr_expect_gt(heap.failing, 10);
}

static void play_a_while(void)
{
    for (int ms = 0; ms < 8000; ms += YARD_STEP_MS) {
        yard_step();
    }
}

Test(map, a_game_that_is_set_up_well_gets_no_warning)
{
    yard_open("ctf");
    add_flag(RED, -10, -5);
    add_flag(BLUE, 10, 12);
    yard_add_bot(tai_vec(0, 0, 0));
    play_a_while();
    cr_expect_null(strstr(yard.output, "warning"), "%s", yard.output);
}

Test(map, a_game_is_warned_when_there_is_no_flag_to_take)
{
    yard_open("ctf");
    add_flag(RED, -10, -5);
    yard_add_bot(tai_vec(0, 0, 0));
    play_a_while();
    cr_expect_not_null(strstr(yard.output, "red team has no flag to take"), "%s", yard.output);
}

Test(map, a_game_is_warned_when_a_bot_carries_no_weapon_that_was_described)
{
    yard_open("tdm");
    yard_add_bot(tai_vec(0, 0, 0));
    bot->carried = 1U << 3;
    play_a_while();
    cr_expect_not_null(strstr(yard.output, "bots cannot fire"), "%s", yard.output);
}

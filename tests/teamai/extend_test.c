/* Modes and strategies that a game adds. */
#include "support/observe.h"

#include <stdio.h>
#include <string.h>

TestSuite(extend, .fini = stage_close);

static bool give_task(void *user, const tai_world *world, tai_player_id bot, tai_task_def *task)
{
    cr_assert_eq(world, stage.world);
    cr_assert_eq(bot.bits, stage_actor("A")->id.bits);
    *task = *(const tai_task_def *)user;
    return task->kind != TAI_TASK_NONE;
}

static actor *play_mode(tai_mode_def mode)
{
    mode.size = sizeof mode;
    mode.name = "koth";
    stage_open((stage_def){0});
    cr_assert_eq(tai_mode_add(stage.world, &mode, NULL), TAI_OK);
    stage_change_map("hill", "KotH");
    stage_pitch();
    return stage_bot(RED, "A", at(1000, 1000));
}

static tai_status use_roster(const char *text, tai_error *error)
{
    tai_roster *roster = NULL;
    const tai_status status =
        tai_roster_parse(text, strlen(text), "r.ini", stage.world, &roster, error);
    if (status == TAI_OK) {
        cr_assert_eq(tai_team_set_roster(stage.world, RED, roster), TAI_OK);
        cr_assert_eq(tai_team_set_roster(stage.world, BLUE, NULL), TAI_OK);
        tai_roster_destroy(stage.roster);
        stage.roster = roster;
    }
    return status;
}

Test(extend, a_modes_rule_sends_a_bot_somewhere_to_stay)
{
    tai_task_def task = {TAI_TASK_HOLD, at(3000, 400), 150, false, "on the hill"};
    const actor *bot = play_mode((tai_mode_def){.choose_task = give_task, .user = &task});
    STAGE_AWAIT(8000, tai_distance(bot->facts.position, task.position) <= 150);
    STAGE_KEEP(3000, tai_distance(bot->facts.position, task.position) <= 160);
    cr_assert_gt(tai_distance(bot->facts.position, task.position), 80);
    cr_assert_eq(info_of(bot).task, TAI_TASK_HOLD);
    cr_assert_str_eq(info_of(bot).task_reason, "on the hill");
}

Test(extend, a_modes_rule_can_have_a_thing_used)
{
    tai_task_def task = {TAI_TASK_RECOVER, at(2000, 1000), 100, true, NULL};
    const actor *bot = play_mode((tai_mode_def){.choose_task = give_task, .user = &task});
    STAGE_AWAIT(4000, intent_of(bot).use);
    cr_assert_leq(tai_distance(bot->facts.position, task.position), 100);
    cr_assert_eq(info_of(bot).task, TAI_TASK_RECOVER);
}

Test(extend, the_mode_that_it_is_like_decides_what_the_rule_leaves_or_botches)
{
    tai_task_def task = {0};
    const actor *bot =
        play_mode((tai_mode_def){.like = "ctf", .choose_task = give_task, .user = &task});
    stage_take(BLUE_FLAG, bot);
    STAGE_AWAIT(500, info_of(bot).task == TAI_TASK_CARRY);
    task = (tai_task_def){.kind = TAI_TASK_ROAM, .position = at(NAN, 0)};
    STAGE_KEEP(500, info_of(bot).task == TAI_TASK_CARRY);
    task.position = at(2000, 0);
    STAGE_AWAIT(500, info_of(bot).task == TAI_TASK_ROAM);
}

Test(extend, a_humans_order_comes_before_the_modes_rule)
{
    tai_task_def task = {TAI_TASK_ATTACK, at(8000, 400), 0, false, NULL};
    const actor *bot = play_mode((tai_mode_def){.choose_task = give_task, .user = &task});
    const actor *human = stage_human(RED, "Ann", at(1200, 1000));
    stage_order(human, "A follow");
    STAGE_AWAIT(500, info_of(bot).task == TAI_TASK_FOLLOW);
    stage_order(human, "A dismiss");
    STAGE_AWAIT(500, info_of(bot).task == TAI_TASK_ATTACK);
}

static float prefer_far(void *user, const tai_world *world, tai_player_id bot, tai_player_id enemy)
{
    (void)world;
    (void)bot;
    return enemy.bits == stage_actor("Far")->id.bits ? *(const float *)user : 0.0F;
}

Test(extend, a_mode_can_single_out_an_enemy)
{
    float bonus = 0;
    actor *bot = play_mode((tai_mode_def){.rate_enemy = prefer_far, .user = &bonus});
    bot->pinned = true;
    const actor *near = stage_human(BLUE, "Near", at(1500, 1000));
    const actor *far = stage_human(BLUE, "Far", at(2500, 1100));
    stage_run(1000);
    cr_assert_eq(intent_of(bot).target.bits, near->id.bits);
    bonus = 2;
    STAGE_AWAIT(1000, intent_of(bot).target.bits == far->id.bits);
}

static int guards;
static const char *guard_reason;

static void keep_guards(void *user, const tai_world *world, tai_team team, tai_needs *needs)
{
    (void)world;
    cr_assert_eq(user, &guards);
    cr_assert_eq(team, RED);
    cr_assert_eq(tai_needs_add(needs, (tai_objective_id){0}, 1, ""), TAI_ERR_STALE_ID);
    cr_assert_eq(tai_needs_add(needs, RED_FLAG->id, -1, ""), TAI_ERR_ARGUMENT);
    for (int i = 0; i < 32; i++) {
        cr_assert_eq(tai_needs_add(needs, RED_FLAG->id, guards, guard_reason), TAI_OK);
    }
    cr_assert_eq(tai_needs_add(needs, RED_FLAG->id, 9, ""), TAI_ERR_FULL);
}

static const tai_strategy_def CAUTIOUS = {sizeof CAUTIOUS, "cautious", keep_guards, &guards};

Test(extend, a_strategys_needs_get_the_nearest_free_bots)
{
    stage_open((stage_def){0});
    cr_assert_eq(tai_strategy_add(stage.world, &CAUTIOUS, NULL), TAI_OK);
    cr_assert_eq(use_roster("[team]\nstrategy = Cautious\n[bot A]\norders = attack", NULL), TAI_OK);
    stage_pitch();
    guards = 1;
    guard_reason = "stay home";
    stage_bot(RED, "A", at(700, 1000))->pinned = true;
    stage_bot(RED, "C", at(7000, 1000))->pinned = true;
    stage_bot(RED, "B", at(1000, 1000))->pinned = true;
    stage_run(11000);
    cr_assert_eq(squad_of(stage_actor("A")).order, TAI_SQUAD_ATTACK);
    cr_assert_eq(squad_of(stage_actor("B")).order, TAI_SQUAD_DEFEND);
    cr_assert_eq(squad_of(stage_actor("C")).order, TAI_SQUAD_FREELANCE);
    cr_assert_str_eq(info_of(stage_actor("B")).squad_reason, "stay home");

    guards = 2;
    guard_reason = "100%s\nhome";
    STAGE_AWAIT(5100, squad_of(stage_actor("C")).order == TAI_SQUAD_DEFEND);
    cr_assert_str_eq(info_of(stage_actor("B")).squad_reason, "100%s home");

    guards = 0;
    stage_run(5100);
    cr_assert_str_eq(info_of(stage_actor("C")).squad_reason, "it has only just been sent there");
}

Test(extend, a_roster_knows_the_additions_of_its_own_world_only)
{
    const actor *bot = play_mode((tai_mode_def){0});
    tai_error error;
    cr_assert_eq(use_roster("[team]\nstrategy = cautious", &error), TAI_ERR_INPUT);
    cr_assert_eq(tai_strategy_add(stage.world, &CAUTIOUS, NULL), TAI_OK);
    cr_assert_eq(use_roster("[team]\nstrategy = cautios", &error), TAI_ERR_INPUT);
    cr_assert_not_null(strstr(error.message, "use adaptive, classic or cautious"));
    cr_assert_eq(use_roster("[team koht]", &error), TAI_ERR_INPUT);
    cr_assert_not_null(strstr(error.message, "or koth"));
    cr_assert_eq(use_roster("[team]\nskill = 1\n[team KOTH]\nskill = 6", NULL), TAI_OK);
    cr_assert_eq(info_of(bot).skill, 6);

    tai_roster *roster = stage.roster;
    stage.roster = NULL;
    stage_open((stage_def){0});
    cr_assert_eq(tai_roster_set(roster, "strategy = cautious", NULL), TAI_OK);
    cr_assert_eq(tai_team_set_roster(stage.world, RED, roster), TAI_ERR_ARGUMENT);
    tai_roster_destroy(roster);
}

static void expect_refusal(const char *name, const char *like, tai_status status, const char *words)
{
    tai_error error;
    const tai_mode_def mode = {.size = sizeof mode, .name = name, .like = like};
    cr_assert_eq(tai_mode_add(stage.world, &mode, &error), status);
    cr_assert_not_null(strstr(error.message, words), "%s", error.message);
}

Test(extend, a_bad_def_is_refused_with_the_cause)
{
    stage_open((stage_def){0});
    expect_refusal(NULL, NULL, TAI_ERR_ARGUMENT, "a name");
    expect_refusal("", NULL, TAI_ERR_ARGUMENT, "letters");
    expect_refusal("two words", NULL, TAI_ERR_ARGUMENT, "letters");
    expect_refusal("CTF", NULL, TAI_ERR_ARGUMENT, "already");
    expect_refusal("koth", "race", TAI_ERR_ARGUMENT, "no mode \"race\"");
    for (int i = 0; i < TAI_MAX_ADDED; i++) {
        char name[16];
        (void)snprintf(name, sizeof name, "m%d", i);
        const tai_mode_def mode = {.size = sizeof mode, .name = name};
        cr_assert_eq(tai_mode_add(stage.world, &mode, NULL), TAI_OK);
    }
    expect_refusal("koth", NULL, TAI_ERR_FULL, "limit is 16");
    cr_assert_eq(use_roster("[team m15]", NULL), TAI_OK);

    tai_strategy_def strategy = CAUTIOUS;
    strategy.name = "classic";
    cr_assert_eq(tai_strategy_add(stage.world, &strategy, NULL), TAI_ERR_ARGUMENT);
    strategy = (tai_strategy_def){.size = sizeof strategy, .name = "idle"};
    cr_assert_eq(tai_strategy_add(stage.world, &strategy, NULL), TAI_ERR_ARGUMENT);
}

Test(extend, a_mode_that_is_like_no_other_has_its_objectives_used)
{
    stage_open((stage_def){0});
    const tai_mode_def mode = {.size = sizeof mode, .name = "shrines"};
    cr_assert_eq(tai_mode_add(stage.world, &mode, NULL), TAI_OK);
    stage_change_map("glade", "shrines");
    const prop *shrine =
        stage_objective("shrine", TAI_OBJECTIVE_USE, TAI_TEAM_NONE, 0, at(2000, 0));
    const actor *bot = stage_bot(RED, "A", at(0, 0));
    STAGE_AWAIT(6000, intent_of(bot).use);
    cr_assert_eq(info_of(bot).objective.bits, shrine->id.bits);
}

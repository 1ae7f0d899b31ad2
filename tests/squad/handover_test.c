/* Dropping something for a human. */
#include "support/observe.h"
#include "teamai/orders.h"

#include <string.h>

static actor *vesna, *odo, *ana;
static prop *bomb;

static void allow(bool objectives, bool weapons)
{
    const tai_drop_rules rules = {sizeof rules, objectives, weapons, 200};
    cr_assert_eq(tai_world_set_drop_rules(stage.world, &rules, NULL), TAI_OK);
}

/* Vesna has the bomb, and Odo a rocket launcher. */
static void open_round(void)
{
    stage_open((stage_def){.mode = "bomb"});
    stage_objective("site A", TAI_OBJECTIVE_USE, BLUE, 0, at(8500, 1000));
    bomb = stage_objective("bomb", TAI_OBJECTIVE_CARRY, TAI_TEAM_NONE, 0, at(0, 0));
    stage_floor(9000, 2000);
    vesna = stage_bot(RED, "Vesna", at(3000, 600));
    odo = stage_bot(RED, "Odo", at(3500, 1400));
    ana = stage_human(RED, "Ana", at(500, 300));
    odo->facts.weapons |= 1U << ROCKET;
    stage_take(bomb, vesna);
    stage_step();
    allow(true, true);
}

TestSuite(handover, .init = open_round, .fini = stage_close);

static void expect_refusal(const char *line, const char *reply)
{
    cr_expect_eq(stage_say(ana, line), TAI_ERR_REFUSED, "%s", line);
    cr_expect_str_eq(last_text(TAI_EVENT_REPLY), reply, "%s: %s", line, last_text(TAI_EVENT_REPLY));
}

Test(handover, the_carrier_brings_the_bomb_and_no_bot_takes_it_back)
{
    stage_order(ana, "gimme the bomb");
    cr_expect_str_eq(info_of(vesna).order, "drop bomb to Ana");
    STAGE_AWAIT(10000, intent_of(vesna).drop == TAI_DROP_OBJECTIVE);
    cr_expect_leq(distance_to(vesna, ana->facts.position), 200);
    cr_expect_gt(tai_dot(intent_of(vesna).aim,
                         tai_unit(tai_sub(ana->facts.position, vesna->facts.position))),
                 0.9F);
    stage_drop(bomb, at(400, 300));
    stage_run(200);
    STAGE_KEEP(7000, intent_of(vesna).drop == TAI_DROP_NOTHING &&
                         task_of(vesna) != TAI_TASK_RECOVER && task_of(odo) != TAI_TASK_RECOVER);
    cr_expect_str_empty(info_of(vesna).order);
    STAGE_AWAIT(2000, task_of(vesna) == TAI_TASK_RECOVER);
}

Test(handover, the_bot_with_a_weapon_to_spare_brings_it_and_goes_back_to_its_order)
{
    stage_order(ana, "Odo hold 3500 1400");
    stage_order(ana, "need a gun");
    STAGE_AWAIT(12000, intent_of(odo).drop == TAI_DROP_WEAPON);
    cr_expect_eq(intent_of(odo).drop_weapon, ROCKET);
    odo->facts.weapons &= ~(1U << ROCKET);
    STAGE_AWAIT(5000, strncmp(info_of(odo).order, "hold", 4) == 0);
    expect_refusal("drop", "Can't: no bot has one to spare.");
}

Test(handover, a_bot_gives_up_if_the_game_does_nothing)
{
    stage_order(ana, "Odo drop");
    STAGE_AWAIT(12000, intent_of(odo).drop == TAI_DROP_WEAPON);
    STAGE_AWAIT(5000, info_of(odo).order[0] == '\0' && intent_of(odo).drop == TAI_DROP_NOTHING);
}

Test(handover, it_reads_back_in_words_and_as_data)
{
    tai_order order = {.size = sizeof order};
    cr_assert_eq(tai_team_order(stage.world, RED, "Odo drop rocket to Ana", NULL), TAI_OK);
    cr_expect_str_eq(info_of(odo).order, "drop rocket to Ana");
    tai_bot_get_order(stage.world, odo->id, &order);
    cr_expect_eq(tai_bot_set_order(stage.world, vesna->id, &order, NULL, NULL), TAI_ERR_REFUSED);
    order.weapons = 0;
    cr_expect_eq(tai_bot_set_order(stage.world, vesna->id, &order, NULL, NULL), TAI_OK);
    cr_expect_str_eq(info_of(vesna).order, "drop bomb to Ana");
}

Test(handover, a_refusal_names_the_cause)
{
    expect_refusal("Odo drop the bomb", "Can't: I don't have it.");
    expect_refusal("Vesna drop me a gun", "Can't: I have none to spare.");
    expect_refusal("drop me a railgun", "Can't: no such weapon here.");
    stage_kill(ana);
    stage_step();
    expect_refusal("drop bomb", "Can't: you are dead.");
    allow(false, false);
    expect_refusal("drop bomb", "Can't: this game lets nobody drop it.");
    expect_refusal("drop me a gun", "Can't: this game lets nobody drop a weapon.");
}

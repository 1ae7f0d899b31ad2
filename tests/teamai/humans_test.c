/* The commander, with a human on its team. */
#include "support/observe.h"

#include <string.h>

static actor *ana;

static int guards(void)
{
    int count = 0;
    for (const char *name = "VWXY"; *name != '\0'; name++) {
        count += squad_of(stage_actor((char[]){*name, '\0'})).order == TAI_SQUAD_DEFEND;
    }
    return count;
}

/* Enemies whom nobody can sense make the commander keep a guard. */
static void open_team(void)
{
    stage_open((stage_def){.strategy = "adaptive",
                           .roster = STAGE_DOCTRINE
                           "orders = attack\n[team ctf]\ndoctrine_switch_cost = 0.01"});
    stage_pitch();
    stage_bots(RED, "VWXY");
    ana = stage_human(RED, "Ana", at(4500, 0));
    for (int i = 0; i < 4; i++) {
        stage_human(BLUE, "Foe", at(0, -50000));
        stage.actors[i].pinned = true;
    }
    stage_run(3000);
    cr_assert_gt(guards(), 0, "%s", squads_of(RED));
}

TestSuite(humans, .init = open_team, .fini = stage_close);

Test(humans, she_is_the_guard_if_she_says_so_and_not_if_she_passes)
{
    const int before = guards();
    ana->facts.position = RED_FLAG->home;
    STAGE_KEEP(12000, guards() == before);
    stage_say(ana, "I defend");
    stage_run(3000);
    cr_assert_lt(guards(), before, "%s", squads_of(RED));
    STAGE_AWAIT(11000, strstr(last_text(TAI_EVENT_REMARK), "Ana, defend red flag."));
}

Test(humans, def_adds_to_the_guards)
{
    const int before = guards();
    stage_order(ana, "def pls");
    STAGE_KEEP(15000, guards() == before + 1);
}

Test(humans, a_callout_brings_the_commander_home)
{
    const int before = guards();
    stage_order(ana, "4 in our base");
    STAGE_AWAIT(2000, guards() > before);
}

Test(humans, the_plan_is_told_unless_she_wants_quiet)
{
    STAGE_AWAIT(15000, strstr(last_text(TAI_EVENT_REMARK), "Plan: "));
    stage_order(ana, "shut up");
    stage_take(RED_FLAG, stage_actor("Foe"));
    STAGE_KEEP(45000, count_events(TAI_EVENT_REMARK) == 0);
    stage_order(ana, "speak");
    stage_return(RED_FLAG);
    STAGE_AWAIT(20000, count_events(TAI_EVENT_REMARK) > 0);
}

Test(humans, a_callout_gives_number_and_place)
{
    stage_run(12000);
    stage_human(BLUE, "E", at(1700, 700));
    stage_human(BLUE, "F", at(1700, 800));
    STAGE_AWAIT(12000, strstr(last_text(TAI_EVENT_REMARK), "2 coming, our "));
}

Test(humans, in_position_at_the_flag_makes_her_its_guard)
{
    const int before = guards();
    ana->facts.position = RED_FLAG->home;
    stage_step();
    stage_order(ana, "in position");
    cr_expect_str_eq(last_text(TAI_EVENT_REPLY), "OK, you have red flag.");
    STAGE_AWAIT(3000, guards() < before);
}

Test(humans, nobody_is_expected_where_she_says_that_it_is_clear)
{
    const int region = tai_region_at(stage.world, ana->facts.position);
    tai_region_info info = {.size = sizeof info};
    stage_run(10000);
    tai_region_get(stage.world, region, RED, &info);
    cr_assert_gt(info.unsensed_enemies, 0);
    stage_order(ana, "sector clear");
    stage_run(2000);
    tai_region_get(stage.world, region, RED, &info);
    cr_expect_eq(info.unsensed_enemies, 0);
}

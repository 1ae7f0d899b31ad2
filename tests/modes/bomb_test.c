#include "support/observe.h"

static prop *sites[2], *bomb;

static void set_up(void)
{
    stage_open((stage_def){.mode = "bomb"});
    sites[0] = stage_objective("site A", TAI_OBJECTIVE_USE, BLUE, 1, at(5000, 300));
    sites[1] = stage_objective("site B", TAI_OBJECTIVE_USE, BLUE, 1, at(5000, 1700));
    bomb = stage_objective("bomb", TAI_OBJECTIVE_CARRY, TAI_TEAM_NONE, 0, at(0, 0));
    stage_floor(6000, 2000);
}

static void plant_at(tai_vec3 position)
{
    bomb->facts.disabled = sites[0]->facts.disabled = true;
    sites[1]->facts.owner = RED;
    stage_drop(sites[1], position);
}

TestSuite(bomb, .init = set_up, .fini = stage_close);

Test(bomb, only_the_carrier_plants)
{
    stage_bots(RED, "ABC");
    stage_take(bomb, stage_actor("B"));
    STAGE_AWAIT(20000, intent_of(stage_actor("B")).use);
    cr_assert(fminf(distance_to(stage_actor("B"), sites[0]->home),
                    distance_to(stage_actor("B"), sites[1]->home)) < 200);
    STAGE_KEEP(3000, intent_of(stage_actor("B")).use && !intent_of(stage_actor("A")).use &&
                         !intent_of(stage_actor("C")).use);
}

Test(bomb, an_escort_keeps_its_task_on_the_way_to_a_site_out_of_sight)
{
    stage_bots(RED, "ABCD");
    stage_take(bomb, stage_actor("B"));
    stage_actor("B")->pinned = true;
    stage_wall(4500, 0, 4600, 800);
    stage_wall(4500, 1200, 4600, 2000);
    stage_floor(6000, 2000);
    STAGE_AWAIT(20000, task_of(stage_actor("A")) == TAI_TASK_ESCORT);
    STAGE_KEEP(3000, task_of(stage_actor("A")) == TAI_TASK_ESCORT);
}

Test(bomb, one_bot_fetches_it_when_dropped)
{
    stage_bots(RED, "ABC");
    stage_drop(bomb, at(1000, 1900));
    stage_run(500);
    cr_assert(heads_for(stage_actor("C"), at(1000, 1900)));
    cr_assert(task_of(stage_actor("A")) != TAI_TASK_RECOVER &&
              !heads_for(stage_actor("A"), at(1000, 1900)));
}

Test(bomb, the_sides_change_jobs_once_it_is_planted)
{
    stage_bots(BLUE, "AB");
    actor *planter = stage_bot(RED, "P", at(100, 100));
    planter->pinned = true;
    stage_take(bomb, planter);
    stage_run(500);
    cr_assert_str_neq(squad_of(stage_actor("A")).objective_name,
                      squad_of(stage_actor("B")).objective_name);

    plant_at(at(5200, 1800));
    stage_run(500);
    EXPECT_SQUADS(RED, "defend site B: P*");
    stage_kill(planter);
    STAGE_AWAIT(20000, intent_of(stage_actor("A")).use || intent_of(stage_actor("B")).use);
    const actor *defuser = stage_actor(intent_of(stage_actor("A")).use ? "A" : "B");
    cr_assert(distance_to(defuser, at(5200, 1800)) < 70);
}

#include "support/observe.h"

static prop *hostage;
static actor *rescuer;

static void set_up(void)
{
    stage_open((stage_def){.mode = "rescue"});
    hostage = stage_objective("hostage", TAI_OBJECTIVE_CARRY, RED, 1, at(4000, 1000));
    stage_objective("zone", TAI_OBJECTIVE_DELIVER, TAI_TEAM_NONE, 0, at(500, 1000));
    stage_floor(6000, 2000);
    rescuer = stage_bot(BLUE, "R", at(1000, 1000));
}

static void free_hostage(void)
{
    STAGE_AWAIT(15000, intent_of(rescuer).use);
    hostage->facts.state = TAI_CARRIED;
    hostage->facts.carrier = rescuer->id;
    hostage->facts.position = hostage->home;
}

TestSuite(rescue, .init = set_up, .fini = stage_close);

Test(rescue, a_hostage_is_freed_waited_for_and_led_out)
{
    free_hostage();
    STAGE_KEEP(5000, distance_to(rescuer, hostage->home) < 700);
    cr_assert(distance_to(rescuer, hostage->home) > 300);

    stage_take(hostage, rescuer);
    STAGE_AWAIT(15000, distance_to(rescuer, at(500, 1000)) < 100);
}

Test(rescue, its_keepers_guard_it)
{
    stage_bot(RED, "K", at(5900, 1900));
    stage_run(500);
    EXPECT_SQUADS(RED, "defend hostage: K*");
    EXPECT_SQUADS(BLUE, "attack hostage: R*");
}

Test(rescue, its_leader_goes_back_for_a_hostage_that_has_stalled_in_plain_sight)
{
    free_hostage();
    STAGE_AWAIT(3000, distance_to(rescuer, hostage->home) > 400);
    STAGE_AWAIT(3000, distance_to(rescuer, hostage->home) < 300);
}

Test(rescue, a_hostage_that_stays_snagged_is_drawn_off_to_another_side)
{
    free_hostage();
    STAGE_AWAIT(3000, distance_to(rescuer, hostage->home) > 300);
    STAGE_AWAIT(20000, rescuer->facts.position.x > hostage->home.x + 50);
}

Test(rescue, a_hostage_is_led_round_by_the_stairs_and_not_down_the_ladder)
{
    static const tai_node nodes[] = {
        {{4000, 1000, 0}, 0}, {{500, 1000, 0}, 0}, {{4000, 1900, 0}, 0}, {{500, 1900, 0}, 0}};
    static const tai_link links[] = {{0, 1, 8, TAI_LINK_CLIMB},
                                     {1, 0, 8, TAI_LINK_CLIMB},
                                     {0, 2, 2, TAI_LINK_WALK},
                                     {2, 3, 8, TAI_LINK_WALK},
                                     {3, 1, 2, TAI_LINK_WALK}};
    const tai_graph_def graph = {
        .size = sizeof graph, .nodes = nodes, .node_count = 4, .links = links, .link_count = 5};
    free_hostage();
    cr_assert_eq(tai_world_set_graph(stage.world, &graph, NULL), TAI_OK);
    stage_take(hostage, rescuer);
    STAGE_AWAIT(4000, rescuer->facts.position.y > 1600);
}

Test(rescue, a_hostage_is_led_to_the_zone_that_is_nearest_on_foot)
{
    static const tai_node nodes[] = {
        {{4000, 1000, 0}, 0}, {{500, 1000, 0}, 0}, {{5000, 1000, 0}, 0}};
    static const tai_link links[] = {{0, 1, 8, TAI_LINK_WALK}, {0, 2, 30, TAI_LINK_WALK}};
    const tai_graph_def graph = {
        .size = sizeof graph, .nodes = nodes, .node_count = 3, .links = links, .link_count = 2};
    stage_objective("beyond a wall", TAI_OBJECTIVE_DELIVER, TAI_TEAM_NONE, 0, at(5000, 1000));
    free_hostage();
    cr_assert_eq(tai_world_set_graph(stage.world, &graph, NULL), TAI_OK);
    stage_take(hostage, rescuer);
    STAGE_AWAIT(5000, rescuer->facts.position.x < 2500);
}

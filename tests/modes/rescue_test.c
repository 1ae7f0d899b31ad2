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

TestSuite(rescue, .init = set_up, .fini = stage_close);

Test(rescue, a_hostage_is_freed_waited_for_and_led_out)
{
    STAGE_AWAIT(15000, intent_of(rescuer).use);
    hostage->facts.state = TAI_CARRIED;
    hostage->facts.carrier = rescuer->id;
    hostage->facts.position = hostage->home;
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

/* What opens what. tests/hosts/quake2/server has bots work such machines in a real game. */
#include "nav3d/boxes.h"

TestSuite(wiring, .fini = boxes_close);

static const tai_vec3 BEYOND = {700, 0, 0};
static const float NEAR = 200, ALSO_NEAR = 300, BEHIND = 650;

/* The door's name is "m0". */
static void hall_with_a_door(void)
{
    boxes_open(768);
    boxes_floor(0, 768, 0);
    boxes_mover(NAV3D_DOOR, TAI_NAV3D_BY_SWITCH, box(504, -128, 0, 512, 128, 1024),
                tai_vec(0, 0, 1024));
    boxes_point(TAI_NAV3D_OBJECTIVE, BEYOND);
}

static tai_nav3d_entity *add_button(float x, const char *target)
{
    boxes.entities[boxes.entity_count] = (tai_nav3d_entity){.kind = TAI_NAV3D_SWITCH,
                                                            .target = target,
                                                            .box = box(x, 124, 40, x + 16, 128, 56),
                                                            .stay_s = INFINITY};
    return &boxes.entities[boxes.entity_count++];
}

static tai_nav3d_entity *add_relay(const char *name, const char *target)
{
    boxes.entities[boxes.entity_count] =
        (tai_nav3d_entity){.kind = TAI_NAV3D_MARKER, .name = name, .target = target};
    return &boxes.entities[boxes.entity_count++];
}

static bool opens(void)
{
    boxes_start();
    cr_assert_eq(boxes_survey(NULL), TAI_OK);
    return tai_nav3d_reaches(boxes.nav, BEYOND);
}

Test(wiring, a_signal_passes_along_relays_whatever_their_case)
{
    hall_with_a_door();
    add_button(NEAR, "First");
    add_relay("first", "second");
    cr_expect_not(opens());
    add_relay("SECOND", "m0");
    cr_expect(opens());
}

Test(wiring, a_ring_of_relays_opens_nothing_until_a_button_joins_it)
{
    hall_with_a_door();
    add_relay("a", "b");
    add_relay("b", "a");
    add_relay("b", "m0");
    cr_expect_not(opens());
    add_button(NEAR, "a");
    cr_expect(opens());
}

Test(wiring, a_counter_needs_enough_buttons_on_this_side)
{
    hall_with_a_door();
    add_relay("count", "m0")->count = 2;
    add_button(NEAR, "count");
    cr_expect_not(opens());
    add_button(BEHIND, "count");
    cr_expect_not(opens());
    add_button(ALSO_NEAR, "count");
    cr_expect(opens());
}

Test(wiring, a_locked_button_needs_whatever_unlocks_it)
{
    hall_with_a_door();
    add_button(NEAR, "m0")->master = "power";
    add_relay("power", NULL);
    add_button(BEHIND, "power");
    cr_expect_not(opens());
    add_button(ALSO_NEAR, "power");
    cr_expect(opens());
}

Test(wiring, a_wall_can_be_removed)
{
    hall_with_a_door();
    add_button(NEAR, NULL)->removes = "m0";
    cr_expect(opens());
}

/* The same maps in other games: other units and axes, other physics, and other frame rates. */
#include "nav3d/boxes.h"

TestSuite(games, .fini = boxes_close);

typedef struct frame {
    float unit;
    tai_nav3d_up up;
} frame;

/* Quake's units, metres and centimetres. */
static const frame FRAMES[] = {
    {1, TAI_NAV3D_Z_UP}, {0.022F, TAI_NAV3D_Y_UP}, {2.2F, TAI_NAV3D_Z_UP}};

static const tai_vec3 HOME = {64, 0, 0};

/* Stairs, a deadly gap, a door with a button, a lift, a pool, and a teleporter back. */
static tai_vec3 build_course(void)
{
    boxes_open(1600);
    boxes_floor(0, 320, 0);
    boxes_floor(160, 320, 12);
    boxes_floor(200, 320, 24);
    boxes_volume(NAV3D_HURT, box(320, -128, -512, 420, 128, -100), tai_vec(0, 0, 0));
    boxes_floor(420, 900, 24);
    boxes_solid(box(700, -128, 0, 716, -48, 1024));
    boxes_solid(box(700, 48, 0, 716, 128, 1024));
    boxes_solid(box(700, -48, 152, 716, 48, 1024));
    const int door = boxes_mover(NAV3D_DOOR, TAI_NAV3D_BY_SWITCH, box(704, -48, 24, 712, 48, 152),
                                 tai_vec(0, 0, 128));
    boxes_switch(TAI_NAV3D_BY_USE, box(560, 124, 64, 576, 128, 80), door);
    boxes_floor(900, 1028, 8);
    boxes_mover(NAV3D_LIFT, TAI_NAV3D_BY_TOUCH, box(900, -64, 8, 1028, 64, 24), tai_vec(0, 0, 200));
    boxes_floor(1028, 1150, 224);
    boxes_floor(1150, 1400, 100);
    boxes_pool(TAI_NAV3D_WATER, 1150, 1400, 220);
    boxes_floor(1400, 1600, 224);
    boxes_volume(NAV3D_TELEPORT, box(1560, 90, 224, 1580, 110, 260), tai_vec(64, 0, 1));
    return tai_vec(1480, -64, 224);
}

/* The game of boxes has a radius of 16, and shows the preset's own units to the library. */
static void use_preset(tai_nav3d_preset preset)
{
    cr_assert_eq(tai_nav3d_physics_init(&boxes.physics, sizeof boxes.physics, preset), TAI_OK);
    boxes.unit = boxes.physics.radius / 16;
    cr_assert_eq(tai_nav3d_physics_scale(&boxes.physics, 1 / boxes.unit), TAI_OK);
    boxes.frame_ms = boxes.physics.step_ms;
}

Test(games, units_and_axes_change_neither_the_survey_nor_the_time_that_a_bot_takes)
{
    tai_nav3d_progress first = {0};
    int first_ms = 0;
    for (size_t i = 0; i < sizeof FRAMES / sizeof *FRAMES; i++) {
        const tai_vec3 end = build_course();
        boxes.unit = FRAMES[i].unit;
        boxes.up = FRAMES[i].up;
        cr_assert(boxes_reaches(end, 20), "frame %zu", i);
        const int took_ms = boxes.now_ms;
        cr_expect(boxes_reaches(HOME, 5), "frame %zu", i);
        first = i == 0 ? boxes_progress() : first;
        first_ms = i == 0 ? took_ms : first_ms;
        cr_expect_float_eq(boxes_progress().node_count, first.node_count, first.node_count / 50);
        cr_expect_float_eq(boxes_progress().link_count, first.link_count, first.link_count / 20);
        cr_expect_float_eq(took_ms, first_ms, first_ms / 5);
    }
}

Test(games, each_preset_gets_through_the_course)
{
    for (tai_nav3d_preset preset = TAI_NAV3D_HUMAN; preset <= TAI_NAV3D_QUAKE3; preset++) {
        const tai_vec3 end = build_course();
        use_preset(preset);
        boxes.up = TAI_NAV3D_Y_UP;
        cr_expect(boxes_reaches(end, 30), "preset %d", preset);
        cr_expect(boxes_reaches(HOME, 5), "preset %d", preset);
    }
}

Test(games, frames_may_be_shorter_than_a_step)
{
    const tai_vec3 end = build_course();
    use_preset(TAI_NAV3D_HUMAN);
    boxes.frame_ms = 16;
    cr_expect(boxes_reaches(end, 30));
}

Test(games, a_human_runs_at_full_speed_from_the_first_step_and_never_strafe_jumps)
{
    boxes_open(3000);
    boxes_floor(0, 3000, 0);
    use_preset(TAI_NAV3D_HUMAN);
    boxes_start();
    tai_nav3d_body body = boxes.body;
    tai_nav3d_step(&boxes.sim, &body, &(tai_nav3d_input){.wish = {1, 0, 0}});
    cr_expect_float_eq(body.velocity.x * boxes.unit, 5, 0.01);
    tai_nav3d_step(&boxes.sim, &body, &(tai_nav3d_input){0});
    cr_expect_eq(body.velocity.x, 0);
    cr_expect(boxes_reaches(tai_vec(2900, 0, 0), 14));
    cr_expect_eq(boxes.hardest_landing, 0);
}

Test(games, a_body_that_cannot_jump_is_not_sent_over_a_gap)
{
    build_course();
    use_preset(TAI_NAV3D_HUMAN);
    boxes.physics.jump_speed = 0;
    cr_expect_not(boxes_reaches(tai_vec(500, 0, 24), 10));
    cr_expect_geq(boxes.body.feet.z, 0);
}

Test(games, only_a_body_that_steps_in_the_air_gets_on_to_a_ledge_above_its_jump)
{
    for (int steps = 0; steps <= 1; steps++) {
        boxes_open(512);
        boxes_floor(0, 512, 0);
        boxes_floor(256, 512, 58);
        use_preset(TAI_NAV3D_QUAKE3);
        boxes.physics.steps_in_air = steps;
        cr_expect_eq(boxes_reaches(tai_vec(400, 0, 58), 5), steps);
    }
}

static int pad_links;
static uint32_t take_offs;

static void count_links(void *user, const tai_graph_def *graph)
{
    (void)user;
    take_offs = graph->link_ends_count;
    for (uint32_t i = 0; i < graph->link_count; i++) {
        pad_links += graph->links[i].kind == TAI_LINK_JUMP_PAD;
    }
}

static void start_with(tai_nav3d_def def)
{
    def.show_graph = count_links;
    cr_assert_eq(tai_nav3d_create(&def, &boxes.nav, NULL), TAI_OK);
    cr_assert_eq(boxes_describe(), TAI_OK);
}

Test(games, a_jump_pad_throws_a_bot_at_its_marker)
{
    const tai_vec3 far_side = {1100, 0, 128};
    boxes_open(1300);
    boxes_floor(0, 300, 0);
    boxes_floor(900, 1300, far_side.z);
    boxes_volume(NAV3D_HURT, box(300, -128, -512, 900, 128, -200), tai_vec(0, 0, 0));
    boxes_point(TAI_NAV3D_OBJECTIVE, far_side);
    use_preset(TAI_NAV3D_QUAKE3);
    /* It peaks 480 on, and as high as a body rises in a second. */
    const float gravity = boxes.physics.gravity;
    boxes_volume(NAV3D_PUSH, box(200, -32, 0, 264, 32, 8), tai_vec(480, 0, gravity));
    tai_nav3d_entity *pad = &boxes.entities[boxes.entity_count - 1];
    *pad = (tai_nav3d_entity){.kind = TAI_NAV3D_JUMP_PAD, .box = pad->box, .target = "Top"};
    boxes.entities[boxes.entity_count++] = (tai_nav3d_entity){
        .kind = TAI_NAV3D_MARKER, .name = "top", .point = {232 + 480, 0, 4 + gravity / 2}};
    cr_assert_eq(boxes_begin_world(), TAI_OK);
    start_with(boxes_def());
    cr_expect(boxes_reaches(far_side, 6));
    cr_expect_gt(pad_links, 0);
}

Test(games, a_game_with_only_a_trace_has_bots_that_jump_from_the_lip_of_a_gap)
{
    /* Only some widths are too far from a node, and not too far from the lip. */
    for (int lip = 288; lip < 320 && take_offs == 0; lip += 2) {
        for (int width = 180; width < 260 && take_offs == 0; width += 16) {
            boxes_open(800);
            boxes_floor(0, (float)lip, 0);
            boxes_floor((float)(lip + width), 800, 0);
            cr_assert_eq(boxes_begin_world(), TAI_OK);
            tai_nav3d_def def = boxes_def();
            def.game = &(tai_nav3d_game){.size = sizeof *def.game, .trace = def.game->trace};
            start_with(def);
            boxes_survey(NULL);
        }
    }
    cr_assert_gt(take_offs, 0);
    cr_expect(boxes_reaches(tai_vec(700, 0, 0), 6));
}

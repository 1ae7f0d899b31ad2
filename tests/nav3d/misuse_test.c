/* Bad arguments to each call, and each allocation failed in turn. */
#include "nav3d/boxes.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

static const tai_vec3 FAR_SIDE = {320, 0, 0};
static const float ABSURD[] = {NAN, INFINITY, -FLT_MAX, 4e9F};

static tai_error error;

static void open_hall(void)
{
    boxes_open(384);
    boxes_floor(0, 384, 0);
}

TestSuite(misuse, .init = open_hall, .fini = boxes_close);

static void expect_refusal(tai_status status, const char *cause)
{
    cr_expect(status == TAI_ERR_ARGUMENT && strstr(error.message, cause), "%s: %s", cause,
              error.message);
    error = (tai_error){0};
}

static void refuse_def(const tai_nav3d_def *def, const char *cause)
{
    tai_nav3d *nav = boxes.nav;
    expect_refusal(tai_nav3d_create(def, &nav, &error), cause);
    cr_expect_null(nav);
}

Test(misuse, a_bad_def_or_game_is_named)
{
    boxes_start();
    refuse_def(NULL, "no size");
    refuse_def(&(tai_nav3d_def){0}, "no size");
    tai_nav3d_def def = boxes_def();
    const tai_nav3d_game sound = *def.game;
    tai_nav3d_game game = sound;
    def.game = NULL;
    refuse_def(&def, "game is NULL");
    def.game = &game;
    game.trace = NULL;
    refuse_def(&def, "`trace`");
    game = sound;
    game.place_mover = NULL;
    refuse_def(&def, "`place_mover`");
    game = sound;
    game.up = 2;
    refuse_def(&def, "`up`");
    def.physics = NULL;
    refuse_def(&def, "tai_nav3d_physics_init");
    def.world = NULL;
    refuse_def(&def, "`world`");

    tai_world_def flat;
    tai_world_def_init(&flat, sizeof flat);
    flat.space = TAI_SPACE_TOP_DOWN;
    def = boxes_def();
    cr_assert_eq(tai_world_create(&flat, &def.world, NULL), TAI_OK);
    refuse_def(&def, "3D");
    tai_world_destroy(def.world);
}

Test(misuse, every_number_of_the_physics_is_checked)
{
    boxes_start();
    tai_nav3d_def def = boxes_def();
    tai_nav3d_physics physics;
    def.physics = &physics;
    for (size_t at = offsetof(tai_nav3d_physics, radius);
         at < offsetof(tai_nav3d_physics, steps_in_air); at += sizeof(float)) {
        for (int i = 0; i < 2; i++) {
            physics = boxes.physics;
            memcpy((char *)&physics + at, &(float){i == 0 ? NAN : -1.0F}, sizeof(float));
            refuse_def(&def, "it must be from");
        }
    }
    physics = boxes.physics;
    physics.step_ms = 0;
    refuse_def(&def, "step_ms is 0");
    /* A preset in one unit, with a radius in another. */
    physics = boxes.physics;
    physics.radius = 0.35F;
    refuse_def(&def, "height is 72");

    cr_expect_eq(tai_nav3d_physics_init(NULL, sizeof physics, TAI_NAV3D_HUMAN), TAI_ERR_ARGUMENT);
    cr_expect_eq(tai_nav3d_physics_init(&physics, 0, TAI_NAV3D_HUMAN), TAI_ERR_ARGUMENT);
    cr_expect_eq(tai_nav3d_physics_init(&physics, sizeof physics, 99), TAI_ERR_ARGUMENT);
    cr_expect_eq(tai_nav3d_physics_scale(NULL, 1), TAI_ERR_ARGUMENT);
    cr_expect_eq(tai_nav3d_physics_scale(&physics, 0), TAI_ERR_ARGUMENT);
    cr_expect_eq(tai_nav3d_physics_scale(&physics, NAN), TAI_ERR_ARGUMENT);
}

static void refuse_entity(tai_nav3d_entity entity, const char *cause)
{
    entity.size = sizeof entity;
    expect_refusal(tai_nav3d_add(boxes.nav, &entity, &error), cause);
}

Test(misuse, a_bad_entity_is_named_and_left_out)
{
    boxes_start();
    expect_refusal(tai_nav3d_add(boxes.nav, NULL, &error), "no size");
    for (size_t i = 0; i < sizeof ABSURD / sizeof *ABSURD; i++) {
        const tai_vec3 absurd = {ABSURD[i], 0, 0};
        refuse_entity((tai_nav3d_entity){.point = absurd}, "a spawn has a `point`");
        refuse_entity((tai_nav3d_entity){.kind = TAI_NAV3D_HURT, .box.high = absurd}, "`box`");
        refuse_entity((tai_nav3d_entity){.kind = TAI_NAV3D_PUSH, .direction = absurd},
                      "`direction`");
        refuse_entity((tai_nav3d_entity){.kind = TAI_NAV3D_PUSH, .speed = ABSURD[i]}, "`speed`");
    }
    refuse_entity((tai_nav3d_entity){.kind = 99}, "`kind`");
    refuse_entity((tai_nav3d_entity){.kind = TAI_NAV3D_DOOR, .trigger = 99}, "`trigger`");
    refuse_entity((tai_nav3d_entity){.kind = TAI_NAV3D_LIFT}, "a lift has no `handle`");
    refuse_entity((tai_nav3d_entity){.kind = TAI_NAV3D_SWITCH, .trigger = TAI_NAV3D_BY_ITSELF},
                  "touch, use or shot");
    boxes.movers[0].offset.x = NAN;
    refuse_entity((tai_nav3d_entity){.kind = TAI_NAV3D_DOOR, .handle = boxes.movers}, "pose");
    cr_expect(boxes_reaches(FAR_SIDE, 3));
    refuse_entity((tai_nav3d_entity){0}, "before the first call");
}

Test(misuse, movers_need_their_callbacks_and_entities_have_a_limit)
{
    cr_assert_eq(boxes_begin_world(), TAI_OK);
    tai_nav3d_def def = boxes_def();
    def.game = &(tai_nav3d_game){.size = sizeof *def.game, .trace = def.game->trace};
    cr_assert_eq(tai_nav3d_create(&def, &boxes.nav, NULL), TAI_OK);
    refuse_entity((tai_nav3d_entity){.kind = TAI_NAV3D_DOOR, .handle = &def}, "`locate_mover`");
    const tai_nav3d_entity marker = {.size = sizeof marker, .kind = TAI_NAV3D_MARKER};
    tai_status status = TAI_OK;
    for (int i = 0; i < 20000 && status == TAI_OK; i++) {
        status = tai_nav3d_add(boxes.nav, &marker, NULL);
    }
    cr_expect_eq(status, TAI_ERR_FULL);
    cr_expect_eq(boxes_survey(&error), TAI_ERR_INPUT);
    cr_expect_not_null(strstr(error.message, "given no spawn"));
}

Test(misuse, a_spawn_in_a_wall_is_named)
{
    boxes.entities[0].point.x = -32;
    boxes_start();
    cr_expect_eq(boxes_survey(&error), TAI_ERR_INPUT);
    cr_expect_not_null(strstr(error.message, "room for a body"));
}

static void refuse_body(const tai_nav3d_body *body, const char *cause)
{
    tai_nav3d_input input = {.size = sizeof input, .wish = {1, 0, 0}};
    expect_refusal(tai_nav3d_drive(boxes.nav, boxes.bot, body, 50, &input, &error), cause);
    cr_expect_eq(tai_length(input.wish), 0);
    cr_expect_eq(tai_length(tai_nav3d_safe_wish(boxes.nav, body, tai_vec(1, 0, 0))), 0);
    boxes_step();
}

Test(misuse, a_bad_body_or_id_gets_no_input_and_the_bot_later_goes_on)
{
    boxes_start();
    boxes_survey(NULL);
    boxes_send(FAR_SIDE);
    const uint32_t size = sizeof(tai_nav3d_body);
    refuse_body(NULL, "no size");
    for (size_t i = 0; i < sizeof ABSURD / sizeof *ABSURD; i++) {
        refuse_body(&(tai_nav3d_body){.size = size, .feet.x = ABSURD[i]}, "`feet`");
        refuse_body(&(tai_nav3d_body){.size = size, .velocity.z = ABSURD[i]}, "`velocity`");
    }
    refuse_body(&(tai_nav3d_body){.size = size, .liquid = 9}, "`liquid`");
    refuse_body(&(tai_nav3d_body){.size = size, .health = NAN}, "`health`");

    const tai_nav3d_body body = {.size = size, .feet = boxes.body.feet};
    const tai_player_id stale = {boxes.bot.bits + 1};
    tai_nav3d_input input = {.size = sizeof input};
    expect_refusal(tai_nav3d_drive(boxes.nav, boxes.bot, &body, 50, NULL, &error), "the input");
    cr_expect_eq(tai_nav3d_drive(boxes.nav, stale, &body, 50, &input, NULL), TAI_ERR_STALE_ID);
    cr_expect_eq(tai_nav3d_drive(boxes.nav, boxes.bot, &body, UINT32_MAX, &input, NULL), TAI_OK);
    cr_expect_eq(tai_length(tai_nav3d_safe_wish(boxes.nav, &body, tai_vec(NAN, 0, 0))), 0);
    tai_vec3 point;
    cr_expect_eq(tai_nav3d_path_ahead(boxes.nav, boxes.bot, &point, 1), 1);
    cr_expect_eq(tai_nav3d_path_ahead(boxes.nav, boxes.bot, &point, -1), 0);
    cr_expect_eq(tai_nav3d_path_ahead(boxes.nav, boxes.bot, NULL, 1), 0);
    cr_expect_eq(tai_nav3d_path_ahead(boxes.nav, stale, &point, 1), 0);
    cr_expect_eq(tai_nav3d_get_progress(boxes.nav, NULL), TAI_ERR_ARGUMENT);
    cr_expect_not(tai_nav3d_reaches(boxes.nav, tai_vec(NAN, INFINITY, 0)));
    tai_nav3d_forget(boxes.nav, stale);
    tai_nav3d_destroy(NULL);
    cr_expect(boxes_reaches(FAR_SIDE, 3));
}

Test(misuse, bots_may_come_and_go_without_being_forgotten)
{
    boxes_start();
    boxes_survey(NULL);
    const tai_player_def bot = {.size = sizeof bot, .is_bot = true};
    for (int i = 0; i < 10; i++) {
        boxes_step();
        cr_assert_eq(tai_player_remove(boxes.world, boxes.bot), TAI_OK);
        cr_assert_eq(tai_player_add(boxes.world, &bot, &boxes.bot, NULL), TAI_OK);
    }
    cr_expect(boxes_reaches(FAR_SIDE, 3));
}

Test(misuse, a_graph_that_the_game_sets_itself_does_no_harm)
{
    boxes_start();
    const tai_node nodes[] = {{{64, 0, 36}, 0}, {{200, 0, 36}, 0}, {{320, 0, 36}, 0}};
    const tai_link links[] = {{0, 1, 1, TAI_LINK_WALK}, {1, 2, 1, TAI_LINK_WALK}};
    const tai_graph_def graph = {
        .size = sizeof graph, .nodes = nodes, .node_count = 3, .links = links, .link_count = 2};
    cr_assert_eq(tai_world_set_graph(boxes.world, &graph, NULL), TAI_OK);
    boxes_send(FAR_SIDE);
    while (boxes.now_ms < 3000) {
        boxes_step();
    }
    cr_expect_gt(boxes.body.feet.x, 250);
}

/* Random calls */

static tai_random draws;

static uint32_t below(uint32_t bound)
{
    return tai_random_below(&draws, bound);
}

static float any_number(float low, float high)
{
    return below(60) == 0 ? ABSURD[below(4)] : low + (high - low) * tai_random_unit(&draws);
}

static tai_vec3 any_point(void)
{
    const float x = any_number(0, 384);
    const float y = any_number(-128, 128);
    return tai_vec(x, y, any_number(-16, 100));
}

static void add_any_entity(void)
{
    static const char *const names[] = {NULL, "", "a", "B", "b"};
    tai_nav3d_entity entity = {.size = sizeof entity, .kind = below(TAI_NAV3D_SWITCH + 2)};
    entity.handle = below(8) > 0 ? &boxes.movers[below(BOXES_MOST)] : NULL;
    entity.name = names[below(5)];
    entity.target = names[below(5)];
    entity.group = names[below(5)];
    entity.point = any_point();
    entity.box.low = any_point();
    entity.box.high = tai_advance(entity.box.low, tai_vec(1, 1, 1), any_number(-20, 64));
    entity.direction = tai_unit(any_point());
    entity.speed = any_number(-100, 600);
    entity.distance = any_number(-100, 200);
    entity.trigger = below(TAI_NAV3D_BY_ITSELF + 2);
    entity.starts_open = below(2);
    entity.needs_jump = below(2);
    const tai_status status = tai_nav3d_add(boxes.nav, &entity, NULL);
    cr_assert(status == TAI_OK || status == TAI_ERR_ARGUMENT);
}

static void drive_any_body(void)
{
    tai_nav3d_body body = {.size = sizeof body, .feet = any_point(), .self = &boxes};
    body.velocity = any_point();
    body.grounded = below(2);
    body.crouched = below(2);
    body.liquid = below(5);
    body.depth = below(5);
    tai_nav3d_input input = {.size = sizeof input};
    (void)tai_nav3d_drive(boxes.nav, boxes.bot, &body, below(200), &input, NULL);
    cr_assert(tai_length(input.wish) < 1.01F && tai_length(input.face) < 1.01F);
    cr_assert_lt(tai_length(tai_nav3d_safe_wish(boxes.nav, &body, any_point())), 1.01F);
}

Test(misuse, random_entities_and_calls_give_only_sound_inputs)
{
    for (uint64_t seed = 1; seed <= 20; seed++) {
        draws.state = seed;
        open_hall();
        boxes_start();
        for (uint32_t count = below(16); count > 0; count--) {
            add_any_entity();
        }
        boxes_send(FAR_SIDE);
        for (int call = 0; call < 150; call++) {
            (void)tai_nav3d_work(boxes.nav, below(2000), NULL);
            boxes_step();
            drive_any_body();
            if (below(30) == 0) {
                tai_nav3d_forget(boxes.nav, boxes.bot);
            }
        }
    }
}

/* Allocation */

static struct {
    int calls, failing, blocks;
} heap;

static void *resize(void *user, void *block, size_t size)
{
    (void)user;
    if (size == 0) {
        heap.blocks--;
        free(block);
        return NULL;
    }
    if (++heap.calls == heap.failing) {
        return NULL;
    }
    heap.blocks += block == NULL;
    return realloc(block, size);
}

static struct {
    char bytes[1 << 17];
    size_t size;
} kept;

static size_t load(void *user, const char *name, void *bytes, size_t capacity)
{
    (void)user, (void)name;
    if (kept.size > 0 && kept.size <= capacity) {
        memcpy(bytes, kept.bytes, kept.size);
    }
    return kept.size;
}

static tai_status save(void *user, const char *name, const void *bytes, size_t size, tai_error *why)
{
    (void)user, (void)name, (void)why;
    cr_assert_leq(size, sizeof kept.bytes);
    memcpy(kept.bytes, bytes, size);
    kept.size = size;
    return TAI_OK;
}

/* Plays a map on which navigation's allocation number `failing` fails. False if it made fewer. */
static bool plays_with_failure(int failing, bool cached)
{
    open_hall();
    boxes_mover(NAV3D_DOOR, TAI_NAV3D_BY_TOUCH, box(200, 64, 0, 208, 128, 99), tai_vec(0, 0, 99));
    boxes.allocator.resize = resize;
    kept.size = cached ? kept.size : 0;
    heap.failing = 0;
    cr_assert_eq(boxes_begin_world(), TAI_OK);
    heap.calls = 0;
    heap.failing = failing;
    tai_nav3d_def def = boxes_def();
    def.load_cache = load;
    def.save_cache = save;
    tai_status status = tai_nav3d_create(&def, &boxes.nav, NULL);
    if (status == TAI_OK && (status = boxes_describe()) == TAI_OK) {
        status = boxes_survey(NULL);
    }
    const bool failed = heap.calls >= failing;
    cr_assert_eq(status, failed ? TAI_ERR_MEMORY : TAI_OK, "allocation %d", failing);
    heap.failing = 0;
    if (boxes.nav) {
        boxes_send(FAR_SIDE);
        const int calls = heap.calls;
        while (boxes.now_ms < 2000) {
            boxes_step();
        }
        cr_expect_eq(heap.calls, calls, "driving allocates");
        cr_expect(failed || tai_distance(boxes.body.feet, FAR_SIDE) < 40);
        cr_expect(failed || boxes_progress().from_cache == cached);
    }
    boxes_close();
    cr_assert_eq(heap.blocks, 0);
    return failed;
}

Test(misuse, each_allocation_may_fail_and_is_reported_and_driving_makes_none)
{
    for (int cached = 0; cached <= 1; cached++) {
        int failing = 1;
        while (plays_with_failure(failing, cached)) {
            failing++;
        }
        cr_expect_gt(failing, 15);
    }
}

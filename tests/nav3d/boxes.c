#include "nav3d/boxes.h"

#include "harness/must.h"

#include <stdio.h>
#include <string.h>

static const float SKIN = 0.03F;
static const float MOVER_SPEED = 150.0F;
static const float MOVER_WAIT_S = 2.0F;
static const float DOOR_OPEN_S = 8.0F;

boxes_state boxes;

static nav3d_level *level(void)
{
    return &boxes.sim.level;
}

static nav3d_box place_of(int mover)
{
    return nav3d_box_moved(level()->movers[mover].box, boxes.movers[mover].offset);
}

/* Shortens `hit` if a point that goes from `from` by `way` enters the box. */
static bool clip(nav3d_box solid, tai_vec3 from, tai_vec3 way, nav3d_hit *hit)
{
    static const tai_vec3 axes[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    float enter = -INFINITY;
    float leave = INFINITY;
    float stop = 0;
    tai_vec3 normal = {0, 0, 0};
    for (int face = 0; face < 6; face++) {
        const tai_vec3 outward = tai_scale(axes[face / 2], face % 2 ? 1.0F : -1.0F);
        const float gap = tai_dot(tai_sub(from, face % 2 ? solid.high : solid.low), outward);
        const float closing = -tai_dot(way, outward);
        if (gap >= 0 && closing <= tai_max(gap - SKIN / 2, 0)) {
            return false;
        }
        if (gap >= 0 && gap / closing > enter) {
            enter = gap / closing;
            stop = tai_max((gap - SKIN) / closing, 0);
            normal = outward;
        } else if (gap < 0 && closing < 0) {
            leave = tai_min(leave, gap / closing);
        }
    }
    if (enter >= leave || stop >= hit->fraction) {
        return false;
    }
    hit->stuck = isinf(enter);
    hit->fraction = stop;
    hit->normal = normal;
    return true;
}

static nav3d_hit trace(void *user, nav3d_hull hull, tai_vec3 from, tai_vec3 to, const void *self)
{
    (void)user, (void)self;
    const nav3d_box body =
        hull == NAV3D_POINT ? box(0, 0, 0, 0, 0, 0)
                            : nav3d_body_box(&boxes.sim, tai_vec(0, 0, 0), hull == NAV3D_CROUCHED);
    nav3d_hit hit = {.fraction = 1, .mover = NAV3D_NO_MOVER};
    for (int i = -boxes.solid_count; i < level()->mover_count; i++) {
        const nav3d_box solid = i < 0 ? boxes.solids[-1 - i] : place_of(i);
        const nav3d_box grown = {tai_sub(solid.low, body.high), tai_sub(solid.high, body.low)};
        if ((i < 0 || !boxes.movers[i].hidden) && clip(grown, from, tai_sub(to, from), &hit)) {
            hit.mover = i < 0 ? NAV3D_NO_MOVER : i;
        }
    }
    hit.end = tai_advance(from, tai_sub(to, from), hit.fraction);
    boxes.traces++;
    return hit;
}

static nav3d_liquid liquid_at(void *user, tai_vec3 point)
{
    (void)user;
    return nav3d_boxes_meet(boxes.pool, (nav3d_box){point, point}) ? boxes.liquid : NAV3D_DRY;
}

static tai_vec3 mover_offset(void *user, int mover)
{
    (void)user;
    return boxes.movers[mover].offset;
}

static void hide_entities(void *user)
{
    (void)user;
    memcpy(boxes.saved, boxes.movers, sizeof boxes.saved);
    boxes.on_loan = true;
}

static void pose_mover(void *user, int mover, const tai_vec3 *offset)
{
    (void)user;
    boxes.movers[mover].hidden = offset == NULL;
    boxes.movers[mover].offset = offset ? *offset : tai_vec(0, 0, 0);
}

static void restore_entities(void *user)
{
    (void)user;
    memcpy(boxes.movers, boxes.saved, sizeof boxes.saved);
    boxes.on_loan = false;
}

static bool line_clear(void *user, tai_vec3 from, tai_vec3 to)
{
    return trace(user, NAV3D_POINT, from, to, NULL).fraction >= 1;
}

static void end_map(void)
{
    nav3d_destroy(boxes.nav);
    tai_world_destroy(boxes.world);
    tai_roster_destroy(boxes.parsed);
}

void boxes_close(void)
{
    end_map();
    memset(&boxes, 0, sizeof boxes);
}

void boxes_open(float length)
{
    boxes_close();
    boxes.roster = "";
    boxes.sim.step_s = BOXES_STEP_MS / 1000.0F;
    boxes.sim.game = (nav3d_game){NULL,         trace,         liquid_at,  NULL,
                                  mover_offset, hide_entities, pose_mover, restore_entities};
    boxes.sim.physics = (nav3d_physics){.step_ms = BOXES_STEP_MS,
                                        .radius = 16,
                                        .height = 72,
                                        .crouched_height = 36,
                                        .centre_height = 36,
                                        .eye_height = 64,
                                        .step_height = 18,
                                        .tuck_height = 18,
                                        .run_speed = 320,
                                        .crouch_speed = 106,
                                        .swim_speed = 256,
                                        .climb_speed = 200,
                                        .jump_speed = 268,
                                        .gravity = 800,
                                        .friction = 4,
                                        .stop_speed = 100,
                                        .acceleration = 10,
                                        .air_acceleration = 10,
                                        .air_speed_limit = 30,
                                        .painful_fall_speed = 580,
                                        .deadly_fall_speed = 1024,
                                        .breath_s = 12};
    level()->spawns[level()->spawn_count++] = tai_vec(64, 0, 0);
    boxes_solid(box(-64, -192, -576, 0, 192, 1088));
    boxes_solid(box(length, -192, -576, length + 64, 192, 1088));
    boxes_solid(box(0, -192, -576, length, -128, 1088));
    boxes_solid(box(0, 128, -576, length, 192, 1088));
    boxes_solid(box(0, -128, -576, length, 128, -512));
    boxes_solid(box(0, -128, 1024, length, 128, 1088));
}

void boxes_solid(nav3d_box solid)
{
    boxes.solids[boxes.solid_count++] = solid;
}

void boxes_floor(float from_x, float to_x, float top)
{
    boxes_solid(box(from_x, -128, -512, to_x, 128, top));
}

void boxes_pool(nav3d_liquid liquid, float from_x, float to_x, float surface)
{
    boxes.pool = box(from_x, -128, -512, to_x, 128, surface);
    boxes.liquid = liquid;
}

void boxes_volume(nav3d_volume_kind kind, nav3d_box place, tai_vec3 vector)
{
    level()->volumes[level()->volume_count++] = (nav3d_volume){kind, place, vector};
}

/* A door has no stops, so its travel is kept past the last. */
int boxes_mover(nav3d_mover_kind kind, nav3d_trigger trigger, nav3d_box place, tai_vec3 travel)
{
    level()->movers[level()->mover_count] = (nav3d_mover){
        kind, trigger, place, {{0, 0, 0}, travel}, kind == NAV3D_DOOR ? 0 : 2, MOVER_SPEED};
    return level()->mover_count++;
}

void boxes_switch(nav3d_trigger trigger, nav3d_box place, int mover)
{
    level()->switches[level()->switch_count++] = (nav3d_switch){trigger, place, mover};
}

void boxes_start(void)
{
    end_map();
    tai_world_def def;
    tai_world_def_init(&def, sizeof def);
    def.run_speed = boxes.sim.physics.run_speed;
    def.body_radius = boxes.sim.physics.radius;
    def.line_clear = line_clear;
    char roster[256];
    (void)snprintf(roster, sizeof roster, "[team]\norders = freelance\n%s", boxes.roster);
    MUST(tai_world_create(&def, &boxes.world, NULL) == TAI_OK);
    MUST(tai_roster_parse(roster, strlen(roster), "", NULL, &boxes.parsed, NULL) == TAI_OK);
    tai_team_set_roster(boxes.world, TAI_TEAM_RED, boxes.parsed);
    tai_world_set_map(boxes.world, "boxes", "dom", NULL);
    tai_player_add(
        boxes.world,
        &(tai_player_def){
            .size = sizeof(tai_player_def), .team = TAI_TEAM_RED, .is_bot = true, .name = NULL},
        &boxes.bot, NULL);
    const nav3d_def shared = {.world = boxes.world,
                              .physics = boxes.sim.physics,
                              .game = boxes.sim.game,
                              .level = level(),
                              .slot_count = 1,
                              .cache_folder = boxes.cache_folder};
    MUST(nav3d_create(&shared, &boxes.nav, NULL) == TAI_OK);
    boxes.body = nav3d_body_at(&boxes.sim, nav3d_raised(level()->spawns[0], SKIN), false);
    boxes.goal = (tai_objective_id){0};
}

tai_status boxes_survey(tai_error *error)
{
    tai_status last = TAI_OK;
    while (!nav3d_progress_of(boxes.nav).complete) {
        const tai_status status = nav3d_work(boxes.nav, 1000, error);
        last = status == TAI_OK ? last : status;
    }
    return last;
}

/* To the core, the place is a neutral point to take. */
void boxes_send(tai_vec3 feet)
{
    const tai_objective_facts done = {
        .size = sizeof done, .owner = TAI_TEAM_NONE, .disabled = true};
    const tai_objective_def def = {.size = sizeof def,
                                   .name = "goal",
                                   .kind = TAI_OBJECTIVE_HOLD,
                                   .owner = TAI_TEAM_NONE,
                                   .position = nav3d_raised(feet, boxes.sim.physics.centre_height),
                                   .radius = 8};
    tai_objective_report(boxes.world, boxes.goal, &done);
    MUST(tai_objective_add(boxes.world, &def, &boxes.goal, NULL) == TAI_OK);
}

static bool is_worked(nav3d_trigger trigger, nav3d_box place)
{
    const nav3d_box body = nav3d_body_box(&boxes.sim, boxes.body.feet, boxes.body.crouched);
    const tai_vec3 eye = nav3d_raised(boxes.body.feet, boxes.sim.physics.eye_height);
    nav3d_hit sight = {.fraction = 1};
    const bool facing = clip(place, eye, tai_scale(boxes.input.face, 1000), &sight);
    switch (trigger) {
    case NAV3D_BY_TOUCH:
        return nav3d_boxes_meet(nav3d_box_grown(body, 1), place);
    case NAV3D_BY_USE:
        return boxes.input.use && facing && nav3d_boxes_meet(nav3d_box_grown(body, 48), place);
    case NAV3D_BY_SHOT:
        return boxes.input.fire && facing;
    default:
        return trigger == NAV3D_BY_ITSELF;
    }
}

static void run_mover(int index)
{
    const nav3d_mover *mover = &level()->movers[index];
    boxes_mover_state *state = &boxes.movers[index];
    const bool ridden = trace(NULL, nav3d_hull_of(&boxes.body), boxes.body.feet,
                              nav3d_raised(boxes.body.feet, -1), NULL)
                            .mover == index;
    bool worked =
        mover->kind == NAV3D_LIFT && mover->trigger == NAV3D_BY_TOUCH
            ? ridden && nav3d_distance_2d(
                            nav3d_box_nearest(nav3d_box_grown(mover->box, -8), boxes.body.feet),
                            boxes.body.feet) == 0
            : is_worked(mover->trigger, place_of(index));
    for (int i = 0; i < level()->switch_count; i++) {
        const nav3d_switch *lever = &level()->switches[i];
        worked |= lever->mover == index && is_worked(lever->trigger, lever->box);
    }
    const tai_vec3 gap = tai_sub(mover->stops[state->stop], state->offset);
    const float stride = mover->speed * boxes.sim.step_s;
    const tai_vec3 shift = tai_length(gap) < stride ? gap : tai_scale(tai_unit(gap), stride);
    state->offset = tai_add(state->offset, shift);
    boxes.body.feet = ridden ? tai_add(boxes.body.feet, shift) : boxes.body.feet;
    state->wait_s -= tai_length(gap) < SKIN ? boxes.sim.step_s : 0;
    if (tai_length(gap) < SKIN && state->wait_s <= 0 && (worked || state->stop == 1)) {
        state->stop = !state->stop;
        state->wait_s = mover->kind == NAV3D_DOOR ? (float)state->stop * DOOR_OPEN_S : MOVER_WAIT_S;
    }
}

static void move_body(void)
{
    nav3d_body *body = &boxes.body;
    const float falling = -body->velocity.z;
    nav3d_step(&boxes.sim, body, &boxes.input);
    const int touched = nav3d_volume_touched(&boxes.sim, body);
    if (touched != NAV3D_NO_VOLUME) {
        const nav3d_volume *volume = &level()->volumes[touched];
        MUST(volume->kind != NAV3D_HURT);
        body->feet = volume->kind == NAV3D_TELEPORT ? volume->vector : body->feet;
        body->velocity = volume->kind == NAV3D_PUSH ? volume->vector : tai_vec(0, 0, 0);
        body->grounded = false;
    }
    boxes.worst_liquid = body->liquid > boxes.worst_liquid ? body->liquid : boxes.worst_liquid;
    boxes.top_speed = tai_max(boxes.top_speed, tai_length(nav3d_flat(body->velocity)));
    boxes.hardest_landing = tai_max(boxes.hardest_landing, body->grounded ? falling : 0);
    boxes.dive_s = body->depth == NAV3D_OVER_THE_HEAD ? boxes.dive_s + boxes.sim.step_s : 0;
    boxes.longest_dive_s = tai_max(boxes.longest_dive_s, boxes.dive_s);
}

void boxes_step(void)
{
    const tai_player_facts facts = {
        .size = sizeof facts,
        .alive = true,
        .position = nav3d_raised(boxes.body.feet, boxes.sim.physics.centre_height),
        .velocity = boxes.body.velocity};
    tai_player_report(boxes.world, boxes.bot, &facts);
    tai_world_step(boxes.world, BOXES_STEP_MS);
    for (tai_event event = {.size = sizeof event}; tai_world_next_event(boxes.world, &event);) {
        boxes.warnings += event.kind == TAI_EVENT_WARNING;
    }
    boxes.input = nav3d_drive(boxes.nav, 0, boxes.bot, &boxes.body);
    move_body();
    for (int i = 0; i < level()->mover_count; i++) {
        run_mover(i);
    }
    boxes.now_ms += BOXES_STEP_MS;
}

bool boxes_reaches(tai_vec3 feet, int limit_s)
{
    if (!boxes.nav) {
        boxes_start();
    }
    boxes_survey(NULL);
    boxes_send(feet);
    for (const int end_ms = boxes.now_ms + 1000 * limit_s; boxes.now_ms < end_ms; boxes_step()) {
        if (tai_distance(boxes.body.feet, feet) < 24) {
            return true;
        }
    }
    return false;
}

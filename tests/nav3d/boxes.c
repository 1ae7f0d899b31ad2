#include "nav3d/boxes.h"

#include "common/folder_store.h"
#include "harness/must.h"
#include "nav3d/physics.h"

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

static tai_box place_of(int mover)
{
    return tai_box_moved(level()->movers[mover].box, boxes.movers[mover].offset);
}

/* Shortens `hit` if a point that goes from `from` by `way` enters the box. */
static bool clip(tai_box solid, tai_vec3 from, tai_vec3 way, tai_nav3d_hit *hit)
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

/* That of a mate, or at -1 the bot's, or at -2 the bystander's. It is empty if it is `self`. */
static tai_box other_body(int index, const void *self)
{
    if (index == -2) {
        return boxes.bystander;
    }
    const tai_nav3d_body *body = index < 0 ? &boxes.body : &boxes.mates[index].body;
    return self == (index < 0 ? (const void *)&boxes : body)
               ? box(0, 0, 0, 0, 0, 0)
               : tai_nav3d_body_box(&boxes.sim, body->feet, body->crouched);
}

static void trace(void *user, tai_nav3d_hull hull, tai_vec3 from, tai_vec3 to, const void *self,
                  tai_nav3d_hit *hit)
{
    (void)user;
    const tai_box body = hull == TAI_NAV3D_POINT ? box(0, 0, 0, 0, 0, 0)
                                                 : tai_nav3d_body_box(&boxes.sim, tai_vec(0, 0, 0),
                                                                      hull == TAI_NAV3D_CROUCHED);
    const tai_vec3 way = tai_sub(to, from);
    for (int i = -boxes.solid_count; i < level()->mover_count; i++) {
        const tai_box solid = i < 0 ? boxes.solids[-1 - i] : place_of(i);
        const tai_box grown = {tai_sub(solid.low, body.high), tai_sub(solid.high, body.low)};
        if ((i < 0 || !boxes.movers[i].hidden) && clip(grown, from, way, hit)) {
            hit->handle = i < 0 ? NULL : &boxes.movers[i];
        }
    }
    for (int i = -2; i < boxes.mate_count && self && hull != TAI_NAV3D_POINT; i++) {
        const tai_box other = other_body(i, self);
        if (other.high.z > other.low.z &&
            clip((tai_box){tai_sub(other.low, body.high), tai_sub(other.high, body.low)}, from, way,
                 hit)) {
            hit->handle = NULL;
        }
    }
    boxes.traces++;
}

static tai_nav3d_liquid liquid_at(void *user, tai_vec3 point)
{
    (void)user;
    return tai_boxes_meet(boxes.pool, (tai_box){point, point}) ? boxes.liquid : TAI_NAV3D_DRY;
}

/* The game as the library sees it */

static tai_vec3 shown(tai_vec3 v)
{
    return tai_nav3d_from_world(boxes.up, tai_scale(v, boxes.unit));
}

static tai_vec3 meant(tai_vec3 v)
{
    return tai_scale(tai_nav3d_to_world(boxes.up, v), 1 / boxes.unit);
}

static void shown_trace(void *user, tai_nav3d_hull hull, tai_vec3 from, tai_vec3 to,
                        const void *self, tai_nav3d_hit *hit)
{
    trace(user, hull, meant(from), meant(to), self, hit);
    hit->normal = tai_nav3d_from_world(boxes.up, hit->normal);
}

static tai_nav3d_liquid shown_liquid_at(void *user, tai_vec3 point)
{
    return liquid_at(user, meant(point));
}

static bool locate_mover(void *user, const void *handle, tai_nav3d_pose *pose)
{
    (void)user;
    const boxes_mover_state *state = handle;
    pose->origin = shown(state->offset);
    pose->solid = !state->hidden;
    return true;
}

static void place_mover(void *user, void *handle, const tai_nav3d_pose *pose)
{
    (void)user;
    boxes_mover_state *state = handle;
    state->offset = meant(pose->origin);
    state->hidden = !pose->solid;
}

/* A volume's handle is the part of its box that it fills, as the library is shown it. */
static bool touches(void *user, const void *handle, tai_box body)
{
    (void)user;
    return tai_boxes_meet(body, *(const tai_box *)handle);
}

static void hide_bodies(void *user, bool hidden)
{
    (void)user;
    MUST(hidden != boxes.bodies_hidden);
    boxes.bodies_hidden = hidden;
}

static bool line_clear(void *user, tai_vec3 from, tai_vec3 to)
{
    tai_nav3d_hit hit = {.fraction = 1};
    trace(user, TAI_NAV3D_POINT, tai_scale(from, 1 / boxes.unit), tai_scale(to, 1 / boxes.unit),
          NULL, &hit);
    return hit.fraction >= 1;
}

/* Where the world is told that a body with these feet is. */
static tai_vec3 centre_over(tai_vec3 feet)
{
    return tai_scale(tai_raised(feet, boxes.physics.centre_height), boxes.unit);
}

/* Building a map */

static void end_map(void)
{
    tai_nav3d_destroy(boxes.nav);
    tai_world_destroy(boxes.world);
    tai_roster_destroy(boxes.parsed);
    boxes.nav = NULL;
    boxes.world = NULL;
    boxes.parsed = NULL;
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
    boxes.unit = 1;
    boxes.frame_ms = BOXES_STEP_MS;
    MUST(tai_nav3d_physics_init(&boxes.physics, sizeof boxes.physics, TAI_NAV3D_HALFLIFE) ==
         TAI_OK);
    boxes.physics.step_ms = BOXES_STEP_MS;
    boxes.physics.lift_run_up = 0;
    const tai_nav3d_game own = {.size = sizeof own, .trace = trace, .liquid_at = liquid_at};
    MUST(tai_nav3d_game_init(&boxes.sim.game, &own, NAV3D_RADIUS, NULL) == TAI_OK);
    *level() = (nav3d_level){
        .volumes = boxes.volumes, .movers = boxes.machines, .switches = boxes.switches};
    boxes_point(TAI_NAV3D_SPAWN, tai_vec(64, 0, 0));
    boxes_solid(box(-64, -192, -576, 0, 192, 1088));
    boxes_solid(box(length, -192, -576, length + 64, 192, 1088));
    boxes_solid(box(0, -192, -576, length, -128, 1088));
    boxes_solid(box(0, 128, -576, length, 192, 1088));
    boxes_solid(box(0, -128, -576, length, 128, -512));
    boxes_solid(box(0, -128, 1024, length, 128, 1088));
}

void boxes_solid(tai_box solid)
{
    boxes.solids[boxes.solid_count++] = solid;
}

void boxes_floor(float from_x, float to_x, float top)
{
    boxes_solid(box(from_x, -128, -512, to_x, 128, top));
}

void boxes_pool(tai_nav3d_liquid liquid, float from_x, float to_x, float surface)
{
    boxes.pool = box(from_x, -128, -512, to_x, 128, surface);
    boxes.liquid = liquid;
}

void boxes_point(tai_nav3d_entity_kind kind, tai_vec3 point)
{
    boxes.entities[boxes.entity_count++] = (tai_nav3d_entity){.kind = kind, .point = point};
}

void boxes_volume(nav3d_volume_kind kind, tai_box place, tai_vec3 vector)
{
    static const tai_nav3d_entity_kind kinds[] = {[NAV3D_PUSH] = TAI_NAV3D_PUSH,
                                                  [NAV3D_TELEPORT] = TAI_NAV3D_TELEPORTER,
                                                  [NAV3D_HURT] = TAI_NAV3D_HURT,
                                                  [NAV3D_LADDER] = TAI_NAV3D_LADDER};
    const tai_vec3 velocity = kind == NAV3D_PUSH ? vector : tai_vec(0, 0, 0);
    level()->volumes[level()->volume_count++] =
        (nav3d_volume){.kind = kind, .box = place, .velocity = velocity, .exit = vector};
    boxes.entities[boxes.entity_count++] = (tai_nav3d_entity){.kind = kinds[kind],
                                                              .box = place,
                                                              .point = vector,
                                                              .direction = tai_unit(velocity),
                                                              .speed = tai_length(velocity)};
}

/* A door has no stops, so its travel is kept past the last. */
int boxes_mover(nav3d_mover_kind kind, tai_nav3d_trigger trigger, tai_box place, tai_vec3 travel)
{
    const int index = level()->mover_count++;
    level()->movers[index] = (nav3d_mover){.kind = kind,
                                           .trigger = trigger,
                                           .box = place,
                                           .stops = {{0, 0, 0}, travel},
                                           .stop_count = kind == NAV3D_DOOR ? 0 : 2,
                                           .speed = MOVER_SPEED,
                                           .handle = &boxes.movers[index]};
    return index;
}

void boxes_switch(tai_nav3d_trigger trigger, tai_box place, int mover)
{
    level()->switches[level()->switch_count++] =
        (nav3d_switch){.trigger = trigger, .box = place, .mover = mover};
}

/* Starting */

tai_status boxes_begin_world(void)
{
    end_map();
    boxes.physics.step_ms =
        boxes.physics.step_ms < boxes.frame_ms ? boxes.frame_ms : boxes.physics.step_ms;
    tai_nav3d_physics framed = boxes.physics;
    framed.step_ms = boxes.frame_ms;
    boxes.sim.physics = tai_nav3d_physics_normalised(framed);
    boxes.sim.step_s = (float)boxes.frame_ms / 1000.0F;
    tai_world_def def;
    tai_world_def_init(&def, sizeof def);
    def.allocator = boxes.allocator;
    def.max_players = 1 + BOXES_MOST_MATES;
    def.run_speed = boxes.physics.run_speed * boxes.unit;
    def.body_radius = boxes.physics.radius * boxes.unit;
    def.line_clear = line_clear;
    char roster[256];
    (void)snprintf(roster, sizeof roster, "[team]\norders = freelance\n%s", boxes.roster);
    MUST(tai_world_create(&def, &boxes.world, NULL) == TAI_OK);
    MUST(tai_roster_parse(roster, strlen(roster), "", NULL, &boxes.parsed, NULL) == TAI_OK);
    tai_team_set_roster(boxes.world, TAI_TEAM_RED, boxes.parsed);
    tai_world_set_map(boxes.world, "boxes", "dom", NULL);
    boxes.body = tai_nav3d_body_at(&boxes.sim, tai_raised(boxes.entities[0].point, SKIN), false);
    boxes.goal = (tai_objective_id){0};
    const tai_player_def bot = {.size = sizeof bot, .is_bot = true};
    return tai_player_add(boxes.world, &bot, &boxes.bot, NULL);
}

tai_nav3d_def boxes_def(void)
{
    static tai_nav3d_physics physics;
    static tai_nav3d_game game;
    physics = boxes.physics;
    MUST(tai_nav3d_physics_scale(&physics, boxes.unit) == TAI_OK);
    game = (tai_nav3d_game){.size = sizeof game,
                            .up = boxes.up,
                            .trace = shown_trace,
                            .liquid_at = shown_liquid_at,
                            .locate_mover = locate_mover,
                            .place_mover = place_mover,
                            .hide_bodies = hide_bodies,
                            .touches = touches};
    return (tai_nav3d_def){.size = sizeof(tai_nav3d_def),
                           .world = boxes.world,
                           .physics = &physics,
                           .game = &game,
                           .user = boxes.cache_folder,
                           .load_cache = boxes.cache_folder ? folder_store_load : NULL,
                           .save_cache = boxes.cache_folder ? folder_store_save : NULL};
}

/* Keeps the first failure in `status`. */
static void add(tai_nav3d_entity entity, tai_status *status)
{
    entity.size = sizeof entity;
    entity.point = shown(entity.point);
    entity.end = shown(entity.end);
    entity.box = (tai_box){shown(entity.box.low), shown(entity.box.high)};
    entity.direction = tai_nav3d_from_world(boxes.up, entity.direction);
    entity.speed *= boxes.unit;
    entity.distance *= boxes.unit;
    *status = *status == TAI_OK ? tai_nav3d_add(boxes.nav, &entity, NULL) : *status;
}

static void describe_mover(int index, tai_status *status)
{
    const nav3d_mover *mover = &level()->movers[index];
    const char name[] = {'m', (char)('0' + index), '\0'};
    const char near[] = {'n', name[1], '\0'};
    const char far[] = {'f', name[1], '\0'};
    tai_nav3d_entity entity = {.kind = TAI_NAV3D_DOOR,
                               .handle = mover->handle,
                               .name = name,
                               .box = mover->box,
                               .speed = mover->speed,
                               .trigger = mover->trigger};
    if (mover->kind == NAV3D_LIFT) {
        entity.kind = TAI_NAV3D_LIFT;
        entity.direction = tai_unit(mover->stops[1]);
        entity.distance = tai_length(mover->stops[1]);
    } else if (mover->kind == NAV3D_SHUTTLE && tai_length(mover->stops[0]) > 0) {
        entity.kind = TAI_NAV3D_TRAIN; /* that swings */
        entity.direction = tai_unit(mover->stops[1]);
        entity.distance = tai_length(mover->stops[1]);
    } else if (mover->kind == NAV3D_SHUTTLE) {
        entity.kind = TAI_NAV3D_TRAIN;
        entity.target = near;
        add((tai_nav3d_entity){.kind = TAI_NAV3D_MARKER, .name = near, .target = far}, status);
        add(
            (tai_nav3d_entity){
                .kind = TAI_NAV3D_MARKER, .name = far, .target = near, .point = mover->stops[1]},
            status);
    }
    add(entity, status);
    for (int i = 0; i < level()->switch_count; i++) {
        const nav3d_switch *lever = &level()->switches[i];
        if (lever->mover == index) {
            add((tai_nav3d_entity){.kind = TAI_NAV3D_SWITCH,
                                   .target = name,
                                   .box = lever->box,
                                   .trigger = lever->trigger},
                status);
        }
    }
}

tai_status boxes_describe(void)
{
    tai_status status = TAI_OK;
    for (int i = 0; i < boxes.entity_count; i++) {
        add(boxes.entities[i], &status);
    }
    for (int i = 0; i < level()->mover_count; i++) {
        describe_mover(i, &status);
    }
    return status;
}

void boxes_start(void)
{
    MUST(boxes_begin_world() == TAI_OK);
    const tai_nav3d_def def = boxes_def();
    MUST(tai_nav3d_create(&def, &boxes.nav, NULL) == TAI_OK);
    MUST(boxes_describe() == TAI_OK);
}

tai_nav3d_progress boxes_progress(void)
{
    tai_nav3d_progress progress = {.size = sizeof progress};
    MUST(tai_nav3d_get_progress(boxes.nav, &progress) == TAI_OK);
    return progress;
}

tai_status boxes_survey(tai_error *error)
{
    tai_status last = TAI_OK;
    while (!boxes_progress().complete) {
        const tai_status status = tai_nav3d_work(boxes.nav, 1000, error);
        last = status == TAI_OK ? last : status;
    }
    return last;
}

static void report(tai_player_id player, const tai_nav3d_body *body)
{
    const tai_player_facts facts = {.size = sizeof facts,
                                    .alive = true,
                                    .position = centre_over(body->feet),
                                    .velocity = tai_scale(body->velocity, boxes.unit)};
    tai_player_report(boxes.world, player, &facts);
}

const tai_nav3d_body *boxes_add_mate(tai_vec3 feet, tai_vec3 goal)
{
    static const char *const names[BOXES_MOST_MATES] = {"Ann", "Ben", "Cleo", "Dirk"};
    const tai_player_def def = {
        .size = sizeof def, .is_bot = true, .name = names[boxes.mate_count]};
    boxes_mate *mate = &boxes.mates[boxes.mate_count++];
    MUST(tai_player_add(boxes.world, &def, &mate->id, NULL) == TAI_OK);
    mate->body = tai_nav3d_body_at(&boxes.sim, tai_raised(feet, SKIN), false);
    mate->body.size = sizeof mate->body;
    mate->body.self = &mate->body;
    report(mate->id, &mate->body);
    char order[TAI_TEXT_SIZE];
    char reply[TAI_TEXT_SIZE];
    (void)snprintf(order, sizeof order, "%s hold %.0f %.0f %.0f", def.name, (double)goal.x,
                   (double)goal.y, (double)centre_over(goal).z);
    MUST(tai_team_order(boxes.world, TAI_TEAM_RED, order, reply) == TAI_OK);
    return &mate->body;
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
                                   .position = centre_over(feet),
                                   .radius = 8 * boxes.unit};
    tai_objective_report(boxes.world, boxes.goal, &done);
    MUST(tai_objective_add(boxes.world, &def, &boxes.goal, NULL) == TAI_OK);
}

/* Playing */

static bool is_worked(tai_nav3d_trigger trigger, tai_box place)
{
    const tai_box body = tai_nav3d_body_box(&boxes.sim, boxes.body.feet, boxes.body.crouched);
    const tai_vec3 eye = tai_raised(boxes.body.feet, boxes.sim.physics.eye_height);
    tai_nav3d_hit sight = {.fraction = 1};
    const bool facing = clip(place, eye, tai_scale(boxes.input.face, 1000), &sight);
    switch (trigger) {
    case TAI_NAV3D_BY_TOUCH:
        return tai_boxes_meet(tai_box_grown(body, 1), place);
    case TAI_NAV3D_BY_USE:
        return boxes.input.use && facing && tai_boxes_meet(tai_box_grown(body, 48), place);
    case TAI_NAV3D_BY_SHOT:
        return boxes.input.fire && facing;
    default:
        return trigger == TAI_NAV3D_BY_ITSELF;
    }
}

static void run_mover(int index)
{
    const nav3d_mover *mover = &level()->movers[index];
    boxes_mover_state *state = &boxes.movers[index];
    const bool ridden = tai_nav3d_trace(&boxes.sim, nav3d_hull_of(&boxes.body), boxes.body.feet,
                                        tai_raised(boxes.body.feet, -1), NULL)
                            .mover == index;
    bool worked = mover->kind == NAV3D_LIFT && mover->trigger == TAI_NAV3D_BY_TOUCH
                      ? ridden && tai_distance_2d(tai_box_nearest(tai_box_grown(mover->box, -8),
                                                                  boxes.body.feet),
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
    tai_nav3d_body *body = &boxes.body;
    const float falling = -body->velocity.z;
    body->self = &boxes;
    body->feet.z += boxes.input.raise;
    tai_nav3d_step(&boxes.sim, body, &boxes.input);
    const int touched = tai_nav3d_volume_touched(&boxes.sim, body);
    if (touched != NAV3D_NO_VOLUME) {
        const nav3d_volume *volume = &level()->volumes[touched];
        MUST(volume->kind != NAV3D_HURT);
        body->feet = volume->kind == NAV3D_TELEPORT ? volume->exit : body->feet;
        body->velocity = volume->velocity;
        body->grounded = false;
    }
    boxes.worst_liquid = body->liquid > boxes.worst_liquid ? body->liquid : boxes.worst_liquid;
    boxes.top_speed = tai_max(boxes.top_speed, tai_length(tai_flat(body->velocity)));
    boxes.hardest_landing = tai_max(boxes.hardest_landing, body->grounded ? falling : 0);
    boxes.dive_s = body->depth == TAI_NAV3D_OVER_THE_HEAD ? boxes.dive_s + boxes.sim.step_s : 0;
    boxes.longest_dive_s = tai_max(boxes.longest_dive_s, boxes.dive_s);
}

static void drive(void)
{
    const tai_nav3d_body body = {.size = sizeof body,
                                 .feet = shown(boxes.body.feet),
                                 .velocity = shown(boxes.body.velocity),
                                 .grounded = boxes.body.grounded,
                                 .crouched = boxes.body.crouched,
                                 .jump_held = boxes.body.jump_held,
                                 .health = boxes.body.health,
                                 .can_leap = boxes.body.can_leap,
                                 .gravity = boxes.unit * boxes.sim.physics.gravity,
                                 .self = &boxes};
    tai_nav3d_input *input = &boxes.input;
    input->size = sizeof *input;
    MUST(tai_nav3d_drive(boxes.nav, boxes.bot, &body, boxes.frame_ms, input, NULL) == TAI_OK);
    input->wish = tai_nav3d_to_world(boxes.up, input->wish);
    input->face = tai_nav3d_to_world(boxes.up, input->face);
    input->raise /= boxes.unit;
}

static void move_mate(boxes_mate *mate)
{
    tai_nav3d_input input = {.size = sizeof input};
    MUST(tai_nav3d_drive(boxes.nav, mate->id, &mate->body, boxes.frame_ms, &input, NULL) == TAI_OK);
    tai_nav3d_step(&boxes.sim, &mate->body, &input);
}

void boxes_step(void)
{
    report(boxes.bot, &boxes.body);
    for (int i = 0; i < boxes.mate_count; i++) {
        report(boxes.mates[i].id, &boxes.mates[i].body);
    }
    if (boxes.effort > 0) {
        (void)tai_nav3d_work(boxes.nav, boxes.effort, NULL);
    }
    tai_world_step(boxes.world, boxes.frame_ms);
    for (tai_event event = {.size = sizeof event}; tai_world_next_event(boxes.world, &event);) {
        boxes.warnings += event.kind == TAI_EVENT_WARNING;
    }
    drive();
    move_body();
    for (int i = 0; i < boxes.mate_count; i++) {
        move_mate(&boxes.mates[i]);
    }
    for (int i = 0; i < level()->mover_count; i++) {
        run_mover(i);
    }
    boxes.now_ms += (int)boxes.frame_ms;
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

#include "hosts/halflife/navigation.h"

#include <stdio.h>
#include <string.h>

/* Controls */

static const float STEEPEST_PITCH = 85.0F;
static const float KEY_SHARE = 0.38F; /* of the wish: eight directions */

/* A side key takes a climber past the middle of the ladder, unless it is far off. */
static const float SIDE_KEY_SHARE = 0.55F;

/* On a ladder the game reads these keys, and not the speeds. */
static int keys_for(float forward, float side)
{
    const float speed = sqrtf(forward * forward + side * side);
    const float least = KEY_SHARE * speed;
    const float least_side = SIDE_KEY_SHARE * speed;
    return (forward > least ? HL_IN_FORWARD : 0) | (forward < -least ? HL_IN_BACK : 0) |
           (side > least_side ? HL_IN_MOVE_RIGHT : 0) | (side < -least_side ? HL_IN_MOVE_LEFT : 0);
}

hl_controls hl_controls_for(const tai_shooter_input *input, const hl_edict *player, float speed)
{
    hl_controls controls = {.view = {input->view.pitch, input->view.yaw, 0},
                            .forward = speed * input->forward,
                            .side = speed * input->right,
                            .up = speed * input->up};
    /* Pressing toward a ladder climbs it, unless the view is well below 45 degrees. */
    if (player->v.move_type == HL_MOVE_FLY && input->view_taken && input->view.pitch > 0) {
        controls.view.pitch = STEEPEST_PITCH;
    }
    controls.buttons = keys_for(controls.forward, controls.side) | (input->jump ? HL_IN_JUMP : 0) |
                       (input->crouch ? HL_IN_DUCK : 0) | (input->use ? HL_IN_USE : 0);
    return controls;
}

/* The map's spawns, triggers, doors, lifts and buttons, read from its living entities. Flags and
 * defaults are those of the Half-Life SDK. */

/* Bits of `spawnflags`. */
enum {
    DOOR_STARTS_OPEN = 1,
    DOOR_TOGGLES = 32,
    DOOR_NEEDS_USE = 256,
    BUTTON_NEEDS_TOUCH = 256,
    TRIGGER_IGNORES_PLAYERS = 2,
    HURT_IGNORES_PLAYERS = 8,
    PUSH_ONCE = 1,
    BREAKS_BY_TRIGGER_ONLY = 1,
    BREAKS_UNDERFOOT = 4
};

enum { UNBREAKABLE_GLASS = 7 };

static const float PLAT_LIP = 8.0F;
static const float FASTEST_CATCHABLE_LIFT = 200.0F;
static const float HURT_REACH = 2.0F;
static const float FENCE_GAP = 4.0F;
static const float FENCE_HEIGHT = 80.0F;
static const float THICKEST_PLANK = 32.0F;
static const float WIDEST_HATCH = 160.0F;
static const float TOUGHEST_BREAKABLE = 200.0F;
static const float LONGEST_DELAY_S = 3600.0F;

static void add(hl_navigation *nav, tai_nav3d_entity entity)
{
    const hl_edict *edict = entity.handle;
    if (edict != NULL) {
        nav->models[edict - nav->server->edicts] = edict->v.model_index;
    }
    entity.size = sizeof entity;
    (void)tai_shooter_add_entity(nav->shooter, &entity, NULL);
}

/* A volume acts only on a body that overlaps its brush, which is a unit smaller than its box. */
static tai_box inside_of(const hl_edict *volume)
{
    return tai_box_grown(hl_box_of(volume), -1.25F);
}

static void add_hurt(hl_navigation *nav, tai_box box)
{
    add(nav, (tai_nav3d_entity){.kind = TAI_NAV3D_HURT, .box = tai_box_grown(box, HURT_REACH)});
}

/* Unlike Quake's, it carries a body along, and its upward part only works against gravity. This
 * gives the speed at which one that jumps in it leaves. A weak push decides nobody's way. */
static void read_push(hl_navigation *nav, const hl_edict *trigger)
{
    tai_vec3 push = tai_scale(trigger->v.move_direction, trigger->v.speed);
    const float lift = push.z - hl_setting(nav->server, "sv_gravity", 800);
    push.z = lift > 0 ? sqrtf(HL_JUMP_SPEED * HL_JUMP_SPEED + 2 * lift * trigger->v.size.z) : 0;
    if (lift > 0 || tai_length(push) > hl_setting(nav->server, "sv_maxspeed", 0)) {
        add(nav, (tai_nav3d_entity){.kind = TAI_NAV3D_PUSH,
                                    .box = inside_of(trigger),
                                    .direction = tai_unit(push),
                                    .speed = tai_length(push),
                                    .needs_jump = lift > 0});
    }
}

static void read_trigger(hl_navigation *nav, const hl_edict *entity)
{
    const hl_server *server = nav->server;
    const hl_vars *v = &entity->v;
    const char *target = hl_text(server, v->target);
    if (hl_is_a(server, entity, "trigger_push") && !(v->spawn_flags & PUSH_ONCE)) {
        read_push(nav, entity);
    } else if (hl_is_a(server, entity, "trigger_hurt") && v->damage > 0 &&
               !(v->spawn_flags & HURT_IGNORES_PLAYERS)) {
        add_hurt(nav, hl_box_of(entity));
    } else if (hl_is_a(server, entity, "trigger_teleport") &&
               !(v->spawn_flags & TRIGGER_IGNORES_PLAYERS) && target[0] != '\0') {
        add(nav, (tai_nav3d_entity){.kind = TAI_NAV3D_TELEPORTER,
                                    .box = inside_of(entity),
                                    .target = target,
                                    .point.z = 1});
    }
}

static float delay_of(const hl_server *server, const hl_edict *entity)
{
    return tai_clamp(hl_key_number(server, entity, "delay"), 0, LONGEST_DELAY_S);
}

/* A door or a button with a `wait` of -1 never goes back. */
static float stay_of(const hl_server *server, const hl_edict *entity)
{
    const float wait_s = hl_key_number(server, entity, "wait");
    return wait_s < 0 || hl_is_a(server, entity, "trigger_once") ? INFINITY : tai_max(wait_s, 0);
}

/* A multi_manager has its targets' names as keys, with "#1" and so on after one that it repeats. */
static void read_marker(hl_navigation *nav, const hl_edict *entity)
{
    const hl_server *server = nav->server;
    tai_nav3d_entity marker = {.kind = TAI_NAV3D_MARKER,
                               .name = hl_text(server, entity->v.target_name),
                               .target = hl_text(server, entity->v.target),
                               .point = entity->v.origin,
                               .delay_s = delay_of(server, entity),
                               .stay_s = stay_of(server, entity)};
    marker.count = hl_is_a(server, entity, "multisource") ? TAI_NAV3D_EVERY_SOURCE : 0;
    add(nav, marker);
    const struct hl_key_span span = server->keys.spans[entity - server->edicts];
    for (int i = 0; i < span.count && hl_is_a(server, entity, "multi_manager"); i++) {
        const char *key = server->keys.pairs[span.first + i].key;
        char target[HL_KEY_SIZE];
        (void)snprintf(target, sizeof target, "%.*s", (int)strcspn(key, "#"), key);
        marker.target = target;
        marker.delay_s = tai_clamp(hl_key_number(server, entity, key), 0, LONGEST_DELAY_S);
        add(nav, marker);
    }
}

/* False if it is no switch, or something else as well. */
static bool read_switch(hl_navigation *nav, hl_edict *entity)
{
    const hl_server *server = nav->server;
    const bool slides = hl_is_a(server, entity, "func_button");
    tai_nav3d_entity lever = {.kind = TAI_NAV3D_SWITCH,
                              .handle = slides && entity->v.solid == HL_SOLID_BSP ? entity : NULL,
                              .target = hl_text(server, entity->v.target),
                              .box = hl_box_of(entity),
                              .delay_s = delay_of(server, entity),
                              .stay_s = stay_of(server, entity)};
    if (slides || hl_is_a(server, entity, "func_rot_button")) {
        lever.trigger =
            entity->v.spawn_flags & BUTTON_NEEDS_TOUCH ? TAI_NAV3D_BY_TOUCH : TAI_NAV3D_BY_USE;
        lever.trigger = entity->v.health > 0 ? TAI_NAV3D_BY_SHOT : lever.trigger;
    } else if (hl_is_a(server, entity, "func_breakable") &&
               (entity->v.spawn_flags & BREAKS_UNDERFOOT)) {
        lever.box.high.z += HL_CROUCHED_HALF;
        add(nav, lever);
        return false;
    } else if (!hl_is_a(server, entity, "trigger_multiple") &&
               !hl_is_a(server, entity, "trigger_once")) {
        return false;
    }
    add(nav, lever);
    return true;
}

/* Its trigger reaches past the deck toward +x and +y. A fast one is gone before anyone can board
 * from those sides, so they are fenced off. */
static void fence_early_sides(hl_navigation *nav, tai_box deck)
{
    const tai_vec3 corner = tai_add(deck.high, tai_vec(FENCE_GAP, FENCE_GAP, 0));
    add_hurt(nav, (tai_box){{deck.low.x, corner.y, corner.z}, tai_raised(corner, FENCE_HEIGHT)});
    add_hurt(nav, (tai_box){{corner.x, deck.low.y, corner.z}, tai_raised(corner, FENCE_HEIGHT)});
}

/* It is built at the top, and the game has lowered it unless it waits for a trigger. */
static void read_plat(hl_navigation *nav, const hl_edict *plat, tai_nav3d_entity *mover)
{
    const float height = hl_key_number(nav->server, plat, "height");
    mover->kind = TAI_NAV3D_LIFT;
    mover->distance = height > 0 ? height : plat->v.size.z - PLAT_LIP;
    mover->starts_open = mover->trigger == TAI_NAV3D_BY_SWITCH;
    mover->trigger = TAI_NAV3D_BY_TOUCH;
    if (mover->speed > FASTEST_CATCHABLE_LIFT) {
        fence_early_sides(
            nav,
            tai_box_moved(mover->box, tai_vec(0, 0, mover->starts_open ? -mover->distance : 0)));
    }
}

static bool breaks_easily(const hl_server *server, const hl_edict *entity)
{
    return hl_is_a(server, entity, "func_breakable") && entity->v.health <= TOUGHEST_BREAKABLE &&
           !(entity->v.spawn_flags & BREAKS_BY_TRIGGER_ONLY) &&
           hl_key_number(server, entity, "material") != UNBREAKABLE_GLASS;
}

/* Planks and glass roofs are for walking on, where a hatch is for breaking. */
static bool is_a_floor(const hl_edict *breakable)
{
    const tai_vec3 size = breakable->v.size;
    return size.z < fminf(THICKEST_PLANK, fminf(size.x, size.y)) &&
           fmaxf(size.x, size.y) > WIDEST_HATCH;
}

static void read_mover(hl_navigation *nav, hl_edict *entity)
{
    const hl_server *server = nav->server;
    const int flags = entity->v.spawn_flags;
    const char *name = hl_text(server, entity->v.target_name);
    tai_nav3d_entity mover = {.kind = TAI_NAV3D_DOOR,
                              .handle = entity,
                              .name = name,
                              .box = hl_box_of(entity),
                              .speed = entity->v.speed,
                              .trigger =
                                  name[0] != '\0' ? TAI_NAV3D_BY_SWITCH : TAI_NAV3D_BY_TOUCH};
    const bool slides = hl_is_a(server, entity, "func_door");
    if (slides || hl_is_a(server, entity, "func_door_rotating")) {
        mover.trigger = flags & DOOR_NEEDS_USE ? TAI_NAV3D_BY_USE : mover.trigger;
        mover.direction = slides ? entity->v.move_direction : tai_vec(0, 0, 0);
        /* The game takes a box to be two units larger than its brush. */
        mover.lip = hl_key_number(server, entity, "lip") + 2.0F;
        mover.starts_open = flags & DOOR_STARTS_OPEN;
        mover.toggles = flags & DOOR_TOGGLES;
        mover.stay_s = stay_of(server, entity);
    } else if (hl_is_a(server, entity, "func_plat")) {
        read_plat(nav, entity, &mover);
    } else if (hl_is_a(server, entity, "func_train")) {
        mover.kind = TAI_NAV3D_TRAIN;
        mover.trigger = name[0] != '\0' ? TAI_NAV3D_BY_SWITCH : TAI_NAV3D_BY_ITSELF;
        mover.target = hl_text(server, entity->v.target);
        mover.point = tai_box_centre(mover.box);
    } else if (breaks_easily(server, entity)) {
        mover.kind = is_a_floor(entity) ? TAI_NAV3D_FIXTURE : TAI_NAV3D_DOOR;
        mover.trigger = TAI_NAV3D_BY_SHOT;
    } else {
        return;
    }
    add(nav, mover);
}

void hl_navigation_describe(hl_navigation *nav, tai_shooter *shooter, const char *spawns)
{
    nav->shooter = shooter;
    const hl_server *server = nav->server;
    for (int i = server->globals->max_clients + 1;
         i < server->globals->max_entities && i < HL_MAX_EDICTS; i++) {
        hl_edict *entity = server->engine.edict_at(i);
        if (entity == NULL || entity->free || read_switch(nav, entity)) {
            continue;
        }
        if (*hl_text(server, entity->v.target_name) != '\0') {
            read_marker(nav, entity);
        }
        if (profile_list_find(spawns, ',', hl_text(server, entity->v.class_name)) >= 0) {
            add(nav,
                (tai_nav3d_entity){.kind = TAI_NAV3D_SPAWN,
                                   .point = tai_raised(entity->v.origin, 1.0F - HL_STANDING_HALF)});
        } else if (hl_is_a(server, entity, "func_ladder")) {
            add(nav, (tai_nav3d_entity){.kind = TAI_NAV3D_LADDER,
                                        .box = tai_box_grown(hl_box_of(entity), -1)});
        } else if (entity->v.solid == HL_SOLID_TRIGGER) {
            read_trigger(nav, entity);
        } else if (entity->v.solid == HL_SOLID_BSP) {
            read_mover(nav, entity);
        }
    }
}

/* Collision and movers */

static void trace(void *user, tai_nav3d_hull hull, tai_vec3 from, tai_vec3 to, const void *self,
                  tai_nav3d_hit *hit)
{
    static const struct {
        int number;
        float half;
    } hulls[] = {[TAI_NAV3D_POINT] = {HL_HULL_POINT, 0},
                 [TAI_NAV3D_STANDING] = {HL_HULL_STANDING, HL_STANDING_HALF},
                 [TAI_NAV3D_CROUCHED] = {HL_HULL_CROUCHED, HL_CROUCHED_HALF}};
    const hl_navigation *nav = user;
    const tai_vec3 start = tai_raised(from, hulls[hull].half);
    const tai_vec3 end = tai_raised(to, hulls[hull].half);
    const int ignore = self == NULL || hull == TAI_NAV3D_POINT ? HL_IGNORE_BODIES : HL_HIT_BODIES;
    hl_trace swept;
    nav->server->engine.trace_hull(&start, &end, ignore, hulls[hull].number, self, &swept);
    hit->fraction = swept.fraction;
    hit->normal = swept.normal;
    hit->stuck = swept.start_solid || swept.all_solid;
    if (swept.hit != NULL && swept.hit != nav->server->edicts &&
        swept.hit->v.solid == HL_SOLID_BSP) {
        hit->handle = swept.hit;
    }
}

static tai_nav3d_liquid liquid_of(int contents)
{
    if (contents == HL_CONTENTS_LAVA || contents == HL_CONTENTS_SLIME) {
        return contents == HL_CONTENTS_LAVA ? TAI_NAV3D_LAVA : TAI_NAV3D_SLIME;
    }
    return contents == HL_CONTENTS_WATER ? TAI_NAV3D_WATER : TAI_NAV3D_DRY;
}

static tai_nav3d_liquid liquid_at(void *user, tai_vec3 point)
{
    return liquid_of(((const hl_navigation *)user)->server->engine.point_contents(&point));
}

static bool locate_mover(void *user, const void *handle, tai_nav3d_pose *pose)
{
    const hl_navigation *nav = user;
    const hl_edict *edict = handle;
    const hl_vars *v = &edict->v;
    pose->origin = v->origin;
    pose->solid = v->solid != HL_SOLID_NOT;
    pose->velocity = v->velocity;
    if (hl_is_a(nav->server, edict, "func_door_rotating")) {
        const tai_vec3 shut = tai_flat(tai_add(v->mins, v->maxs));
        const tai_view swung = {.yaw = tai_view_along(shut).yaw + v->angles.yaw};
        pose->leaf = tai_scale(tai_view_direction(swung), tai_length(shut));
        pose->velocity = tai_scale(tai_left_of(pose->leaf), v->spin.yaw * TAI_DEGREE);
    }
    return !edict->free && v->model_index == nav->models[edict - nav->server->edicts];
}

static void place_mover(void *user, void *handle, const tai_nav3d_pose *pose)
{
    const hl_navigation *nav = user;
    hl_edict *edict = handle;
    edict->v.solid = pose->solid ? HL_SOLID_BSP : HL_SOLID_NOT;
    if (tai_distance(edict->v.origin, pose->origin) > 0) {
        nav->server->engine.set_origin(edict, &pose->origin);
    }
}

/* With one life, lost health stays lost. */
static const float ONE_LIFE_PAIN_S = 10.0F;
static const float ONE_LIFE_PERIL_S = 40.0F;

static float given_or(float given, float usual)
{
    return given > 0 ? given : usual;
}

tai_nav3d_physics hl_physics_of(const hl_server *server, const hl_profile *profile)
{
    tai_nav3d_physics physics;
    (void)tai_nav3d_physics_init(&physics, sizeof physics, TAI_NAV3D_HALFLIFE);
    const hl_mod *mod = &profile->mod;
    physics.run_speed = fminf(mod->run_speed, hl_setting(server, "sv_maxspeed", mod->run_speed));
    physics.crouch_speed = physics.run_speed / 3;
    physics.swim_speed = 0.8F * physics.run_speed;
    physics.step_height = hl_setting(server, "sv_stepsize", physics.step_height);
    physics.gravity = hl_setting(server, "sv_gravity", physics.gravity);
    physics.friction = physics.swim_friction = hl_setting(server, "sv_friction", physics.friction);
    physics.stop_speed = hl_setting(server, "sv_stopspeed", physics.stop_speed);
    physics.acceleration = physics.swim_acceleration =
        hl_setting(server, "sv_accelerate", physics.acceleration);
    physics.air_acceleration = hl_setting(server, "sv_airaccelerate", physics.air_acceleration);
    physics.eye_height = given_or(mod->eye_height, physics.eye_height);
    /* The game has a body swim once its middle is under, and navigation at half its eye height. */
    physics.highest_bank -= HL_STANDING_HALF - physics.eye_height / 2;
    physics.painful_fall_speed = given_or(mod->painful_fall_speed, physics.painful_fall_speed);
    physics.deadly_fall_speed = given_or(mod->deadly_fall_speed, physics.deadly_fall_speed);
    physics.jump_s = mod->jump_s;
    if (hl_profile_has_one_life(profile)) {
        physics.pain_s = ONE_LIFE_PAIN_S;
        physics.peril_s = ONE_LIFE_PERIL_S;
    }
    return physics;
}

tai_nav3d_game hl_navigation_game(hl_navigation *nav)
{
    return (tai_nav3d_game){.size = sizeof(tai_nav3d_game),
                            .user = nav,
                            .trace = trace,
                            .liquid_at = liquid_at,
                            .locate_mover = locate_mover,
                            .place_mover = place_mover};
}

/* Driving */

/* The use key goes by an entity's bounds, and those of a door that has swung are stale until it is
 * placed again. */
static void refresh_doors(const hl_server *server)
{
    for (hl_edict *door = NULL;
         (door = hl_find(server, door, "classname", "func_door_rotating")) != NULL;) {
        const tai_vec3 origin = door->v.origin;
        server->engine.set_origin(door, &origin);
    }
}

void hl_prepare_move(const hl_server *server, hl_edict *player, const tai_shooter_input *input)
{
    if (input->use) {
        refresh_doors(server);
    }
    if (input->raise != 0) {
        const tai_vec3 origin = tai_raised(player->v.origin, input->raise);
        server->engine.set_origin(player, &origin);
    }
}

tai_shooter_body hl_body_of(const hl_server *server, const hl_edict *player)
{
    const hl_vars *v = &player->v;
    const tai_nav3d_liquid liquid = v->water_level > 0 ? liquid_of(v->water_type) : TAI_NAV3D_DRY;
    return (tai_shooter_body){
        .size = sizeof(tai_shooter_body),
        .alive = true,
        .feet = hl_feet_of(player),
        .velocity = v->velocity,
        .grounded = (v->flags & HL_FL_ON_GROUND) != 0,
        .crouched = (v->flags & HL_FL_DUCKING) != 0,
        .jump_held = (v->old_buttons & HL_IN_JUMP) != 0,
        .liquid = liquid,
        .depth = liquid != TAI_NAV3D_DRY ? (tai_nav3d_depth)v->water_level : TAI_NAV3D_NOT_IN,
        .self = player,
        .run_speed = tai_clamp(v->max_speed, 0, hl_setting(server, "sv_maxspeed", INFINITY)),
        .gravity = hl_setting(server, "sv_gravity", 0),
        .can_leap = server->engine.physics_key(player, "slj")[0] == '1'};
}

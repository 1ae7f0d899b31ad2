#include "hosts/halflife/navigation.h"

#include "common/view.h"

#include <string.h>

/* Controls */

static const float STEEPEST_PITCH = 85.0F;
static const float KEY_SHARE = 0.38F; /* of the wish: eight directions */

/* On a ladder the game reads these keys, and not the speeds. */
static int keys_for(float forward, float side)
{
    const float least = KEY_SHARE * sqrtf(forward * forward + side * side);
    return (forward > least ? HL_IN_FORWARD : 0) | (forward < -least ? HL_IN_BACK : 0) |
           (side > least ? HL_IN_MOVE_RIGHT : 0) | (side < -least ? HL_IN_MOVE_LEFT : 0);
}

hl_controls hl_controls_for(const nav3d_input *input, const hl_edict *player, tai_vec3 look,
                            float speed)
{
    hl_controls controls = {
        .view = {tai_clamp(view_pitch(look), -STEEPEST_PITCH, STEEPEST_PITCH), view_yaw(look), 0}};
    /* Pressing toward a ladder climbs it, unless the view is well below 45 degrees. */
    if (player->v.move_type == HL_MOVE_FLY && input->face.z < 0) {
        controls.view.pitch = STEEPEST_PITCH;
    }
    const tai_vec3 ahead = view_direction(0, controls.view.yaw);
    const tai_vec3 wish = tai_scale(input->wish, speed);
    controls.forward = tai_dot(wish, ahead);
    controls.side = -tai_dot(wish, nav3d_left_of(ahead));
    if (player->v.water_level >= NAV3D_TO_THE_WAIST) {
        /* A swimmer's forward follows the pitch. */
        const tai_vec3 forward = view_direction(controls.view.pitch, 0);
        controls.forward /= forward.x;
        controls.up = wish.z - controls.forward * forward.z;
    }
    controls.buttons = keys_for(controls.forward, controls.side) | (input->jump ? HL_IN_JUMP : 0) |
                       (input->crouch ? HL_IN_DUCK : 0);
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
    BREAKS_BY_TRIGGER_ONLY = 1
};

enum { MOST_RELAYS = 4, UNBREAKABLE_GLASS = 7 };

static const float PLAT_LIP = 8.0F;
static const float FASTEST_CATCHABLE_LIFT = 200.0F;
static const float FENCE_GAP = 4.0F;
static const float FENCE_HEIGHT = 80.0F;
static const float TOUGHEST_BREAKABLE = 200.0F;

typedef struct reader {
    hl_features *features;
    const hl_server *server;
    const nav3d_game *game;
} reader;

static hl_edict *target_of(const hl_server *server, const hl_edict *entity)
{
    return hl_find(server, NULL, "targetname", hl_text(server, entity->v.target));
}

/* Unlike Quake's, a volume acts only on a body that overlaps its brush. This takes off the unit
 * that the engine adds to a box, and those that nav3d_add_volume will. */
static nav3d_box inside_of(const hl_edict *volume)
{
    return nav3d_box_grown(hl_box_of(volume), -3.25F);
}

/* Unlike Quake's, it carries a body along, and its upward part only works against gravity. This
 * gives the speed at which one that jumps in it leaves. A weak push decides nobody's way. */
static void read_push(const reader *read, const hl_edict *trigger)
{
    tai_vec3 push = tai_scale(trigger->v.move_direction, trigger->v.speed);
    const float lift = push.z - hl_setting(read->server, "sv_gravity", 800);
    push.z = lift > 0 ? sqrtf(HL_JUMP_SPEED * HL_JUMP_SPEED + 2 * lift * trigger->v.size.z) : 0;
    if (lift > 0 || tai_length(push) > hl_setting(read->server, "sv_maxspeed", 0)) {
        nav3d_add_volume(&read->features->level, NAV3D_PUSH, inside_of(trigger), push);
    }
}

static void read_trigger(const reader *read, const hl_edict *entity)
{
    const hl_server *server = read->server;
    nav3d_level *level = &read->features->level;
    const hl_vars *v = &entity->v;
    const tai_vec3 none = {0, 0, 0};
    if (hl_is_a(server, entity, "trigger_push") && !(v->spawn_flags & PUSH_ONCE)) {
        read_push(read, entity);
    } else if (hl_is_a(server, entity, "trigger_hurt") && v->damage > 0 &&
               !(v->spawn_flags & HURT_IGNORES_PLAYERS)) {
        nav3d_add_volume(level, NAV3D_HURT, hl_box_of(entity), none);
    } else if (hl_is_a(server, entity, "trigger_teleport") &&
               !(v->spawn_flags & TRIGGER_IGNORES_PLAYERS) && target_of(server, entity) != NULL) {
        nav3d_add_volume(level, NAV3D_TELEPORT, inside_of(entity),
                         nav3d_raised(target_of(server, entity)->v.origin, 1.0F));
    }
}

/* A multi_manager has its targets' names as keys. */
static bool fires(const hl_server *server, const hl_edict *source, const char *name)
{
    return strcmp(hl_text(server, source->v.target), name) == 0 ||
           (hl_is_a(server, source, "multi_manager") && hl_key_text(server, source, name) != NULL);
}

static nav3d_trigger trigger_of_button(const hl_edict *button)
{
    if (button->v.health > 0) {
        return NAV3D_BY_SHOT;
    }
    return button->v.spawn_flags & BUTTON_NEEDS_TOUCH ? NAV3D_BY_TOUCH : NAV3D_BY_USE;
}

/* Adds the buttons and triggers that lead, through any relays, to the level's next mover. */
static void add_switches(const reader *read, const char *name)
{
    const hl_server *server = read->server;
    nav3d_level *level = &read->features->level;
    const char *names[MOST_RELAYS] = {name};
    for (int next = 0, count = 1; next < count; next++) {
        for (int i = 1; i < server->globals->max_entities; i++) {
            const hl_edict *source = server->engine.edict_at(i);
            if (source == NULL || source->free || !fires(server, source, names[next])) {
                continue;
            }
            nav3d_switch found = {NAV3D_BY_TOUCH, hl_box_of(source), level->mover_count};
            if (hl_is_a(server, source, "func_button") ||
                hl_is_a(server, source, "func_rot_button")) {
                found.trigger = trigger_of_button(source);
                nav3d_add_switch(level, found);
            } else if (hl_is_a(server, source, "trigger_multiple")) {
                nav3d_add_switch(level, found);
            } else if (count < MOST_RELAYS && *hl_text(server, source->v.target_name) != '\0') {
                names[count++] = hl_text(server, source->v.target_name);
            }
        }
    }
}

/* Its trigger reaches past the deck toward +x and +y. A fast one is gone before anyone can board
 * from those sides, so they are fenced off. */
static void fence_early_sides(nav3d_level *level, const nav3d_mover *lift)
{
    const nav3d_box deck = nav3d_box_moved(lift->box, lift->stops[0]);
    const tai_vec3 corner = tai_add(deck.high, tai_vec(FENCE_GAP, FENCE_GAP, 0));
    const tai_vec3 ends[] = {{deck.low.x, corner.y, corner.z}, {corner.x, deck.low.y, corner.z}};
    for (size_t i = 0; i < sizeof ends / sizeof *ends; i++) {
        nav3d_add_volume(level, NAV3D_HURT,
                         (nav3d_box){ends[i], nav3d_raised(corner, FENCE_HEIGHT)},
                         tai_vec(0, 0, 0));
    }
}

static void shape_plat(const reader *read, nav3d_mover *mover, const hl_edict *plat)
{
    /* It is built at the top, and the game has lowered it unless it waits for a trigger. */
    const float height = hl_key_number(read->server, plat, "height");
    const float travel = height > 0 ? height : plat->v.size.z - PLAT_LIP;
    mover->stops[0].z = mover->trigger == NAV3D_BY_SWITCH ? -travel : 0.0F;
    mover->stops[1].z = mover->stops[0].z + travel;
    mover->stop_count = 2;
    mover->trigger = NAV3D_BY_TOUCH;
    if (mover->speed > FASTEST_CATCHABLE_LIFT) {
        fence_early_sides(&read->features->level, mover);
    }
}

static void shape_train(const reader *read, nav3d_mover *mover, const hl_edict *train)
{
    tai_vec3 stops[NAV3D_MAX_STOPS + 1];
    int count = 0;
    bool loops = false;
    for (const hl_edict *corner = target_of(read->server, train);
         corner != NULL && count <= NAV3D_MAX_STOPS && !loops;
         corner = target_of(read->server, corner)) {
        stops[count] = tai_sub(corner->v.origin, nav3d_box_centre(mover->box));
        loops = count > 0 && tai_distance(stops[count], stops[0]) == 0;
        count += !loops;
    }
    mover->trigger = mover->trigger == NAV3D_BY_SWITCH ? NAV3D_BY_SWITCH : NAV3D_BY_ITSELF;
    nav3d_shape_train(mover, stops, count, loops);
}

static bool breaks_easily(const hl_server *server, const hl_edict *entity)
{
    return hl_is_a(server, entity, "func_breakable") && entity->v.health <= TOUGHEST_BREAKABLE &&
           !(entity->v.spawn_flags & BREAKS_BY_TRIGGER_ONLY) &&
           hl_key_number(server, entity, "material") != UNBREAKABLE_GLASS;
}

/* False if it is only a wall. */
static bool shape(const reader *read, nav3d_mover *mover, const hl_edict *entity)
{
    const hl_server *server = read->server;
    const int flags = entity->v.spawn_flags;
    const bool swings = hl_is_a(server, entity, "func_door_rotating");
    const bool slides = hl_is_a(server, entity, "func_door");
    if ((swings || slides) && (flags & DOOR_NEEDS_USE)) {
        mover->trigger = NAV3D_BY_USE;
    }
    if (slides) {
        /* The game takes a box to be two units larger than its brush. */
        const nav3d_slide slide = {entity->v.move_direction,
                                   hl_key_number(server, entity, "lip") + 2.0F,
                                   flags & DOOR_STARTS_OPEN, flags & DOOR_TOGGLES, entity};
        nav3d_shape_slide(mover, &slide, read->game);
    } else if (hl_is_a(server, entity, "func_plat")) {
        shape_plat(read, mover, entity);
    } else if (hl_is_a(server, entity, "func_train")) {
        shape_train(read, mover, entity);
    } else if (swings || breaks_easily(server, entity)) {
        mover->kind = NAV3D_DOOR;
        mover->trigger = swings ? mover->trigger : NAV3D_BY_SHOT;
        mover->stop_count = 0;
    } else {
        return hl_is_a(server, entity, "func_button");
    }
    return true;
}

static void read_mover(const reader *read, hl_edict *entity)
{
    nav3d_level *level = &read->features->level;
    const char *name = hl_text(read->server, entity->v.target_name);
    nav3d_mover mover = {.kind = NAV3D_LIFT,
                         .trigger = name[0] != '\0' ? NAV3D_BY_SWITCH : NAV3D_BY_TOUCH,
                         .box = hl_box_of(entity),
                         .stop_count = 1,
                         .speed = tai_max(entity->v.speed, 1.0F)};
    if (level->mover_count == NAV3D_MAX_MOVERS || !shape(read, &mover, entity)) {
        return;
    }
    if (mover.trigger == NAV3D_BY_SWITCH && mover.stop_count != 1) {
        add_switches(read, name);
    }
    read->features->movers[level->mover_count] =
        (hl_mover_entity){entity, entity->v.model_index, entity->v.origin};
    level->movers[level->mover_count++] = mover;
}

/* Adds to `features`. `spawns` lists the classes at which players appear. */
static void read_features(hl_features *features, const hl_server *server, const nav3d_game *game,
                          const char *spawns)
{
    const reader read = {features, server, game};
    for (int i = server->globals->max_clients + 1; i < server->globals->max_entities; i++) {
        hl_edict *entity = server->engine.edict_at(i);
        if (entity == NULL || entity->free) {
            continue;
        }
        if (hl_list_find(spawns, ',', hl_text(server, entity->v.class_name)) >= 0) {
            nav3d_add_spawn(&features->level,
                            nav3d_raised(entity->v.origin, 1.0F - HL_STANDING_HALF));
        } else if (hl_is_a(server, entity, "func_ladder")) {
            nav3d_add_volume(&features->level, NAV3D_LADDER, inside_of(entity), tai_vec(0, 0, 0));
        } else if (entity->v.solid == HL_SOLID_TRIGGER) {
            read_trigger(&read, entity);
        } else if (entity->v.solid == HL_SOLID_BSP) {
            read_mover(&read, entity);
        }
    }
}

/* Collision, and the ways of its doors and lifts */

static const float OUT_OF_THE_WAY = -8192.0F;
static const float CATCHABLE_RISE = 48.0F;
static const float SWING_MARGIN = 32.0F;
static const float SUNKEN = 0.25F;
static const float CATCHABLE_GAP = 48.0F;

static bool is_present(const hl_mover_entity *mover)
{
    return !mover->edict->free && mover->edict->v.model_index == mover->model;
}

static int mover_index(const hl_navigation *nav, const hl_edict *hit)
{
    for (int i = 0; hit != nav->server->edicts && i < nav->features.level.mover_count; i++) {
        if (nav->features.movers[i].edict == hit && is_present(&nav->features.movers[i])) {
            return i;
        }
    }
    return NAV3D_NO_MOVER;
}

static nav3d_hit trace(void *user, nav3d_hull hull, tai_vec3 from, tai_vec3 to, const void *self)
{
    static const struct {
        int number;
        float half;
    } hulls[] = {[NAV3D_POINT] = {HL_HULL_POINT, 0},
                 [NAV3D_STANDING] = {HL_HULL_STANDING, HL_STANDING_HALF},
                 [NAV3D_CROUCHED] = {HL_HULL_CROUCHED, HL_CROUCHED_HALF}};
    const hl_navigation *nav = user;
    const tai_vec3 start = nav3d_raised(from, hulls[hull].half);
    const tai_vec3 end = nav3d_raised(to, hulls[hull].half);
    const int ignore = self == NULL || hull == NAV3D_POINT ? HL_IGNORE_BODIES : HL_HIT_BODIES;
    hl_trace hit;
    nav->server->engine.trace_hull(&start, &end, ignore, hulls[hull].number, self, &hit);
    const bool stuck = hit.start_solid || hit.all_solid;
    return (nav3d_hit){.fraction = stuck ? 0 : hit.fraction,
                       .stuck = stuck,
                       .end = stuck ? from : nav3d_raised(hit.end, -hulls[hull].half),
                       .normal = hit.normal,
                       .mover = mover_index(nav, hit.hit)};
}

static nav3d_liquid liquid_of(int contents)
{
    if (contents == HL_CONTENTS_LAVA || contents == HL_CONTENTS_SLIME) {
        return contents == HL_CONTENTS_LAVA ? NAV3D_LAVA : NAV3D_SLIME;
    }
    return contents == HL_CONTENTS_WATER ? NAV3D_WATER : NAV3D_DRY;
}

static nav3d_liquid liquid_at(void *user, tai_vec3 point)
{
    return liquid_of(((const hl_navigation *)user)->server->engine.point_contents(&point));
}

/* On two sides a lift's trigger reaches past its deck, so it starts before a runner is aboard. */
static bool is_just_leaving(const hl_navigation *nav, int index)
{
    const hl_mover_entity *mover = &nav->features.movers[index];
    const nav3d_mover *lift = &nav->features.level.movers[index];
    return lift->kind == NAV3D_LIFT && lift->stop_count == 2 && mover->edict->v.velocity.z > 0 &&
           mover->edict->v.origin.z - mover->origin.z - lift->stops[0].z < CATCHABLE_RISE;
}

/* A crouch jump still gets a runner on to it. */
static void catch_lift(const hl_navigation *nav, const nav3d_body *body, nav3d_input *input)
{
    for (int i = 0; i < nav->features.level.mover_count; i++) {
        if (!is_just_leaving(nav, i)) {
            continue;
        }
        const nav3d_box deck = hl_box_of(nav->features.movers[i].edict);
        const tai_vec3 way = nav3d_flat(tai_sub(nav3d_box_nearest(deck, body->feet), body->feet));
        if (tai_length(way) < CATCHABLE_GAP && tai_dot(way, input->wish) > 0 &&
            deck.high.z > body->feet.z + 2 && deck.high.z < body->feet.z + 2 * CATCHABLE_RISE) {
            input->jump = body->grounded;
            input->crouch = !body->grounded;
        }
    }
}

/* An upward push does not lift a body that stands on the ground, so the bot jumps. */
static void catch_updraught(const hl_navigation *nav, const nav3d_body *body, nav3d_input *input)
{
    const nav3d_box box = hl_box_of(body->self);
    for (int i = 0; i < nav->features.level.volume_count; i++) {
        const nav3d_volume *volume = &nav->features.level.volumes[i];
        if (volume->kind == NAV3D_PUSH && volume->vector.z > 0 &&
            nav3d_boxes_meet(box, volume->box)) {
            input->jump = body->grounded && !body->jump_held;
        }
    }
}

/* The use key picks the entity whose nearest point is in view. A door that has swung has stale
 * bounds until it is placed again, so this places it. */
static void face_door(const hl_navigation *nav, int index, const hl_edict *player,
                      nav3d_input *input)
{
    hl_edict *door = nav->features.movers[index].edict;
    const tai_vec3 eye = tai_add(player->v.origin, player->v.eye);
    const tai_vec3 way = tai_sub(nav3d_box_nearest(hl_box_of(door), eye), eye);
    if (tai_length(way) < HL_USE_REACH) {
        const tai_vec3 origin = door->v.origin;
        nav->server->engine.set_origin(door, &origin);
        input->face = tai_unit(way);
    }
}

/* Steps out of a door's swing, since a door that hits someone goes back. */
static void dodge_door(const hl_edict *door, const nav3d_body *body, nav3d_input *input)
{
    const tai_vec3 shut = nav3d_flat(tai_add(door->v.mins, door->v.maxs));
    const tai_vec3 leaf = view_direction(0, view_yaw(shut) + door->v.angles.yaw);
    const tai_vec3 swing = tai_scale(nav3d_left_of(leaf), door->v.spin.yaw > 0 ? 1.0F : -1.0F);
    const tai_vec3 out = nav3d_heading(door->v.origin, body->feet);
    const bool level = body->feet.z < hl_box_of(door).high.z &&
                       hl_box_of(door).low.z < hl_box_of(body->self).high.z;
    if (tai_dot(swing, out) > 0 && tai_dot(leaf, out) > 0 &&
        nav3d_distance_2d(door->v.origin, body->feet) < tai_length(shut) + SWING_MARGIN && level) {
        input->wish = tai_unit(tai_add(out, swing));
    }
}

void hl_navigation_adjust(hl_navigation *nav, const nav3d_body *body, nav3d_input *input)
{
    catch_lift(nav, body, input);
    catch_updraught(nav, body, input);
    for (int i = 0; i < nav->features.level.mover_count; i++) {
        const hl_mover_entity *mover = &nav->features.movers[i];
        if (!is_present(mover) || nav->features.level.movers[i].kind != NAV3D_DOOR) {
            continue;
        }
        if (mover->edict->v.spin.yaw != 0) {
            dodge_door(mover->edict, body, input);
        } else if (input->use && nav->features.level.movers[i].trigger == NAV3D_BY_USE) {
            face_door(nav, i, body->self, input);
        }
    }
}

static tai_vec3 mover_offset(void *user, int index)
{
    if (is_just_leaving(user, index)) {
        return ((const hl_navigation *)user)->features.level.movers[index].stops[0];
    }
    const hl_mover_entity *mover = &((const hl_navigation *)user)->features.movers[index];
    return is_present(mover) && mover->edict->v.solid != HL_SOLID_NOT
               ? tai_sub(mover->edict->v.origin, mover->origin)
               : tai_vec(0, 0, OUT_OF_THE_WAY);
}

/* A survey's traces already pass through bodies. */
static void hide_entities(void *user)
{
    (void)user;
}

static void place(const hl_navigation *nav, hl_edict *edict, tai_vec3 origin)
{
    if (tai_distance(edict->v.origin, origin) > 0) {
        nav->server->engine.set_origin(edict, &origin);
    }
}

static void pose_mover(void *user, int index, const tai_vec3 *offset)
{
    hl_navigation *nav = user;
    const hl_mover_entity *mover = &nav->features.movers[index];
    if (!is_present(mover)) {
        return;
    }
    if (!nav->loans[index].out) {
        nav->loans[index] = (struct hl_loan){true, mover->edict->v.solid, mover->edict->v.origin};
    }
    mover->edict->v.solid = offset ? HL_SOLID_BSP : HL_SOLID_NOT;
    if (offset) {
        place(nav, mover->edict, tai_add(mover->origin, *offset));
    }
}

static void restore_entities(void *user)
{
    hl_navigation *nav = user;
    for (int i = 0; i < nav->features.level.mover_count; i++) {
        if (nav->loans[i].out) {
            nav->loans[i].out = false;
            nav->features.movers[i].edict->v.solid = nav->loans[i].solid;
            place(nav, nav->features.movers[i].edict, nav->loans[i].origin);
        }
    }
}

/* The constants are those of pm_shared.c in the Half-Life SDK. With one life, falls hurt as in
 * ReGameDLL_CS, and lost health stays lost. */
static nav3d_physics physics_of(const hl_server *server, const hl_profile *profile)
{
    const hl_mod *mod = &profile->mod;
    const bool one_life = hl_profile_has_one_life(profile);
    const float speed = fminf(mod->run_speed, hl_setting(server, "sv_maxspeed", mod->run_speed));
    return (nav3d_physics){.step_ms = HL_FOLLOWER_MS,
                           .radius = 16,
                           .height = 2 * HL_STANDING_HALF,
                           .crouched_height = 2 * HL_CROUCHED_HALF,
                           .centre_height = HL_STANDING_HALF,
                           .eye_height = HL_STANDING_HALF + HL_EYE_HEIGHT,
                           .step_height = hl_setting(server, "sv_stepsize", 18),
                           .tuck_height = HL_STANDING_HALF - HL_CROUCHED_HALF,
                           .run_speed = speed,
                           .crouch_speed = speed / 3,
                           .swim_speed = 0.8F * speed,
                           .climb_speed = 200,
                           .jump_speed = HL_JUMP_SPEED,
                           .gravity = hl_setting(server, "sv_gravity", 800),
                           .friction = hl_setting(server, "sv_friction", 4),
                           .stop_speed = hl_setting(server, "sv_stopspeed", 100),
                           .acceleration = hl_setting(server, "sv_accelerate", 10),
                           .air_acceleration = hl_setting(server, "sv_airaccelerate", 10),
                           .air_speed_limit = 30,
                           .painful_fall_speed = one_life ? 500 : 580,
                           .deadly_fall_speed = one_life ? 980 : 1024,
                           .pain_s = one_life ? 10 : 0,
                           .breath_s = 12,
                           .lift_run_up = 64};
}

tai_status hl_navigation_start(hl_navigation *nav, const hl_server *server,
                               const hl_profile *profile, nav3d_def def, tai_error *error)
{
    nav->server = server;
    def.physics = physics_of(server, profile);
    def.game = (nav3d_game){.user = nav,
                            .trace = trace,
                            .liquid_at = liquid_at,
                            .mover_offset = mover_offset,
                            .hide_entities = hide_entities,
                            .pose_mover = pose_mover,
                            .restore_entities = restore_entities};
    def.level = &nav->features.level;
    read_features(&nav->features, server, &def.game, profile->mod.spawns);
    return nav3d_create(&def, &nav->shared, error);
}

void hl_navigation_unstick(hl_navigation *nav, hl_edict *player, nav3d_input *input)
{
    const nav3d_body body = hl_body_of(player);
    const nav3d_hull hull = body.crouched ? NAV3D_CROUCHED : NAV3D_STANDING;
    if (!trace(nav, hull, body.feet, body.feet, player).stuck) {
        return;
    }
    const tai_vec3 higher = nav3d_raised(body.feet, SUNKEN);
    if (!trace(nav, hull, higher, higher, player).stuck) {
        const tai_vec3 origin = nav3d_raised(player->v.origin, SUNKEN);
        nav->server->engine.set_origin(player, &origin);
    } else if (tai_length(input->wish) > 0) {
        input->jump = true;
    }
}

nav3d_body hl_body_of(const hl_edict *player)
{
    const hl_vars *v = &player->v;
    const nav3d_liquid liquid = v->water_level > 0 ? liquid_of(v->water_type) : NAV3D_DRY;
    return (nav3d_body){.feet = hl_feet_of(player),
                        .velocity = v->velocity,
                        .grounded = (v->flags & HL_FL_ON_GROUND) != 0,
                        .crouched = (v->flags & HL_FL_DUCKING) != 0,
                        .jump_held = (v->old_buttons & HL_IN_JUMP) != 0,
                        .liquid = liquid,
                        .depth = liquid != NAV3D_DRY ? (nav3d_depth)v->water_level : NAV3D_NOT_IN,
                        .self = player};
}

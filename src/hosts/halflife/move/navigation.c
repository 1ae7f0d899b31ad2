#include "hosts/halflife/move/navigation.h"

#include "common/view.h"

#include "nav3d/space.h"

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
    for (int i = 0; hit != nav->server->edicts && i < nav->fixtures.level.mover_count; i++) {
        if (nav->fixtures.movers[i].edict == hit && is_present(&nav->fixtures.movers[i])) {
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
    const hl_mover_entity *mover = &nav->fixtures.movers[index];
    const nav3d_mover *lift = &nav->fixtures.level.movers[index];
    return lift->kind == NAV3D_LIFT && lift->stop_count == 2 && mover->edict->v.velocity.z > 0 &&
           mover->edict->v.origin.z - mover->origin.z - lift->stops[0].z < CATCHABLE_RISE;
}

/* A crouch jump still gets a runner on to it. */
static void catch_lift(const hl_navigation *nav, const nav3d_body *body, nav3d_input *input)
{
    for (int i = 0; i < nav->fixtures.level.mover_count; i++) {
        if (!is_just_leaving(nav, i)) {
            continue;
        }
        const nav3d_box deck = hl_box_of(nav->fixtures.movers[i].edict);
        const tai_vec3 way = nav3d_flat(tai_sub(nav3d_box_nearest(deck, body->feet), body->feet));
        if (tai_length(way) < CATCHABLE_GAP && tai_dot(way, input->wish) > 0 &&
            deck.high.z > body->feet.z + 2 && deck.high.z < body->feet.z + 2 * CATCHABLE_RISE) {
            input->jump = body->grounded;
            input->crouch = !body->grounded;
        }
    }
}

/* An upward push lifts nobody who stands. */
static void catch_updraught(const hl_navigation *nav, const nav3d_body *body, nav3d_input *input)
{
    const nav3d_box box = hl_box_of(body->self);
    for (int i = 0; i < nav->fixtures.level.volume_count; i++) {
        const nav3d_volume *volume = &nav->fixtures.level.volumes[i];
        if (volume->kind == NAV3D_PUSH && volume->vector.z > 0 &&
            nav3d_boxes_meet(box, volume->box)) {
            input->jump = body->grounded && !body->jump_held;
        }
    }
}

/* The use key picks what has its nearest point in view, by bounds that a door which has swung
 * keeps wrong until it is placed again. */
static void face_door(const hl_navigation *nav, int index, const hl_edict *player,
                      nav3d_input *input)
{
    hl_edict *door = nav->fixtures.movers[index].edict;
    const tai_vec3 eye = tai_add(player->v.origin, player->v.eye);
    const tai_vec3 way = tai_sub(nav3d_box_nearest(hl_box_of(door), eye), eye);
    if (tai_length(way) < HL_USE_REACH) {
        const tai_vec3 origin = door->v.origin;
        nav->server->engine.set_origin(door, &origin);
        input->face = tai_unit(way);
    }
}

/* A door that swings into someone goes back. */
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

void hl_navigation_amend(hl_navigation *nav, const nav3d_body *body, nav3d_input *input)
{
    catch_lift(nav, body, input);
    catch_updraught(nav, body, input);
    for (int i = 0; i < nav->fixtures.level.mover_count; i++) {
        const hl_mover_entity *mover = &nav->fixtures.movers[i];
        if (!is_present(mover) || nav->fixtures.level.movers[i].kind != NAV3D_DOOR) {
            continue;
        }
        if (mover->edict->v.spin.yaw != 0) {
            dodge_door(mover->edict, body, input);
        } else if (input->use && nav->fixtures.level.movers[i].trigger == NAV3D_BY_USE) {
            face_door(nav, i, body->self, input);
        }
    }
}

static tai_vec3 mover_offset(void *user, int index)
{
    if (is_just_leaving(user, index)) {
        return ((const hl_navigation *)user)->fixtures.level.movers[index].stops[0];
    }
    const hl_mover_entity *mover = &((const hl_navigation *)user)->fixtures.movers[index];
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
    const hl_mover_entity *mover = &nav->fixtures.movers[index];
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
    for (int i = 0; i < nav->fixtures.level.mover_count; i++) {
        if (nav->loans[i].out) {
            nav->loans[i].out = false;
            nav->fixtures.movers[i].edict->v.solid = nav->loans[i].solid;
            place(nav, nav->fixtures.movers[i].edict, nav->loans[i].origin);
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
    def.level = &nav->fixtures.level;
    hl_fixtures_read(&nav->fixtures, server, &def.game, profile->mod.spawns);
    return nav3d_create(&def, &nav->shared, error);
}

void hl_navigation_untangle(hl_navigation *nav, hl_edict *player, nav3d_input *input)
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

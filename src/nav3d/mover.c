#include "nav3d/mover.h"

static const float OUT_OF_THE_WAY = -8192.0F;
static const float AJAR = 0.5F; /* a cosine */
static const float STANDSTILL_S = 0.55F;
static const float IN_PLACE = 4.0F;
static const float SWUNG_SHARE = 0.9F;
static const float LEAF_SHARE = 0.6F; /* a door that is on its way is soon passable */
static const float CORNER = 1.5F * NAV3D_RADIUS;

/* One that is gone is not solid. */
static tai_nav3d_pose pose_of(const nav3d_mover *mover, const nav3d_game *game)
{
    tai_nav3d_pose pose;
    return tai_nav3d_game_locate(game, mover->handle, &pose) ? pose : (tai_nav3d_pose){0};
}

static tai_vec3 offset_at(const nav3d_mover *mover, const nav3d_game *game,
                          const tai_nav3d_pose *pose)
{
    return tai_nav3d_from_game(game, tai_sub(pose->origin, mover->rest.origin));
}

nav3d_motion tai_nav3d_mover_motion(const nav3d_mover *mover, const nav3d_game *game)
{
    const tai_nav3d_pose pose = pose_of(mover, game);
    if (!pose.solid) {
        return (nav3d_motion){.offset.z = OUT_OF_THE_WAY};
    }
    const bool is_given = tai_length(pose.velocity) > 0;
    return (nav3d_motion){
        .offset = offset_at(mover, game, &pose),
        .velocity = tai_nav3d_from_game(game, is_given ? pose.velocity : mover->seen.leaf_velocity),
        .hinge = tai_nav3d_from_game(game, pose.origin),
        .leaf = tai_nav3d_from_game(game, pose.leaf)};
}

static bool is_open_at(const nav3d_mover *gate, const nav3d_game *game, const tai_nav3d_pose *pose)
{
    const tai_vec3 offset = offset_at(gate, game, pose);
    const float swung = tai_distance(pose->angles, gate->rest.angles);
    if (gate->kind == NAV3D_SPAN) {
        return pose->solid && tai_within(offset, gate->stops[0], IN_PLACE) &&
               swung >= (tai_length(pose->leaf) > 0 ? LEAF_SHARE : SWUNG_SHARE) *
                            tai_length(gate->swing);
    }
    return !pose->solid ||
           (gate->kind == NAV3D_DOOR &&
            (tai_length(offset) > IN_PLACE || swung > 0 || tai_nav3d_mover_has_swung(gate, game)));
}

void tai_nav3d_mover_watch(nav3d_mover *mover, const nav3d_game *game, float elapsed_s)
{
    nav3d_sighting *seen = &mover->seen;
    const tai_nav3d_pose pose = pose_of(mover, game);
    const bool moved = pose.solid != seen->pose.solid ||
                       tai_distance(pose.origin, seen->pose.origin) > 0 ||
                       tai_distance(pose.angles, seen->pose.angles) > 0 ||
                       tai_distance(pose.leaf, seen->pose.leaf) > 0;
    seen->starts += moved && tai_nav3d_mover_is_idle(mover);
    seen->still_s = moved ? 0 : seen->still_s + elapsed_s;
    seen->leaf_velocity =
        tai_scale(tai_sub(pose.leaf, seen->pose.leaf), elapsed_s > 0 ? 1 / elapsed_s : 0);
    seen->pose = pose;
    if (moved || elapsed_s == 0) {
        seen->open = nav3d_is_gate(mover) && is_open_at(mover, game, &pose);
    }
}

void tai_nav3d_mover_note_signal(nav3d_mover *mover)
{
    mover->seen.still_s = mover->seen.open ? 0 : mover->seen.still_s;
}

bool tai_nav3d_mover_is_idle(const nav3d_mover *mover)
{
    return mover->seen.still_s > STANDSTILL_S;
}

tai_box tai_nav3d_mover_bounds(const nav3d_mover *gate)
{
    const bool swings = tai_length(gate->swing) > 0 || tai_length(gate->rest.leaf) > 0;
    return swings ? tai_box_grown(gate->box, tai_distance(gate->box.low, gate->box.high))
                  : tai_box_around(gate->box, tai_box_moved(gate->box, gate->stops[0]));
}

bool tai_nav3d_mover_has_swung(const nav3d_mover *mover, const nav3d_game *game)
{
    const tai_vec3 shut = tai_nav3d_from_game(game, mover->rest.leaf);
    return tai_length(shut) > 0 &&
           tai_dot(tai_unit(shut), tai_unit(tai_nav3d_mover_motion(mover, game).leaf)) < AJAR;
}

static bool has_leaf_at(const nav3d_mover *mover, float height)
{
    return tai_dot(mover->rest.leaf, mover->rest.leaf) > 0 && height >= mover->box.low.z &&
           height <= mover->box.high.z;
}

float tai_nav3d_gap_to_open_leaf(const nav3d_mover *mover, const nav3d_game *game, tai_vec3 point)
{
    if (mover->kind != NAV3D_DOOR || !has_leaf_at(mover, point.z)) {
        return INFINITY;
    }
    const tai_vec3 hinge = tai_nav3d_from_game(game, mover->rest.origin);
    const tai_vec3 open = tai_left_of(tai_nav3d_from_game(game, mover->rest.leaf));
    const float length = tai_length(open);
    const float along = tai_clamp(tai_dot(tai_sub(point, hinge), tai_unit(open)), -length, length);
    return tai_distance_2d(point, tai_advance(hinge, tai_unit(open), along));
}

bool tai_nav3d_mover_sweeps(const nav3d_mover *mover, const nav3d_game *game, tai_vec3 point)
{
    if (mover->kind != NAV3D_SPAN || !has_leaf_at(mover, point.z)) {
        return false;
    }
    const tai_vec3 shut = tai_nav3d_from_game(game, mover->rest.leaf);
    const tai_vec3 out = tai_flat(tai_sub(point, tai_nav3d_from_game(game, mover->rest.origin)));
    const tai_vec3 left = tai_left_of(tai_unit(shut));
    const float side = tai_dot(left, mover->open_leaf) >= 0 ? 1.0F : -1.0F;
    const bool is_before_it = side * tai_dot(left, out) > 0;
    const bool is_past_it = side * tai_dot(tai_left_of(tai_unit(mover->open_leaf)), out) > CORNER;
    return tai_length(out) < tai_length(shut) + CORNER && is_before_it && !is_past_it;
}

static bool borrow(nav3d_mover *mover, const nav3d_game *game)
{
    mover->borrowed = mover->borrowed || (mover->kind != NAV3D_BARRIER &&
                                          tai_nav3d_game_locate(game, mover->handle, &mover->lent));
    return mover->borrowed;
}

static void place(nav3d_mover *mover, const nav3d_game *game, tai_vec3 offset, tai_vec3 swing)
{
    tai_nav3d_pose pose = mover->rest;
    pose.solid = true;
    pose.origin = tai_add(pose.origin, tai_nav3d_to_game(game, offset));
    pose.angles = tai_add(pose.angles, swing);
    tai_nav3d_game_place(game, mover->handle, &pose);
}

void tai_nav3d_mover_pose(nav3d_mover *mover, const nav3d_game *game, const tai_vec3 *offset)
{
    if (!borrow(mover, game)) {
        return;
    }
    if (offset) {
        place(mover, game, *offset, tai_vec(0, 0, 0));
    } else {
        tai_nav3d_pose pose = mover->lent;
        pose.solid = false;
        tai_nav3d_game_place(game, mover->handle, &pose);
    }
}

void tai_nav3d_mover_pose_open(nav3d_mover *gate, const nav3d_game *game)
{
    if (gate->kind != NAV3D_SPAN) {
        tai_nav3d_mover_pose(gate, game, NULL);
    } else if (borrow(gate, game)) {
        place(gate, game, gate->stops[0], gate->swing);
    }
}

void tai_nav3d_mover_return(nav3d_mover *mover, const nav3d_game *game)
{
    if (mover->borrowed) {
        mover->borrowed = false;
        tai_nav3d_game_place(game, mover->handle, &mover->lent);
    }
}

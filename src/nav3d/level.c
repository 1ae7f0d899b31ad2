#include "nav3d/level.h"

#include "base/memory.h"

static const float OUT_OF_THE_WAY = -8192.0F;
static const float AJAR = 0.5F; /* a cosine */

void tai_nav3d_level_release(nav3d_level *level, const tai_allocator *allocator)
{
    tai_release(allocator, level->spawns);
    tai_release(allocator, level->objectives);
    tai_release(allocator, level->items);
    tai_release(allocator, level->volumes);
    tai_release(allocator, level->movers);
    tai_release(allocator, level->switches);
    *level = (nav3d_level){0};
}

int tai_nav3d_level_find_mover(const nav3d_level *level, const void *handle)
{
    for (int i = 0; handle && i < level->mover_count; i++) {
        if (level->movers[i].handle == handle) {
            return i;
        }
    }
    return NAV3D_NO_MOVER;
}

nav3d_motion tai_nav3d_mover_motion(const nav3d_mover *mover, const nav3d_game *game)
{
    tai_nav3d_pose pose;
    if (!tai_nav3d_game_locate(game, mover->handle, &pose) || !pose.solid) {
        return (nav3d_motion){.offset.z = OUT_OF_THE_WAY};
    }
    return (nav3d_motion){.offset =
                              tai_nav3d_from_game(game, tai_sub(pose.origin, mover->rest.origin)),
                          .velocity = tai_nav3d_from_game(game, pose.velocity),
                          .hinge = tai_nav3d_from_game(game, pose.origin),
                          .leaf = tai_nav3d_from_game(game, pose.leaf)};
}

bool tai_nav3d_mover_has_swung(const nav3d_mover *mover, const nav3d_game *game)
{
    const tai_vec3 shut = tai_nav3d_from_game(game, mover->rest.leaf);
    return tai_length(shut) > 0 &&
           tai_dot(tai_unit(shut), tai_unit(tai_nav3d_mover_motion(mover, game).leaf)) < AJAR;
}

float tai_nav3d_gap_to_open_leaf(const nav3d_mover *mover, const nav3d_game *game, tai_vec3 point)
{
    if (tai_dot(mover->rest.leaf, mover->rest.leaf) == 0 || point.z < mover->box.low.z ||
        point.z > mover->box.high.z) {
        return INFINITY;
    }
    const tai_vec3 hinge = tai_nav3d_from_game(game, mover->rest.origin);
    const tai_vec3 open = tai_left_of(tai_nav3d_from_game(game, mover->rest.leaf));
    const float length = tai_length(open);
    const float along = tai_clamp(tai_dot(tai_sub(point, hinge), tai_unit(open)), -length, length);
    return tai_distance_2d(point, tai_advance(hinge, tai_unit(open), along));
}

void tai_nav3d_mover_pose(nav3d_mover *mover, const nav3d_game *game, const tai_vec3 *offset)
{
    mover->borrowed = mover->borrowed || tai_nav3d_game_locate(game, mover->handle, &mover->lent);
    if (!mover->borrowed) {
        return;
    }
    tai_nav3d_pose pose = offset ? mover->rest : mover->lent;
    pose.solid = offset != NULL;
    if (offset) {
        pose.origin = tai_add(pose.origin, tai_nav3d_to_game(game, *offset));
    }
    tai_nav3d_game_place(game, mover->handle, &pose);
}

void tai_nav3d_mover_return(nav3d_mover *mover, const nav3d_game *game)
{
    if (mover->borrowed) {
        mover->borrowed = false;
        tai_nav3d_game_place(game, mover->handle, &mover->lent);
    }
}

#include "nav3d/level.h"

#include "base/memory.h"

void tai_nav3d_level_release(nav3d_level *level, const tai_allocator *allocator)
{
    tai_release(allocator, level->spawns);
    tai_release(allocator, level->objectives);
    tai_release(allocator, level->items);
    tai_release(allocator, level->volumes);
    tai_release(allocator, level->movers);
    tai_release(allocator, level->switches);
    tai_release(allocator, level->procedures);
    tai_release(allocator, level->corrections);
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

const nav3d_procedure *tai_nav3d_next_procedure(const nav3d_level *level, int mover, int stop,
                                                const nav3d_procedure *last)
{
    for (int i = last ? (int)(last - level->procedures) + 1 : 0; i < level->procedure_count; i++) {
        const nav3d_procedure *each = &level->procedures[i];
        if (each->mover == mover && each->press_count > 0 &&
            (each->stop == stop || each->stop == NAV3D_ANY_STOP || stop == NAV3D_ANY_STOP)) {
            return each;
        }
    }
    return NULL;
}

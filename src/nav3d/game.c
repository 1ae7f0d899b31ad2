#include "nav3d/game.h"

#include <string.h>

static const float DECK_WIDTH = 44.0F;
static const float LEAST_TRAVEL = 32.0F;
static const float HEADROOM = 56.0F;
static const float SLOWEST_MOVER = 1.0F;
static const float FASTEST_MOVER = 1e5F;

void nav3d_add_spawn(nav3d_level *level, tai_vec3 feet)
{
    if (level->spawn_count < NAV3D_MAX_PLACES) {
        level->spawns[level->spawn_count++] = feet;
    }
}

void nav3d_add_objective(nav3d_level *level, tai_vec3 feet)
{
    if (level->objective_count < NAV3D_MAX_PLACES) {
        level->objectives[level->objective_count++] = feet;
    }
}

void nav3d_add_item(nav3d_level *level, tai_vec3 middle)
{
    if (level->item_count < NAV3D_MAX_PLACES) {
        level->items[level->item_count++] = middle;
    }
}

void nav3d_add_switch(nav3d_level *level, nav3d_switch added)
{
    if (level->switch_count < NAV3D_MAX_SWITCHES) {
        level->switches[level->switch_count++] = added;
    }
}

void nav3d_add_volume(nav3d_level *level, nav3d_volume_kind kind, nav3d_box box, tai_vec3 vector)
{
    /* The engine grows both a trigger and the player by a unit. */
    if (level->volume_count < NAV3D_MAX_VOLUMES) {
        level->volumes[level->volume_count++] =
            (nav3d_volume){kind, nav3d_box_grown(box, 2), vector};
    }
}

static bool is_deck(nav3d_box box)
{
    return box.high.x - box.low.x >= DECK_WIDTH && box.high.y - box.low.y >= DECK_WIDTH;
}

/* Is there room to stand on the box's top? */
static bool has_headroom(const nav3d_game *game, const void *self, nav3d_box box)
{
    tai_vec3 from = nav3d_box_centre(box);
    from.z = box.high.z + 1;
    return game->trace(game->user, NAV3D_POINT, from, nav3d_raised(from, HEADROOM), self)
               .fraction >= 1;
}

void nav3d_shape_slide(nav3d_mover *mover, const nav3d_slide *slide, const nav3d_game *game)
{
    const tai_vec3 way = slide->direction;
    const tai_vec3 size = tai_sub(mover->box.high, mover->box.low);
    const float length =
        fabsf(way.x) * size.x + fabsf(way.y) * size.y + fabsf(way.z) * size.z - slide->lip;
    const tai_vec3 travel = tai_scale(way, slide->starts_open ? -length : length);
    const bool carries = is_deck(mover->box) && has_headroom(game, slide->self, mover->box);
    if (carries && fabsf(travel.z) >= LEAST_TRAVEL &&
        has_headroom(game, slide->self, nav3d_box_moved(mover->box, travel))) {
        mover->kind = travel.z > 0 && !slide->toggles ? NAV3D_LIFT : NAV3D_SHUTTLE;
        mover->stops[1] = travel;
        mover->stop_count = 2;
    } else if (!slide->starts_open && !(carries && size.z < DECK_WIDTH)) {
        mover->kind = NAV3D_DOOR;
        mover->stop_count = 0;
    }
}

void nav3d_shape_train(nav3d_mover *mover, const tai_vec3 *stops, int count, bool loops)
{
    if (loops && count > 1 && is_deck(mover->box) &&
        tai_distance(stops[0], stops[1]) >= LEAST_TRAVEL) {
        mover->kind = NAV3D_SHUTTLE;
        mover->stop_count = count;
        memcpy(mover->stops, stops, (size_t)count * sizeof *stops);
    } else if (mover->trigger == NAV3D_BY_ITSELF) {
        /* Bots wait for it to pass. */
        mover->kind = NAV3D_DOOR;
        mover->stop_count = 0;
    } else if (count > 0) {
        mover->stops[0] = stops[0];
    }
}

static bool is_sane_box(nav3d_box box)
{
    return nav3d_is_sane(box.low) && nav3d_is_sane(box.high);
}

static void keep_sane_places(tai_vec3 *places, int *count)
{
    int kept = 0;
    for (int i = 0; i < *count; i++) {
        places[kept] = places[i];
        kept += nav3d_is_sane(places[kept]);
    }
    *count = kept;
}

static void sanitise_mover(nav3d_mover *mover)
{
    bool sane = is_sane_box(mover->box);
    for (int stop = 0; stop < mover->stop_count; stop++) {
        sane &= nav3d_is_sane(mover->stops[stop]);
    }
    if (!sane) {
        *mover = (nav3d_mover){.kind = NAV3D_LIFT, .stop_count = 1};
    }
    mover->speed = tai_clamp(mover->speed, SLOWEST_MOVER, FASTEST_MOVER);
}

void nav3d_sanitise_level(nav3d_level *level)
{
    keep_sane_places(level->spawns, &level->spawn_count);
    keep_sane_places(level->objectives, &level->objective_count);
    keep_sane_places(level->items, &level->item_count);
    for (int i = 0; i < level->mover_count; i++) {
        sanitise_mover(&level->movers[i]);
    }
    for (int i = level->volume_count; i-- > 0;) {
        if (!is_sane_box(level->volumes[i].box) || !nav3d_is_sane(level->volumes[i].vector)) {
            level->volumes[i] = level->volumes[--level->volume_count];
        }
    }
    for (int i = level->switch_count; i-- > 0;) {
        if (!is_sane_box(level->switches[i].box)) {
            level->switches[i] = level->switches[--level->switch_count];
        }
    }
}

#include "nav3d/reader.h"

#include "base/memory.h"
#include "nav3d/machine.h"

static bool is_volume(const tai_nav3d_entity *entity)
{
    return entity->kind >= TAI_NAV3D_HURT && entity->kind <= TAI_NAV3D_TELEPORTER;
}

/* The velocity whose flight from `from` peaks at `top`, which is higher. */
static tai_vec3 throw_to(tai_vec3 from, tai_vec3 top, float gravity)
{
    const float rising_s = sqrtf(2.0F * (top.z - from.z) / gravity);
    return tai_raised(tai_scale(tai_flat(tai_sub(top, from)), 1.0F / rising_s), gravity * rising_s);
}

/* False if it does nothing. */
static bool read_volume(const nav3d_entities *entities, const nav3d_entity *entity, float gravity,
                        nav3d_volume *volume)
{
    const tai_nav3d_entity *is = &entity->is;
    const nav3d_entity *marker = tai_nav3d_find_marker(entities, entity->target);
    const bool aimed = marker || entity->target == 0;
    const tai_vec3 point = marker ? tai_add(marker->is.point, is->point) : is->point;
    *volume = (nav3d_volume){
        .kind = NAV3D_PUSH, .box = is->box, .handle = tai_nav3d_is_mover(is) ? NULL : is->handle};
    switch (is->kind) {
    case TAI_NAV3D_PUSH:
        volume->velocity = tai_scale(is->direction, is->speed);
        volume->needs_jump = is->needs_jump;
        return true;
    case TAI_NAV3D_JUMP_PAD:
        if (!aimed || point.z <= tai_box_centre(is->box).z) {
            return false;
        }
        volume->velocity = throw_to(tai_box_centre(is->box), point, gravity);
        return nav3d_is_sane(volume->velocity);
    case TAI_NAV3D_TELEPORTER:
        volume->kind = NAV3D_TELEPORT;
        volume->exit = point;
        volume->velocity = tai_scale(marker ? marker->is.direction : is->direction, is->speed);
        return aimed;
    default:
        volume->kind = is->kind == TAI_NAV3D_HURT ? NAV3D_HURT : NAV3D_LADDER;
        return is->kind == TAI_NAV3D_LADDER || !is->starts_open;
    }
}

static bool allocate_level(const nav3d_entities *entities, nav3d_level *level)
{
    size_t kinds[TAI_NAV3D_NO_LINK + 1] = {0};
    size_t volumes = 0;
    size_t movers = 0;
    size_t switches = 0;
    for (int i = 0; i < entities->count; i++) {
        const tai_nav3d_entity *is = &entities->list[i].is;
        kinds[is->kind]++;
        volumes += is_volume(is);
        movers += tai_nav3d_is_mover(is);
        switches += tai_nav3d_is_worked_by_hand(&entities->list[i]);
    }
    const tai_allocator *allocator = entities->allocator;
    level->spawns = tai_allocate(allocator, kinds[TAI_NAV3D_SPAWN], sizeof(tai_vec3));
    level->objectives = tai_allocate(allocator, kinds[TAI_NAV3D_OBJECTIVE], sizeof(tai_vec3));
    level->items = tai_allocate(allocator, kinds[TAI_NAV3D_ITEM], sizeof(tai_vec3));
    level->volumes = tai_allocate(allocator, volumes, sizeof(nav3d_volume));
    level->movers = tai_allocate(allocator, movers, sizeof(nav3d_mover));
    level->switches = tai_allocate(allocator, switches, sizeof(nav3d_switch));
    level->procedures =
        tai_allocate(allocator, movers * NAV3D_MOST_CAUSES, sizeof(nav3d_procedure));
    level->corrections = tai_allocate(allocator, kinds[TAI_NAV3D_LINK] + kinds[TAI_NAV3D_NO_LINK],
                                      sizeof(nav3d_correction));
    return level->spawns && level->objectives && level->items && level->volumes && level->movers &&
           level->switches && level->procedures && level->corrections;
}

static void read_point(const tai_nav3d_entity *is, nav3d_level *level)
{
    if (is->kind == TAI_NAV3D_SPAWN) {
        level->spawns[level->spawn_count++] = is->point;
    } else if (is->kind == TAI_NAV3D_OBJECTIVE) {
        level->objectives[level->objective_count++] = is->point;
    } else if (is->kind == TAI_NAV3D_ITEM) {
        level->items[level->item_count++] = is->point;
    } else if (is->kind == TAI_NAV3D_LINK) {
        level->corrections[level->correction_count++] = (nav3d_correction){
            is->point, is->end, is->needs_jump ? NAV3D_ADD_JUMP : NAV3D_ADD_WALK};
    } else if (is->kind == TAI_NAV3D_NO_LINK) {
        level->corrections[level->correction_count++] =
            (nav3d_correction){is->point, is->end, NAV3D_FORBID};
    }
}

static void read_switch(nav3d_entity *entity, nav3d_level *level)
{
    const tai_nav3d_entity *is = &entity->is;
    entity->switch_index = -1;
    if (tai_nav3d_is_worked_by_hand(entity)) {
        entity->switch_index = level->switch_count;
        level->switches[level->switch_count++] =
            (nav3d_switch){.trigger = is->trigger,
                           .box = is->box,
                           .facing = tai_scale(is->direction, is->kind == TAI_NAV3D_SWITCH ? 1 : 0),
                           .mover = NAV3D_NO_MOVER,
                           .once = isinf(is->stay_s)};
    }
}

bool tai_nav3d_read_level(nav3d_entities *entities, float gravity, nav3d_level *level)
{
    if (!allocate_level(entities, level)) {
        tai_nav3d_level_release(level, entities->allocator);
        return false;
    }
    for (int i = 0; i < entities->count; i++) {
        read_point(&entities->list[i].is, level);
        read_switch(&entities->list[i], level);
    }
    nav3d_wiring wiring = {.entities = entities};
    for (int i = 0; i < entities->count; i++) {
        const nav3d_entity *entity = &entities->list[i];
        const bool moves =
            tai_nav3d_is_mover(&entity->is) && tai_nav3d_add_machine(level, &wiring, entity);
        if (moves && entity->switch_index >= 0) {
            level->switches[entity->switch_index].mover = level->mover_count - 1;
        } else if (!moves && is_volume(&entity->is)) {
            level->volume_count +=
                read_volume(entities, entity, gravity, &level->volumes[level->volume_count]);
        }
    }
    return true;
}

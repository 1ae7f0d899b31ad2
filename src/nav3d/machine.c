#include "nav3d/machine.h"

#include <string.h>

static const float DECK_WIDTH = 44.0F;
static const float WIDEST_HATCH = 160.0F;
static const float LEAST_TRAVEL = 32.0F;
static const float FLUSH = 4.0F; /* with a floor */
static const float HEADROOM = 56.0F;
static const float SLOWEST_MOVER = 1.0F;
static const float LONGEST_TIMER_WAIT_S = 30.0F;

/* Its mover begins as a lift with one stop, and is then given its real kind and stops. */
typedef struct machine {
    const nav3d_entities *entities;
    const nav3d_game *game;
    const tai_nav3d_entity *is;
    nav3d_causes causes;
    nav3d_mover mover;
} machine;

/* Shapes */

static tai_vec3 size_of(tai_box box)
{
    return tai_sub(box.high, box.low);
}

static bool is_deck(tai_box box)
{
    return size_of(box).x >= DECK_WIDTH && size_of(box).y >= DECK_WIDTH;
}

static bool is_flat(tai_box box)
{
    return size_of(box).z < tai_min(size_of(box).x, size_of(box).y);
}

static bool is_clear(const machine *it, tai_vec3 from, float height)
{
    return tai_nav3d_game_trace(it->game, TAI_NAV3D_POINT, from, tai_raised(from, height), NULL)
               .fraction >= 1;
}

/* Could a player stand on it, at that offset? */
static bool carries(const machine *it, tai_vec3 offset)
{
    const tai_box box = tai_box_moved(it->is->box, offset);
    tai_vec3 top = tai_box_centre(box);
    top.z = box.high.z + FLUSH;
    return is_deck(box) && is_clear(it, top, HEADROOM);
}

/* The same, where there would be no floor without it. */
static bool bridges(const machine *it, tai_vec3 offset)
{
    const tai_box box = tai_box_moved(it->is->box, offset);
    tai_vec3 top = tai_box_centre(box);
    top.z = box.high.z + FLUSH;
    return carries(it, offset) && is_flat(box) && is_clear(it, top, -3 * FLUSH);
}

static bool is_worked_by_hand(const machine *it)
{
    for (int i = 0; i < it->causes.count; i++) {
        if (it->causes.list[i].procedure.press_count > 0) {
            return true;
        }
    }
    return false;
}

/* A trapdoor is for walking on, where a hatch is small and has a switch. */
static bool is_a_floor(const machine *it)
{
    const tai_vec3 size = size_of(it->is->box);
    const bool is_hatch = tai_max(size.x, size.y) <= WIDEST_HATCH && is_worked_by_hand(it);
    return carries(it, tai_vec(0, 0, 0)) && size.z < DECK_WIDTH && !is_hatch;
}

/* From where it is now to its other end. */
static tai_vec3 travel_of(const tai_nav3d_entity *is, tai_vec3 way)
{
    const tai_vec3 size = size_of(is->box);
    const float length = is->distance != 0 ? is->distance
                                           : fabsf(way.x) * size.x + fabsf(way.y) * size.y +
                                                 fabsf(way.z) * size.z - is->lip;
    return tai_scale(way, is->starts_open ? -length : length);
}

/* Kinds */

static void make_gate(machine *it, nav3d_mover_kind kind)
{
    it->mover.kind = kind;
    it->mover.stop_count = 0;
}

/* The gate is shut when it is at that offset from where it is now. */
static void shut_at(machine *it, tai_vec3 offset)
{
    it->mover.box = tai_box_moved(it->mover.box, offset);
    it->mover.rest.origin = tai_add(it->mover.rest.origin, tai_nav3d_to_game(it->game, offset));
}

static void shape_sliding_door(machine *it)
{
    nav3d_mover *mover = &it->mover;
    const tai_vec3 travel = travel_of(it->is, it->is->direction);
    const bool rises = fabsf(travel.z) >= LEAST_TRAVEL;
    const bool carries_there =
        rises ? carries(it, travel) : tai_length(travel) >= LEAST_TRAVEL && bridges(it, travel);
    const bool carries_here = rises ? carries(it, tai_vec(0, 0, 0)) : bridges(it, tai_vec(0, 0, 0));
    const bool moves_once = isinf(mover->stay_s) && !mover->toggles;
    if (carries_there && carries_here && !moves_once) {
        mover->kind = rises && travel.z > 0 && !mover->toggles ? NAV3D_LIFT : NAV3D_SHUTTLE;
        mover->stops[mover->stop_count++] = travel;
    } else if (carries_there && (moves_once || is_flat(mover->box))) {
        make_gate(it, NAV3D_SPAN);
        mover->stops[0] = travel;
    } else if (it->is->starts_open && !is_clear(it, tai_box_centre(mover->box), 1)) {
        make_gate(it, NAV3D_DOOR); /* it waits inside a wall */
        shut_at(it, travel);
        mover->starts_open = true;
    } else if (!is_a_floor(it)) {
        make_gate(it, NAV3D_DOOR);
    }
}

static void shape_swinging_door(machine *it)
{
    nav3d_mover *mover = &it->mover;
    if (is_a_floor(it)) {
        return;
    }
    make_gate(it, NAV3D_SPAN);
    mover->swing = it->is->swing;
    tai_nav3d_mover_pose_open(mover, it->game);
    mover->open_leaf = tai_nav3d_mover_motion(mover, it->game).leaf;
}

/* It breaks, swings either way, or comes and goes. What comes and goes as a floor is a bridge. */
static void shape_plain_door(machine *it)
{
    nav3d_mover *mover = &it->mover;
    const bool present = mover->rest.solid;
    const bool is_bridge =
        mover->trigger == TAI_NAV3D_BY_SWITCH &&
        (present ? is_a_floor(it) : carries(it, tai_vec(0, 0, 0)) && is_flat(mover->box));
    make_gate(it, is_bridge ? NAV3D_SPAN : NAV3D_DOOR);
    mover->starts_open = is_bridge == present;
}

static void shape_lift(machine *it)
{
    const tai_nav3d_entity *is = it->is;
    const tai_vec3 way = tai_length(is->direction) > 0 ? is->direction : tai_vec(0, 0, 1);
    it->mover.stops[is->starts_open ? 0 : 1] = travel_of(is, way);
    it->mover.stop_count = 2;
}

/* The index of the stop at that marker, which is added if it is new. NAV3D_ANY_STOP if there is no
 * such marker, or no room. */
static int stop_at(machine *it, const nav3d_entity *marker)
{
    nav3d_mover *mover = &it->mover;
    if (!marker) {
        return NAV3D_ANY_STOP;
    }
    const tai_vec3 offset = tai_sub(marker->is.point, it->is->point);
    int stop = 0;
    while (stop < mover->stop_count && tai_distance(mover->stops[stop], offset) > 0) {
        stop++;
    }
    if (stop == NAV3D_MAX_STOPS) {
        return NAV3D_ANY_STOP;
    }
    mover->stops[stop] = offset;
    mover->pause_s = tai_max(mover->pause_s, isinf(marker->is.stay_s) ? 0 : marker->is.stay_s);
    mover->stop_count += stop == mover->stop_count;
    return stop;
}

/* Gives each cause that names a stop its index. False if none does. */
static bool find_floors(machine *it)
{
    bool found = false;
    for (nav3d_cause *cause = it->causes.list; cause < it->causes.list + it->causes.count;
         cause++) {
        cause->procedure.stop = stop_at(it, tai_nav3d_find_marker(it->entities, cause->stop));
        found |= cause->procedure.stop != NAV3D_ANY_STOP;
    }
    return found;
}

/* Adds the corners that follow the first. True if they lead back to it. */
static bool follow_track(machine *it, const nav3d_entity *corner)
{
    for (int stop = 1; corner; stop++) {
        corner = tai_nav3d_find_marker(it->entities, corner->target);
        const int found = stop_at(it, corner);
        if (found != stop) {
            return found == 0;
        }
    }
    return false;
}

/* A train is ridden only if it is wide enough, and its track is a short loop or it is sent from
 * floor to floor. Any other is in the way until it has moved. */
static void shape_train(machine *it, nav3d_name first_corner)
{
    nav3d_mover *mover = &it->mover;
    const nav3d_entity *corner = tai_nav3d_find_marker(it->entities, first_corner);
    mover->stop_count = 0;
    if (first_corner == 0) {
        mover->stops[mover->stop_count++] = tai_scale(it->is->direction, -it->is->distance);
        mover->stops[mover->stop_count++] = tai_scale(it->is->direction, it->is->distance);
    }
    (void)stop_at(it, corner);
    const bool has_floors = find_floors(it);
    const bool loops = first_corner == 0 || (!has_floors && follow_track(it, corner));
    const bool travels = mover->stop_count > 1 && is_deck(mover->box) &&
                         tai_distance(mover->stops[0], mover->stops[1]) >= LEAST_TRAVEL;
    const tai_vec3 start = mover->stops[0];
    const tai_vec3 end = mover->stops[mover->stop_count > 0 ? mover->stop_count - 1 : 0];
    mover->stay_s = INFINITY;
    if (travels && (has_floors || loops)) {
        mover->kind = has_floors ? NAV3D_ELEVATOR : NAV3D_SHUTTLE;
        return;
    }
    memset(mover->stops, 0, sizeof mover->stops);
    if (mover->trigger == TAI_NAV3D_BY_ITSELF) {
        make_gate(it, NAV3D_DOOR); /* bots wait for it to pass */
    } else if (it->causes.count == 0) {
        mover->stops[0] = start;
        mover->stop_count = 1;
    } else {
        const bool spans = travels && carries(it, end);
        make_gate(it, spans ? NAV3D_SPAN : NAV3D_DOOR);
        shut_at(it, start);
        mover->stops[0] = tai_scale(tai_sub(end, start), spans ? 1 : 0);
        mover->toggles = loops;
    }
}

static void shape(machine *it, const nav3d_entity *entity)
{
    const tai_nav3d_entity *is = it->is;
    if (is->kind == TAI_NAV3D_HURT) {
        make_gate(it, NAV3D_BARRIER);
        it->mover.starts_open = is->starts_open;
        return;
    }
    tai_nav3d_mover_pose(&it->mover, it->game, NULL);
    if (is->kind == TAI_NAV3D_LIFT) {
        shape_lift(it);
    } else if (is->kind == TAI_NAV3D_TRAIN) {
        shape_train(it, entity->target);
    } else if (is->kind == TAI_NAV3D_DOOR && tai_length(is->swing) > 0) {
        shape_swinging_door(it);
    } else if (is->kind == TAI_NAV3D_DOOR && tai_length(is->direction) > 0) {
        shape_sliding_door(it);
    } else if (is->kind == TAI_NAV3D_DOOR) {
        shape_plain_door(it);
    }
    tai_nav3d_mover_return(&it->mover, it->game);
}

/* What sets it off */

/* The first door of the entity's group, which sets them all off; or the entity itself. */
static const nav3d_entity *leader_of(const nav3d_entities *entities, const nav3d_entity *entity)
{
    for (const nav3d_entity *each = entities->list;
         entity->group != 0 && entity->is.kind == TAI_NAV3D_DOOR && each < entity; each++) {
        if (each->group == entity->group && each->is.kind == TAI_NAV3D_DOOR) {
            return each;
        }
    }
    return entity;
}

/* Does a player do it all just by spawning? */
static bool is_done_at_spawn(const nav3d_level *level, const nav3d_procedure *procedure)
{
    if (procedure->press_count != 1) {
        return false;
    }
    const nav3d_switch *lever = &level->switches[procedure->switches[0]];
    for (int i = 0; i < level->spawn_count && lever->trigger == TAI_NAV3D_BY_TOUCH; i++) {
        if (tai_within(tai_box_nearest(lever->box, level->spawns[i]), level->spawns[i],
                       NAV3D_RADIUS)) {
            return true;
        }
    }
    return false;
}

/* Bots only wait for a starting gate, for what a repeating timer alone works, and for an open gate
 * that shuts for a moment. A signal is of no use to them if it can only shut a gate. */
static void settle_trigger(machine *it, const nav3d_level *level)
{
    nav3d_mover *mover = &it->mover;
    bool waits = mover->starts_open && isfinite(mover->stay_s) && it->causes.count > 0;
    for (int i = 0; i < it->causes.count; i++) {
        const nav3d_procedure *procedure = &it->causes.list[i].procedure;
        mover->timed |= procedure->press_count == 0;
        waits |=
            mover->kind == NAV3D_DOOR && !mover->starts_open && is_done_at_spawn(level, procedure);
        if (!is_worked_by_hand(it) && (procedure->period_s > 0 || !nav3d_is_gate(mover))) {
            waits = true;
            mover->wait_s = tai_min(procedure->period_s / 2, LONGEST_TIMER_WAIT_S);
        }
    }
    if (waits && mover->trigger == TAI_NAV3D_BY_SWITCH) {
        mover->trigger = TAI_NAV3D_BY_ITSELF;
    }
    if (mover->trigger == TAI_NAV3D_BY_ITSELF || mover->stop_count == 1 ||
        (mover->starts_open && !mover->toggles)) {
        it->causes.count = 0;
    }
}

static void take_causes(machine *it, nav3d_causes causes)
{
    it->causes = causes;
    for (int i = 0; i < causes.count; i++) {
        it->causes.list[i].procedure.stop = NAV3D_ANY_STOP;
    }
}

/* Whatever is in the way for good, unless something removes it, is a door to that something. */
static void heed_removal(machine *it, nav3d_wiring *wiring, nav3d_name name)
{
    nav3d_mover *mover = &it->mover;
    const bool stays_shut = nav3d_is_gate(mover) && mover->trigger == TAI_NAV3D_BY_SWITCH &&
                            it->causes.count == 0 && !mover->starts_open;
    if (!stays_shut) {
        return;
    }
    take_causes(it, tai_nav3d_causes_of_removal(wiring, name));
    if (it->causes.count > 0) {
        make_gate(it, mover->kind == NAV3D_BARRIER ? NAV3D_BARRIER : NAV3D_DOOR);
        mover->stay_s = INFINITY;
        mover->toggles = false;
    }
}

bool tai_nav3d_add_machine(nav3d_level *level, nav3d_wiring *wiring, const nav3d_entity *entity)
{
    const tai_nav3d_entity *is = &entity->is;
    const nav3d_entity *leader = leader_of(wiring->entities, entity);
    machine it = {.entities = wiring->entities,
                  .game = wiring->entities->game,
                  .is = is,
                  .mover = {.kind = NAV3D_LIFT,
                            .trigger = leader->is.trigger,
                            .box = is->box,
                            .stop_count = 1,
                            .speed = tai_max(is->speed, SLOWEST_MOVER),
                            .stay_s = is->toggles ? INFINITY : is->stay_s,
                            .toggles = is->toggles,
                            .handle = is->handle,
                            .rest = entity->rest}};
    /* A lift that a rider sets going may still have to be called. */
    if (it.mover.trigger == TAI_NAV3D_BY_SWITCH || is->kind == TAI_NAV3D_LIFT) {
        take_causes(&it, tai_nav3d_causes_of_signal(wiring, leader->name));
    }
    shape(&it, entity);
    heed_removal(&it, wiring, entity->name);
    if (it.mover.kind == NAV3D_BARRIER && it.causes.count == 0) {
        return false;
    }
    settle_trigger(&it, level);
    for (int i = 0; i < it.causes.count; i++) {
        it.causes.list[i].procedure.mover = level->mover_count;
        level->procedures[level->procedure_count++] = it.causes.list[i].procedure;
    }
    tai_nav3d_mover_watch(&it.mover, it.game, 0);
    level->movers[level->mover_count++] = it.mover;
    return true;
}

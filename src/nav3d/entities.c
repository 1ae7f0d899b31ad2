#include "nav3d/entities.h"

#include "base/hash.h"
#include "base/memory.h"
#include "base/sized.h"

/* A hash of a name; 0 for none. */
typedef uint64_t name_key;

typedef struct nav3d_entity {
    tai_nav3d_entity is; /* in navigation's units, and without its text */
    name_key name, target, group;
    tai_nav3d_pose rest; /* a mover's */
} nav3d_entity;

/* Taking them in */

enum { FIRST_CAPACITY = 64 };

static const char *const KIND_NAMES[] = {
    [TAI_NAV3D_SPAWN] = "a spawn",      [TAI_NAV3D_OBJECTIVE] = "an objective",
    [TAI_NAV3D_ITEM] = "an item",       [TAI_NAV3D_MARKER] = "a marker",
    [TAI_NAV3D_HURT] = "a hurt volume", [TAI_NAV3D_LADDER] = "a ladder",
    [TAI_NAV3D_PUSH] = "a push",        [TAI_NAV3D_JUMP_PAD] = "a jump pad",
    [TAI_NAV3D_DOOR] = "a door",        [TAI_NAV3D_TELEPORTER] = "a teleporter",
    [TAI_NAV3D_LIFT] = "a lift",        [TAI_NAV3D_TRAIN] = "a train",
    [TAI_NAV3D_FIXTURE] = "a fixture",  [TAI_NAV3D_SWITCH] = "a switch"};

static name_key key_of(const char *name)
{
    if (!name || !*name) {
        return 0;
    }
    uint64_t hash = TAI_HASH_START;
    for (; *name; name++) {
        const int small = *name >= 'A' && *name <= 'Z' ? *name - 'A' + 'a' : *name;
        hash = tai_hash_add(hash, &small, sizeof small);
    }
    return hash | 1;
}

static bool is_volume(const tai_nav3d_entity *entity)
{
    return entity->kind >= TAI_NAV3D_HURT && entity->kind <= TAI_NAV3D_TELEPORTER;
}

static bool is_mover(const tai_nav3d_entity *entity)
{
    return entity->kind == TAI_NAV3D_SWITCH ? entity->handle != NULL
                                            : entity->kind >= TAI_NAV3D_DOOR;
}

/* What is wrong with an entity of a known kind, or NULL. */
static const char *flaw_of(const nav3d_game *game, const tai_nav3d_entity *given)
{
    const tai_box box = given->box;
    if (!nav3d_is_sane(tai_nav3d_from_game(game, given->point))) {
        return "has a `point` that is not finite, or is far outside any map";
    }
    if (!nav3d_is_sane(tai_nav3d_from_game(game, box.low)) ||
        !nav3d_is_sane(tai_nav3d_from_game(game, box.high))) {
        return "has a `box` that is not finite, or is far outside any map";
    }
    if (!(tai_length(given->direction) < 1.01F)) {
        return "has a `direction` that is longer than 1, or not finite";
    }
    if (!nav3d_is_sane(
            tai_nav3d_from_game(game, tai_vec(given->speed, given->distance, given->lip)))) {
        return "has a `speed`, `distance` or `lip` that is not finite, or is far too large";
    }
    if ((unsigned)given->trigger > TAI_NAV3D_BY_ITSELF) {
        return "has an unknown `trigger`";
    }
    if (given->kind == TAI_NAV3D_SWITCH && given->trigger > TAI_NAV3D_BY_SHOT) {
        return "must be worked by touch, use or shot";
    }
    if (is_mover(given) && !given->handle) {
        return "has no `handle`";
    }
    if (is_mover(given) && !game->given.locate_mover) {
        return "needs the game's `locate_mover` and `place_mover`";
    }
    return NULL;
}

static nav3d_entity converted(const nav3d_game *game, tai_nav3d_entity given)
{
    nav3d_entity entity = {
        .name = key_of(given.name), .target = key_of(given.target), .group = key_of(given.group)};
    given.name = given.target = given.group = NULL;
    given.point = tai_nav3d_from_game(game, given.point);
    given.box = tai_nav3d_box_from_game(game, given.box);
    given.direction = tai_nav3d_to_world(game->given.up, given.direction);
    given.speed *= game->inward;
    given.distance *= game->inward;
    given.lip *= game->inward;
    entity.is = given;
    return entity;
}

static bool make_room(nav3d_entities *entities)
{
    if (entities->count < entities->capacity) {
        return true;
    }
    const int capacity = entities->capacity > 0 ? 2 * entities->capacity : FIRST_CAPACITY;
    nav3d_entity *list = tai_allocate(entities->allocator, (size_t)capacity, sizeof *list);
    if (!list) {
        return false;
    }
    for (int i = 0; i < entities->count; i++) {
        list[i] = entities->list[i];
    }
    tai_release(entities->allocator, entities->list);
    entities->list = list;
    entities->capacity = capacity;
    return true;
}

tai_status tai_nav3d_entities_add(nav3d_entities *entities, const tai_nav3d_entity *given,
                                  tai_error *error)
{
    tai_nav3d_entity whole = {.size = sizeof whole};
    if (!tai_sized_copy_with_pointers(&whole, given)) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "the entity " TAI_NO_SIZE);
    }
    if ((unsigned)whole.kind > TAI_NAV3D_SWITCH) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "the entity has an unknown `kind`");
    }
    const char *flaw = flaw_of(entities->game, &whole);
    nav3d_entity entity = converted(entities->game, whole);
    if (!flaw && is_mover(&whole) &&
        !tai_nav3d_game_locate(entities->game, whole.handle, &entity.rest)) {
        flaw = "is not found by `locate_mover`, or its pose is not finite";
    }
    if (flaw) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "%s %s", KIND_NAMES[whole.kind], flaw);
    }
    if (entities->count == NAV3D_MAX_ENTITIES) {
        return tai_fail(error, TAI_ERR_FULL, "a map can have at most %d entities",
                        NAV3D_MAX_ENTITIES);
    }
    if (!make_room(entities)) {
        return tai_fail(error, TAI_ERR_MEMORY, "no memory for the map's entities");
    }
    entities->list[entities->count++] = entity;
    return TAI_OK;
}

void tai_nav3d_entities_release(nav3d_entities *entities)
{
    tai_release(entities->allocator, entities->list);
    *entities = (nav3d_entities){.game = entities->game, .allocator = entities->allocator};
}

/* Volumes */

/* The first marker of that name, or NULL. */
static const nav3d_entity *find_marker(const nav3d_entities *entities, name_key name)
{
    for (int i = 0; name != 0 && i < entities->count; i++) {
        if (entities->list[i].name == name && entities->list[i].is.kind == TAI_NAV3D_MARKER) {
            return &entities->list[i];
        }
    }
    return NULL;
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
    const nav3d_entity *marker = find_marker(entities, entity->target);
    const bool aimed = marker || entity->target == 0;
    const tai_vec3 point = marker ? tai_add(marker->is.point, is->point) : is->point;
    *volume = (nav3d_volume){.kind = NAV3D_PUSH, .box = is->box, .handle = is->handle};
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
        return true;
    }
}

/* Movers. Each begins as a lift with one stop, and is then given its real kind and stops. */

static const float DECK_WIDTH = 44.0F;
static const float LEAST_TRAVEL = 32.0F;
static const float HEADROOM = 56.0F;
static const float SLOWEST_MOVER = 1.0F;

static bool is_deck(tai_box box)
{
    return box.high.x - box.low.x >= DECK_WIDTH && box.high.y - box.low.y >= DECK_WIDTH;
}

/* Is there room to stand on the box's top? */
static bool has_headroom(const nav3d_game *game, tai_box box)
{
    tai_vec3 from = tai_box_centre(box);
    from.z = box.high.z + 1;
    return tai_nav3d_game_trace(game, TAI_NAV3D_POINT, from, tai_raised(from, HEADROOM), NULL)
               .fraction >= 1;
}

/* From where it is now to its other end. */
static tai_vec3 travel_of(const tai_nav3d_entity *is, tai_vec3 way)
{
    const tai_vec3 size = tai_sub(is->box.high, is->box.low);
    const float length = is->distance != 0 ? is->distance
                                           : fabsf(way.x) * size.x + fabsf(way.y) * size.y +
                                                 fabsf(way.z) * size.z - is->lip;
    return tai_scale(way, is->starts_open ? -length : length);
}

static void make_door(nav3d_mover *mover)
{
    mover->kind = NAV3D_DOOR;
    mover->stop_count = 0;
}

/* A sliding door is a lift if it can carry a player up or down. A trapdoor stays a floor. */
static void shape_door(const nav3d_game *game, const tai_nav3d_entity *is, nav3d_mover *mover)
{
    if (tai_length(is->direction) == 0) {
        make_door(mover);
        return;
    }
    const tai_vec3 travel = travel_of(is, is->direction);
    tai_nav3d_mover_pose(mover, game, NULL);
    const bool carries = is_deck(is->box) && has_headroom(game, is->box);
    if (carries && fabsf(travel.z) >= LEAST_TRAVEL &&
        has_headroom(game, tai_box_moved(is->box, travel))) {
        mover->kind = travel.z > 0 && !is->toggles ? NAV3D_LIFT : NAV3D_SHUTTLE;
        mover->stops[mover->stop_count++] = travel;
    } else if (!is->starts_open && !(carries && is->box.high.z - is->box.low.z < DECK_WIDTH)) {
        make_door(mover);
    }
    tai_nav3d_mover_return(mover, game);
}

static void shape_lift(const tai_nav3d_entity *is, nav3d_mover *mover)
{
    const tai_vec3 way = tai_length(is->direction) > 0 ? is->direction : tai_vec(0, 0, 1);
    mover->stops[is->starts_open ? 0 : 1] = travel_of(is, way);
    mover->stop_count = 2;
}

/* A train is ridden only if it is wide enough, and its track is a short loop. */
static void shape_train(const nav3d_entities *entities, const nav3d_entity *train,
                        nav3d_mover *mover)
{
    tai_vec3 stops[NAV3D_MAX_STOPS + 1];
    int count = 0;
    bool loops = false;
    if (train->target == 0) {
        stops[count++] = tai_scale(train->is.direction, -train->is.distance);
        stops[count++] = tai_scale(train->is.direction, train->is.distance);
        loops = true;
    }
    for (const nav3d_entity *corner = find_marker(entities, train->target);
         corner && count <= NAV3D_MAX_STOPS && !loops;
         corner = find_marker(entities, corner->target)) {
        stops[count] = tai_sub(corner->is.point, train->is.point);
        loops = count > 0 && tai_distance(stops[count], stops[0]) == 0;
        count += !loops;
    }
    if (loops && count > 1 && is_deck(mover->box) &&
        tai_distance(stops[0], stops[1]) >= LEAST_TRAVEL) {
        mover->kind = NAV3D_SHUTTLE;
        mover->stop_count = count;
        memcpy(mover->stops, stops, (size_t)count * sizeof *stops);
    } else if (mover->trigger == TAI_NAV3D_BY_ITSELF) {
        make_door(mover); /* bots wait for it to pass */
    } else if (count > 0) {
        mover->stops[0] = stops[0];
    }
}

/* The first door of the entity's group, which sets them all off; or the entity itself. */
static const nav3d_entity *master_of(const nav3d_entities *entities, const nav3d_entity *entity)
{
    for (const nav3d_entity *each = entities->list;
         entity->group != 0 && entity->is.kind == TAI_NAV3D_DOOR && each < entity; each++) {
        if (each->group == entity->group && each->is.kind == TAI_NAV3D_DOOR) {
            return each;
        }
    }
    return entity;
}

static nav3d_mover read_mover(const nav3d_entities *entities, const nav3d_entity *entity)
{
    const tai_nav3d_entity *is = &entity->is;
    nav3d_mover mover = {.kind = NAV3D_LIFT,
                         .trigger = master_of(entities, entity)->is.trigger,
                         .box = is->box,
                         .stop_count = 1,
                         .speed = tai_max(is->speed, SLOWEST_MOVER),
                         .handle = is->handle,
                         .rest = entity->rest};
    if (is->kind == TAI_NAV3D_DOOR) {
        shape_door(entities->game, is, &mover);
    } else if (is->kind == TAI_NAV3D_LIFT) {
        shape_lift(is, &mover);
    } else if (is->kind == TAI_NAV3D_TRAIN) {
        shape_train(entities, entity, &mover);
    }
    return mover;
}

/* Switches */

/* For each mover. */
enum { MOST_RELAYS = 16, MOST_SWITCHES = 16 };

/* Adds `name` to the first `count` of `names`, if it is new and fits. Returns how many there are.
 */
static int note_relay(name_key names[MOST_RELAYS], int count, name_key name)
{
    for (int i = 0; i < count; i++) {
        if (names[i] == name) {
            return count;
        }
    }
    if (name != 0 && count < MOST_RELAYS) {
        names[count++] = name;
    }
    return count;
}

/* Adds the switches that lead, through any relays, to `name`, for the level's next mover. */
static void read_switches(const nav3d_entities *entities, name_key name, nav3d_level *level)
{
    const int limit = level->switch_count + MOST_SWITCHES;
    name_key names[MOST_RELAYS] = {0};
    for (int next = 0, count = note_relay(names, 0, name); next < count; next++) {
        for (int i = 0; i < entities->count && level->switch_count < limit; i++) {
            const nav3d_entity *source = &entities->list[i];
            if (source->target == names[next] && source->is.kind == TAI_NAV3D_SWITCH) {
                level->switches[level->switch_count++] =
                    (nav3d_switch){source->is.trigger, source->is.box, level->mover_count};
            } else if (source->target == names[next] && source->is.kind == TAI_NAV3D_MARKER) {
                count = note_relay(names, count, source->name);
            }
        }
    }
}

/* Does a player work one of the switches from `first` on just by spawning? */
static bool is_worked_at_spawn(const nav3d_entities *entities, const nav3d_level *level, int first)
{
    for (const nav3d_switch *lever = level->switches + first;
         lever < level->switches + level->switch_count; lever++) {
        for (const nav3d_entity *each = entities->list; each < entities->list + entities->count;
             each++) {
            if (lever->trigger == TAI_NAV3D_BY_TOUCH && each->is.kind == TAI_NAV3D_SPAWN &&
                tai_within(tai_box_nearest(lever->box, each->is.point), each->is.point,
                           NAV3D_RADIUS)) {
                return true;
            }
        }
    }
    return false;
}

/* The level */

static bool allocate_level(const nav3d_entities *entities, nav3d_level *level)
{
    size_t kinds[TAI_NAV3D_SWITCH + 1] = {0};
    size_t volumes = 0;
    size_t movers = 0;
    for (int i = 0; i < entities->count; i++) {
        const tai_nav3d_entity *is = &entities->list[i].is;
        kinds[is->kind]++;
        volumes += is_volume(is);
        movers += is_mover(is);
    }
    const tai_allocator *allocator = entities->allocator;
    level->spawns = tai_allocate(allocator, kinds[TAI_NAV3D_SPAWN], sizeof(tai_vec3));
    level->objectives = tai_allocate(allocator, kinds[TAI_NAV3D_OBJECTIVE], sizeof(tai_vec3));
    level->items = tai_allocate(allocator, kinds[TAI_NAV3D_ITEM], sizeof(tai_vec3));
    level->volumes = tai_allocate(allocator, volumes, sizeof(nav3d_volume));
    level->movers = tai_allocate(allocator, movers, sizeof(nav3d_mover));
    level->switches = tai_allocate(allocator, movers * MOST_SWITCHES, sizeof(nav3d_switch));
    return level->spawns && level->objectives && level->items && level->volumes && level->movers &&
           level->switches;
}

bool tai_nav3d_entities_read(const nav3d_entities *entities, float gravity, nav3d_level *level)
{
    if (!allocate_level(entities, level)) {
        tai_nav3d_level_release(level, entities->allocator);
        return false;
    }
    for (int i = 0; i < entities->count; i++) {
        const nav3d_entity *entity = &entities->list[i];
        if (entity->is.kind == TAI_NAV3D_SPAWN) {
            level->spawns[level->spawn_count++] = entity->is.point;
        } else if (entity->is.kind == TAI_NAV3D_OBJECTIVE) {
            level->objectives[level->objective_count++] = entity->is.point;
        } else if (entity->is.kind == TAI_NAV3D_ITEM) {
            level->items[level->item_count++] = entity->is.point;
        } else if (is_volume(&entity->is)) {
            level->volume_count +=
                read_volume(entities, entity, gravity, &level->volumes[level->volume_count]);
        } else if (is_mover(&entity->is)) {
            nav3d_mover mover = read_mover(entities, entity);
            const int first_switch = level->switch_count;
            if (mover.trigger == TAI_NAV3D_BY_SWITCH && mover.stop_count != 1) {
                read_switches(entities, master_of(entities, entity)->name, level);
            }
            if (mover.kind == NAV3D_DOOR && is_worked_at_spawn(entities, level, first_switch)) {
                mover.trigger = TAI_NAV3D_BY_ITSELF; /* it is a starting gate */
                level->switch_count = first_switch;
            }
            level->movers[level->mover_count++] = mover;
        }
    }
    return true;
}

#include "nav3d/entities.h"

#include "base/hash.h"
#include "base/memory.h"
#include "base/sized.h"

enum { FIRST_CAPACITY = 64 };

static const char *const KIND_NAMES[] = {
    [TAI_NAV3D_SPAWN] = "a spawn",      [TAI_NAV3D_OBJECTIVE] = "an objective",
    [TAI_NAV3D_ITEM] = "an item",       [TAI_NAV3D_MARKER] = "a marker",
    [TAI_NAV3D_HURT] = "a hurt volume", [TAI_NAV3D_LADDER] = "a ladder",
    [TAI_NAV3D_PUSH] = "a push",        [TAI_NAV3D_JUMP_PAD] = "a jump pad",
    [TAI_NAV3D_DOOR] = "a door",        [TAI_NAV3D_TELEPORTER] = "a teleporter",
    [TAI_NAV3D_LIFT] = "a lift",        [TAI_NAV3D_TRAIN] = "a train",
    [TAI_NAV3D_FIXTURE] = "a fixture",  [TAI_NAV3D_SWITCH] = "a switch",
    [TAI_NAV3D_LINK] = "a link",        [TAI_NAV3D_NO_LINK] = "a forbidden link"};

static nav3d_name key_of(const char *name)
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

bool tai_nav3d_is_mover(const tai_nav3d_entity *entity)
{
    if (entity->kind == TAI_NAV3D_HURT) {
        return entity->handle != NULL && entity->trigger == TAI_NAV3D_BY_SWITCH;
    }
    return entity->kind == TAI_NAV3D_SWITCH
               ? entity->handle != NULL
               : entity->kind >= TAI_NAV3D_DOOR && entity->kind <= TAI_NAV3D_FIXTURE;
}

/* What is wrong with an entity of a known kind, or NULL. */
static const char *flaw_of(const nav3d_game *game, const tai_nav3d_entity *given)
{
    const tai_box box = given->box;
    if (!nav3d_is_sane(tai_nav3d_from_game(game, given->point))) {
        return "has a `point` that is not finite, or is far outside any map";
    }
    if (!nav3d_is_sane(tai_nav3d_from_game(game, given->end)) || !nav3d_is_sane(given->swing)) {
        return "has an `end` or a `swing` that is not finite, or is far too large";
    }
    if (!(given->delay_s >= 0 && isfinite(given->delay_s) && given->stay_s >= 0)) {
        return "has a `delay_s` or a `stay_s` that is below 0, or is not a number";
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
    if (tai_nav3d_is_mover(given) && !given->handle) {
        return "has no `handle`";
    }
    if (tai_nav3d_is_mover(given) && !game->given.locate_mover) {
        return "needs the game's `locate_mover` and `place_mover`";
    }
    return NULL;
}

static nav3d_entity converted(const nav3d_game *game, tai_nav3d_entity given)
{
    nav3d_entity entity = {.name = key_of(given.name),
                           .target = key_of(given.target),
                           .group = key_of(given.group),
                           .removes = key_of(given.removes),
                           .stop = key_of(given.stop),
                           .master = key_of(given.master)};
    given.name = given.target = given.group = given.removes = given.stop = given.master = NULL;
    given.end = tai_nav3d_from_game(game, given.end);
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
    if ((unsigned)whole.kind > TAI_NAV3D_NO_LINK) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "the entity has an unknown `kind`");
    }
    const char *flaw = flaw_of(entities->game, &whole);
    nav3d_entity entity = converted(entities->game, whole);
    if (!flaw && tai_nav3d_is_mover(&whole) &&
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

const nav3d_entity *tai_nav3d_find_marker(const nav3d_entities *entities, nav3d_name name)
{
    for (int i = 0; name != 0 && i < entities->count; i++) {
        if (entities->list[i].name == name && entities->list[i].is.kind == TAI_NAV3D_MARKER) {
            return &entities->list[i];
        }
    }
    return NULL;
}

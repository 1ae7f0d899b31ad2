#include "hosts/quake2/machinery.h"

#include "base/space.h"
#include "hosts/quake2/entities.h"

#include <stdlib.h>
#include <string.h>

/* Bits of `spawnflags`. */
enum {
    DOOR_STARTS_OPEN = 1,
    DOOR_REVERSES = 2,
    DOOR_TOGGLES = 32,
    DOOR_ABOUT_X = 64,
    DOOR_ABOUT_Y = 128,
    WALL_TOGGLES = 2 | 4,
    TRAIN_STARTS_ON = 1,
    TIMER_STARTS_ON = 1,
    TRIGGER_IGNORES_PLAYERS = 2,
    HURT_STARTS_OFF = 1,
    HURT_TOGGLES = 2,
    LASER_STARTS_ON = 1,
    PUSH_ONCE = 1
};

static const float FEET = -24.0F;     /* from a player's origin */
static const float SPAWN_LIFT = 9.0F; /* the game sets players down from this high */
static const float LONGEST_WAIT_S = 3600.0F;
static const float ITEM_RADIUS = 15.0F;
static const float ITEM_DROP = 128.0F;
static const float LASER_RANGE = 2048.0F;

static const float TRIGGER_REACH =
    2.0F; /* the engine grows both a trigger and a player by a unit */

/* One entity of the text, as it is being described. */
typedef struct reader {
    const q2_map *map;
    q2_entity_taker take;
    void *user;
    q2_entity_keys keys;
    q2_edict *edict; /* a brush entity's, unless the game left it out */
    char class[Q2_WORD_SIZE], name[Q2_WORD_SIZE], target[Q2_WORD_SIZE];
    char kill_target[Q2_WORD_SIZE], path_target[Q2_WORD_SIZE];
} reader;

static q2_edict *edict_of(const q2_game *game, q2_entity_keys entity)
{
    char model[Q2_WORD_SIZE];
    if (!q2_entity_string(entity, "model", model, sizeof model) || model[0] != '*') {
        return NULL;
    }
    const long index = strtol(model + 1, NULL, 10);
    for (int i = 1; i < game->edict_count && i < Q2_MAX_EDICTS && index > 0; i++) {
        q2_edict *edict = q2_edict_at(game, i);
        if (edict->in_use && !edict->client && edict->state.models[0] - 1L == index) {
            return edict;
        }
    }
    return NULL;
}

static tai_box box_of(const q2_edict *edict)
{
    return tai_box_moved((tai_box){edict->mins, edict->maxs}, edict->state.origin);
}

static bool is_a(const reader *read, const char *class)
{
    return strcmp(read->class, class) == 0;
}

static void add(const reader *read, tai_nav3d_entity entity)
{
    entity.size = sizeof entity;
    read->take(read->user, &entity);
}

static float seconds_of(const reader *read, const char *key, float usual)
{
    return tai_clamp(q2_entity_setting(read->keys, key, usual), 0, LONGEST_WAIT_S);
}

/* What has a `wait` below 0 never goes back. */
static float stay_of(const reader *read, float usual)
{
    return q2_entity_number(read->keys, "wait", 0) < 0 ? INFINITY : seconds_of(read, "wait", usual);
}

/* The entity, with the names by which it gets and sends signals. */
static tai_nav3d_entity wired(const reader *read, tai_nav3d_entity_kind kind)
{
    return (tai_nav3d_entity){.kind = kind,
                              .name = read->name,
                              .target = read->target,
                              .removes = read->kill_target,
                              .stop = read->path_target,
                              .delay_s = seconds_of(read, "delay", 0)};
}

static void add_volume(const reader *read, tai_nav3d_entity volume)
{
    volume.box = tai_box_grown(volume.box, TRIGGER_REACH);
    add(read, volume);
}

static void add_teleporter(const reader *read, tai_box box, float lift)
{
    if (read->target[0] != '\0') {
        add_volume(read, (tai_nav3d_entity){.kind = TAI_NAV3D_TELEPORTER,
                                            .box = box,
                                            .target = read->target,
                                            .point.z = lift + FEET});
    }
}

/* One that has a name can be turned off and on. */
static void add_hurt(const reader *read, q2_edict *edict, tai_box box, bool starts_on, bool toggles)
{
    const bool switched = edict != NULL && read->name[0] != '\0';
    add_volume(read, (tai_nav3d_entity){.kind = TAI_NAV3D_HURT,
                                        .handle = switched ? edict : NULL,
                                        .name = read->name,
                                        .box = box,
                                        .trigger = TAI_NAV3D_BY_SWITCH,
                                        .starts_open = !starts_on,
                                        .toggles = toggles,
                                        .stay_s = INFINITY});
}

/* It has no model for its first second. */
static q2_edict *laser_at(const q2_game *game, tai_vec3 origin)
{
    q2_edict *found = NULL;
    for (int i = 1; i < game->edict_count && i < Q2_MAX_EDICTS && found == NULL; i++) {
        q2_edict *edict = q2_edict_at(game, i);
        found = edict->in_use && edict->state.models[0] <= 1 &&
                        tai_distance(edict->state.origin, origin) == 0
                    ? edict
                    : NULL;
    }
    return found;
}

static void add_laser(const reader *read)
{
    const tai_vec3 from = q2_entity_vector(read->keys, "origin");
    q2_entity_keys mark;
    const tai_vec3 way = q2_find_target(read->map->entities, read->keys, &mark)
                             ? tai_unit(tai_sub(q2_entity_vector(mark, "origin"), from))
                             : q2_entity_direction(read->keys);
    const tai_vec3 far = tai_advance(from, way, LASER_RANGE);
    const tai_vec3 to =
        read->map->engine->trace(&from, NULL, NULL, &far, NULL, Q2_CONTENTS_SOLID).end;
    /* A slanting beam is covered by a few boxes, since one would bar the whole room. */
    const int pieces = tai_max(tai_max(fabsf(way.x), fabsf(way.y)), fabsf(way.z)) > 0.999F ? 1 : 8;
    const tai_vec3 piece = tai_scale(tai_sub(to, from), 1.0F / (float)pieces);
    for (int i = 0; i < pieces; i++) {
        const tai_vec3 start = tai_advance(from, piece, (float)i);
        const tai_vec3 end = tai_add(start, piece);
        add_hurt(read, laser_at(read->map->game, from),
                 tai_box_around((tai_box){start, start}, (tai_box){end, end}),
                 q2_entity_has_flag(read->keys, LASER_STARTS_ON), true);
    }
}

static bool is_spawn(const reader *read)
{
    return is_a(read, "info_player_deathmatch") ||
           strncmp(read->class, "info_player_team", 16) == 0;
}

static void add_spawn(const reader *read)
{
    add(read, (tai_nav3d_entity){
                  .kind = TAI_NAV3D_SPAWN,
                  .point = tai_raised(q2_entity_vector(read->keys, "origin"), SPAWN_LIFT + FEET)});
}

/* An item signals the first time that it is taken. To a lock, a key signals its own class. */
static void add_pickup(const reader *read, tai_vec3 origin)
{
    tai_nav3d_entity pickup = wired(read, TAI_NAV3D_SWITCH);
    const tai_vec3 below = tai_raised(origin, -ITEM_DROP);
    const tai_box size = tai_box_grown((tai_box){0}, ITEM_RADIUS);
    pickup.stay_s = INFINITY;
    pickup.target = q2_is_item_class(read->class) ? read->target : read->class;
    if (pickup.target[0] != '\0' || read->kill_target[0] != '\0') {
        pickup.box = tai_box_moved(
            size, read->map->engine
                      ->trace(&origin, &size.low, &size.high, &below, NULL, Q2_CONTENTS_SOLID)
                      .end);
        add(read, pickup);
    }
}

static void read_point_entity(const reader *read)
{
    const tai_vec3 origin = q2_entity_vector(read->keys, "origin");
    if (is_spawn(read)) {
        add_spawn(read);
    } else if (is_a(read, "misc_teleporter")) {
        add_teleporter(read, tai_box_moved((tai_box){{-8, -8, 8}, {8, 8, 24}}, origin), 10);
    } else if (is_a(read, "target_laser")) {
        add_laser(read);
    } else if (q2_is_item_class(read->class) || strncmp(read->class, "key_", 4) == 0) {
        add_pickup(read, origin);
    }
}

static void read_trigger(const reader *read)
{
    const tai_box box = box_of(read->edict);
    if (is_a(read, "trigger_push") && !q2_entity_has_flag(read->keys, PUSH_ONCE)) {
        add_volume(read,
                   (tai_nav3d_entity){.kind = TAI_NAV3D_PUSH,
                                      .box = box,
                                      .direction = q2_entity_direction(read->keys),
                                      .speed = 10 * q2_entity_setting(read->keys, "speed", 1000)});
    } else if (is_a(read, "trigger_teleport")) {
        add_teleporter(read, box, 16);
    } else if (is_a(read, "trigger_hurt")) {
        const bool toggles = q2_entity_has_flag(read->keys, HURT_TOGGLES);
        add_hurt(read, read->edict, box, !q2_entity_has_flag(read->keys, HURT_STARTS_OFF), toggles);
    }
}

static bool is_shot(const reader *read)
{
    return q2_entity_number(read->keys, "health", 0) > 0;
}

/* A button that has a name is worked only by a signal or a shot. */
static void read_button(const reader *read)
{
    tai_nav3d_entity button = wired(read, TAI_NAV3D_SWITCH);
    button.handle = read->edict;
    button.box = box_of(read->edict);
    button.trigger = is_shot(read) ? TAI_NAV3D_BY_SHOT : TAI_NAV3D_BY_TOUCH;
    button.stay_s = stay_of(read, 3);
    if (read->name[0] != '\0' && !is_shot(read)) {
        button.kind = TAI_NAV3D_FIXTURE;
        add(read, wired(read, TAI_NAV3D_MARKER));
    }
    add(read, button);
}

/* One that starts off is turned on by its first signal. */
static void read_touch_trigger(const reader *read)
{
    const bool once = is_a(read, "trigger_once");
    const bool aimed = q2_entity_number(read->keys, "angle", 0) != 0 ||
                       tai_length(q2_entity_vector(read->keys, "angles")) > 0;
    tai_nav3d_entity trigger = wired(read, TAI_NAV3D_SWITCH);
    trigger.box = box_of(read->edict);
    trigger.stay_s = once ? INFINITY : stay_of(read, 0);
    trigger.direction = aimed ? q2_entity_direction(read->keys) : tai_vec(0, 0, 0);
    trigger.master = read->edict->solid == Q2_SOLID_NOT ? read->name : NULL;
    trigger.kind =
        q2_entity_has_flag(read->keys, TRIGGER_IGNORES_PLAYERS) ? TAI_NAV3D_MARKER : trigger.kind;
    add(read, trigger);
}

/* What opening adds to its pitch, yaw and roll. */
static tai_vec3 swing_of(q2_entity_keys keys)
{
    const bool back = q2_entity_has_flag(keys, DOOR_REVERSES);
    const float degrees = tai_clamp(q2_entity_setting(keys, "distance", 90), -360, 360);
    const tai_vec3 axis = q2_entity_has_flag(keys, DOOR_ABOUT_X)   ? tai_vec(0, 0, 1)
                          : q2_entity_has_flag(keys, DOOR_ABOUT_Y) ? tai_vec(1, 0, 0)
                                                                   : tai_vec(0, 1, 0);
    return tai_scale(axis, back ? -degrees : degrees);
}

static void read_door(const reader *read, tai_nav3d_entity *door)
{
    const q2_entity_keys keys = read->keys;
    door->kind = TAI_NAV3D_DOOR;
    door->speed = q2_entity_setting(keys, "speed", 100);
    door->starts_open = q2_entity_has_flag(keys, DOOR_STARTS_OPEN);
    door->toggles = q2_entity_has_flag(keys, DOOR_TOGGLES);
    door->stay_s = stay_of(read, 3);
    if (is_a(read, "func_door")) {
        door->direction = q2_entity_direction(keys);
        door->speed *= 2; /* in deathmatch */
    } else {
        door->swing = swing_of(keys);
        /* One that starts open has been turned out of its box. */
        door->kind = door->starts_open ? TAI_NAV3D_FIXTURE : door->kind;
    }
}

static void read_mover(const reader *read)
{
    const q2_entity_keys keys = read->keys;
    const bool named = read->name[0] != '\0';
    char team[Q2_WORD_SIZE];
    q2_entity_string(keys, "team", team, sizeof team);
    tai_nav3d_entity mover = wired(read, TAI_NAV3D_FIXTURE);
    mover.handle = read->edict;
    mover.box = box_of(read->edict);
    mover.lip = q2_entity_setting(keys, "lip", 8);
    mover.trigger = named ? TAI_NAV3D_BY_SWITCH : TAI_NAV3D_BY_TOUCH;
    if (is_shot(read) ||
        (!named && (is_a(read, "func_door_secret") || is_a(read, "func_explosive")))) {
        mover.trigger = TAI_NAV3D_BY_SHOT;
    }
    if (is_a(read, "func_plat") || is_a(read, "func_plat2")) {
        mover.kind = TAI_NAV3D_LIFT;
        mover.trigger = TAI_NAV3D_BY_TOUCH;
        mover.distance = q2_entity_number(keys, "height", 0);
        mover.speed = q2_entity_setting(keys, "speed", 200);
        /* It is built at the top, and the game has lowered it unless it waits for a trigger. */
        mover.starts_open = read->edict->state.origin.z == q2_entity_vector(keys, "origin").z;
    } else if (is_a(read, "func_door") || is_a(read, "func_door_rotating")) {
        mover.group = team;
        read_door(read, &mover);
    } else if (is_a(read, "func_train")) {
        mover.kind = TAI_NAV3D_TRAIN;
        mover.point = mover.box.low;
        mover.speed = q2_entity_setting(keys, "speed", 100);
        if (q2_entity_has_flag(keys, TRAIN_STARTS_ON) || mover.trigger != TAI_NAV3D_BY_SWITCH) {
            mover.trigger = TAI_NAV3D_BY_ITSELF;
        }
    } else if (is_a(read, "func_rotating")) {
        mover.kind = TAI_NAV3D_DOOR;
        mover.trigger = TAI_NAV3D_BY_ITSELF;
    } else if (is_a(read, "func_door_secret")) {
        mover.kind = TAI_NAV3D_DOOR;
        mover.stay_s = stay_of(read, 5);
    } else if (is_a(read, "func_wall") || is_a(read, "func_explosive")) {
        mover.kind = TAI_NAV3D_DOOR;
        mover.toggles = is_a(read, "func_wall") && q2_entity_has_flag(keys, WALL_TOGGLES);
        mover.stay_s = INFINITY;
    }
    add(read, mover);
}

/* Timers, counters, locks, relays, and whatever else has a name. A train that comes to a corner of
 * its track signals that one's `pathtarget`. */
static void read_marker(const reader *read)
{
    char key[Q2_WORD_SIZE];
    tai_nav3d_entity marker = wired(read, TAI_NAV3D_MARKER);
    marker.point = q2_entity_vector(read->keys, "origin");
    if (is_a(read, "trigger_always")) {
        marker.trigger = TAI_NAV3D_BY_ITSELF;
    } else if (is_a(read, "func_timer") && q2_entity_has_flag(read->keys, TIMER_STARTS_ON)) {
        marker.trigger = TAI_NAV3D_BY_ITSELF;
        marker.stay_s = seconds_of(read, "wait", 1);
    } else if (is_a(read, "path_corner")) {
        marker.stay_s = stay_of(read, 0);
    } else if (is_a(read, "trigger_counter")) {
        marker.count = (int)tai_clamp(q2_entity_setting(read->keys, "count", 2), 1, Q2_MAX_EDICTS);
    } else if (is_a(read, "trigger_key") && q2_entity_string(read->keys, "item", key, sizeof key)) {
        marker.master = key;
    }
    if (read->name[0] != '\0' || marker.trigger == TAI_NAV3D_BY_ITSELF) {
        add(read, marker);
    }
    if (is_a(read, "path_corner") && read->path_target[0] != '\0') {
        add(read, (tai_nav3d_entity){
                      .kind = TAI_NAV3D_MARKER, .name = read->name, .target = read->path_target});
    }
}

static void read_entity(reader *read)
{
    q2_entity_string(read->keys, "classname", read->class, sizeof read->class);
    q2_entity_string(read->keys, "targetname", read->name, sizeof read->name);
    q2_entity_string(read->keys, "target", read->target, sizeof read->target);
    q2_entity_string(read->keys, "killtarget", read->kill_target, sizeof read->kill_target);
    q2_entity_string(read->keys, "pathtarget", read->path_target, sizeof read->path_target);
    read->edict = edict_of(read->map->game, read->keys);
    const bool is_wall = is_a(read, "func_wall");
    if (read->edict == NULL) {
        read_marker(read);
        read_point_entity(read);
    } else if (is_a(read, "func_button")) {
        read_button(read);
    } else if (is_a(read, "trigger_multiple") || is_a(read, "trigger_once")) {
        read_touch_trigger(read);
    } else if (strncmp(read->class, "trigger_", 8) == 0) {
        read_marker(read);
        read_trigger(read);
    } else if (is_wall ? read->name[0] != '\0'
                       : read->edict->solid == Q2_SOLID_BSP && !is_a(read, "func_water")) {
        read_marker(read);
        read_mover(read);
    }
}

void q2_map_describe(const q2_map *map, q2_entity_taker take, void *user)
{
    reader read = {.map = map, .take = take, .user = user};
    bool has_spawn = false;
    for (const char *cursor = map->entities; q2_entity_next(&cursor, &read.keys);) {
        if (q2_entity_is_in_play(read.keys)) {
            read_entity(&read);
            has_spawn |= is_spawn(&read);
        }
    }
    const char *cursor = map->entities;
    if (!has_spawn && q2_find_entity(&cursor, "classname", "info_player_start", &read.keys)) {
        add_spawn(&read);
    }
}

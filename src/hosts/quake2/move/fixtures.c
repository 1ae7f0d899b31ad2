#include "hosts/quake2/move/fixtures.h"

#include "hosts/quake2/move/wiring.h"
#include "nav3d/game.h"
#include "nav3d/space.h"

#include <stdlib.h>
#include <string.h>

/* Bits of `spawnflags`. */
enum {
    DOOR_STARTS_OPEN = 1,
    DOOR_TOGGLES = 32,
    TRAIN_STARTS_ON = 1,
    HURT_STARTS_OFF = 1,
    LASER_STARTS_ON = 1,
    PUSH_ONCE = 1
};

enum { MOST_RELAYS = 4 };

static const float FEET = -24.0F;     /* from a player's origin */
static const float SPAWN_LIFT = 9.0F; /* the game sets players down from this high */
static const float TALLEST_TRAPDOOR = 44.0F;
static const float LASER_RANGE = 2048.0F;

typedef struct reader {
    q2_fixtures *fixtures;
    const q2_engine *engine;
    const q2_game *game;
    const char *entities;
} reader;

/* The edict of a brush entity, or NULL if the game left it out. */
static q2_edict *edict_of(const reader *read, q2_entity_keys entity)
{
    char model[Q2_WORD_SIZE];
    if (!q2_entity_string(entity, "model", model, sizeof model) || model[0] != '*') {
        return NULL;
    }
    const long index = strtol(model + 1, NULL, 10);
    for (int i = 1; i < read->game->edict_count && index > 0; i++) {
        q2_edict *edict = q2_edict_at(read->game, i);
        if (edict->in_use && !edict->client && edict->state.models[0] - 1L == index) {
            return edict;
        }
    }
    return NULL;
}

static nav3d_box box_of(const q2_edict *edict)
{
    return nav3d_box_moved((nav3d_box){edict->mins, edict->maxs}, edict->state.origin);
}

static void add_teleport(const reader *read, q2_entity_keys entity, nav3d_box box, float lift)
{
    q2_entity_keys exit;
    if (q2_find_target(read->entities, entity, &exit)) {
        nav3d_add_volume(&read->fixtures->level, NAV3D_TELEPORT, box,
                         nav3d_raised(q2_entity_vector(exit, "origin"), lift + FEET));
    }
}

static void add_laser(const reader *read, q2_entity_keys entity)
{
    const tai_vec3 from = q2_entity_vector(entity, "origin");
    q2_entity_keys mark;
    const tai_vec3 way = q2_find_target(read->entities, entity, &mark)
                             ? tai_unit(tai_sub(q2_entity_vector(mark, "origin"), from))
                             : q2_entity_direction(entity);
    const tai_vec3 far = tai_advance(from, way, LASER_RANGE);
    const tai_vec3 to = read->engine->trace(&from, NULL, NULL, &far, NULL, Q2_CONTENTS_SOLID).end;
    /* A slanting beam is covered by a few boxes, since one would bar the whole room. */
    const int pieces = tai_max(tai_max(fabsf(way.x), fabsf(way.y)), fabsf(way.z)) > 0.999F ? 1 : 8;
    const tai_vec3 piece = tai_scale(tai_sub(to, from), 1.0F / (float)pieces);
    for (int i = 0; i < pieces; i++) {
        const tai_vec3 start = tai_advance(from, piece, (float)i);
        const tai_vec3 end = tai_add(start, piece);
        nav3d_add_volume(&read->fixtures->level, NAV3D_HURT,
                         nav3d_box_around((nav3d_box){start, start}, (nav3d_box){end, end}),
                         tai_vec(0, 0, 0));
    }
}

static void read_point_entity(const reader *read, q2_entity_keys entity, const char *class)
{
    nav3d_level *level = &read->fixtures->level;
    const tai_vec3 origin = q2_entity_vector(entity, "origin");
    if (strcmp(class, "info_player_deathmatch") == 0 ||
        strncmp(class, "info_player_team", 16) == 0) {
        nav3d_add_spawn(level, nav3d_raised(origin, SPAWN_LIFT + FEET));
    } else if (strncmp(class, "item_flag_team", 14) == 0) {
        nav3d_add_objective(level, origin);
    } else if (q2_is_item_class(class)) {
        nav3d_add_item(level, origin);
    } else if (strcmp(class, "misc_teleporter") == 0) {
        const nav3d_box trigger = {{-8, -8, 8}, {8, 8, 24}};
        add_teleport(read, entity, nav3d_box_moved(trigger, origin), 10);
    } else if (strcmp(class, "target_laser") == 0 && q2_entity_has_flag(entity, LASER_STARTS_ON)) {
        add_laser(read, entity);
    }
}

static void read_trigger(const reader *read, q2_entity_keys entity, const char *class,
                         nav3d_box box)
{
    if (strcmp(class, "trigger_push") == 0 && !q2_entity_has_flag(entity, PUSH_ONCE)) {
        nav3d_add_volume(
            &read->fixtures->level, NAV3D_PUSH, box,
            tai_scale(q2_entity_direction(entity), 10 * q2_entity_setting(entity, "speed", 1000)));
    } else if (strcmp(class, "trigger_teleport") == 0) {
        add_teleport(read, entity, box, 16);
    } else if (strcmp(class, "trigger_hurt") == 0 && !q2_entity_has_flag(entity, HURT_STARTS_OFF)) {
        nav3d_add_volume(&read->fixtures->level, NAV3D_HURT, box, tai_vec(0, 0, 0));
    }
}

/* Adds the buttons and triggers that lead, through any relays, to whatever has that name. */
static void add_switches(const reader *read, const char name[Q2_WORD_SIZE], int mover)
{
    char names[MOST_RELAYS][Q2_WORD_SIZE] = {{0}};
    int name_count = 1;
    memcpy(names[0], name, Q2_WORD_SIZE);
    nav3d_level *level = &read->fixtures->level;
    for (int i = 0; i < name_count; i++) {
        const char *cursor = read->entities;
        for (q2_entity_keys source; q2_find_entity(&cursor, "target", names[i], &source);) {
            const q2_edict *edict = edict_of(read, source);
            const bool is_switch = q2_entity_is(source, "classname", "func_button") ||
                                   q2_entity_is(source, "classname", "trigger_multiple");
            if (edict && is_switch) {
                const bool shot = q2_entity_number(source, "health", 0) > 0;
                nav3d_add_switch(level, (nav3d_switch){shot ? NAV3D_BY_SHOT : NAV3D_BY_TOUCH,
                                                       box_of(edict), mover});
            } else if (name_count < MOST_RELAYS) {
                name_count +=
                    q2_entity_string(source, "targetname", names[name_count], Q2_WORD_SIZE);
            }
        }
    }
}

/* The lines that tell a lift from a door are traced before there is any navigation. */
static nav3d_hit trace_line(void *user, nav3d_hull hull, tai_vec3 from, tai_vec3 to,
                            const void *self)
{
    const reader *read = user;
    (void)hull;
    const q2_trace hit = read->engine->trace(&from, NULL, NULL, &to, self, Q2_MASK_DEADSOLID);
    return (nav3d_hit){.fraction = hit.start_solid ? 0 : hit.fraction};
}

static void shape_plat(nav3d_mover *mover, const q2_edict *edict, q2_entity_keys entity)
{
    /* It is built at the top, and the game has already lowered it unless it waits for a trigger. */
    const float travel =
        q2_entity_setting(entity, "height", edict->size.z - q2_entity_setting(entity, "lip", 8));
    const float top = q2_entity_vector(entity, "origin").z - edict->state.origin.z;
    mover->kind = NAV3D_LIFT;
    mover->trigger = NAV3D_BY_TOUCH;
    mover->stops[0].z = top - travel;
    mover->stops[1].z = top;
    mover->stop_count = 2;
    mover->speed = q2_entity_setting(entity, "speed", 200);
}

static void shape_door(const reader *read, nav3d_mover *mover, const q2_edict *edict,
                       q2_entity_keys entity)
{
    const nav3d_slide slide = {.direction = q2_entity_direction(entity),
                               .lip = q2_entity_setting(entity, "lip", 8),
                               .starts_open = q2_entity_has_flag(entity, DOOR_STARTS_OPEN),
                               .toggles = q2_entity_has_flag(entity, DOOR_TOGGLES),
                               .self = edict};
    reader tracer = *read;
    mover->speed = 2 * q2_entity_setting(entity, "speed", 100); /* doubled in deathmatch */
    nav3d_shape_slide(mover, &slide, &(nav3d_game){.user = &tracer, .trace = trace_line});
}

static void shape_train(const reader *read, nav3d_mover *mover, q2_entity_keys entity)
{
    q2_entity_keys corner = entity;
    tai_vec3 stops[NAV3D_MAX_STOPS + 1];
    int count = 0;
    bool loops = false;
    while (count <= NAV3D_MAX_STOPS && !loops && q2_find_target(read->entities, corner, &corner)) {
        stops[count] = tai_sub(q2_entity_vector(corner, "origin"), mover->box.low);
        loops = count > 0 && tai_distance(stops[count], stops[0]) == 0;
        count += !loops;
    }
    mover->speed = q2_entity_setting(entity, "speed", 100);
    if (q2_entity_has_flag(entity, TRAIN_STARTS_ON) || mover->trigger != NAV3D_BY_SWITCH) {
        mover->trigger = NAV3D_BY_ITSELF;
    }
    nav3d_shape_train(mover, stops, count, loops);
}

/* Whatever else can move, such as a button or a trapdoor, is a lift that has a single stop. */
static void read_mover(const reader *read, q2_entity_keys entity, const char *class,
                       q2_edict *edict)
{
    nav3d_level *level = &read->fixtures->level;
    if (level->mover_count == NAV3D_MAX_MOVERS) {
        return;
    }
    const q2_entity_keys master = q2_team_master(read->entities, entity);
    char name[Q2_WORD_SIZE];
    const bool named = q2_entity_string(master, "targetname", name, sizeof name);
    const bool secret = strcmp(class, "func_door_secret") == 0;
    const bool shot = q2_entity_number(master, "health", 0) > 0 || (secret && !named);
    nav3d_mover mover = {.kind = NAV3D_LIFT,
                         .trigger = shot    ? NAV3D_BY_SHOT
                                    : named ? NAV3D_BY_SWITCH
                                            : NAV3D_BY_TOUCH,
                         .box = box_of(edict),
                         .stop_count = 1,
                         .speed = 1};
    if (strcmp(class, "func_plat") == 0) {
        shape_plat(&mover, edict, entity);
    } else if (strcmp(class, "func_door") == 0) {
        shape_door(read, &mover, edict, entity);
    } else if (strcmp(class, "func_train") == 0) {
        shape_train(read, &mover, entity);
    } else if (secret || strcmp(class, "func_rotating") == 0 ||
               (strcmp(class, "func_door_rotating") == 0 && edict->size.z >= TALLEST_TRAPDOOR)) {
        mover.kind = NAV3D_DOOR;
        mover.trigger = strcmp(class, "func_rotating") == 0 ? NAV3D_BY_ITSELF : mover.trigger;
        mover.stop_count = 0;
    }
    if (mover.trigger == NAV3D_BY_SWITCH && mover.stop_count != 1) {
        add_switches(read, name, level->mover_count);
    }
    read->fixtures->movers[level->mover_count] =
        (q2_mover_entity){edict, edict->state.models[0], edict->state.origin};
    level->movers[level->mover_count++] = mover;
}

void q2_fixtures_read(q2_fixtures *fixtures, const q2_engine *engine, const q2_game *game,
                      const char *entities)
{
    const reader read = {fixtures, engine, game, entities};
    memset(fixtures, 0, sizeof *fixtures);
    const char *cursor = entities;
    for (q2_entity_keys entity; q2_entity_next(&cursor, &entity);) {
        char class[Q2_WORD_SIZE];
        q2_entity_string(entity, "classname", class, sizeof class);
        q2_edict *edict = edict_of(&read, entity);
        if (!q2_entity_is_in_play(entity)) {
            continue;
        }
        if (!edict) {
            read_point_entity(&read, entity, class);
        } else if (strncmp(class, "trigger_", 8) == 0) {
            read_trigger(&read, entity, class, box_of(edict));
        } else if (edict->solid == Q2_SOLID_BSP && strcmp(class, "func_wall") != 0 &&
                   strcmp(class, "func_water") != 0) {
            read_mover(&read, entity, class, edict);
        }
    }
    nav3d_level *level = &fixtures->level;
    cursor = entities;
    q2_entity_keys start;
    if (level->spawn_count == 0 &&
        q2_find_entity(&cursor, "classname", "info_player_start", &start)) {
        nav3d_add_spawn(level, nav3d_raised(q2_entity_vector(start, "origin"), SPAWN_LIFT + FEET));
    }
}

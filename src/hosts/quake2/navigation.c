#include "hosts/quake2/navigation.h"

#include "hosts/quake2/entities.h"
#include "hosts/quake2/layout.h"

#include <stdlib.h>
#include <string.h>

/* Movement commands */

static const float RUN_SPEED = 300.0F;
static const float CROUCH_SPEED = 100.0F;
static const float STEEPEST_PITCH = 1.5F; /* radians; the game stops at 89 degrees */
static const float SHORTS_PER_RADIAN = 10430.378F;
static const float JUMP_THRESHOLD = 10.0F;
static const float LONGEST_MOVE = 4000.0F;

static int16_t angle_short(float radians, int16_t delta)
{
    return (int16_t)(uint16_t)((int)lroundf(radians * SHORTS_PER_RADIAN) - delta);
}

static int16_t move_short(float speed)
{
    return (int16_t)lroundf(tai_clamp(speed, -LONGEST_MOVE, LONGEST_MOVE));
}

int q2_commands_for(const tai_nav3d_input *input, const tai_nav3d_body *body, tai_vec3 view,
                    const int16_t delta_angles[3], q2_usercmd commands[Q2_MAX_COMMANDS])
{
    const float level = tai_length(tai_flat(view));
    const tai_vec3 ahead = level > 1e-4F ? tai_scale(tai_flat(view), 1 / level) : tai_vec(1, 0, 0);
    const float pitch = tai_clamp(atan2f(-view.z, level), -STEEPEST_PITCH, STEEPEST_PITCH);
    const bool swimming = input->swimming;
    const bool crouched = !swimming && (body->crouched || (input->crouch && body->grounded));
    const tai_vec3 wished =
        tai_scale(input->wish, crouched && input->crouch ? CROUCH_SPEED : RUN_SPEED);

    /* Going forward follows the whole pitch in water, and a third of it elsewhere. */
    const float forward = tai_dot(wished, ahead) / cosf(swimming ? pitch : pitch / 3);
    float up = input->jump ? RUN_SPEED : input->crouch ? -RUN_SPEED : 0;
    if (swimming) {
        up = wished.z + forward * sinf(pitch);
        /* Any real upward move is a jump, and in water that is a kick far stronger than asked. */
        up = up < RUN_SPEED / 2 ? tai_min(up, JUMP_THRESHOLD - 1) : up;
    }
    const int count = input->fine ? Q2_MAX_COMMANDS : 1;
    commands[0] = (q2_usercmd){.msec = (uint8_t)(Q2_FRAME_MS / count),
                               .angles = {angle_short(pitch, delta_angles[0]),
                                          angle_short(atan2f(ahead.y, ahead.x), delta_angles[1]),
                                          angle_short(0, delta_angles[2])},
                               .forward = move_short(forward),
                               .side = move_short(-tai_dot(wished, tai_left_of(ahead))),
                               .up = move_short(up),
                               .buttons = input->fire ? Q2_BUTTON_ATTACK : 0};
    for (int i = 1; i < count; i++) {
        commands[i] = commands[0];
    }
    return count;
}

/* Describing the map */

/* Bits of `spawnflags`. */
enum {
    DOOR_STARTS_OPEN = 1,
    DOOR_TOGGLES = 32,
    TRAIN_STARTS_ON = 1,
    HURT_STARTS_OFF = 1,
    LASER_STARTS_ON = 1,
    PUSH_ONCE = 1
};

static const float FEET = -24.0F;     /* from a player's origin */
static const float SPAWN_LIFT = 9.0F; /* the game sets players down from this high */
static const float TALLEST_TRAPDOOR = 44.0F;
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
        add_volume(read, (tai_nav3d_entity){
                             .kind = TAI_NAV3D_HURT,
                             .box = tai_box_around((tai_box){start, start}, (tai_box){end, end})});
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

static void read_point_entity(const reader *read)
{
    const tai_vec3 origin = q2_entity_vector(read->keys, "origin");
    if (is_spawn(read)) {
        add_spawn(read);
    } else if (is_a(read, "misc_teleporter")) {
        add_teleporter(read, tai_box_moved((tai_box){{-8, -8, 8}, {8, 8, 24}}, origin), 10);
    } else if (is_a(read, "target_laser") && q2_entity_has_flag(read->keys, LASER_STARTS_ON)) {
        add_laser(read);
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
    } else if (is_a(read, "trigger_hurt") && !q2_entity_has_flag(read->keys, HURT_STARTS_OFF)) {
        add_volume(read, (tai_nav3d_entity){.kind = TAI_NAV3D_HURT, .box = box});
    }
}

static bool is_shot(const reader *read)
{
    return q2_entity_number(read->keys, "health", 0) > 0;
}

static void read_switch(const reader *read)
{
    add(read,
        (tai_nav3d_entity){.kind = TAI_NAV3D_SWITCH,
                           .handle = read->edict->solid == Q2_SOLID_BSP ? read->edict : NULL,
                           .target = read->target,
                           .box = box_of(read->edict),
                           .trigger = is_shot(read) ? TAI_NAV3D_BY_SHOT : TAI_NAV3D_BY_TOUCH});
}

static void read_mover(const reader *read)
{
    const q2_entity_keys keys = read->keys;
    const bool named = read->name[0] != '\0';
    char team[Q2_WORD_SIZE];
    q2_entity_string(keys, "team", team, sizeof team);
    tai_nav3d_entity mover = {.kind = TAI_NAV3D_FIXTURE,
                              .handle = read->edict,
                              .name = read->name,
                              .target = read->target,
                              .group = team,
                              .box = box_of(read->edict),
                              .lip = q2_entity_setting(keys, "lip", 8),
                              .trigger = named ? TAI_NAV3D_BY_SWITCH : TAI_NAV3D_BY_TOUCH};
    if (is_shot(read) || (is_a(read, "func_door_secret") && !named)) {
        mover.trigger = TAI_NAV3D_BY_SHOT;
    }
    if (is_a(read, "func_plat")) {
        mover.kind = TAI_NAV3D_LIFT;
        mover.trigger = TAI_NAV3D_BY_TOUCH;
        mover.distance = q2_entity_number(keys, "height", 0);
        mover.speed = q2_entity_setting(keys, "speed", 200);
        /* It is built at the top, and the game has lowered it unless it waits for a trigger. */
        mover.starts_open = read->edict->state.origin.z == q2_entity_vector(keys, "origin").z;
    } else if (is_a(read, "func_door")) {
        mover.kind = TAI_NAV3D_DOOR;
        mover.direction = q2_entity_direction(keys);
        mover.speed = 2 * q2_entity_setting(keys, "speed", 100); /* doubled in deathmatch */
        mover.starts_open = q2_entity_has_flag(keys, DOOR_STARTS_OPEN);
        mover.toggles = q2_entity_has_flag(keys, DOOR_TOGGLES);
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
        mover.group = NULL;
    } else if (is_a(read, "func_door_secret") ||
               (is_a(read, "func_door_rotating") && read->edict->size.z >= TALLEST_TRAPDOOR)) {
        mover.kind = TAI_NAV3D_DOOR;
    }
    add(read, mover);
}

static void read_entity(reader *read)
{
    q2_entity_string(read->keys, "classname", read->class, sizeof read->class);
    q2_entity_string(read->keys, "targetname", read->name, sizeof read->name);
    q2_entity_string(read->keys, "target", read->target, sizeof read->target);
    read->edict = edict_of(read->map->game, read->keys);
    if (read->edict && (is_a(read, "func_button") || is_a(read, "trigger_multiple"))) {
        read_switch(read);
        return;
    }
    if (read->name[0] != '\0') {
        add(read, (tai_nav3d_entity){.kind = TAI_NAV3D_MARKER,
                                     .name = read->name,
                                     .target = read->target,
                                     .point = q2_entity_vector(read->keys, "origin")});
    }
    if (!read->edict) {
        read_point_entity(read);
    } else if (strncmp(read->class, "trigger_", 8) == 0) {
        read_trigger(read);
    } else if (read->edict->solid == Q2_SOLID_BSP && !is_a(read, "func_wall") &&
               !is_a(read, "func_water")) {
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

/* Collision and movement */

static const float ORIGIN_HEIGHT = 24.0F;
static const float EIGHTHS = 8.0F;
static const float MOST_EIGHTHS = 1 << 22;

static void trace(void *user, tai_nav3d_hull hull, tai_vec3 from, tai_vec3 to, const void *self,
                  tai_nav3d_hit *hit)
{
    static const tai_box hulls[] = {[TAI_NAV3D_POINT] = {{0, 0, 0}, {0, 0, 0}},
                                    [TAI_NAV3D_STANDING] = {{-16, -16, 0}, {16, 16, 56}},
                                    [TAI_NAV3D_CROUCHED] = {{-16, -16, 0}, {16, 16, 28}}};
    const q2_navigation *nav = user;
    const q2_trace swept =
        nav->engine->trace(&from, &hulls[hull].low, &hulls[hull].high, &to, self,
                           hull == TAI_NAV3D_POINT ? Q2_MASK_SOLID : Q2_MASK_PLAYERSOLID);
    hit->fraction = swept.fraction;
    hit->normal = swept.plane.normal;
    hit->stuck = swept.start_solid || swept.all_solid;
    hit->ladder = swept.fraction < 1 && (swept.contents & Q2_CONTENTS_LADDER) != 0;
    if (swept.entity && swept.entity != nav->game->edicts && swept.entity->solid == Q2_SOLID_BSP) {
        hit->handle = swept.entity;
    }
}

static tai_nav3d_liquid liquid_of(int contents)
{
    if (contents & (Q2_CONTENTS_LAVA | Q2_CONTENTS_SLIME)) {
        return contents & Q2_CONTENTS_LAVA ? TAI_NAV3D_LAVA : TAI_NAV3D_SLIME;
    }
    return contents & Q2_CONTENTS_WATER ? TAI_NAV3D_WATER : TAI_NAV3D_DRY;
}

static tai_nav3d_liquid liquid_at(void *user, tai_vec3 point)
{
    const q2_navigation *nav = user;
    return liquid_of(nav->engine->point_contents(&point));
}

static void pack(tai_vec3 v, int32_t eighths[3])
{
    const float parts[3] = {v.x, v.y, v.z};
    for (int i = 0; i < 3; i++) {
        eighths[i] = (int32_t)tai_clamp(roundf(parts[i] * EIGHTHS), -MOST_EIGHTHS, MOST_EIGHTHS);
    }
}

static tai_vec3 unpack(const int32_t eighths[3])
{
    return tai_scale(tai_vec((float)eighths[0], (float)eighths[1], (float)eighths[2]), 1 / EIGHTHS);
}

static void read_state(tai_nav3d_body *body, const q2_wide_move_state *state)
{
    body->feet = tai_raised(unpack(state->origin), -ORIGIN_HEIGHT);
    body->velocity = unpack(state->velocity);
    body->grounded = (state->flags & Q2_PMF_ON_GROUND) != 0;
    body->crouched = (state->flags & Q2_PMF_DUCKED) != 0;
    body->jump_held = (state->flags & Q2_PMF_JUMP_HELD) != 0;
    body->timers =
        (uint32_t)state->time << 8 |
        (state->flags & (Q2_PMF_TIME_WATERJUMP | Q2_PMF_TIME_LAND | Q2_PMF_TIME_TELEPORT));
}

static void move(void *user, tai_nav3d_body *body, const tai_nav3d_input *input)
{
    const q2_navigation *nav = user;
    q2_move pmove = {.state = {.flags = (uint8_t)((body->timers & 0xFF) |
                                                  (body->grounded ? Q2_PMF_ON_GROUND : 0) |
                                                  (body->crouched ? Q2_PMF_DUCKED : 0) |
                                                  (body->jump_held ? Q2_PMF_JUMP_HELD : 0)),
                               .time = (uint16_t)(body->timers >> 8),
                               .gravity = nav->gravity}};
    const tai_vec3 origin = tai_raised(body->feet, ORIGIN_HEIGHT);
    pack(origin, pmove.state.origin);
    pack(body->velocity, pmove.state.velocity);
    pmove.snap_initial = tai_distance(unpack(pmove.state.origin), origin) > 0;

    q2_usercmd commands[Q2_MAX_COMMANDS];
    const tai_vec3 view = tai_length(input->face) > 0 ? input->face : tai_flat(input->wish);
    const int count = q2_commands_for(input, body, view, pmove.state.delta_angles, commands);
    for (int i = 0; i < count; i++) {
        q2_layout_move(nav->engine, body->self, commands[i], &pmove);
    }
    read_state(body, &pmove.state);
    body->liquid = liquid_of(pmove.water_type);
    body->depth = (tai_nav3d_depth)pmove.water_level;
}

static bool locate_mover(void *user, const void *handle, tai_nav3d_pose *pose)
{
    const q2_navigation *nav = user;
    const q2_edict *edict = handle;
    const q2_angles angles = edict->state.angles;
    pose->origin = edict->state.origin;
    pose->angles = tai_vec(angles.pitch, angles.yaw, angles.roll);
    pose->solid = edict->solid == Q2_SOLID_BSP;
    return edict->in_use &&
           edict->state.models[0] == nav->models[q2_edict_number(nav->game, edict)];
}

static void place_mover(void *user, void *handle, const tai_nav3d_pose *pose)
{
    const q2_navigation *nav = user;
    q2_edict *edict = handle;
    const q2_angles old = edict->state.angles;
    edict->solid = pose->solid ? Q2_SOLID_BSP : Q2_SOLID_NOT;
    if (tai_distance(edict->state.origin, pose->origin) > 0 ||
        tai_distance(tai_vec(old.pitch, old.yaw, old.roll), pose->angles) > 0) {
        edict->state.origin = pose->origin;
        edict->state.angles = (q2_angles){pose->angles.x, pose->angles.y, pose->angles.z};
        nav->engine->link(edict);
    }
}

/* Players, bodies and shots are boxes, but so is the pad of a spawn or a teleporter, which stays.
 */
static void hide_bodies(void *user, bool hidden)
{
    q2_navigation *nav = user;
    while (nav->hidden_count > 0) {
        nav->hidden[--nav->hidden_count]->solid = Q2_SOLID_BBOX;
    }
    for (int i = 1; hidden && i < nav->game->edict_count && nav->hidden_count < Q2_MAX_EDICTS;
         i++) {
        q2_edict *edict = q2_edict_at(nav->game, i);
        const bool is_pad = edict->size.x == 64 && edict->size.z == 8;
        if (edict->in_use && edict->solid == Q2_SOLID_BBOX && !is_pad) {
            nav->hidden[nav->hidden_count++] = edict;
            edict->solid = Q2_SOLID_NOT;
        }
    }
}

tai_nav3d_game q2_navigation_start(q2_navigation *nav, const q2_engine *engine, const q2_game *game)
{
    nav->engine = engine;
    nav->game = game;
    return (tai_nav3d_game){.size = sizeof(tai_nav3d_game),
                            .user = nav,
                            .trace = trace,
                            .liquid_at = liquid_at,
                            .move = move,
                            .locate_mover = locate_mover,
                            .place_mover = place_mover,
                            .hide_bodies = hide_bodies};
}

tai_nav3d_physics q2_navigation_physics(q2_navigation *nav)
{
    const q2_engine *engine = nav->engine;
    tai_nav3d_physics physics;
    (void)tai_nav3d_physics_init(&physics, sizeof physics, TAI_NAV3D_QUAKE2);
    physics.gravity = tai_clamp(engine->cvar("sv_gravity", "800", 0)->value, 50, 4000);
    if (engine->cvar("sv_airaccelerate", "0", 0)->value != 0) {
        physics.air_acceleration = 10; /* as in QuakeWorld */
        physics.air_speed_limit = 30;
    }
    nav->gravity = (int16_t)physics.gravity;
    return physics;
}

typedef struct listener {
    q2_navigation *nav;
    tai_shooter *shooter;
} listener;

static void add_entity(void *user, const tai_nav3d_entity *entity)
{
    const listener *to = user;
    const q2_edict *edict = entity->handle;
    if (edict) {
        to->nav->models[q2_edict_number(to->nav->game, edict)] = edict->state.models[0];
    }
    (void)tai_shooter_add_entity(to->shooter, entity, NULL);
}

void q2_navigation_describe(q2_navigation *nav, tai_shooter *shooter, const char *entities)
{
    q2_map_describe(&(q2_map){nav->engine, nav->game, entities}, add_entity,
                    &(listener){nav, shooter});
}

/* Players */

static const float FASTEST_RISE_ON_GROUND = 180.0F; /* any faster, and a pad has just thrown it */

tai_shooter_body q2_body_of(const q2_edict *player)
{
    tai_nav3d_body moved = {0};
    const q2_wide_move_state state = q2_move_state_of(player);
    read_state(&moved, &state);
    return (tai_shooter_body){.size = sizeof(tai_shooter_body),
                              .alive = true,
                              .crouched = moved.crouched,
                              .feet = tai_raised(player->state.origin, -ORIGIN_HEIGHT),
                              .velocity = moved.velocity,
                              .grounded =
                                  moved.grounded && moved.velocity.z <= FASTEST_RISE_ON_GROUND,
                              .jump_held = moved.jump_held,
                              .timers = moved.timers,
                              .self = player};
}

q2_commands q2_commands_of(const tai_shooter_input *input, const q2_edict *player)
{
    const tai_shooter_body body = q2_body_of(player);
    const tai_nav3d_input keys = {.wish = input->wish,
                                  .jump = input->jump,
                                  .crouch = input->crouch,
                                  .fire = input->fire && input->view_taken,
                                  .fine = input->fine,
                                  .swimming = input->swimming};
    q2_commands commands;
    commands.count = q2_commands_for(
        &keys, &(tai_nav3d_body){.grounded = body.grounded, .crouched = body.crouched}, input->look,
        q2_move_state_of(player).delta_angles, commands.list);
    return commands;
}

#include "hosts/quake2/navigation.h"

#include "hosts/quake2/entities.h"

#include <stdlib.h>
#include <string.h>

/* Movement commands */

static const float RUN_SPEED = 300.0F;
static const float CROUCH_SPEED = 100.0F;
static const float STEEPEST_PITCH = 1.5F; /* radians; the game stops at 89 degrees */
static const float SHORTS_PER_RADIAN = 10430.378F;
static const float JUMP_THRESHOLD = 10.0F;
static const float LONGEST_MOVE = 4000.0F;

nav3d_physics q2_physics(float gravity, float air_acceleration)
{
    const bool quakeworld = air_acceleration != 0;
    return (nav3d_physics){.step_ms = Q2_FRAME_MS,
                           .radius = 16,
                           .height = 56,
                           .crouched_height = 28,
                           .centre_height = 24,
                           .eye_height = 46,
                           .step_height = 18,
                           .run_speed = RUN_SPEED,
                           .crouch_speed = CROUCH_SPEED,
                           .swim_speed = RUN_SPEED / 2,
                           .climb_speed = 200,
                           .jump_speed = 270,
                           .gravity = tai_clamp(gravity, 50, 4000),
                           .friction = 6,
                           .stop_speed = 100,
                           .acceleration = 10,
                           .air_acceleration = quakeworld ? 10 : 1,
                           .air_speed_limit = quakeworld ? 30 : RUN_SPEED,
                           .painful_fall_speed = 550,
                           .deadly_fall_speed = 1300,
                           .breath_s = 12};
}

static int16_t angle_short(float radians, int16_t delta)
{
    return (int16_t)(uint16_t)((int)lroundf(radians * SHORTS_PER_RADIAN) - delta);
}

static int16_t move_short(float speed)
{
    return (int16_t)lroundf(tai_clamp(speed, -LONGEST_MOVE, LONGEST_MOVE));
}

int q2_commands_for(const nav3d_input *input, const nav3d_body *body, tai_vec3 view,
                    const int16_t delta_angles[3], q2_usercmd commands[Q2_MAX_COMMANDS])
{
    const float level = tai_length(nav3d_flat(view));
    const tai_vec3 ahead =
        level > 1e-4F ? tai_scale(nav3d_flat(view), 1 / level) : tai_vec(1, 0, 0);
    const float pitch = tai_clamp(atan2f(-view.z, level), -STEEPEST_PITCH, STEEPEST_PITCH);
    const bool swimming = body->depth >= NAV3D_TO_THE_WAIST;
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
                               .side = move_short(-tai_dot(wished, nav3d_left_of(ahead))),
                               .up = move_short(up),
                               .buttons = input->fire ? Q2_BUTTON_ATTACK : 0};
    for (int i = 1; i < count; i++) {
        commands[i] = commands[0];
    }
    return count;
}

/* The map's features */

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
    q2_features *features;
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
        nav3d_add_volume(&read->features->level, NAV3D_TELEPORT, box,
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
        nav3d_add_volume(&read->features->level, NAV3D_HURT,
                         nav3d_box_around((nav3d_box){start, start}, (nav3d_box){end, end}),
                         tai_vec(0, 0, 0));
    }
}

static void read_point_entity(const reader *read, q2_entity_keys entity, const char *class)
{
    nav3d_level *level = &read->features->level;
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
            &read->features->level, NAV3D_PUSH, box,
            tai_scale(q2_entity_direction(entity), 10 * q2_entity_setting(entity, "speed", 1000)));
    } else if (strcmp(class, "trigger_teleport") == 0) {
        add_teleport(read, entity, box, 16);
    } else if (strcmp(class, "trigger_hurt") == 0 && !q2_entity_has_flag(entity, HURT_STARTS_OFF)) {
        nav3d_add_volume(&read->features->level, NAV3D_HURT, box, tai_vec(0, 0, 0));
    }
}

/* Adds the buttons and triggers that lead, through any relays, to whatever has that name. */
static void add_switches(const reader *read, const char name[Q2_WORD_SIZE], int mover)
{
    char names[MOST_RELAYS][Q2_WORD_SIZE] = {{0}};
    int name_count = 1;
    memcpy(names[0], name, Q2_WORD_SIZE);
    nav3d_level *level = &read->features->level;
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
    nav3d_level *level = &read->features->level;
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
    read->features->movers[level->mover_count] =
        (q2_mover_entity){edict, edict->state.models[0], edict->state.origin};
    level->movers[level->mover_count++] = mover;
}

void q2_features_read(q2_features *features, const q2_engine *engine, const q2_game *game,
                      const char *entities)
{
    const reader read = {features, engine, game, entities};
    memset(features, 0, sizeof *features);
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
    nav3d_level *level = &features->level;
    cursor = entities;
    q2_entity_keys start;
    if (level->spawn_count == 0 &&
        q2_find_entity(&cursor, "classname", "info_player_start", &start)) {
        nav3d_add_spawn(level, nav3d_raised(q2_entity_vector(start, "origin"), SPAWN_LIFT + FEET));
    }
}

/* Collision and movement */

static const float ORIGIN_HEIGHT = 24.0F;
static const float EIGHTHS = 8.0F;

/* An entity as it was before the survey borrowed it. */
typedef struct borrowed {
    q2_edict *edict;
    q2_solid solid;
    tai_vec3 origin;
    q2_angles angles;
} borrowed;

struct q2_navigation {
    const q2_engine *engine;
    const q2_game *game;
    nav3d *shared;
    int16_t gravity;
    q2_features features;
    borrowed loans[Q2_MAX_EDICTS + NAV3D_MAX_MOVERS];
    int loan_count;
    bool on_loan[NAV3D_MAX_MOVERS];
};

/* Pmove's callbacks take no user pointer. */
static struct {
    const q2_engine *engine;
    const q2_edict *self;
} moving;

static bool is_present(const q2_mover_entity *mover)
{
    return mover->edict->in_use && mover->edict->state.models[0] == mover->model;
}

static int mover_index(const q2_navigation *nav, const q2_edict *edict)
{
    for (int i = 0; edict && edict != nav->game->edicts && i < nav->features.level.mover_count;
         i++) {
        if (nav->features.movers[i].edict == edict && is_present(&nav->features.movers[i])) {
            return i;
        }
    }
    return NAV3D_NO_MOVER;
}

static nav3d_hit trace(void *user, nav3d_hull hull, tai_vec3 from, tai_vec3 to, const void *self)
{
    static const nav3d_box hulls[] = {[NAV3D_POINT] = {{0, 0, 0}, {0, 0, 0}},
                                      [NAV3D_STANDING] = {{-16, -16, 0}, {16, 16, 56}},
                                      [NAV3D_CROUCHED] = {{-16, -16, 0}, {16, 16, 28}}};
    const q2_navigation *nav = user;
    const q2_trace hit =
        nav->engine->trace(&from, &hulls[hull].low, &hulls[hull].high, &to, self,
                           hull == NAV3D_POINT ? Q2_MASK_SOLID : Q2_MASK_PLAYERSOLID);
    const bool stuck = hit.start_solid || hit.all_solid;
    return (nav3d_hit){.fraction = stuck ? 0 : hit.fraction,
                       .stuck = stuck,
                       .end = stuck ? from : hit.end,
                       .normal = hit.plane.normal,
                       .mover = mover_index(nav, hit.entity),
                       .ladder = hit.fraction < 1 && (hit.contents & Q2_CONTENTS_LADDER) != 0};
}

static nav3d_liquid liquid_of(int contents)
{
    if (contents & (Q2_CONTENTS_LAVA | Q2_CONTENTS_SLIME)) {
        return contents & Q2_CONTENTS_LAVA ? NAV3D_LAVA : NAV3D_SLIME;
    }
    return contents & Q2_CONTENTS_WATER ? NAV3D_WATER : NAV3D_DRY;
}

static nav3d_liquid liquid_at(void *user, tai_vec3 point)
{
    const q2_navigation *nav = user;
    return liquid_of(nav->engine->point_contents(&point));
}

static q2_trace pmove_trace(const tai_vec3 *start, const tai_vec3 *mins, const tai_vec3 *maxs,
                            const tai_vec3 *end)
{
    return moving.engine->trace(start, mins, maxs, end, moving.self, Q2_MASK_PLAYERSOLID);
}

static void pack(tai_vec3 v, int16_t eighths[3])
{
    const float parts[3] = {v.x, v.y, v.z};
    for (int i = 0; i < 3; i++) {
        eighths[i] = (int16_t)tai_clamp(roundf(parts[i] * EIGHTHS), INT16_MIN, INT16_MAX);
    }
}

static tai_vec3 unpack(const int16_t eighths[3])
{
    return tai_scale(tai_vec(eighths[0], eighths[1], eighths[2]), 1 / EIGHTHS);
}

static void read_state(nav3d_body *body, const q2_move_state *state)
{
    body->feet = nav3d_raised(unpack(state->origin), -ORIGIN_HEIGHT);
    body->velocity = unpack(state->velocity);
    body->grounded = (state->flags & Q2_PMF_ON_GROUND) != 0;
    body->crouched = (state->flags & Q2_PMF_DUCKED) != 0;
    body->jump_held = (state->flags & Q2_PMF_JUMP_HELD) != 0;
    body->timers =
        (uint32_t)state->time << 8 |
        (state->flags & (Q2_PMF_TIME_WATERJUMP | Q2_PMF_TIME_LAND | Q2_PMF_TIME_TELEPORT));
}

static void move(void *user, nav3d_body *body, const nav3d_input *input)
{
    const q2_navigation *nav = user;
    q2_pmove pmove = {.state = {.flags = (uint8_t)((body->timers & 0xFF) |
                                                   (body->grounded ? Q2_PMF_ON_GROUND : 0) |
                                                   (body->crouched ? Q2_PMF_DUCKED : 0) |
                                                   (body->jump_held ? Q2_PMF_JUMP_HELD : 0)),
                                .time = (uint8_t)(body->timers >> 8),
                                .gravity = nav->gravity},
                      .trace = pmove_trace,
                      .point_contents = nav->engine->point_contents};
    const tai_vec3 origin = nav3d_raised(body->feet, ORIGIN_HEIGHT);
    pack(origin, pmove.state.origin);
    pack(body->velocity, pmove.state.velocity);
    pmove.snap_initial = tai_distance(unpack(pmove.state.origin), origin) > 0;
    moving.engine = nav->engine;
    moving.self = body->self;

    q2_usercmd commands[Q2_MAX_COMMANDS];
    const tai_vec3 view = tai_length(input->face) > 0 ? input->face : nav3d_flat(input->wish);
    const int count = q2_commands_for(input, body, view, pmove.state.delta_angles, commands);
    for (int i = 0; i < count; i++) {
        pmove.command = commands[i];
        nav->engine->pmove(&pmove);
        pmove.snap_initial = false;
    }
    read_state(body, &pmove.state);
    body->liquid = liquid_of(pmove.water_type);
    body->depth = (nav3d_depth)pmove.water_level;
}

static tai_vec3 mover_offset(void *user, int index)
{
    const q2_mover_entity *mover = &((const q2_navigation *)user)->features.movers[index];
    return tai_sub(mover->edict->state.origin, mover->origin);
}

static void borrow(q2_navigation *nav, q2_edict *edict)
{
    nav->loans[nav->loan_count++] =
        (borrowed){edict, edict->solid, edict->state.origin, edict->state.angles};
}

/* Players, bodies and shots are boxes, but so is the pad of a spawn or a teleporter, which stays.
 */
static void hide_entities(void *user)
{
    q2_navigation *nav = user;
    for (int i = 1; i < nav->game->edict_count && nav->loan_count < Q2_MAX_EDICTS; i++) {
        q2_edict *edict = q2_edict_at(nav->game, i);
        const bool is_pad = edict->size.x == 64 && edict->size.z == 8;
        if (edict->in_use && edict->solid == Q2_SOLID_BBOX && !is_pad) {
            borrow(nav, edict);
            edict->solid = Q2_SOLID_NOT;
        }
    }
}

static void place(const q2_navigation *nav, q2_edict *edict, tai_vec3 origin, q2_angles angles)
{
    const q2_angles old = edict->state.angles;
    if (tai_distance(edict->state.origin, origin) > 0 || old.pitch != angles.pitch ||
        old.yaw != angles.yaw || old.roll != angles.roll) {
        edict->state.origin = origin;
        edict->state.angles = angles;
        nav->engine->link(edict);
    }
}

static void pose_mover(void *user, int index, const tai_vec3 *offset)
{
    q2_navigation *nav = user;
    const q2_mover_entity *mover = &nav->features.movers[index];
    if (!is_present(mover)) {
        return;
    }
    if (!nav->on_loan[index]) {
        nav->on_loan[index] = true;
        borrow(nav, mover->edict);
    }
    mover->edict->solid = offset ? Q2_SOLID_BSP : Q2_SOLID_NOT;
    if (offset) {
        place(nav, mover->edict, tai_add(mover->origin, *offset), (q2_angles){0, 0, 0});
    }
}

static void restore_entities(void *user)
{
    q2_navigation *nav = user;
    while (nav->loan_count > 0) {
        const borrowed *loan = &nav->loans[--nav->loan_count];
        loan->edict->solid = loan->solid;
        place(nav, loan->edict, loan->origin, loan->angles);
    }
    for (int i = 0; i < nav->features.level.mover_count; i++) {
        nav->on_loan[i] = false;
    }
}

tai_status q2_navigation_create(const q2_navigation_def *def, q2_navigation **navigation,
                                tai_error *error)
{
    *navigation = NULL;
    q2_navigation *nav = calloc(1, sizeof *nav);
    if (!nav) {
        return tai_fail(error, TAI_ERR_MEMORY, "no memory for navigation");
    }
    nav->engine = def->engine;
    nav->game = def->game;
    q2_features_read(&nav->features, def->engine, def->game, def->entities);
    nav3d_def shared = def->shared;
    shared.physics = q2_physics(def->engine->cvar("sv_gravity", "800", 0)->value,
                                def->engine->cvar("sv_airaccelerate", "0", 0)->value);
    shared.game = (nav3d_game){nav,          trace,         liquid_at,  move,
                               mover_offset, hide_entities, pose_mover, restore_entities};
    shared.level = &nav->features.level;
    nav->gravity = (int16_t)shared.physics.gravity;
    const tai_status status = nav3d_create(&shared, &nav->shared, error);
    if (status != TAI_OK) {
        free(nav);
        return status;
    }
    *navigation = nav;
    return TAI_OK;
}

void q2_navigation_destroy(q2_navigation *navigation)
{
    if (navigation) {
        nav3d_destroy(navigation->shared);
        free(navigation);
    }
}

nav3d *q2_navigation_shared(const q2_navigation *navigation)
{
    return navigation->shared;
}

/* How deep a player is in is the game's private knowledge, so it is found as Pmove finds it. */
static nav3d_body body_of(q2_navigation *nav, const q2_edict *player)
{
    nav3d_body body = {.self = player};
    read_state(&body, &player->client->state.move);
    body.feet = nav3d_raised(player->state.origin, -ORIGIN_HEIGHT);
    body.liquid = liquid_at(nav, nav3d_raised(body.feet, 1));
    const float eye = body.crouched ? 22.0F : 46.0F;
    if (body.liquid != NAV3D_DRY) {
        body.depth = !liquid_at(nav, nav3d_raised(body.feet, eye / 2)) ? NAV3D_TO_THE_FEET
                     : liquid_at(nav, nav3d_raised(body.feet, eye))    ? NAV3D_OVER_THE_HEAD
                                                                       : NAV3D_TO_THE_WAIST;
    }
    body.grounded = body.grounded && body.velocity.z <= 180; /* else a pad has just thrown it */
    return body;
}

q2_commands q2_navigation_drive(q2_navigation *navigation, const q2_edict *player,
                                tai_player_id bot, tai_vec3 aim)
{
    const nav3d_body body = body_of(navigation, player);
    const int slot = q2_edict_number(navigation->game, player) - 1;
    const nav3d_input input = nav3d_drive(navigation->shared, slot, bot, &body);
    q2_commands commands = {.view_taken = tai_length(input.face) > 0, .stranded = input.stranded};
    commands.count = q2_commands_for(&input, &body, commands.view_taken ? input.face : aim,
                                     player->client->state.move.delta_angles, commands.list);
    return commands;
}

/* Flags and defaults are those of the Half-Life SDK's doors, buttons, plats and triggers. */
#include "hosts/halflife/move/fixtures.h"

#include "hosts/halflife/list.h"
#include "nav3d/game.h"
#include "nav3d/space.h"

#include <string.h>

/* Bits of `spawnflags`. */
enum {
    DOOR_STARTS_OPEN = 1,
    DOOR_TOGGLES = 32,
    DOOR_NEEDS_USE = 256,
    BUTTON_NEEDS_TOUCH = 256,
    TRIGGER_IGNORES_PLAYERS = 2,
    HURT_IGNORES_PLAYERS = 8,
    PUSH_ONCE = 1,
    BREAKS_BY_TRIGGER_ONLY = 1
};

enum { MOST_RELAYS = 4, UNBREAKABLE_GLASS = 7 };

static const float PLAT_LIP = 8.0F;
static const float FASTEST_CATCHABLE_LIFT = 200.0F;
static const float FENCE_GAP = 4.0F;
static const float FENCE_HEIGHT = 80.0F;
static const float TOUGHEST_BREAKABLE = 200.0F;

typedef struct reader {
    hl_fixtures *fixtures;
    const hl_server *server;
    const nav3d_game *game;
} reader;

static hl_edict *target_of(const hl_server *server, const hl_edict *entity)
{
    return hl_find(server, NULL, "targetname", hl_text(server, entity->v.target));
}

/* Unlike Quake's, a volume acts only on a body that overlaps its brush. This takes off the unit
 * that the engine adds to a box, and those that nav3d_add_volume will. */
static nav3d_box inside_of(const hl_edict *volume)
{
    return nav3d_box_grown(hl_box_of(volume), -3.25F);
}

/* Unlike Quake's, it carries a body along, and its upward part only works against gravity. This
 * gives the speed at which one that jumps in it leaves. A weak push decides nobody's way. */
static void read_push(const reader *read, const hl_edict *trigger)
{
    tai_vec3 push = tai_scale(trigger->v.move_direction, trigger->v.speed);
    const float lift = push.z - hl_setting(read->server, "sv_gravity", 800);
    push.z = lift > 0 ? sqrtf(HL_JUMP_SPEED * HL_JUMP_SPEED + 2 * lift * trigger->v.size.z) : 0;
    if (lift > 0 || tai_length(push) > hl_setting(read->server, "sv_maxspeed", 0)) {
        nav3d_add_volume(&read->fixtures->level, NAV3D_PUSH, inside_of(trigger), push);
    }
}

static void read_trigger(const reader *read, const hl_edict *entity)
{
    const hl_server *server = read->server;
    nav3d_level *level = &read->fixtures->level;
    const hl_vars *v = &entity->v;
    const tai_vec3 none = {0, 0, 0};
    if (hl_is_a(server, entity, "trigger_push") && !(v->spawn_flags & PUSH_ONCE)) {
        read_push(read, entity);
    } else if (hl_is_a(server, entity, "trigger_hurt") && v->damage > 0 &&
               !(v->spawn_flags & HURT_IGNORES_PLAYERS)) {
        nav3d_add_volume(level, NAV3D_HURT, hl_box_of(entity), none);
    } else if (hl_is_a(server, entity, "trigger_teleport") &&
               !(v->spawn_flags & TRIGGER_IGNORES_PLAYERS) && target_of(server, entity) != NULL) {
        nav3d_add_volume(level, NAV3D_TELEPORT, inside_of(entity),
                         nav3d_raised(target_of(server, entity)->v.origin, 1.0F));
    }
}

/* A multi_manager has its targets' names as keys. */
static bool fires(const hl_server *server, const hl_edict *source, const char *name)
{
    return strcmp(hl_text(server, source->v.target), name) == 0 ||
           (hl_is_a(server, source, "multi_manager") && hl_key_text(server, source, name) != NULL);
}

static nav3d_trigger trigger_of_button(const hl_edict *button)
{
    if (button->v.health > 0) {
        return NAV3D_BY_SHOT;
    }
    return button->v.spawn_flags & BUTTON_NEEDS_TOUCH ? NAV3D_BY_TOUCH : NAV3D_BY_USE;
}

/* Adds the buttons and triggers that lead, through any relays, to the level's next mover. */
static void add_switches(const reader *read, const char *name)
{
    const hl_server *server = read->server;
    nav3d_level *level = &read->fixtures->level;
    const char *names[MOST_RELAYS] = {name};
    for (int next = 0, count = 1; next < count; next++) {
        for (int i = 1; i < server->globals->max_entities; i++) {
            const hl_edict *source = server->engine.edict_at(i);
            if (source == NULL || source->free || !fires(server, source, names[next])) {
                continue;
            }
            nav3d_switch found = {NAV3D_BY_TOUCH, hl_box_of(source), level->mover_count};
            if (hl_is_a(server, source, "func_button") ||
                hl_is_a(server, source, "func_rot_button")) {
                found.trigger = trigger_of_button(source);
                nav3d_add_switch(level, found);
            } else if (hl_is_a(server, source, "trigger_multiple")) {
                nav3d_add_switch(level, found);
            } else if (count < MOST_RELAYS && *hl_text(server, source->v.target_name) != '\0') {
                names[count++] = hl_text(server, source->v.target_name);
            }
        }
    }
}

/* Its trigger reaches past the deck toward +x and +y. A fast one is gone before anyone can board
 * from those sides, so they are fenced off. */
static void fence_early_sides(nav3d_level *level, const nav3d_mover *lift)
{
    const nav3d_box deck = nav3d_box_moved(lift->box, lift->stops[0]);
    const tai_vec3 corner = tai_add(deck.high, tai_vec(FENCE_GAP, FENCE_GAP, 0));
    const tai_vec3 ends[] = {{deck.low.x, corner.y, corner.z}, {corner.x, deck.low.y, corner.z}};
    for (size_t i = 0; i < sizeof ends / sizeof *ends; i++) {
        nav3d_add_volume(level, NAV3D_HURT,
                         (nav3d_box){ends[i], nav3d_raised(corner, FENCE_HEIGHT)},
                         tai_vec(0, 0, 0));
    }
}

static void shape_plat(const reader *read, nav3d_mover *mover, const hl_edict *plat)
{
    /* It is built at the top, and the game has lowered it unless it waits for a trigger. */
    const float height = hl_key_number(read->server, plat, "height");
    const float travel = height > 0 ? height : plat->v.size.z - PLAT_LIP;
    mover->stops[0].z = mover->trigger == NAV3D_BY_SWITCH ? -travel : 0.0F;
    mover->stops[1].z = mover->stops[0].z + travel;
    mover->stop_count = 2;
    mover->trigger = NAV3D_BY_TOUCH;
    if (mover->speed > FASTEST_CATCHABLE_LIFT) {
        fence_early_sides(&read->fixtures->level, mover);
    }
}

static void shape_train(const reader *read, nav3d_mover *mover, const hl_edict *train)
{
    tai_vec3 stops[NAV3D_MAX_STOPS + 1];
    int count = 0;
    bool loops = false;
    for (const hl_edict *corner = target_of(read->server, train);
         corner != NULL && count <= NAV3D_MAX_STOPS && !loops;
         corner = target_of(read->server, corner)) {
        stops[count] = tai_sub(corner->v.origin, nav3d_box_centre(mover->box));
        loops = count > 0 && tai_distance(stops[count], stops[0]) == 0;
        count += !loops;
    }
    mover->trigger = mover->trigger == NAV3D_BY_SWITCH ? NAV3D_BY_SWITCH : NAV3D_BY_ITSELF;
    nav3d_shape_train(mover, stops, count, loops);
}

static bool breaks_easily(const hl_server *server, const hl_edict *entity)
{
    return hl_is_a(server, entity, "func_breakable") && entity->v.health <= TOUGHEST_BREAKABLE &&
           !(entity->v.spawn_flags & BREAKS_BY_TRIGGER_ONLY) &&
           hl_key_number(server, entity, "material") != UNBREAKABLE_GLASS;
}

/* False if it is only a wall. */
static bool shape(const reader *read, nav3d_mover *mover, const hl_edict *entity)
{
    const hl_server *server = read->server;
    const int flags = entity->v.spawn_flags;
    const bool swings = hl_is_a(server, entity, "func_door_rotating");
    const bool slides = hl_is_a(server, entity, "func_door");
    if ((swings || slides) && (flags & DOOR_NEEDS_USE)) {
        mover->trigger = NAV3D_BY_USE;
    }
    if (slides) {
        /* The game takes a box to be two units larger than its brush. */
        const nav3d_slide slide = {entity->v.move_direction,
                                   hl_key_number(server, entity, "lip") + 2.0F,
                                   flags & DOOR_STARTS_OPEN, flags & DOOR_TOGGLES, entity};
        nav3d_shape_slide(mover, &slide, read->game);
    } else if (hl_is_a(server, entity, "func_plat")) {
        shape_plat(read, mover, entity);
    } else if (hl_is_a(server, entity, "func_train")) {
        shape_train(read, mover, entity);
    } else if (swings || breaks_easily(server, entity)) {
        mover->kind = NAV3D_DOOR;
        mover->trigger = swings ? mover->trigger : NAV3D_BY_SHOT;
        mover->stop_count = 0;
    } else {
        return hl_is_a(server, entity, "func_button");
    }
    return true;
}

static void read_mover(const reader *read, hl_edict *entity)
{
    nav3d_level *level = &read->fixtures->level;
    const char *name = hl_text(read->server, entity->v.target_name);
    nav3d_mover mover = {.kind = NAV3D_LIFT,
                         .trigger = name[0] != '\0' ? NAV3D_BY_SWITCH : NAV3D_BY_TOUCH,
                         .box = hl_box_of(entity),
                         .stop_count = 1,
                         .speed = tai_max(entity->v.speed, 1.0F)};
    if (level->mover_count == NAV3D_MAX_MOVERS || !shape(read, &mover, entity)) {
        return;
    }
    if (mover.trigger == NAV3D_BY_SWITCH && mover.stop_count != 1) {
        add_switches(read, name);
    }
    read->fixtures->movers[level->mover_count] =
        (hl_mover_entity){entity, entity->v.model_index, entity->v.origin};
    level->movers[level->mover_count++] = mover;
}

void hl_fixtures_read(hl_fixtures *fixtures, const hl_server *server, const nav3d_game *game,
                      const char *spawns)
{
    const reader read = {fixtures, server, game};
    for (int i = server->globals->max_clients + 1; i < server->globals->max_entities; i++) {
        hl_edict *entity = server->engine.edict_at(i);
        if (entity == NULL || entity->free) {
            continue;
        }
        if (hl_list_find(spawns, ',', hl_text(server, entity->v.class_name)) >= 0) {
            nav3d_add_spawn(&fixtures->level,
                            nav3d_raised(entity->v.origin, 1.0F - HL_STANDING_HALF));
        } else if (hl_is_a(server, entity, "func_ladder")) {
            nav3d_add_volume(&fixtures->level, NAV3D_LADDER, inside_of(entity), tai_vec(0, 0, 0));
        } else if (entity->v.solid == HL_SOLID_TRIGGER) {
            read_trigger(&read, entity);
        } else if (entity->v.solid == HL_SOLID_BSP) {
            read_mover(&read, entity);
        }
    }
}

/* The classes, keys and defaults are those of g_spawn.c, g_mover.c and g_trigger.c in OpenArena's
 * game code. */
#include "host.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* Reading */

static bool is_a(const oa_listing *listing, const char *class_name)
{
    return strcmp(listing->class_name, class_name) == 0;
}

static bool is_base_spawn(const oa_listing *listing)
{
    return is_a(listing, "team_CTF_redspawn") || is_a(listing, "team_CTF_bluespawn") ||
           is_a(listing, "team_CTF_redplayer") || is_a(listing, "team_CTF_blueplayer");
}

static bool is_open_spawn(const oa_listing *listing)
{
    return is_a(listing, "info_player_deathmatch") || is_a(listing, "info_player_start");
}

static tai_vec3 vector_of(const char *text)
{
    char *rest;
    const float x = strtof(text, &rest);
    const float y = strtof(rest, &rest);
    return tai_vec(x, y, strtof(rest, NULL));
}

static void set_value(oa_listing *listing, const char *key, const char *value)
{
    const struct {
        const char *key;
        char *text;
        float *number;
        int *whole;
        tai_vec3 *vector;
    } fields[] = {
        {"classname", .text = listing->class_name}, {"targetname", .text = listing->name},
        {"target", .text = listing->target},        {"team", .text = listing->group},
        {"message", .text = listing->message},      {"model", .whole = &listing->model},
        {"spawnflags", .whole = &listing->flags},   {"origin", .vector = &listing->origin},
        {"angles", .vector = &listing->angles},     {"angle", .number = &listing->angles.y},
        {"speed", .number = &listing->speed},       {"lip", .number = &listing->lip},
        {"height", .number = &listing->height},     {"health", .number = &listing->health}};
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++) {
        if (strcasecmp(fields[i].key, key) != 0) {
            continue;
        }
        if (fields[i].text != NULL) {
            (void)snprintf(fields[i].text, TAI_NAME_SIZE, "%s", value);
        } else if (fields[i].number != NULL) {
            *fields[i].number = strtof(value, NULL);
        } else if (fields[i].whole != NULL) { /* a brush's model is "*" and its number */
            *fields[i].whole = (int)strtol(value + (value[0] == '*'), NULL, 10);
        } else {
            *fields[i].vector = vector_of(value);
        }
    }
}

void oa_level_read(oa_level *level, const char *token)
{
    const oa_listing *next = &level->next;
    if (level->has_key) {
        set_value(&level->next, level->key, token);
        level->has_key = false;
    } else if (token[0] == '{') {
        level->next = (oa_listing){.lip = 8};
    } else if (token[0] != '}') {
        (void)snprintf(level->key, sizeof level->key, "%s", token);
        level->has_key = true;
    } else if (level->count < OA_MAX_ENTITIES &&
               (next->model > 0 || next->name[0] != '\0' || is_base_spawn(next) ||
                is_open_spawn(next) || is_a(next, "domination_point"))) {
        level->listings[level->count++] = *next;
    }
}

const char *oa_level_point_name(const oa_level *level, tai_vec3 position)
{
    const char *name = "";
    float nearest = INFINITY;
    for (const oa_listing *each = level->listings; each < level->listings + level->count; each++) {
        if (is_a(each, "domination_point") && tai_distance(each->origin, position) < nearest) {
            nearest = tai_distance(each->origin, position);
            name = each->message;
        }
    }
    return name;
}

/* Describing */

enum { STARTS_OPEN = 1, FOR_SPECTATORS = 1 }; /* bits of a door's `flags`, and a teleporter's */

static const float EXIT_SPEED = 400.0F;
static const float LEAST_RIDE = 32.0F; /* of a bobbing platform, to either side of its middle */

/* The index of the entity that the game made of it; 0 if it has left it out of this game type. */
static int entity_of(const oa_host *host, const oa_listing *listing)
{
    for (int i = OA_MAX_SLOTS; i < host->engine.entity_count; i++) {
        const oa_entity *entity = oa_entity_at(&host->engine, i);
        if (listing->model > 0
                ? entity->is_brush && entity->linked && entity->model == listing->model
                : !entity->is_brush && tai_distance(entity->placed, listing->origin) == 0) {
            return i;
        }
    }
    return 0;
}

static void add(oa_host *host, tai_nav3d_entity entity, tai_nav3d_entity_kind kind)
{
    entity.size = sizeof entity;
    entity.kind = kind;
    (void)tai_shooter_add_entity(host->shooter, &entity, NULL); /* it prints a refusal */
}

static tai_vec3 direction_of(tai_vec3 angles)
{
    if (angles.y == -1 || angles.y == -2) {
        return tai_vec(0, 0, angles.y == -1 ? 1 : -1);
    }
    return tai_view_direction((tai_view){.pitch = angles.x, .yaw = angles.y});
}

static float or_else(float given, float usual)
{
    return given > 0 ? given : usual;
}

static void add_push(oa_host *host, tai_nav3d_entity volume, tai_vec3 velocity)
{
    volume.direction = tai_unit(velocity);
    volume.speed = tai_length(velocity);
    add(host, volume, TAI_NAV3D_PUSH);
}

static void add_teleporter(oa_host *host, tai_nav3d_entity volume, const char *exit)
{
    volume.target = exit;
    volume.point = tai_vec(0, 0, 1 - OA_ORIGIN_HEIGHT);
    volume.speed = EXIT_SPEED;
    add(host, volume, TAI_NAV3D_TELEPORTER);
}

/* A plain trigger is a switch, but its targets can also push, teleport or kill whoever enters. */
static void add_trigger(oa_host *host, tai_nav3d_entity volume)
{
    const oa_level *level = &host->level;
    add(host, (tai_nav3d_entity){.box = volume.box, .target = volume.target}, TAI_NAV3D_SWITCH);
    for (const oa_listing *each = level->listings; each < level->listings + level->count; each++) {
        if (each->name[0] == '\0' || strcasecmp(each->name, volume.target) != 0 ||
            !entity_of(host, each)) {
            continue;
        }
        if (is_a(each, "target_kill")) {
            add(host, volume, TAI_NAV3D_HURT);
        } else if (is_a(each, "target_teleporter")) {
            add_teleporter(host, volume, each->target);
        } else if (is_a(each, "target_push")) {
            add_push(host, volume, oa_entity_at(&host->engine, entity_of(host, each))->push);
        }
    }
}

static void add_mover(oa_host *host, const oa_listing *listing, tai_nav3d_entity mover,
                      const oa_entity *entity)
{
    mover.point = entity->origin;
    mover.lip = listing->lip;
    mover.trigger = listing->health > 0 ? TAI_NAV3D_BY_SHOT : TAI_NAV3D_BY_TOUCH;
    if (is_a(listing, "func_button")) {
        add(host, mover, TAI_NAV3D_SWITCH);
        return;
    }
    mover.trigger = listing->name[0] != '\0' ? TAI_NAV3D_BY_SWITCH : mover.trigger;
    if (is_a(listing, "func_door")) {
        mover.group = listing->group;
        mover.direction = direction_of(listing->angles);
        mover.speed = or_else(listing->speed, 400);
        mover.starts_open = listing->flags & STARTS_OPEN;
        add(host, mover, TAI_NAV3D_DOOR);
    } else if (is_a(listing, "func_plat")) {
        mover.distance = listing->height;
        mover.speed = or_else(listing->speed, 200);
        add(host, mover, TAI_NAV3D_LIFT);
    } else if (is_a(listing, "func_train")) {
        mover.trigger = TAI_NAV3D_BY_ITSELF;
        mover.speed = or_else(listing->speed, 100);
        add(host, mover, TAI_NAV3D_TRAIN);
    } else if (is_a(listing, "func_bobbing") && tai_length(entity->travel.change) >= LEAST_RIDE) {
        mover.trigger = TAI_NAV3D_BY_ITSELF;
        mover.direction = tai_unit(entity->travel.change);
        mover.distance = tai_length(entity->travel.change);
        mover.speed = 4000 * mover.distance / or_else((float)entity->travel.duration_ms, 1);
        add(host, mover, TAI_NAV3D_TRAIN);
    } else if (!is_a(listing, "func_static")) {
        add(host, mover, TAI_NAV3D_FIXTURE);
    }
}

static void add_brush(oa_host *host, const oa_listing *listing, int index)
{
    oa_entity *entity = oa_entity_at(&host->engine, index);
    tai_nav3d_entity brush = {.handle = &host->engine.handles[index],
                              .name = listing->name,
                              .target = listing->target,
                              .box = {tai_add(entity->box.low, entity->travel.base),
                                      tai_add(entity->box.high, entity->travel.base)}};
    if (strncmp(listing->class_name, "func_", strlen("func_")) == 0) {
        /* What swings or spins is described at rest, so that its survey is the same each time. */
        const oa_entity now = *entity;
        entity->origin = entity->travel.base;
        entity->angles = entity->turn.base;
        add_mover(host, listing, brush, entity);
        *entity = now;
    } else if (is_a(listing, "trigger_hurt")) {
        add(host, brush, TAI_NAV3D_HURT);
    } else if (is_a(listing, "trigger_push")) {
        add_push(host, brush, entity->push);
    } else if (is_a(listing, "trigger_teleport") && !(listing->flags & FOR_SPECTATORS)) {
        add_teleporter(host, brush, listing->target);
    } else if (is_a(listing, "trigger_multiple")) {
        add_trigger(host, brush);
    }
}

bool oa_level_describe(oa_host *host)
{
    const oa_listing *end = host->level.listings + host->level.count;
    bool has_bases = false;
    bool has_spawns = false;
    for (const oa_listing *each = host->level.listings; each < end; each++) {
        has_bases |= host->type == OA_CTF && is_base_spawn(each) && entity_of(host, each);
    }
    for (const oa_listing *each = host->level.listings; each < end; each++) {
        const int index = entity_of(host, each);
        if (index && (has_bases ? is_base_spawn(each) : is_open_spawn(each))) {
            /* The game lifts a new player's origin by 9. */
            const tai_vec3 feet = tai_add(each->origin, tai_vec(0, 0, 9 - OA_ORIGIN_HEIGHT));
            add(host, (tai_nav3d_entity){.point = feet}, TAI_NAV3D_SPAWN);
            has_spawns = true;
        }
        if (index && each->model > 0) {
            add_brush(host, each, index);
        } else if (index && each->name[0] != '\0') {
            const tai_nav3d_entity marker = {.name = each->name,
                                             .target = each->target,
                                             .point = each->origin,
                                             .direction = direction_of(each->angles)};
            add(host, marker, TAI_NAV3D_MARKER);
        }
    }
    return has_spawns;
}

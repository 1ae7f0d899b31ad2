#include "hosts/teeworlds/play/level.h"

#include "base/text.h"

#include <string.h>
#include <strings.h>

enum { PICKUP_RESPAWN_MS = 15000, NINJA_RESPAWN_MS = 90000 };

tai_status tw_level_read(tw_level *level, const char *name, const uint8_t *bytes, size_t size,
                         tai_error *error)
{
    tw_level_free(level);
    tai_text_copy(level->name, sizeof level->name, name);
    tai_error cause;
    const tai_status status = tw_map_parse(&level->map, bytes, size, &cause);
    if (status != TAI_OK) {
        return tai_fail(error, status, "cannot play the map \"%s\": %s", level->name,
                        cause.message);
    }
    level->state = TW_LEVEL_LOADED;
    return TAI_OK;
}

/* Of several stands for one team, the server uses the first. */
static void add_flag(tw_level *level, tai_world *world, tw_team team, tw_vec position)
{
    if (!level->has_flags || level->flags[team].bits != 0) {
        return;
    }
    const tai_objective_def def = {.size = sizeof def,
                                   .name = team == TW_RED ? "red flag" : "blue flag",
                                   .kind = TAI_OBJECTIVE_CARRY,
                                   .owner = (tai_team)team,
                                   .position = tw_to_core(position),
                                   .radius = TW_FLAG_TOUCH_RADIUS};
    level->stands[team] = position;
    (void)tai_objective_add(world, &def, &level->flags[team], NULL);
}

/* Pickups beyond the limit are left for bots to find by chance. */
static void add_pickup(tw_level *level, tai_world *world, tw_vec position, tai_item_def def)
{
    def.size = sizeof def;
    def.position = tw_to_core(position);
    def.respawn_ms = def.kind == TAI_ITEM_SUPER ? NINJA_RESPAWN_MS : PICKUP_RESPAWN_MS;
    tw_pickup pickup = {.position = position, .respawn_ms = def.respawn_ms};
    if (level->pickup_count < TW_LEVEL_MAX_PICKUPS &&
        tai_item_add(world, &def, &pickup.id, NULL) == TAI_OK) {
        level->pickups[level->pickup_count++] = pickup;
    }
}

static void stock_entity(tw_level *level, tai_world *world, const tw_entity *entity)
{
    static const struct {
        tw_entity_kind kind;
        tai_item_def def;
    } pickups[] = {{TW_ENTITY_HEALTH, {.kind = TAI_ITEM_HEALTH, .amount = 1}},
                   {TW_ENTITY_ARMOUR, {.kind = TAI_ITEM_ARMOUR, .amount = 1}},
                   {TW_ENTITY_SHOTGUN, {.kind = TAI_ITEM_WEAPON, .weapon = TW_SHOTGUN}},
                   {TW_ENTITY_GRENADE, {.kind = TAI_ITEM_WEAPON, .weapon = TW_GRENADE}},
                   {TW_ENTITY_LASER, {.kind = TAI_ITEM_WEAPON, .weapon = TW_LASER}},
                   {TW_ENTITY_NINJA, {.kind = TAI_ITEM_SUPER}}};

    for (size_t i = 0; i < sizeof pickups / sizeof *pickups; i++) {
        if (pickups[i].kind == entity->kind) {
            add_pickup(level, world, entity->position, pickups[i].def);
        }
    }
}

void tw_level_stock(tw_level *level, tai_world *world)
{
    for (int i = 0; i < level->map.entity_count && !level->stocked; i++) {
        stock_entity(level, world, &level->map.entities[i]);
    }
    level->stocked = true;
}

tai_status tw_level_tune(tw_level *level, const int32_t *tuning, tai_error *error)
{
    tw_level_close(level);
    level->has_tuning = tuning != NULL;
    if (level->has_tuning) {
        memcpy(level->tuning, tuning, sizeof level->tuning);
    }
    level->physics = (tw_physics){.map = &level->map,
                                  .tuning = level->has_tuning ? tw_tuning_from_list(tuning)
                                                              : tw_tuning_default()};
    level->terrain = tw_terrain_create(&level->physics);
    if (level->terrain == NULL) {
        return tai_fail(error, TAI_ERR_MEMORY, "out of memory");
    }
    level->state = TW_LEVEL_SURVEYING;
    return TAI_OK;
}

static bool has_entity(const tw_map *map, tw_entity_kind kind)
{
    for (int i = 0; i < map->entity_count; i++) {
        if (map->entities[i].kind == kind) {
            return true;
        }
    }
    return false;
}

/* A modified server may not use a stock name, and adds to one instead: iCTF, gTDM. */
static bool names(const char *game_type, const char *stock)
{
    for (const char *rest = game_type; *rest != '\0'; rest++) {
        if (strncasecmp(rest, stock, strlen(stock)) == 0) {
            return true;
        }
    }
    return false;
}

const char *tw_team_mode_of(const char *game_type)
{
    static const char *const modes[] = {"ctf", "tdm", "lts"};
    for (size_t i = 0; i < sizeof modes / sizeof *modes; i++) {
        if (names(game_type, modes[i])) {
            return modes[i];
        }
    }
    return NULL;
}

const char *tw_teamless_mode_of(const char *game_type)
{
    return names(game_type, "lms") ? "lms" : "ffa";
}

const char *tw_guess_mode(const char *game_type)
{
    if (tw_team_mode_of(game_type) != NULL) {
        return tw_team_mode_of(game_type);
    }
    return names(game_type, "dm") || names(game_type, "lms") ? tw_teamless_mode_of(game_type)
                                                             : "tdm";
}

static const char *core_mode_of(const tw_level *level)
{
    if (level->has_flags) {
        return "ctf";
    }
    return tw_team_mode_of(level->mode) != NULL ? "tdm" : "ffa";
}

tai_status tw_level_open(tw_level *level, const char *mode, tai_world *world, tai_error *error)
{
    level->mode = mode;
    level->has_flags = strcmp(mode, "ctf") == 0 && has_entity(&level->map, TW_ENTITY_FLAG_RED) &&
                       has_entity(&level->map, TW_ENTITY_FLAG_BLUE);
    const tai_status status = tai_world_set_map(world, level->name, core_mode_of(level), error);
    if (status != TAI_OK) {
        return status;
    }
    level->pickup_count = 0;
    level->stocked = false;
    memset(level->flags, 0, sizeof level->flags);
    for (int i = 0; i < level->map.entity_count; i++) {
        const tw_entity *entity = &level->map.entities[i];
        if (entity->kind == TW_ENTITY_FLAG_RED || entity->kind == TW_ENTITY_FLAG_BLUE) {
            add_flag(level, world, entity->kind == TW_ENTITY_FLAG_RED ? TW_RED : TW_BLUE,
                     entity->position);
        }
    }
    return TAI_OK;
}

tai_status tw_level_survey(tw_level *level, tai_world *world, tai_error *error)
{
    if (!tw_terrain_survey(level->terrain)) {
        return TAI_OK;
    }
    level->state = TW_LEVEL_READY;
    const tai_graph_def graph = tw_terrain_graph(level->terrain);
    return tai_world_set_graph(world, &graph, error);
}

bool tw_level_playable(const tw_level *level)
{
    return level->state >= TW_LEVEL_SURVEYING && tw_terrain_charted(level->terrain);
}

bool tw_level_tuned_as(const tw_level *level, const int32_t *tuning)
{
    return tuning == NULL
               ? !level->has_tuning
               : level->has_tuning && memcmp(level->tuning, tuning, sizeof level->tuning) == 0;
}

void tw_level_close(tw_level *level)
{
    tw_terrain_destroy(level->terrain);
    level->terrain = NULL;
    if (level->state != TW_LEVEL_NONE) {
        level->state = TW_LEVEL_LOADED;
    }
}

void tw_level_free(tw_level *level)
{
    tw_level_close(level);
    tw_map_free(&level->map);
    level->state = TW_LEVEL_NONE;
}

bool tw_level_line_clear(void *user, tai_vec3 from, tai_vec3 to)
{
    const tw_level *level = user;
    return level->state != TW_LEVEL_NONE &&
           tw_map_line_clear(&level->map, tw_from_core(from), tw_from_core(to));
}

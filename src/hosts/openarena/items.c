/* Numbers, amounts, speeds and times are those of bg_misc.c, g_items.c, g_weapon.c and g_missile.c
 * in OpenArena's game code. */
#include "host.h"

#include <stdio.h>
#include <string.h>

/* Weapons */

enum { GAUNTLET = 1, MACHINEGUN, SHOTGUN, GRENADES, ROCKETS, LIGHTNING, RAILGUN, PLASMA, BFG };
enum { NAILGUN = 11, CHAINGUN = 13 }; /* bots leave the grappling hook and the mines alone */

static const struct weapon {
    const char *name;
    float rating, best_range, max_range, speed, splash_radius, spread;
    int plenty;
} WEAPONS[OA_WEAPON_COUNT] = {[GAUNTLET] = {"gauntlet", 0.1F, 30, 62, 0, 0, 0, 0},
                              [MACHINEGUN] = {"machinegun", 0.4F, 400, 2000, 0, 0, 0.025F, 50},
                              [SHOTGUN] = {"shotgun", 0.75F, 200, 650, 0, 0, 0.085F, 8},
                              [GRENADES] = {"grenade launcher", 0.35F, 300, 500, 700, 150, 0, 3},
                              [ROCKETS] = {"rocket launcher", 0.85F, 300, 1000, 900, 120, 0, 8},
                              [LIGHTNING] = {"lightning gun", 0.9F, 450, 768, 0, 0, 0, 80},
                              [RAILGUN] = {"railgun", 0.7F, 900, 8192, 0, 0, 0, 8},
                              [PLASMA] = {"plasma gun", 0.8F, 300, 1200, 2000, 20, 0, 40},
                              [BFG] = {"bfg10k", 1.0F, 500, 3000, 2000, 120, 0, 15},
                              [NAILGUN] = {"nailgun", 0.75F, 200, 700, 1450, 0, 0.06F, 8},
                              [CHAINGUN] = {"chaingun", 0.85F, 350, 1200, 0, 0, 0.073F, 80}};

tai_status oa_describe_weapons(tai_shooter *shooter, tai_error *error)
{
    tai_status status = TAI_OK;
    for (int i = 0; i < OA_WEAPON_COUNT && status == TAI_OK; i++) {
        const struct weapon *weapon = &WEAPONS[i];
        const tai_weapon_def def = {.size = sizeof def,
                                    .name = weapon->name,
                                    .rating = weapon->rating,
                                    .best_range = weapon->best_range,
                                    .max_range = weapon->max_range,
                                    .projectile_speed = weapon->speed,
                                    .gravity = i == GRENADES ? 800 : 0,
                                    .splash_radius = weapon->splash_radius,
                                    .spread = weapon->spread,
                                    .sniping = i == RAILGUN};
        const tai_shooter_handling handling = {.size = sizeof handling,
                                               .rounds_per_shot = i != GAUNTLET,
                                               .plenty = weapon->plenty,
                                               .loft_degrees = i == GRENADES ? 11.3F : 0};
        if (def.name != NULL) {
            status = tai_shooter_set_weapon(shooter, i, &def, &handling, error);
        }
    }
    return status;
}

/* Supplies, by their numbers in the game's list of items */

#define ARMOUR(n) .kind = TAI_ITEM_ARMOUR, .amount = (n), .limit = 200, .respawn_ms = 25000
#define HEALTH(n, top) .kind = TAI_ITEM_HEALTH, .amount = (n), .limit = (top), .respawn_ms = 35000
#define GUN(index) .kind = TAI_ITEM_WEAPON, .weapon = (index), .respawn_ms = 5000
#define ROUNDS(index) .kind = TAI_ITEM_WEAPON, .supplies = 1U << (index), .respawn_ms = 40000
#define SUPER(seconds) .kind = TAI_ITEM_SUPER, .respawn_ms = 1000 * (seconds)

static const tai_item_def SUPPLIES[] = {
    [1] = {ARMOUR(5)},         [2] = {ARMOUR(50)},          [3] = {ARMOUR(100)},
    [4] = {HEALTH(5, 200)},    [5] = {HEALTH(25, 100)},     [6] = {HEALTH(50, 100)},
    [7] = {HEALTH(100, 200)},  [9] = {GUN(SHOTGUN)},        [10] = {GUN(MACHINEGUN)},
    [11] = {GUN(GRENADES)},    [12] = {GUN(ROCKETS)},       [13] = {GUN(LIGHTNING)},
    [14] = {GUN(RAILGUN)},     [15] = {GUN(PLASMA)},        [16] = {GUN(BFG)},
    [18] = {ROUNDS(SHOTGUN)},  [19] = {ROUNDS(MACHINEGUN)}, [20] = {ROUNDS(GRENADES)},
    [21] = {ROUNDS(PLASMA)},   [22] = {ROUNDS(LIGHTNING)},  [23] = {ROUNDS(ROCKETS)},
    [24] = {ROUNDS(RAILGUN)},  [25] = {ROUNDS(BFG)},        [28] = {SUPER(120)},
    [29] = {SUPER(120)},       [32] = {SUPER(120)},         [39] = {ROUNDS(NAILGUN)},
    [41] = {ROUNDS(CHAINGUN)}, [49] = {GUN(NAILGUN)},       [51] = {GUN(CHAINGUN)}};

enum { RED_FLAG = 34, BLUE_FLAG, NEUTRAL_POINT = 58, RED_POINT, BLUE_POINT };
enum { NOT_FOUND = OA_MAX_ENTITIES, TEAM_DEATHMATCH_GUN_MS = 30000 };

static const float REACH = 36.0F; /* from an item to the origin of a player who takes it */

static bool can_be_taken(const oa_entity *item)
{
    return item->kind == OA_ITEM && item->contents != 0 && !(item->server_flags & OA_HIDDEN);
}

/* The next entity after `after` that is one of the items from `first` to `last`. */
static int find_item(const oa_engine *engine, int after, int first, int last, bool dropped)
{
    for (int i = after + 1; i < engine->entity_count; i++) {
        const oa_entity *entity = oa_entity_at(engine, i);
        if (entity->kind == OA_ITEM && entity->model >= first && entity->model <= last &&
            (entity->dropped != 0) == dropped) {
            return i;
        }
    }
    return NOT_FOUND;
}

static void add_supplies(oa_host *host)
{
    const oa_engine *engine = &host->engine;
    oa_items *items = &host->items;
    const int last = (int)(sizeof SUPPLIES / sizeof *SUPPLIES) - 1;
    for (int i = 0; (i = find_item(engine, i, 1, last, false)) != NOT_FOUND;) {
        const oa_entity *entity = oa_entity_at(engine, i);
        tai_item_def def = SUPPLIES[entity->model];
        def.size = sizeof def;
        def.position = entity->origin;
        if (def.weapon != 0 && host->type == OA_TDM) {
            def.respawn_ms = TEAM_DEATHMATCH_GUN_MS;
        }
        struct oa_supply *supply = &items->supplies[items->supply_count];
        *supply = (struct oa_supply){.entity = i, .present = true};
        items->supply_count +=
            def.respawn_ms > 0 &&
            tai_shooter_add_item(host->shooter, &def, &supply->id, NULL) == TAI_OK;
    }
}

/* Objectives */

static int find_flag(const oa_engine *engine, tai_team team, bool dropped)
{
    return find_item(engine, 0, RED_FLAG + (int)team, RED_FLAG + (int)team, dropped);
}

static int find_point(const oa_engine *engine, int after)
{
    return find_item(engine, after, NEUTRAL_POINT, BLUE_POINT, false);
}

const char *oa_items_mode(const oa_host *host)
{
    const oa_engine *engine = &host->engine;
    if (host->type == OA_CTF && find_flag(engine, TAI_TEAM_RED, false) != NOT_FOUND &&
        find_flag(engine, TAI_TEAM_BLUE, false) != NOT_FOUND) {
        return "ctf";
    }
    const char *deathmatch = host->type <= OA_DUEL ? "ffa" : "tdm";
    return host->type == OA_DOMINATION && find_point(engine, 0) != NOT_FOUND ? "dom" : deathmatch;
}

static void add_objective(oa_host *host, int entity, const char *name, tai_team owner)
{
    const tai_objective_def def = {.size = sizeof def,
                                   .name = name,
                                   .kind = host->type == OA_CTF ? TAI_OBJECTIVE_CARRY
                                                                : TAI_OBJECTIVE_HOLD,
                                   .owner = owner,
                                   .position = oa_entity_at(&host->engine, entity)->origin,
                                   .radius = REACH};
    struct oa_objective *added = &host->items.objectives[host->items.objective_count];
    *added = (struct oa_objective){.entity = entity, .home = def.position};
    if (tai_shooter_add_objective(host->shooter, &def, &added->id, NULL) == TAI_OK) {
        host->items.objective_count++;
    }
}

void oa_items_describe(oa_host *host)
{
    const oa_engine *engine = &host->engine;
    host->items.supply_count = host->items.objective_count = 0;
    add_supplies(host);
    if (strcmp(oa_items_mode(host), "ctf") == 0) {
        add_objective(host, find_flag(engine, TAI_TEAM_RED, false), "red flag", TAI_TEAM_RED);
        add_objective(host, find_flag(engine, TAI_TEAM_BLUE, false), "blue flag", TAI_TEAM_BLUE);
    }
    for (int i = 0; host->type == OA_DOMINATION &&
                    host->items.objective_count < OA_MAX_OBJECTIVES &&
                    (i = find_point(engine, i)) != NOT_FOUND;) {
        char unnamed[TAI_NAME_SIZE]; /* as the game shows it */
        (void)snprintf(unnamed, sizeof unnamed, "Point %d", host->items.objective_count);
        const char *name = oa_level_point_name(&host->level, oa_entity_at(engine, i)->origin);
        add_objective(host, i, name[0] != '\0' ? name : unnamed, TAI_TEAM_NONE);
    }
}

static tai_shooter_objective flag_facts(const oa_host *host, tai_team team)
{
    const oa_engine *engine = &host->engine;
    tai_shooter_objective facts = {.size = sizeof facts, .owner = team};
    if (can_be_taken(oa_entity_at(engine, host->items.objectives[team].entity))) {
        return facts;
    }
    for (int slot = 0; slot < host->slot_count; slot++) {
        if (tai_shooter_player_in(host->shooter, slot)->team != TAI_TEAM_NONE &&
            oa_player_at(engine, slot)->powers[OA_RED_FLAG_POWER + team] != 0) {
            facts.state = TAI_CARRIED;
            facts.carrier = slot;
            return facts;
        }
    }
    const int dropped = find_flag(engine, team, true);
    if (dropped != NOT_FOUND) {
        facts.state = TAI_DROPPED;
        facts.position = oa_entity_at(engine, dropped)->origin;
    }
    return facts;
}

/* A point that changes hands is replaced by another entity in the same place. */
static void report_points(oa_host *host)
{
    const oa_engine *engine = &host->engine;
    const oa_items *items = &host->items;
    for (int i = 0; (i = find_point(engine, i)) != NOT_FOUND;) {
        const oa_entity *point = oa_entity_at(engine, i);
        const tai_shooter_objective facts = {.size = sizeof facts,
                                             .owner = point->model == NEUTRAL_POINT
                                                          ? TAI_TEAM_NONE
                                                          : (tai_team)(point->model - RED_POINT)};
        for (int j = 0; j < items->objective_count; j++) {
            if (tai_distance(items->objectives[j].home, point->origin) < REACH) {
                (void)tai_shooter_report_objective(host->shooter, items->objectives[j].id, &facts);
            }
        }
    }
}

void oa_items_report(oa_host *host)
{
    const oa_engine *engine = &host->engine;
    oa_items *items = &host->items;
    for (int i = 0; i < items->supply_count; i++) {
        struct oa_supply *supply = &items->supplies[i];
        if (supply->present != can_be_taken(oa_entity_at(engine, supply->entity))) {
            supply->present = !supply->present;
            (void)tai_shooter_report_item(host->shooter, supply->id, supply->present);
        }
    }
    for (int i = 0; i < items->objective_count && host->type == OA_CTF; i++) {
        const tai_shooter_objective facts = flag_facts(host, (tai_team)i);
        (void)tai_shooter_report_objective(host->shooter, items->objectives[i].id, &facts);
    }
    if (host->type == OA_DOMINATION) {
        report_points(host);
    }
}

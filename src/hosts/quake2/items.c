#include "hosts/quake2/items.h"

#include <stdio.h>
#include <string.h>

/* Can it be picked up now? */
static bool can_be_taken(const q2_edict *entity)
{
    return entity->in_use && entity->solid == Q2_SOLID_TRIGGER &&
           (entity->flags & Q2_SVF_NOCLIENT) == 0;
}

/* Pick-ups */

typedef struct item_class {
    const char *folder; /* of its model */
    tai_item_def def;
} item_class;

#define HEALTH(points, seconds)                                                                    \
    .kind = TAI_ITEM_HEALTH, .amount = (points), .respawn_ms = 1000 * (seconds)
#define ARMOUR(points, seconds)                                                                    \
    .kind = TAI_ITEM_ARMOUR, .amount = (points), .respawn_ms = 1000 * (seconds)
#define SUPER(seconds) .kind = TAI_ITEM_SUPER, .respawn_ms = 1000 * (seconds)
#define WEAPON(id) .kind = TAI_ITEM_WEAPON, .weapon = (id), .respawn_ms = 30000
#define AMMUNITION(weapons, seconds)                                                               \
    .kind = TAI_ITEM_WEAPON, .supplies = (weapons), .respawn_ms = 1000 * (seconds)

enum {
    SHELLS = 1 << Q2_SHOTGUN | 1 << Q2_SUPER_SHOTGUN,
    BULLETS = 1 << Q2_MACHINEGUN | 1 << Q2_CHAINGUN,
    CELLS = 1 << Q2_HYPERBLASTER | 1 << Q2_BFG,
    GRENADES = 1 << Q2_HAND_GRENADE | 1 << Q2_GRENADE_LAUNCHER,
    ROCKETS = 1 << Q2_ROCKET_LAUNCHER,
    SLUGS = 1 << Q2_RAILGUN
};

/* Amounts and times are those of g_items.c in id Software's release 3.20. */
static const item_class classes[] = {
    {"items/healing/stimpack", {HEALTH(2, 30), .limit = INFINITY}},
    {"items/healing/medium", {HEALTH(10, 30)}},
    {"items/healing/large", {HEALTH(25, 30)}},
    {"items/adrenal", {HEALTH(25, 60), .limit = INFINITY}},
    {"items/c_head", {HEALTH(2, 60), .limit = INFINITY}},
    {"items/mega_h", {SUPER(60)}},
    {"items/armor/shard", {ARMOUR(2, 20), .limit = INFINITY}},
    {"items/armor/jacket", {ARMOUR(25, 20), .limit = 50}},
    {"items/armor/combat", {ARMOUR(50, 20)}},
    {"items/armor/body", {ARMOUR(100, 20), .limit = 200}},
    {"items/armor/screen", {ARMOUR(25, 60)}},
    {"items/armor/shield", {ARMOUR(50, 60)}},
    {"items/quaddama", {SUPER(60)}},
    {"items/invulner", {SUPER(300)}},
    {"items/silencer", {ARMOUR(0, 60)}},
    {"items/breather", {ARMOUR(0, 60)}},
    {"items/enviro", {ARMOUR(0, 60)}},
    {"weapons/g_shotg", {WEAPON(Q2_SHOTGUN)}},
    {"weapons/g_shotg2", {WEAPON(Q2_SUPER_SHOTGUN)}},
    {"weapons/g_machn", {WEAPON(Q2_MACHINEGUN)}},
    {"weapons/g_chain", {WEAPON(Q2_CHAINGUN)}},
    {"weapons/g_launch", {WEAPON(Q2_GRENADE_LAUNCHER)}},
    {"weapons/g_rocket", {WEAPON(Q2_ROCKET_LAUNCHER)}},
    {"weapons/g_hyperb", {WEAPON(Q2_HYPERBLASTER)}},
    {"weapons/g_rail", {WEAPON(Q2_RAILGUN)}},
    {"weapons/g_bfg", {WEAPON(Q2_BFG)}},
    {"items/ammo/shells/medium", {AMMUNITION(SHELLS, 30)}},
    {"items/ammo/bullets/medium", {AMMUNITION(BULLETS, 30)}},
    {"items/ammo/cells/medium", {AMMUNITION(CELLS, 30)}},
    {"items/ammo/grenades/medium", {AMMUNITION(GRENADES, 30)}},
    {"items/ammo/rockets/medium", {AMMUNITION(ROCKETS, 30)}},
    {"items/ammo/slugs/medium", {AMMUNITION(SLUGS, 30)}},
    {"items/band", {AMMUNITION(SHELLS | BULLETS, 60)}},
    {"items/pack", {AMMUNITION(SHELLS | BULLETS | CELLS | GRENADES | ROCKETS | SLUGS, 180)}},
};

static const item_class *class_of(const char *model)
{
    for (size_t i = 0; i < sizeof classes / sizeof *classes; i++) {
        char path[Q2_PATH_SIZE];
        (void)snprintf(path, sizeof path, "models/%s/tris.md2", classes[i].folder);
        if (strcmp(path, model) == 0) {
            return &classes[i];
        }
    }
    return NULL;
}

static void find_pickups(q2_items *items)
{
    const q2_host *host = items->host;
    for (int number = host->slot_count + 1; number < host->game->edict_count; number++) {
        const q2_edict *entity = q2_edict_at(host->game, number);
        const item_class *class = class_of(q2_catalogue_model_of(&host->level.catalogue, entity));
        if (class == NULL || items->count == Q2_MAX_MAP_ITEMS) {
            continue;
        }
        tai_item_def def = class->def;
        def.size = sizeof def;
        def.position = entity->state.origin;
        q2_item *item = &items->list[items->count];
        *item = (q2_item){.entity = entity, .model = entity->state.models[0]};
        items->count += tai_shooter_add_item(host->shooter, &def, &item->id, NULL) == TAI_OK;
    }
}

static void report_pickups(const q2_items *items)
{
    for (const q2_item *item = items->list; item < items->list + items->count; item++) {
        /* An item that does not respawn gives its edict to something else. */
        const bool present =
            can_be_taken(item->entity) && item->entity->state.models[0] == item->model;
        (void)tai_shooter_report_item(items->host->shooter, item->id, present);
    }
}

/* Flags */

static const float BASE_RADIUS = 400.0F;

/* Wherever the side's flag lies, or NULL. */
static const q2_edict *lying(const q2_host *host, int side)
{
    for (int number = host->slot_count + 1; number < host->game->edict_count; number++) {
        const q2_edict *entity = q2_edict_at(host->game, number);
        if (can_be_taken(entity) && strcmp(q2_catalogue_model_of(&host->level.catalogue, entity),
                                           host->mod->sides[side].flag_model) == 0) {
            return entity;
        }
    }
    return NULL;
}

static void find_flags(q2_items *items)
{
    const q2_host *host = items->host;
    for (int side = 0; side < Q2_SIDES && host->level.has_flags; side++) {
        q2_flag *flag = &items->flags[side];
        const char *name = host->mod->sides[side].flag_name;
        flag->home = lying(host, side);
        if (flag->home == NULL) {
            tai_plugin_print(host->plugin, "the game did not place the %s; bots fight instead",
                             name);
            continue;
        }
        const tai_objective_def def = {.size = sizeof def,
                                       .name = name,
                                       .kind = TAI_OBJECTIVE_CARRY,
                                       .owner = (tai_team)side,
                                       .position = flag->home->state.origin,
                                       .radius = BASE_RADIUS};
        (void)tai_shooter_add_objective(host->shooter, &def, &flag->id, NULL);
    }
}

/* False in the frame after a human takes it, when it is nowhere. */
static bool locate(const q2_items *items, int side, tai_shooter_objective *facts)
{
    const q2_host *host = items->host;
    if (can_be_taken(items->flags[side].home)) {
        facts->state = TAI_AT_HOME;
        return true;
    }
    for (int slot = 0; slot < host->slot_count; slot++) {
        const q2_entity_state *player = &q2_player(host, slot)->state;
        if (items->players->slots[slot].alive &&
            (player->effects & host->mod->sides[side].carrier_effect)) {
            facts->state = TAI_CARRIED;
            facts->carrier = slot;
            facts->position = player->origin;
            return true;
        }
    }
    const q2_edict *dropped = lying(host, side);
    if (dropped != NULL) {
        facts->state = TAI_DROPPED;
        facts->position = dropped->state.origin;
    }
    return dropped != NULL;
}

static void report_flags(q2_items *items)
{
    for (int side = 0; side < Q2_SIDES; side++) {
        const q2_flag *flag = &items->flags[side];
        tai_shooter_objective facts = {.size = sizeof facts, .owner = (tai_team)side};
        if (flag->home != NULL && locate(items, side, &facts)) {
            (void)tai_shooter_report_objective(items->host->shooter, flag->id, &facts);
        }
    }
}

void q2_items_find(q2_items *items)
{
    find_pickups(items);
    find_flags(items);
}

void q2_items_report(q2_items *items)
{
    report_pickups(items);
    report_flags(items);
}

void q2_items_clear(q2_items *items)
{
    items->count = 0;
    memset(items->flags, 0, sizeof items->flags);
}

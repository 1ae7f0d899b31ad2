#include "hosts/quake2/items.h"

#include "hosts/quake2/host.h"

#include <stdio.h>
#include <string.h>

/* From an item to a player who touched it in the last frame. */
static const float TAKER_RANGE = 120.0F;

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

void q2_items_find(q2_host *host)
{
    q2_items *items = &host->level.items;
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
        *item = (q2_item){.entity = entity, .model = entity->state.models[0], .present = true};
        items->count += plugin_add_item(host->plugin, &def, &item->id);
    }
}

static void count_as_taken(q2_host *host, const q2_item *item)
{
    tai_team taker = TAI_TEAM_NONE;
    float nearest = TAKER_RANGE;
    for (int slot = 0; slot < host->slot_count; slot++) {
        const float distance = tai_distance(host->slots[slot].origin, item->entity->state.origin);
        if (host->slots[slot].alive && distance < nearest) {
            taker = q2_seat(host, slot)->team;
            nearest = distance;
        }
    }
    if (taker != TAI_TEAM_NONE) {
        host->tally.teams[taker].items++;
    }
}

void q2_items_report(q2_host *host)
{
    tai_world *world = q2_world(host);
    for (int i = 0; i < host->level.items.count; i++) {
        q2_item *item = &host->level.items.list[i];
        /* An item that does not respawn gives its edict to something else. */
        const bool present =
            q2_is_on_offer(item->entity) && item->entity->state.models[0] == item->model;
        if (present == item->present) {
            continue;
        }
        if (!present) {
            count_as_taken(host, item);
        }
        item->present = present;
        (void)tai_item_report(world, item->id, present);
    }
}

#include "hosts/quake2/items.h"

#include "hosts/quake2/host.h"

#include <stdio.h>
#include <string.h>

/* From an item to a player who touched it in the last frame. */
static const float TAKER_RANGE = 120.0F;

typedef struct item_class {
    const char *folder; /* of its model */
    tai_item_kind kind;
    float amount;
    uint32_t respawn_s;
    q2_weapon_id weapon;
} item_class;

/* Amounts and times are those of g_items.c in id Software's release 3.20. */
static const item_class classes[] = {
    {"items/healing/stimpack", TAI_ITEM_HEALTH, 2, 30, 0},
    {"items/healing/medium", TAI_ITEM_HEALTH, 10, 30, 0},
    {"items/healing/large", TAI_ITEM_HEALTH, 25, 30, 0},
    {"items/adrenal", TAI_ITEM_HEALTH, 100, 60, 0},
    {"items/c_head", TAI_ITEM_HEALTH, 2, 60, 0},
    {"items/mega_h", TAI_ITEM_SUPER, 100, 60, 0},
    {"items/armor/shard", TAI_ITEM_ARMOUR, 2, 20, 0},
    {"items/armor/jacket", TAI_ITEM_ARMOUR, 25, 20, 0},
    {"items/armor/combat", TAI_ITEM_ARMOUR, 50, 20, 0},
    {"items/armor/body", TAI_ITEM_ARMOUR, 100, 20, 0},
    {"items/armor/screen", TAI_ITEM_ARMOUR, 25, 60, 0},
    {"items/armor/shield", TAI_ITEM_ARMOUR, 50, 60, 0},
    {"items/quaddama", TAI_ITEM_SUPER, 0, 60, 0},
    {"items/invulner", TAI_ITEM_SUPER, 0, 300, 0},
    {"weapons/g_shotg", TAI_ITEM_WEAPON, 0, 30, Q2_SHOTGUN},
    {"weapons/g_shotg2", TAI_ITEM_WEAPON, 0, 30, Q2_SUPER_SHOTGUN},
    {"weapons/g_machn", TAI_ITEM_WEAPON, 0, 30, Q2_MACHINEGUN},
    {"weapons/g_chain", TAI_ITEM_WEAPON, 0, 30, Q2_CHAINGUN},
    {"weapons/g_launch", TAI_ITEM_WEAPON, 0, 30, Q2_GRENADE_LAUNCHER},
    {"weapons/g_rocket", TAI_ITEM_WEAPON, 0, 30, Q2_ROCKET_LAUNCHER},
    {"weapons/g_hyperb", TAI_ITEM_WEAPON, 0, 30, Q2_HYPERBLASTER},
    {"weapons/g_rail", TAI_ITEM_WEAPON, 0, 30, Q2_RAILGUN},
    {"weapons/g_bfg", TAI_ITEM_WEAPON, 0, 30, Q2_BFG},
    {"items/ammo/grenades/medium", TAI_ITEM_WEAPON, 0, 30, Q2_HAND_GRENADE},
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
        const tai_item_def def = {.size = sizeof def,
                                  .kind = class->kind,
                                  .position = entity->state.origin,
                                  .weapon = (int)class->weapon,
                                  .amount = class->amount,
                                  .respawn_ms = 1000 * class->respawn_s};
        q2_item *item = &items->list[items->count];
        *item = (q2_item){.entity = entity, .model = entity->state.models[0]};
        items->count += tai_item_add(q2_world(host), &def, &item->id) == TAI_OK;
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
        if (item->present && !present) {
            count_as_taken(host, item);
        }
        item->present = present;
        (void)tai_item_report(world, item->id, present);
    }
}

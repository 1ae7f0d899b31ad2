#include "hosts/halflife/items.h"

#include <stdio.h>
#include <strings.h>

enum { GUN_RESPAWN_MS = 20000 };

static const float FULL = 100.0F;
static const float ITEM_DROP = 8.0F; /* below the origin of a player who stands on it */
static const float SAME_SPOT = 64.0F;

static const float CHARGER_GAP = 20.0F;
static const float CHARGER_REACH = 56.0F;

/* Fills in what a gun or its ammunition is to the world. False if the class is neither. */
static bool describe_arms(const hl_profile *profile, const char *class_name, tai_item_def *def)
{
    def->kind = TAI_ITEM_WEAPON;
    def->respawn_ms = GUN_RESPAWN_MS;
    for (int i = 0; profile->weapons[i].subject.text[0] != '\0'; i++) {
        if (strcasecmp(profile->weapons[i].class_name.text, class_name) == 0) {
            def->weapon = i;
            return true;
        }
        def->supplies |=
            hl_list_find(profile->weapons[i].supplies, ',', class_name) >= 0 ? 1U << i : 0;
    }
    return def->supplies != 0;
}

static const hl_item_class *class_named(const hl_profile *profile, const char *name)
{
    for (const hl_item_class *class = profile->items; class->subject.text[0] != '\0'; class ++) {
        if (strcasecmp(class->subject.text, name) == 0) {
            return class;
        }
    }
    return NULL;
}

/* A charger hangs on a wall, so a body fits on some of its sides only. */
static tai_vec3 spot_before(const hl_server *server, const hl_edict *charger)
{
    const tai_box box = hl_box_of(charger);
    const tai_vec3 centre = tai_box_centre(box);
    tai_vec3 best = centre;
    for (int side = 0; side < TAI_COMPASS_POINTS; side += TAI_COMPASS_POINTS / 4) {
        const tai_vec3 rim = tai_box_nearest(box, tai_advance(centre, tai_compass(side), 1000));
        const tai_vec3 spot =
            hl_standing_at(server, tai_advance(rim, tai_compass(side), CHARGER_GAP));
        const tai_vec3 above = tai_raised(spot, 1.0F);
        hl_trace room;
        server->engine.trace_hull(&above, &above, HL_IGNORE_BODIES, HL_HULL_STANDING, NULL, &room);
        if (!room.start_solid && (tai_distance(best, centre) == 0 ||
                                  tai_distance(spot, centre) < tai_distance(best, centre))) {
            best = spot;
        }
    }
    return best;
}

static void add(hl_items *items, hl_edict *entity)
{
    const hl_host *host = items->host;
    const char *name = hl_text(&host->server, entity->v.class_name);
    const hl_item_class *class = class_named(&host->profile, name);
    tai_item_def def = {.size = sizeof def};
    if (class != NULL) {
        def.kind = class->kind;
        def.amount = class->amount;
        def.respawn_ms = (uint32_t)(1000.0F * class->respawn_s);
    } else if (entity->v.owner != NULL || !describe_arms(&host->profile, name, &def)) {
        return;
    }
    hl_item *item = &items->list[items->count];
    *item = (hl_item){.entity = entity,
                      .origin = entity->v.origin,
                      .charger = class != NULL && class->charger ? class : NULL};
    (void)snprintf(item->class_name.text, HL_WORD_SIZE, "%s", name);
    def.position = item->charger
                       ? spot_before(&host->server, entity)
                       : tai_raised(hl_standing_at(&host->server, item->origin), -ITEM_DROP);
    hl_navigation_add(items->navigation,
                      (tai_nav3d_entity){.kind = TAI_NAV3D_ITEM, .point = def.position});
    items->charger_count += item->charger != NULL;
    items->count += plugin_add_item(host->plugin, &def, &item->id);
}

void hl_items_find(hl_items *items)
{
    const hl_server *server = &items->host->server;
    for (int i = items->host->slot_count + 1; i < server->globals->max_entities; i++) {
        hl_edict *entity = server->engine.edict_at(i);
        if (entity != NULL && !entity->free && items->count < HL_MAX_ITEMS) {
            add(items, entity);
        }
    }
}

static bool is_in_place(const hl_server *server, const hl_item *item, const hl_edict *entity)
{
    return entity->v.move_type != HL_MOVE_FOLLOW &&
           tai_distance_2d(entity->v.origin, item->origin) < SAME_SPOT &&
           hl_is_a(server, entity, item->class_name.text);
}

/* A gun goes with its taker, and leaves a hidden copy to respawn. */
static void find_again(const hl_server *server, hl_item *item)
{
    hl_edict *entity = NULL;
    do {
        entity = hl_find(server, entity, "classname", item->class_name.text);
    } while (entity != NULL && !is_in_place(server, item, entity));
    item->entity = entity;
}

void hl_items_report(hl_items *items)
{
    const hl_host *host = items->host;
    for (int i = 0; i < items->count; i++) {
        hl_item *item = &items->list[i];
        if (item->entity != NULL && !is_in_place(&host->server, item, item->entity)) {
            find_again(&host->server, item);
        }
        /* A charger that is empty shows its second frame. */
        const bool present = item->entity != NULL && !(item->entity->v.effects & HL_EF_NO_DRAW) &&
                             !(item->charger && item->entity->v.frame != 0);
        if (item->present && !present) {
            plugin_notify((plugin_event){PLUGIN_ITEM_TAKEN, .position = item->origin});
        }
        item->present = present;
        (void)tai_item_report(hl_world(host), item->id, present);
    }
}

const hl_edict *hl_items_charger_for(const hl_items *items, const hl_edict *player)
{
    for (int i = 0; items->charger_count > 0 && i < items->count; i++) {
        const hl_item *item = &items->list[i];
        if (item->charger == NULL || !item->present) {
            continue;
        }
        const float has =
            item->charger->kind == TAI_ITEM_HEALTH ? player->v.health : player->v.armour;
        const tai_vec3 nearest = tai_box_nearest(hl_box_of(item->entity), player->v.origin);
        if (has < FULL && tai_distance(nearest, player->v.origin) < CHARGER_REACH) {
            return item->entity;
        }
    }
    return NULL;
}

bool hl_items_is_collecting(const hl_items *items, tai_player_id bot)
{
    tai_player_info info = {.size = sizeof info};
    (void)tai_player_get(hl_world(items->host), bot, &info);
    return info.task == TAI_TASK_COLLECT || info.task == TAI_TASK_ROAM;
}

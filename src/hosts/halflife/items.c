#include "hosts/halflife/items.h"

#include <stdio.h>
#include <strings.h>

enum { GUN_RESPAWN_MS = 20000 };

static const float ITEM_DROP = 8.0F; /* below the origin of a player who stands on it */
static const float SAME_SPOT = 64.0F;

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
            profile_list_find(profile->weapons[i].supplies, ',', class_name) >= 0 ? 1U << i : 0;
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
                      .is_charger = class != NULL && class->charger};
    (void)snprintf(item->class_name.text, PROFILE_WORD_SIZE, "%s", name);
    def.position = tai_raised(hl_standing_at(&host->server, item->origin), -ITEM_DROP);
    const tai_box box = hl_box_of(entity);
    const tai_status status =
        item->is_charger ? tai_shooter_add_charger(host->shooter, &def, &box, &item->id, NULL)
                         : tai_shooter_add_item(host->shooter, &def, &item->id, NULL);
    items->count += status == TAI_OK;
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
                             !(item->is_charger && item->entity->v.frame != 0);
        (void)tai_shooter_report_item(host->shooter, item->id, present);
    }
}

#include "hosts/quake2/items.h"

#include <string.h>

/* Can it be picked up now? */
static bool can_be_taken(const q2_edict *entity)
{
    return entity->in_use && entity->solid == Q2_SOLID_TRIGGER &&
           (entity->flags & Q2_SVF_NOCLIENT) == 0;
}

/* Pick-ups */

enum { WEAPON_RESPAWN_MS = 30000, SEARCH_STEPS = 5 };

static const float SAME_PLACE = 24.0F;

static uint32_t weapons_supplied_by(const q2_profile *profile, const q2_item_class *class)
{
    uint32_t weapons = 0;
    for (int i = 0; profile->weapons[i].subject.text[0] != '\0'; i++) {
        const int place = profile_list_find(profile->weapons[i].supplies, ',', class->subject.text);
        weapons |= (uint32_t)(place >= 0) << i;
    }
    return weapons;
}

/* False if bots have no use for it, or take it as they take what is dropped: a weapon for which
 * they may have to give up another. */
static bool describe(const q2_profile *profile, q2_meaning meaning, tai_item_def *def)
{
    if (meaning.kind == Q2_MEANS_WEAPON) {
        def->kind = TAI_ITEM_WEAPON;
        def->weapon = meaning.index;
        def->respawn_ms = WEAPON_RESPAWN_MS;
        return profile->weapons[meaning.index].holster == 0.0F;
    }
    const q2_item_class *class = &profile->items[meaning.index];
    def->respawn_ms = (uint32_t)(1000.0F * class->respawn_s);
    switch (class->kind) {
    case Q2_GIVES_HEALTH:
    case Q2_GIVES_ARMOUR:
        def->kind = class->kind == Q2_GIVES_HEALTH ? TAI_ITEM_HEALTH : TAI_ITEM_ARMOUR;
        def->amount = class->amount;
        def->limit = class->limit;
        return true;
    case Q2_GIVES_AMMO:
        def->kind = TAI_ITEM_WEAPON;
        def->supplies = weapons_supplied_by(profile, class);
        return def->supplies != 0;
    case Q2_GIVES_POWER:
        def->kind = TAI_ITEM_SUPER;
        return true;
    default:
        return false;
    }
}

/* An item that does not respawn gives its edict to something else. */
static bool is_in_its_edict(const q2_item *item)
{
    return item->entity != NULL && item->entity->in_use &&
           item->entity->state.models[0] == item->model;
}

static void bind(q2_items *items, q2_item *item, const q2_edict *entity)
{
    item->entity = entity;
    items->is_known[q2_edict_number(items->host->game, entity)] = true;
}

/* Some games make all their items anew as a match begins. */
static q2_item *replaced_by(q2_items *items, const q2_edict *entity)
{
    for (q2_item *item = items->list; item < items->list + items->count; item++) {
        if (item->entity == NULL && item->model == entity->state.models[0] &&
            tai_within(item->position, entity->state.origin, SAME_PLACE)) {
            return item;
        }
    }
    return NULL;
}

static void add(q2_items *items, const q2_edict *entity, q2_meaning meaning)
{
    const q2_host *host = items->host;
    q2_item *item = replaced_by(items, entity);
    tai_item_def def = {.size = sizeof def, .position = entity->state.origin};
    if (item != NULL) {
        bind(items, item, entity);
    } else if (items->count < Q2_MAX_MAP_ITEMS && describe(&host->profile, meaning, &def)) {
        item = &items->list[items->count];
        *item = (q2_item){.model = entity->state.models[0], .position = def.position};
        if (tai_shooter_add_item(host->shooter, &def, &item->id, NULL) == TAI_OK) {
            bind(items, item, entity);
            items->count++;
        }
    }
}

/* At the start that includes those that are yet to appear. */
static void find_pickups(q2_items *items, bool at_start)
{
    const q2_host *host = items->host;
    for (int number = host->slot_count + 1;
         number < host->game->edict_count && number < Q2_MAX_EDICTS; number++) {
        const q2_edict *entity = q2_edict_at(host->game, number);
        if (items->is_known[number] ||
            !(at_start || (can_be_taken(entity) && entity->owner == NULL))) {
            continue;
        }
        const q2_meaning meaning = q2_catalogue_entity(&host->level.catalogue, entity);
        if (meaning.kind == Q2_MEANS_ITEM || meaning.kind == Q2_MEANS_WEAPON) {
            add(items, entity, meaning);
        }
    }
}

static void report_pickups(q2_items *items)
{
    for (q2_item *item = items->list; item < items->list + items->count; item++) {
        if (item->entity != NULL && !is_in_its_edict(item)) {
            items->is_known[q2_edict_number(items->host->game, item->entity)] = false;
            item->entity = NULL;
        }
        (void)tai_shooter_report_item(items->host->shooter, item->id,
                                      item->entity != NULL && can_be_taken(item->entity));
    }
}

/* Dropped weapons, and runes, which have no place of their own */

static const float BELOW_CENTRE = 9.0F; /* of a body that stands on it */

static bool describe_thing(const q2_host *host, const q2_edict *entity, tai_thing_facts *thing)
{
    const q2_meaning meaning = q2_catalogue_entity(&host->level.catalogue, entity);
    *thing = (tai_thing_facts){.size = sizeof *thing,
                               .kind = TAI_THING_TOOL,
                               .position = tai_raised(entity->state.origin, BELOW_CENTRE),
                               .team = TAI_TEAM_NONE};
    if (meaning.kind == Q2_MEANS_WEAPON) {
        const tai_shooter_player *owner = q2_slot_info(host, q2_slot_of(host, entity->owner));
        thing->kind = TAI_THING_WEAPON;
        thing->weapon = meaning.index;
        thing->team = owner->team;
        thing->owner = owner->id;
        return true;
    }
    return meaning.kind == Q2_MEANS_ITEM &&
           host->profile.items[meaning.index].kind == Q2_GIVES_RUNE;
}

static void report_things(const q2_items *items)
{
    const q2_host *host = items->host;
    tai_world *world = tai_shooter_world(host->shooter);
    tai_things_clear(world);
    for (int number = host->slot_count + 1;
         number < host->game->edict_count && number < Q2_MAX_EDICTS; number++) {
        const q2_edict *entity = q2_edict_at(host->game, number);
        tai_thing_facts thing;
        if (!items->is_known[number] && can_be_taken(entity) &&
            describe_thing(host, entity, &thing)) {
            (void)tai_thing_report(world, &thing);
        }
    }
}

/* Flags */

static const float BASE_RADIUS = 400.0F;
static const float FLAG_STAND = 32.0F;

static const char *const FLAG_NAMES[Q2_SIDES] = {"red flag", "blue flag"};

/* Wherever the side's flag lies, or NULL. */
static const q2_edict *lying(const q2_host *host, int side)
{
    for (int number = host->slot_count + 1; number < host->game->edict_count; number++) {
        const q2_edict *entity = q2_edict_at(host->game, number);
        const q2_meaning meaning = q2_catalogue_entity(&host->level.catalogue, entity);
        if (can_be_taken(entity) && meaning.kind == Q2_MEANS_FLAG && meaning.index == side) {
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
        flag->entity = lying(host, side);
        if (flag->entity == NULL) {
            tai_plugin_print(host->plugin, "the game did not place the %s; bots fight instead",
                             FLAG_NAMES[side]);
            continue;
        }
        const tai_objective_def def = {.size = sizeof def,
                                       .name = FLAG_NAMES[side],
                                       .kind = TAI_OBJECTIVE_CARRY,
                                       .owner = (tai_team)side,
                                       .position = flag->entity->state.origin,
                                       .radius = BASE_RADIUS};
        (void)tai_shooter_add_objective(host->shooter, &def, &flag->id, NULL);
    }
}

static bool is_at_home(q2_flag *flag)
{
    const bool there = can_be_taken(flag->entity);
    const tai_vec3 position = flag->entity->state.origin;
    flag->away = !there || (flag->away && !tai_within(position, flag->home, FLAG_STAND));
    if (!flag->away) {
        flag->home = position;
    }
    return !flag->away;
}

/* False in the frame after a human takes it, when it is nowhere. */
static bool locate(q2_items *items, int side, tai_shooter_objective *facts)
{
    const q2_host *host = items->host;
    if (is_at_home(&items->flags[side])) {
        facts->state = TAI_AT_HOME;
        return true;
    }
    for (int slot = 0; slot < host->slot_count; slot++) {
        const q2_entity_state *player = &q2_player(host, slot)->state;
        if (items->players->slots[slot].alive &&
            (player->effects & (uint32_t)host->profile.sides[side].carrier_effect)) {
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
        if (flag->entity != NULL && locate(items, side, &facts)) {
            (void)tai_shooter_report_objective(items->host->shooter, flag->id, &facts);
        }
    }
}

void q2_items_find(q2_items *items)
{
    find_pickups(items, true);
    find_flags(items);
}

void q2_items_report(q2_items *items)
{
    if (items->host->level.steps % SEARCH_STEPS == 0) {
        find_pickups(items, false);
    }
    report_pickups(items);
    report_things(items);
    report_flags(items);
}

void q2_items_clear(q2_items *items)
{
    items->count = 0;
    memset(items->is_known, 0, sizeof items->is_known);
    memset(items->flags, 0, sizeof items->flags);
}

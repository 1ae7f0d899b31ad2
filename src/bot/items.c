#include "bot/items.h"

#include "nav/travel.h"

void tai_items_reset(tai_items *items)
{
    *items = (tai_items){.self = items->self,
                         .senses = items->senses,
                         .combat = items->combat,
                         .goals = items->goals,
                         .goals_reached = items->goals_reached};
}

enum {
    LOOK_GAP_MS = 600,
    SLOW_REPICK_MS = 2000, /* between item goals, for a bot that does not pick again at once */
    CLAIM_MS = 3 * TAI_THINK_MS,
    GRACE_MS = 1500,
    LONGEST_BUDGET_MS = 15000,
    FIRST_BAN_MS = 20000,
    MOST_BAN_DOUBLINGS = 3
};

static const float PICKUP_REACH = 6.0F; /* body radii */

static const float DETOUR_HORIZON_S = 2.0F;
static const float ALL_BUT_DONE_S = 2.0F;
static const float LOST_RACE_SHARE = 0.8F;
static const float HUNTING_DETOUR_S = 2.0F; /* a hunt has no deadline */
static const float LEAST_VALUE = 0.05F;
static const float REAL_ARMOUR = 0.25F;    /* of full health */
static const float CAMPING_SLACK_S = 1.0F; /* for a bot that is there sooner than it thought */

static tai_place place_of(const tai_item *item)
{
    return (tai_place){item->def.position, item->node};
}

static tai_item_notes *notes_on(const tai_items *items, const tai_item *item)
{
    return tai_knowledge_item(items->self->knowledge, item);
}

static float weapon_value(const tai_items *items, const tai_item_def *item)
{
    const tai_player *body = items->self->body;
    if (item->supplies != 0) {
        const uint32_t needed = item->supplies & body->short_of;
        return needed == 0 ? 0.0F : (needed & body->weapons) != 0 ? 0.3F : 0.1F;
    }
    if (tai_player_carries(body, item->weapon)) {
        return (body->short_of >> item->weapon & 1U) != 0 ? 0.2F : 0.0F;
    }
    const float gain = tai_combat_weapon_rating(items->combat, item->weapon) -
                       tai_combat_best_rating(items->combat);
    return 0.2F + 2.0F * tai_max(gain, 0.0F);
}

/* About 1 for what the bot needs badly. */
static float value(const tai_items *items, const tai_item_def *item)
{
    const float full = items->self->scene->full_health;
    const float lost = tai_max(full - items->self->body->health, 0.0F);
    const float limit = item->limit > 0.0F ? item->limit : full;
    switch (item->kind) {
    case TAI_ITEM_HEALTH:
        if (items->self->body->health >= limit) {
            return 0.0F;
        }
        if (limit > full) {
            return 0.1F + item->amount * (1.0F + 2.0F * lost / full) / full;
        }
        return (lost + item->amount) / full;
    case TAI_ITEM_ARMOUR:
        return items->self->body->armour < limit
                   ? 0.1F + items->self->scene->habits.armour_worth * item->amount / full
                   : 0.0F;
    case TAI_ITEM_WEAPON:
        return weapon_value(items, item);
    case TAI_ITEM_SUPER:
        return 2.0F;
    }
    return 0.0F;
}

static bool wanted(const tai_items *items, const tai_item_def *item, tai_item_purpose purpose)
{
    if (purpose == TAI_FOR_HEALTH && item->kind != TAI_ITEM_HEALTH &&
        item->kind != TAI_ITEM_ARMOUR) {
        return false;
    }
    if (purpose == TAI_FOR_SUPER) {
        return item->kind == TAI_ITEM_SUPER;
    }
    if (purpose == TAI_FOR_WEAPON) {
        return item->kind == TAI_ITEM_WEAPON && item->supplies == 0 &&
               tai_combat_best_rating(items->combat) < TAI_GOOD_WEAPON &&
               tai_combat_weapon_rating(items->combat, item->weapon) >= TAI_GOOD_WEAPON;
    }
    return value(items, item) >= LEAST_VALUE;
}

static float seconds_between(const tai_items *items, tai_place from, tai_place to)
{
    return tai_agent_uses(items->self, TAI_TECHNIQUE_ROUTING)
               ? tai_scene_estimate(items->self->scene, from, to)
               : tai_distance(from.position, to.position) / items->self->scene->run_speed;
}

/* Is it a gun or real armour, which will be back about when the bot gets there? */
static bool is_worth_camping(const tai_items *items, const tai_item *item, tai_time due_in_ms)
{
    const tai_scene *scene = items->self->scene;
    const tai_item_def *def = &item->def;
    const bool major =
        def->kind == TAI_ITEM_SUPER || (def->kind == TAI_ITEM_WEAPON && def->supplies == 0) ||
        (def->kind == TAI_ITEM_ARMOUR && def->amount >= REAL_ARMOUR * scene->full_health);
    const float wait_s = scene->habits.camp_s + (items->item == item ? CAMPING_SLACK_S : 0.0F);
    return scene->habits.camp_s > 0.0F && major &&
           tai_seconds(due_in_ms) <
               seconds_between(items, items->self->place, place_of(item)) + wait_s;
}

/* An item is taken to be there until the team hears it go, or sees that it has. */
static bool believed_free(const tai_items *items, tai_item *item)
{
    const tai_time now = items->self->scene->now;
    tai_item_notes *notes = notes_on(items, item);
    const bool claimed =
        now < notes->claimed_until && notes->claimant.bits != items->self->body->id.bits;
    const bool not_due = now < notes->due_at && tai_agent_uses(items->self, TAI_TECHNIQUE_TIMING);
    if (now < notes->absent_until || now < notes->banned_until || claimed) {
        return false;
    }
    if (not_due) {
        return is_worth_camping(items, item, notes->due_at - now);
    }
    if (!item->present && tai_senses_can_see(items->senses, item->def.position)) {
        notes->absent_until = now + GRACE_MS +
                              (tai_time)((double)item->def.respawn_ms *
                                         (double)items->self->scene->habits.absent_share);
        return false;
    }
    return true;
}

/* The time that the item costs, given the time to reach it. */
static float cost_s(const tai_items *items, const tai_item *item, tai_item_purpose purpose,
                    float there_s)
{
    if (purpose != TAI_ON_THE_WAY) {
        return there_s;
    }
    const tai_place goal = items->self->task.place;
    return tai_max(there_s + seconds_between(items, place_of(item), goal) -
                       seconds_between(items, items->self->place, goal),
                   0.0F);
}

/* Would the enemy that the bot knows of, or the teammate beside it, get there well before it? */
static bool is_lost_race(const tai_items *items, const tai_item *item)
{
    const tai_vec3 place = item->def.position;
    const float lead = LOST_RACE_SHARE * tai_distance(items->self->body->position, place);
    const tai_player *mate = tai_senses_nearest_teammate(items->senses);
    return item->def.kind != TAI_ITEM_SUPER &&
           ((tai_combat_has_target(items->combat) &&
             tai_within(items->combat->target.position, place, lead)) ||
            (mate && tai_within(mate->position, place, lead)));
}

static tai_item *most_rewarding(const tai_items *items, tai_item_purpose purpose, float limit_s)
{
    const tai_scene *scene = items->self->scene;
    const float reach = scene->run_speed * (purpose == TAI_ON_THE_WAY ? DETOUR_HORIZON_S : limit_s);
    tai_item *best = NULL;
    float best_rate = 0.0F;
    tai_nearby nearby = tai_scene_items_near(scene, items->self->body->position, reach);
    for (int slot = 0; tai_nearby_next(&nearby, &slot);) {
        tai_item *item = &scene->items[slot];
        if (tai_scene_harms(scene, item->node) || !wanted(items, &item->def, purpose)) {
            continue;
        }
        const float there_s = seconds_between(items, items->self->place, place_of(item));
        const float seconds = cost_s(items, item, purpose, there_s);
        const float rate = value(items, &item->def) / (seconds + 0.5F);
        if (seconds <= limit_s && rate > best_rate && !is_lost_race(items, item) &&
            believed_free(items, item)) {
            best = item;
            best_rate = rate;
        }
    }
    return best;
}

/* Gives the goal time in proportion to its route. */
static void allow(tai_items *items, float route_s)
{
    const float budget_s = 1.5F * route_s / items->self->traits.speed;
    items->deadline = items->self->scene->now + GRACE_MS +
                      tai_milliseconds(tai_min(budget_s, (LONGEST_BUDGET_MS - GRACE_MS) / 1000.0F));
}

static void begin(tai_items *items, tai_item_purpose purpose, float limit_s)
{
    tai_item *item = most_rewarding(items, purpose, limit_s);
    if (!item) {
        return;
    }
    /* The estimate can miss a wall, so the choice is checked with a real search. */
    const float there_s = tai_movement_seconds_to(items->combat->move, place_of(item));
    if (tai_agent_uses(items->self, TAI_TECHNIQUE_ROUTING) &&
        cost_s(items, item, purpose, there_s) > limit_s + 0.5F) {
        notes_on(items, item)->absent_until = items->self->scene->now + GRACE_MS;
        return;
    }
    items->goals += items->item != item;
    items->item = item;
    items->purpose = purpose;
    items->was_present = item->present;
    items->measured = false;
    allow(items, there_s);
}

/* The whole team leaves the item alone, and for twice as long after each further failure. */
static void ban(const tai_items *items, tai_item_notes *notes)
{
    notes->banned_until = items->self->scene->now + ((tai_time)FIRST_BAN_MS << notes->failures);
    notes->failures += notes->failures < MOST_BAN_DOUBLINGS;
}

void tai_items_review(tai_items *items)
{
    tai_item *item = items->item;
    if (!item) {
        return;
    }
    const tai_time now = items->self->scene->now;
    tai_item_notes *notes = notes_on(items, item);
    const tai_movement *move = items->combat->move;
    if (!items->measured && move->path.count > 0 && move->path.goal == item->node &&
        move->path_state == TAI_PATH_READY) {
        items->measured = true;
        allow(items, move->path.seconds);
    }
    items->deadline += tai_movement_is_busy(items->combat->move) ? TAI_THINK_MS : 0;
    const bool taken = !item->present && items->was_present &&
                       tai_within(items->self->body->position, item->def.position,
                                  PICKUP_REACH * items->self->scene->body_radius);
    const bool neglected = now - items->pursued_at >= CLAIM_MS;
    const bool camping = items->self->scene->habits.camp_s > 0.0F && now < notes->due_at + GRACE_MS;
    const bool failed = (now >= items->deadline && !camping) ||
                        tai_movement_failed(items->combat->move, item->def.position);
    items->was_present = item->present;
    if (taken) {
        items->goals_reached++;
        notes->failures = 0;
    } else if (failed && !neglected) {
        ban(items, notes);
    }
    if (!believed_free(items, item) || taken || failed || neglected ||
        !wanted(items, &item->def, items->purpose)) {
        items->item = NULL;
        for (int purpose = 0; purpose < TAI_ITEM_PURPOSES; purpose++) {
            items->look_at[purpose] =
                now + (tai_agent_uses(items->self, TAI_TECHNIQUE_REPICKING) ? 0 : SLOW_REPICK_MS);
        }
    }
}

const tai_item *tai_items_pursue(tai_items *items, tai_item_purpose purpose, float limit_s)
{
    const tai_time now = items->self->scene->now;
    /* The purposes are listed by urgency, and a more urgent one takes over, unless this is all but
     * done. */
    const float near = ALL_BUT_DONE_S * items->self->scene->run_speed;
    const bool open =
        !items->item || (purpose < items->purpose &&
                         !tai_within(items->self->body->position, items->item->def.position, near));
    if (open && now >= items->look_at[purpose]) {
        items->look_at[purpose] = now + LOOK_GAP_MS;
        begin(items, purpose, limit_s);
    }
    if (!items->item || items->purpose != purpose) {
        return NULL;
    }
    tai_item_notes *notes = notes_on(items, items->item);
    items->pursued_at = now;
    notes->claimant = items->self->body->id;
    notes->claimed_until = now + CLAIM_MS;
    return items->item;
}

float tai_items_stopping_distance(const tai_items *items, const tai_item *item)
{
    const tai_scene *scene = items->self->scene;
    const bool early = scene->habits.camp_s > 0.0F && scene->now < notes_on(items, item)->due_at;
    return early ? scene->body_radius : 0.0F;
}

bool tai_items_is_committed(const tai_items *items, tai_item_purpose purpose)
{
    return items->item && items->purpose == purpose &&
           tai_agent_uses(items->self, TAI_TECHNIQUE_STOCKING);
}

bool tai_items_detour(tai_items *items, tai_goal *goal)
{
    if (items->self->task.detour_s <= 0.0F) {
        return false;
    }
    const float patience = tai_clamp(0.6F + 0.1F * items->self->traits.tactics, 0.3F, 1.5F);
    const float limit_s = items->self->task.stance == TAI_STANCE_ENGAGE
                              ? HUNTING_DETOUR_S
                              : items->self->task.detour_s;
    const tai_item *item = tai_items_pursue(items, TAI_ON_THE_WAY, limit_s * patience);
    if (item) {
        *goal = (tai_goal){place_of(item), 0.0F, goal->is_combat_step};
    }
    return item != NULL;
}

#include "bot/errand.h"

#include "base/geometry.h"
#include "bot/bot.h"
#include "bot/wayfinding.h"
#include "bot/weapons.h"

enum {
    LOOK_GAP_MS = 600,
    DAWDLE_MS = 2000, /* between errands, for a bot that does not pick again at once */
    CLAIM_MS = 3 * TAI_THINK_MS,
    GRACE_MS = 1500,
    LONGEST_BUDGET_MS = 15000,
    FIRST_BAN_MS = 20000,
    MOST_BAN_DOUBLINGS = 3
};

static const float PICKUP_REACH = 6.0F;      /* body radii */
static const float PICKUP_EARSHOT = 1400.0F; /* rule units */
static const float DETOUR_HORIZON_S = 2.0F;
static const float ALL_BUT_DONE_S = 2.0F;
static const float LOST_RACE_SHARE = 0.8F;
static const float HUNTING_DETOUR_S = 2.0F; /* a hunt has no deadline */
static const float LEAST_VALUE = 0.05F;

static tai_place place_of(const tai_item *item)
{
    return (tai_place){item->def.position, item->node};
}

static tai_item_notes *notes_on(const tai_bot *bot, tai_item *item)
{
    return &item->notes[bot->body->team];
}

static float weapon_value(const tai_bot *bot, const tai_item_def *item)
{
    const tai_player *body = bot->body;
    if (item->supplies != 0) {
        const uint32_t needed = item->supplies & body->short_of;
        return needed == 0 ? 0.0F : (needed & body->weapons) != 0 ? 0.3F : 0.1F;
    }
    if (tai_weapons_carries(body, item->weapon)) {
        return (body->short_of >> item->weapon & 1U) != 0 ? 0.2F : 0.0F;
    }
    const float gain = tai_weapons_rating(bot, item->weapon) - tai_weapons_best_rating(bot);
    return 0.2F + 2.0F * tai_max(gain, 0.0F);
}

/* About 1 for what the bot needs badly. */
static float value(const tai_bot *bot, const tai_item_def *item)
{
    const float full = bot->scene->full_health;
    const float lost = tai_max(full - bot->body->health, 0.0F);
    const float limit = item->limit > 0.0F ? item->limit : full;
    switch (item->kind) {
    case TAI_ITEM_HEALTH:
        if (bot->body->health >= limit) {
            return 0.0F;
        }
        if (limit > full) {
            return 0.1F + item->amount * (1.0F + 2.0F * lost / full) / full;
        }
        return (lost + item->amount) / full;
    case TAI_ITEM_ARMOUR:
        return bot->body->armour < limit ? 0.1F + item->amount / full : 0.0F;
    case TAI_ITEM_WEAPON:
        return weapon_value(bot, item);
    case TAI_ITEM_SUPER:
        return 2.0F;
    }
    return 0.0F;
}

static bool wanted(const tai_bot *bot, const tai_item_def *item, tai_errand_kind kind)
{
    if (kind == TAI_ERRAND_HEALTH && item->kind != TAI_ITEM_HEALTH &&
        item->kind != TAI_ITEM_ARMOUR) {
        return false;
    }
    if (kind == TAI_ERRAND_SUPER) {
        return item->kind == TAI_ITEM_SUPER;
    }
    if (kind == TAI_ERRAND_WEAPON) {
        return item->kind == TAI_ITEM_WEAPON && item->supplies == 0 &&
               tai_weapons_best_rating(bot) < TAI_GOOD_WEAPON &&
               tai_weapons_rating(bot, item->weapon) >= TAI_GOOD_WEAPON;
    }
    return value(bot, item) >= LEAST_VALUE;
}

/* An item is taken to be there until the team hears it go, or sees that it has. */
static bool believed_free(const tai_bot *bot, tai_item *item)
{
    const tai_time now = bot->scene->now;
    tai_item_notes *notes = notes_on(bot, item);
    const bool claimed = now < notes->claimed_until && notes->claimant.bits != bot->body->id.bits;
    const bool not_due = now < notes->due_at && tai_bot_uses(bot, TAI_TECHNIQUE_TIMING);
    if (not_due || now < notes->absent_until || now < notes->banned_until || claimed) {
        return false;
    }
    if (!item->present && tai_senses_can_see(bot, item->def.position)) {
        notes->absent_until = now + item->def.respawn_ms / 2 + GRACE_MS;
        return false;
    }
    return true;
}

void tai_errand_notice(const tai_scene *scene, tai_item *item)
{
    const float earshot = tai_rule_length(scene, PICKUP_EARSHOT);
    for (int slot = 0; slot < scene->player_slots; slot++) {
        const tai_player *player = &scene->players[slot];
        if (player->present && player->is_bot && tai_player_in_play(player) &&
            tai_within(player->position, item->def.position, earshot)) {
            tai_item_notes *notes = &item->notes[player->team];
            notes->absent_until = scene->now;
            notes->due_at = scene->now + (item->present ? 0 : item->def.respawn_ms);
        }
    }
}

static float seconds_between(const tai_bot *bot, tai_place from, tai_place to)
{
    return tai_bot_uses(bot, TAI_TECHNIQUE_ROUTING)
               ? tai_scene_estimate(bot->scene, from, to)
               : tai_distance(from.position, to.position) / bot->scene->run_speed;
}

/* The time that the item costs, given the time to reach it. */
static float cost_s(const tai_bot *bot, const tai_item *item, tai_errand_kind kind, float there_s)
{
    if (kind != TAI_ERRAND_DETOUR) {
        return there_s;
    }
    const tai_place goal = bot->task.place;
    return tai_max(there_s + seconds_between(bot, place_of(item), goal) -
                       seconds_between(bot, bot->place, goal),
                   0.0F);
}

/* Would the enemy that the bot knows of, or the teammate beside it, get there well before it? */
static bool is_lost_race(const tai_bot *bot, const tai_item *item)
{
    const tai_vec3 place = item->def.position;
    const float lead = LOST_RACE_SHARE * tai_distance(bot->body->position, place);
    const tai_player *mate = tai_scene_player(bot->scene, bot->senses.nearest_teammate);
    return item->def.kind != TAI_ITEM_SUPER &&
           ((tai_bot_has_target(bot) && tai_within(bot->target.position, place, lead)) ||
            (mate && tai_within(mate->position, place, lead)));
}

static tai_item *most_rewarding(const tai_bot *bot, tai_errand_kind kind, float limit_s)
{
    const tai_scene *scene = bot->scene;
    const float reach = scene->run_speed * (kind == TAI_ERRAND_DETOUR ? DETOUR_HORIZON_S : limit_s);
    tai_item *best = NULL;
    float best_rate = 0.0F;
    tai_nearby nearby = tai_scene_items_near(scene, bot->body->position, reach);
    for (int slot = 0; tai_nearby_next(&nearby, &slot);) {
        tai_item *item = &scene->items[slot];
        if (tai_scene_harms(scene, item->node) || !wanted(bot, &item->def, kind)) {
            continue;
        }
        const float there_s = seconds_between(bot, bot->place, place_of(item));
        const float seconds = cost_s(bot, item, kind, there_s);
        const float rate = value(bot, &item->def) / (seconds + 0.5F);
        if (seconds <= limit_s && rate > best_rate && !is_lost_race(bot, item) &&
            believed_free(bot, item)) {
            best = item;
            best_rate = rate;
        }
    }
    return best;
}

/* Gives the errand time in proportion to its route. */
static void allow(tai_bot *bot, float route_s)
{
    const float budget_s = 1.5F * route_s / bot->traits.speed;
    bot->errand.deadline =
        bot->scene->now + GRACE_MS +
        tai_milliseconds(tai_min(budget_s, (LONGEST_BUDGET_MS - GRACE_MS) / 1000.0F));
}

static void begin(tai_bot *bot, tai_errand_kind kind, float limit_s)
{
    tai_item *item = most_rewarding(bot, kind, limit_s);
    if (!item) {
        return;
    }
    /* The estimate can miss a wall, so the choice is checked with a real search. */
    const float there_s = tai_wayfinding_seconds_to(bot, place_of(item));
    if (tai_bot_uses(bot, TAI_TECHNIQUE_ROUTING) &&
        cost_s(bot, item, kind, there_s) > limit_s + 0.5F) {
        notes_on(bot, item)->absent_until = bot->scene->now + GRACE_MS;
        return;
    }
    bot->item_goals += bot->errand.item != item;
    bot->errand.item = item;
    bot->errand.kind = kind;
    bot->errand.was_present = item->present;
    bot->errand.measured = false;
    allow(bot, there_s);
}

/* The whole team leaves the item alone, and for twice as long after each further failure. */
static void ban(const tai_bot *bot, tai_item_notes *notes)
{
    notes->banned_until = bot->scene->now + ((tai_time)FIRST_BAN_MS << notes->failures);
    notes->failures += notes->failures < MOST_BAN_DOUBLINGS;
}

void tai_errand_review(tai_bot *bot)
{
    tai_errand *errand = &bot->errand;
    tai_item *item = errand->item;
    if (!item) {
        return;
    }
    const tai_time now = bot->scene->now;
    tai_item_notes *notes = notes_on(bot, item);
    const tai_journey *journey = &bot->journey;
    if (!errand->measured && journey->path.count > 0 && journey->path.goal == item->node &&
        journey->search_stage == TAI_PATH_SETTLED) {
        errand->measured = true;
        allow(bot, journey->path.seconds);
    }
    errand->deadline += tai_journey_is_busy(bot) ? TAI_THINK_MS : 0;
    const bool taken =
        !item->present && errand->was_present &&
        tai_within(bot->body->position, item->def.position, PICKUP_REACH * bot->scene->body_radius);
    const bool neglected = now - errand->pursued_at >= CLAIM_MS;
    const bool failed = now >= errand->deadline || tai_journey_failed(bot, item->def.position);
    errand->was_present = item->present;
    if (taken) {
        bot->item_goals_reached++;
        notes->failures = 0;
    } else if (failed && !neglected) {
        ban(bot, notes);
    }
    if (!believed_free(bot, item) || taken || failed || neglected ||
        !wanted(bot, &item->def, errand->kind)) {
        errand->item = NULL;
        for (int kind = 0; kind < TAI_ERRAND_KINDS; kind++) {
            errand->look_at[kind] =
                now + (tai_bot_uses(bot, TAI_TECHNIQUE_REPICKING) ? 0 : DAWDLE_MS);
        }
    }
}

const tai_item *tai_errand_pursue(tai_bot *bot, tai_errand_kind kind, float limit_s)
{
    tai_errand *errand = &bot->errand;
    const tai_time now = bot->scene->now;
    /* The kinds are listed by urgency, and a more urgent one takes over, unless this is all but
     * done. */
    const float near = ALL_BUT_DONE_S * bot->scene->run_speed;
    const bool open =
        !errand->item ||
        (kind < errand->kind && !tai_within(bot->body->position, errand->item->def.position, near));
    if (open && now >= errand->look_at[kind]) {
        errand->look_at[kind] = now + LOOK_GAP_MS;
        begin(bot, kind, limit_s);
    }
    if (!errand->item || errand->kind != kind) {
        return NULL;
    }
    tai_item_notes *notes = notes_on(bot, errand->item);
    errand->pursued_at = now;
    notes->claimant = bot->body->id;
    notes->claimed_until = now + CLAIM_MS;
    return errand->item;
}

bool tai_errand_is_kept(const tai_bot *bot, tai_errand_kind kind)
{
    return bot->errand.item && bot->errand.kind == kind &&
           tai_bot_uses(bot, TAI_TECHNIQUE_STOCKING);
}

bool tai_errand_on_the_way(tai_bot *bot, tai_leg *leg)
{
    if (bot->task.detour_s <= 0.0F) {
        return false;
    }
    const float patience = tai_clamp(0.6F + 0.1F * bot->traits.tactics, 0.3F, 1.5F);
    const float limit_s =
        bot->task.stance == TAI_STANCE_ENGAGE ? HUNTING_DETOUR_S : bot->task.detour_s;
    const tai_item *item = tai_errand_pursue(bot, TAI_ERRAND_DETOUR, limit_s * patience);
    if (item) {
        *leg = (tai_leg){place_of(item), 0.0F};
    }
    return item != NULL;
}

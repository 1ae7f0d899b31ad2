#include "bot/errand.h"

#include "base/geometry.h"
#include "bot/bot.h"
#include "bot/weapons.h"

enum { LOOK_GAP_MS = 600, CLAIM_MS = 3 * TAI_THINK_MS, FAILURE_BAN_MS = 20000, GRACE_MS = 1500 };

static const float DETOUR_HORIZON_S = 2.0F;
static const float LEAST_VALUE = 0.05F;

static tai_place place_of(const tai_item *item)
{
    return (tai_place){item->def.position, item->node};
}

static tai_item_notes *notes_on(const tai_bot *bot, tai_item *item)
{
    return &item->notes[bot->body->team];
}

/* About 1 for what the bot needs badly. */
static float value(const tai_bot *bot, const tai_item_def *item)
{
    const float full = bot->scene->full_health;
    switch (item->kind) {
    case TAI_ITEM_HEALTH:
        return bot->body->health < full ? (full - bot->body->health + item->amount) / full : 0.0F;
    case TAI_ITEM_ARMOUR:
        return bot->body->armour < full ? 0.1F + item->amount / full : 0.0F;
    case TAI_ITEM_WEAPON:
        if (tai_weapons_carries(bot->body, item->weapon)) {
            return 0.0F;
        }
        return 0.2F +
               2.0F * tai_max(tai_weapons_rating(bot, item->weapon) - tai_weapons_best_rating(bot),
                              0.0F);
    case TAI_ITEM_SUPER:
        return 2.0F;
    }
    return 0.0F;
}

static bool wanted(const tai_bot *bot, const tai_item_def *item, tai_errand_kind kind)
{
    if (kind == TAI_ERRAND_SUPER) {
        return item->kind == TAI_ITEM_SUPER;
    }
    if (kind == TAI_ERRAND_WEAPON) {
        return item->kind == TAI_ITEM_WEAPON && tai_weapons_best_rating(bot) < TAI_GOOD_WEAPON &&
               tai_weapons_rating(bot, item->weapon) >= TAI_GOOD_WEAPON;
    }
    return value(bot, item) >= LEAST_VALUE;
}

/* An item is taken to be there until someone on the team sees that it is not. */
static bool believed_free(const tai_bot *bot, tai_item *item)
{
    const tai_time now = bot->scene->now;
    tai_item_notes *notes = notes_on(bot, item);
    if (now < notes->absent_until ||
        (now < notes->claimed_until && notes->claimant.bits != bot->body->id.bits)) {
        return false;
    }
    if (!item->present && tai_senses_can_see(bot, item->def.position)) {
        notes->absent_until = now + item->def.respawn_ms / 2 + GRACE_MS;
        return false;
    }
    return true;
}

/* The time that the item costs, given the time to reach it. */
static float cost_s(const tai_bot *bot, const tai_item *item, tai_errand_kind kind, float there_s)
{
    if (kind != TAI_ERRAND_DETOUR) {
        return there_s;
    }
    const tai_place goal = bot->task.place;
    return tai_max(there_s + tai_scene_estimate(bot->scene, place_of(item), goal) -
                       tai_scene_estimate(bot->scene, bot->place, goal),
                   0.0F);
}

static tai_item *most_rewarding(const tai_bot *bot, tai_errand_kind kind, float limit_s)
{
    const tai_scene *scene = bot->scene;
    const float reach = scene->run_speed * (kind == TAI_ERRAND_DETOUR ? DETOUR_HORIZON_S : limit_s);
    tai_item *best = NULL;
    float best_rate = 0.0F;
    for (int i = 0; i < scene->item_count; i++) {
        tai_item *item = &scene->items[i];
        if (!tai_within(bot->body->position, item->def.position, reach) ||
            !wanted(bot, &item->def, kind)) {
            continue;
        }
        const float there_s = tai_scene_estimate(scene, bot->place, place_of(item));
        const float seconds = cost_s(bot, item, kind, there_s);
        const float rate = value(bot, &item->def) / (seconds + 0.5F);
        if (seconds <= limit_s && rate > best_rate && believed_free(bot, item)) {
            best = item;
            best_rate = rate;
        }
    }
    return best;
}

static float true_seconds_to(const tai_bot *bot, const tai_item *item)
{
    tai_scene *scene = bot->scene;
    if (bot->place.node == TAI_NO_NODE || item->node == TAI_NO_NODE) {
        return tai_scene_estimate(scene, bot->place, place_of(item));
    }
    tai_path path;
    tai_path_find(scene->graph, bot->place.node, item->node, &(tai_tolls){0}, &path,
                  &scene->search_work);
    return path.seconds;
}

static void begin(tai_bot *bot, tai_errand_kind kind, float limit_s)
{
    tai_item *item = most_rewarding(bot, kind, limit_s);
    if (!item) {
        return;
    }
    /* The estimate can miss a wall, so the choice is checked with a real search. */
    const float there_s = true_seconds_to(bot, item);
    if (cost_s(bot, item, kind, there_s) > limit_s + 0.5F) {
        notes_on(bot, item)->absent_until = bot->scene->now + GRACE_MS;
        return;
    }
    bot->errand.item = item;
    bot->errand.kind = kind;
    bot->errand.deadline =
        bot->scene->now + tai_milliseconds(1.5F * there_s / bot->traits.speed) + GRACE_MS;
}

/* Ends an errand that is done, pointless or overdue. */
static void review(tai_bot *bot)
{
    tai_errand *errand = &bot->errand;
    const tai_time now = bot->scene->now;
    tai_item_notes *notes = notes_on(bot, errand->item);
    const bool neglected = now >= notes->claimed_until;
    const bool failed =
        now >= errand->deadline || tai_journey_failed(bot, errand->item->def.position);
    if (failed && !neglected) {
        notes->absent_until = now + FAILURE_BAN_MS;
    }
    if (!believed_free(bot, errand->item) || neglected ||
        !wanted(bot, &errand->item->def, errand->kind)) {
        errand->item = NULL;
        errand->look_at[errand->kind] = now;
    }
}

const tai_item *tai_errand_pursue(tai_bot *bot, tai_errand_kind kind, float limit_s)
{
    tai_errand *errand = &bot->errand;
    const tai_time now = bot->scene->now;
    if (errand->item) {
        review(bot);
    }
    /* The kinds are listed by urgency, and a more urgent one takes over. */
    if ((!errand->item || kind < errand->kind) && now >= errand->look_at[kind]) {
        errand->look_at[kind] = now + LOOK_GAP_MS;
        begin(bot, kind, limit_s);
    }
    if (!errand->item || errand->kind != kind) {
        return NULL;
    }
    tai_item_notes *notes = notes_on(bot, errand->item);
    notes->claimant = bot->body->id;
    notes->claimed_until = now + CLAIM_MS;
    return errand->item;
}

bool tai_errand_on_the_way(tai_bot *bot, tai_leg *leg)
{
    if (bot->task.detour_s <= 0.0F) {
        return false;
    }
    const float patience = tai_clamp(0.6F + 0.1F * bot->traits.tactics, 0.3F, 1.5F);
    const tai_item *item = tai_errand_pursue(bot, TAI_ERRAND_DETOUR, bot->task.detour_s * patience);
    if (item) {
        *leg = (tai_leg){place_of(item), 0.0F};
    }
    return item != NULL;
}

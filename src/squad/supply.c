#include "squad/supply.h"

#include "squad/duties.h"
#include "squad/formation.h"
#include "squad/squad.h"

enum { CALM_MS = 1500 };

static const float HURT_SHARE = 0.7F; /* of full health */

/* How far a bot will go for an item. */
static const float DETOUR_S = 2.0F;
static const float GUARD_TRIP_S = 3.0F;
static const float HEALTH_TRIP_S = 6.0F;
static const float WEAPON_TRIP_S = 3.0F;
static const float ARMING_TRIP_S = 9.0F;
static const float SUPER_TRIP_S = 2.5F;
static const float STAKE_OUT_TRIP_S = 10.0F;
static const float STAKE_OUT_EARLY_S = 3.0F;

/* The strong item that the team knows is about to come back, or NULL. */
static const tai_item *strong_item_due(const tai_bot *bot)
{
    const tai_scene *scene = bot->scene;
    for (int i = 0; i < scene->item_count; i++) {
        const tai_item *item = &scene->items[i];
        const tai_item_notes *notes = &item->notes[bot->body->team];
        if (item->def.kind != TAI_ITEM_SUPER || notes->due_at <= scene->now ||
            scene->now < notes->banned_until || tai_journey_failed(bot, item->def.position)) {
            continue;
        }
        const float trip_s =
            tai_scene_estimate(scene, bot->place, (tai_place){item->def.position, item->node});
        if (trip_s < STAKE_OUT_TRIP_S &&
            tai_seconds(notes->due_at - scene->now) < trip_s + STAKE_OUT_EARLY_S) {
            return item;
        }
    }
    return NULL;
}

/* The squad gathers round the spot, so that one takes the item and the rest keep enemies off. */
static bool stake_out(tai_member *member)
{
    const tai_item *item = strong_item_due(&member->bot);
    if (item) {
        tai_formation_stand(member, (tai_place){item->def.position, item->node}, tai_vec(1, 0, 0),
                            TAI_TASK_DEFEND, "a strong item is due");
    }
    return item != NULL;
}

/* With no objective to miss, nothing is worth more than staying alive and well armed. */
static void supply_freelancer(tai_member *member, bool calm)
{
    const tai_bot *bot = &member->bot;
    const bool hurt = bot->body->health < HURT_SHARE * bot->scene->full_health;
    const bool busy = (hurt && tai_duty_fetch(member, TAI_ERRAND_HEALTH, HEALTH_TRIP_S)) || !calm ||
                      bot->task.kind == TAI_TASK_COLLECT;
    if (!busy) {
        stake_out(member);
    }
}

static bool is_at_leisure(const tai_member *member)
{
    return tai_bot_uses(&member->bot, TAI_TECHNIQUE_SUPPLY) && !member->squad->objective;
}

float tai_supply_super_trip_s(const tai_member *member)
{
    return is_at_leisure(member) ? STAKE_OUT_TRIP_S : SUPER_TRIP_S;
}

float tai_supply_weapon_trip_s(const tai_member *member)
{
    return is_at_leisure(member) ? ARMING_TRIP_S : WEAPON_TRIP_S;
}

void tai_supply_review(tai_member *member)
{
    tai_bot *bot = &member->bot;
    const tai_squad *squad = member->squad;
    const bool calm = !tai_bot_has_target(bot) || bot->scene->now - bot->target.seen_at > CALM_MS;
    if (tai_squad_led_by_human(squad) || bot->body->carrying) {
        return;
    }
    if (!squad->objective) {
        supply_freelancer(member, calm);
    } else if (calm && bot->task.kind == TAI_TASK_DEFEND) {
        tai_duty_fetch(member, TAI_ERRAND_ANY, GUARD_TRIP_S);
    } else if (calm && (bot->task.kind == TAI_TASK_ATTACK || bot->task.kind == TAI_TASK_ESCORT)) {
        bot->task.detour_s = DETOUR_S;
    }
}

#include "squad/search.h"

#include "base/chance.h"
#include "base/geometry.h"
#include "nav/travel.h"
#include "squad/duties.h"

enum { HIDE_REVIEW_MS = 2000, SEARCH_MS = 20000 };

static const float HIDING_RANGE = 2400.0F; /* rule units */
static const float HIDING_SHARE = 0.7F;    /* of the way to the enemy base */

static bool is_nook_of(const tai_scene *scene, const tai_item *item, const tai_objective *base,
                       float range)
{
    const tai_place place = {item->def.position, item->node};
    return tai_within(place.position, base->home.position, range) &&
           tai_objective_seconds_from(base, scene, place) <= 1.5F * range / scene->run_speed &&
           tai_travel_possible(tai_scene_estimate(scene, base->home, place));
}

static tai_place floor_under(const tai_scene *scene, const tai_item *item)
{
    return item->node == TAI_NO_NODE ? (tai_place){item->def.position, TAI_NO_NODE}
                                     : tai_scene_node_place(scene, item->node);
}

static bool is_hidden(const tai_bot *bot, tai_vec3 position, const tai_objective *enemy_base)
{
    return !tai_journey_failed(bot, position) &&
           !tai_scene_in_sight(bot->scene, enemy_base->home.position, position) &&
           !(tai_bot_has_target(bot) &&
             tai_scene_in_sight(bot->scene, bot->target.position, position));
}

/* The hidden spot with the shortest way back to the base, or else the base. */
static tai_place find_hideout(const tai_bot *bot, const tai_objective *base,
                              const tai_objective *enemy_base)
{
    const tai_scene *scene = bot->scene;
    const float range =
        tai_min(tai_rule_length(scene, HIDING_RANGE),
                HIDING_SHARE * tai_distance(base->home.position, enemy_base->home.position));
    tai_place best = base->home;
    float best_seconds = INFINITY;
    for (int i = 0; i < scene->item_count; i++) {
        const tai_place place = floor_under(scene, &scene->items[i]);
        const float seconds = tai_objective_seconds_from(base, scene, place);
        if (seconds < best_seconds && is_nook_of(scene, &scene->items[i], base, range) &&
            is_hidden(bot, place.position, enemy_base)) {
            best = place;
            best_seconds = seconds;
        }
    }
    return best;
}

void tai_search_hide(tai_member *member, const tai_objective *base, const tai_objective *enemy_base)
{
    const tai_bot *bot = &member->bot;
    tai_haunt *hideout = &member->plan.hideout;
    if (bot->scene->now >= hideout->until) {
        if (hideout->until == 0 || !is_hidden(bot, hideout->place.position, enemy_base)) {
            hideout->place = find_hideout(bot, base, enemy_base);
        }
        hideout->until = bot->scene->now + HIDE_REVIEW_MS;
    }
    tai_duty_guard(member, TAI_TASK_HIDE, "cannot score yet", hideout->place, tai_vec(0, 0, 0));
}

static tai_place next_nook(tai_bot *bot, const tai_objective *base)
{
    const tai_scene *scene = bot->scene;
    const float range = tai_rule_length(scene, HIDING_RANGE);
    const tai_vec3 way = tai_scene_random_heading(scene, &bot->random);
    tai_place chosen = tai_scene_stroll(scene, base->home, way, range / 2.0F);
    float total = 0.5F;
    for (int i = 0; i < scene->item_count; i++) {
        const tai_item *item = &scene->items[i];
        if (is_nook_of(scene, item, base, range) &&
            !tai_scene_in_sight(scene, bot->body->position, item->def.position) &&
            tai_random_displaces(&bot->random, 1.0F, &total)) {
            chosen = floor_under(scene, item);
        }
    }
    return chosen;
}

void tai_search_seek(tai_member *member, const tai_objective *base, tai_task_kind kind,
                     const char *why)
{
    tai_bot *bot = &member->bot;
    tai_haunt *search = &member->plan.search;
    if (tai_haunt_is_over(member, search)) {
        const bool at_base = tai_objective_is_near(base, bot) && search->until != 0;
        *search =
            (tai_haunt){at_base ? next_nook(bot, base) : base->home, bot->scene->now + SEARCH_MS};
    }
    tai_duty_rush(member, kind, why, search->place);
}

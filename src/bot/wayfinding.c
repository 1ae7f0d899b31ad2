#include "bot/wayfinding.h"

#include "bot/bot.h"
#include "nav/travel.h"

enum {
    SEARCH_GAP_MS = 300,
    LONG_QUEUE_MS = 100,
    SHELF_LIFE_MS = 3000,
    LOW_ON_NODES = 6,
    REJOIN_NODES = 12
};

/* In nodes expanded. */
enum { QUICK_WORK = 24, MEASURING_WORK = 48, WARY_WORK = 700, MOST_OVERDRAFT = 1200 };

static const float PATIENCE_S = 0.4F;
static const float RESIGNED_GREED = 1.6F;
static const float RESIGNED_TOLL_SHARE = 0.1F;
static const float STRAY_LIMIT = 6.0F; /* body radii */
static const float HORIZON_S = 8.0F;
static const float WARY_HORIZON_S = 16.0F; /* a way round the enemy can be a long one */

/* Moves the cursor on if the bot stands at a later node, as it can after a shove or a leap. */
static bool catch_up(tai_bot *bot)
{
    tai_journey *journey = &bot->journey;
    const tai_path *path = &journey->path;
    for (int i = journey->cursor; i < path->count; i++) {
        if (path->nodes[i] == bot->place.node) {
            const bool walk_on = tai_journey_link_into(bot, i + 1) == TAI_LINK_WALK;
            journey->cursor = walk_on ? i + 1 : i;
            return true;
        }
    }
    return false;
}

/* The index after the last node, short of `limit`, that can be walked to from the cursor. */
static int end_of_walk(const tai_bot *bot, int limit)
{
    int end = bot->journey.cursor + 1;
    while (end < limit && end < bot->journey.path.count &&
           tai_journey_link_into(bot, end) == TAI_LINK_WALK) {
        end++;
    }
    return end;
}

static bool is_open(const tai_bot *bot, tai_vec3 to)
{
    const tai_vec3 here = bot->body->position;
    return tai_sight_clear(&bot->scene->sight, here, to) &&
           tai_scene_may_walk(bot->scene, here, to);
}

/* The bot has moved since the path was begun, and must not go back to where it was. */
static void rejoin(tai_bot *bot)
{
    tai_journey *journey = &bot->journey;
    const tai_vec3 here = bot->body->position;
    if (catch_up(bot)) {
        return;
    }
    const int end = end_of_walk(bot, journey->cursor + REJOIN_NODES);
    float least_squared = INFINITY;
    for (int i = journey->cursor; i < end; i++) {
        const tai_vec3 point = tai_journey_point(bot, i);
        const float squared = tai_distance_squared(here, point);
        if (squared < least_squared && is_open(bot, point)) {
            least_squared = squared;
            journey->cursor = i;
        }
    }
    if (journey->cursor + 1 < end && is_open(bot, tai_journey_point(bot, journey->cursor + 1))) {
        journey->cursor++;
    }
}

static bool has_strayed(const tai_bot *bot)
{
    const tai_journey *journey = &bot->journey;
    const int next = journey->cursor < journey->path.count ? journey->cursor : journey->cursor - 1;
    if (next > 0 && journey->path.nodes[next - 1] == bot->place.node) {
        return false;
    }
    const tai_vec3 to = tai_journey_point(bot, next);
    const float link_length = next > 0 ? tai_distance(tai_journey_point(bot, next - 1), to) : 0.0F;
    return !tai_within(bot->body->position, to,
                       link_length + STRAY_LIMIT * bot->scene->body_radius) ||
           (tai_journey_link_into(bot, next) == TAI_LINK_WALK && !is_open(bot, to));
}

/* A far goal may drift a long way before the start of the path to it changes. */
static bool goal_has_drifted(const tai_bot *bot, const tai_path *path)
{
    const tai_journey *journey = &bot->journey;
    const tai_scene *scene = bot->scene;
    if (path->goal == journey->leg.place.node) {
        return false;
    }
    const tai_place old_goal = tai_scene_node_place(scene, path->goal);
    return tai_scene_estimate(scene, old_goal, journey->leg.place) >
           0.2F * tai_scene_estimate(scene, bot->place, old_goal);
}

/* A far goal is searched for only up to a horizon. That is measured from the nearest that the bot
 * has been, so a misleading estimate cannot send it round in a circle. */
static tai_search begin_search(tai_bot *bot, tai_frontier *frontier)
{
    tai_journey *journey = &bot->journey;
    journey->nearest_s =
        tai_min(journey->nearest_s, tai_scene_estimate(bot->scene, bot->place, journey->leg.place));
    tai_search search =
        tai_search_begin(frontier, bot->place.node, journey->leg.place.node, &journey->tolls);
    search.near_enough_s =
        journey->nearest_s - (journey->tolls.traffic ? WARY_HORIZON_S : HORIZON_S);
    return search;
}

static void adopt(tai_bot *bot, const tai_search *search)
{
    tai_journey *journey = &bot->journey;
    tai_search_path(bot->scene->graph, search, &journey->path);
    journey->cursor = 0;
    if (search->state == TAI_SEARCH_RUNNING) {
        /* A guess must not take the bot over a ledge. */
        journey->path.count = end_of_walk(bot, TAI_PATH_NODES);
    }
    if (search->state == TAI_SEARCH_FAILED) {
        if (search->goal == journey->leg.place.node) {
            tai_journey_give_up(bot);
        }
    } else {
        rejoin(bot);
    }
}

static void spend(tai_scene *scene, tai_search *search, int most_work)
{
    scene->search_work_left -= tai_search_advance(scene->graph, search, most_work);
}

static void wait_for_search(tai_bot *bot)
{
    bot->journey.search_stage = TAI_PATH_WANTED;
    bot->journey.searched_at = bot->scene->now;
}

static void search_afresh(tai_bot *bot)
{
    tai_search search = begin_search(bot, &bot->scene->graph->frontier);
    spend(bot->scene, &search, QUICK_WORK);
    adopt(bot, &search);
    wait_for_search(bot);
    if (search.state != TAI_SEARCH_RUNNING) {
        bot->journey.search_stage = TAI_PATH_SETTLED;
    }
}

/* Rather than stand and wait for its search, the bot walks on as if there were no tolls. */
static void guess_onward(tai_bot *bot)
{
    tai_search search = begin_search(bot, &bot->scene->graph->frontier);
    search.toll_share = 0.0F;
    spend(bot->scene, &search, QUICK_WORK);
    adopt(bot, &search);
}

/* Takes up the shelved path if it leads to the goal and the bot is still beside it. */
static bool resume(tai_bot *bot, const tai_shelf *shelf)
{
    tai_journey *journey = &bot->journey;
    if (bot->scene->now >= shelf->until || goal_has_drifted(bot, &shelf->path)) {
        return false;
    }
    journey->path = shelf->path;
    journey->cursor = shelf->cursor;
    journey->search_stage = TAI_PATH_SETTLED;
    rejoin(bot);
    return tai_journey_link_into(bot, journey->cursor) == TAI_LINK_WALK && !has_strayed(bot);
}

static void change_goal(tai_bot *bot)
{
    tai_journey *journey = &bot->journey;
    const tai_shelf shelved = journey->shelf;
    if (journey->path.count == 0) {
        journey->shelf.until = 0; /* whatever spoilt this path may have spoilt that one */
    } else if (journey->search_stage == TAI_PATH_SETTLED &&
               journey->path.count - journey->cursor >= REJOIN_NODES) {
        journey->shelf =
            (tai_shelf){journey->path, journey->cursor, bot->scene->now + SHELF_LIFE_MS};
    }
    journey->nearest_s = INFINITY;
    if (journey->path.count == 0 || !resume(bot, &shelved)) {
        search_afresh(bot);
    }
}

void tai_wayfinding_review(tai_bot *bot, const tai_tolls *tolls)
{
    tai_journey *journey = &bot->journey;
    const tai_path *path = &journey->path;
    journey->tolls = *tolls;
    if (path->count == 0 || goal_has_drifted(bot, path)) {
        change_goal(bot);
        return;
    }
    catch_up(bot);
    if (journey->search_stage != TAI_PATH_SETTLED) {
        if (path->count - journey->cursor <= 1) {
            guess_onward(bot);
        }
        return;
    }
    const bool rested = bot->scene->now - journey->searched_at >= SEARCH_GAP_MS;
    const bool running_out = path->count - journey->cursor < LOW_ON_NODES;
    const bool outdated =
        tolls->stale_ms > 0 && bot->scene->now - journey->searched_at >= tolls->stale_ms;
    if (outdated ||
        (running_out && path->nodes[path->count - 1] != path->goal && journey->cursor > 1)) {
        wait_for_search(bot);
    } else if ((running_out && path->nodes[path->count - 1] != journey->leg.place.node) ||
               (rested && has_strayed(bot))) {
        search_afresh(bot);
    }
}

/* The longer a bot waits, the more it may add to the step's work. */
static int overdraft(const tai_bot *bot)
{
    const float lateness = tai_seconds(bot->scene->now - bot->journey.searched_at) / PATIENCE_S;
    return (int)tai_min((float)bot->scene->search_work * lateness * lateness * lateness,
                        MOST_OVERDRAFT);
}

static void resign(const tai_bot *bot, tai_search *search)
{
    search->near_enough_s = bot->journey.nearest_s - HORIZON_S;
    search->greed = RESIGNED_GREED;
    search->toll_share = RESIGNED_TOLL_SHARE;
    search->work = WARY_WORK;
}

static void work_on(tai_bot *bot, tai_search *search)
{
    tai_scene *scene = bot->scene;
    const int extra = overdraft(bot);
    if (search->work < WARY_WORK) {
        const int allowed = scene->search_work_left + extra;
        spend(scene, search,
              allowed < WARY_WORK - search->work ? allowed : WARY_WORK - search->work);
        if (search->work < WARY_WORK || search->state != TAI_SEARCH_RUNNING) {
            return;
        }
        /* Tolls with no way round, as when they ring the goal, would have it search the whole map.
         */
        if (search->tolled) {
            *search = begin_search(bot, search->frontier);
            resign(bot, search);
        }
    }
    spend(scene, search, scene->search_work_left + extra);
}

void tai_wayfinding_continue(tai_bot *bot)
{
    tai_scene *scene = bot->scene;
    tai_journey *journey = &bot->journey;
    tai_slow_search *slow = &scene->slow_search;
    if (journey->search_stage == TAI_PATH_SETTLED) {
        return;
    }
    if (tai_journey_is_busy(bot)) {
        wait_for_search(bot);
        return;
    }
    /* A searcher that lets a step go by, by dying for instance, loses its turn. */
    const bool ours = slow->searcher == bot->body;
    if (!ours && slow->searcher && scene->step - slow->used_in_step <= 1) {
        return;
    }
    if (!ours || journey->search_stage == TAI_PATH_WANTED) {
        slow->search = begin_search(bot, &scene->graph->slow_frontier);
        /* When searches queue up, none can afford to look for a way round tolls. */
        if (scene->now - journey->searched_at > LONG_QUEUE_MS) {
            resign(bot, &slow->search);
        }
        journey->search_stage = TAI_PATH_SEARCHING;
    }
    slow->searcher = bot->body;
    slow->used_in_step = scene->step;
    work_on(bot, &slow->search);
    if (slow->search.state != TAI_SEARCH_RUNNING) {
        adopt(bot, &slow->search);
        journey->search_stage = TAI_PATH_SETTLED;
        slow->searcher = NULL;
    }
}

float tai_wayfinding_seconds_to(const tai_bot *bot, tai_place goal)
{
    tai_scene *scene = bot->scene;
    if (bot->place.node == TAI_NO_NODE || goal.node == TAI_NO_NODE) {
        return tai_scene_estimate(scene, bot->place, goal);
    }
    tai_search search =
        tai_search_begin(&scene->graph->frontier, bot->place.node, goal.node, &(tai_tolls){0});
    spend(scene, &search, MEASURING_WORK);
    tai_path path;
    tai_search_path(scene->graph, &search, &path);
    return path.seconds;
}

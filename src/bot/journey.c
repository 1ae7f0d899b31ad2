#include "bot/journey.h"

#include "base/geometry.h"
#include "bot/bot.h"
#include "bot/obstacles.h"
#include "bot/wayfinding.h"

enum { DEAD_END_MS = 5000, NODES_AHEAD = 4 };

/* In body radii. */
static const float NODE_REACH = 1.5F;
static const float ON_NODE = 0.25F;
static const float SAME_GOAL = 4.0F;

static const float OBSTACLE_TOLL_S = 4.0F;

void tai_journey_reset(tai_journey *journey)
{
    *journey = (tai_journey){
        .searched_at = TAI_LONG_AGO, .busy_at = TAI_LONG_AGO, .obstacle = TAI_NO_NODE};
}

tai_node_index tai_journey_next_node(const tai_journey *journey)
{
    return journey->under_way && journey->cursor < journey->path.count
               ? journey->path.nodes[journey->cursor]
               : TAI_NO_NODE;
}

tai_vec3 tai_journey_point(const tai_bot *bot, int index)
{
    return tai_graph_position(bot->scene->graph, bot->journey.path.nodes[index]);
}

tai_link_kind tai_journey_link_into(const tai_bot *bot, int index)
{
    const tai_path *path = &bot->journey.path;
    return index < path->count ? (tai_link_kind)path->links[index] : TAI_LINK_WALK;
}

static void keep_path(tai_bot *bot, tai_tolls tolls)
{
    tai_journey *journey = &bot->journey;
    if (bot->place.node == TAI_NO_NODE || journey->leg.place.node == TAI_NO_NODE ||
        tai_journey_failed(bot, journey->leg.place.position)) {
        journey->path.count = 0;
        journey->search_stage = TAI_PATH_SETTLED;
        return;
    }
    if (bot->scene->now < journey->obstacle_until) {
        tolls.blocked = journey->obstacle;
        tolls.blocked_s = OBSTACLE_TOLL_S;
    }
    tai_wayfinding_review(bot, &tolls);
}

/* No enemy, post or stroll is worth wading into slime for. */
static bool is_foolhardy(const tai_bot *bot, tai_leg leg)
{
    return tai_scene_harms(bot->scene, leg.place.node) &&
           (bot->task.stance != TAI_STANCE_PRESS_ON || bot->task.kind == TAI_TASK_ROAM);
}

void tai_journey_go(tai_bot *bot, tai_leg leg, const tai_tolls *tolls)
{
    tai_journey *journey = &bot->journey;
    if (!journey->under_way) {
        journey->path.count = 0;
        tai_obstacles_reset(bot);
    }
    journey->under_way = true;
    journey->leg = leg;
    if (tai_journey_is_busy(bot)) {
        tai_obstacles_reset(bot);
        return;
    }
    if (is_foolhardy(bot, leg)) {
        tai_journey_give_up(bot);
    }
    tai_obstacles_overcome(bot);
    keep_path(bot, *tolls);
    /* Better to stand than to push at a wall, where a graph says that there is no way. */
    if (journey->path.count == 0 && tai_journey_failed(bot, leg.place.position)) {
        tai_journey_rest(bot);
    }
}

void tai_journey_insist(tai_bot *bot, tai_leg leg)
{
    tai_journey_go(bot, leg, &(tai_tolls){0});
    bot->journey.under_way = true;
}

void tai_journey_rest(tai_bot *bot)
{
    bot->journey.under_way = false;
    tai_obstacles_make_way(bot);
}

void tai_journey_give_up(tai_bot *bot)
{
    bot->journey.dead_end = bot->journey.leg.place.position;
    bot->journey.dead_end_until = bot->scene->now + DEAD_END_MS;
}

bool tai_journey_failed(const tai_bot *bot, tai_vec3 goal)
{
    return bot->scene->now < bot->journey.dead_end_until &&
           tai_within(bot->journey.dead_end, goal, SAME_GOAL * bot->scene->body_radius);
}

int tai_journey_path(const tai_bot *bot, uint32_t *nodes, int capacity)
{
    const tai_journey *journey = &bot->journey;
    if (!journey->under_way || bot->scene->now < journey->sidestep_until) {
        return 0;
    }
    int count = 0;
    for (int i = journey->cursor > 0 ? journey->cursor - 1 : 0;
         i < journey->path.count && count < capacity; i++) {
        nodes[count++] = journey->path.nodes[i];
    }
    return count;
}

bool tai_journey_is_busy(const tai_bot *bot)
{
    return bot->scene->now - bot->journey.busy_at <= TAI_THINK_MS;
}

void tai_journey_blame(tai_bot *bot, tai_node_index from, tai_node_index to)
{
    tai_graph_penalise(bot->scene->graph, from, to);
    bot->journey.path.count = 0;
}

void tai_journey_report(tai_bot *bot, tai_node_index from, tai_node_index to,
                        tai_link_progress progress)
{
    tai_journey *journey = &bot->journey;
    journey->busy_at = progress == TAI_PROGRESS_BUSY ? bot->scene->now : TAI_LONG_AGO;
    if (progress == TAI_PROGRESS_FAILED) {
        tai_journey_blame(bot, from, to);
    } else if (progress == TAI_PROGRESS_MISSED) {
        journey->path.count = 0;
    }
    for (int i = journey->cursor; progress == TAI_PROGRESS_DONE && i < journey->path.count; i++) {
        if (journey->path.nodes[i] == to) {
            journey->cursor = i + 1;
            break;
        }
    }
}

static void follow_path(tai_bot *bot)
{
    tai_journey *journey = &bot->journey;
    const float reach = NODE_REACH * bot->scene->body_radius;
    tai_wayfinding_continue(bot);
    /* Where the known way ends, the bot waits for the rest. */
    const int stop = journey->path.count - (journey->search_stage != TAI_PATH_SETTLED);
    while (journey->cursor < stop &&
           tai_within(bot->body->position, tai_journey_point(bot, journey->cursor), reach)) {
        journey->cursor++;
    }
    if (journey->cursor > stop && stop >= 0 && tai_journey_link_into(bot, stop) == TAI_LINK_WALK) {
        journey->cursor = stop;
    }
    const bool on_path = journey->cursor < journey->path.count;
    bot->intent.goal = journey->leg.place.position;
    bot->intent.goal_radius = journey->leg.radius;
    bot->intent.waypoint = on_path ? tai_journey_point(bot, journey->cursor) : bot->intent.goal;
    bot->intent.link = tai_journey_link_into(bot, journey->cursor);
    if (on_path && bot->intent.link == TAI_LINK_WALK) {
        bot->intent.waypoint = tai_obstacles_pass(bot, bot->intent.waypoint);
    }
}

/* Where a straight walk to the waypoint is unsafe, the bot goes back to the node before it, or
 * else to the nearest. From that node itself, it trusts the graph's link. */
static void keep_footing(tai_bot *bot)
{
    const tai_scene *scene = bot->scene;
    tai_journey *journey = &bot->journey;
    tai_intent *intent = &bot->intent;
    const tai_vec3 here = bot->body->position;
    if (intent->link != TAI_LINK_WALK || tai_scene_may_walk(scene, here, intent->waypoint)) {
        return;
    }
    const bool on_path = journey->under_way && scene->now >= journey->sidestep_until &&
                         journey->cursor > 0 && journey->cursor <= journey->path.count;
    journey->sidestep_until = scene->now;
    if (on_path && tai_scene_may_walk(scene, here, tai_journey_point(bot, journey->cursor - 1))) {
        const tai_vec3 passed = tai_journey_point(bot, journey->cursor - 1);
        const bool on_link = journey->cursor < journey->path.count &&
                             tai_within(here, passed, ON_NODE * scene->body_radius);
        intent->waypoint = on_link ? intent->waypoint : passed;
        return;
    }
    const tai_node_index node = tai_scene_node_at(scene, here);
    const tai_vec3 refuge = node == TAI_NO_NODE ? here : tai_graph_position(scene->graph, node);
    intent->waypoint = tai_scene_may_walk(scene, here, refuge) ? refuge : here;
    journey->path.count = 0;
}

void tai_journey_steer(tai_bot *bot)
{
    const tai_journey *journey = &bot->journey;
    tai_intent *intent = &bot->intent;
    const tai_vec3 here = bot->body->position;
    const float radius = bot->scene->body_radius;

    intent->link = TAI_LINK_WALK;
    intent->goal_radius = radius;
    if (bot->scene->now < journey->sidestep_until) {
        intent->waypoint = intent->goal = journey->sidestep;
    } else if (journey->under_way) {
        follow_path(bot);
    } else {
        intent->waypoint = intent->goal = here;
    }
    keep_footing(bot);
    intent->moving = !tai_within(here, intent->goal, tai_min(intent->goal_radius, radius));
    intent->speed = intent->moving ? bot->traits.speed : 0.0F;
    bot->body->heading = intent->moving ? tai_direction(here, intent->waypoint) : tai_vec(0, 0, 0);
}

tai_vec3 tai_journey_vista(const tai_bot *bot)
{
    const tai_journey *journey = &bot->journey;
    if (!journey->under_way) {
        return bot->intent.waypoint;
    }
    const int ahead = journey->cursor + NODES_AHEAD;
    return ahead < journey->path.count ? tai_journey_point(bot, ahead)
                                       : journey->leg.place.position;
}

/* How paths are kept at an even cost in each step.
 *
 * A search first gets QUICK_WORK nodes at once, which is enough for most. If it is not done, the
 * bot walks the likeliest way so far and queues for the scene's one sliced search.
 *   - While `path_state` is not TAI_PATH_READY the path is a guess. It holds only walks and swims,
 * so it cannot lead over a ledge, and the bot stops at its end.
 *   - The sliced search gets the step's allowance of nodes. The longer a bot has waited, the more
 *     it may exceed that, so no search starves.
 *   - A search that has queued for long, or has met costs and still not arrived after
 *     FULL_QUALITY_WORK nodes, goes on at a lower quality: greedier, and heeding danger less.
 *   - A far goal is searched for only up to a horizon. The path is extended as it runs out.
 *   - When the goal changes, a long path is saved for a few seconds, since after a dodge or a
 *     detour the bot usually comes back to the same goal.
 *
 * A bot under way that is stuck gets three remedies in turn: after HALT_MS without moving, a
 * sidestep; after STALL_MS without gaining ground, another path; and after three of those, the goal
 * is given up. A host that follows the path itself may take all of that over. */
#include "bot/movement.h"

#include "base/chance.h"
#include "nav/travel.h"

#include <string.h>

enum { DEAD_END_MS = 5000, NODES_AHEAD = 4, CROSSING_GRACE_MS = 1000, OBSTACLE_MS = 2000 };

/* In body radii. */
static const float NODE_REACH = 1.5F;
static const float ON_NODE = 0.25F;
static const float SAME_GOAL = 4.0F;

static const float OBSTACLE_COST_S = 4.0F;
static const float NEXT_POINT_S = 1.5F;
static const float NEAREST_NEXT_POINT_S = 0.6F;

void tai_movement_reset(tai_movement *move, tai_agent *self, const tai_senses *senses)
{
    *move = (tai_movement){.self = self,
                           .senses = senses,
                           .searched_at = TAI_LONG_AGO,
                           .busy_at = TAI_LONG_AGO,
                           .obstacle = TAI_NO_NODE};
}

tai_node_index tai_movement_next_node(const tai_movement *move)
{
    return move->under_way && move->cursor < move->path.count ? move->path.nodes[move->cursor]
                                                              : TAI_NO_NODE;
}

static tai_vec3 path_point(const tai_movement *move, int index)
{
    return tai_graph_position(move->self->scene->graph, move->path.nodes[index]);
}

static tai_link_kind link_into(const tai_movement *move, int index)
{
    const tai_path *path = &move->path;
    return index < path->count ? (tai_link_kind)path->links[index] : TAI_LINK_WALK;
}

void tai_movement_give_up(tai_movement *move)
{
    tai_dead_end *ends = move->dead_ends;
    const tai_vec3 goal = move->goal.place.position;
    if (!tai_within(ends[0].position, goal, SAME_GOAL * move->self->scene->body_radius)) {
        memmove(ends + 1, ends, (TAI_DEAD_ENDS - 1) * sizeof *ends);
    }
    ends[0] = (tai_dead_end){goal, move->self->scene->now + DEAD_END_MS};
}

bool tai_movement_failed(const tai_movement *move, tai_vec3 goal)
{
    const tai_scene *scene = move->self->scene;
    for (int i = 0; i < TAI_DEAD_ENDS && scene->now < move->dead_ends[i].until; i++) {
        if (tai_within(move->dead_ends[i].position, goal, SAME_GOAL * scene->body_radius)) {
            return true;
        }
    }
    return false;
}

bool tai_movement_is_busy(const tai_movement *move)
{
    const tai_time now = move->self->scene->now;
    return now - move->busy_at <= TAI_THINK_MS ||
           (move->crossing.leg == TAI_TO_LANDING && now < move->crossing.until);
}

/* Makes a link that failed look slower, and has the bot look for another path. */
static void blame_link(tai_movement *move, tai_node_index from, tai_node_index to)
{
    tai_graph_penalise(move->self->scene->graph, from, to);
    move->path.count = 0;
}

int tai_movement_path(const tai_movement *move, uint32_t *nodes, int capacity)
{
    if (!move->under_way || move->self->scene->now < move->sidestep_until) {
        return 0;
    }
    int count = 0;
    for (int i = move->cursor > 0 ? move->cursor - 1 : 0; i < move->path.count && count < capacity;
         i++) {
        nodes[count++] = move->path.nodes[i];
    }
    return count;
}

int tai_movement_route(const tai_movement *move, tai_vec3 *points, int capacity)
{
    if (!move->under_way) {
        return 0;
    }
    const tai_path *path = &move->path;
    int count = 0;
    for (int i = move->cursor; i < path->count && count < capacity; i++) {
        points[count++] = path_point(move, i);
    }
    const bool whole = path->count == 0 || path->nodes[path->count - 1] == move->goal.place.node;
    if ((whole || count == 0) && count < capacity) {
        points[count++] = move->goal.place.position;
    }
    return count;
}

void tai_movement_report(tai_movement *move, tai_node_index from, tai_node_index to,
                         tai_link_progress progress)
{
    move->busy_at = progress == TAI_PROGRESS_BUSY ? move->self->scene->now : TAI_LONG_AGO;
    move->blocked |= progress == TAI_PROGRESS_BLOCKED && from == to;
    if (progress == TAI_PROGRESS_BLOCKED && from != to) {
        move->obstacle = from;
        move->obstacle_until = move->self->scene->now + OBSTACLE_MS;
        move->path.count = 0;
    }
    if (progress == TAI_PROGRESS_FAILED) {
        blame_link(move, from, to);
    } else if (progress == TAI_PROGRESS_MISSED) {
        move->path.count = 0;
    }
    for (int i = move->cursor; progress == TAI_PROGRESS_DONE && i < move->path.count; i++) {
        if (move->path.nodes[i] == to) {
            move->cursor = i + 1;
            break;
        }
    }
}

/* Keeping a path */

enum {
    SEARCH_GAP_MS = 300,
    LONG_QUEUE_MS = 100,
    SAVED_PATH_MS = 3000,
    LOW_ON_NODES = 6,
    REJOIN_NODES = 12
};

/* In nodes expanded. */
enum { QUICK_WORK = 24, MEASURING_WORK = 48, FULL_QUALITY_WORK = 700, MOST_EXTRA_WORK = 1200 };

static const float PATIENCE_S = 0.4F;
static const float LOW_QUALITY_WEIGHT = 1.6F;
static const float LOW_QUALITY_COST_SHARE = 0.1F;
static const float STRAY_LIMIT = 6.0F; /* body radii */
static const float HORIZON_S = 8.0F;
static const float TRAFFIC_HORIZON_S = 16.0F; /* a way round the enemy can be a long one */

/* Has the link into that node of the path a take-off and a landing? */
static bool has_ends(const tai_movement *move, int index)
{
    const tai_path *path = &move->path;
    return index > 0 && index < path->count &&
           tai_graph_ends(move->self->scene->graph, path->nodes[index - 1], path->nodes[index]);
}

/* Moves the cursor on if the bot stands at a later node, as it can after a shove or a leap. */
static bool catch_up(tai_movement *move)
{
    const tai_path *path = &move->path;
    for (int i = move->cursor; i < path->count; i++) {
        if (path->nodes[i] == move->self->place.node) {
            const bool walk_on = link_into(move, i + 1) == TAI_LINK_WALK || has_ends(move, i + 1);
            move->cursor = walk_on ? i + 1 : i;
            return true;
        }
    }
    return false;
}

/* The index after the last node, short of `limit`, that can be walked or swum to from the cursor.
 */
static int end_of_walk(const tai_movement *move, int limit)
{
    int end = move->cursor + 1;
    while (end < limit && end < move->path.count &&
           (link_into(move, end) == TAI_LINK_WALK || link_into(move, end) == TAI_LINK_SWIM)) {
        end++;
    }
    return end;
}

static bool is_open(const tai_movement *move, tai_vec3 to)
{
    const tai_vec3 here = move->self->body->position;
    return tai_sight_clear(&move->self->scene->sight, here, to) &&
           tai_scene_may_walk(move->self->scene, here, to);
}

/* The bot has moved since the path was begun, and must not go back to where it was. */
static void rejoin(tai_movement *move)
{
    const tai_vec3 here = move->self->body->position;
    if (catch_up(move)) {
        return;
    }
    const int end = end_of_walk(move, move->cursor + REJOIN_NODES);
    float least_squared = INFINITY;
    for (int i = move->cursor; i < end; i++) {
        const tai_vec3 point = path_point(move, i);
        const float squared = tai_distance_squared(here, point);
        if (squared < least_squared && is_open(move, point)) {
            least_squared = squared;
            move->cursor = i;
        }
    }
    if (move->cursor + 1 < end && is_open(move, path_point(move, move->cursor + 1))) {
        move->cursor++;
    }
}

static bool has_strayed(const tai_movement *move)
{
    const int next = move->cursor < move->path.count ? move->cursor : move->cursor - 1;
    if (next > 0 && move->path.nodes[next - 1] == move->self->place.node) {
        return false;
    }
    const tai_vec3 to = path_point(move, next);
    const float link_length = next > 0 ? tai_distance(path_point(move, next - 1), to) : 0.0F;
    return !tai_within(move->self->body->position, to,
                       link_length + STRAY_LIMIT * move->self->scene->body_radius) ||
           (link_into(move, next) == TAI_LINK_WALK && !is_open(move, to));
}

/* A far goal may drift a long way before the start of the path to it changes. */
static bool goal_has_drifted(const tai_movement *move, const tai_path *path)
{
    const tai_scene *scene = move->self->scene;
    if (path->goal == move->goal.place.node) {
        return false;
    }
    const tai_place old_goal = tai_scene_node_place(scene, path->goal);
    return tai_scene_estimate(scene, old_goal, move->goal.place) >
           0.2F * tai_scene_estimate(scene, move->self->place, old_goal);
}

/* A far goal is searched for only up to a horizon. That is measured from the nearest that the bot
 * has been, so a misleading estimate cannot send it round in a circle. */
static tai_search begin_search(tai_movement *move, tai_frontier *frontier)
{
    move->nearest_s =
        tai_min(move->nearest_s, tai_path_estimate(move->self->scene->graph, &move->costs,
                                                   move->self->place.node, move->goal.place.node));
    tai_search search =
        tai_search_begin(frontier, move->self->place.node, move->goal.place.node, &move->costs);
    search.near_enough_s = move->nearest_s - (move->costs.traffic ? TRAFFIC_HORIZON_S : HORIZON_S);
    return search;
}

static void adopt(tai_movement *move, const tai_search *search)
{
    tai_search_path(move->self->scene->graph, search, &move->path);
    move->cursor = 0;
    if (search->state == TAI_SEARCH_RUNNING) {
        /* A guess must not take the bot over a ledge. */
        move->path.count = end_of_walk(move, TAI_PATH_NODES);
    }
    if (search->state == TAI_SEARCH_FAILED) {
        if (search->goal == move->goal.place.node) {
            tai_movement_give_up(move);
        }
    } else {
        rejoin(move);
    }
}

static void spend(tai_scene *scene, tai_search *search, int most_work)
{
    scene->search_work_left -= tai_search_advance(scene->graph, search, most_work);
}

static void wait_for_search(tai_movement *move)
{
    move->path_state = TAI_PATH_WANTED;
    move->searched_at = move->self->scene->now;
}

static void search_afresh(tai_movement *move)
{
    tai_search search = begin_search(move, &move->self->scene->graph->frontier);
    spend(move->self->scene, &search, QUICK_WORK);
    adopt(move, &search);
    wait_for_search(move);
    if (search.state != TAI_SEARCH_RUNNING) {
        move->path_state = TAI_PATH_READY;
    }
}

/* Rather than stand and wait for its search, the bot walks on as if there were no extra costs. */
static void guess_onward(tai_movement *move)
{
    tai_search search = begin_search(move, &move->self->scene->graph->frontier);
    search.cost_share = 0.0F;
    spend(move->self->scene, &search, QUICK_WORK);
    adopt(move, &search);
}

/* Takes up the saved path if it leads to the goal and the bot is still beside it. */
static bool resume(tai_movement *move, const tai_saved_path *saved)
{
    if (move->self->scene->now >= saved->until || goal_has_drifted(move, &saved->path)) {
        return false;
    }
    move->path = saved->path;
    move->cursor = saved->cursor;
    move->path_state = TAI_PATH_READY;
    rejoin(move);
    return link_into(move, move->cursor) == TAI_LINK_WALK && !has_strayed(move);
}

static void change_goal(tai_movement *move)
{
    const tai_saved_path earlier = move->saved;
    if (move->path.count == 0) {
        move->saved.until = 0; /* whatever spoilt this path may have spoilt that one */
    } else if (move->path_state == TAI_PATH_READY &&
               move->path.count - move->cursor >= REJOIN_NODES) {
        move->saved =
            (tai_saved_path){move->path, move->cursor, move->self->scene->now + SAVED_PATH_MS};
    }
    move->nearest_s = INFINITY;
    if (move->path.count == 0 || !resume(move, &earlier)) {
        search_afresh(move);
    }
}

static void drop_path_if_closed(tai_movement *move)
{
    const tai_graph *graph = move->self->scene->graph;
    if (move->closures == graph->closures) {
        return;
    }
    move->closures = graph->closures;
    move->saved.until = 0;
    /* A search under way may have gone through the link. */
    move->path.count = move->path_state == TAI_PATH_SEARCHING ? 0 : move->path.count;
    for (int i = move->cursor > 0 ? move->cursor : 1; i < move->path.count; i++) {
        const tai_edge *edge = tai_graph_edge(graph, move->path.nodes[i - 1], move->path.nodes[i]);
        move->path.count = (edge->closed & move->costs.teams) != 0 ? 0 : move->path.count;
    }
}

/* False too once the bot has strayed from that walk, as when the game has taken it across. */
static bool approaches_take_off(const tai_movement *move)
{
    if (!has_ends(move, move->cursor) || move->crossing.leg != TAI_TO_TAKE_OFF) {
        return false;
    }
    const tai_scene *scene = move->self->scene;
    const tai_node_index *to = &move->path.nodes[move->cursor];
    const tai_vec3 take_off = tai_graph_ends(scene->graph, to[-1], *to)->take_off;
    return tai_within(move->self->body->position, take_off,
                      tai_distance(path_point(move, move->cursor - 1), take_off) +
                          STRAY_LIMIT * scene->body_radius);
}

/* At each thought of a bot under way: searches again if the path no longer serves. */
static void review_path(tai_movement *move, const tai_path_costs *costs)
{
    const tai_path *path = &move->path;
    move->costs = *costs;
    move->costs.teams = 1U << move->self->body->team;
    drop_path_if_closed(move);
    if (path->count == 0 || goal_has_drifted(move, path)) {
        change_goal(move);
        return;
    }
    /* A take-off can lie nearer to the node beyond it than to its own. */
    if (approaches_take_off(move)) {
        return;
    }
    catch_up(move);
    if (move->path_state != TAI_PATH_READY) {
        if (path->count - move->cursor <= 1) {
            guess_onward(move);
        }
        return;
    }
    const bool rested = move->self->scene->now - move->searched_at >= SEARCH_GAP_MS;
    const bool running_out = path->count - move->cursor < LOW_ON_NODES;
    const bool outdated =
        costs->stale_ms > 0 && move->self->scene->now - move->searched_at >= costs->stale_ms;
    if (outdated ||
        (running_out && path->nodes[path->count - 1] != path->goal && move->cursor > 1)) {
        wait_for_search(move);
    } else if ((running_out && path->nodes[path->count - 1] != move->goal.place.node) ||
               (rested && has_strayed(move))) {
        search_afresh(move);
    }
}

/* The longer a bot waits, the more it may add to the step's work. */
static int extra_work(const tai_movement *move)
{
    const float lateness = tai_seconds(move->self->scene->now - move->searched_at) / PATIENCE_S;
    return (int)tai_min((float)move->self->scene->search_work * lateness * lateness * lateness,
                        MOST_EXTRA_WORK);
}

static void lower_quality(const tai_movement *move, tai_search *search)
{
    search->near_enough_s = move->nearest_s - HORIZON_S;
    search->heuristic_weight = LOW_QUALITY_WEIGHT;
    search->cost_share = LOW_QUALITY_COST_SHARE;
    search->work = FULL_QUALITY_WORK;
}

static void work_on(tai_movement *move, tai_search *search)
{
    tai_scene *scene = move->self->scene;
    const int extra = extra_work(move);
    if (search->work < FULL_QUALITY_WORK) {
        const int allowed = scene->search_work_left + extra;
        spend(scene, search,
              allowed < FULL_QUALITY_WORK - search->work ? allowed
                                                         : FULL_QUALITY_WORK - search->work);
        if (search->work < FULL_QUALITY_WORK || search->state != TAI_SEARCH_RUNNING) {
            return;
        }
        /* Costs with no way round, as when they ring the goal, would flood the whole map. */
        if (search->met_entry_cost) {
            *search = begin_search(move, search->frontier);
            lower_quality(move, search);
        }
    }
    spend(scene, search, scene->search_work_left + extra);
}

/* In each step of a bot under way: goes on with a search that it is waiting for. */
static void continue_search(tai_movement *move)
{
    tai_scene *scene = move->self->scene;
    tai_sliced_search *sliced = &scene->sliced_search;
    if (move->path_state == TAI_PATH_READY) {
        return;
    }
    if (tai_movement_is_busy(move)) {
        wait_for_search(move);
        return;
    }
    /* A searcher that lets a step go by, by dying for instance, loses its turn. */
    const bool ours = sliced->searcher == move->self->body;
    if (!ours && sliced->searcher && scene->step - sliced->used_in_step <= 1) {
        return;
    }
    if (!ours || move->path_state == TAI_PATH_WANTED) {
        sliced->search = begin_search(move, &scene->graph->sliced_frontier);
        /* When searches queue up, none can afford to look for a way round danger. */
        if (scene->now - move->searched_at > LONG_QUEUE_MS) {
            lower_quality(move, &sliced->search);
        }
        move->path_state = TAI_PATH_SEARCHING;
    }
    sliced->searcher = move->self->body;
    sliced->used_in_step = scene->step;
    work_on(move, &sliced->search);
    if (sliced->search.state != TAI_SEARCH_RUNNING) {
        adopt(move, &sliced->search);
        move->path_state = TAI_PATH_READY;
        sliced->searcher = NULL;
    }
}

float tai_movement_seconds_to(const tai_movement *move, tai_place goal)
{
    tai_scene *scene = move->self->scene;
    if (move->self->place.node == TAI_NO_NODE || goal.node == TAI_NO_NODE) {
        return tai_scene_estimate(scene, move->self->place, goal);
    }
    tai_search search = tai_search_begin(&scene->graph->frontier, move->self->place.node, goal.node,
                                         &(tai_path_costs){.teams = 1U << move->self->body->team});
    spend(scene, &search, MEASURING_WORK);
    tai_path path;
    tai_search_path(scene->graph, &search, &path);
    return path.seconds;
}

/* Stepping aside, and getting unstuck */

enum {
    HALT_MS = 400,
    STALL_MS = 3000,
    LAST_STRETCH_MS = 1200,
    REMEDIES_BEFORE_GIVING_UP = 3,
    STAND_ASIDE_MS = 600
};

/* In body radii. */
static const float HALT_RADIUS = 1.0F;
static const float STALL_RADIUS = 8.0F;
static const float TOUCHING = 2.3F;
static const float ONCOMING = 5.0F;
static const float SIDESTEP = 4.0F;

/* How long the bot has stayed within `radius` of one spot. */
static tai_time time_within(const tai_movement *move, tai_stuck_timer *timer, float radius)
{
    if (!tai_within(move->self->body->position, timer->position,
                    radius * move->self->scene->body_radius)) {
        *timer = (tai_stuck_timer){move->self->body->position, move->self->scene->now};
    }
    return move->self->scene->now - timer->since;
}

static void reset_stuck_timers(tai_movement *move)
{
    move->rooted = move->halt = move->stall =
        (tai_stuck_timer){move->self->body->position, move->self->scene->now};
    move->last_stretch.since = move->self->scene->now;
    move->remedies = 0;
}

bool tai_movement_sidestep(tai_movement *move, tai_vec3 direction, float distance)
{
    const tai_scene *scene = move->self->scene;
    const tai_vec3 to = tai_scene_walk(scene, move->self->place, direction, distance).position;
    const tai_vec3 step = tai_sub(to, move->self->body->position);
    if (tai_dot(step, direction) < 1.5F * scene->body_radius ||
        !tai_scene_may_walk(scene, move->self->body->position, to)) {
        return false;
    }
    move->sidestep = to;
    move->sidestep_until =
        scene->now +
        tai_milliseconds(tai_length(step) / (scene->run_speed * move->self->traits.speed));
    return true;
}

enum { LEAST_IN_A_CROWD = 3, MOST_IN_A_CROWD = 24, WAYS_OUT = 12 };

static const float ONWARD_BIAS = 0.3F;

/* In body radii. */
static const float CROWD = 7.0F;
static const float GLANCING = 1.7F;
static const float ESCAPE = 12.0F;

/* The offsets of the bodies round a bot, friend or foe. */
typedef struct crowd {
    int count;
    tai_vec3 offsets[MOST_IN_A_CROWD];
} crowd;

static void find_crowd(const tai_movement *move, crowd *found)
{
    tai_neighbour around[MOST_IN_A_CROWD];
    found->count = tai_senses_neighbours(move->senses, CROWD * move->self->scene->body_radius,
                                         around, MOST_IN_A_CROWD);
    for (int i = 0; i < found->count; i++) {
        found->offsets[i] = tai_sub(around[i].position, move->self->body->position);
    }
}

/* How far a body can go along `way` before it runs into another, rather than slides past it. */
static float room_along(const crowd *around, tai_vec3 way, float body_radius, float farthest)
{
    for (int i = 0; i < around->count; i++) {
        const float ahead = tai_dot(around->offsets[i], way);
        if (ahead > 0.0F &&
            tai_within(around->offsets[i], tai_scale(way, ahead), GLANCING * body_radius)) {
            farthest = tai_min(farthest, ahead - body_radius);
        }
    }
    return farthest;
}

/* Sidesteps through the best gap, where a blind step would only meet another body. False if the
 * bot is in no crowd, or sees no gap. */
static bool leave_crowd(tai_movement *move)
{
    const tai_scene *scene = move->self->scene;
    if (scene->space != TAI_SPACE_TOP_DOWN) {
        return false;
    }
    crowd around;
    find_crowd(move, &around);
    const tai_vec3 here = move->self->body->position;
    const tai_vec3 onward = tai_direction(here, move->goal.place.position);
    tai_vec3 best = {0};
    float best_worth = 0.0F;
    for (int i = 0; around.count >= LEAST_IN_A_CROWD && i < WAYS_OUT; i++) {
        const float angle = (float)(2 * i - WAYS_OUT) * TAI_PI / WAYS_OUT;
        const tai_vec3 way = tai_turn(onward, tai_scene_side(scene, onward), angle);
        const float room =
            room_along(&around, way, scene->body_radius, ESCAPE * scene->body_radius);
        const tai_vec3 end = tai_scene_walk(scene, move->self->place, way, room).position;
        const float gain = tai_dot(tai_sub(end, here), way);
        const float worth = gain * (1.0F + ONWARD_BIAS * tai_dot(way, onward));
        if (worth > best_worth) {
            best_worth = worth;
            best = tai_scale(way, gain);
        }
    }
    return best_worth > 0.0F && tai_movement_sidestep(move, tai_unit(best), tai_length(best));
}

/* Steps off the line that something travels along in `direction`: to `side` if there is room,
 * else to the other, else ahead of it. */
static bool step_off_line(tai_movement *move, tai_vec3 direction, tai_vec3 side)
{
    const float distance = SIDESTEP * move->self->scene->body_radius;
    return (move->self->scene->space != TAI_SPACE_SIDE_ON &&
            (tai_movement_sidestep(move, side, distance) ||
             tai_movement_sidestep(move, tai_scale(side, -1.0F), distance))) ||
           tai_movement_sidestep(move, direction, distance);
}

static void yield_to(tai_movement *move, const tai_player *teammate)
{
    const tai_vec3 away = tai_direction(teammate->position, move->self->body->position);
    const tai_vec3 course = teammate->is_bot ? teammate->heading : tai_unit(teammate->velocity);
    const tai_vec3 line = tai_dot(course, away) > 0.0F ? course : away;
    const tai_vec3 side = tai_scene_side(move->self->scene, line);
    if (step_off_line(move, line, tai_dot(side, away) >= 0.0F ? side : tai_scale(side, -1.0F))) {
        move->sidestep_until += STAND_ASIDE_MS;
    } else {
        move->hop = true;
    }
}

/* Moves out of the way of a teammate who is coming through. */
static void make_way(tai_movement *move)
{
    const tai_scene *scene = move->self->scene;
    const tai_player *teammate = tai_senses_nearest_teammate(move->senses);
    if (!teammate || (scene->now < move->sidestep_until && move->self->intent.moving)) {
        return;
    }
    const tai_vec3 offset = tai_sub(move->self->body->position, teammate->position);
    const float gap = tai_length(offset) / scene->body_radius;
    const tai_vec3 push = teammate->is_bot ? teammate->heading
                                           : tai_scale(teammate->velocity, 2.0F / scene->run_speed);
    const bool oncoming = gap < ONCOMING && tai_dot(push, tai_unit(offset)) > 0.8F;
    /* A human who pushes against the bot has no speed to show for it. */
    const bool touching = gap < TOUCHING && (!teammate->is_bot || tai_dot(push, offset) > 0.0F);
    if (oncoming || touching) {
        yield_to(move, teammate);
    }
}

/* `waypoint`, or a point beside it if a teammate is coming the other way: all keep to one side. */
static tai_vec3 pass_teammate(const tai_movement *move, tai_vec3 waypoint)
{
    const tai_scene *scene = move->self->scene;
    const tai_vec3 here = move->self->body->position;
    const tai_player *teammate = tai_senses_nearest_teammate(move->senses);
    if (scene->space != TAI_SPACE_TOP_DOWN || !teammate ||
        !tai_within(teammate->position, here, SIDESTEP * scene->body_radius)) {
        return waypoint;
    }
    const tai_vec3 way = tai_direction(here, waypoint);
    const bool head_on = tai_dot(way, tai_direction(here, teammate->position)) > 0.5F &&
                         tai_dot(way, teammate->heading) < -0.3F;
    const tai_vec3 slant = tai_add(way, tai_scene_side(scene, way));
    const tai_vec3 aside = tai_advance(here, slant, 2.0F * scene->body_radius);
    return head_on && tai_scene_may_walk(scene, here, aside) ? aside : waypoint;
}

/* Finds whoever the bot is pressed against, friend or foe. */
static bool find_blocker(const tai_movement *move, tai_neighbour *blocker)
{
    tai_neighbour around[MOST_IN_A_CROWD];
    const int count = tai_senses_neighbours(move->senses, TOUCHING * move->self->scene->body_radius,
                                            around, MOST_IN_A_CROWD);
    for (int i = 0; i < count; i++) {
        if (tai_dot(tai_sub(around[i].position, move->self->body->position),
                    move->self->body->heading) > 0.0F) {
            *blocker = around[i];
            return true;
        }
    }
    return false;
}

static bool has_right_of_way(const tai_player *player, const tai_player *other)
{
    if (player->is_bot != other->is_bot) {
        return !player->is_bot;
    }
    return player->carrying != other->carrying ? player->carrying : player < other;
}

/* Those who press on behind a teammate leave nobody room to move. */
static bool leave_queue(tai_movement *move, const tai_player *ahead)
{
    return move->self->scene->space == TAI_SPACE_TOP_DOWN &&
           tai_dot(ahead->heading, move->self->body->heading) > 0.0F &&
           tai_movement_sidestep(move, tai_direction(ahead->position, move->self->body->position),
                                 2.0F * SIDESTEP * move->self->scene->body_radius);
}

static void avoid(tai_movement *move, tai_vec3 obstacle)
{
    move->obstacle = tai_scene_node_at(move->self->scene, obstacle);
    move->obstacle_until = move->self->scene->now + OBSTACLE_MS;
}

void tai_movement_go_round(tai_movement *move, tai_vec3 danger)
{
    const tai_vec3 here = move->self->body->position;
    const tai_vec3 back = tai_unit(tai_vec(here.x - danger.x, here.y - danger.y, 0));
    const tai_vec3 side = tai_scene_side(move->self->scene, back);
    avoid(move, danger);
    move->path.count = 0;
    step_off_line(move, back,
                  tai_scale(side, tai_dot(side, move->self->body->heading) < 0.0F ? -1.0F : 1.0F));
}

static void end_halt(tai_movement *move, tai_time halted_ms)
{
    if (leave_crowd(move)) {
        move->halt.since = move->self->scene->now;
        move->path.count = 0;
        return;
    }
    tai_neighbour blocker = {0};
    const bool blocked = find_blocker(move, &blocker);
    const tai_player *teammate = blocker.teammate;
    if (teammate && has_right_of_way(move->self->body, teammate) &&
        halted_ms < 2 * (tai_time)HALT_MS) {
        return;
    }
    move->halt.since = move->self->scene->now;
    move->hop = true;
    move->path.count = 0;
    if (blocked) {
        avoid(move, blocker.position);
    }
    if (teammate && tai_dot(teammate->heading, move->self->body->heading) < 0.0F) {
        yield_to(move, teammate);
    } else if (!teammate || !leave_queue(move, teammate)) {
        const tai_vec3 side = tai_scene_side(move->self->scene, move->self->body->heading);
        const float sign = tai_chance(&move->self->random, 0.5F) ? 1.0F : -1.0F;
        step_off_line(move, tai_scale(move->self->body->heading, -1.0F), tai_scale(side, sign));
    }
}

static void end_stall(tai_movement *move)
{
    const tai_node_index next = tai_movement_next_node(move);
    if (next != TAI_NO_NODE && move->cursor > 0 && !find_blocker(move, &(tai_neighbour){0})) {
        blame_link(move, move->path.nodes[move->cursor - 1], next);
    }
    move->path.count = 0;
    if (++move->remedies == REMEDIES_BEFORE_GIVING_UP) {
        /* An unarmed body that no remedy has stirred is one that the game steers and fights with.
         */
        if (move->rooted.since > move->stall.since || move->self->body->weapons != 0) {
            tai_movement_give_up(move);
        }
        reset_stuck_timers(move);
    }
}

/* Has it long been at the end of its path, and still short of a goal that stays put? */
static bool is_out_of_reach(tai_movement *move)
{
    const tai_vec3 end = move->goal.place.position;
    if (move->self->place.node == TAI_NO_NODE || move->self->place.node != move->goal.place.node ||
        !tai_within(end, move->last_stretch.position, move->self->scene->body_radius) ||
        tai_within(end, move->self->body->position, SIDESTEP * move->self->scene->body_radius)) {
        move->last_stretch = (tai_stuck_timer){end, move->self->scene->now};
    }
    const float walk_s = move->goal.place.node == TAI_NO_NODE
                             ? 0.0F
                             : tai_distance(end, tai_graph_position(move->self->scene->graph,
                                                                    move->goal.place.node)) /
                                   move->self->scene->run_speed;
    return move->self->scene->now - move->last_stretch.since >
           LAST_STRETCH_MS + tai_milliseconds(walk_s);
}

/* A halt would begin the search again, and a long one would then never end. */
static bool awaits_path(const tai_movement *move)
{
    return move->path_state != TAI_PATH_READY && move->cursor + 1 >= move->path.count;
}

static void get_unstuck(tai_movement *move)
{
    const tai_time now = move->self->scene->now;
    if (move->self->intent.link == TAI_LINK_RIDE || awaits_path(move)) {
        move->halt.since = now;
    }
    if (move->goal.is_combat_step) {
        move->stall.since = now;
    }
    time_within(move, &move->rooted, ON_NODE);
    const tai_time halted_ms = time_within(move, &move->halt, HALT_RADIUS);
    const tai_time stalled_ms = time_within(move, &move->stall, STALL_RADIUS);
    if (stalled_ms == 0) {
        move->remedies = 0;
    }
    if (now < move->sidestep_until) {
        move->halt.since = now;
        /* One who has only backed out of a doorway is still in the way. */
        make_way(move);
    } else if (is_out_of_reach(move)) {
        tai_movement_give_up(move);
        reset_stuck_timers(move);
    } else if (stalled_ms >= (tai_time)STALL_MS * (move->remedies + 1)) {
        end_stall(move);
    } else if (halted_ms >= HALT_MS) {
        end_halt(move, halted_ms);
    }
}

/* Where the host gets bots unstuck, only the choice of path and goal, and manners, are left. */
static void heed_host(tai_movement *move)
{
    const bool blocked = move->blocked && !awaits_path(move);
    move->blocked = false;
    tai_neighbour blocker = {0};
    if (move->self->scene->now < move->sidestep_until) {
        make_way(move);
    } else if (is_out_of_reach(move)) {
        tai_movement_give_up(move);
        reset_stuck_timers(move);
    } else if (blocked) {
        move->path.count = 0;
        if (find_blocker(move, &blocker)) {
            avoid(move, blocker.position);
        }
        const tai_player *teammate = blocker.teammate;
        if (teammate && tai_dot(teammate->heading, move->self->body->heading) < 0.0F &&
            !has_right_of_way(move->self->body, teammate)) {
            yield_to(move, teammate);
        }
    }
}

/* Steering */

static void keep_path(tai_movement *move, tai_path_costs costs)
{
    if (move->self->place.node == TAI_NO_NODE || move->goal.place.node == TAI_NO_NODE ||
        tai_movement_failed(move, move->goal.place.position)) {
        move->path.count = 0;
        move->path_state = TAI_PATH_READY;
        return;
    }
    if (move->self->scene->now < move->obstacle_until) {
        costs.blocked = move->obstacle;
        costs.blocked_s = OBSTACLE_COST_S;
    }
    review_path(move, &costs);
}

/* No enemy, post or wandering is worth wading into slime for. */
static bool leads_into_harm(const tai_movement *move, tai_goal goal)
{
    return tai_scene_harms(move->self->scene, goal.place.node) &&
           (move->self->task.stance != TAI_STANCE_PRESS_ON ||
            move->self->task.kind == TAI_TASK_ROAM);
}

void tai_movement_go(tai_movement *move, tai_goal goal, const tai_path_costs *costs)
{
    if (!move->under_way) {
        move->path.count = 0;
        reset_stuck_timers(move);
    }
    move->under_way = true;
    move->goal = goal;
    if (tai_movement_is_busy(move)) {
        reset_stuck_timers(move);
        return;
    }
    if (leads_into_harm(move, goal)) {
        tai_movement_give_up(move);
    }
    if (move->self->scene->game_walks || move->self->body->busy) {
        reset_stuck_timers(move);
    } else if (move->self->scene->graph && move->self->scene->graph->host_unsticks) {
        heed_host(move);
    } else {
        get_unstuck(move);
    }
    keep_path(move, *costs);
    /* Better to stand than to push at a wall, where a graph says that there is no way. */
    if (move->path.count == 0 && tai_movement_failed(move, goal.place.position)) {
        tai_movement_rest(move);
    }
}

void tai_movement_insist(tai_movement *move, tai_goal goal)
{
    tai_movement_go(move, goal, &(tai_path_costs){0});
    move->under_way = true;
}

void tai_movement_rest(tai_movement *move)
{
    move->under_way = false;
    /* A host that steers its bots has the others go round one that is at work. */
    const tai_graph *graph = move->self->scene->graph;
    const bool rooted = graph && graph->host_unsticks && move->self->task.action == TAI_ACTION_USE;
    if (rooted) {
        move->sidestep_until = 0;
    } else if (!move->self->scene->game_walks) {
        make_way(move);
    }
}

/* Steers by the link's take-off and landing, if it has them. */
static void cross(tai_movement *move)
{
    const tai_scene *scene = move->self->scene;
    const tai_vec3 here = move->self->body->position;
    const tai_node_index to = tai_movement_next_node(move);
    const tai_node_index from = move->cursor > 0 ? move->path.nodes[move->cursor - 1] : TAI_NO_NODE;
    const tai_link_ends *ends =
        from != TAI_NO_NODE && to != TAI_NO_NODE ? tai_graph_ends(scene->graph, from, to) : NULL;
    tai_crossing *crossing = &move->crossing;
    const bool overdue = crossing->leg == TAI_TO_LANDING && scene->now >= crossing->until;
    if (ends != crossing->ends || overdue) {
        *crossing = (tai_crossing){.ends = ends};
    }
    if (!ends) {
        return;
    }
    const float reach = NODE_REACH * scene->body_radius;
    if (crossing->leg == TAI_TO_TAKE_OFF && tai_within(here, ends->take_off, reach)) {
        crossing->leg = TAI_TO_LANDING;
        crossing->until = scene->now + CROSSING_GRACE_MS +
                          tai_milliseconds(tai_graph_edge(scene->graph, from, to)->seconds);
    } else if (crossing->leg == TAI_TO_LANDING && tai_within(here, ends->landing, reach)) {
        crossing->leg = TAI_TO_NODE;
    }
    tai_intent *intent = &move->self->intent;
    intent->link = crossing->leg == TAI_TO_LANDING ? intent->link : TAI_LINK_WALK;
    if (crossing->leg != TAI_TO_NODE) {
        intent->waypoint = crossing->leg == TAI_TO_LANDING ? ends->landing : ends->take_off;
    }
}

static void follow_path(tai_movement *move)
{
    const float reach = NODE_REACH * move->self->scene->body_radius;
    continue_search(move);
    /* Where the known way ends, the bot waits for the rest. */
    const int stop = move->path.count - (move->path_state != TAI_PATH_READY);
    while (move->cursor < stop &&
           tai_within(move->self->body->position, path_point(move, move->cursor), reach)) {
        move->cursor++;
    }
    if (move->cursor > stop && stop >= 0 && link_into(move, stop) == TAI_LINK_WALK) {
        move->cursor = stop;
    }
    const bool on_path = move->cursor < move->path.count;
    move->self->intent.goal = move->goal.place.position;
    move->self->intent.goal_radius = move->goal.radius;
    move->self->intent.waypoint =
        on_path ? path_point(move, move->cursor) : move->self->intent.goal;
    move->self->intent.link = link_into(move, move->cursor);
    cross(move);
    if (on_path && move->self->intent.link == TAI_LINK_WALK) {
        move->self->intent.waypoint = pass_teammate(move, move->self->intent.waypoint);
    }
}

/* Where a straight walk to the waypoint is unsafe, the bot goes back to the node before it, or
 * else to the nearest. From that node itself, it trusts the graph's link. */
static void keep_footing(tai_movement *move)
{
    const tai_scene *scene = move->self->scene;
    tai_intent *intent = &move->self->intent;
    const tai_vec3 here = move->self->body->position;
    if (intent->link != TAI_LINK_WALK || tai_scene_may_walk(scene, here, intent->waypoint)) {
        return;
    }
    const bool on_path = move->under_way && scene->now >= move->sidestep_until &&
                         move->cursor > 0 && move->cursor <= move->path.count;
    move->sidestep_until = scene->now;
    if (on_path && tai_scene_may_walk(scene, here, path_point(move, move->cursor - 1))) {
        const tai_vec3 passed = path_point(move, move->cursor - 1);
        const bool on_link = move->cursor < move->path.count &&
                             tai_within(here, passed, ON_NODE * scene->body_radius);
        intent->waypoint = on_link ? intent->waypoint : passed;
        return;
    }
    const tai_node_index node = tai_scene_node_at(scene, here);
    const tai_vec3 refuge = node == TAI_NO_NODE ? here : tai_graph_position(scene->graph, node);
    intent->waypoint = tai_scene_may_walk(scene, here, refuge) ? refuge : here;
    move->path.count = 0;
}

void tai_movement_steer(tai_movement *move)
{
    tai_intent *intent = &move->self->intent;
    const tai_vec3 here = move->self->body->position;
    const float radius = move->self->scene->body_radius;

    intent->link = TAI_LINK_WALK;
    intent->goal_radius = radius;
    if (move->self->scene->now < move->sidestep_until) {
        intent->waypoint = intent->goal = move->sidestep;
    } else if (move->under_way) {
        follow_path(move);
    } else {
        intent->waypoint = intent->goal = here;
    }
    keep_footing(move);
    intent->moving = !tai_within(here, intent->goal, tai_min(intent->goal_radius, radius));
    intent->speed = intent->moving ? move->self->traits.speed : 0.0F;
    move->self->body->heading =
        intent->moving ? tai_direction(here, intent->waypoint) : tai_vec(0, 0, 0);
}

tai_vec3 tai_movement_look_ahead(const tai_movement *move)
{
    if (!move->under_way) {
        return move->self->intent.waypoint;
    }
    const int ahead = move->cursor + NODES_AHEAD;
    return ahead < move->path.count ? path_point(move, ahead) : move->goal.place.position;
}

tai_vec3 tai_movement_next_point(const tai_movement *move)
{
    const tai_agent *self = move->self;
    float left = move->under_way && !move->goal.is_combat_step
                     ? NEXT_POINT_S * self->scene->run_speed
                     : INFINITY;
    tai_vec3 point = self->body->position;
    for (int i = move->cursor; i < move->path.count; i++) {
        left -= tai_distance(point, path_point(move, i));
        point = path_point(move, i);
        /* A game that walks its own line passes nodes without touching them. */
        if (left <= 0.0F && !tai_within(point, self->body->position,
                                        NEAREST_NEXT_POINT_S * self->scene->run_speed)) {
            return point;
        }
    }
    return self->task.place.position;
}

/* How a bot is steered.
 *
 * Keys act some ticks after the last known state. So the pilot logs every key that it gives,
 * replays the log from that state, and plans from the body that results.
 *   - It thinks every THINK_TICKS. In between it plays its plan, for as long as that plan is safe,
 *     the body is where the plan says, and the goal has not moved far.
 *   - Plans follow the goal's flow field. After STALL_TICKS without progress along the field, the
 *     pilot takes a detour through the graph, until it has got past the place where it stalled.
 *     Each further detour for the same goal must gain more than twice as much before it ends.
 *   - It gives a goal up when neither the field nor a detour has brought it nearer for long.
 *   - While the hook is kept for an enemy, plans do without it.
 *   - Keys that turn out as predicted are added to the terrain's trails. */
#include "hosts/teeworlds/move/pilot.h"

#include <stdlib.h>

/* The key log holds the keys given for the latest ticks, some of which have yet to act. */

enum { LOG_TICKS = 64, LONG_GAP = -1 };

/* A zeroed log is empty. */
typedef struct key_log {
    tw_controls keys[LOG_TICKS]; /* by tick */
    int64_t resumed_tick;
    int64_t next_tick; /* the first that has no keys yet */
} key_log;

enum { LONG_GAP_TICKS = 20 };

static void log_keys(key_log *log, tw_controls keys)
{
    log->keys[(uint64_t)log->next_tick++ % LOG_TICKS] = keys;
}

/* For a tick that has none yet, the last that were given. */
static tw_controls logged_keys(const key_log *log, int64_t tick)
{
    const int64_t given = tick < log->next_tick ? tick : log->next_tick - 1;
    return log->keys[(uint64_t)given % LOG_TICKS];
}

/* Makes `tick` the next, and repeats the last keys through any gap. Returns the ticks since the
 * last call, or LONG_GAP after a gap so long that the body must have died. */
static int resume_log(key_log *log, int64_t tick)
{
    const int64_t elapsed = tick - log->resumed_tick;
    const bool absent = elapsed < 0 || elapsed > LONG_GAP_TICKS;
    if (absent) {
        *log = (key_log){0};
    }
    while (!absent && log->next_tick < tick) {
        log_keys(log, logged_keys(log, tick));
    }
    log->resumed_tick = log->next_tick = tick;
    return absent ? LONG_GAP : (int)elapsed;
}

/* A detour is the slow, sure way to a goal: a path through the graph, by walks and proven leaps. */

typedef struct search_node {
    float seconds; /* from the start of the path */
    int way_in;    /* the link by which the search came */
    int way_on;    /* for a node on the path, the link to take */
} search_node;

typedef struct detour_state {
    const tw_graph *graph;
    search_node *marks; /* for each node */
    tai_heap heap;
    int end;      /* the path's last node */
    int take_off; /* the node at which the present walk ends */
    /* The leap in progress. */
    tw_controls controls[TW_LEAP_MAX_TICKS];
    int leap_tick, leap_length;
    int landing;
} detour_state;

typedef enum detour_advice {
    ADVICE_WALK, /* go to `take_off` and stop there */
    ADVICE_LEAP, /* use the controls from `leap_tick` on */
    ADVICE_NONE  /* the nodes lead no nearer */
} detour_advice;

enum { NO_LINK = -1, HEAP_ENTRIES_PER_NODE = 8 };

/* A path that takes a second longer is chosen if it ends this much nearer to the goal. */
static const float distance_per_second = 16;
static const float leap_overhead_seconds = 0.25F; /* for stopping at the take-off */

/* False if out of memory; free the detour in either case. */
static bool detour_init(detour_state *detour, const tw_graph *graph)
{
    detour->graph = graph;
    detour->marks = calloc((size_t)graph->capacity, sizeof *detour->marks);
    const uint32_t entries = (uint32_t)graph->capacity * HEAP_ENTRIES_PER_NODE;
    detour->heap =
        (tai_heap){.entries = calloc(entries, sizeof(tai_heap_entry)), .capacity = entries};
    return detour->marks != NULL && detour->heap.entries != NULL;
}

static void detour_free(detour_state *detour)
{
    free(detour->marks);
    free(detour->heap.entries);
}

/* The path will be searched for again once any leap is over. */
static void detour_forget_path(detour_state *detour)
{
    detour->end = TW_NO_NODE;
}

/* Begins a detour. A body in the air first goes back to `last_node`, if there is one. */
static void detour_begin(detour_state *detour, int last_node)
{
    detour_forget_path(detour);
    detour->take_off = last_node;
    detour->leap_length = 0;
}

static void follow_links(detour_state *detour, tai_heap_entry entry)
{
    const tw_node *node = &detour->graph->nodes[entry.node];
    for (int i = node->first_link; i < node->first_link + node->link_count; i++) {
        const tai_link *link = &detour->graph->links[i];
        const float seconds =
            entry.cost + link->seconds + (link->kind == TAI_LINK_WALK ? 0 : leap_overhead_seconds);
        if (seconds < detour->marks[link->to].seconds &&
            tai_heap_push(&detour->heap, (tai_heap_entry){seconds, (int)link->to})) {
            detour->marks[link->to] = (search_node){seconds, i, NO_LINK};
        }
    }
}

/* Finds the reachable node that is nearest to the goal, and marks the way to it. */
static void find_path(detour_state *detour, const tw_field *field, int start)
{
    const tw_graph *graph = detour->graph;
    for (int i = 0; i < graph->count; i++) {
        detour->marks[i] = (search_node){i == start ? 0 : INFINITY, NO_LINK, NO_LINK};
    }
    detour->heap.count = 0;
    tai_heap_push(&detour->heap, (tai_heap_entry){0, start});
    detour->end = start;
    float best = INFINITY;
    while (detour->heap.count > 0) {
        const tai_heap_entry entry = tai_heap_pop(&detour->heap);
        if (entry.cost > detour->marks[entry.node].seconds) {
            continue;
        }
        const float score = tw_field_distance(field, graph->nodes[entry.node].position) +
                            entry.cost * distance_per_second;
        if (score < best) {
            best = score;
            detour->end = entry.node;
        }
        follow_links(detour, entry);
    }
    for (int link = detour->marks[detour->end].way_in; link != NO_LINK;) {
        search_node *mark = &detour->marks[graph->links[link].from];
        mark->way_on = link;
        link = mark->way_in;
    }
}

/* True if the rest of the leap takes the body to the floor that it is meant to. */
static bool leap_holds(const detour_state *detour, tw_body body)
{
    const tw_graph *graph = detour->graph;
    for (int tick = detour->leap_tick; tick < detour->leap_length; tick++) {
        tw_body_step(&body, graph->physics, detour->controls[tick], (tw_crowd){NULL, 0});
    }
    const int node = tw_graph_node_under(graph, &body);
    return !body.dead && node != TW_NO_NODE &&
           graph->nodes[node].floor_first == graph->nodes[detour->landing].floor_first;
}

static bool start_leap(detour_state *detour, const tw_body *body, int link)
{
    const tw_graph *graph = detour->graph;
    tw_body trial = *body;
    detour->leap_tick = 0;
    detour->leap_length =
        tw_leap_play(graph->leaps[link], &trial, graph->physics, detour->controls);
    detour->landing = (int)graph->links[link].to;
    return detour->leap_length > 0 && leap_holds(detour, *body);
}

static detour_advice advise_on_node(detour_state *detour, const tw_field *field,
                                    const tw_body *body, int node)
{
    const tai_link *links = detour->graph->links;
    if (detour->end == TW_NO_NODE || detour->marks[node].way_on == NO_LINK) {
        find_path(detour, field, node);
    }
    if (node == detour->end) {
        return ADVICE_NONE;
    }
    detour->take_off = node;
    int link = detour->marks[node].way_on;
    while (link != NO_LINK && links[link].kind == TAI_LINK_WALK) {
        detour->take_off = (int)links[link].to;
        link = detour->marks[detour->take_off].way_on;
    }
    if (detour->take_off == node && start_leap(detour, body, link)) {
        return ADVICE_LEAP;
    }
    detour->leap_length = 0;
    return ADVICE_WALK;
}

/* What to do next on the way to the field's goal, `elapsed` ticks after the last advice. */
static detour_advice detour_advise(detour_state *detour, const tw_field *field, const tw_body *body,
                                   int elapsed)
{
    if (detour->leap_length > 0) {
        detour->leap_tick += elapsed;
        if (detour->leap_tick < detour->leap_length && leap_holds(detour, *body)) {
            return ADVICE_LEAP;
        }
        detour->leap_length = 0;
        detour->take_off = detour->landing;
    }
    const int node = tw_graph_node_under(detour->graph, body);
    if (node != TW_NO_NODE) {
        return advise_on_node(detour, field, body, node);
    }
    return detour->take_off != TW_NO_NODE ? ADVICE_WALK : ADVICE_NONE;
}

/* Guidance picks the field that leads to the goal, and notices when the body gets no nearer. */

enum { STALL_TICKS = 60, PATIENCE_TICKS = 200, DETOUR_PATIENCE_TICKS = 750 };

/* Progress since the last call is measured at both ends in the present field, so that the goal's
 * own movement does not count as the body's. */
typedef struct progress_state {
    tw_vec last_position;
    float gained; /* since the last stall was forgotten */
    int stalled_ticks;
} progress_state;

/* Zero it, and then set up `terrain` and `detour`. */
typedef struct guidance_state {
    tw_terrain *terrain;
    tw_field *field;   /* the one last used, or NULL */
    tw_vec field_goal; /* as it was then */
    tw_vec last_goal;
    bool cut_off;    /* no air joins the body to the goal */
    bool goal_moved; /* between the last two thoughts */
    bool urgent;     /* the plan was made for something else */
    progress_state progress;
    detour_state detour;
    bool on_detour;
    float detour_gain;   /* the progress that ends a detour; it doubles with each for one goal */
    int fruitless_ticks; /* since the body last gained ground, or was at the goal itself */
} guidance_state;

enum { GOAL_LEAD_TICKS = 14, CLOSE_LEAD_TICKS = 6 };

static const float least_progress = TW_TILE_SIZE;
static const float first_detour_gain = 3 * TW_TILE_SIZE;
static const float new_goal_distance = 6 * TW_TILE_SIZE;
static const float fastest_leader = 30; /* units per tick */
static const float smallest_radius = 4;
static const float passing_radius = TW_BODY_SIZE; /* near enough to touch a flag or a pickup */

/* Forgets any stall, and ends any detour. */
static void forget_stall(guidance_state *guidance)
{
    guidance->progress = (progress_state){.last_position = guidance->progress.last_position};
    guidance->on_detour = false;
}

static const tw_field *find_field(guidance_state *guidance, tw_vec goal, bool is_new,
                                  tw_vec position)
{
    const float tolerance = tw_field_tolerance(position, goal);
    if (guidance->field == NULL || is_new) {
        forget_stall(guidance);
        guidance->urgent = true;
        guidance->detour_gain = 0;
        guidance->fruitless_ticks = 0;
        guidance->progress.last_position = position;
    }
    tw_field *field =
        tw_field_cache_find(&guidance->terrain->fields, guidance->field, goal, tolerance);
    const bool changed = tw_distance(field->goal, guidance->field_goal) > 0;
    guidance->field = field;
    guidance->field_goal = field->goal;
    const bool covered = tw_field_cover(field, position);
    if (changed || !covered) {
        detour_forget_path(&guidance->detour);
    }
    guidance->cut_off = guidance->cut_off || (!covered && field->heap.count == 0);
    return covered ? field : NULL;
}

/* Starts a detour when the body has stopped getting nearer, and ends it once it is past that. */
static void watch_progress(guidance_state *guidance, const tw_problem *problem, const tw_body *body,
                           int last_node, int elapsed)
{
    progress_state *made = &guidance->progress;
    made->gained += tw_field_distance(guidance->field, made->last_position) -
                    tw_field_distance(guidance->field, body->position);
    made->last_position = body->position;
    made->stalled_ticks += elapsed;
    const bool on_node = tw_graph_node_under(&guidance->terrain->graph, body) != TW_NO_NODE;
    const bool advanced = guidance->on_detour ? on_node && made->gained > guidance->detour_gain
                                              : made->gained > least_progress;
    guidance->fruitless_ticks = advanced ? 0 : guidance->fruitless_ticks;
    if (advanced || tw_problem_distance(problem, body->position) <= problem->goal.radius) {
        forget_stall(guidance);
    }
    if (!guidance->on_detour && made->stalled_ticks > (on_node ? STALL_TICKS : 2 * STALL_TICKS)) {
        guidance->on_detour = true;
        guidance->detour_gain = 2 * guidance->detour_gain + first_detour_gain;
        detour_begin(&guidance->detour, last_node);
    }
}

/* A goal to stay at that keeps moving is taken to be a player who is being followed. The body makes
 * for where that player will be, and brakes only when it is close. */
static tw_goal lead_goal(const guidance_state *guidance, tw_goal goal, tw_vec position, int elapsed)
{
    const tw_vec moved = tw_sub(goal.position, guidance->last_goal);
    if (!goal.stay || !guidance->goal_moved || elapsed == 0 || tw_length(moved) < 1 ||
        tw_length(moved) > fastest_leader * (float)elapsed) {
        return goal;
    }
    goal.stay = tw_distance(goal.position, position) < goal.radius + 2 * TW_TILE_SIZE;
    const float lead = goal.stay ? CLOSE_LEAD_TICKS : GOAL_LEAD_TICKS;
    const tw_vec ahead = {goal.position.x + moved.x * lead / (float)elapsed, goal.position.y};
    if (tw_map_line_clear(guidance->terrain->physics.map, goal.position, ahead) &&
        !tw_air_at(guidance->terrain, ahead).over_death) {
        goal.position = ahead;
    }
    return goal;
}

static bool is_outside(const tw_map *map, tw_vec point)
{
    return point.x < 0 || point.y < 0 || point.x > (float)(map->width * TW_TILE_SIZE) ||
           point.y > (float)(map->height * TW_TILE_SIZE);
}

/* For a place that no body can get to, the nearest floor will do. */
static tw_goal attainable_goal(const guidance_state *guidance, tw_goal goal)
{
    const tw_graph *graph = &guidance->terrain->graph;
    const int node = guidance->cut_off || is_outside(guidance->terrain->physics.map, goal.position)
                         ? tw_graph_nearest(graph, goal.position)
                         : TW_NO_NODE;
    if (node != TW_NO_NODE) {
        goal.position = graph->nodes[node].position;
        goal.stay = true;
    }
    return goal;
}

/* Makes the goal fit to plan for, `elapsed` ticks after the last. Returns a field that leads to it,
 * or NULL while none reaches `position`. */
static const tw_field *guide(guidance_state *guidance, tw_goal *goal, tw_vec position, int elapsed)
{
    const tw_vec given = tw_limit(goal->position, TW_MAX_COORDINATE);
    const float moved = tw_distance(given, guidance->last_goal);
    goal->position = given;
    guidance->cut_off = guidance->cut_off && moved == 0;
    const bool there = tw_distance(given, position) <= goal->radius + passing_radius;
    guidance->fruitless_ticks = there ? 0 : guidance->fruitless_ticks + elapsed;
    *goal = attainable_goal(guidance, lead_goal(guidance, *goal, position, elapsed));
    goal->radius = tai_max(goal->radius, goal->stay ? smallest_radius : passing_radius);
    guidance->goal_moved = moved > smallest_radius;
    guidance->last_goal = given;
    return find_field(guidance, goal->position, moved > new_goal_distance, position);
}

/* False if the goal has moved too far from where it was last planned for. */
static bool guidance_serves(const guidance_state *guidance, const tw_goal *goal, tw_vec position)
{
    const float tolerance = goal->stay ? TW_GOAL_DRIFT_SHARE * tw_distance(goal->position, position)
                                       : new_goal_distance;
    return !goal->moving || tw_distance(goal->position, guidance->last_goal) <= tolerance;
}

/* Hooking another body */

static const float reach_share = 0.9F;

/* True if the hook holds or could catch the target, and `body` can spare it. `throw` then gets the
 * aim. The target is as it was `lead` ticks before the body. */
static bool grapple_aim(const tw_terrain *terrain, const tw_body *body, const tw_body *hook_target,
                        int lead, tw_vec *throw)
{
    const tw_tuning *tuning = &terrain->physics.tuning;
    const float gap = tw_distance(body->position, hook_target->position);
    const float flight_ticks = gap / tai_max(tuning->hook_flight_speed, 1);
    const tw_vec meeting =
        tw_add(hook_target->position, tw_scale(hook_target->velocity, (float)lead + flight_ticks));
    const tw_vec by_then = tw_add(body->position, tw_scale(body->velocity, flight_ticks));
    *throw = tw_limit(tw_sub(meeting, body->position), INT16_MAX);
    if (!tuning->bodies_hookable || tw_air_at(terrain, body->position).over_death ||
        tw_air_at(terrain, by_then).over_death) {
        return false;
    }
    return body->hooks_player ||
           (tw_distance(by_then, meeting) < reach_share * tuning->hook_length &&
            tw_map_line_clear(terrain->physics.map, body->position, meeting));
}

/* `keys`, with the hook thrown, held, or released for another throw. */
static tw_controls grapple_keys(tw_controls keys, const tw_body *body, tw_vec throw)
{
    keys.aim_x = (int16_t) throw.x;
    keys.aim_y = (int16_t) throw.y;
    keys.hook =
        body->hook == TW_HOOK_IDLE
            ? keys.aim_x != 0 || keys.aim_y != 0
            : body->hook == TW_HOOK_FLYING || (body->hook == TW_HOOK_HOLDING && body->hooks_player);
    return keys;
}

/* Steering */

enum {
    RESCUE_EFFORT = 300,
    RESCUE_ROUNDS = 8,
    THINK_TICKS = 6,   /* between thoughts, while all goes to plan */
    URGENT_TICKS = 16, /* a new plan gets the effort of this many */
    JOLT_TICKS = 4
};

_Static_assert(LOG_TICKS > TW_PILOT_MAX_LEAD + TW_PILOT_MAX_STEPS, "the log is too short");

static const float perched_speed = 3;

struct tw_pilot {
    tw_terrain *terrain;
    tai_random random;
    key_log log;
    tw_plan plan;
    bool on_plan;   /* the last thought gave a safe plan */
    int played;     /* ticks since that thought */
    bool grappling; /* the hook is kept for an enemy */
    tw_trail_builder trail_builder;
    tw_body expected; /* after the last keys given */
    tw_forecast forecast;
    guidance_state guidance;
    int last_node;
    int airborne_ticks; /* since it was there */
};

tw_pilot *tw_pilot_create(tw_terrain *terrain, uint64_t seed)
{
    tw_pilot *pilot = calloc(1, sizeof *pilot);
    if (pilot == NULL) {
        return NULL;
    }
    pilot->terrain = pilot->guidance.terrain = terrain;
    pilot->random.state = seed;
    pilot->last_node = TW_NO_NODE;
    if (!detour_init(&pilot->guidance.detour, &terrain->graph)) {
        tw_pilot_destroy(pilot);
        return NULL;
    }
    return pilot;
}

void tw_pilot_destroy(tw_pilot *pilot)
{
    if (pilot != NULL) {
        detour_free(&pilot->guidance.detour);
        free(pilot);
    }
}

static void catch_up(tw_pilot *pilot, int first_tick)
{
    const int elapsed = resume_log(&pilot->log, first_tick);
    if (elapsed == LONG_GAP) {
        pilot->plan.length = 0;
        pilot->on_plan = false;
        pilot->played = 0;
        pilot->guidance.field = NULL;
        pilot->last_node = TW_NO_NODE;
    } else {
        pilot->played += elapsed;
    }
}

/* Between thoughts only the hook's target counts, since the keys depend on whether the hook
 * has it. */
static tw_crowd crowd_of(const tw_scene *scene)
{
    return scene->hook_target != NULL ? (tw_crowd){&scene->hook_target->position, 1}
                                      : (tw_crowd){NULL, 0};
}

/* The body as it will be when the new controls begin to act. */
static tw_body predict(tw_pilot *pilot, const tw_scene *scene, int lead)
{
    const tw_physics *physics = &pilot->terrain->physics;
    tw_body body = scene->self;
    for (int i = 0; i < lead; i++) {
        tw_body_step(&body, physics, logged_keys(&pilot->log, pilot->log.next_tick - lead + i),
                     crowd_of(scene));
    }
    return body;
}

static bool can_let_go(const tw_terrain *terrain, tw_body body)
{
    for (int tick = 0; tick < TW_PLAN_MAX_TICKS; tick++) {
        if (tw_body_grounded(&body, terrain->physics.map) && tw_length(body.velocity) < 1) {
            return true;
        }
        tw_body_step(&body, &terrain->physics, (tw_controls){0}, (tw_crowd){NULL, 0});
        if (tw_body_lost(&body, terrain->physics.map)) {
            return false;
        }
    }
    return tw_is_safe(terrain, &body);
}

/* Somewhere to get back to for a body that is in danger and has no goal. */
static tw_goal refuge(const tw_pilot *pilot, const tw_body *body)
{
    const tw_vec position = pilot->last_node != TW_NO_NODE
                                ? pilot->terrain->graph.nodes[pilot->last_node].position
                                : body->position;
    return (tw_goal){
        .moving = true, .position = position, .radius = TW_TILE_SIZE, .stay = true, .speed = 1};
}

static bool is_resting_at_goal(const tw_problem *problem, const tw_body *body)
{
    return !problem->goal.hop && problem->forecast->threat_count == 0 &&
           tw_length(body->velocity) < 1 && tw_body_grounded(body, problem->terrain->physics.map) &&
           tw_problem_distance(problem, body->position) <= problem->goal.radius;
}

/* Keys for the coming ticks. Those past `count` are all up. */
typedef struct script {
    const tw_controls *controls;
    int count;
} script;

static script hands_off(tw_pilot *pilot)
{
    pilot->plan.length = 0;
    return (script){NULL, 0};
}

/* Letting go is not enough for a body that stands on another's head. It tries each side in turn. */
static script come_down(tw_pilot *pilot, const tw_body *body)
{
    static const tw_controls sidesteps[] = {{.direction = -1}, {.direction = 1}};
    const tw_controls *keys = &sidesteps[pilot->airborne_ticks / STALL_TICKS % 2];
    const tw_vec beside = {body->position.x + (float)(keys->direction * 2 * TW_TILE_SIZE),
                           body->position.y};
    const script none = hands_off(pilot);
    const bool perched = pilot->forecast.count > 0 && fabsf(body->velocity.y) < perched_speed;
    return perched && !tw_air_at(pilot->terrain, beside).over_death ? (script){keys, 1} : none;
}

static bool same_state(const tw_body *a, const tw_body *b)
{
    return a->hook == b->hook && tw_distance(a->position, b->position) < 2 &&
           tw_distance(a->velocity, b->velocity) < 0.5F;
}

static script search(tw_pilot *pilot, const tw_problem *problem, const tw_body *body, int elapsed)
{
    if (is_resting_at_goal(problem, body)) {
        return hands_off(pilot);
    }
    tw_plan *plan = &pilot->plan;
    const int effort = problem->goal.effort > 0 ? problem->goal.effort : TW_PILOT_USUAL_EFFORT;
    const bool urgent = pilot->guidance.urgent || plan->length == 0;
    tw_plan_simulate(plan, problem, body, &pilot->random);
    tw_plan_improve(plan, problem, effort * (urgent ? URGENT_TICKS : elapsed),
                    urgent || pilot->guidance.goal_moved, &pilot->random);
    for (int round = 0; round < RESCUE_ROUNDS && !plan->safe; round++) {
        tw_plan_improve(plan, problem, RESCUE_EFFORT, false, &pilot->random);
    }
    pilot->guidance.urgent = false;
    pilot->on_plan = plan->safe;
    return (script){plan->controls, plan->length};
}

static script decide(tw_pilot *pilot, tw_goal goal, const tw_body *body, int elapsed)
{
    const tw_terrain *terrain = pilot->terrain;
    guidance_state *guidance = &pilot->guidance;
    if (!goal.moving) {
        forget_stall(guidance);
        guidance->fruitless_ticks = 0;
        if (!goal.hop && pilot->forecast.threat_count == 0 && can_let_go(terrain, *body)) {
            return hands_off(pilot);
        }
        const bool hop = goal.hop;
        goal = refuge(pilot, body);
        goal.hop = hop;
    }
    const tw_field *field = guide(guidance, &goal, body->position, elapsed);
    tw_problem problem = {terrain, field, &pilot->forecast, goal, pilot->grappling};
    if (field == NULL) {
        return search(pilot, &problem, body, elapsed);
    }
    watch_progress(guidance, &problem, body, pilot->last_node, elapsed);
    detour_state *detour = &pilot->guidance.detour;
    switch (pilot->guidance.on_detour ? detour_advise(detour, field, body, elapsed) : ADVICE_NONE) {
    case ADVICE_LEAP:
        pilot->plan.length = 0;
        return (script){detour->controls + detour->leap_tick,
                        detour->leap_length - detour->leap_tick};
    case ADVICE_WALK:
        if (pilot->airborne_ticks > STALL_TICKS && can_let_go(terrain, *body)) {
            return come_down(pilot, body);
        }
        problem.field = NULL;
        problem.goal = (tw_goal){.moving = true,
                                 .position = terrain->graph.nodes[detour->take_off].position,
                                 .radius = TW_TAKE_OFF_TOLERANCE,
                                 .stay = true,
                                 .speed = goal.speed};
        break;
    case ADVICE_NONE:
        if (pilot->guidance.on_detour) {
            forget_stall(guidance);
        }
        break;
    }
    return search(pilot, &problem, body, elapsed);
}

/* True if the pilot need not think yet. A body that has been knocked off its plan may play on for
 * up to JOLT_TICKS, unless it is over a pit. */
static bool can_carry_on(const tw_pilot *pilot, const tw_goal *goal, const tw_body *body)
{
    if (!pilot->on_plan || pilot->played >= THINK_TICKS || goal->hop ||
        !guidance_serves(&pilot->guidance, goal, body->position)) {
        return false;
    }
    return same_state(&pilot->plan.states[pilot->played].body, body) ||
           (pilot->played < JOLT_TICKS && !tw_air_at(pilot->terrain, body->position).over_death);
}

static script think(tw_pilot *pilot, const tw_scene *scene, const tw_goal *goal, tw_body body,
                    int lead)
{
    const int elapsed = pilot->played;
    pilot->played = 0;
    pilot->on_plan = false;
    pilot->airborne_ticks += elapsed;
    tw_plan_advance(&pilot->plan, elapsed);
    const int threats = pilot->forecast.threat_count;
    tw_forecast_make(&pilot->forecast, &pilot->terrain->physics, scene, lead);
    pilot->guidance.urgent = pilot->guidance.urgent || pilot->forecast.threat_count > threats;
    return decide(pilot, *goal, &body, elapsed);
}

bool tw_pilot_gives_up(tw_pilot *pilot)
{
    guidance_state *guidance = &pilot->guidance;
    const bool gives_up =
        guidance->fruitless_ticks > (guidance->on_detour ? DETOUR_PATIENCE_TICKS : PATIENCE_TICKS);
    if (gives_up) {
        guidance->fruitless_ticks = 0;
    }
    return gives_up;
}

void tw_pilot_foresee(const tw_pilot *pilot, tw_body *body, int tick, int until)
{
    for (int64_t next = (int64_t)tick + 1; next <= until; next++) {
        tw_body_step(body, &pilot->terrain->physics, logged_keys(&pilot->log, next),
                     (tw_crowd){NULL, 0});
    }
}

void tw_pilot_steer(tw_pilot *pilot, const tw_scene *scene, const tw_goal *goal, int first_tick,
                    tw_step *steps, int count)
{
    tw_terrain *terrain = pilot->terrain;
    catch_up(pilot, first_tick);
    const int lead =
        (int)tai_max(0, tai_min((float)((int64_t)first_tick - scene->tick - 1), TW_PILOT_MAX_LEAD));
    tw_body body = predict(pilot, scene, lead);
    const int node = tw_graph_node_under(&terrain->graph, &body);
    if (node != TW_NO_NODE) {
        pilot->last_node = node;
        pilot->airborne_ticks = 0;
    }
    tw_vec throw = {0, 0};
    const bool grappling = scene->hook_target != NULL && !pilot->guidance.on_detour &&
                           grapple_aim(terrain, &body, scene->hook_target, lead, &throw);
    pilot->on_plan = pilot->on_plan && grappling == pilot->grappling;
    pilot->grappling = grappling;
    tw_body planned = body;
    if (grappling) {
        planned.hook = TW_HOOK_IDLE;
        planned.hooks_player = false;
    }
    const script keys =
        can_carry_on(pilot, goal, &planned)
            ? (script){pilot->plan.controls + pilot->played, pilot->plan.length - pilot->played}
            : think(pilot, scene, goal, planned, lead);
    if (!same_state(&body, &pilot->expected) || keys.count == 0 || grappling) {
        pilot->trail_builder.count = 0;
    }
    for (int i = 0; i < count; i++) {
        const tw_body before = body;
        tw_controls controls = i < keys.count ? keys.controls[i] : (tw_controls){0};
        if (grappling) {
            controls = grapple_keys(controls, &body, throw);
        }
        steps[i] = (tw_step){controls, controls.hook && body.hook == TW_HOOK_IDLE};
        log_keys(&pilot->log, controls);
        tw_body_step(&body, &terrain->physics, controls, crowd_of(scene));
        tw_trail_builder_add(&pilot->trail_builder, &terrain->trails, &before, controls, &body);
    }
    pilot->expected = body;
}

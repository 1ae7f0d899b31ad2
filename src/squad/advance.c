#include "squad/advance.h"

#include "base/chance.h"
#include "squad/tasks.h"

/* Path costs */

enum { CARRIER_RETHINK_MS = 1500 };

static const float RAIDER_TRAFFIC_S = 1.0F;
static const float CARRIER_TRAFFIC_S = 3.0F;
static const float DANGEROUS_S = 1.0F; /* of a carrier's costs */
static const float SQUADMATE_COST_S = 1000.0F / TAI_RULE_SPEED;

/* As the original: everyone avoids where the team died, and attackers avoid each other. */
static tai_path_costs classic_costs(const tai_member *member)
{
    const tai_squad *squad = member->squad;
    const tai_scene *scene = member->bot.self.scene;
    tai_path_costs costs = {.danger = tai_knowledge_danger(squad->side->knowledge),
                            .now = scene->now,
                            .avoided_s = SQUADMATE_COST_S};
    /* Those who keep company must not be pushed apart. */
    const bool spread = squad->field->tactics->spread_out && member->task.kind == TAI_TASK_ATTACK;
    for (const tai_member *mate = spread ? squad->members : NULL;
         mate && costs.avoided_count < TAI_AVOIDED_CELLS; mate = mate->next) {
        const tai_node_index next = tai_movement_next_node(&mate->bot.move);
        if (mate != member && mate->bot.self.body->alive && next != TAI_NO_NODE) {
            costs.avoided[costs.avoided_count++] = scene->graph->grid.of_node[next];
        }
    }
    return costs;
}

static tai_path_costs enemy_costs(const tai_member *member, float traffic_s)
{
    const tai_squad *squad = member->squad;
    const tai_scene *scene = member->bot.self.scene;
    return (tai_path_costs){.danger = tai_knowledge_danger(squad->side->knowledge),
                            .now = scene->now,
                            .traffic = tai_knowledge_traffic(squad->side->knowledge),
                            .traffic_s = traffic_s};
}

/* A carrier, and whoever means to become one, gains by going round the enemy. Everyone else is
 * wanted where the enemy is, and soon. */
static tai_path_costs danger_costs(const tai_member *member)
{
    const tai_squad *squad = member->squad;
    const tai_task_kind task = member->task.kind;
    const bool raiding = task == TAI_TASK_ATTACK && squad->objective &&
                         squad->objective->kind == TAI_OBJECTIVE_CARRY;
    if (task != TAI_TASK_CARRY && !raiding) {
        return (tai_path_costs){0};
    }
    tai_path_costs costs = enemy_costs(member, raiding ? RAIDER_TRAFFIC_S : CARRIER_TRAFFIC_S);
    costs.stale_ms = raiding ? 0 : CARRIER_RETHINK_MS;
    return costs;
}

/* Does the member read the danger, and find too much at this node to go there on purpose? */
static bool is_held_by_enemy(const tai_member *member, tai_node_index node)
{
    const tai_path_costs costs = enemy_costs(member, CARRIER_TRAFFIC_S);
    return tai_agent_uses(&member->bot.self, TAI_TECHNIQUE_DANGER) &&
           tai_path_cost_to_enter(&costs, member->bot.self.scene->graph->grid.of_node[node]) >
               DANGEROUS_S;
}

tai_path_costs tai_advance_path_costs(const tai_member *member)
{
    if (!member->bot.self.scene->graph) {
        return (tai_path_costs){0};
    }
    return tai_agent_uses(&member->bot.self, TAI_TECHNIQUE_DANGER) ? danger_costs(member)
                                                                   : classic_costs(member);
}

/* Routes */

enum { TRIP_LAPSES_MS = 4000 };

static const float AT_WAYPOINT = 300.0F; /* rule units */
static const float PAST_WAYPOINT_S = 1.0F;
static const float BUSY_ROUTE = 4.0F;     /* the traffic at which it is drawn a quarter as often */
static const float LONG_WAY_ROUND = 1.5F; /* as after a fall from the route */

static bool is_under_way(const tai_member *member, const tai_objective *objective)
{
    const tai_route_progress *trip = &member->plan.trip;
    return member->bot.self.body->alive && member->life == member->bot.self.body->lives &&
           trip->to == objective && member->bot.self.scene->now - trip->last_at < TRIP_LAPSES_MS;
}

/* The squadmate who has come farthest without running out of waypoints, or NULL. */
static const tai_member *pathfinder(const tai_member *member, const tai_objective *objective)
{
    const tai_member *best = NULL;
    for (const tai_member *mate = member->squad->members; mate; mate = mate->next) {
        if (mate != member && is_under_way(mate, objective) &&
            mate->plan.trip.routes == member->plan.trip.routes &&
            mate->plan.trip.waypoint < TAI_ROUTE_WAYPOINTS &&
            (!best || mate->plan.trip.waypoint > best->plan.trip.waypoint)) {
            best = mate;
        }
    }
    return best;
}

static float traffic_on(const tai_knowledge *knowledge, const tai_route *route)
{
    float traffic = 0.0F;
    for (int i = 1; i + 1 < route->region_count; i++) {
        traffic += knowledge->region_traffic[route->regions[i]];
    }
    return traffic;
}

/* Draws from the routes that agree with route `current` at `waypoint`, or from all if `waypoint` is
 * negative. A long one is seldom drawn, and so is one on which the enemy has been met. */
static int draw_route(tai_member *member, int current, int waypoint)
{
    const tai_routes *routes = member->plan.trip.routes;
    int drawn = 0;
    float total = 0.0F;
    for (int i = 0; i < routes->count; i++) {
        const tai_route *route = &routes->list[i];
        float weight = 1.0F / (route->length * route->length * route->length * route->length);
        if (tai_agent_uses(&member->bot.self, TAI_TECHNIQUE_DANGER)) {
            const float busy = 1.0F + traffic_on(member->bot.self.knowledge, route) / BUSY_ROUTE;
            weight /= busy * busy;
        }
        if ((waypoint < 0 ||
             route->waypoints[waypoint] == routes->list[current].waypoints[waypoint]) &&
            tai_random_displaces(&member->bot.self.random, weight, &total)) {
            drawn = i;
        }
    }
    return drawn;
}

static void begin_trip(tai_member *member, const tai_objective *objective, const tai_routes *routes)
{
    tai_route_progress *trip = &member->plan.trip;
    *trip =
        (tai_route_progress){.to = objective, .routes = routes, .waypoint = TAI_ROUTE_WAYPOINTS};
    if (routes && routes->count > 0) {
        const tai_member *ahead = pathfinder(member, objective);
        trip->waypoint = 0;
        trip->route = ahead ? ahead->plan.trip.route : draw_route(member, 0, -1);
    }
}

/* The first to leave a fork draws again, and the rest go the same way. */
static void leave_waypoint(tai_member *member)
{
    tai_route_progress *trip = &member->plan.trip;
    const tai_member *ahead = pathfinder(member, trip->to);
    trip->route = ahead && ahead->plan.trip.waypoint > trip->waypoint
                      ? ahead->plan.trip.route
                      : draw_route(member, trip->route, trip->waypoint);
    trip->waypoint++;
}

static bool is_pointless(const tai_member *member, tai_place waypoint)
{
    const tai_bot *bot = &member->bot;
    const tai_objective *objective = member->plan.trip.to;
    const float direct_s = tai_objective_seconds_from(objective, bot->self.scene, bot->self.place);
    const float onward_s = tai_objective_seconds_from(objective, bot->self.scene, waypoint);
    const float there_s = tai_scene_estimate(bot->self.scene, bot->self.place, waypoint);
    return tai_movement_failed(&bot->move, waypoint.position) ||
           direct_s + PAST_WAYPOINT_S < onward_s ||
           there_s + onward_s > LONG_WAY_ROUND * direct_s + PAST_WAYPOINT_S;
}

static void proceed(tai_member *member, tai_task_kind kind)
{
    tai_route_progress *trip = &member->plan.trip;
    const tai_bot *bot = &member->bot;
    trip->last_at = bot->self.scene->now;
    while (trip->waypoint < TAI_ROUTE_WAYPOINTS) {
        const tai_place waypoint = tai_scene_node_place(
            bot->self.scene, trip->routes->list[trip->route].waypoints[trip->waypoint]);
        const bool arrived =
            tai_within(bot->self.body->position, waypoint.position,
                       tai_rule_length(bot->self.scene, AT_WAYPOINT)) &&
            tai_scene_in_sight(bot->self.scene, bot->self.body->position, waypoint.position);
        if (!arrived && !is_pointless(member, waypoint) &&
            !is_held_by_enemy(member, waypoint.node)) {
            tai_task_rush(member, kind, "taking a route", waypoint);
            return;
        }
        leave_waypoint(member);
    }
    tai_task_rush(member, kind, "going straight there", trip->to->home);
}

void tai_advance_attack(tai_member *member, const tai_objective *objective)
{
    tai_bot *bot = &member->bot;
    if (!is_under_way(member, objective)) {
        begin_trip(member, objective, &objective->routes[member->squad->team]);
    }
    if (member->plan.trip.waypoint < TAI_ROUTE_WAYPOINTS && tai_objective_is_near(objective, bot)) {
        member->plan.trip.waypoint = TAI_ROUTE_WAYPOINTS;
    }
    proceed(member, TAI_TASK_ATTACK);
    member->task.detour_s = TAI_DETOUR_S;
}

void tai_advance_carry(tai_member *member, const tai_objective *objective, tai_team from,
                       bool by_route)
{
    if (!is_under_way(member, objective)) {
        begin_trip(member, objective, by_route ? &objective->routes[from] : NULL);
    }
    proceed(member, TAI_TASK_CARRY);
}

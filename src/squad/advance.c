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
    tai_path_costs costs = {.danger = tai_knowledge_danger(member->bot.self.knowledge),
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
    const tai_agent *self = &member->bot.self;
    return (tai_path_costs){.danger = tai_knowledge_danger(self->knowledge),
                            .now = self->scene->now,
                            .traffic = tai_knowledge_traffic(self->knowledge),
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

/* On a surveyed map, an estimate can lead up a ladder to a dead end. The times to the objective
 * nearest the task's place do not. */
static const float *guide_for(const tai_member *member)
{
    const tai_battlefield *field = member->squad->field;
    const tai_node_index goal = member->task.place.node;
    const bool surveyed = field->scene.space == TAI_SPACE_3D && field->scene.graph->host_unsticks;
    const float *best = NULL;
    for (int i = 0; surveyed && goal != TAI_NO_NODE && i < field->objective_count; i++) {
        const tai_objective *each = &field->objectives[i];
        const bool led = field->tactics->leads && each->kind == TAI_OBJECTIVE_DELIVER;
        if (each->seconds_to && !led && (!best || each->seconds_to[goal] < best[goal])) {
            best = each->seconds_to;
        }
    }
    return best;
}

tai_path_costs tai_advance_path_costs(const tai_member *member)
{
    if (!member->bot.self.scene->graph) {
        return (tai_path_costs){0};
    }
    tai_path_costs costs = tai_agent_uses(&member->bot.self, TAI_TECHNIQUE_DANGER)
                               ? danger_costs(member)
                               : classic_costs(member);
    costs.guide = guide_for(member);
    return costs;
}

/* Routes */

enum { TRIP_LAPSES_MS = 4000 };

static const float AT_WAYPOINT = 300.0F; /* rule units */

/* In choosing a route, where chance adds up to 1. */
static const float SAME_SIDE_COST = 1.5F;
static const float BUSY_COST = 2.0F;

static const float USUAL_TEAM = 4.0F;
static const float PAST_WAYPOINT_S = 1.0F;
static const float PAST_ORDERED_WAYPOINT_S = 3.0F;
static const float BUSY_ROUTE = 4.0F;     /* the traffic at which it is drawn a quarter as often */
static const float LONG_WAY_ROUND = 1.5F; /* as after a fall from the route */

static bool is_under_way(const tai_member *member, const tai_objective *objective)
{
    const tai_route_progress *trip = &member->agenda.trip;
    return member->bot.self.body->alive && member->life == member->bot.self.body->lives &&
           trip->to == objective && member->bot.self.scene->now - trip->last_at < TRIP_LAPSES_MS;
}

/* The squadmate who has come farthest without running out of waypoints, or NULL. */
static const tai_member *pathfinder(const tai_member *member, const tai_objective *objective)
{
    const tai_member *best = NULL;
    for (const tai_member *mate = member->squad->members; mate; mate = mate->next) {
        if (mate != member && is_under_way(mate, objective) &&
            mate->agenda.trip.routes == member->agenda.trip.routes &&
            mate->agenda.trip.waypoint < TAI_ROUTE_WAYPOINTS &&
            (!best || mate->agenda.trip.waypoint > best->agenda.trip.waypoint)) {
            best = mate;
        }
    }
    return best;
}

/* It is 0 for a member that does not read the danger. */
static float traffic_on(const tai_member *member, const tai_route *route)
{
    const tai_agent *self = &member->bot.self;
    float traffic = 0.0F;
    for (int i = 1; i + 1 < route->region_count && tai_agent_uses(self, TAI_TECHNIQUE_DANGER);
         i++) {
        traffic += self->knowledge->region_traffic[route->regions[i]];
    }
    return traffic;
}

/* Draws from the routes that agree with route `current` at `waypoint`, or from all if `waypoint` is
 * negative. A long one is seldom drawn, and so is one on which the enemy has been met. */
static int draw_route(tai_member *member, int current, int waypoint)
{
    const tai_routes *routes = member->agenda.trip.routes;
    int drawn = 0;
    float total = 0.0F;
    for (int i = 0; i < routes->count; i++) {
        const tai_route *route = &routes->list[i];
        const float aversion =
            route->length * route->length * (1.0F + traffic_on(member, route) / BUSY_ROUTE);
        const float weight = 1.0F / (aversion * aversion);
        if ((waypoint < 0 ||
             route->waypoints[waypoint] == routes->list[current].waypoints[waypoint]) &&
            tai_random_displaces(&member->bot.self.random, weight, &total)) {
            drawn = i;
        }
    }
    return drawn;
}

/* How many enemies are believed to be where they could see the route. */
static float exposure_of(const tai_side *side, const tai_route *route)
{
    const tai_regions *regions = side->field->scene.regions;
    tai_region_set in_view = 0;
    float enemies = 0.0F;
    for (int i = 1; i + 1 < route->region_count; i++) {
        in_view |= regions->list[route->regions[i]].sees;
        enemies += side->beliefs->unsensed[route->regions[i]] / 2.0F;
    }
    while (in_view != 0) {
        enemies += side->beliefs->unsensed[tai_region_take(&in_view)] / 2.0F;
    }
    return enemies / tai_max((float)side->beliefs->alive / USUAL_TEAM, 1.0F);
}

/* Does another squad go in by the same side? */
static bool is_taken(const tai_squad *squad, const tai_route *route)
{
    bool taken = false;
    for (const tai_squad *other = squad->side->squads; other; other = other->next) {
        const tai_mission *mission = &other->mission;
        taken |=
            other != squad && other->objective == squad->objective && mission->routes.count > 0 &&
            tai_route_entrance(&mission->routes.list[mission->route]) == tai_route_entrance(route);
    }
    return taken;
}

/* Chance has a say, so that the enemy cannot count on one. */
static int choose_route(tai_member *member, const tai_routes *routes, float directness,
                        float caution)
{
    const tai_squad *squad = member->squad;
    float least = INFINITY;
    int chosen = 0;
    float calmest = INFINITY;
    for (int i = 0; i < routes->count; i++) {
        calmest = tai_min(calmest, traffic_on(member, &routes->list[i]));
    }
    for (int i = 0; i < routes->count; i++) {
        const tai_route *route = &routes->list[i];
        const float traffic = traffic_on(member, route);
        const float cost = tai_random_unit(&member->bot.self.random) +
                           BUSY_COST * (traffic - calmest) / (traffic + BUSY_ROUTE) +
                           directness * route->length + caution * exposure_of(squad->side, route) +
                           (is_taken(squad, route) ? SAME_SIDE_COST : 0.0F);
        chosen = cost < least ? i : chosen;
        least = tai_min(cost, least);
    }
    return chosen;
}

/* Sets the route of the member's squad, from where the member is. */
static void plan_route(tai_member *member)
{
    tai_squad *squad = member->squad;
    const tai_doctrine *doctrine = squad->side->doctrine;
    const tai_regions *regions = squad->field->scene.regions;
    tai_mission *mission = &squad->mission;
    const tai_region_index from = tai_region_of(regions, member->bot.self.place.node);
    if (mission->routes.count == 0 || mission->routes.list[0].regions[0] != from) {
        mission->routes =
            tai_routes_find(regions, from, tai_region_of(regions, squad->objective->home.node));
    }
    mission->route =
        choose_route(member, &mission->routes, doctrine->directness, doctrine->caution);
}

static void begin_planned_trip(tai_member *member)
{
    const tai_mission *mission = &member->squad->mission;
    tai_route_progress *trip = &member->agenda.trip;
    *trip = (tai_route_progress){
        .to = member->squad->objective, .routes = &mission->routes, .planned = true};
    if (!pathfinder(member, trip->to)) {
        plan_route(member);
    }
    trip->route = mission->route;
    trip->waypoint = mission->routes.count > 0 ? 0 : TAI_ROUTE_WAYPOINTS;
}

static void begin_trip(tai_member *member, const tai_objective *objective, const tai_routes *routes)
{
    tai_route_progress *trip = &member->agenda.trip;
    *trip =
        (tai_route_progress){.to = objective, .routes = routes, .waypoint = TAI_ROUTE_WAYPOINTS};
    if (routes && routes->count > 0) {
        const tai_member *ahead = pathfinder(member, objective);
        trip->waypoint = 0;
        trip->route = ahead ? ahead->agenda.trip.route : draw_route(member, 0, -1);
    }
}

/* The first to leave a fork draws again, and the rest go the same way. */
static void leave_waypoint(tai_member *member)
{
    tai_route_progress *trip = &member->agenda.trip;
    const tai_member *ahead = pathfinder(member, trip->to);
    if (!trip->planned) {
        trip->route = ahead && ahead->agenda.trip.waypoint > trip->waypoint
                          ? ahead->agenda.trip.route
                          : draw_route(member, trip->route, trip->waypoint);
    }
    trip->waypoint++;
}

static bool is_pointless(const tai_member *member, tai_place waypoint)
{
    const tai_bot *bot = &member->bot;
    const tai_objective *objective = member->agenda.trip.to;
    const float direct_s = tai_objective_seconds_from(objective, bot->self.scene, bot->self.place);
    const float onward_s = tai_objective_seconds_from(objective, bot->self.scene, waypoint);
    if (member->agenda.trip.ordered) {
        return tai_movement_failed(&bot->move, waypoint.position) ||
               direct_s + PAST_ORDERED_WAYPOINT_S < onward_s;
    }
    const float there_s = tai_scene_estimate(bot->self.scene, bot->self.place, waypoint);
    return tai_movement_failed(&bot->move, waypoint.position) ||
           direct_s + PAST_WAYPOINT_S < onward_s ||
           there_s + onward_s > LONG_WAY_ROUND * direct_s + PAST_WAYPOINT_S;
}

static void proceed(tai_member *member, tai_task_kind kind)
{
    tai_route_progress *trip = &member->agenda.trip;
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
            (trip->ordered || !is_held_by_enemy(member, waypoint.node))) {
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
    if (member->route.routes.count > 0 && member->named_objective == objective) {
        if (!is_under_way(member, objective)) {
            member->agenda.trip = (tai_route_progress){
                .to = objective, .routes = &member->route.routes, .planned = true, .ordered = true};
        }
    } else if (!is_under_way(member, objective) && member->squad->mission.plan) {
        begin_planned_trip(member);
    } else if (!is_under_way(member, objective)) {
        begin_trip(member, objective, &objective->routes[member->squad->team]);
    }
    if (member->agenda.trip.waypoint < TAI_ROUTE_WAYPOINTS &&
        tai_objective_is_near(objective, bot)) {
        member->agenda.trip.waypoint = TAI_ROUTE_WAYPOINTS;
    }
    proceed(member, TAI_TASK_ATTACK);
    member->task.detour_s = TAI_DETOUR_S;
}

void tai_advance_flank(tai_member *member)
{
    const tai_mission *mission = &member->squad->mission;
    tai_route_progress *trip = &member->agenda.trip;
    if (trip->routes != &mission->routes || trip->route != mission->route || trip->waypoint > 0) {
        return;
    }
    const tai_region_index entrance = tai_route_entrance(&mission->routes.list[mission->route]);
    for (int i = mission->routes.count - 1; i >= 0; i--) {
        const tai_route *route = &mission->routes.list[i];
        trip->route = tai_route_entrance(route) != entrance && route->length < LONG_WAY_ROUND
                          ? i
                          : trip->route;
    }
}

float tai_advance_seconds_left(const tai_member *member, const tai_objective *objective)
{
    const tai_scene *scene = member->bot.self.scene;
    const tai_route_progress *trip = &member->agenda.trip;
    const float direct_s = tai_objective_seconds_from(objective, scene, member->bot.self.place);
    if (!is_under_way(member, objective) || trip->waypoint == TAI_ROUTE_WAYPOINTS) {
        return direct_s;
    }
    tai_place from = member->bot.self.place;
    float seconds = 0.0F;
    for (int i = trip->waypoint; i < TAI_ROUTE_WAYPOINTS; i++) {
        const tai_place to =
            tai_scene_node_place(scene, trip->routes->list[trip->route].waypoints[i]);
        seconds += tai_scene_estimate(scene, from, to);
        from = to;
    }
    return tai_max(direct_s, seconds + tai_objective_seconds_from(objective, scene, from));
}

void tai_advance_pause(tai_member *member)
{
    member->agenda.trip.last_at = member->bot.self.scene->now;
}

void tai_advance_carry(tai_member *member, const tai_objective *objective, tai_team from,
                       bool by_route)
{
    if (!is_under_way(member, objective)) {
        const tai_doctrine *doctrine = member->squad->side->doctrine;
        tai_route_progress *trip = &member->agenda.trip;
        begin_trip(member, objective, by_route ? &objective->routes[from] : NULL);
        if (doctrine && by_route) {
            trip->route = choose_route(member, trip->routes, doctrine->carrier_directness,
                                       doctrine->carrier_caution);
            trip->planned = true;
        }
    }
    proceed(member, TAI_TASK_CARRY);
}

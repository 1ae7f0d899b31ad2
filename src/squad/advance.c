#include "squad/advance.h"

#include "base/geometry.h"
#include "squad/duties.h"
#include "squad/squad.h"
#include "squad/tolls.h"

enum { RUN_LAPSES_MS = 4000 };

static const float AT_WAYPOINT = 300.0F; /* rule units */
static const float PAST_WAYPOINT_S = 1.0F;
static const float HELD_ROUTE_WEIGHT = 0.02F;
static const float LONG_WAY_ROUND = 1.5F; /* as after a fall from the route */

static bool is_under_way(const tai_member *member, const tai_objective *objective)
{
    const tai_run *run = &member->plan.run;
    return member->bot.body->alive && member->life == member->bot.body->lives &&
           run->to == objective && member->bot.scene->now - run->last_at < RUN_LAPSES_MS;
}

/* The squadmate who has come farthest without running out of waypoints, or NULL. */
static const tai_member *pathfinder(const tai_member *member, const tai_objective *objective)
{
    const tai_member *best = NULL;
    for (const tai_member *mate = member->squad->members; mate; mate = mate->next) {
        if (mate != member && is_under_way(mate, objective) &&
            mate->plan.run.routes == member->plan.run.routes &&
            mate->plan.run.stage < TAI_ROUTE_STAGES &&
            (!best || mate->plan.run.stage > best->plan.run.stage)) {
            best = mate;
        }
    }
    return best;
}

/* As tai_routes_draw, but a route that the enemy holds further on is seldom drawn. */
static int draw_route(tai_member *member, int current, int stage)
{
    tai_routes routes = *member->plan.run.routes;
    for (tai_route *route = routes.list; route < routes.list + routes.count; route++) {
        for (int ahead = stage + 1; ahead < TAI_ROUTE_STAGES; ahead++) {
            route->weight *=
                tai_tolls_deter(member, route->stages[ahead]) ? HELD_ROUTE_WEIGHT : 1.0F;
        }
    }
    return tai_routes_draw(&routes, current, stage, &member->bot.random);
}

static void begin_run(tai_member *member, const tai_objective *objective, const tai_routes *routes)
{
    tai_run *run = &member->plan.run;
    *run = (tai_run){.to = objective, .routes = routes, .stage = TAI_ROUTE_STAGES};
    if (routes && routes->count > 0) {
        const tai_member *ahead = pathfinder(member, objective);
        run->stage = 0;
        run->route = ahead ? ahead->plan.run.route : draw_route(member, 0, -1);
    }
}

/* The first to leave a fork draws again, and the rest go the same way. */
static void leave_waypoint(tai_member *member)
{
    tai_run *run = &member->plan.run;
    const tai_member *ahead = pathfinder(member, run->to);
    run->route = ahead && ahead->plan.run.stage > run->stage
                     ? ahead->plan.run.route
                     : draw_route(member, run->route, run->stage);
    run->stage++;
}

static bool is_pointless(const tai_member *member, tai_place waypoint)
{
    const tai_bot *bot = &member->bot;
    const tai_objective *objective = member->plan.run.to;
    const float direct_s = tai_objective_seconds_from(objective, bot->scene, bot->place);
    const float onward_s = tai_objective_seconds_from(objective, bot->scene, waypoint);
    const float there_s = tai_scene_estimate(bot->scene, bot->place, waypoint);
    return tai_journey_failed(bot, waypoint.position) || direct_s + PAST_WAYPOINT_S < onward_s ||
           there_s + onward_s > LONG_WAY_ROUND * direct_s + PAST_WAYPOINT_S;
}

static void proceed(tai_member *member, tai_task_kind kind)
{
    tai_run *run = &member->plan.run;
    const tai_bot *bot = &member->bot;
    run->last_at = bot->scene->now;
    while (run->stage < TAI_ROUTE_STAGES) {
        const tai_place waypoint =
            tai_scene_node_place(bot->scene, run->routes->list[run->route].stages[run->stage]);
        const bool arrived = tai_within(bot->body->position, waypoint.position,
                                        tai_rule_length(bot->scene, AT_WAYPOINT)) &&
                             tai_scene_in_sight(bot->scene, bot->body->position, waypoint.position);
        if (!arrived && !is_pointless(member, waypoint) &&
            !tai_tolls_deter(member, waypoint.node)) {
            tai_duty_rush(member, kind, "taking a route", waypoint);
            return;
        }
        leave_waypoint(member);
    }
    tai_duty_rush(member, kind, "going straight there", run->to->home);
}

void tai_advance_attack(tai_member *member, const tai_objective *objective)
{
    tai_bot *bot = &member->bot;
    if (!is_under_way(member, objective)) {
        begin_run(member, objective, &objective->routes[member->squad->team]);
    }
    if (member->plan.run.stage < TAI_ROUTE_STAGES && tai_objective_is_near(objective, bot)) {
        member->plan.run.stage = TAI_ROUTE_STAGES;
    }
    proceed(member, TAI_TASK_ATTACK);
    bot->task.detour_s = TAI_DETOUR_S;
}

void tai_advance_carry(tai_member *member, const tai_objective *objective, tai_team from,
                       bool by_route)
{
    if (!is_under_way(member, objective)) {
        begin_run(member, objective, by_route ? &objective->routes[from] : NULL);
    }
    proceed(member, TAI_TASK_CARRY);
}

#include "squad/advance.h"

#include "base/geometry.h"
#include "squad/duties.h"
#include "squad/squad.h"

enum { REGROUP_MS = 8000, REGROUP_UNDER_FIRE_MS = 3000, RUN_LAPSES_MS = 4000 };

static const float AT_WAYPOINT = 300.0F; /* rule units */
static const float PAST_WAYPOINT_S = 1.0F;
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

static void begin_run(tai_member *member, const tai_objective *objective, const tai_routes *routes)
{
    tai_run *run = &member->plan.run;
    *run = (tai_run){.to = objective, .routes = routes, .stage = TAI_ROUTE_STAGES};
    /* A member that reads the danger needs no waypoints, and gains nothing by waiting at them. */
    if (routes && routes->count > 0 && !tai_bot_uses(&member->bot, TAI_TECHNIQUE_DANGER)) {
        const tai_member *ahead = pathfinder(member, objective);
        run->stage = 0;
        run->route =
            ahead ? ahead->plan.run.route : tai_routes_draw(routes, 0, -1, &member->bot.random);
    }
}

static const tai_waypoint *next_waypoint(const tai_run *run)
{
    return &run->routes->list[run->route].stages[run->stage];
}

/* The first to leave a fork draws again, and the rest go the same way. */
static void leave_waypoint(tai_member *member)
{
    tai_run *run = &member->plan.run;
    const tai_member *ahead = pathfinder(member, run->to);
    run->route = ahead && ahead->plan.run.stage > run->stage
                     ? ahead->plan.run.route
                     : tai_routes_draw(run->routes, run->route, run->stage, &member->bot.random);
    run->stage++;
    run->waiting = false;
}

static bool squad_has_gathered(const tai_member *member)
{
    const tai_squad *squad = member->squad;
    const tai_run *run = &member->plan.run;
    int arrived = 0;
    for (const tai_member *mate = squad->members; mate; mate = mate->next) {
        const tai_run *other = &mate->plan.run;
        const bool there =
            other->stage > run->stage || (other->stage == run->stage && other->waiting);
        arrived += is_under_way(mate, run->to) && there ? 1 : 0;
    }
    return (float)arrived >= squad->field->tactics->gather_share * (float)squad->size;
}

static bool should_wait(tai_member *member)
{
    tai_run *run = &member->plan.run;
    const tai_bot *bot = &member->bot;
    if (!run->waiting) {
        run->waiting = true;
        run->waiting_since = bot->scene->now;
    }
    return next_waypoint(run)->grouping && !squad_has_gathered(member) &&
           bot->scene->now - run->waiting_since <
               (bot->target.visible ? REGROUP_UNDER_FIRE_MS : REGROUP_MS);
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

static void proceed(tai_member *member, tai_task_kind kind, bool regroup)
{
    tai_run *run = &member->plan.run;
    const tai_bot *bot = &member->bot;
    run->last_at = bot->scene->now;
    while (run->stage < TAI_ROUTE_STAGES) {
        const tai_place waypoint = tai_scene_node_place(bot->scene, next_waypoint(run)->node);
        const bool arrived =
            run->waiting ||
            (tai_within(bot->body->position, waypoint.position,
                        tai_rule_length(bot->scene, AT_WAYPOINT)) &&
             tai_scene_in_sight(bot->scene, bot->body->position, waypoint.position));
        if (arrived && regroup && should_wait(member)) {
            tai_duty_guard(member, TAI_TASK_REGROUP, "waiting for the squad", waypoint,
                           tai_direction(waypoint.position, run->to->home.position));
            return;
        }
        if (!arrived && !is_pointless(member, waypoint)) {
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
    proceed(member, TAI_TASK_ATTACK, true);
    bot->task.detour_s = bot->task.kind == TAI_TASK_ATTACK ? TAI_DETOUR_S : 0.0F;
}

void tai_advance_carry(tai_member *member, const tai_objective *objective, tai_team from,
                       bool by_route)
{
    if (!is_under_way(member, objective)) {
        begin_run(member, objective, by_route ? &objective->routes[from] : NULL);
    }
    proceed(member, TAI_TASK_CARRY, false);
}

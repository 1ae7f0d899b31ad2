#include "teamai/recorder/thinking.h"

#include "squad/attack.h"
#include "squad/execute.h"
#include "teamai/world_state.h"

enum { GAP_MS = 500, MS_PER_S = 1000, PER_CENT = 100, LEAST_PER_CENT = 5 };

static const float LEAST_WAIT_S = 0.8F;
static const float LONGEST_WAIT_S = 600;

static void write_comparison(tai_json_writer *out, const tai_team_ai *ai, tai_json_digest *last)
{
    if (ai->comparison[0] != '\0' || *last != 0) {
        tai_json_begin(out, "command");
        tai_json_text(out, "team", tai_team_colour(ai->team));
        tai_json_text(out, "text", ai->comparison);
        tai_json_end_if_changed(out, last);
    }
}

/* How soon the first of those who hold back for the others mean to arrive. Infinite if none does.
 */
static float seconds_to_go(const tai_squad *squad)
{
    const tai_plan *plan = squad->mission.plan;
    float seconds = INFINITY;
    for (const tai_member *member = squad->members;
         member && (plan == &tai_plan_attack || plan == &tai_plan_execute); member = member->next) {
        if (tai_plan_is_ready(member) && member->slot.slack_s > LEAST_WAIT_S) {
            seconds = tai_min(seconds, member->slot.arrival_s + member->slot.slack_s);
        }
    }
    return seconds;
}

static void write_portals(tai_json_writer *out, const tai_squad *squad)
{
    const tai_mission *mission = &squad->mission;
    const tai_regions *regions = squad->field->scene.regions;
    const bool advances = mission->plan == &tai_plan_attack || mission->plan == &tai_plan_execute;
    tai_json_open_list(out, "points");
    if (regions && advances && mission->route < mission->routes.count) {
        const tai_route *route = &mission->routes.list[mission->route];
        for (int i = 1; i < route->region_count; i++) {
            const tai_node_index node =
                regions->portals[route->regions[i - 1]][route->regions[i]].node;
            tai_json_point(out, NULL, tai_graph_position(regions->graph, node));
        }
    }
    tai_json_close_list(out);
}

static void write_plan(tai_json_writer *out, const tai_world *world, const tai_squad *squad,
                       tai_json_digest *last)
{
    tai_squad_info info = {.size = sizeof info};
    (void)tai_squad_get(world, squad->id, &info);
    tai_json_begin(out, "plan");
    tai_json_integer(out, "squad", squad->id.bits);
    tai_json_text(out, "plan", info.plan);
    tai_json_text(out, "phase", tai_phase_name(info.phase));
    tai_json_text(out, "route", info.route);
    write_portals(out, squad);
    const float seconds = seconds_to_go(squad);
    if (seconds < LONGEST_WAIT_S) {
        const uint64_t go_ms = out->now_ms + (uint64_t)(seconds * MS_PER_S) + MS_PER_S / 2;
        tai_json_integer(out, "go_ms", (int64_t)(go_ms - go_ms % MS_PER_S));
    }
    tai_json_end_if_changed(out, last);
}

static void write_sighting(tai_json_writer *out, int64_t subject, tai_vec3 at, tai_time age_ms)
{
    tai_json_open_list(out, NULL);
    tai_json_integer(out, NULL, subject);
    tai_json_length(out, NULL, at.x);
    tai_json_length(out, NULL, at.y);
    tai_json_length(out, NULL, at.z);
    tai_json_integer(out, NULL, (int64_t)(age_ms / MS_PER_S));
    tai_json_close_list(out);
}

static void write_beliefs(tai_json_writer *out, const tai_team_ai *ai)
{
    const tai_battlefield *field = &ai->game->field;
    const tai_scene *scene = &field->scene;
    tai_json_begin(out, "belief");
    tai_json_text(out, "team", tai_team_colour(ai->team));
    tai_json_open_list(out, "enemies");
    float certainty = 0;
    for (const tai_report *report = NULL;
         (report = tai_knowledge_next_report(&ai->knowledge, report, &certainty)) != NULL;) {
        write_sighting(out, report->enemy.bits, report->place.position, scene->now - report->at);
    }
    tai_json_close_list(out);
    tai_json_open_list(out, "objectives");
    for (int i = 0; i < field->objective_count; i++) {
        const tai_objective *objective = &field->objectives[i];
        if (objective->state != TAI_AT_HOME && !objective->notes[ai->team].hidden) {
            write_sighting(out, i, tai_objective_whereabouts(objective, ai->team),
                           scene->now - objective->sightings[ai->team].at);
        }
    }
    tai_json_close_list(out);
    tai_json_open_list(out, "regions");
    for (int i = 0; scene->regions && i < scene->regions->count; i++) {
        const long steps = lroundf(ai->beliefs.unsensed[i] * PER_CENT / LEAST_PER_CENT);
        tai_json_integer(out, NULL, (int64_t)steps * LEAST_PER_CENT);
    }
    tai_json_close_list(out);
    tai_json_end(out);
}

void tai_thinking_write(tai_thinking_writer *thinking, tai_json_writer *out, const tai_world *world)
{
    const bool due = out->now_ms >= thinking->due_ms;
    if (due) {
        thinking->due_ms = out->now_ms - out->now_ms % GAP_MS + GAP_MS;
    }
    for (int team = 0; team < world->game.team_count && tai_world_has_teams(world); team++) {
        const tai_team_ai *ai = &world->lineups.teams[team].ai;
        write_comparison(out, ai, &thinking->comparisons[team]);
        if (!due || !ai->recruits) {
            continue;
        }
        for (const tai_squad *squad = ai->side.squads; squad; squad = squad->next) {
            write_plan(out, world, squad, &thinking->plans[squad - world->game.squads.slots]);
        }
        write_beliefs(out, ai);
    }
}

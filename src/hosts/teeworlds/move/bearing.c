#include "hosts/teeworlds/move/bearing.h"

enum { GOAL_LEAD_TICKS = 14, CLOSE_LEAD_TICKS = 6 };

static const float least_progress = TW_TILE_SIZE;
static const float first_detour_gain = 3 * TW_TILE_SIZE;
static const float new_goal_distance = 6 * TW_TILE_SIZE;
static const float goal_drift_share = 0.15F; /* of the way, before the field is made again */
static const float fastest_leader = 30;      /* units per tick */
static const float smallest_radius = 4;
static const float passing_radius = TW_BODY_SIZE; /* near enough to touch a flag or a pickup */

void tw_bearing_start_afresh(tw_bearing *bearing)
{
    bearing->progress = (tw_progress){.last_position = bearing->progress.last_position};
    bearing->on_detour = false;
}

static const tw_field *find_field(tw_bearing *bearing, tw_vec goal, bool is_new, tw_vec position)
{
    const float tolerance = tw_max(tw_distance(goal, position) * goal_drift_share, TW_TILE_SIZE);
    if (bearing->field == NULL || is_new) {
        tw_bearing_start_afresh(bearing);
        bearing->urgent = true;
        bearing->detour_gain = 0;
        bearing->progress.last_position = position;
    }
    tw_field *field = tw_atlas_find(&bearing->terrain->atlas, bearing->field, goal, tolerance);
    const bool changed = tw_distance(field->goal, bearing->field_goal) > 0;
    bearing->field = field;
    bearing->field_goal = field->goal;
    const bool covered = tw_field_cover(field, position);
    if (changed || !covered) {
        tw_detour_forget_route(&bearing->detour);
    }
    bearing->cut_off = bearing->cut_off || (!covered && field->frontier.count == 0);
    return covered ? field : NULL;
}

void tw_bearing_watch(tw_bearing *bearing, const tw_errand *errand, const tw_body *body,
                      int last_stand, int elapsed)
{
    tw_progress *made = &bearing->progress;
    made->gained += tw_field_distance(bearing->field, made->last_position) -
                    tw_field_distance(bearing->field, body->position);
    made->last_position = body->position;
    made->stalled_ticks += elapsed;
    const bool on_stand = tw_stand_under(&bearing->terrain->stands, body) != TW_NO_STAND;
    const bool advanced = bearing->on_detour ? on_stand && made->gained > bearing->detour_gain
                                             : made->gained > least_progress;
    if (advanced || tw_errand_distance(errand, body->position) <= errand->goal.radius) {
        tw_bearing_start_afresh(bearing);
    }
    if (!bearing->on_detour &&
        made->stalled_ticks > (on_stand ? TW_STALL_TICKS : 2 * TW_STALL_TICKS)) {
        bearing->on_detour = true;
        bearing->detour_gain = 2 * bearing->detour_gain + first_detour_gain;
        tw_detour_begin(&bearing->detour, last_stand);
    }
}

/* A place to stay at that keeps moving is a leader. The body makes for where that will be, and
 * brakes only when it is close. */
static tw_goal lead_goal(const tw_bearing *bearing, tw_goal goal, tw_vec position, int elapsed)
{
    const tw_vec moved = tw_sub(goal.position, bearing->last_goal);
    if (!goal.stay || !bearing->goal_moved || elapsed == 0 || tw_length(moved) < 1 ||
        tw_length(moved) > fastest_leader * (float)elapsed) {
        return goal;
    }
    goal.stay = tw_distance(goal.position, position) < goal.radius + 2 * TW_TILE_SIZE;
    const float lead = goal.stay ? CLOSE_LEAD_TICKS : GOAL_LEAD_TICKS;
    const tw_vec ahead = {goal.position.x + moved.x * lead / (float)elapsed, goal.position.y};
    if (tw_map_line_clear(bearing->terrain->physics.map, goal.position, ahead) &&
        !tw_air_at(bearing->terrain, ahead).over_death) {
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
static tw_goal attainable_goal(const tw_bearing *bearing, tw_goal goal)
{
    const tw_stands *stands = &bearing->terrain->stands;
    const int stand = bearing->cut_off || is_outside(bearing->terrain->physics.map, goal.position)
                          ? tw_stand_nearest(stands, goal.position)
                          : TW_NO_STAND;
    if (stand != TW_NO_STAND) {
        goal.position = stands->stands[stand].position;
        goal.stay = true;
    }
    return goal;
}

const tw_field *tw_bearing_take(tw_bearing *bearing, tw_goal *goal, tw_vec position, int elapsed)
{
    const tw_vec given = tw_limit(goal->position, TW_MAX_COORDINATE);
    const float moved = tw_distance(given, bearing->last_goal);
    goal->position = given;
    bearing->cut_off = bearing->cut_off && moved == 0;
    *goal = attainable_goal(bearing, lead_goal(bearing, *goal, position, elapsed));
    goal->radius = tw_max(goal->radius, goal->stay ? smallest_radius : passing_radius);
    bearing->goal_moved = moved > smallest_radius;
    bearing->last_goal = given;
    return find_field(bearing, goal->position, moved > new_goal_distance, position);
}

bool tw_bearing_serves(const tw_bearing *bearing, const tw_goal *goal, tw_vec position)
{
    const float tolerance =
        goal->stay ? goal_drift_share * tw_distance(goal->position, position) : new_goal_distance;
    return !goal->moving || tw_distance(goal->position, bearing->last_goal) <= tolerance;
}

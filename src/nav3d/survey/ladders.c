#include "nav3d/survey/ladders.h"

#include "nav3d/steer.h"
#include "nav3d/survey/trial.h"

enum { MOST_RUNGS = 48 };

static const float RUNG = 32.0F; /* how often the ladder is looked at on the way up */
static const float GRIP = 4.0F;
static const float FACING = 0.97F;
static const float LONGEST_LEAP = 128.0F;

static bool is_ladder(const nav3d_stage *stage, const nav3d_hit *hit)
{
    return !hit->stuck && hit->fraction < 1.0F &&
           (hit->ladder || nav3d_at_ladder_volume(stage, hit->end));
}

static void try_descent(nav3d_survey *survey, nav3d_spot top, uint32_t foot, nav3d_recipe recipe,
                        float seconds)
{
    const nav3d_stage *stage = survey->stage;
    const nav3d_spot below = {survey->chart->nodes[foot].feet, NAV3D_NO_VOLUME};
    const uint32_t from = nav3d_spot_node(survey, top);
    const float fall_s = nav3d_flight_s(stage, 0, below.feet.z - top.feet.z);
    nav3d_trial trial;
    if (from != NAV3D_NONE && fall_s * stage->physics.gravity > stage->physics.painful_fall_speed &&
        nav3d_trial_begin(&trial, survey, from, below, seconds)) {
        recipe.style = NAV3D_DESCEND;
        recipe.via.z = top.feet.z;
        nav3d_trial_run(&trial, recipe);
    }
}

/* Tries to step off, around the height of `at`, to each side. */
static void try_exits(nav3d_survey *survey, uint32_t foot, nav3d_recipe recipe, tai_vec3 at)
{
    nav3d_stage *stage = survey->stage;
    for (int turn = 0; turn < NAV3D_BEARINGS; turn += 4) {
        for (int cells = 1; cells <= 2; cells++) {
            const tai_vec3 way = nav3d_bearing(recipe.bearing + turn);
            const tai_vec3 over = nav3d_cell_centre(
                survey->chart, nav3d_along(at, way, (float)cells * survey->chart->cell_size));
            nav3d_spot spot;
            nav3d_trial trial;
            if (nav3d_trace(stage, NAV3D_CROUCHED, at, over, NULL).fraction < 0.7F ||
                !nav3d_spot_below(survey, over, 2.0F * RUNG, &spot) ||
                spot.feet.z < recipe.via.z + RUNG) {
                continue;
            }
            const float seconds = (spot.feet.z - recipe.via.z) / stage->physics.climb_speed + 0.3F;
            if (nav3d_trial_begin(&trial, survey, foot, spot, seconds) &&
                nav3d_trial_run(&trial, recipe)) {
                try_descent(survey, spot, foot, recipe, seconds);
                break;
            }
        }
    }
}

static void go_up(nav3d_survey *survey, uint32_t foot, nav3d_recipe recipe, tai_vec3 at)
{
    nav3d_stage *stage = survey->stage;
    const tai_vec3 inward = nav3d_bearing(recipe.bearing);
    for (int rung = 0; rung < MOST_RUNGS; rung++) {
        const nav3d_hit up = nav3d_trace(stage, NAV3D_CROUCHED, at, nav3d_raised(at, RUNG), NULL);
        at = up.end;
        try_exits(survey, foot, recipe, at);
        const nav3d_hit grip =
            nav3d_trace(stage, NAV3D_CROUCHED, at, nav3d_along(at, inward, GRIP), NULL);
        if (up.fraction < 1.0F || !(is_ladder(stage, &grip) || nav3d_at_ladder_volume(stage, at))) {
            return;
        }
    }
}

bool nav3d_survey_ladder(nav3d_survey *survey, uint32_t node, int bearing, const nav3d_hit *hit)
{
    nav3d_stage *stage = survey->stage;
    const tai_vec3 feet = survey->chart->nodes[node].feet;
    const tai_vec3 way = nav3d_bearing(bearing);
    const float span = nav3d_span(feet, hit->end);
    if (!is_ladder(stage, hit) || -tai_dot(way, hit->normal) < FACING || span > LONGEST_LEAP) {
        return false;
    }
    nav3d_recipe recipe = {.via = hit->end,
                           .style = NAV3D_CLIMB,
                           .run_up = (uint8_t)span,
                           .bearing = (uint8_t)bearing};
    const tai_vec3 shin = nav3d_raised(feet, 1);
    const nav3d_hit low =
        nav3d_trace(stage, NAV3D_STANDING, shin, nav3d_along(shin, way, span + GRIP), NULL);
    if (is_ladder(stage, &low) && span <= 1.5F * survey->chart->cell_size) {
        recipe.via = low.end;
    }
    go_up(survey, node, recipe, nav3d_raised(hit->end, -RUNG / 2.0F));
    return true;
}

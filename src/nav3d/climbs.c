#include "nav3d/climbs.h"

#include "nav3d/candidate.h"

enum { MOST_RUNGS = 48 };

static const float RUNG = 32.0F; /* how often the ladder is looked at on the way up */
static const float GRIP = 4.0F;
static const float FACING = 0.97F;
static const float LONGEST_LEAP = 128.0F;

static bool is_ladder(const nav3d_sim *sim, const nav3d_hit *hit)
{
    return sim->physics.climb_speed > 0 && !hit->stuck && hit->fraction < 1.0F &&
           (hit->ladder || nav3d_at_ladder_volume(sim, hit->end));
}

static void try_descent(nav3d_surveyor *surveyor, nav3d_spot top, uint32_t foot, nav3d_move_def def,
                        float seconds)
{
    const nav3d_sim *sim = surveyor->sim;
    const nav3d_spot below = {surveyor->grid->nodes[foot].feet, NAV3D_NO_VOLUME};
    const uint32_t from = tai_nav3d_node_of_spot(surveyor, top);
    const float fall_s = tai_nav3d_flight_s(sim, 0, below.feet.z - top.feet.z);
    nav3d_candidate candidate;
    if (from != NAV3D_NONE && fall_s * sim->physics.gravity > sim->physics.painful_fall_speed &&
        tai_nav3d_begin_candidate(&candidate, surveyor, from, below, seconds)) {
        def.style = NAV3D_DESCEND;
        def.via.z = top.feet.z;
        tai_nav3d_try_candidate(&candidate, def);
    }
}

/* Tries to step off, around the height of `at`, to each side. */
static void try_exits(nav3d_surveyor *surveyor, uint32_t foot, nav3d_move_def def, tai_vec3 at)
{
    nav3d_sim *sim = surveyor->sim;
    for (int turn = 0; turn < TAI_COMPASS_POINTS; turn += 4) {
        for (int cells = 1; cells <= 2; cells++) {
            const tai_vec3 way = tai_compass(def.compass + turn);
            const tai_vec3 over = tai_nav3d_cell_centre(
                surveyor->grid, tai_advance(at, way, (float)cells * surveyor->grid->cell_size));
            nav3d_spot spot;
            nav3d_candidate candidate;
            if (tai_nav3d_trace(sim, TAI_NAV3D_CROUCHED, at, over, NULL).fraction < 0.7F ||
                !tai_nav3d_find_spot_below(surveyor, over, 2.0F * RUNG, &spot) ||
                spot.feet.z < def.via.z + RUNG) {
                continue;
            }
            const float seconds = (spot.feet.z - def.via.z) / sim->physics.climb_speed + 0.3F;
            if (tai_nav3d_begin_candidate(&candidate, surveyor, foot, spot, seconds) &&
                tai_nav3d_try_candidate(&candidate, def)) {
                try_descent(surveyor, spot, foot, def, seconds);
                break;
            }
        }
    }
}

static void go_up(nav3d_surveyor *surveyor, uint32_t foot, nav3d_move_def def, tai_vec3 at)
{
    nav3d_sim *sim = surveyor->sim;
    const tai_vec3 inward = tai_compass(def.compass);
    for (int rung = 0; rung < MOST_RUNGS; rung++) {
        const nav3d_hit up =
            tai_nav3d_trace(sim, TAI_NAV3D_CROUCHED, at, tai_raised(at, RUNG), NULL);
        at = up.end;
        try_exits(surveyor, foot, def, at);
        const nav3d_hit grip =
            tai_nav3d_trace(sim, TAI_NAV3D_CROUCHED, at, tai_advance(at, inward, GRIP), NULL);
        if (up.fraction < 1.0F || !(is_ladder(sim, &grip) || nav3d_at_ladder_volume(sim, at))) {
            return;
        }
    }
}

bool tai_nav3d_survey_ladder(nav3d_surveyor *surveyor, uint32_t node, int compass,
                             const nav3d_hit *hit)
{
    nav3d_sim *sim = surveyor->sim;
    const tai_vec3 feet = surveyor->grid->nodes[node].feet;
    const tai_vec3 way = tai_compass(compass);
    const float span = tai_distance_2d(feet, hit->end);
    if (!is_ladder(sim, hit) || -tai_dot(way, hit->normal) < FACING || span > LONGEST_LEAP) {
        return false;
    }
    nav3d_move_def def = {.via = hit->end,
                          .style = NAV3D_CLIMB,
                          .run_up = (uint8_t)span,
                          .compass = (uint8_t)compass};
    const tai_vec3 shin = tai_raised(feet, 1);
    const nav3d_hit low =
        tai_nav3d_trace(sim, TAI_NAV3D_STANDING, shin, tai_advance(shin, way, span + GRIP), NULL);
    if (is_ladder(sim, &low) && span <= 1.5F * surveyor->grid->cell_size) {
        def.via = low.end;
    }
    go_up(surveyor, node, def, tai_raised(hit->end, -RUNG / 2.0F));
    return true;
}

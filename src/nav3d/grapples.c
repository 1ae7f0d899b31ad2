#include "nav3d/grapples.h"

#include "nav3d/candidate.h"

enum { CELLS_BETWEEN_SAMPLES = 3 };

static const float SPANS[] = {160.0F, 288.0F, 448.0F, 608.0F};
static const float CLEARANCES[] = {72.0F, 136.0F}; /* of the rope, above the ledge */
static const float DEEPEST_START = 1024.0F;
static const float LONGEST_FLIGHT_S = 1.2F; /* of the hook, for which the bot stands still */
static const float HIGHEST_CEILING = 512.0F;
static const float MISS = 12.0F; /* a hook does not leave from the eye */
static const float SAME_WALL = 48.0F;
static const float DRAWING_S = 0.7F;

/* Where a hook that is fired from `eye` through `point` holds, even if it is a little off. */
static bool find_anchor(nav3d_sim *sim, tai_vec3 eye, tai_vec3 point, tai_vec3 *anchor)
{
    const tai_vec3 far =
        tai_advance(eye, tai_direction(eye, point), LONGEST_FLIGHT_S * sim->physics.hook_speed);
    const nav3d_hit hit = tai_nav3d_trace(sim, TAI_NAV3D_POINT, eye, far, NULL);
    *anchor = hit.end;
    if (hit.fraction >= 1 || hit.sky || hit.mover != NAV3D_NO_MOVER ||
        tai_distance(eye, hit.end) < tai_distance(eye, point) - SAME_WALL) {
        return false;
    }
    const nav3d_hit low =
        tai_nav3d_trace(sim, TAI_NAV3D_POINT, tai_raised(eye, -MISS), tai_raised(far, -MISS), NULL);
    return !low.sky && tai_within(low.end, hit.end, SAME_WALL);
}

static bool try_through(const nav3d_candidate *candidate, tai_vec3 point)
{
    nav3d_sim *sim = candidate->surveyor->sim;
    nav3d_move_def def = {.style = NAV3D_GRAPPLE};
    return find_anchor(sim, tai_raised(candidate->start.feet, sim->physics.eye_height), point,
                       &def.via) &&
           tai_nav3d_try_candidate(candidate, def);
}

static bool is_firm(const nav3d_node *node)
{
    return !nav3d_node_is(node, NAV3D_LOW | NAV3D_AFLOAT | NAV3D_DOORWAY) &&
           !nav3d_node_harms(node) && node->mover == NAV3D_NO_MOVER &&
           node->volume == NAV3D_NO_VOLUME;
}

/* False if there is no floor under `over`, or no way from it. */
static bool try_from_below(nav3d_surveyor *surveyor, tai_vec3 over, tai_vec3 ledge)
{
    nav3d_sim *sim = surveyor->sim;
    nav3d_spot start;
    const uint32_t from = tai_nav3d_find_landing(surveyor, over, DEEPEST_START, &start)
                              ? tai_nav3d_node_of_spot(surveyor, start)
                              : NAV3D_NONE;
    if (from == NAV3D_NONE || !is_firm(&surveyor->grid->nodes[from])) {
        return false;
    }
    const float length = tai_distance(start.feet, ledge);
    const float least_s =
        DRAWING_S + length / sim->physics.hook_speed + length / sim->physics.hook_pull_speed;
    nav3d_candidate candidate;
    if (!tai_nav3d_begin_candidate(&candidate, surveyor, from, (nav3d_spot){ledge, NAV3D_NO_VOLUME},
                                   least_s)) {
        return false;
    }
    const tai_vec3 head = tai_raised(ledge, sim->physics.height);
    const nav3d_hit roof =
        tai_nav3d_trace(sim, TAI_NAV3D_POINT, head, tai_raised(head, HIGHEST_CEILING), NULL);
    bool works = roof.fraction < 1 && try_through(&candidate, roof.end);
    for (size_t i = 0; i < sizeof CLEARANCES / sizeof *CLEARANCES && !works; i++) {
        works = try_through(&candidate, tai_raised(ledge, CLEARANCES[i]));
    }
    return works;
}

static bool is_sampled(const nav3d_grid *grid, const nav3d_node *node)
{
    const tai_vec3 centre = tai_nav3d_cell_centre(grid, node->feet);
    return nav3d_node_is(node, NAV3D_ISLAND) ||
           (nav3d_node_is(node, NAV3D_EDGE) &&
            (int)((centre.x + centre.y) / grid->cell_size) % CELLS_BETWEEN_SAMPLES == 0);
}

void tai_nav3d_survey_grapples(nav3d_surveyor *surveyor, uint32_t node)
{
    nav3d_sim *sim = surveyor->sim;
    const nav3d_node ledge = surveyor->grid->nodes[node];
    if (!is_sampled(surveyor->grid, &ledge) || !is_firm(&ledge)) {
        return;
    }
    tai_nav3d_pose_for(surveyor, &ledge);
    const tai_vec3 knee = tai_raised(ledge.feet, sim->physics.step_height);
    for (int compass = 0; compass < TAI_COMPASS_POINTS; compass += 4) {
        bool done = (ledge.open_sides >> compass / 2 & 1) != 0;
        for (size_t i = 0; i < sizeof SPANS / sizeof *SPANS && !done; i++) {
            const tai_vec3 over = tai_advance(knee, tai_compass(compass), SPANS[i]);
            const nav3d_hit out = tai_nav3d_trace(sim, TAI_NAV3D_CROUCHED, knee, over, NULL);
            done = out.fraction * SPANS[i] < SPANS[0] / 2 ||
                   try_from_below(surveyor, out.end, ledge.feet) || out.fraction < 1;
        }
    }
}

#include "nav3d/rides.h"

#include "nav3d/walks.h"

static const float LIFT_WAIT_S = 1.2F;
static const float SHUTTLE_WAIT_S = 3.0F;
static const float SUNKEN = 8.0F; /* a deck may stop that far below the floor */
static const float BOARDING_RANGE = 3.0F * NAV3D_RADIUS;

static bool is_well_aboard(const nav3d_sim *sim, const nav3d_node *node)
{
    const nav3d_mover *mover = &sim->level.movers[node->mover];
    const tai_box deck = tai_box_moved(mover->box, mover->stops[node->stop]);
    const tai_vec3 off = tai_sub(node->feet, tai_box_centre(deck));
    const tai_vec3 half = tai_scale(tai_sub(deck.high, deck.low), 0.5F);
    const float radius = sim->physics.radius;
    return fabsf(off.x) <= tai_max(half.x - 1.5F * radius, radius) &&
           fabsf(off.y) <= tai_max(half.y - 1.5F * radius, radius);
}

static void ride_to(nav3d_surveyor *surveyor, uint32_t from, int stop)
{
    nav3d_sim *sim = surveyor->sim;
    const nav3d_node start = surveyor->grid->nodes[from];
    const nav3d_mover *mover = &sim->level.movers[start.mover];
    const tai_vec3 travel = tai_sub(mover->stops[stop], mover->stops[start.stop]);
    const tai_vec3 end = tai_add(start.feet, travel);
    tai_nav3d_mover_pose(&sim->level.movers[start.mover], &sim->game, NULL);
    const bool clear = tai_nav3d_trace(sim, TAI_NAV3D_STANDING, tai_raised(start.feet, 1),
                                       tai_raised(end, 1), NULL)
                           .fraction >= 1.0F;
    surveyor->stops[start.mover] = NAV3D_MAX_STOPS;
    tai_nav3d_pose_mover(surveyor, start.mover, stop);
    nav3d_spot spot;
    const uint32_t to =
        clear && tai_nav3d_find_spot_below(surveyor, tai_raised(end, 1), SUNKEN, &spot) &&
                !tai_nav3d_spot_hurts(surveyor, spot)
            ? tai_nav3d_add_spot(surveyor, spot)
            : NAV3D_NONE;
    if (to != NAV3D_NONE && to != from) {
        const nav3d_move_def def = {
            .via = mover->stops[stop], .style = NAV3D_RIDE, .compass = (uint8_t)stop};
        const float wait_s = mover->kind == NAV3D_LIFT ? LIFT_WAIT_S : SHUTTLE_WAIT_S;
        tai_nav3d_add_link(surveyor, from, to, def, tai_length(travel) / mover->speed + wait_s);
    }
}

static bool goes_to(const nav3d_level *level, const nav3d_node *node, int stop)
{
    const nav3d_mover *mover = &level->movers[node->mover];
    if (mover->kind == NAV3D_ELEVATOR) {
        return tai_nav3d_next_procedure(level, node->mover, stop, NULL) != NULL;
    }
    return stop == (node->stop + 1) % mover->stop_count && (stop > 0 || mover->kind != NAV3D_LIFT);
}

void tai_nav3d_survey_rides(nav3d_surveyor *surveyor, uint32_t node)
{
    const nav3d_level *level = &surveyor->sim->level;
    const nav3d_node *start = &surveyor->grid->nodes[node];
    for (int stop = 0;
         start->mover != NAV3D_NO_MOVER && stop < level->movers[start->mover].stop_count; stop++) {
        if (stop != start->stop && goes_to(level, start, stop) &&
            is_well_aboard(surveyor->sim, start)) {
            ride_to(surveyor, node, stop);
        }
    }
}

void tai_nav3d_survey_boardings(nav3d_surveyor *surveyor, uint32_t node)
{
    const nav3d_level *level = &surveyor->sim->level;
    const nav3d_node *start = &surveyor->grid->nodes[node];
    for (int i = 0; i < level->mover_count; i++) {
        const nav3d_mover *mover = &level->movers[i];
        const int usual = surveyor->stops[i];
        for (int stop = 0; nav3d_shuttles(mover) && i != start->mover && stop < mover->stop_count;
             stop++) {
            tai_box deck = tai_box_moved(mover->box, mover->stops[stop]);
            deck.low.z = deck.high.z;
            if (stop != usual &&
                tai_within(tai_box_nearest(deck, start->feet), start->feet, BOARDING_RANGE)) {
                tai_nav3d_pose_mover(surveyor, i, stop);
                tai_nav3d_survey_walks(surveyor, node);
            }
        }
        tai_nav3d_pose_mover(surveyor, i, usual);
    }
}

#include "nav3d/candidate.h"

static const float LEAST_SAVING_S = 0.3F;
static const float LEAST_SAVING_SHARE = 0.35F;
static const float LEAST_SAVING_INTO_HARM_S = 2.0F;
static const float LEAST_HORIZON_S = 1.0F;

/* Surcharges, in seconds. */
static const float JUMP_RISK_S = 0.15F;
static const float FINESSE_RISK_S = 0.3F;
static const float HOOK_RISK_S = 1.2F; /* for changing weapons; its flight counts twice */
static const float HAZARD_RISK_S = 0.5F;

static float known_seconds(nav3d_surveyor *surveyor, uint32_t from, uint32_t to, float horizon_s)
{
    nav3d_flood *flood = surveyor->flood;
    if (surveyor->flooded.number != flood->number || surveyor->flooded.origin != from ||
        surveyor->flooded.link_count != surveyor->grid->link_count || flood->limit_s < horizon_s) {
        tai_nav3d_flood_start(flood, horizon_s, (nav3d_flood_rule){0});
        tai_nav3d_flood_seed(flood, from, 0);
        surveyor->sim->effort += tai_nav3d_flood_run(flood, surveyor->grid);
        surveyor->flooded.number = flood->number;
        surveyor->flooded.origin = from;
        surveyor->flooded.link_count = surveyor->grid->link_count;
    }
    const float seconds = nav3d_flood_seconds(flood, to);
    return seconds <= horizon_s ? seconds : INFINITY;
}

static float least_saving_s(const nav3d_candidate *candidate, float seconds)
{
    return nav3d_node_harms(&candidate->end) ? LEAST_SAVING_INTO_HARM_S
                                             : LEAST_SAVING_S + LEAST_SAVING_SHARE * seconds;
}

bool tai_nav3d_begin_candidate(nav3d_candidate *candidate, nav3d_surveyor *surveyor, uint32_t from,
                               nav3d_spot spot, float least_s)
{
    const uint32_t to = tai_nav3d_node_of_spot(surveyor, spot);
    if (to == from || tai_nav3d_spot_hurts(surveyor, spot)) {
        return false;
    }
    *candidate = (nav3d_candidate){.surveyor = surveyor,
                                   .from = from,
                                   .spot = spot,
                                   .start = surveyor->grid->nodes[from],
                                   .end = to == NAV3D_NONE ? tai_nav3d_describe_spot(surveyor, spot)
                                                           : surveyor->grid->nodes[to],
                                   .known_s = INFINITY};
    if (candidate->end.liquid == TAI_NAV3D_LAVA ||
        (nav3d_node_harms(&candidate->end) && nav3d_node_harms(&candidate->start))) {
        tai_nav3d_add_spot(surveyor, spot); /* so that the way out of it is surveyed */
        return false;
    }
    const float worth_s = least_s + least_saving_s(candidate, least_s);
    if (to != NAV3D_NONE) {
        candidate->known_s = known_seconds(surveyor, from, to, LEAST_HORIZON_S + ceilf(worth_s));
    }
    return candidate->known_s > worth_s;
}

static float risk_s(const nav3d_candidate *candidate, nav3d_move_def def,
                    const nav3d_outcome *tried)
{
    float seconds = 0;
    if (def.style == NAV3D_JUMP) {
        seconds +=
            JUMP_RISK_S + (nav3d_node_is(&candidate->start, NAV3D_HAZARD) ? HAZARD_RISK_S : 0);
    }
    if (def.style == NAV3D_GRAPPLE) {
        seconds += HOOK_RISK_S + tai_distance(candidate->start.feet, def.via) /
                                     candidate->surveyor->sim->physics.hook_speed;
    }
    if (def.variants & NAV3D_STRAFING) {
        seconds += FINESSE_RISK_S;
    }
    const tai_nav3d_physics *physics = &candidate->surveyor->sim->physics;
    const float pain = tried->impact_speed / physics->painful_fall_speed;
    return seconds + (pain > 1.0F ? physics->pain_s * pain * pain : 0);
}

bool tai_nav3d_try_candidate(const nav3d_candidate *candidate, nav3d_move_def def)
{
    nav3d_surveyor *surveyor = candidate->surveyor;
    nav3d_sim *sim = surveyor->sim;
    if (nav3d_node_is(&candidate->start, NAV3D_LOW) || nav3d_node_is(&candidate->end, NAV3D_LOW)) {
        def.variants |= NAV3D_STOOPED;
    }
    const nav3d_move move = tai_nav3d_move_between(sim, &candidate->start, &candidate->end, def);
    const tai_nav3d_body body = tai_nav3d_body_on(sim, &candidate->start);
    const nav3d_outcome tried = tai_nav3d_simulate_move(sim, move, body);
    if (!tried.arrived || !tai_nav3d_move_has_slack(sim, move, body)) {
        return false;
    }
    const float seconds = tried.seconds + risk_s(candidate, def, &tried);
    if (seconds + least_saving_s(candidate, seconds) < candidate->known_s) {
        const nav3d_spot spot =
            candidate->spot.volume == NAV3D_NO_VOLUME ||
                    tai_nav3d_node_of_spot(surveyor, candidate->spot) != NAV3D_NONE
                ? candidate->spot
                : tai_nav3d_spot_of(surveyor, &tried.body);
        const uint32_t to = tai_nav3d_add_spot(surveyor, spot);
        if (to != NAV3D_NONE) {
            tai_nav3d_add_link(surveyor, candidate->from, to, def, seconds);
        }
    }
    return true;
}

bool tai_nav3d_link_still_works(nav3d_surveyor *surveyor, const nav3d_link *link)
{
    nav3d_sim *sim = surveyor->sim;
    const nav3d_node *from = &surveyor->grid->nodes[link->from];
    const nav3d_move move =
        tai_nav3d_move_between(sim, from, &surveyor->grid->nodes[link->to], link->def);
    tai_nav3d_pose_for(surveyor, from);
    return tai_nav3d_simulate_move(sim, move, tai_nav3d_body_on(sim, from)).arrived;
}

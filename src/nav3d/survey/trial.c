#include "nav3d/survey/trial.h"

static const float LEAST_SAVING_S = 0.3F;
static const float LEAST_SAVING_SHARE = 0.35F;
static const float LEAST_SAVING_INTO_HARM_S = 2.0F;
static const float LEAST_HORIZON_S = 1.0F;

/* Surcharges, in seconds. */
static const float JUMP_RISK_S = 0.15F;
static const float FINESSE_RISK_S = 0.3F;
static const float PERIL_RISK_S = 0.5F;
static const float PAIN_S = 1.5F;

static float known_seconds(nav3d_survey *survey, uint32_t from, uint32_t to, float horizon_s)
{
    nav3d_flood *flood = survey->flood;
    if (survey->flooded.number != flood->number || survey->flooded.origin != from ||
        survey->flooded.link_count != survey->chart->link_count || flood->limit_s < horizon_s) {
        nav3d_flood_start(flood, horizon_s, NAV3D_NO_MOVER);
        nav3d_flood_seed(flood, from, 0);
        survey->stage->effort += nav3d_flood_run(flood, survey->chart);
        survey->flooded.number = flood->number;
        survey->flooded.origin = from;
        survey->flooded.link_count = survey->chart->link_count;
    }
    const float seconds = nav3d_flood_seconds(flood, to);
    return seconds <= horizon_s ? seconds : INFINITY;
}

static float least_saving_s(const nav3d_trial *trial, float seconds)
{
    return nav3d_node_harms(&trial->end) ? LEAST_SAVING_INTO_HARM_S
                                         : LEAST_SAVING_S + LEAST_SAVING_SHARE * seconds;
}

bool nav3d_trial_begin(nav3d_trial *trial, nav3d_survey *survey, uint32_t from, nav3d_spot spot,
                       float least_s)
{
    const uint32_t to = nav3d_spot_node(survey, spot);
    if (to == from || nav3d_spot_hurts(survey, spot)) {
        return false;
    }
    *trial = (nav3d_trial){.survey = survey,
                           .from = from,
                           .spot = spot,
                           .start = survey->chart->nodes[from],
                           .end = to == NAV3D_NONE ? nav3d_spot_describe(survey, spot)
                                                   : survey->chart->nodes[to],
                           .known_s = INFINITY};
    if (trial->end.liquid == NAV3D_LAVA ||
        (nav3d_node_harms(&trial->end) && nav3d_node_harms(&trial->start))) {
        nav3d_mark_node(survey, spot); /* for the way out of it */
        return false;
    }
    const float worth_s = least_s + least_saving_s(trial, least_s);
    if (to != NAV3D_NONE) {
        trial->known_s = known_seconds(survey, from, to, LEAST_HORIZON_S + ceilf(worth_s));
    }
    return trial->known_s > worth_s;
}

static float risk_s(const nav3d_trial *trial, nav3d_recipe recipe, const nav3d_rehearsal *tried)
{
    float seconds = 0;
    if (recipe.style == NAV3D_JUMP) {
        seconds += JUMP_RISK_S + (nav3d_node_is(&trial->start, NAV3D_PERIL) ? PERIL_RISK_S : 0);
    }
    if (recipe.manner & NAV3D_STRAFING) {
        seconds += FINESSE_RISK_S;
    }
    const nav3d_physics *physics = &trial->survey->stage->physics;
    const float pain = tried->impact_speed / physics->painful_fall_speed;
    return seconds + (pain > 1.0F ? nav3d_max(physics->pain_s, PAIN_S) * pain * pain : 0);
}

bool nav3d_trial_run(const nav3d_trial *trial, nav3d_recipe recipe)
{
    nav3d_survey *survey = trial->survey;
    nav3d_stage *stage = survey->stage;
    if (nav3d_node_is(&trial->start, NAV3D_LOW) || nav3d_node_is(&trial->end, NAV3D_LOW)) {
        recipe.manner |= NAV3D_STOOPED;
    }
    const nav3d_rehearsal tried =
        nav3d_rehearse(stage, nav3d_move_between(stage, &trial->start, &trial->end, recipe),
                       nav3d_body_on(stage, &trial->start));
    if (!tried.arrived) {
        return false;
    }
    const float seconds = tried.seconds + risk_s(trial, recipe, &tried);
    if (seconds + least_saving_s(trial, seconds) < trial->known_s) {
        const nav3d_spot spot = trial->spot.volume == NAV3D_NO_VOLUME ||
                                        nav3d_spot_node(survey, trial->spot) != NAV3D_NONE
                                    ? trial->spot
                                    : nav3d_spot_of(survey, &tried.body);
        const uint32_t to = nav3d_mark_node(survey, spot);
        if (to != NAV3D_NONE) {
            nav3d_mark_link(survey, trial->from, to, recipe, seconds);
        }
    }
    return true;
}

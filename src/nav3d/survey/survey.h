/* The survey: it grows the chart outward from the spawns, in pieces small enough for any frame.
 *
 * Every node is first walked from. Only when no node is left to walk from are leaps tried, so
 * that a leap is kept only where it beats the ways already known. */
#ifndef TAI_NAV3D_SURVEY_SURVEY_H
#define TAI_NAV3D_SURVEY_SURVEY_H

#include "nav3d/flood.h"

typedef struct nav3d_survey {
    nav3d_stage *stage;
    nav3d_chart *chart;
    nav3d_flood *flood;

    int spawns_placed;
    int landmarks_placed;                /* the items, then the objectives */
    uint32_t outposts[NAV3D_MAX_PLACES]; /* the nodes of those that no walk has reached */
    int outpost_count;
    uint32_t walked; /* how many nodes have been walked from, */
    uint32_t leapt;  /* and leapt from; */
    int piece;       /* and how far the next one's leaps have got */

    uint8_t stops[NAV3D_MAX_MOVERS]; /* where each mover is posed */

    struct {
        uint32_t number, origin, link_count;
    } flooded; /* what `flood` holds, unless someone else has used it */
} nav3d_survey;

/* Clears the game's stage, opens its doors and puts the other movers at their first stops. */
void nav3d_survey_set_stage(nav3d_survey *survey);

/* Does the next piece, on a stage that is set. False if there was none left. */
bool nav3d_survey_advance(nav3d_survey *survey);

static inline bool nav3d_survey_is_walking(const nav3d_survey *survey)
{
    return survey->spawns_placed < survey->stage->level.spawn_count ||
           survey->walked < survey->chart->node_count;
}

#endif

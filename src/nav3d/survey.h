/* The survey builds the grid outward from the spawns, in pieces small enough for any frame. */
#ifndef TAI_NAV3D_SURVEY_H
#define TAI_NAV3D_SURVEY_H

#include "nav3d/grid.h"

typedef struct nav3d_survey {
    nav3d_sim *sim;
    nav3d_grid *grid;
    nav3d_flood *flood;

    int spawns_added;
    int places_added;                   /* the items, then the objectives */
    uint32_t islands[NAV3D_MAX_PLACES]; /* the nodes of those that no walk has reached */
    int island_count;
    uint32_t walked; /* how many nodes have been walked from, */
    uint32_t leapt;  /* and leapt from; */
    int piece;       /* and how far the next one's leaps have got */

    uint8_t stops[NAV3D_MAX_MOVERS]; /* where each mover is posed */

    struct {
        uint32_t number, origin, link_count;
    } flooded; /* the search that `flood` holds, if its number is still the same */
} nav3d_survey;

/* Hides passing entities, opens the doors, and puts the other movers at their first stops. */
void nav3d_survey_prepare(nav3d_survey *survey);

/* Does the next piece of work, after nav3d_survey_prepare. False if there was none left. */
bool nav3d_survey_advance(nav3d_survey *survey);

static inline bool nav3d_survey_is_walking(const nav3d_survey *survey)
{
    return survey->spawns_added < survey->sim->level.spawn_count ||
           survey->walked < survey->grid->node_count;
}

#endif

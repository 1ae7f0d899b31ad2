/* The survey builds the grid outward from the spawns, in pieces small enough for any frame. */
#ifndef TAI_NAV3D_SURVEY_H
#define TAI_NAV3D_SURVEY_H

#include "nav3d/grid.h"

/* The most links that one piece of work adds. */
enum { NAV3D_LINKS_IN_A_PIECE = 1024 };

typedef struct nav3d_survey {
    nav3d_sim *sim;
    nav3d_grid *grid;
    nav3d_flood *flood;

    int spawns_added;
    int places_added;  /* the items, then the objectives */
    uint32_t *islands; /* the nodes of those that no walk has reached */
    int island_count;
    uint32_t walked; /* how many nodes have been walked from, */
    uint32_t leapt;  /* and leapt from; */
    int piece;       /* and how far the next one's leaps have got */

    uint8_t *stops; /* where each mover is posed */

    struct {
        uint32_t number, origin, link_count;
    } flooded; /* the search that `flood` holds, if its number is still the same */
} nav3d_survey;

/* Call once the level is known. False if memory is short. */
bool tai_nav3d_survey_allocate(nav3d_survey *survey, const tai_allocator *allocator);
void tai_nav3d_survey_release(nav3d_survey *survey, const tai_allocator *allocator);

/* The first hides bodies, opens the doors, and puts the other movers at their first stops. The
 * second undoes all that, and must come before the game runs again. */
void tai_nav3d_survey_borrow_game(nav3d_survey *survey);
void tai_nav3d_survey_return_game(nav3d_survey *survey);

/* Does the next piece of work, with the game borrowed. False if there was none left. */
bool tai_nav3d_survey_advance(nav3d_survey *survey);

static inline bool nav3d_survey_is_walking(const nav3d_survey *survey)
{
    return survey->spawns_added < survey->sim->level.spawn_count ||
           survey->walked < survey->grid->node_count;
}

#endif

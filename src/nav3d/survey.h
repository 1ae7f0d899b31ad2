/* The survey builds the grid outward from the spawns and objectives, in pieces small enough for any
 * frame. */
#ifndef TAI_NAV3D_SURVEY_H
#define TAI_NAV3D_SURVEY_H

#include "nav3d/agenda.h"
#include "nav3d/surveyor.h"

/* How far each pass has got. With the grid, it is all that is needed to go on. */
typedef struct nav3d_bookmark {
    uint32_t places;                /* the items, then the admin's links */
    uint32_t walked, leapt, hooked; /* nodes */
} nav3d_bookmark;

/* Set the surveyor's first three, and zero the rest. */
typedef struct nav3d_survey {
    nav3d_surveyor surveyor;
    nav3d_bookmark done;
    nav3d_agenda agenda;
    int seeds;         /* how many of the spawns, and then of the objectives, have been added */
    uint32_t leaper;   /* the node that the agenda has leaping, or none */
    int piece;         /* how far a node's leaps have got */
    uint32_t *islands; /* the nodes with NAV3D_ISLAND */
    int island_count, island_capacity;
    uint32_t rechecked,
        doubted; /* links from the first to the second were found under other physics */
} nav3d_survey;

/* Call once the level is known. False if memory is short. */
bool tai_nav3d_survey_allocate(nav3d_survey *survey, const tai_allocator *allocator);
void tai_nav3d_survey_release(nav3d_survey *survey, const tai_allocator *allocator);

/* Goes on from there, with the grid as it is: an empty one, or one from the cache. */
void tai_nav3d_survey_begin(nav3d_survey *survey, nav3d_bookmark done);

/* The physics have changed. Each leap is to be tried again, and new ones looked for. */
void tai_nav3d_survey_doubt_leaps(nav3d_survey *survey);

/* Makes room for what one piece of work may add. False if memory is short. */
bool tai_nav3d_survey_reserve(nav3d_survey *survey);

/* Does the next piece of work, with the game borrowed. False if there was none left. */
bool tai_nav3d_survey_advance(nav3d_survey *survey);

#endif

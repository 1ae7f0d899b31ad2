/* Trying a move that is not plain, and keeping it if it works and saves time. */
#ifndef TAI_NAV3D_SURVEY_TRIAL_H
#define TAI_NAV3D_SURVEY_TRIAL_H

#include "nav3d/survey/marks.h"

typedef struct nav3d_trial {
    nav3d_survey *survey;
    uint32_t from;
    nav3d_spot spot;
    nav3d_node start, end;
    float known_s; /* by the best way on the chart; infinite if that is far longer */
} nav3d_trial;

/* False if a move that takes `least_s` would not be worth having. */
bool nav3d_trial_begin(nav3d_trial *trial, nav3d_survey *survey, uint32_t from, nav3d_spot spot,
                       float least_s);

/* Rehearses the recipe, and links the two if it is worth having. True if it works. */
bool nav3d_trial_run(const nav3d_trial *trial, nav3d_recipe recipe);

#endif

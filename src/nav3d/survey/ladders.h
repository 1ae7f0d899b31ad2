/* Links up and down ladders. */
#ifndef TAI_NAV3D_SURVEY_LADDERS_H
#define TAI_NAV3D_SURVEY_LADDERS_H

#include "nav3d/survey/survey.h"

/* `hit` ended a sweep from the node along `bearing`. If it is a ladder that faces the node, this
 * tries it to every floor beside it, and returns true. */
bool nav3d_survey_ladder(nav3d_survey *survey, uint32_t node, int bearing, const nav3d_hit *hit);

#endif

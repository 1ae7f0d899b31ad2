/* Links through the air: drops, jumps, hauls out of water, and launches from push volumes. */
#ifndef TAI_NAV3D_SURVEY_LEAPS_H
#define TAI_NAV3D_SURVEY_LEAPS_H

#include "nav3d/survey/survey.h"

/* Looks along one of the sixteen bearings for floors and ladders that a leap might reach. */
void nav3d_survey_leaps(nav3d_survey *survey, uint32_t node, int bearing);

/* The same for a node in a push volume. */
void nav3d_survey_launches(nav3d_survey *survey, uint32_t node, int bearing);

/* Tries to leap or be launched straight at a node that the bearings could miss. */
void nav3d_survey_outpost(nav3d_survey *survey, uint32_t node, uint32_t outpost);

#endif

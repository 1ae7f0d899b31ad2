/* Plain links: walking, crawling or swimming to the next cell. */
#ifndef TAI_NAV3D_SURVEY_WALKS_H
#define TAI_NAV3D_SURVEY_WALKS_H

#include "nav3d/survey/survey.h"

/* Tries all eight sides of the node, and in water up and down. */
void nav3d_survey_walks(nav3d_survey *survey, uint32_t node);

#endif

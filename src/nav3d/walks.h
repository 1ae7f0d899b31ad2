/* Surveys plain links: walking, crawling or swimming to the next cell. */
#ifndef TAI_NAV3D_WALKS_H
#define TAI_NAV3D_WALKS_H

#include "nav3d/surveyor.h"

/* Tries all eight sides of the node, and in water up and down. */
void tai_nav3d_survey_walks(nav3d_surveyor *surveyor, uint32_t node);

#endif

/* Surveys lifts and trains. */
#ifndef TAI_NAV3D_RIDES_H
#define TAI_NAV3D_RIDES_H

#include "nav3d/surveyor.h"

/* For a node on one: tries a ride to each stop that it goes on to. */
void tai_nav3d_survey_rides(nav3d_surveyor *surveyor, uint32_t node);

/* Walks from the node again for each stop beside it that a shuttle is not posed at. */
void tai_nav3d_survey_boardings(nav3d_surveyor *surveyor, uint32_t node);

#endif

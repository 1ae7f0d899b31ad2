/* Surveys the ways up to a ledge, and over a gap, by grappling hook. */
#ifndef TAI_NAV3D_GRAPPLES_H
#define TAI_NAV3D_GRAPPLES_H

#include "nav3d/surveyor.h"

/* Tries to reach the node by hook from the floors before it, if it is one of a sample of the nodes
 * on ledges. */
void tai_nav3d_survey_grapples(nav3d_surveyor *surveyor, uint32_t node);

#endif

/* Surveys the ways up and down a ladder. */
#ifndef TAI_NAV3D_CLIMBS_H
#define TAI_NAV3D_CLIMBS_H

#include "nav3d/surveyor.h"

/* `hit` ended a sweep from the node along `compass`. If it is a ladder that faces the node, this
 * tries it to every floor beside it, and returns true. */
bool tai_nav3d_survey_ladder(nav3d_surveyor *surveyor, uint32_t node, int compass,
                             const nav3d_hit *hit);

#endif

/* An admin's corrections to the survey. */
#ifndef TAI_NAV3D_CORRECTIONS_H
#define TAI_NAV3D_CORRECTIONS_H

#include "nav3d/surveyor.h"

/* Adds the link, if the correction is one that adds, and both its ends have a floor. */
void tai_nav3d_ordain(nav3d_surveyor *surveyor, const nav3d_correction *correction);

/* Marks the links that are forbidden. Returns the first correction that fits no link, or NULL. */
const nav3d_correction *tai_nav3d_apply_corrections(const nav3d_level *level, nav3d_grid *grid,
                                                    nav3d_flood *flood);

/* Fails with TAI_ERR_INPUT. */
tai_status tai_nav3d_explain_misfit(const nav3d_game *game, const nav3d_correction *misfit,
                                    tai_error *error);

#endif

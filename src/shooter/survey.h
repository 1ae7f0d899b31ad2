/* A plug-in's share of the shared navigation. */
#ifndef TAI_SHOOTER_SURVEY_H
#define TAI_SHOOTER_SURVEY_H

#include "nav3d/nav3d.h"
#include "shooter/plugin.h"

/* For the map that has been set. The host adds `physics`, `game` and `level`. */
nav3d_def plugin_survey_def(plugin *self);

/* One frame's nav3d_work. It prints failures, and the start and end of a survey. With a fixed seed
 * it does all of the work at once, since a match that is to repeat must not depend on whether the
 * map is in the cache. */
void plugin_survey(plugin *self, nav3d *nav, uint32_t effort);

#endif

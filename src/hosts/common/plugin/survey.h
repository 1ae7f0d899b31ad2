/* A plug-in's share of the shared navigation. */
#ifndef TAI_HOSTS_COMMON_PLUGIN_SURVEY_H
#define TAI_HOSTS_COMMON_PLUGIN_SURVEY_H

#include "hosts/common/nav3d/nav3d.h"
#include "hosts/common/plugin/plugin.h"

/* One frame's nav3d_work, whose failures it prints. With a fixed seed it does all of the work at
 * once, since a match that is to repeat must not depend on whether the map is in the cache. */
void plugin_survey(const plugin *self, nav3d *nav, uint32_t effort);

#endif

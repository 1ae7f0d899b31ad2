#include "hosts/common/plugin/survey.h"

void plugin_survey(const plugin *self, nav3d *nav, uint32_t effort)
{
    uint64_t seed = 0;
    const bool at_once = plugin_seed(self, &seed);
    do {
        tai_error error;
        if (nav3d_work(nav, effort, &error) != TAI_OK) {
            plugin_note(self, "%s", error.message);
        }
    } while (at_once && !nav3d_progress_of(nav).complete);
}

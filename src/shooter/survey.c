#include "shooter/survey.h"

#include "common/files.h"
#include "shooter/state.h"

static void take_graph(void *user, const tai_graph_def *graph)
{
    plugin *self = user;
    if (self->survey == PLUGIN_SURVEYING) {
        plugin_note(self, "the survey of %s is done", self->map);
    }
    self->survey = PLUGIN_SURVEYED;
    plugin_recording_set_floor(self, graph);
}

nav3d_def plugin_survey_def(plugin *self)
{
    return (nav3d_def){.world = self->world,
                       .slot_count = self->seat_count,
                       .cache_folder = self->settings.cache_folder,
                       .repeatable = self->settings.seed_is_fixed,
                       .show_graph = take_graph,
                       .user = self};
}

static void announce(const plugin *self)
{
    tai_error error;
    const bool kept = write_file_make_folder(self->settings.cache_folder, &error) == TAI_OK;
    plugin_note(self, "surveying %s%s; until that is done, bots know only some ways", self->map,
                kept ? ", once" : "");
    if (!kept) {
        plugin_note(self, "the survey will not be kept: %s", error.message);
    }
}

void plugin_survey(plugin *self, nav3d *nav, uint32_t effort)
{
    const bool at_once = self->settings.seed_is_fixed;
    if (self->survey == PLUGIN_UNSURVEYED && !at_once && nav3d_progress_of(nav).surveying) {
        self->survey = PLUGIN_SURVEYING;
        announce(self);
    }
    do {
        tai_error error;
        if (nav3d_work(nav, effort, &error) != TAI_OK) {
            plugin_note(self, "%s", error.message);
        }
    } while (at_once && !nav3d_progress_of(nav).complete);
}

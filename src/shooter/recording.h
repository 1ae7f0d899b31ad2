/* A plug-in's recording, which can start in mid-map and never overwrites another. */
#ifndef TAI_SHOOTER_RECORDING_H
#define TAI_SHOOTER_RECORDING_H

#include "common/recorder.h"
#include "shooter/plugin.h"

typedef struct plugin_recording {
    recorder *file; /* or NULL */
    tai_node *floor;
    uint32_t floor_count;
} plugin_recording;

/* Says on the console where it records, or why it cannot. A path that is taken gets a number. */
void plugin_recording_start(plugin *self, const char *path);

/* For this recording and later ones. It says on the console what holds; "" changes nothing. */
void plugin_recording_set_chat(plugin *self, const char *choice);

void plugin_recording_new_map(plugin *self);
void plugin_recording_set_floor(plugin *self, const tai_graph_def *graph);

/* Both say on the console that a recording has ended, if one has. */
void plugin_recording_stop(plugin *self);
void plugin_recording_free(plugin *self);

#endif

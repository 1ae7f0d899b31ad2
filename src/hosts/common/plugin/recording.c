#include "hosts/common/plugin/recording.h"

#include "hosts/common/plugin/state.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static void note(void *user, const char *line)
{
    plugin_note(user, "%s", line);
}

static bool is_taken(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0;
}

/* The server reloads the plug-in for some map changes, and each load starts a recording. */
static void unused_path(char *path, size_t size, const char *wanted)
{
    const char *dot = strrchr(wanted, '.');
    const char *ending = dot != NULL && strchr(dot, '/') == NULL ? dot : strchr(wanted, '\0');
    (void)snprintf(path, size, "%s", wanted);
    for (int number = 2; is_taken(path); number++) {
        (void)snprintf(path, size, "%.*s-%d%s", (int)(ending - wanted), wanted, number, ending);
    }
}

static void record_floor(const plugin_recording *recording)
{
    const tai_graph_def graph = {
        .size = sizeof graph, .nodes = recording->floor, .node_count = recording->floor_count};
    if (graph.node_count > 0) {
        recorder_floor(recording->file, &graph);
    }
}

void plugin_recording_start(plugin *self, const char *path)
{
    char unused[3 * PLUGIN_PATH_SIZE];
    unused_path(unused, sizeof unused, path);
    const recorder_def def = {.path = unused, .host = self->game.name, .note = note, .user = self};
    recorder *file = NULL;
    tai_error error;
    if (recorder_open(&def, &file, &error) != TAI_OK) {
        plugin_note(self, "%s", error.message);
        return;
    }
    plugin_recording_stop(self);
    self->recording.file = file;
    plugin_note(self, "recording to %s", unused);
    if (self->map[0] != '\0') {
        recorder_map(file, self->world);
        record_floor(&self->recording);
    }
}

void plugin_recording_new_map(plugin *self)
{
    self->recording.floor_count = 0;
    recorder_map(self->recording.file, self->world);
}

void plugin_recording_set_floor(plugin *self, const tai_graph_def *graph)
{
    plugin_recording *recording = &self->recording;
    const size_t size = graph->node_count * sizeof *graph->nodes;
    tai_node *copy = size > 0 ? realloc(recording->floor, size) : NULL;
    if (copy != NULL) {
        recording->floor = memcpy(copy, graph->nodes, size);
        recording->floor_count = graph->node_count;
        record_floor(recording);
    } else if (size > 0) {
        plugin_note(self, "no memory to keep this map's floor for recordings");
    }
}

void plugin_recording_stop(plugin *self)
{
    if (self->recording.file != NULL) {
        (void)recorder_close(self->recording.file);
        self->recording.file = NULL;
        plugin_note(self, "the recording has ended; in a shell, `teamai replay FILE` shows it");
    }
}

void plugin_recording_free(plugin *self)
{
    plugin_recording_stop(self);
    free(self->recording.floor);
}

#include "shooter/recording.h"

#include "shooter/state.h"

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

/* The server reloads the plug-in for some map changes, and each load starts a recording. Servers
 * that start together may also race for one name. */
static tai_status open_unused(recorder_def def, char *path, size_t size, recorder **file,
                              tai_error *error)
{
    const char *wanted = def.path;
    const char *dot = strrchr(wanted, '.');
    const char *ending = dot != NULL && strchr(dot, '/') == NULL ? dot : strchr(wanted, '\0');
    (void)snprintf(path, size, "%s", wanted);
    def.path = path;
    for (int number = 2;; number++) {
        const tai_status status =
            is_taken(path) ? TAI_ERR_REFUSED : recorder_open(&def, file, error);
        if (status != TAI_ERR_REFUSED) {
            return status;
        }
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
    const recorder_def def = {.path = path,
                              .host = self->game.name,
                              .note = note,
                              .user = self,
                              .chat = self->settings.chat};
    recorder *file = NULL;
    tai_error error;
    if (open_unused(def, unused, sizeof unused, &file, &error) != TAI_OK) {
        plugin_note(self, "%s", error.message);
        return;
    }
    plugin_recording_stop(self);
    self->recording.file = file;
    if (strcmp(unused, path) != 0) {
        plugin_note(self, "%s is taken, and stays as it is", path);
    }
    plugin_note(self, "recording to %s", unused);
    if (self->map[0] != '\0') {
        recorder_map(file, self->world);
        record_floor(&self->recording);
    }
}

void plugin_recording_set_chat(plugin *self, const char *choice)
{
    if (choice[0] != '\0' && !recorded_chat_find(choice, &self->settings.chat)) {
        plugin_note(self, "record-chat takes orders or all");
        return;
    }
    recorder_set_chat(self->recording.file, self->settings.chat);
    plugin_note(self, "recordings hold %s",
                self->settings.chat == RECORD_ALL_CHAT ? "all team chat"
                                                       : "only the orders among humans' team chat");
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

/* Walks through a recording, map by map, and works out each one's story. */
#ifndef TAI_CLI_REPLAY_MAPS_H
#define TAI_CLI_REPLAY_MAPS_H

#include "cli/replay/story/report.h"

typedef struct replay_listener {
    /* Each line, which ends at `length`, in order. May be NULL. */
    void (*line)(void *user, const char *type, const char *line, size_t length);
    /* After a map's last line. False if memory is short. */
    bool (*map)(void *user, const story *tale, const cJSON *reports);
    void *user;
} replay_listener;

/* `records` are from replay_read. Fails with TAI_ERR_MEMORY. */
tai_status replay_walk_maps(const char *records, const replay_listener *listener, tai_error *error);

#endif

/* Sentries, a game mode for Teeworlds: capture the flag, with a dummy that patrols before each
 * flag. docs/teeworlds.md shows how a server runs it. */
#ifndef SENTRIES_H
#define SENTRIES_H

#include <teamai/teamai.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct sentry {
    tai_dummy_id dummy;
    tai_vec3 flag; /* where it stands */
} sentry;

/* Start with it zeroed, and do not move it. */
typedef struct sentries {
    sentry of_team[2];
} sentries;

void sentries_tick(sentries *mode, tai_world *world);
void sentries_hear(const sentries *mode, tai_world *world, const tai_event *event);

#ifdef __cplusplus
}
#endif

#endif

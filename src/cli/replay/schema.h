/* The shape of each record of docs/replays.md, so that the page can trust what it is given. */
#ifndef TAI_CLI_REPLAY_SCHEMA_H
#define TAI_CLI_REPLAY_SCHEMA_H

#include <cJSON.h>

/* The name of a field that `record` lacks or has in the wrong form, or NULL if it is sound.
 * Records and fields that later versions add are sound. */
const char *replay_faulty_field(const cJSON *record);

#endif

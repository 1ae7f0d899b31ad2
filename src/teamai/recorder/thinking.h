/* Writes what each team has in mind: its commander's comparison, its squads' plans, and where it
 * believes the enemy to be. */
#ifndef TAI_TEAMAI_RECORDER_THINKING_H
#define TAI_TEAMAI_RECORDER_THINKING_H

#include "teamai/recorder/json.h"

/* Starts zeroed, but for `plans`. */
typedef struct tai_thinking_writer {
    tai_json_digest *plans; /* one for each slot of the world's pool of squads */
    tai_json_digest comparisons[TAI_MAX_TEAMS];
    uint64_t due_ms;
} tai_thinking_writer;

/* Call at every frame. It writes plans and beliefs twice a second. */
void tai_thinking_write(tai_thinking_writer *thinking, tai_json_writer *out,
                        const tai_world *world);

#endif

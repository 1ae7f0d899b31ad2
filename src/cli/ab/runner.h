/* Plays an experiment's matches on many threads. */
#ifndef TAI_CLI_AB_RUNNER_H
#define TAI_CLI_AB_RUNNER_H

#include "cli/ab/experiment.h"

enum { AB_MAX_JOBS = 1024 };

/* Shard `index` of `count`, from 0, holds every `count`th match. */
typedef struct ab_shard {
    int index, count;
} ab_shard;

/* The cores that this process may use, which a batch system can limit. */
int ab_count_cores(void);

/* Plays the shard, with a progress bar if stderr is a terminal. Stops at the first failure, and
 * reports that of the earliest match. */
tai_status ab_run(const ab_experiment *experiment, ab_record *record, ab_shard shard, int jobs,
                  tai_error *error);

#endif

#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for sched_getaffinity */
#include "cli/ab/runner.h"

#include "cli/progress.h"

#include <pthread.h>
#include <sched.h>

typedef struct run {
    const ab_experiment *experiment;
    ab_record *record;
    ab_shard shard;
    int total;

    pthread_mutex_t lock; /* guards the rest */
    int started, finished;
    cli_progress progress;
    int failed_match; /* or the record's count */
    tai_error error;
} run;

int ab_count_cores(void)
{
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

static void warn(void *user, const char *text)
{
    run *work = user;
    pthread_mutex_lock(&work->lock);
    cli_progress_hide(&work->progress);
    ab_record_warn(work->record, text);
    pthread_mutex_unlock(&work->lock);
}

static void *play_matches(void *user)
{
    run *work = user;
    pthread_mutex_lock(&work->lock);
    while (work->started < work->total && work->error.status == TAI_OK) {
        const int match = work->shard.index + work->shard.count * work->started++;
        pthread_mutex_unlock(&work->lock);
        tai_error error;
        const tai_status status = ab_experiment_play(work->experiment, work->record, match,
                                                     (rig_listener){warn, work}, &error);
        pthread_mutex_lock(&work->lock);

        if (status != TAI_OK && match < work->failed_match) {
            work->failed_match = match;
            work->error = error;
        }
        cli_progress_show(&work->progress, ++work->finished);
    }
    pthread_mutex_unlock(&work->lock);
    return NULL;
}

tai_status ab_run(const ab_experiment *experiment, ab_record *record, ab_shard shard, int jobs,
                  tai_error *error)
{
    run work = {
        .experiment = experiment,
        .record = record,
        .shard = shard,
        .total = (record->match_count - shard.index + shard.count - 1) / shard.count,
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .failed_match = record->match_count,
    };
    cli_progress_start(&work.progress, work.total, "matches");
    /* This thread plays too, so the run ends even if no other can start. */
    pthread_t threads[AB_MAX_JOBS];
    int count = 0;
    while (count + 1 < jobs && count + 1 < work.total &&
           pthread_create(&threads[count], NULL, play_matches, &work) == 0) {
        count++;
    }
    (void)play_matches(&work);
    while (count > 0) {
        pthread_join(threads[--count], NULL);
    }
    cli_progress_hide(&work.progress);
    *error = work.error;
    return error->status;
}

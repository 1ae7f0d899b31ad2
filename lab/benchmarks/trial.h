/* What the benchmarks of the server plug-ins share: one server at a time, and the command line. */
#ifndef TAI_BENCHMARKS_TRIAL_H
#define TAI_BENCHMARKS_TRIAL_H

#include "lab/common/server.h"

#define TEAM_OF(size) "[team]\nsize = " #size "\n"

extern tai_error error;
extern rig_server server;
extern rig_server school; /* where a peer learned the map */

/* Passes on the server's new warnings. Unless `status` is TAI_OK, prints `error` and exits. */
void require(tai_status status);

/* Adds the server's results to `sums`. The keys end with NULL. */
void add_results(const char *subject, const char *const keys[], double sums[]);

static inline double result(const char *subject, const char *key)
{
    return rig_server_result(&server, subject, key);
}

static inline double ratio(double part, double whole)
{
    return whole > 0 ? part / whole : 0;
}

/* The 95% interval of a ratio of two Poisson counts is from this much less to this much more. */
double doubt_of(double count, double other_count);

typedef struct trial {
    const char *name; /* NULL ends a list */
    const char *heading;
    void (*each_map)(const char *map);
    void (*all_maps)(char *const maps[], int count); /* afterwards; either may be NULL */
} trial;

/* Runs the trial that the first argument names, on the maps that follow. Returns the exit code. */
int trial_main(int count, char *arguments[], const trial *trials);

#endif

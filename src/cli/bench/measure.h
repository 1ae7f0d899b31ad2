/* Times each step of an arena match, and weighs its memory. */
#ifndef TAI_CLI_BENCH_MEASURE_H
#define TAI_CLI_BENCH_MEASURE_H

#include "hosts/arena/match.h"

/* Times are of this thread's CPU, in microseconds. */
typedef struct bench_cost {
    double mean_us, p99_us, worst_us;
    size_t bytes; /* on the heap, once the match is set up */
} bench_cost;

typedef struct bench_result {
    int bots, floor_tiles;
    bench_cost core;  /* facts in, the step with its sight tests, intents out */
    bench_cost whole; /* that and the game */
    int step_allocations;
} bench_result;

/* Plays the match `repeats` times. It is the same match each time, so each step counts at its
 * quickest, which takes out the rest of the machine's noise. Fails as arena_match_create does. */
tai_status bench_measure(arena_match_def def, int repeats, bench_result *result, tai_error *error);

/* Sorts `count` times, at least one, and sums them up. */
void bench_summarise(double *times_us, size_t count, bench_cost *cost);

#endif

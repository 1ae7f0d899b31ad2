/* Times each step of an arena match, and weighs its memory. */
#ifndef TAI_CLI_BENCH_BENCH_H
#define TAI_CLI_BENCH_BENCH_H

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

/* Sorts `count` times, at least one, and sums them up. */
void bench_summarise(double *times_us, size_t count, bench_cost *cost);

#endif

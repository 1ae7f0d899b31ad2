#include "cli/bench/measure.h"

#include "cli/progress.h"

#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

/* The core's use of the heap. */
typedef struct ledger {
    size_t bytes;
    int calls;
} ledger;

static void *resize(void *user, void *block, size_t size)
{
    ledger *heap = user;
    heap->calls++;
    heap->bytes -= malloc_usable_size(block);
    if (size == 0) {
        free(block);
        return NULL;
    }
    void *resized = realloc(block, size);
    heap->bytes += malloc_usable_size(resized ? resized : block);
    return resized;
}

static size_t heap_in_use(void)
{
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

static double cpu_us(void)
{
    struct timespec now;
    (void)clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return 1e6 * (double)now.tv_sec + 1e-3 * (double)now.tv_nsec;
}

static int by_time(const void *left, const void *right)
{
    const double a = *(const double *)left;
    const double b = *(const double *)right;
    return (a > b) - (a < b);
}

void bench_summarise(double *times_us, size_t count, bench_cost *cost)
{
    qsort(times_us, count, sizeof *times_us, by_time);
    double sum = 0;
    for (size_t i = 0; i < count; i++) {
        sum += times_us[i];
    }
    cost->mean_us = sum / (double)count;
    cost->p99_us = times_us[(99 * count - 1) / 100];
    cost->worst_us = times_us[count - 1];
}

typedef struct timings {
    size_t count;
    double *core_us, *whole_us;
    cli_progress progress;
    int64_t played_ms;
} timings;

static tai_status play(arena_match_def def, timings *best, bench_result *result, tai_error *error)
{
    ledger heap = {0};
    def.allocator = (tai_allocator){resize, &heap};
    const size_t heap_before = heap_in_use();
    arena_match *match = NULL;
    if (arena_match_create(&def, &match, error) != TAI_OK) {
        return error->status;
    }
    result->bots = match->game.slots;
    result->core.bytes = heap.bytes;
    result->whole.bytes = heap_in_use() - heap_before;

    heap.calls = 0;
    for (size_t step = 0; step < best->count; step++) {
        const double start = cpu_us();
        arena_bridge_step(&match->bridge, match->limit_ms);
        const double thought = cpu_us();
        arena_game_tick(&match->game);
        best->whole_us[step] = fmin(best->whole_us[step], cpu_us() - start);
        best->core_us[step] = fmin(best->core_us[step], thought - start);
        best->played_ms += ARENA_TICK_MS;
        cli_progress_show(&best->progress, best->played_ms / 1000);
    }
    result->step_allocations = heap.calls;
    arena_match_destroy(match);
    return TAI_OK;
}

tai_status bench_measure(arena_match_def def, int repeats, bench_result *result, tai_error *error)
{
    const size_t count = (size_t)def.seconds * 1000 / ARENA_TICK_MS;
    double *times_us = malloc(2 * count * sizeof *times_us);
    if (!times_us) {
        return tai_fail(error, TAI_ERR_MEMORY, "out of memory for the timings");
    }
    for (size_t i = 0; i < 2 * count; i++) {
        times_us[i] = HUGE_VAL;
    }
    timings best = {.count = count, .core_us = times_us, .whole_us = times_us + count};
    char unit[TAI_NAME_SIZE];
    (void)snprintf(unit, sizeof unit, "game seconds at %d a side", def.sides[0].size);
    cli_progress_start(&best.progress, (int64_t)def.seconds * repeats, unit);
    *result = (bench_result){.floor_tiles =
                                 arena_map_area(def.map) - arena_map_count(def.map, ARENA_WALL)};
    tai_status status = TAI_OK;
    for (int i = 0; i < repeats && status == TAI_OK; i++) {
        status = play(def, &best, result, error);
    }
    cli_progress_hide(&best.progress);
    bench_summarise(best.core_us, count, &result->core);
    bench_summarise(best.whole_us, count, &result->whole);
    free(times_us);
    return status;
}

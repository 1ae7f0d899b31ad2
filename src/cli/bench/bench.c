#include "cli/bench/bench.h"

#include "cli/commands.h"
#include "cli/match/request.h"
#include "cli/output.h"

#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

/* The core's use of the heap. */
typedef struct heap_counter {
    size_t bytes;
    int calls;
} heap_counter;

static void *resize(void *user, void *block, size_t size)
{
    heap_counter *heap = user;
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
    heap_counter heap = {0};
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
        arena_bridge_step(&match->bridge);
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

/* Plays the match `repeats` times. It is the same match each time, so each step counts at its
 * quickest, which takes out the rest of the machine's noise. Fails as arena_match_create does. */
static tai_status bench_measure(arena_match_def def, int repeats, bench_result *result,
                                tai_error *error)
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

/* teamai bench: what a step costs, from a few bots to a thousand */

enum { DEFAULT_SECONDS = 300, MAX_SECONDS = 36000, MAX_REPEATS = 100 };

static const int TEAM_SIZES[] = {4, 16, 160, TAI_MAX_TEAM_SIZE};

typedef struct request {
    const char *mode, *map, *roster;
    int size, seconds, repeats;
    uint64_t seed;
    bool as_json;
} request;

static tai_status measure(const request *asked, int size, bench_result *result, tai_error *error)
{
    const match_names names = {
        .mode = asked->mode, .map = asked->map, .rosters = {asked->roster}, .size = size};
    match_inputs inputs;
    tai_status status = match_inputs_load(&inputs, &names, error);
    if (status == TAI_OK) {
        const arena_side side = {inputs.rosters[0], size};
        const arena_side other = {side.roster, inputs.mode->teamless ? 0 : size};
        const arena_match_def def = {.map = &inputs.map,
                                     .mode = inputs.mode,
                                     .sides = {side, other},
                                     .seconds = asked->seconds,
                                     .seed = asked->seed};
        status = bench_measure(def, asked->repeats, result, error);
    }
    match_inputs_free(&inputs);
    return status;
}

static void add_cost(cJSON *json, const bench_cost *cost, int bots)
{
    cJSON_AddNumberToObject(json, "mean_us", cost->mean_us);
    cJSON_AddNumberToObject(json, "p99_us", cost->p99_us);
    cJSON_AddNumberToObject(json, "worst_us", cost->worst_us);
    cJSON_AddNumberToObject(json, "per_bot_us", cost->mean_us / bots);
    cJSON_AddNumberToObject(json, "bytes", (double)cost->bytes);
}

static cJSON *to_json(const bench_result *results, size_t count)
{
    cJSON *json = cJSON_CreateObject();
    cJSON *runs = cJSON_AddArrayToObject(json, "runs");
    for (const bench_result *result = results; result < results + count; result++) {
        cJSON *run = cJSON_CreateObject();
        cJSON_AddNumberToObject(run, "bots", result->bots);
        cJSON_AddNumberToObject(run, "floor_tiles", result->floor_tiles);
        cJSON_AddNumberToObject(run, "step_allocations", result->step_allocations);
        add_cost(cJSON_AddObjectToObject(run, "core"), &result->core, result->bots);
        add_cost(cJSON_AddObjectToObject(run, "with_arena"), &result->whole, result->bots);
        cJSON_AddItemToArray(runs, run);
    }
    return json;
}

static void print_table(const char *title, const bench_result *results, size_t count, bool core)
{
    printf("\n%s\n%5s %10s %9s %9s %9s %9s %9s %9s\n", title, "bots", "tiles/bot", "mean", "p99",
           "worst", "p99/mean", "per bot", "memory");
    for (const bench_result *result = results; result < results + count; result++) {
        const bench_cost *cost = core ? &result->core : &result->whole;
        printf("%5d %10.0f %9.1f %9.1f %9.1f %9.1f %9.2f %6.1f MB\n", result->bots,
               floor((double)result->floor_tiles / result->bots), cost->mean_us, cost->p99_us,
               cost->worst_us, cost->p99_us / cost->mean_us, cost->mean_us / result->bots,
               (double)cost->bytes / 1e6);
    }
}

static void print_account(const request *asked, const bench_result *results, size_t count)
{
    cli_print("%d s of %s on %s. Microseconds of CPU for a step of %d ms:", asked->seconds,
              asked->mode, asked->map, ARENA_TICK_MS);
    putchar('\n');
    print_table("The core alone", results, count, true);
    print_table("With the arena", results, count, false);
    int allocations = 0;
    for (size_t i = 0; i < count; i++) {
        allocations += results[i].step_allocations;
    }
    printf("\nAllocations in steps: %d\n", allocations);
}

static bool read_request(cli_call *call, request *asked)
{
    *asked = (request){.mode = "ctf",
                       .map = "gen:1",
                       .roster = "default",
                       .seconds = DEFAULT_SECONDS,
                       .repeats = 1,
                       .seed = 1};
    const cli_option options[] = {
        {"mode", "MODE", "the game mode (default: ctf)", .text = &asked->mode},
        {"map", "NAME|FILE", "as for teamai match (default: gen:1, which grows with the teams)",
         .text = &asked->map},
        {"roster", "ROSTER", "both teams' roster", .text = &asked->roster},
        {"bots", "PER_TEAM", "one size, in place of 4, 16, 160 and 512", .number = &asked->size,
         .min = 1, .max = TAI_MAX_TEAM_SIZE},
        {"seconds", "N", "the length of each match (default: 300)", .number = &asked->seconds,
         .min = 1, .max = MAX_SECONDS},
        {"seed", "N", "the matches' seed (default: 1)", .seed = &asked->seed},
        {"repeat", "N", "play each match N times and keep each step's best (default: 1)",
         .number = &asked->repeats, .min = 1, .max = MAX_REPEATS},
        {"json", NULL, "print the result as JSON", .flag = &asked->as_json},
        {0},
    };
    const cli_syntax syntax = {.options = options, .example = "teamai bench --bots 16 --repeat 3"};
    return cli_parse(call, &syntax);
}

cli_exit cli_bench(cli_call *call)
{
    request asked;
    if (!read_request(call, &asked)) {
        return call->exit;
    }
    bench_result results[sizeof TEAM_SIZES / sizeof *TEAM_SIZES] = {0};
    const size_t count = asked.size > 0 ? 1 : sizeof results / sizeof *results;
    for (size_t i = 0; i < count; i++) {
        tai_error error;
        const int size = asked.size > 0 ? asked.size : TEAM_SIZES[i];
        if (measure(&asked, size, &results[i], &error) != TAI_OK) {
            return cli_report(&error);
        }
    }
    if (asked.as_json) {
        return cli_print_json(to_json(results, count));
    }
    print_account(&asked, results, count);
    return CLI_OK;
}

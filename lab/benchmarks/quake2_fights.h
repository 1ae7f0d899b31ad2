/* The Quake II benchmark's contests with ozbot and 3ZB2, each bot for itself, in which our aim is
 * held to the peer's. Each prints a row for each peer. */
#ifndef TAI_BENCHMARKS_QUAKE2_FIGHTS_H
#define TAI_BENCHMARKS_QUAKE2_FIGHTS_H

#define FIGHT_HEADING                                                                              \
    "map        peer      kills killed deaths  ratio 95% interval  all   aim  peer react  peer  "  \
    "turn  peer"

/* Four of ours and four of the peer's. */
void measure_fights(const char *map);

/* One of each. */
void measure_duels(const char *map);

/* The rows for all the maps so far. */
void sum_up_fights(char *const maps[], int count);

#endif

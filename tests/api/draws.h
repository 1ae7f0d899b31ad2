/* Random arguments for the public API. Most are sensible, and the rest are what a host that has
 * gone wrong might pass. C leaves the order of draws within an expression open, so a seed repeats
 * only under one compiler. */
#ifndef TAI_TESTS_API_DRAWS_H
#define TAI_TESTS_API_DRAWS_H

#include "teamai/teamai.h"

#define COUNT(list) (sizeof(list) / sizeof *(list))
#define ANY_OF(list) ((list)[below(COUNT(list))])

/* A pointer to a struct with these fields. Now and then its size is wrong, or it is NULL. */
#define SIZED(type, ...) ((type *)spoil(&(type){.size = sizeof(type), __VA_ARGS__}))

/* A pointer for a result that the caller may not want. */
#define OUT(type) (is_odd() ? NULL : &(type){0})

enum { MAP_WIDTH = 3000, MAP_HEIGHT = 600 };

/* One argument in `rarity` will be odd; none if that is 0. */
void draws_begin(uint64_t seed, int rarity);

int below(size_t bound);
bool one_in(int times);
bool is_odd(void);

/* From 0 to below `usual`; or, if odd, out of that range. */
int whole(int usual);
float number(float usual);
tai_vec3 point(void);

/* `usual`; or, if odd, NULL, empty, very long or not UTF-8. It lasts for the next few draws. */
const char *text(const char *usual);

/* Returns `sized`, perhaps with a smaller size than it had; or NULL. */
void *spoil(void *sized);

#endif

/* Maps drawn as text. Rows end with NULL.
 *
 * # solid, U unhookable, x death, S spawn, r b team spawns, R B flags, G health (often a goal),
 * L laser. */
#ifndef TAI_TESTS_HOSTS_TEEWORLDS_SKETCH_H
#define TAI_TESTS_HOSTS_TEEWORLDS_SKETCH_H

#include "hosts/teeworlds/move/map.h"

tw_map map_from_sketch(const char *const *rows);

/* The bytes of a map file, with `padding` more that mean nothing. The caller frees them. */
uint8_t *file_from_sketch(const char *const *rows, size_t padding, size_t *size);

#endif

/* The spots that players have named, and their form as text. Both teams know a name, but where they
 * have given it to different spots, each keeps to its own. */
#ifndef TAI_TEAMAI_ORDERS_SPOTS_H
#define TAI_TEAMAI_ORDERS_SPOTS_H

#include "squad/battlefield.h"

typedef struct tai_spot {
    uint64_t map;  /* a hash of its name */
    tai_team team; /* that named it; none if it was read from text */
    tai_place_name place;
} tai_spot;

/* Zeroed, it is empty. */
typedef struct tai_spots {
    tai_spot list[TAI_MAX_SPOTS]; /* newest first */
    int count;
} tai_spots;

/* The oldest gives way if there are many. */
void tai_spots_name(tai_spots *spots, const char *map, tai_team team, const tai_place_name *place);

/* Walks the map's spots, the team's own first. `cursor` starts at 0. NULL at the end. */
const tai_place_name *tai_spots_next(const tai_spots *spots, const char *map, tai_team team,
                                     int *cursor);

/* As tai_world_write_spots and tai_world_read_spots. */
size_t tai_spots_write(const tai_spots *spots, const char *map, char text[TAI_SPOTS_TEXT_SIZE]);
tai_status tai_spots_read(tai_spots *spots, const char *map, const char *text, size_t length,
                          tai_error *error);

#endif

/* The name of a text that is kept for each map. */
#ifndef TAI_SHOOTER_MAP_FILE_H
#define TAI_SHOOTER_MAP_FILE_H

#include "teamai/teamai.h"

typedef struct tai_map_file {
    char text[TAI_TEXT_SIZE + sizeof ".ini"];
} tai_map_file;

tai_map_file tai_map_file_of(const tai_world *world);

#endif

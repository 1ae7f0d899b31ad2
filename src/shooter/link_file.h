/* Reads an admin's corrections to a map's links. See docs/navigation.md. */
#ifndef TAI_SHOOTER_LINK_FILE_H
#define TAI_SHOOTER_LINK_FILE_H

#include "teamai/nav3d.h"

enum { TAI_MOST_CORRECTIONS = 256, TAI_LARGEST_LINK_FILE = 1 << 16 };

typedef struct tai_correction {
    tai_nav3d_entity_kind kind;
    bool needs_jump;
    tai_vec3 from, to;
} tai_correction;

typedef struct tai_link_file {
    tai_correction list[TAI_MOST_CORRECTIONS];
    int count;
    int mistakes; /* lines that were left out */
} tai_link_file;

/* Fails with TAI_ERR_INPUT, naming the first bad line. The file then holds all the good ones. */
tai_status tai_link_file_read(tai_link_file *file, const char *text, size_t length,
                              tai_error *error);

#endif

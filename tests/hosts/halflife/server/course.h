/* Writes a map that is one corridor along x, with brush entities in it. */
#ifndef TESTS_HOSTS_HALFLIFE_SERVER_COURSE_H
#define TESTS_HOSTS_HALFLIFE_SERVER_COURSE_H

enum { COURSE_END = 600, COURSE_SIDE = 64, COURSE_TOP = 320, COURSE_BRUSHES = 6 };

typedef struct brush {
    const char *class_name; /* NULL ends a list */
    int low[3], high[3];
    const char *keys; /* may be NULL */
} brush;

/* The first line of `entities` is the world. */
void course_write(const char *path, const brush brushes[COURSE_BRUSHES], const char *entities);

#endif

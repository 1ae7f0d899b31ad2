/* An assertion for test code that also runs without Criterion, as in a fuzz target. */
#ifndef TAI_TESTS_HARNESS_MUST_H
#define TAI_TESTS_HARNESS_MUST_H

#include <stdio.h>
#include <stdlib.h>

#define MUST(condition)                                                                            \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            (void)fprintf(stderr, "%s:%d: false: %s\n", __FILE__, __LINE__, #condition);           \
            abort();                                                                               \
        }                                                                                          \
    } while (0)

#endif

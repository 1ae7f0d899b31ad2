/* Makes our own calls of malloc, calloc and realloc fail, one at a time. Link with --wrap for each.
 * The sanitized build finds any leak. */
#ifndef TAI_TESTS_FAULTS_ALLOCATION_H
#define TAI_TESTS_FAULTS_ALLOCATION_H

#include <stdbool.h>

/* Runs `attempt` with its first allocation failing, then its second, and so on until none is left.
 * It must return false if and only if it was told of a failure. Returns how many there were. */
int fail_each_allocation(bool (*attempt)(void));

#endif

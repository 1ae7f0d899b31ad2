/* Reads what a server has printed. Patterns are POSIX extended, and match within a line. */
#ifndef TAI_LAB_COMMON_LOG_H
#define TAI_LAB_COMMON_LOG_H

#include "lab/common/warnings.h"

typedef struct rig_matches {
    int count; /* of lines; -1 for a bad pattern */
    char last[RIG_LINE_SIZE];
} rig_matches;

/* Also copies the matching lines to `echo`, unless that is NULL. */
rig_matches rig_log_search(const char *path, const char *pattern, FILE *echo);

/* A figure from the results that a plug-in prints as it quits; 0 if absent. */
double rig_log_result(const char *path, const char *subject, const char *key);

#endif

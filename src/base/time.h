/* Game time: milliseconds since the world was created, as the host's steps add them up. */
#ifndef TAI_BASE_TIME_H
#define TAI_BASE_TIME_H

#include <stdint.h>

typedef int64_t tai_time;

/* For what has not happened: longer ago than any interval in the rules. */
#define TAI_LONG_AGO (INT64_MIN / 2)

static inline tai_time tai_milliseconds(float seconds)
{
    return (tai_time)(seconds * 1000.0F);
}

static inline float tai_seconds(tai_time milliseconds)
{
    return (float)milliseconds / 1000.0F;
}

#endif

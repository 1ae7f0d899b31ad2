/* A team's memory of where it died, as seconds added to any path that enters the area. */
#ifndef TAI_NAV_DANGER_H
#define TAI_NAV_DANGER_H

#include "base/time.h"

/* One area's danger, kept as the time at which it will have faded to nothing. Zero is safe. */
typedef struct tai_danger {
    tai_time fades_at;
} tai_danger;

enum { TAI_DANGER_FADE_MS_PER_S = 10000, TAI_MOST_DANGER_S = 10 };

static inline float tai_danger_seconds(tai_danger danger, tai_time now)
{
    return danger.fades_at > now ? (float)(danger.fades_at - now) / TAI_DANGER_FADE_MS_PER_S : 0.0F;
}

/* Doubles the danger and adds `seconds`. */
static inline void tai_danger_raise(tai_danger *danger, float seconds, tai_time now)
{
    const float raised = 2.0F * tai_danger_seconds(*danger, now) + seconds;
    const float capped = raised < TAI_MOST_DANGER_S ? raised : TAI_MOST_DANGER_S;
    danger->fades_at = now + (tai_time)(capped * TAI_DANGER_FADE_MS_PER_S);
}

#endif

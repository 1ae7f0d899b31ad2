#ifndef TAI_HOSTS_TANKROYALE_API_CLAMP_H
#define TAI_HOSTS_TANKROYALE_API_CLAMP_H

#include <math.h>

static inline double trb_clamp(double value, double least, double most)
{
    return fmax(least, fmin(most, value));
}

#endif

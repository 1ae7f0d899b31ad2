/* Where the nearest other bodies and grenades will be in the ticks that a plan covers. */
#ifndef TAI_HOSTS_TEEWORLDS_MOVE_FORECAST_H
#define TAI_HOSTS_TEEWORLDS_MOVE_FORECAST_H

#include "hosts/teeworlds/move/pilot.h"

enum { TW_FORECAST_BODIES = 6, TW_FORECAST_TICKS = 12, TW_FORECAST_GRENADES = 4 };

typedef struct tw_threat {
    tw_grenade grenade;
    tw_burst burst;
} tw_threat;

/* Bodies that stand still come first. Only they are expected beyond TW_FORECAST_TICKS. */
typedef struct tw_forecast {
    tw_vec positions[TW_FORECAST_TICKS][TW_FORECAST_BODIES];
    int count, still_count;
    tw_threat threats[TW_FORECAST_GRENADES];
    int threat_count;
} tw_forecast;

/* Tick 0 of the forecast is `lead` ticks after the scene. */
void tw_forecast_make(tw_forecast *forecast, const tw_physics *physics, const tw_scene *scene,
                      int lead);

static inline tw_crowd tw_forecast_at(const tw_forecast *forecast, int tick)
{
    return tick < TW_FORECAST_TICKS ? (tw_crowd){forecast->positions[tick], forecast->count}
                                    : (tw_crowd){forecast->positions[0], forecast->still_count};
}

#endif

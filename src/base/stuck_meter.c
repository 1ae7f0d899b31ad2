#include "base/stuck_meter.h"

enum { STUCK_SPELL_MS = 2000, PACING_SPELL_MS = 6000, PACING_WIDTHS = 4 };

static void update(tai_stuck_meter *meter, tai_vec3 position, bool means_to_move, float radius,
                   uint32_t shortest_ms, uint32_t elapsed_ms)
{
    meter->alive_ms += elapsed_ms;
    if (!means_to_move || tai_distance(position, meter->spot) > radius) {
        meter->spot = position;
        meter->spell_ms = 0;
        return;
    }
    const bool was_stuck = meter->spell_ms >= shortest_ms;
    meter->spell_ms += elapsed_ms;
    if (meter->spell_ms >= shortest_ms) {
        meter->stuck_ms += was_stuck ? elapsed_ms : meter->spell_ms;
    }
}

void tai_stuck_meter_update(tai_stuck_meter *meter, tai_vec3 position, bool means_to_move,
                            float body_width, uint32_t elapsed_ms)
{
    update(meter, position, means_to_move, body_width, STUCK_SPELL_MS, elapsed_ms);
}

void tai_pace_meter_update(tai_stuck_meter *meter, tai_vec3 position, bool means_to_go,
                           float body_width, uint32_t elapsed_ms)
{
    update(meter, position, means_to_go, PACING_WIDTHS * body_width, PACING_SPELL_MS, elapsed_ms);
}

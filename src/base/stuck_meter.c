#include "base/stuck_meter.h"

enum { SHORTEST_SPELL_MS = 2000 };

void tai_stuck_meter_update(tai_stuck_meter *meter, tai_vec3 position, bool means_to_move,
                            float body_width, uint32_t elapsed_ms)
{
    meter->alive_ms += elapsed_ms;
    if (!means_to_move || tai_distance(position, meter->spot) > body_width) {
        meter->spot = position;
        meter->spell_ms = 0;
        return;
    }
    const bool was_stuck = meter->spell_ms >= SHORTEST_SPELL_MS;
    meter->spell_ms += elapsed_ms;
    if (meter->spell_ms >= SHORTEST_SPELL_MS) {
        meter->stuck_ms += was_stuck ? elapsed_ms : meter->spell_ms;
    }
}

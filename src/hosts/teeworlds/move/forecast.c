#include "hosts/teeworlds/move/forecast.h"

#include "hosts/teeworlds/move/collision.h"

static const float range = 400;
static const float still_speed = 1;

typedef struct neighbour {
    const tw_body *body;
    float distance;
} neighbour;

/* Nearest first. Returns how many there are. */
static int find_nearest(const tw_scene *scene, neighbour nearest[TW_FORECAST_BODIES + 1])
{
    int count = 0;
    for (int i = 0; i < scene->other_count; i++) {
        const tw_body *other = &scene->others[i];
        const float distance = tw_distance(other->position, scene->self.position);
        if (distance < range) {
            int at = count;
            for (; at > 0 && nearest[at - 1].distance > distance; at--) {
                nearest[at] = nearest[at - 1];
            }
            nearest[at] = (neighbour){other, distance};
            count += count < TW_FORECAST_BODIES ? 1 : 0;
        }
    }
    return count;
}

static bool is_still(const tw_body *body, const tw_map *map)
{
    return tw_length(body->velocity) < still_speed && tw_body_grounded(body, map);
}

static void foresee_grenades(tw_forecast *forecast, const tw_map *map, const tw_scene *scene,
                             int lead)
{
    forecast->threat_count = 0;
    for (int i = 0; i < scene->grenade_count && forecast->threat_count < TW_FORECAST_GRENADES;
         i++) {
        tw_grenade grenade = scene->grenades[i];
        tw_burst burst = tw_grenade_burst(&grenade, map);
        grenade.age += lead;
        burst.ticks -= lead;
        if (burst.ticks > 0 &&
            tw_squared_distance_to_line(scene->self.position, tw_grenade_position(&grenade, 0),
                                        burst.position) < range * range) {
            forecast->threats[forecast->threat_count++] = (tw_threat){grenade, burst};
        }
    }
}

void tw_forecast_make(tw_forecast *forecast, const tw_physics *physics, const tw_scene *scene,
                      int lead)
{
    foresee_grenades(forecast, physics->map, scene, lead);
    neighbour nearest[TW_FORECAST_BODIES + 1];
    forecast->count = find_nearest(scene, nearest);
    forecast->still_count = 0;
    int first_moving = forecast->count;
    for (int i = 0; i < forecast->count; i++) {
        tw_body body = *nearest[i].body;
        const bool still = is_still(&body, physics->map);
        const int slot = still ? forecast->still_count++ : --first_moving;
        tw_body_coast(&body, physics, still ? 0 : lead);
        for (int tick = 0; tick < TW_FORECAST_TICKS; tick++) {
            forecast->positions[tick][slot] = body.position;
            tw_body_coast(&body, physics, still ? 0 : 1);
        }
    }
}

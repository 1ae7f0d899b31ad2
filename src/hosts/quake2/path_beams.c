#include "hosts/quake2/path_beams.h"

enum {
    BFG_LASER = 23,       /* the temporary entity: a green beam that lasts a frame */
    BEAMS_PER_FRAME = 30, /* a client shows 32, and a packet has little room */
    BEAMS_PER_BOT = 10
};

static const tai_vec3 ABOVE_FEET = {0, 0, 8};

static void draw_beam(const q2_host *host, int viewer, tai_vec3 from, tai_vec3 to)
{
    host->engine.write_byte(Q2_SVC_TEMP_ENTITY);
    host->engine.write_byte(BFG_LASER);
    host->engine.write_position(&from);
    host->engine.write_position(&to);
    host->engine.unicast(q2_player(host, viewer), false);
}

static int draw_path(const q2_host *host, int viewer, int bot)
{
    tai_vec3 points[BEAMS_PER_BOT];
    const int count =
        nav3d_path_ahead(q2_navigation_shared(host->level.navigation), bot, points, BEAMS_PER_BOT);
    tai_vec3 from = host->slots[bot].origin;
    for (int i = 0; i < count; i++) {
        const tai_vec3 to = tai_add(points[i], ABOVE_FEET);
        draw_beam(host, viewer, from, to);
        from = to;
    }
    return count;
}

static float distance_to(const q2_host *host, int viewer, int bot)
{
    return tai_distance(host->slots[viewer].origin, host->slots[bot].origin);
}

/* The nearest living bot that is farther away than `beyond`, or -1. */
static int next_nearest(const q2_host *host, int viewer, float beyond)
{
    int found = -1;
    float nearest = INFINITY;
    for (int slot = 0; slot < host->slot_count; slot++) {
        const float distance = distance_to(host, viewer, slot);
        if (host->slots[slot].occupant == Q2_BOT && host->slots[slot].alive && distance > beyond &&
            distance < nearest) {
            found = slot;
            nearest = distance;
        }
    }
    return found;
}

void q2_path_beams_draw(const q2_host *host)
{
    for (int viewer = 0; viewer < host->slot_count; viewer++) {
        int bot = host->slots[viewer].occupant == Q2_HUMAN ? next_nearest(host, viewer, -1.0F) : -1;
        for (int beams = 0; bot >= 0 && beams + BEAMS_PER_BOT <= BEAMS_PER_FRAME;) {
            beams += draw_path(host, viewer, bot);
            bot = next_nearest(host, viewer, distance_to(host, viewer, bot));
        }
    }
}

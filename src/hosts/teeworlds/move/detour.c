#include "hosts/teeworlds/move/detour.h"

#include <stdlib.h>

enum { NO_LINK = -1, LEADS_PER_STAND = 8 };

/* A route goes on for a second more to end this much nearer to the goal. */
static const float distance_per_second = 16;
static const float leap_overhead_seconds = 0.25F; /* for stopping at the take-off */

bool tw_detour_init(tw_detour *detour, const tw_stands *stands)
{
    detour->stands = stands;
    detour->marks = calloc((size_t)stands->capacity, sizeof *detour->marks);

    return detour->marks != NULL &&
           tw_frontier_init(&detour->frontier, stands->capacity * LEADS_PER_STAND);
}

void tw_detour_free(tw_detour *detour)
{
    free(detour->marks);
    tw_frontier_free(&detour->frontier);
}

void tw_detour_begin(tw_detour *detour, int last_stand)
{
    tw_detour_forget_route(detour);
    detour->take_off = last_stand;
    detour->leap_length = 0;
}

void tw_detour_forget_route(tw_detour *detour)
{
    detour->end = TW_NO_STAND;
}

static void follow_links(tw_detour *detour, tw_lead lead)
{
    const tw_stand *stand = &detour->stands->stands[lead.place];
    for (int i = stand->first_link; i < stand->first_link + stand->link_count; i++) {
        const tai_link *link = &detour->stands->links[i];
        const float seconds =
            lead.cost + link->seconds + (link->kind == TAI_LINK_WALK ? 0 : leap_overhead_seconds);
        if (seconds < detour->marks[link->to].seconds &&
            tw_frontier_push(&detour->frontier, (tw_lead){seconds, (int)link->to})) {
            detour->marks[link->to] = (tw_waymark){seconds, i, NO_LINK};
        }
    }
}

/* Finds the reachable stand that is nearest to the goal, and marks the way to it. */
static void find_route(tw_detour *detour, const tw_field *field, int start)
{
    const tw_stands *stands = detour->stands;
    for (int i = 0; i < stands->count; i++) {
        detour->marks[i] = (tw_waymark){i == start ? 0 : INFINITY, NO_LINK, NO_LINK};
    }
    detour->frontier.count = 0;
    tw_frontier_push(&detour->frontier, (tw_lead){0, start});
    detour->end = start;
    float best = INFINITY;
    while (detour->frontier.count > 0) {
        const tw_lead lead = tw_frontier_pop(&detour->frontier);
        if (lead.cost > detour->marks[lead.place].seconds) {
            continue;
        }
        const float score = tw_field_distance(field, stands->stands[lead.place].position) +
                            lead.cost * distance_per_second;
        if (score < best) {
            best = score;
            detour->end = lead.place;
        }
        follow_links(detour, lead);
    }
    for (int link = detour->marks[detour->end].way_in; link != NO_LINK;) {
        tw_waymark *mark = &detour->marks[stands->links[link].from];
        mark->way_on = link;
        link = mark->way_in;
    }
}

/* True if the rest of the leap takes the body to the floor that it is meant to. */
static bool leap_holds(const tw_detour *detour, tw_body body)
{
    const tw_stands *stands = detour->stands;
    for (int tick = detour->leap_tick; tick < detour->leap_length; tick++) {
        tw_body_step(&body, stands->physics, detour->controls[tick], (tw_crowd){NULL, 0});
    }
    const int stand = tw_stand_under(stands, &body);
    return !body.dead && stand != TW_NO_STAND &&
           stands->stands[stand].floor_first == stands->stands[detour->landing].floor_first;
}

static bool start_leap(tw_detour *detour, const tw_body *body, int link)
{
    const tw_stands *stands = detour->stands;
    tw_body trial = *body;
    detour->leap_tick = 0;
    detour->leap_length =
        tw_leap_play(stands->leaps[link], &trial, stands->physics, detour->controls);
    detour->landing = (int)stands->links[link].to;
    return detour->leap_length > 0 && leap_holds(detour, *body);
}

static tw_advice advise_on_stand(tw_detour *detour, const tw_field *field, const tw_body *body,
                                 int stand)
{
    const tai_link *links = detour->stands->links;
    if (detour->end == TW_NO_STAND || detour->marks[stand].way_on == NO_LINK) {
        find_route(detour, field, stand);
    }
    if (stand == detour->end) {
        return TW_ADVICE_NONE;
    }
    detour->take_off = stand;
    int link = detour->marks[stand].way_on;
    while (link != NO_LINK && links[link].kind == TAI_LINK_WALK) {
        detour->take_off = (int)links[link].to;
        link = detour->marks[detour->take_off].way_on;
    }
    if (detour->take_off == stand && start_leap(detour, body, link)) {
        return TW_ADVICE_LEAP;
    }
    detour->leap_length = 0;
    return TW_ADVICE_WALK;
}

tw_advice tw_detour_advise(tw_detour *detour, const tw_field *field, const tw_body *body,
                           int elapsed)
{
    if (detour->leap_length > 0) {
        detour->leap_tick += elapsed;
        if (detour->leap_tick < detour->leap_length && leap_holds(detour, *body)) {
            return TW_ADVICE_LEAP;
        }
        detour->leap_length = 0;
        detour->take_off = detour->landing;
    }
    const int stand = tw_stand_under(detour->stands, body);
    if (stand != TW_NO_STAND) {
        return advise_on_stand(detour, field, body, stand);
    }
    return detour->take_off != TW_NO_STAND ? TW_ADVICE_WALK : TW_ADVICE_NONE;
}

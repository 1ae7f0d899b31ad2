/* Travel times: exact ones to a fixed place, and quick estimates between any two. */
#ifndef TAI_NAV_TRAVEL_H
#define TAI_NAV_TRAVEL_H

#include "nav/graph.h"

/* The time to a place that cannot be reached. It is finite, so differences stay numbers. */
#define TAI_NO_WAY_S 1e9F

static inline bool tai_travel_possible(float seconds)
{
    return seconds < TAI_NO_WAY_S / 2.0F;
}

/* Fills `seconds`, one per node, with the time from that node to `goal`. */
void tai_travel_times_to(tai_graph *graph, tai_node_index goal, float *seconds);

/* The next node on the quickest way down such a table; `node` itself at the goal or a dead end. */
tai_node_index tai_travel_next(const tai_graph *graph, const float *seconds, tai_node_index node);

/* Where that way leads in about `duration_s`. */
tai_node_index tai_travel_ahead(const tai_graph *graph, const float *seconds, tai_node_index node,
                                float duration_s);

/* The same for one who leads a hostage, which cannot climb, crawl or ride, and seldom follows a
 * jump or a deep drop. Those links count as very slow, so they are taken only for want of others.
 */
void tai_travel_led_times_to(tai_graph *graph, tai_node_index goal, float *seconds);
tai_node_index tai_travel_led_ahead(const tai_graph *graph, const float *seconds,
                                    tai_node_index node, float duration_s);

/* Close to the true time and seldom above it. If it is not tai_travel_possible, there is no way;
 * the converse nearly always holds. */
float tai_travel_estimate(const tai_graph *graph, tai_node_index from, tai_node_index to);

/* How far the choosing of landmarks has got. Zero it to begin. */
typedef struct tai_landmark_builder {
    uint32_t samples, reach;
    tai_node_index landmark;
    int taken;
} tai_landmark_builder;

/* Does one more of the searches that fill graph->landmark_times. False if none was left. */
bool tai_travel_build_landmarks(tai_graph *graph, tai_landmark_builder *builder);

#endif

/* What makes one plan better than another. Costs are in units of distance from the goal, summed
 * over ticks: being a tile behind for ten ticks costs 320. */
#ifndef TAI_HOSTS_TEEWORLDS_MOVE_COST_H
#define TAI_HOSTS_TEEWORLDS_MOVE_COST_H

#include "hosts/teeworlds/move/plan.h"

enum { TW_HORIZON_TICKS = 40 }; /* progress counts up to here; after it, only safety */

tw_moment tw_moment_first(const tw_errand *errand, const tw_body *body);

/* Simulates and prices tick number `tick` of a plan. */
void tw_moment_advance(tw_moment *moment, const tw_errand *errand, tw_controls controls, int tick);

/* True if a plan may end with the body so. */
bool tw_is_safe(const tw_terrain *terrain, const tw_body *body);

/* What is added for a plan that ends in death or danger after `length` ticks. */
float tw_cost_of_peril(const tw_errand *errand, const tw_body *body, int length);

#endif

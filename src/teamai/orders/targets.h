/* Finding what a clause's nouns stand for: an objective, a place, a route or an item. */
#ifndef TAI_TEAMAI_ORDERS_TARGETS_H
#define TAI_TEAMAI_ORDERS_TARGETS_H

#include "teamai/orders/grammar.h"

/* What a line is read against. */
typedef struct tai_context {
    const tai_team_ai *ai;
    const tai_player *giver;
    const tai_landmarks *landmarks;
    const tai_terms *terms;
} tai_context;

/* Does a noun say where, as "mid", "base" and "B" do? */
bool tai_targets_names_a_place(const tai_clause *clause);

/* Of the objectives that all the nouns fit, the team's own if `ours` and else another's, where
 * there is such a choice. NULL if none fits. */
tai_objective *tai_targets_objective(const tai_context *context, const tai_clause *clause,
                                     bool ours);

/* The same for only those nouns that are words of an objective's name, as in "B long". */
tai_objective *tai_targets_objective_among(const tai_context *context, const tai_clause *clause);

/* The objective that the team would attack, without making that choice; or NULL. */
tai_objective *tai_targets_likely(const tai_context *context);

/* The objective that stands for that player, in a mode that has such; or NULL. */
tai_objective *tai_targets_player_objective(const tai_battlefield *field, tai_player_id player);

/* The place that they fit best, which is no objective; or NULL. */
const tai_landmark *tai_targets_place(const tai_context *context, const tai_clause *clause);

/* The way to `objective` that they name: a route, or a place to pass. False if there is none. */
bool tai_targets_route(const tai_context *context, const tai_clause *clause,
                       const tai_objective *objective, tai_ordered_route *route);

/* The same for a name of at most TAI_NAME_SIZE. */
bool tai_targets_route_called(const tai_team_ai *ai, const char *name,
                              const tai_objective *objective, tai_ordered_route *route);

/* Does a noun name a kind of item? */
bool tai_targets_names_an_item(const tai_clause *clause);

/* The nearest to `from` of that kind, or NULL. */
const tai_item *tai_targets_item(const tai_context *context, const tai_clause *clause,
                                 tai_vec3 from);

/* A bit for each weapon that the nouns fit. "gun" fits all. */
uint32_t tai_targets_weapons(const tai_context *context, const tai_clause *clause);

/* Two numbers are along and up in a side-on game. Elsewhere they mean the floor there. */
tai_vec3 tai_targets_coordinates(const tai_scene *scene, const float given[3], int count);

#endif

/* Going to an objective by one of its routes. Nobody waits at a waypoint, and a bot that
 * reads the danger keeps away from one that the enemy holds. */
#ifndef TAI_SQUAD_ADVANCE_H
#define TAI_SQUAD_ADVANCE_H

#include "squad/squad.h"

/* Takes the route that the squad is on, or draws one. */
void tai_advance_attack(tai_member *member, const tai_objective *objective);

/* Puts a member that is on its squad's route on the best that goes in by another side, if there is
 * one and it has not passed a waypoint yet. */
void tai_advance_flank(tai_member *member);

/* How long the rest of its way there takes. */
float tai_advance_seconds_left(const tai_member *member, const tai_objective *objective);

/* Keeps its place on the route while it waits or fetches something. */
void tai_advance_pause(tai_member *member);

/* Brings something to `objective`: by a route from the base of team
 * `from` if the trip begins with `by_route` set, else direct. */
void tai_advance_carry(tai_member *member, const tai_objective *objective, tai_team from,
                       bool by_route);

/* What the member's paths keep clear of, besides walls, for the task that it has now. */
tai_path_costs tai_advance_path_costs(const tai_member *member);

#endif

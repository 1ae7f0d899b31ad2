/* Keeping company: following a leader, and standing in formation round one at rest. */
#ifndef TAI_SQUAD_FORMATION_H
#define TAI_SQUAD_FORMATION_H

#include "squad/squad.h"

enum { TAI_FORMATION_SLOTS = 16 };

/* Catches up with `leader`, or takes a slot if close enough. False if the leader cannot be found
 * or reached, so that the member had better do something else. */
bool tai_formation_follow(tai_member *member, const tai_player *leader, tai_task_kind kind,
                          const char *why);

/* Takes a free slot round `centre`, in a formation turned toward `front`, and faces outward. */
void tai_formation_stand(tai_member *member, tai_place centre, tai_vec3 front, tai_task_kind kind,
                         const char *why);

/* Is it meant to be with a human who is running off? It then has no time for anything else. */
bool tai_formation_is_left_behind(const tai_member *member);

#endif

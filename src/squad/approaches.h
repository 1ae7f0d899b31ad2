/* The ways by which an enemy can come in to an objective, and how much the team has to fear each.
 */
#ifndef TAI_SQUAD_APPROACHES_H
#define TAI_SQUAD_APPROACHES_H

#include "bot/beliefs.h"
#include "squad/objective.h"

enum { TAI_MAX_APPROACHES = 5 };

typedef struct tai_approach {
    /* Three places on the way in. Guards mean to meet the enemy at the door. */
    tai_place outside, threshold, door;
    tai_region_set regions; /* from which it is the quickest way */
} tai_approach;

typedef struct tai_approaches {
    const tai_graph *graph; /* on which they were found, or NULL */
    tai_approach list[TAI_MAX_APPROACHES];
    int count;
} tai_approaches;

/* There are none without regions. */
tai_approaches tai_approaches_find(const tai_scene *scene, const tai_objective *objective);

/* How many enemies are expected by it. Those who are far off count for less. */
float tai_approach_threat(const tai_approach *approach, const tai_objective *objective,
                          const tai_beliefs *beliefs);

#endif

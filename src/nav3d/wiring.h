/* A map's wiring: what a player must do, or wait for, so that a signal reaches a name. Switches,
 * doors, relays, counters and timers may be joined in any way. */
#ifndef TAI_NAV3D_WIRING_H
#define TAI_NAV3D_WIRING_H

#include "nav3d/entities.h"
#include "nav3d/level.h"

enum { NAV3D_MOST_CAUSES = 16 };

/* One way for a signal to come about. */
typedef struct nav3d_cause {
    nav3d_procedure procedure; /* less its mover and stop */
    nav3d_name stop;
    bool once; /* it can happen only once */
} nav3d_cause;

typedef struct nav3d_causes {
    nav3d_cause list[NAV3D_MOST_CAUSES];
    int count;
} nav3d_causes;

/* Set the first, and zero the rest. */
typedef struct nav3d_wiring {
    const nav3d_entities *entities;
    uint32_t looks; /* at entities so far: a map cannot make it search for ever */
} nav3d_wiring;

/* Does a player make the entity signal, by touch, use or shot? */
bool tai_nav3d_is_worked_by_hand(const nav3d_entity *entity);

/* What sets off whatever has that name, and what removes it. */
nav3d_causes tai_nav3d_causes_of_signal(nav3d_wiring *wiring, nav3d_name name);
nav3d_causes tai_nav3d_causes_of_removal(nav3d_wiring *wiring, nav3d_name name);

#endif

/* What players call the regions and routes of a map. A name comes from an objective that lies
 * there, or else from how far along and to which side the place is. A host or roster can give its
 * own. */
#ifndef TAI_SQUAD_NAMES_H
#define TAI_SQUAD_NAMES_H

#include "squad/battlefield.h"

/* Who is speaking. */
typedef struct tai_viewer {
    const tai_battlefield *field;
    tai_team team; /* may be none */
} tai_viewer;

/* The name that the last of `names` in that region gives it; or NULL. */
const char *tai_names_given(const tai_scene *scene, const tai_place_name *names, int count,
                            tai_region_index region);

/* The host's name for it, or else a derived one. */
void tai_names_region(tai_viewer viewer, tai_region_index region, char name[TAI_NAME_SIZE]);

/* No two of `routes` get the same. */
void tai_names_route(tai_viewer viewer, const tai_routes *routes, int index,
                     char name[TAI_NAME_SIZE]);

#endif

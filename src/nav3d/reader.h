/* Makes a level of a map's entities. */
#ifndef TAI_NAV3D_READER_H
#define TAI_NAV3D_READER_H

#include "nav3d/entities.h"
#include "nav3d/level.h"

/* Fills an empty level. False if memory is short, and then it is still empty. */
bool tai_nav3d_read_level(nav3d_entities *entities, float gravity, nav3d_level *level);

#endif

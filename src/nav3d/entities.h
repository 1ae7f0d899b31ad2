/* A map's entities as the game describes them, and the one reader that makes a level of them: it
 * follows switches through relays, trains along their tracks, and teleporters to their exits. */
#ifndef TAI_NAV3D_ENTITIES_H
#define TAI_NAV3D_ENTITIES_H

#include "nav3d/level.h"

/* The grid keeps an index of a mover or a volume in 16 bits. */
enum { NAV3D_MAX_ENTITIES = 16384 };

/* Set the first two, and zero the rest. */
typedef struct nav3d_entities {
    const nav3d_game *game;
    const tai_allocator *allocator;
    struct nav3d_entity *list;
    int count, capacity;
} nav3d_entities;

/* As tai_nav3d_add. */
tai_status tai_nav3d_entities_add(nav3d_entities *entities, const tai_nav3d_entity *given,
                                  tai_error *error);

/* Fills an empty level. False if memory is short, and then it is still empty. */
bool tai_nav3d_entities_read(const nav3d_entities *entities, float gravity, nav3d_level *level);

/* Frees the list, and leaves it empty. */
void tai_nav3d_entities_release(nav3d_entities *entities);

#endif

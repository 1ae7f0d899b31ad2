/* A map's entities, as the game describes them. */
#ifndef TAI_NAV3D_ENTITIES_H
#define TAI_NAV3D_ENTITIES_H

#include "nav3d/game.h"

/* The grid keeps an index of a mover or a volume in 16 bits. */
enum { NAV3D_MAX_ENTITIES = 16384 };

/* A hash of a name; 0 for none. */
typedef uint64_t nav3d_name;

typedef struct nav3d_entity {
    tai_nav3d_entity is; /* in navigation's units, and without its text */
    nav3d_name name, target, group, removes, stop, master;
    tai_nav3d_pose rest; /* a mover's */
    int switch_index;    /* in the level, once that is being read; or -1 */
} nav3d_entity;

/* Set the first two, and zero the rest. */
typedef struct nav3d_entities {
    const nav3d_game *game;
    const tai_allocator *allocator;
    nav3d_entity *list;
    int count, capacity;
} nav3d_entities;

/* As tai_nav3d_add. */
tai_status tai_nav3d_entities_add(nav3d_entities *entities, const tai_nav3d_entity *given,
                                  tai_error *error);

/* Frees the list, and leaves it empty. */
void tai_nav3d_entities_release(nav3d_entities *entities);

/* Does `locate_mover` know it? */
bool tai_nav3d_is_mover(const tai_nav3d_entity *entity);

/* The first marker of that name, or NULL. */
const nav3d_entity *tai_nav3d_find_marker(const nav3d_entities *entities, nav3d_name name);

#endif

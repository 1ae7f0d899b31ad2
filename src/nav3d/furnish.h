/* Fills a level with the doors, trains and triggers that all of Quake's descendants have. */
#ifndef TAI_NAV3D_FURNISH_H
#define TAI_NAV3D_FURNISH_H

#include "nav3d/game.h"
#include "nav3d/level.h"

/* Each leaves out what the level has no room for. */
void nav3d_add_spawn(nav3d_level *level, tai_vec3 feet);
void nav3d_add_objective(nav3d_level *level, tai_vec3 feet);
void nav3d_add_item(nav3d_level *level, tai_vec3 middle);
void nav3d_add_switch(nav3d_level *level, nav3d_switch added);
void nav3d_add_volume(nav3d_level *level, nav3d_volume_kind kind, nav3d_box box, tai_vec3 vector);

typedef struct nav3d_slide {
    tai_vec3 direction; /* in which it opens */
    float lip;          /* how much less than its own length it travels */
    bool starts_open, toggles;
    const void *self; /* its entity, which traces skip */
} nav3d_slide;

/* These two reshape a mover that has its box and trigger, and is so far a lift with one stop. */

/* A sliding door is a lift if it can carry a player up or down, and else one to pass through. */
void nav3d_shape_slide(nav3d_mover *mover, const nav3d_slide *slide, const nav3d_game *game);

/* `stops` are offsets from the box, in the order of calling. */
void nav3d_shape_train(nav3d_mover *mover, const tai_vec3 *stops, int count, bool loops);

/* Takes out whatever has a number that no map should hold. A mover keeps its index, as a wall. */
void nav3d_drop_the_absurd(nav3d_level *level);

#endif

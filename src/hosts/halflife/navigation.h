/* The shared 3D navigation, fitted to Half-Life's hulls, entities and controls. */
#ifndef TAI_HOSTS_HALFLIFE_NAVIGATION_H
#define TAI_HOSTS_HALFLIFE_NAVIGATION_H

#include "hosts/halflife/host.h"

typedef struct hl_controls {
    hl_angles view;
    float forward, side, up;
    int buttons;
} hl_controls;

/* The keys and view that carry out `input`. `look` is where the view points, and `speed` the
 * fastest that the player can now run. */
hl_controls hl_controls_for(const tai_nav3d_input *input, const hl_edict *player, tai_vec3 look,
                            float speed);

/* Zero it, start it, and add the objectives and items. */
typedef struct hl_navigation {
    const hl_server *server;
    tai_nav3d *shared;             /* for tai_nav3d_destroy */
    bool short_of_memory;          /* an entity has been left out */
    int32_t models[HL_MAX_EDICTS]; /* a mover whose edict has another is gone */
} hl_navigation;

/* Fills in the physics and game of `def`, and describes the map's spawns, triggers and movers. It
 * fails as tai_nav3d_create does. */
tai_status hl_navigation_start(hl_navigation *nav, const hl_server *server,
                               const hl_profile *profile, tai_nav3d_def def, tai_error *error);

/* Fills in its `size`. What the map has got wrong is left out. */
void hl_navigation_add(hl_navigation *nav, tai_nav3d_entity entity);

/* Call in each step for a living bot, whose `body` it is. */
tai_nav3d_input hl_navigation_drive(hl_navigation *nav, tai_player_id bot, hl_edict *player,
                                    const tai_nav3d_body *body);

tai_nav3d_body hl_body_of(const hl_edict *player);

#endif

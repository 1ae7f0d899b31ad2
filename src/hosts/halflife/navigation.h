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
hl_controls hl_controls_for(const nav3d_input *input, const hl_edict *player, tai_vec3 look,
                            float speed);

typedef struct hl_mover_entity {
    hl_edict *edict;
    int32_t model;   /* tells it from whatever takes its edict after it breaks */
    tai_vec3 origin; /* when its box was taken */
} hl_mover_entity;

typedef struct hl_features {
    nav3d_level level;
    hl_mover_entity movers[NAV3D_MAX_MOVERS];
} hl_features;

enum { HL_FOLLOWER_MS = 100 }; /* how long the path follower holds one input */

/* Zero it, add the objectives to `features.level`, and start it. */
typedef struct hl_navigation {
    const hl_server *server;
    nav3d *shared; /* for nav3d_destroy */
    hl_features features;
    struct hl_loan {
        bool out;
        int32_t solid;
        tai_vec3 origin;
    } loans[NAV3D_MAX_MOVERS]; /* each mover as it was before the survey posed it */
} hl_navigation;

/* Fills in the physics, game and level of `def`, and fails as nav3d_create does. */
tai_status hl_navigation_start(hl_navigation *nav, const hl_server *server,
                               const hl_profile *profile, nav3d_def def, tai_error *error);

/* Adjusts the input for this game's lifts, pushes and swinging doors. Call it in every step. */
void hl_navigation_adjust(hl_navigation *nav, const nav3d_body *body, nav3d_input *input);

/* A teleporter can leave one player inside another, and the game parts them only if one jumps. A
 * fast lift can leave one a fraction of a unit deep in its deck, where no key frees it. */
void hl_navigation_unstick(hl_navigation *nav, hl_edict *player, nav3d_input *input);

nav3d_body hl_body_of(const hl_edict *player);

#endif

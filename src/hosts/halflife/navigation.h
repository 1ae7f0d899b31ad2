/* Navigation, fitted to Half-Life's hulls, entities and controls. */
#ifndef TAI_HOSTS_HALFLIFE_NAVIGATION_H
#define TAI_HOSTS_HALFLIFE_NAVIGATION_H

#include "hosts/halflife/host.h"

typedef struct hl_controls {
    hl_angles view;
    float forward, side, up;
    int buttons;
} hl_controls;

/* The keys and view that carry out `input`, but for its weapon. `speed` is the fastest that the
 * player can now run. */
hl_controls hl_controls_for(const tai_shooter_input *input, const hl_edict *player, float speed);

/* Does what the input needs beyond the keys. */
void hl_prepare_move(const hl_server *server, hl_edict *player, const tai_shooter_input *input);

/* Set `server`, and zero the rest for each map. */
typedef struct hl_navigation {
    const hl_server *server;
    tai_shooter *shooter;          /* that the map is described to */
    int32_t models[HL_MAX_EDICTS]; /* a mover whose edict has another is gone */
} hl_navigation;

/* The callbacks, which borrow `nav`. */
tai_nav3d_game hl_navigation_game(hl_navigation *nav);

/* As the server's settings now have them. */
tai_nav3d_physics hl_physics_of(const hl_server *server, const hl_profile *profile);

/* Adds the spawns, triggers and movers to the shooter's new map. `spawns` lists the classes at
 * which players appear. */
void hl_navigation_describe(hl_navigation *nav, tai_shooter *shooter, const char *spawns);

/* A living player's body, as far as the movement code knows it. */
tai_shooter_body hl_body_of(const hl_server *server, const hl_edict *player);

#endif

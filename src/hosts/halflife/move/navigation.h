/* Fits the shared 3D navigation to Half-Life's hulls and entities. */
#ifndef TAI_HOSTS_HALFLIFE_MOVE_NAVIGATION_H
#define TAI_HOSTS_HALFLIFE_MOVE_NAVIGATION_H

#include "hosts/halflife/move/fixtures.h"
#include "hosts/halflife/profile.h"
#include "nav3d/nav3d.h"

enum { HL_FOLLOWER_MS = 100 }; /* how long a pilot holds one input */

/* Zero it, add the objectives to `fixtures.level`, and start it. */
typedef struct hl_navigation {
    const hl_server *server;
    nav3d *shared; /* for nav3d_destroy */
    hl_fixtures fixtures;
    struct hl_loan {
        bool out;
        int32_t solid;
        tai_vec3 origin;
    } loans[NAV3D_MAX_MOVERS]; /* each mover as it was before the survey posed it */
} hl_navigation;

/* Fills in the physics, game and level of `def`, and fails as nav3d_create does. */
tai_status hl_navigation_start(hl_navigation *nav, const hl_server *server,
                               const hl_profile *profile, nav3d_def def, tai_error *error);

/* Adds to a pilot's input what only this game calls for. Call it in every step. */
void hl_navigation_amend(hl_navigation *nav, const nav3d_body *body, nav3d_input *input);

/* A teleporter can leave one player inside another, and the game parts them only if one jumps. A
 * fast lift can leave one a fraction of a unit deep in its deck, where no key frees it. */
void hl_navigation_untangle(hl_navigation *nav, hl_edict *player, nav3d_input *input);

nav3d_body hl_body_of(const hl_edict *player);

#endif

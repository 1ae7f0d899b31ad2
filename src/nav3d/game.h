/* The boundary with the game. Inside navigation z is up and a body's radius is NAV3D_RADIUS, so
 * every length and speed in this folder is relative to the body. All that comes from the game or
 * goes to it is converted here. */
#ifndef TAI_NAV3D_GAME_H
#define TAI_NAV3D_GAME_H

#include "base/space.h"
#include "teamai/nav3d.h"

#define NAV3D_RADIUS 16.0F

typedef struct nav3d_game {
    tai_nav3d_game given;
    float inward, outward; /* factors on lengths */
} nav3d_game;

/* `radius` is a body's, in the game's units. Fails with TAI_ERR_ARGUMENT. */
tai_status tai_nav3d_game_init(nav3d_game *game, const tai_nav3d_game *given, float radius,
                               tai_error *error);

/* False for a position or velocity that no map has, NaN among them. */
static inline bool nav3d_is_sane(tai_vec3 v)
{
    return tai_length(v) < 1e6F;
}

/* Each of these is for a position or a velocity. A direction has only its axes changed. */
tai_vec3 tai_nav3d_from_game(const nav3d_game *game, tai_vec3 v);
tai_vec3 tai_nav3d_to_game(const nav3d_game *game, tai_vec3 v);

/* The world has navigation's axes, and the game's units. */
static inline tai_vec3 nav3d_from_world(const nav3d_game *game, tai_vec3 v)
{
    return tai_scale(v, game->inward);
}

static inline tai_vec3 nav3d_to_world(const nav3d_game *game, tai_vec3 v)
{
    return tai_scale(v, game->outward);
}

tai_box tai_nav3d_box_from_game(const nav3d_game *game, tai_box box);

/* Fails with TAI_ERR_ARGUMENT. */
tai_status tai_nav3d_body_from_game(const nav3d_game *game, const tai_nav3d_body *given,
                                    tai_nav3d_body *body, tai_error *error);

tai_nav3d_input tai_nav3d_input_to_game(const nav3d_game *game, tai_nav3d_input input);

/* The game's callbacks. Each makes up for one that is left out, and for a senseless answer. */

tai_nav3d_hit tai_nav3d_game_trace(const nav3d_game *game, tai_nav3d_hull hull, tai_vec3 from,
                                   tai_vec3 to, const void *self);
tai_nav3d_liquid tai_nav3d_game_liquid_at(const nav3d_game *game, tai_vec3 point);
/* For a box that meets the volume's own. */
bool tai_nav3d_game_touches(const nav3d_game *game, const void *handle, tai_box box);

void tai_nav3d_game_hide_bodies(const nav3d_game *game, bool hidden);

/* These three must not have been left out. */
void tai_nav3d_game_move(const nav3d_game *game, tai_nav3d_body *body,
                         const tai_nav3d_input *input);

/* A pose stays in the game's terms, so that a mover is put back exactly where it was. */
bool tai_nav3d_game_locate(const nav3d_game *game, const void *handle, tai_nav3d_pose *pose);
void tai_nav3d_game_place(const nav3d_game *game, void *handle, const tai_nav3d_pose *pose);

#endif

#include "nav3d/game.h"

#include "base/sized.h"

tai_status tai_nav3d_game_init(nav3d_game *game, const tai_nav3d_game *given, float radius,
                               tai_error *error)
{
    *game = (nav3d_game){.given.size = sizeof game->given,
                         .inward = NAV3D_RADIUS / radius,
                         .outward = radius / NAV3D_RADIUS};
    const char *flaw = NULL;
    if (!tai_sized_copy_with_pointers(&game->given, given)) {
        flaw = TAI_NO_SIZE;
    } else if (!game->given.trace) {
        flaw = "has no `trace`";
    } else if ((unsigned)game->given.up > TAI_NAV3D_Y_UP) {
        flaw = "has an unknown `up`";
    } else if (!game->given.locate_mover != !game->given.place_mover) {
        flaw = "needs both `locate_mover` and `place_mover`, or neither";
    }
    return flaw ? tai_fail(error, TAI_ERR_ARGUMENT, "navigation's game %s", flaw) : TAI_OK;
}

tai_vec3 tai_nav3d_from_game(const nav3d_game *game, tai_vec3 v)
{
    return nav3d_from_world(game, tai_nav3d_to_world(game->given.up, v));
}

tai_vec3 tai_nav3d_to_game(const nav3d_game *game, tai_vec3 v)
{
    return tai_nav3d_from_world(game->given.up, nav3d_to_world(game, v));
}

tai_box tai_nav3d_box_from_game(const nav3d_game *game, tai_box box)
{
    const tai_vec3 one = tai_nav3d_from_game(game, box.low);
    const tai_vec3 other = tai_nav3d_from_game(game, box.high);
    return tai_box_around((tai_box){one, one}, (tai_box){other, other});
}

tai_status tai_nav3d_body_from_game(const nav3d_game *game, const tai_nav3d_body *given,
                                    tai_nav3d_body *body, tai_error *error)
{
    *body = (tai_nav3d_body){.size = sizeof *body};
    if (!tai_sized_copy_with_pointers(body, given)) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "the body " TAI_NO_SIZE);
    }
    body->feet = tai_nav3d_from_game(game, body->feet);
    body->velocity = tai_nav3d_from_game(game, body->velocity);
    body->run_speed *= game->inward;
    body->gravity *= game->inward;
    const char *flaw = NULL;
    if (!nav3d_is_sane(body->feet)) {
        flaw = "`feet` is not finite, or is far outside any map";
    } else if (!nav3d_is_sane(body->velocity)) {
        flaw = "`velocity` is not finite, or is far too high";
    } else if ((unsigned)body->liquid > TAI_NAV3D_LAVA ||
               (unsigned)body->depth > TAI_NAV3D_OVER_THE_HEAD) {
        flaw = "`liquid` or `depth` is unknown";
    } else if (!isfinite(body->health)) {
        flaw = "`health` is not finite";
    } else if (!(body->run_speed >= 0 && isfinite(body->run_speed))) {
        flaw = "`run_speed` is below 0, or is not finite";
    } else if (!isfinite(body->gravity)) {
        flaw = "`gravity` is not finite";
    }
    return flaw ? tai_fail(error, TAI_ERR_ARGUMENT, "the body's %s", flaw) : TAI_OK;
}

tai_nav3d_input tai_nav3d_input_to_game(const nav3d_game *game, tai_nav3d_input input)
{
    input.size = sizeof input;
    input.wish = tai_nav3d_from_world(game->given.up, input.wish);
    input.face = tai_nav3d_from_world(game->given.up, input.face);
    input.raise *= game->outward;
    return input;
}

tai_nav3d_hit tai_nav3d_game_trace(const nav3d_game *game, tai_nav3d_hull hull, tai_vec3 from,
                                   tai_vec3 to, const void *self)
{
    tai_nav3d_hit hit = {.size = sizeof hit, .fraction = 1};
    game->given.trace(game->given.user, hull, tai_nav3d_to_game(game, from),
                      tai_nav3d_to_game(game, to), self, &hit);
    hit.fraction = hit.stuck ? 0 : tai_clamp(hit.fraction, 0, 1);
    hit.normal = tai_dot(hit.normal, hit.normal) < 2
                     ? tai_nav3d_to_world(game->given.up, hit.normal)
                     : tai_vec(0, 0, 0);
    return hit;
}

tai_nav3d_liquid tai_nav3d_game_liquid_at(const nav3d_game *game, tai_vec3 point)
{
    if (!game->given.liquid_at) {
        return TAI_NAV3D_DRY;
    }
    const tai_nav3d_liquid liquid =
        game->given.liquid_at(game->given.user, tai_nav3d_to_game(game, point));
    return (unsigned)liquid <= TAI_NAV3D_LAVA ? liquid : TAI_NAV3D_DRY;
}

bool tai_nav3d_game_touches(const nav3d_game *game, const void *handle, tai_box box)
{
    if (!handle || !game->given.touches) {
        return true;
    }
    const tai_vec3 one = tai_nav3d_to_game(game, box.low);
    const tai_vec3 other = tai_nav3d_to_game(game, box.high);
    return game->given.touches(game->given.user, handle,
                               tai_box_around((tai_box){one, one}, (tai_box){other, other}));
}

void tai_nav3d_game_hide_bodies(const nav3d_game *game, bool hidden)
{
    if (game->given.hide_bodies) {
        game->given.hide_bodies(game->given.user, hidden);
    }
}

void tai_nav3d_game_move(const nav3d_game *game, tai_nav3d_body *body, const tai_nav3d_input *input)
{
    tai_nav3d_input controls = tai_nav3d_input_to_game(game, *input);
    controls.swimming = body->depth >= TAI_NAV3D_TO_THE_WAIST;
    tai_nav3d_body lent = *body;
    lent.size = sizeof lent;
    lent.feet = tai_nav3d_to_game(game, body->feet);
    lent.velocity = tai_nav3d_to_game(game, body->velocity);
    lent.run_speed *= game->outward;
    lent.gravity *= game->outward;
    game->given.move(game->given.user, &lent, &controls);
    tai_nav3d_body moved;
    if (tai_nav3d_body_from_game(game, &lent, &moved, NULL) == TAI_OK) {
        *body = moved;
    }
}

bool tai_nav3d_game_locate(const nav3d_game *game, const void *handle, tai_nav3d_pose *pose)
{
    *pose = (tai_nav3d_pose){.size = sizeof *pose};
    return game->given.locate_mover(game->given.user, handle, pose) &&
           nav3d_is_sane(tai_nav3d_from_game(game, pose->origin)) &&
           tai_is_finite(pose->velocity) && tai_is_finite(pose->leaf);
}

void tai_nav3d_game_place(const nav3d_game *game, void *handle, const tai_nav3d_pose *pose)
{
    game->given.place_mover(game->given.user, handle, pose);
}

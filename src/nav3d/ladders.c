#include "nav3d/ladders.h"

enum { LINKS_IN_VIEW = 3 };

static const float HANGING_S = 0.25F;
static const float SAME_LADDER = 48.0F;
static const float LEVEL = 20.0F;
static const float ABOVE = 4.0F;

/* The corridor's index of a link along the ladder that the bot is on, or -1. */
static int link_along(const nav3d_follow_step *step)
{
    const int index = tai_nav3d_corridor_plain_links(step->corridor, step->grid, LINKS_IN_VIEW);
    if (index + 1 >= step->corridor->count) {
        return -1;
    }
    const nav3d_move_def *def = &tai_nav3d_link_ahead(step, index)->def;
    return nav3d_is_along_a_ladder(def->style) &&
                   tai_distance_2d(def->via, step->body->feet) < SAME_LADDER
               ? index
               : -1;
}

static tai_vec3 next_place(const nav3d_off_mesh *off_mesh, const nav3d_follow_step *step)
{
    const int count = step->corridor->count;
    if (off_mesh->active) {
        return off_mesh->move.to;
    }
    return count > 0 ? tai_nav3d_node_ahead(step, count > 1)->feet
                     : tai_raised(step->intent.goal, -step->sim->physics.centre_height);
}

/* It climbs to the height of `to` and then leaves sideways. If it gets nowhere, it lets go. */
static tai_nav3d_input get_off(const nav3d_follow_step *step, tai_vec3 to)
{
    const tai_vec3 feet = step->body->feet;
    const float rise = to.z - feet.z;
    tai_nav3d_input input = {.wish = tai_heading(feet, to),
                             .jump = tai_nav3d_pulse(step) && rise > -step->sim->physics.height &&
                                     tai_distance(feet, step->last_feet) < 1.0F};
    if (rise > ABOVE || rise < -step->sim->physics.height || tai_distance_2d(feet, to) < LEVEL) {
        const tai_box rungs = step->sim->level.volumes[tai_nav3d_ladder_at(step->sim, feet)].box;
        input.wish = tai_heading(feet, tai_box_nearest(rungs, feet));
        input.face = tai_unit(tai_raised(input.wish, rise > ABOVE ? 1.0F : -1.0F));
    }
    return input;
}

void tai_nav3d_ladders_tend(nav3d_ladders *ladders, nav3d_off_mesh *off_mesh,
                            const nav3d_follow_step *step, tai_nav3d_input *input)
{
    const bool meant =
        off_mesh->active ? nav3d_is_along_a_ladder(off_mesh->move.def.style) : !step->intent.moving;
    const bool hanging = !meant && !nav3d_supported(step->body) &&
                         nav3d_at_ladder_volume(step->sim, step->body->feet);
    ladders->hung_s = hanging ? ladders->hung_s + step->sim->step_s : 0;
    if (ladders->hung_s < HANGING_S) {
        return;
    }
    const int link = off_mesh->active ? -1 : link_along(step);
    if (link >= 0) {
        tai_nav3d_off_mesh_take_up(off_mesh, step, link);
        tai_nav3d_off_mesh_go_on(off_mesh, step, input);
    } else {
        *input = get_off(step, next_place(off_mesh, step));
    }
}

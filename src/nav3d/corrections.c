#include "nav3d/corrections.h"

#include "nav3d/crossing.h"
#include "nav3d/leaps.h"

/* An admin reads a position off the screen, where it is that of the eye, the middle or the feet. */
static const float ABOVE_FLOOR = 96.0F;
static const float BELOW_FLOOR = 8.0F;
static const float NEAR_PLACE = 48.0F;
static const float NEAR_END = 112.0F;
static const float LONGEST_LINK = 400.0F;

static bool is_at(const nav3d_node *node, tai_vec3 point, float distance)
{
    const float height = point.z - node->feet.z;
    return height <= ABOVE_FLOOR && height >= -BELOW_FLOOR &&
           tai_distance_2d(node->feet, point) <= distance;
}

static uint32_t add_end(nav3d_surveyor *surveyor, tai_vec3 point)
{
    nav3d_spot spot;
    const bool found =
        tai_nav3d_find_spot_below(surveyor, tai_raised(point, 1), ABOVE_FLOOR, &spot) ||
        tai_nav3d_find_spot_below(surveyor, tai_raised(point, -NAV3D_RADIUS * 2), ABOVE_FLOOR,
                                  &spot);
    return found && spot.volume == NAV3D_NO_VOLUME ? tai_nav3d_add_spot(surveyor, spot)
                                                   : NAV3D_NONE;
}

void tai_nav3d_ordain(nav3d_surveyor *surveyor, const nav3d_correction *correction)
{
    nav3d_grid *grid = surveyor->grid;
    if (correction->kind == NAV3D_FORBID ||
        tai_distance_2d(correction->from, correction->to) > LONGEST_LINK) {
        return;
    }
    tai_nav3d_pose_for(surveyor, &(nav3d_node){.mover = NAV3D_NO_MOVER});
    const uint32_t from = add_end(surveyor, correction->from);
    const uint32_t to = add_end(surveyor, correction->to);
    if (from == NAV3D_NONE || to == NAV3D_NONE || from == to) {
        return;
    }
    const tai_vec3 start = grid->nodes[from].feet;
    const tai_vec3 end = grid->nodes[to].feet;
    nav3d_move_def def = {.style = NAV3D_DROP};
    if (correction->kind == NAV3D_ADD_JUMP) {
        def = (nav3d_move_def){.via = tai_vec(correction->from.x, correction->from.y, start.z),
                               .style = NAV3D_JUMP,
                               .variants = NAV3D_FINE | NAV3D_STRAFING};
        def.variants = surveyor->sim->physics.strafe_jumps ? def.variants : NAV3D_FINE;
        def.run_up = tai_nav3d_find_run_up(surveyor->sim, def.via, end);
    }
    const uint32_t link = tai_nav3d_add_link(
        surveyor, from, to, def, tai_distance_2d(start, end) / surveyor->sim->physics.run_speed);
    if (link != NAV3D_NONE) {
        grid->links[link].flags = NAV3D_ORDAINED;
    }
}

static void forbid(void *grid, uint32_t link)
{
    ((nav3d_grid *)grid)->links[link].flags |= NAV3D_FORBIDDEN;
}

/* The link that best fits both ends, or none. One that is added must be the admin's own. */
static uint32_t find_link(const nav3d_grid *grid, const nav3d_correction *correction)
{
    uint32_t best = NAV3D_NONE;
    float least = INFINITY;
    for (uint32_t i = 0; i < grid->link_count; i++) {
        const nav3d_link *link = &grid->links[i];
        const nav3d_node *from = &grid->nodes[link->from];
        const nav3d_node *to = &grid->nodes[link->to];
        const bool counts = correction->kind == NAV3D_FORBID
                                ? !nav3d_is_plain(link->def.style) || link->door != NAV3D_NO_MOVER
                                : nav3d_link_is(link, NAV3D_ORDAINED);
        if (counts && is_at(from, correction->from, NEAR_END) &&
            is_at(to, correction->to, NEAR_END)) {
            const float gap = tai_distance_2d(from->feet, correction->from) +
                              tai_distance_2d(to->feet, correction->to);
            best = gap < least ? i : best;
            least = tai_min(least, gap);
        }
    }
    return best;
}

static bool forbid_place(nav3d_grid *grid, tai_vec3 place)
{
    bool found = false;
    for (uint32_t i = 0; i < grid->link_count; i++) {
        if (is_at(&grid->nodes[grid->links[i].to], place, NEAR_PLACE) &&
            !is_at(&grid->nodes[grid->links[i].from], place, NEAR_PLACE)) {
            forbid(grid, i);
            found = true;
        }
    }
    return found;
}

static bool apply(nav3d_grid *grid, nav3d_flood *flood, const nav3d_correction *correction)
{
    if (correction->kind == NAV3D_FORBID && tai_distance(correction->from, correction->to) == 0) {
        return forbid_place(grid, correction->from);
    }
    const uint32_t link = find_link(grid, correction);
    if (link != NAV3D_NONE && correction->kind == NAV3D_FORBID) {
        tai_nav3d_visit_crossing(NULL, grid, flood, link, forbid, grid);
    }
    return link != NAV3D_NONE;
}

const nav3d_correction *tai_nav3d_apply_corrections(const nav3d_level *level, nav3d_grid *grid,
                                                    nav3d_flood *flood)
{
    const nav3d_correction *misfit = NULL;
    for (int i = level->correction_count - 1; i >= 0; i--) {
        misfit = apply(grid, flood, &level->corrections[i]) ? misfit : &level->corrections[i];
    }
    return misfit;
}

tai_status tai_nav3d_explain_misfit(const nav3d_game *game, const nav3d_correction *misfit,
                                    tai_error *error)
{
    const tai_vec3 at = tai_nav3d_to_game(game, misfit->from);
    const char *cause = "one of its ends has no room for a body on a floor";
    if (misfit->kind == NAV3D_FORBID) {
        cause = tai_distance(misfit->from, misfit->to) == 0
                    ? "bots know no floor there"
                    : "no leap, ride or door joins its ends; to forbid a place, give one point";
    } else if (tai_distance_2d(misfit->from, misfit->to) > LONGEST_LINK) {
        cause = "it is too long; the limit is twelve and a half widths of a body";
    }
    return tai_fail(error, TAI_ERR_INPUT, "the correction at %g %g %g does nothing: %s",
                    (double)at.x, (double)at.y, (double)at.z, cause);
}

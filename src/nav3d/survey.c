/* The order of a survey's work. The first of these that has any is done next:
 *   1. The spawns and objectives become nodes.
 *   2. The agenda's walks and leaps join them up.
 *   3. Each node, in the order of finding, is tried toward the eight neighbouring cells.
 *   4. The items that no walk has reached, and the ends of the admin's links, become nodes.
 *   5. Each node is tried for jumps, drops and ladders,
 *   6. and last as the end of a way by grappling hook.
 *
 * Nothing depends on the clock or on how the work is cut into frames, so a survey that is made in
 * one go always gives the same grid. */
#include "nav3d/survey.h"

#include "base/memory.h"
#include "nav3d/candidate.h"
#include "nav3d/corrections.h"
#include "nav3d/grapples.h"
#include "nav3d/leaps.h"
#include "nav3d/rides.h"
#include "nav3d/walks.h"

/* The most that one piece of work adds. */
enum { NODES_IN_A_PIECE = 1024, LINKS_IN_A_PIECE = 1024 };

static const float WARP_S = 0.3F;
static const float PLACE_DROP = 512.0F;

bool tai_nav3d_survey_allocate(nav3d_survey *survey, const tai_allocator *allocator)
{
    nav3d_surveyor *surveyor = &survey->surveyor;
    const nav3d_level *level = &surveyor->sim->level;
    survey->island_capacity = level->item_count + level->objective_count;
    survey->islands =
        tai_allocate(allocator, (size_t)survey->island_capacity, sizeof *survey->islands);
    surveyor->stops = tai_allocate(allocator, (size_t)level->mover_count, sizeof *surveyor->stops);
    return survey->islands && surveyor->stops;
}

void tai_nav3d_survey_release(nav3d_survey *survey, const tai_allocator *allocator)
{
    tai_release(allocator, survey->islands);
    tai_release(allocator, survey->surveyor.stops);
    tai_nav3d_agenda_release(&survey->agenda, allocator);
}

static void note_island(nav3d_survey *survey, uint32_t node)
{
    if (survey->island_count < survey->island_capacity) {
        survey->surveyor.grid->nodes[node].flags |= NAV3D_ISLAND;
        survey->islands[survey->island_count++] = node;
    }
}

void tai_nav3d_survey_begin(nav3d_survey *survey, nav3d_bookmark done)
{
    const nav3d_grid *grid = survey->surveyor.grid;
    tai_nav3d_agenda_release(&survey->agenda, grid->allocator);
    survey->done = done;
    survey->seeds = survey->piece = survey->island_count = 0;
    survey->rechecked = survey->doubted = 0;
    survey->leaper = NAV3D_NONE;
    for (uint32_t i = 0; i < grid->node_count; i++) {
        if (nav3d_node_is(&grid->nodes[i], NAV3D_ISLAND)) {
            note_island(survey, i);
        }
    }
}

void tai_nav3d_survey_doubt_leaps(nav3d_survey *survey)
{
    nav3d_grid *grid = survey->surveyor.grid;
    survey->rechecked = survey->done.leapt = survey->done.hooked = 0;
    survey->doubted = grid->link_count;
    survey->piece = 0;
    for (uint32_t i = 0; i < grid->node_count; i++) {
        grid->nodes[i].flags &= (uint16_t)~NAV3D_LEAPT;
    }
}

bool tai_nav3d_survey_reserve(nav3d_survey *survey)
{
    nav3d_grid *grid = survey->surveyor.grid;
    return tai_nav3d_grid_reserve(grid, grid->node_count + NODES_IN_A_PIECE,
                                  grid->link_count + LINKS_IN_A_PIECE) &&
           tai_nav3d_flood_reserve(survey->surveyor.flood, grid) &&
           tai_nav3d_agenda_reserve(&survey->agenda, grid);
}

/* Returns its node, or none. A body is wider than most items, so it may have to stand a little to
 * one side, or on what the item has sunk into. */
static uint32_t add_place(nav3d_survey *survey, tai_vec3 middle)
{
    nav3d_surveyor *surveyor = &survey->surveyor;
    const float radius = surveyor->sim->physics.radius;
    const float rises[] = {0, 2 - radius, radius};
    nav3d_spot spot = {middle, NAV3D_NO_VOLUME};
    bool found = false;
    tai_nav3d_pose_for(surveyor, &(nav3d_node){.mover = NAV3D_NO_MOVER});
    for (size_t i = 0; i < sizeof rises / sizeof *rises * TAI_COMPASS_POINTS && !found; i += 2) {
        const tai_vec3 beside = tai_advance(middle, tai_compass((int)i), i > 0 ? radius : 0);
        found = tai_nav3d_find_spot_below(
            surveyor, tai_raised(beside, rises[i / TAI_COMPASS_POINTS]), PLACE_DROP, &spot);
    }
    if (!found || spot.volume != NAV3D_NO_VOLUME) {
        return NAV3D_NONE;
    }
    const uint32_t known = tai_nav3d_node_of_spot(surveyor, spot);
    const uint32_t node = known != NAV3D_NONE ? known : tai_nav3d_add_spot(surveyor, spot);
    if (known == NAV3D_NONE && node != NAV3D_NONE) {
        note_island(survey, node);
    }
    return node;
}

/* On a map with no objectives, the first spawn is the goal, so that the spawns are joined first. */
static void add_seed(nav3d_survey *survey, int index)
{
    nav3d_surveyor *surveyor = &survey->surveyor;
    const nav3d_level *level = &surveyor->sim->level;
    if (index >= level->spawn_count) {
        tai_nav3d_agenda_add_goal(&survey->agenda,
                                  add_place(survey, level->objectives[index - level->spawn_count]));
        return;
    }
    const uint32_t node = tai_nav3d_add_arrival(surveyor, level->spawns[index], tai_vec(0, 0, 0));
    if (node != NAV3D_NONE) {
        surveyor->grid->nodes[node].flags |= NAV3D_SPAWN;
    }
    if (level->objective_count == 0 && survey->agenda.goal_count == 0) {
        tai_nav3d_agenda_add_goal(&survey->agenda, node);
    }
}

static bool is_on_a_lip(nav3d_sim *sim, const nav3d_node *node)
{
    return nav3d_is_brink(node, &sim->physics) && !nav3d_node_is(node, NAV3D_AFLOAT) &&
           tai_nav3d_trace(sim, TAI_NAV3D_POINT, tai_raised(node->feet, 1),
                           tai_raised(node->feet, -2 * sim->physics.step_height), NULL)
                   .fraction >= 1;
}

static void walk_from(nav3d_surveyor *surveyor, uint32_t index)
{
    nav3d_node *node = &surveyor->grid->nodes[index];
    if (nav3d_node_is(node, NAV3D_WALKED)) {
        return;
    }
    node->flags |= NAV3D_WALKED;
    tai_nav3d_pose_for(surveyor, node);
    if (node->volume == NAV3D_NO_VOLUME) {
        tai_nav3d_survey_walks(surveyor, index);
        node = &surveyor->grid->nodes[index];
        node->flags |= is_on_a_lip(surveyor->sim, node) ? NAV3D_LIP : 0;
        tai_nav3d_survey_boardings(surveyor, index);
        tai_nav3d_survey_rides(surveyor, index);
        return;
    }
    const nav3d_volume *volume = &surveyor->sim->level.volumes[node->volume];
    const uint32_t to = volume->kind == NAV3D_TELEPORT
                            ? tai_nav3d_add_arrival(surveyor, volume->exit, volume->velocity)
                            : NAV3D_NONE;
    if (to != NAV3D_NONE) {
        tai_nav3d_add_link(surveyor, index, to, (nav3d_move_def){.style = NAV3D_WARP}, WARP_S);
    }
}

/* Does one more piece of the leaps from the node: each compass point, and then each island. False
 * if there was none left. */
static bool leap_from(nav3d_survey *survey, uint32_t index)
{
    /* The axes come first, since most edges are square to them and those leaps are the shortest. */
    static const int order[TAI_COMPASS_POINTS] = {0, 4, 8, 12, 2, 6,  10, 14,
                                                  1, 3, 5, 7,  9, 11, 13, 15};
    nav3d_surveyor *surveyor = &survey->surveyor;
    nav3d_node *node = &surveyor->grid->nodes[index];
    if (survey->piece == 0 && nav3d_node_is(node, NAV3D_LEAPT)) {
        survey->piece = TAI_COMPASS_POINTS;
    }
    const int piece = survey->piece++;
    if (piece >= TAI_COMPASS_POINTS + survey->island_count ||
        !tai_nav3d_has_leaps(&surveyor->sim->level, node)) {
        node->flags |= NAV3D_LEAPT;
        survey->piece = 0;
        return false;
    }
    tai_nav3d_pose_for(surveyor, node);
    if (piece >= TAI_COMPASS_POINTS) {
        tai_nav3d_survey_island(surveyor, index, survey->islands[piece - TAI_COMPASS_POINTS]);
    } else {
        tai_nav3d_survey_leaps(surveyor, index, order[piece]);
    }
    return true;
}

/* False if the agenda has nothing to do. Once the other passes have begun, it is only kept up to
 * date. */
static bool follow_agenda(nav3d_survey *survey)
{
    const nav3d_grid *grid = survey->surveyor.grid;
    if (tai_nav3d_agenda_catch_up(&survey->agenda, grid)) {
        survey->surveyor.sim->effort += NODES_IN_A_PIECE / 16;
        return true;
    }
    if (survey->leaper != NAV3D_NONE) {
        survey->leaper = leap_from(survey, survey->leaper) ? survey->leaper : NAV3D_NONE;
        return true;
    }
    if (survey->done.walked > 0 || nav3d_agenda_is_routed(&survey->agenda)) {
        return false;
    }
    const nav3d_chore chore = tai_nav3d_agenda_next(&survey->agenda, grid);
    if (chore.leaps) {
        survey->leaper = chore.node;
    } else if (chore.node != NAV3D_NONE) {
        walk_from(&survey->surveyor, chore.node);
    }
    return chore.node != NAV3D_NONE;
}

static void recheck(nav3d_surveyor *surveyor, nav3d_link *link)
{
    const unsigned style = link->def.style;
    if (!nav3d_is_plain(style) && style != NAV3D_WARP && style != NAV3D_RIDE &&
        !nav3d_link_is(link, NAV3D_ORDAINED)) {
        const bool works = tai_nav3d_link_still_works(surveyor, link);
        link->flags = (uint8_t)((link->flags & ~NAV3D_VOID) | (works ? 0 : NAV3D_VOID));
        link->failures = 0;
    }
}

bool tai_nav3d_survey_advance(nav3d_survey *survey)
{
    nav3d_surveyor *surveyor = &survey->surveyor;
    const nav3d_grid *grid = surveyor->grid;
    const nav3d_level *level = &surveyor->sim->level;
    nav3d_bookmark *done = &survey->done;
    if (survey->seeds < level->spawn_count + level->objective_count) {
        add_seed(survey, survey->seeds++);
    } else if (survey->rechecked < survey->doubted) {
        recheck(surveyor, &grid->links[survey->rechecked++]);
    } else if (follow_agenda(survey)) {
        return true;
    } else if (done->walked < grid->node_count) {
        walk_from(surveyor, done->walked++);
    } else if (done->places < (uint32_t)level->item_count) {
        add_place(survey, level->items[done->places++]);
    } else if (done->places < (uint32_t)(level->item_count + level->correction_count)) {
        tai_nav3d_ordain(surveyor,
                         &level->corrections[done->places++ - (uint32_t)level->item_count]);
    } else if (done->leapt < grid->node_count) {
        done->leapt += !leap_from(survey, done->leapt);
    } else if (done->hooked < grid->node_count && surveyor->sim->physics.hook_speed > 0) {
        tai_nav3d_survey_grapples(surveyor, done->hooked++);
    } else {
        return false;
    }
    return true;
}

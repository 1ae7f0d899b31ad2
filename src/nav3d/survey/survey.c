#include "nav3d/survey/survey.h"

#include "nav3d/survey/leaps.h"
#include "nav3d/survey/marks.h"
#include "nav3d/survey/walks.h"

static const float WARP_S = 0.3F;
static const float LIFT_WAIT_S = 1.2F;
static const float SHUTTLE_WAIT_S = 3.0F;
static const float LANDMARK_DROP = 512.0F;
static const float UNSTICKING = 2.0F;

static bool ever_opens(const nav3d_level *level, int door)
{
    for (int i = 0; i < level->switch_count; i++) {
        if (level->switches[i].mover == door) {
            return true;
        }
    }
    return level->movers[door].trigger != NAV3D_BY_SWITCH;
}

void nav3d_survey_set_stage(nav3d_survey *survey)
{
    const nav3d_game *game = &survey->stage->game;
    const nav3d_level *level = &survey->stage->level;
    game->clear_stage(game->user);
    for (int i = 0; i < level->mover_count; i++) {
        const nav3d_mover *mover = &level->movers[i];
        const bool open = mover->kind == NAV3D_DOOR && ever_opens(level, i);
        game->pose(game->user, i, open ? NULL : &mover->stops[0]);
        survey->stops[i] = 0;
    }
}

static void pose(nav3d_survey *survey, int mover, int stop)
{
    const nav3d_stage *stage = survey->stage;
    if (survey->stops[mover] != stop) {
        survey->stops[mover] = (uint8_t)stop;
        stage->game.pose(stage->game.user, mover, &stage->level.movers[mover].stops[stop]);
    }
}

static int nearest_stop(const nav3d_mover *mover, tai_vec3 feet)
{
    int best = 0;
    float best_gap = INFINITY;
    for (int stop = 0; stop < mover->stop_count; stop++) {
        nav3d_box deck = nav3d_box_moved(mover->box, mover->stops[stop]);
        deck.low.z = deck.high.z;
        const float gap = tai_distance(nav3d_box_nearest(deck, feet), feet);
        if (gap < best_gap) {
            best = stop;
            best_gap = gap;
        }
    }
    return best;
}

/* Poses the movers as a bot at the node would need them. */
static void pose_for(nav3d_survey *survey, const nav3d_node *node)
{
    const nav3d_level *level = &survey->stage->level;
    for (int i = 0; i < level->mover_count; i++) {
        if (i == node->mover) {
            pose(survey, i, node->stop);
        } else {
            const nav3d_mover *mover = &level->movers[i];
            pose(survey, i, mover->kind == NAV3D_SHUTTLE ? nearest_stop(mover, node->feet) : 0);
        }
    }
}

/* The node where a body that appears at `feet` comes down, or none. */
static uint32_t mark_arrival(nav3d_survey *survey, tai_vec3 feet)
{
    nav3d_stage *stage = survey->stage;
    const nav3d_body body = nav3d_body_at(stage, nav3d_raised(feet, UNSTICKING), false);
    const nav3d_rehearsal fall =
        nav3d_rehearse_fall(stage, body, tai_vec(0, 0, 0), 0, NAV3D_NO_VOLUME);
    return fall.arrived ? nav3d_mark_node(survey, nav3d_spot_of(survey, &fall.body)) : NAV3D_NONE;
}

/* A body is wider than most items, so it may have to stand a little to one side. */
static void mark_landmark(nav3d_survey *survey, tai_vec3 middle)
{
    const float radius = survey->stage->physics.radius;
    nav3d_spot spot = {middle, NAV3D_NO_VOLUME};
    bool found = false;
    for (int i = 0; i < 2 * NAV3D_BEARINGS && !found; i += 2) {
        const tai_vec3 beside = nav3d_along(middle, nav3d_bearing(i), i > 0 ? radius : 0);
        found = nav3d_spot_below(survey, nav3d_raised(beside, i < NAV3D_BEARINGS ? 0 : 1 - radius),
                                 LANDMARK_DROP, &spot);
    }
    if (found && spot.volume == NAV3D_NO_VOLUME && nav3d_spot_node(survey, spot) == NAV3D_NONE &&
        survey->outpost_count < NAV3D_MAX_PLACES) {
        survey->outposts[survey->outpost_count] = nav3d_mark_node(survey, spot);
        survey->outpost_count += survey->outposts[survey->outpost_count] != NAV3D_NONE;
    }
}

static bool is_well_aboard(const nav3d_stage *stage, const nav3d_node *node)
{
    const nav3d_mover *mover = &stage->level.movers[node->mover];
    const nav3d_box deck = nav3d_box_moved(mover->box, mover->stops[node->stop]);
    const tai_vec3 off = tai_sub(node->feet, nav3d_box_centre(deck));
    const tai_vec3 half = tai_scale(tai_sub(deck.high, deck.low), 0.5F);
    const float radius = stage->physics.radius;
    return fabsf(off.x) <= nav3d_max(half.x - 1.5F * radius, radius) &&
           fabsf(off.y) <= nav3d_max(half.y - 1.5F * radius, radius);
}

static void survey_ride(nav3d_survey *survey, uint32_t from)
{
    nav3d_stage *stage = survey->stage;
    const nav3d_node start = survey->chart->nodes[from];
    const nav3d_mover *mover = &stage->level.movers[start.mover];
    const int stop = (start.stop + 1) % mover->stop_count;
    if (stop == start.stop || (mover->kind == NAV3D_LIFT && stop == 0) ||
        !is_well_aboard(stage, &start)) {
        return;
    }
    const tai_vec3 travel = tai_sub(mover->stops[stop], mover->stops[start.stop]);
    const tai_vec3 end = tai_add(start.feet, travel);
    stage->game.pose(stage->game.user, start.mover, NULL);
    const bool clear =
        nav3d_trace(stage, NAV3D_STANDING, nav3d_raised(start.feet, 1), nav3d_raised(end, 1), NULL)
            .fraction >= 1.0F;
    pose(survey, start.mover, stop);
    nav3d_spot spot;
    const uint32_t to = clear &&
                                nav3d_spot_below(survey, nav3d_raised(end, 1), UNSTICKING, &spot) &&
                                !nav3d_spot_hurts(survey, spot)
                            ? nav3d_mark_node(survey, spot)
                            : NAV3D_NONE;
    if (to != NAV3D_NONE && to != from) {
        const nav3d_recipe recipe = {.via = mover->stops[stop], .style = NAV3D_RIDE};
        const float wait_s = mover->kind == NAV3D_LIFT ? LIFT_WAIT_S : SHUTTLE_WAIT_S;
        nav3d_mark_link(survey, from, to, recipe, tai_length(travel) / mover->speed + wait_s);
    }
}

static void walk_from(nav3d_survey *survey, uint32_t index)
{
    const nav3d_node *node = &survey->chart->nodes[index];
    pose_for(survey, node);
    if (node->volume == NAV3D_NO_VOLUME) {
        nav3d_survey_walks(survey, index);
        if (node->mover != NAV3D_NO_MOVER) {
            survey_ride(survey, index);
        }
        return;
    }
    const nav3d_volume *volume = &survey->stage->level.volumes[node->volume];
    const uint32_t to =
        volume->kind == NAV3D_TELEPORT ? mark_arrival(survey, volume->vector) : NAV3D_NONE;
    if (to != NAV3D_NONE) {
        nav3d_mark_link(survey, index, to, (nav3d_recipe){.style = NAV3D_WARP}, WARP_S);
    }
}

/* One more piece of the leaps from the next node: each bearing, and then each outpost. */
static void leap_from_next(nav3d_survey *survey)
{
    /* Square to the grid first: most edges are, and those leaps are the shortest. */
    static const int order[NAV3D_BEARINGS] = {0, 4, 8, 12, 2, 6, 10, 14, 1, 3, 5, 7, 9, 11, 13, 15};
    const uint32_t index = survey->leapt;
    const nav3d_node *node = &survey->chart->nodes[index];
    const int piece = survey->piece++;
    const bool is_pad = node->volume != NAV3D_NO_VOLUME;
    if (piece >= NAV3D_BEARINGS + survey->outpost_count || node->open_sides == NAV3D_ALL_SIDES ||
        (is_pad && survey->stage->level.volumes[node->volume].kind != NAV3D_PUSH)) {
        survey->leapt++;
        survey->piece = 0;
        return;
    }
    pose_for(survey, node);
    if (piece >= NAV3D_BEARINGS) {
        nav3d_survey_outpost(survey, index, survey->outposts[piece - NAV3D_BEARINGS]);
    } else if (is_pad) {
        nav3d_survey_launches(survey, index, order[piece]);
    } else {
        nav3d_survey_leaps(survey, index, order[piece]);
    }
}

bool nav3d_survey_advance(nav3d_survey *survey)
{
    nav3d_chart *chart = survey->chart;
    const nav3d_level *level = &survey->stage->level;
    const int landmarks = level->item_count + level->objective_count;
    if (survey->spawns_placed < level->spawn_count) {
        const uint32_t node = mark_arrival(survey, level->spawns[survey->spawns_placed++]);
        if (node != NAV3D_NONE) {
            chart->nodes[node].flags |= NAV3D_SPAWN;
        }
    } else if (survey->walked < chart->node_count) {
        walk_from(survey, survey->walked++);
    } else if (survey->leapt < chart->node_count && survey->landmarks_placed == landmarks) {
        leap_from_next(survey);
    } else if (survey->landmarks_placed < landmarks) {
        const int next = survey->landmarks_placed++;
        pose_for(survey, &(nav3d_node){.mover = NAV3D_NO_MOVER});
        mark_landmark(survey, next < level->item_count
                                  ? level->items[next]
                                  : level->objectives[next - level->item_count]);
    } else {
        return false;
    }
    return true;
}

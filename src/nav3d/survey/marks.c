#include "nav3d/survey/marks.h"

enum { SURFACE_BISECTIONS = 9 };

static const float SAME_FLOOR = 24.0F;
static const float SAME_DEPTH = 36.0F;
static const float SAME_ENTRANCE = 96.0F;
static const float FREEBOARD = 8.0F; /* of a swimmer's eyes */
static const float DOOR_SAMPLE = 16.0F;

/* How many times as long as it really takes a link looks. */
static const float liquid_surcharges[] = {
    [NAV3D_DRY] = 1.0F, [NAV3D_WATER] = 1.0F, [NAV3D_SLIME] = 5.0F, [NAV3D_LAVA] = 15.0F};
static const float AIRLESS_SURCHARGE = 1.3F;

/* Lifts feet that are deep in a liquid to where they float, if its surface is below `top`. */
static tai_vec3 afloat(nav3d_stage *stage, tai_vec3 feet, float top)
{
    const float draught = stage->physics.eye_height - FREEBOARD;
    float wet = feet.z + draught;
    float dry = top + stage->physics.height;
    if (!nav3d_liquid_at(stage, nav3d_raised(feet, draught)) ||
        nav3d_liquid_at(stage, tai_vec(feet.x, feet.y, dry))) {
        return feet;
    }
    for (int i = 0; i < SURFACE_BISECTIONS; i++) {
        const float middle = (wet + dry) / 2.0F;
        *(nav3d_liquid_at(stage, tai_vec(feet.x, feet.y, middle)) ? &wet : &dry) = middle;
    }
    return tai_vec(feet.x, feet.y, nav3d_min(wet - draught, top));
}

bool nav3d_spot_below(nav3d_survey *survey, tai_vec3 from, float depth, nav3d_spot *spot)
{
    nav3d_stage *stage = survey->stage;
    const nav3d_hit hit =
        nav3d_trace(stage, NAV3D_CROUCHED, from, nav3d_raised(from, -depth), NULL);
    if (hit.stuck) {
        return false;
    }
    spot->feet = afloat(stage, hit.end, from.z);
    spot->volume =
        nav3d_volume_in(stage, nav3d_box_around(nav3d_body_box(stage, from, true),
                                                nav3d_body_box(stage, spot->feet, true)));
    if (spot->volume != NAV3D_NO_VOLUME) {
        const float lid = stage->level.volumes[spot->volume].box.high.z;
        spot->feet.z = nav3d_clamp(lid - 1.0F, spot->feet.z, from.z);
        return true;
    }
    return (hit.fraction < 1.0F && hit.normal.z >= NAV3D_FLOOR_SLOPE) ||
           nav3d_liquid_at(stage, nav3d_raised(spot->feet, stage->physics.eye_height / 2.0F));
}

nav3d_spot nav3d_spot_of(nav3d_survey *survey, const nav3d_body *body)
{
    return (nav3d_spot){body->feet, nav3d_volume_touched(survey->stage, body)};
}

bool nav3d_spot_hurts(const nav3d_survey *survey, nav3d_spot spot)
{
    return spot.volume != NAV3D_NO_VOLUME &&
           survey->stage->level.volumes[spot.volume].kind == NAV3D_HURT;
}

uint32_t nav3d_spot_node(const nav3d_survey *survey, nav3d_spot spot)
{
    const nav3d_chart *chart = survey->chart;
    if (spot.volume != NAV3D_NO_VOLUME) {
        for (uint32_t i = 0; i < chart->node_count; i++) {
            if (chart->nodes[i].volume == spot.volume &&
                tai_distance(chart->nodes[i].feet, spot.feet) < SAME_ENTRANCE) {
                return i;
            }
        }
        return NAV3D_NONE;
    }
    const uint32_t found = nav3d_node_in_cell(chart, spot.feet, SAME_DEPTH);
    if (found == NAV3D_NONE) {
        return found;
    }
    const nav3d_node *node = &chart->nodes[found];
    const float rise = node->feet.z - spot.feet.z;
    return fabsf(rise) <= SAME_FLOOR || (nav3d_node_is(node, NAV3D_AFLOAT) && rise > 0) ||
                   nav3d_node_is(node, NAV3D_SUBMERGED)
               ? found
               : NAV3D_NONE;
}

/* The mover that holds the feet up, or that is level with them and would catch the body. */
static int deck_under(nav3d_survey *survey, tai_vec3 feet)
{
    nav3d_stage *stage = survey->stage;
    const nav3d_box body = nav3d_body_box(stage, feet, true);
    for (int i = 0; i < stage->level.mover_count; i++) {
        const nav3d_mover *mover = &stage->level.movers[i];
        const nav3d_box deck = nav3d_box_moved(mover->box, mover->stops[survey->stops[i]]);
        if (mover->kind == NAV3D_DOOR ||
            !nav3d_boxes_meet(
                body, nav3d_box_around(deck, nav3d_box_moved(deck, tai_vec(0, 0, SAME_FLOOR))))) {
            continue;
        }
        if ((mover->kind == NAV3D_LIFT && mover->stop_count > 1 && survey->stops[i] == 0) ||
            nav3d_trace(stage, NAV3D_CROUCHED, feet, nav3d_raised(feet, -1), NULL).mover == i) {
            return i;
        }
    }
    return NAV3D_NO_MOVER;
}

nav3d_node nav3d_spot_describe(nav3d_survey *survey, nav3d_spot spot)
{
    nav3d_stage *stage = survey->stage;
    const nav3d_spot upright = {spot.feet,
                                nav3d_volume_in(stage, nav3d_body_box(stage, spot.feet, false))};
    const bool low = nav3d_trace(stage, NAV3D_STANDING, spot.feet, spot.feet, NULL).stuck ||
                     nav3d_spot_hurts(survey, upright);
    const nav3d_body body = nav3d_body_at(stage, spot.feet, low);
    const int mover = deck_under(survey, spot.feet);
    return (nav3d_node){
        .feet = spot.feet,
        .volume = (int16_t)spot.volume,
        .mover = (int16_t)mover,
        .stop = mover == NAV3D_NO_MOVER ? 0 : survey->stops[mover],
        .flags = (uint8_t)((low ? NAV3D_LOW : 0) | (nav3d_swimming(&body) ? NAV3D_AFLOAT : 0) |
                           (body.depth == NAV3D_OVER_THE_HEAD ? NAV3D_SUBMERGED : 0)),
        .liquid = (uint8_t)body.liquid};
}

uint32_t nav3d_mark_node(nav3d_survey *survey, nav3d_spot spot)
{
    const uint32_t known = nav3d_spot_node(survey, spot);
    if (known == NAV3D_NONE) {
        return nav3d_chart_add_node(survey->chart, nav3d_spot_describe(survey, spot));
    }
    /* A rim that was first met with the lift beside it turns out to be firm ground. */
    nav3d_node *node = &survey->chart->nodes[known];
    if (node->mover != NAV3D_NO_MOVER && node->stop != survey->stops[node->mover]) {
        node->mover = NAV3D_NO_MOVER;
        node->stop = 0;
    }
    return known;
}

static int door_between(const nav3d_stage *stage, const nav3d_node *from, const nav3d_node *to)
{
    const bool low = nav3d_node_is(from, NAV3D_LOW) || nav3d_node_is(to, NAV3D_LOW);
    const nav3d_box first = nav3d_box_grown(nav3d_body_box(stage, from->feet, low), -1);
    const tai_vec3 way = tai_sub(to->feet, from->feet);
    const nav3d_box all = nav3d_box_around(first, nav3d_box_moved(first, way));
    const int samples = 1 + (int)(tai_length(way) / DOOR_SAMPLE);
    for (int i = 0; i < stage->level.mover_count; i++) {
        const nav3d_mover *mover = &stage->level.movers[i];
        if (mover->kind != NAV3D_DOOR || !nav3d_boxes_meet(all, mover->box)) {
            continue;
        }
        for (int sample = 0; sample <= samples; sample++) {
            const tai_vec3 offset = tai_scale(way, (float)sample / (float)samples);
            if (nav3d_boxes_meet(nav3d_box_moved(first, offset), mover->box)) {
                return i;
            }
        }
    }
    return NAV3D_NO_MOVER;
}

void nav3d_mark_link(nav3d_survey *survey, uint32_t from, uint32_t to, nav3d_recipe recipe,
                     float seconds)
{
    nav3d_node *start = &survey->chart->nodes[from];
    const nav3d_node *end = &survey->chart->nodes[to];
    const int door =
        recipe.style == NAV3D_WARP ? NAV3D_NO_MOVER : door_between(survey->stage, start, end);
    if (door != NAV3D_NO_MOVER) {
        start->flags |= NAV3D_DOORWAY;
    }
    seconds = nav3d_max(seconds, 0.01F) * liquid_surcharges[end->liquid] *
              (nav3d_node_is(end, NAV3D_SUBMERGED) ? AIRLESS_SURCHARGE : 1.0F);
    nav3d_chart_add_link(
        survey->chart,
        (nav3d_link){
            .from = from, .to = to, .seconds = seconds, .recipe = recipe, .door = (int16_t)door});
}

/* Marking the chart: what a place is like, and what a link costs. */
#ifndef TAI_NAV3D_SURVEY_MARKS_H
#define TAI_NAV3D_SURVEY_MARKS_H

#include "nav3d/survey/survey.h"

/* A place where a body can be, which may not be a node yet. */
typedef struct nav3d_spot {
    tai_vec3 feet;
    int volume; /* or none */
} nav3d_spot;

/* Where a body that sinks from `from` comes to rest within `depth`: on a floor, afloat or in a
 * volume. False if it finds none of them, or does not fit at `from`. */
bool nav3d_spot_below(nav3d_survey *survey, tai_vec3 from, float depth, nav3d_spot *spot);

/* Where a rehearsal left the body. */
nav3d_spot nav3d_spot_of(nav3d_survey *survey, const nav3d_body *body);

bool nav3d_spot_hurts(const nav3d_survey *survey, nav3d_spot spot);

/* The node that stands for the spot, or none. */
uint32_t nav3d_spot_node(const nav3d_survey *survey, nav3d_spot spot);

/* The node that the spot would be. */
nav3d_node nav3d_spot_describe(nav3d_survey *survey, nav3d_spot spot);

/* The spot's node, added if need be. None if the chart is full. */
uint32_t nav3d_mark_node(nav3d_survey *survey, nav3d_spot spot);

/* Adds a link that takes `seconds`, and charges it for harm and for want of air. */
void nav3d_mark_link(nav3d_survey *survey, uint32_t from, uint32_t to, nav3d_recipe recipe,
                     float seconds);

static inline nav3d_body nav3d_body_on(nav3d_stage *stage, const nav3d_node *node)
{
    return nav3d_body_at(stage, node->feet, nav3d_node_is(node, NAV3D_LOW));
}

#endif

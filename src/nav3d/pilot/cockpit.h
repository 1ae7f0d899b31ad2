/* What every part of the pilot uses: the roster's switches, and reports to the core. */
#ifndef TAI_NAV3D_PILOT_COCKPIT_H
#define TAI_NAV3D_PILOT_COCKPIT_H

#include "nav3d/pilot/pilot.h"
#include "nav3d/steer.h"

static inline bool nav3d_uses(const nav3d_drive_step *step, const char *technique)
{
    return tai_team_uses(step->world, step->pilot->team, technique);
}

/* For buttons that act only as they go down. */
static inline bool nav3d_pulse(const nav3d_drive_step *step)
{
    return step->pilot->steps % 2 == 0;
}

static inline const nav3d_node *nav3d_node_ahead(const nav3d_drive_step *step, int index)
{
    return nav3d_route_node(&step->pilot->route, step->chart, index);
}

static inline const nav3d_link *nav3d_link_ahead(const nav3d_drive_step *step, int index)
{
    return nav3d_route_link(&step->pilot->route, step->chart, index);
}

/* Full speed toward `to`, so as to stop there. */
static inline nav3d_input nav3d_go_to(const nav3d_drive_step *step, tai_vec3 to)
{
    return (nav3d_input){
        .wish = nav3d_steer_to(step->stage, step->body, to, step->stage->physics.run_speed)};
}

void nav3d_report(const nav3d_drive_step *step, uint32_t link, tai_link_progress progress);

/* These also keep the link's own count, which outlasts the map. */
void nav3d_credit(nav3d_drive_step *step, uint32_t link);
void nav3d_blame(nav3d_drive_step *step, uint32_t link);

#endif

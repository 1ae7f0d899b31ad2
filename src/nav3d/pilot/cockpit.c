#include "nav3d/pilot/cockpit.h"

#include "nav3d/publish.h"

void nav3d_report(const nav3d_drive_step *step, uint32_t link, tai_link_progress progress)
{
    const nav3d_link *taken = &step->chart->links[link];
    /* A detour may use nodes that the core has not been given yet, and then it need not know. */
    (void)tai_bot_report_link(step->world, step->bot, taken->from, taken->to, progress);
}

void nav3d_credit(nav3d_drive_step *step, uint32_t link)
{
    nav3d_link *taken = &step->chart->links[link];
    if (taken->failures > 0) {
        taken->failures--;
        step->learned = true;
    }
    nav3d_report(step, link, TAI_PROGRESS_DONE);
}

void nav3d_blame(nav3d_drive_step *step, uint32_t link)
{
    nav3d_link *taken = &step->chart->links[link];
    if (taken->failures < NAV3D_FAILURES_TO_DROP) {
        taken->failures++;
        step->learned = true;
    }
    nav3d_report(step, link, TAI_PROGRESS_FAILED);
    step->pilot->route.count = 0;
    step->pilot->detour.errand = NAV3D_NO_ERRAND;
}

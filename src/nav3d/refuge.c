#include "nav3d/refuge.h"

#include "nav3d/detour.h"

static const float BREATH_TO_SPARE_S = 5.0F;
static const float REVIEW_S = 1.5F;

static bool is_safe(const nav3d_follow_step *step, const nav3d_node *node, const void *what)
{
    (void)step, (void)what;
    return !nav3d_node_harms(node) && !nav3d_node_is(node, NAV3D_SUBMERGED | NAV3D_TRAPPED) &&
           node->volume == NAV3D_NO_VOLUME;
}

/* It may be far, because links through harm are surcharged. Any door may be slow to open. */
static const nav3d_destination SAFETY = {.serves = is_safe, .rule.door_s = 5, .farthest_s = 120};

void tai_nav3d_refuge_count_breath(nav3d_refuge *refuge, const nav3d_follow_step *step)
{
    const bool submerged = step->body->depth == TAI_NAV3D_OVER_THE_HEAD;
    refuge->submerged_s = submerged ? refuge->submerged_s + step->sim->step_s : 0;
}

static bool is_in_danger(const nav3d_refuge *refuge, const nav3d_follow_step *step)
{
    const bool wading_through = !refuge->sought && step->corridor->count > 1;
    return step->body->liquid == TAI_NAV3D_LAVA ||
           (step->body->liquid == TAI_NAV3D_SLIME && !wading_through) ||
           refuge->submerged_s > step->sim->physics.breath_s - BREATH_TO_SPARE_S;
}

bool tai_nav3d_refuge_seek(nav3d_refuge *refuge, const nav3d_follow_step *step)
{
    refuge->sought = refuge->sought && step->corridor->is_detour;
    const bool was_sought = refuge->sought;
    if (!is_in_danger(refuge, step)) {
        refuge->sought = was_sought && !nav3d_supported(step->body);
    } else if (step->now_s >= refuge->next_s ||
               (was_sought && tai_nav3d_detour_has_run_out(step, &SAFETY))) {
        refuge->next_s = step->now_s + REVIEW_S;
        refuge->sought = isfinite(tai_nav3d_detour_find(step, &SAFETY));
    }
    if (was_sought && !refuge->sought) {
        step->corridor->is_detour = false;
        refuge->next_s = is_in_danger(refuge, step) ? refuge->next_s : 0;
    }
    return refuge->sought;
}

/* Capture the flag. A carried flag follows its carrier. */
#include "hosts/halflife/host.h"
#include "nav3d/space.h"

static const float HOME_SPAN = 8.0F;

static int carrier_of(const hl_host *host, const hl_objective *flag)
{
    const hl_vars *v = &flag->entity->v;
    if (flag->class->owner_carries) {
        return hl_slot_of(host, v->owner);
    }
    return v->move_type == HL_MOVE_FOLLOW ? hl_slot_of(host, v->followed) : HL_NO_SLOT;
}

static void report_flag(hl_host *host, hl_objective *flag)
{
    const int carrier = carrier_of(host, flag);
    const tai_vec3 origin = flag->entity->v.origin;
    tai_objective_facts facts = {.size = sizeof facts, .owner = flag->owner};
    if (carrier != HL_NO_SLOT) {
        facts.state = TAI_CARRIED;
        facts.carrier = hl_seat(host, carrier)->id;
        facts.position = hl_centre_of(hl_player(host, carrier));
    } else if (nav3d_distance_2d(origin, flag->origin) > HOME_SPAN) {
        facts.state = TAI_DROPPED;
        facts.position = hl_standing_at(&host->server, origin);
    } else if (flag->carrier != HL_NO_SLOT && host->slots[flag->carrier].alive &&
               !host->level.has_scores) {
        /* It has gone home from a living carrier's hands. */
        host->level.scores[hl_seat(host, flag->carrier)->team]++;
    }
    flag->carrier = carrier;
    (void)tai_objective_report(hl_world(host), flag->id, &facts);
}

static void report(hl_host *host)
{
    hl_objectives *objectives = &host->level.objectives;
    for (int i = 0; i < objectives->count; i++) {
        if (objectives->list[i].class->role == HL_ROLE_FLAG) {
            report_flag(host, &objectives->list[i]);
        }
    }
}

const hl_contest hl_contest_flags = {
    .mode = "ctf", .needs = HL_ROLE_FLAG, .also = HL_ROLE_GOAL, .report = report};

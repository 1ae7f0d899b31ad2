/* Hostage rescue. The mod never says whom a hostage follows, so we watch the use key as it does. */
#include "common/view.h"
#include "hosts/halflife/host.h"
#include "nav3d/space.h"

enum {
    PRESS_GAP_MS = 1200, /* a hostage heeds one press a second */
    GIVE_UP_MS = 4000
};

/* The SDK's cone for the use key. */
static const float USE_COSINE = 0.7F;

static const float CLOSE_BEHIND = 150.0F;
static const float WALKING_SPEED = 15.0F;

static bool is_in_play(const hl_edict *hostage)
{
    return !hostage->free && hostage->v.dead == 0 && !(hostage->v.effects & HL_EF_NO_DRAW);
}

static bool is_in_reach(const hl_objective *hostage, const hl_edict *player)
{
    const tai_vec3 nearest = nav3d_box_nearest(hl_box_of(hostage->entity), player->v.origin);
    return hostage->class->role == HL_ROLE_HOSTAGE && is_in_play(hostage->entity) &&
           tai_distance(nearest, player->v.origin) < HL_USE_REACH;
}

static void note_press(hl_host *host, int slot)
{
    const hl_edict *player = hl_player(host, slot);
    const tai_vec3 view = view_direction(player->v.view.pitch, player->v.view.yaw);
    hl_objective *used = NULL;
    float best = USE_COSINE;
    for (int i = 0; i < host->level.objectives.count; i++) {
        hl_objective *each = &host->level.objectives.list[i];
        const tai_vec3 way = tai_sub(nav3d_box_centre(hl_box_of(each->entity)),
                                     tai_add(player->v.origin, player->v.eye));
        if (is_in_reach(each, player) && each->owner != hl_seat(host, slot)->team &&
            tai_dot(tai_unit(way), view) > best) {
            best = tai_dot(tai_unit(way), view);
            used = each;
        }
    }
    if (used != NULL) {
        used->carrier = used->carrier == slot ? HL_NO_SLOT : slot;
        used->moved_at_ms = hl_now_ms(host);
    }
}

/* A hostage that stands still far from its leader has given up. */
static void check_leader(const hl_host *host, hl_objective *hostage)
{
    const hl_vars *v = &hostage->entity->v;
    if (tai_length(v->velocity) > WALKING_SPEED ||
        tai_distance(v->origin, hl_feet_of(hl_player(host, hostage->carrier))) < CLOSE_BEHIND) {
        hostage->moved_at_ms = hl_now_ms(host);
    }
    if (!host->slots[hostage->carrier].alive || !is_in_play(hostage->entity) ||
        hl_now_ms(host) > hostage->moved_at_ms + GIVE_UP_MS) {
        hostage->carrier = HL_NO_SLOT;
    }
}

static void report_hostage(hl_host *host, hl_objective *hostage)
{
    if (hostage->carrier != HL_NO_SLOT) {
        check_leader(host, hostage);
    }
    tai_objective_facts facts = {.size = sizeof facts,
                                 .owner = hostage->owner,
                                 .disabled = !is_in_play(hostage->entity),
                                 .position =
                                     nav3d_raised(hostage->entity->v.origin, HL_STANDING_HALF)};
    if (hostage->carrier != HL_NO_SLOT) {
        facts.state = TAI_CARRIED;
        facts.carrier = hl_seat(host, hostage->carrier)->id;
    } else if (tai_distance(facts.position, hostage->position) > WALKING_SPEED) {
        facts.state = TAI_DROPPED;
    }
    (void)tai_objective_report(hl_world(host), hostage->id, &facts);
}

static void report(hl_host *host)
{
    hl_objectives *objectives = &host->level.objectives;
    const uint32_t before = objectives->using;
    objectives->using = 0;
    for (int slot = 0; slot < host->slot_count; slot++) {
        if (host->slots[slot].alive && (hl_player(host, slot)->v.buttons & HL_IN_USE)) {
            objectives->using |= 1U << slot;
            if ((before >> slot & 1U) == 0) {
                note_press(host, slot);
            }
        }
    }
    for (int i = 0; i < objectives->count; i++) {
        if (objectives->list[i].class->role == HL_ROLE_HOSTAGE) {
            report_hostage(host, &objectives->list[i]);
        }
    }
}

static hl_task task(hl_host *host, int slot)
{
    for (int i = 0; i < host->level.objectives.count; i++) {
        const hl_objective *each = &host->level.objectives.list[i];
        if (each->carrier == HL_NO_SLOT && is_in_reach(each, hl_player(host, slot))) {
            const bool heeds = hl_now_ms(host) >= each->moved_at_ms + PRESS_GAP_MS;
            return (hl_task){each->entity, heeds && hl_every(host, 4 * HL_STEP_MS) ? HL_IN_USE : 0};
        }
    }
    return (hl_task){0};
}

const hl_contest hl_contest_hostages = {.mode = "rescue",
                                        .needs = HL_ROLE_HOSTAGE,
                                        .also = HL_ROLE_RESCUE,
                                        .report = report,
                                        .task = task};

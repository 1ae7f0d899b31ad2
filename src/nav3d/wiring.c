/* The search runs backward from a name, through each entity that signals it. A relay has the causes
 * of its own name. A counter joins several of those into one, and an entity that has a master puts
 * one of the master's causes before each of its own. */
#include "nav3d/wiring.h"

enum { LONGEST_CHAIN = 16, MOST_LOOKS = 20000000 };

/* The entities between the name that was asked for and the one that is being followed. */
typedef struct chain {
    const nav3d_entity *entity;
    const struct chain *later;
    int length;
} chain;

static bool is_signaller(const nav3d_entity *entity)
{
    const tai_nav3d_entity_kind kind = entity->is.kind;
    return kind == TAI_NAV3D_MARKER || kind == TAI_NAV3D_SWITCH || kind == TAI_NAV3D_DOOR;
}

bool tai_nav3d_is_worked_by_hand(const nav3d_entity *entity)
{
    return is_signaller(entity) && entity->is.kind != TAI_NAV3D_MARKER &&
           entity->is.trigger <= TAI_NAV3D_BY_SHOT && (entity->target != 0 || entity->removes != 0);
}

static bool are_the_same(const nav3d_cause *a, const nav3d_cause *b)
{
    const nav3d_procedure *one = &a->procedure;
    const nav3d_procedure *other = &b->procedure;
    bool same = one->press_count == other->press_count && a->stop == b->stop &&
                (one->press_count > 0 || one->delay_s == other->delay_s);
    for (int i = 0; same && i < one->press_count; i++) {
        same = one->switches[i] == other->switches[i];
    }
    return same;
}

static void add(nav3d_causes *causes, const nav3d_cause *cause)
{
    for (int i = 0; i < causes->count; i++) {
        if (are_the_same(&causes->list[i], cause)) {
            return;
        }
    }
    if (causes->count < NAV3D_MOST_CAUSES) {
        causes->list[causes->count++] = *cause;
    }
}

/* Makes `first` go on with `then`. False if that takes too many presses. */
static bool join(nav3d_cause *first, const nav3d_cause *then)
{
    nav3d_procedure *whole = &first->procedure;
    const nav3d_procedure *rest = &then->procedure;
    if (whole->press_count + rest->press_count > NAV3D_MOST_PRESSES) {
        return false;
    }
    for (int i = 0; i < rest->press_count; i++) {
        whole->switches[whole->press_count++] = rest->switches[i];
    }
    whole->delay_s = tai_max(whole->delay_s, rest->delay_s);
    first->stop = then->stop;
    first->once |= then->once;
    return true;
}

/* Each input is used once before any is used again, beginning with each in turn. */
static nav3d_causes counted(const nav3d_causes *inputs, int count)
{
    nav3d_causes causes = {0};
    const int needed = count == TAI_NAV3D_EVERY_SOURCE ? inputs->count : count;
    for (int first = 0; first < inputs->count && needed <= NAV3D_MOST_PRESSES; first++) {
        nav3d_cause whole = {.once = true};
        int signals = 0;
        for (int turn = 0; signals < needed && turn < needed * inputs->count; turn++) {
            const nav3d_cause *input = &inputs->list[(first + turn) % inputs->count];
            signals += (turn < inputs->count || !input->once) && join(&whole, input);
        }
        if (signals == needed) {
            add(&causes, &whole);
        }
    }
    return causes;
}

static bool is_in(const chain *later, const nav3d_entity *entity)
{
    while (later && later->entity != entity) {
        later = later->later;
    }
    return later != NULL;
}

/* NOLINTBEGIN(misc-no-recursion): LONGEST_CHAIN bounds it. */

static nav3d_causes causes_of(nav3d_wiring *wiring, nav3d_name name, bool removal,
                              const chain *later);

/* What would make the entity signal if it had no master. */
static nav3d_causes inputs_of(nav3d_wiring *wiring, const chain *here)
{
    const nav3d_entity *entity = here->entity;
    const tai_nav3d_entity *is = &entity->is;
    nav3d_causes causes = {0};
    if (entity->switch_index >= 0) {
        add(&causes, &(nav3d_cause){.procedure = {.press_count = 1,
                                                  .switches = {(int16_t)entity->switch_index}},
                                    .once = isinf(is->stay_s)});
    } else if (is->kind == TAI_NAV3D_MARKER && is->trigger == TAI_NAV3D_BY_ITSELF) {
        const bool repeats = is->stay_s > 0 && isfinite(is->stay_s);
        add(&causes,
            &(nav3d_cause){.procedure.period_s = repeats ? is->stay_s : 0, .once = !repeats});
        return causes;
    }
    nav3d_causes signalled =
        causes_of(wiring, entity->name != entity->master ? entity->name : 0, false, here);
    if (is->count > 1 || is->count == TAI_NAV3D_EVERY_SOURCE) {
        signalled = counted(&signalled, is->count);
    }
    for (int i = 0; i < signalled.count; i++) {
        add(&causes, &signalled.list[i]);
    }
    return causes;
}

static void add_signals(nav3d_wiring *wiring, const chain *here, nav3d_causes *causes)
{
    const nav3d_entity *entity = here->entity;
    const nav3d_causes inputs = inputs_of(wiring, here);
    const nav3d_causes keys = entity->master != 0 ? causes_of(wiring, entity->master, false, here)
                                                  : (nav3d_causes){.count = 1};
    for (int key = 0; key < keys.count; key++) {
        for (int i = 0; i < inputs.count; i++) {
            nav3d_cause cause = {.procedure = keys.list[key].procedure};
            if (join(&cause, &inputs.list[i])) {
                cause.procedure.delay_s += entity->is.delay_s;
                cause.procedure.period_s = inputs.list[i].procedure.period_s;
                cause.stop = entity->stop != 0 ? entity->stop : cause.stop;
                add(causes, &cause);
            }
        }
    }
}

static nav3d_causes causes_of(nav3d_wiring *wiring, nav3d_name name, bool removal,
                              const chain *later)
{
    const nav3d_entities *entities = wiring->entities;
    const int length = later ? later->length + 1 : 1;
    nav3d_causes causes = {0};
    if (name == 0 || length > LONGEST_CHAIN || wiring->looks > MOST_LOOKS) {
        return causes;
    }
    wiring->looks += (uint32_t)entities->count + NAV3D_MOST_CAUSES * NAV3D_MOST_CAUSES;
    for (int i = 0; i < entities->count && causes.count < NAV3D_MOST_CAUSES; i++) {
        const nav3d_entity *source = &entities->list[i];
        if ((removal ? source->removes : source->target) == name && is_signaller(source) &&
            !is_in(later, source)) {
            add_signals(wiring, &(chain){source, later, length}, &causes);
        }
    }
    return causes;
}

/* NOLINTEND(misc-no-recursion) */

nav3d_causes tai_nav3d_causes_of_signal(nav3d_wiring *wiring, nav3d_name name)
{
    return causes_of(wiring, name, false, NULL);
}

nav3d_causes tai_nav3d_causes_of_removal(nav3d_wiring *wiring, nav3d_name name)
{
    return causes_of(wiring, name, true, NULL);
}

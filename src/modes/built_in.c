#include "modes/built_in.h"

#include "modes/work.h"
#include "teamai/extend.h"

#define ADDRESS_OF(name, title) &tai_mode_##name,
static const tai_mode *const MODES[] = {TAI_MODE_LIST(ADDRESS_OF) NULL};
#undef ADDRESS_OF

enum { MODE_COUNT = sizeof MODES / sizeof(const tai_mode *) - 1 };

_Static_assert((int)MODE_COUNT <= (int)TAI_MAX_ADDED, "a roster's vocabulary holds both kinds");

const tai_mode *tai_built_in_mode(int index)
{
    return MODES[index < MODE_COUNT ? index : MODE_COUNT];
}

/* Each objective is worked as its kind suggests. */
static bool work_by_kind(tai_member *member)
{
    return tai_mode_assault.tactics.work(member) ||
           (tai_work_at_hand(member, TAI_OBJECTIVE_HOLD) && tai_mode_dom.tactics.work(member));
}

const tai_mode tai_mode_general = {
    .name = "",
    .orders = {TAI_A, TAI_D, TAI_A, TAI_F, TAI_A, TAI_D, TAI_A, TAI_F},
    .squad_cap = 3,
    .tactics = {.baseless = true, .work = work_by_kind},
};

/* For a mode that is like no other: each objective is worked as its kind suggests. */
#include "squad/tactics.h"
#include "squad/work.h"

static bool assign(tai_member *member)
{
    return tai_tactics_assault.assign(member) ||
           (tai_work_at_hand(member, TAI_OBJECTIVE_HOLD) && tai_tactics_dom.assign(member));
}

const tai_tactics tai_tactics_general = {.baseless = true, .assign = assign};

#include "hosts/teeworlds/play/balance.h"

#include "hosts/teeworlds/move/map.h"

int tw_balance_surplus(const int wanted[TW_TEAM_COUNT], const int others[TW_TEAM_COUNT])
{
    const int red_lead = wanted[TW_RED] + others[TW_RED] - wanted[TW_BLUE] - others[TW_BLUE];
    return tw_clamp(red_lead - 1, 0, wanted[TW_RED]) + tw_clamp(-red_lead - 1, 0, wanted[TW_BLUE]);
}

#include "shooter/bot_meter.h"

#include "teamai/recall.h"

void bot_meter_update(bot_meter *meter, tally *counts, const tai_world *world, tai_player_id bot,
                      float body_width, uint32_t elapsed_ms)
{
    tai_player_info info = {.size = sizeof info};
    tai_player_facts facts = {.size = sizeof facts};
    tai_intent intent = {.size = sizeof intent};
    if (tai_player_get(world, bot, &info) != TAI_OK ||
        tai_player_recall(world, bot, &facts) != TAI_OK ||
        tai_bot_intent(world, bot, &intent) != TAI_OK) {
        return;
    }
    team_tally *team = &counts->teams[info.team];
    const uint64_t before_ms = meter->stuck.stuck_ms;
    stuck_meter_update(&meter->stuck, facts.position, intent.moving, body_width, elapsed_ms);
    team->alive_ms += elapsed_ms;
    team->stuck_ms += meter->stuck.stuck_ms - before_ms;
    team->squad_changes += meter->squad.bits != 0 && meter->squad.bits != info.squad.bits;
    meter->squad = info.squad;
}

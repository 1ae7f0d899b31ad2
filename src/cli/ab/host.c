#include "cli/ab/host.h"

static bool has_moved(ab_squad_meter *meter, tai_player_id bot, tai_squad_id squad)
{
    for (int i = 0; i < meter->count; i++) {
        if (meter->bots[i].bits == bot.bits) {
            const bool moved = meter->squads[i].bits != squad.bits;
            meter->squads[i] = squad;
            return moved;
        }
    }
    if (meter->count < TAI_MAX_TEAM_SIZE) {
        meter->bots[meter->count] = bot;
        meter->squads[meter->count++] = squad;
    }
    return false;
}

void ab_squad_meter_update(ab_squad_meter *meter, const tai_world *world, tai_team team,
                           uint32_t elapsed_ms, ab_result *result)
{
    tai_team_info info = {.size = sizeof info};
    (void)tai_team_get(world, team, &info);
    result->bot_ms += (double)info.bot_count * elapsed_ms;

    tai_squad_info squad = {.size = sizeof squad};
    tai_player_info member = {.size = sizeof member};
    for (tai_squad_id id = info.first_squad; tai_squad_get(world, id, &squad) == TAI_OK;
         id = squad.next) {
        for (tai_player_id bot = squad.first_member; tai_player_get(world, bot, &member) == TAI_OK;
             bot = member.next_member) {
            result->squad_changes += has_moved(meter, bot, id);
        }
    }
}

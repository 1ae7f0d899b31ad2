#include "cli/ab/host.h"

#include "lab/common/log.h"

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

void ab_read_plugin_results(const char *log, ab_result results[AB_SIDES])
{
    static const char *const killed_enemy[AB_SIDES] = {"killed_blue", "killed_red"};
    for (int team = 0; team < AB_SIDES; team++) {
        const char *colour = tai_team_colour((tai_team)team);
        results[team] = (ab_result){.score = rig_log_result(log, colour, "score"),
                                    .kills = rig_log_result(log, colour, killed_enemy[team]),
                                    .squad_changes = rig_log_result(log, colour, "squad_changes"),
                                    .bot_ms = rig_log_result(log, colour, "player_ms"),
                                    .stuck_ms = rig_log_result(log, colour, "stuck_ms"),
                                    .alive_ms = rig_log_result(log, colour, "alive_ms")};
    }
}

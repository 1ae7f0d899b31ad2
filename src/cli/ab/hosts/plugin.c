/* What the games with a server plug-in share. */
#include "cli/ab/host.h"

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

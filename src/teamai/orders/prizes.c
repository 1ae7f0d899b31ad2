#include "teamai/orders/prizes.h"

#include <string.h>

bool tai_prizes_exist(const tai_battlefield *field)
{
    bool found = false;
    for (int i = 0; i < field->objective_count; i++) {
        found |= field->objectives[i].kind == TAI_OBJECTIVE_CARRY;
    }
    return found;
}

tai_objective *tai_prizes_lost(const tai_team_ai *ai)
{
    tai_objective *found = NULL;
    for (int i = 0; i < ai->game->field.objective_count; i++) {
        tai_objective *prize = &ai->game->field.objectives[i];
        const tai_score_line carrier = tai_scoreboard(&ai->knowledge, prize->carrier);
        if (prize->kind != TAI_OBJECTIVE_CARRY || prize->disabled || prize->state == TAI_AT_HOME) {
            continue;
        }
        if (prize->owner == ai->team) {
            return prize;
        }
        found = carrier.present && carrier.team != ai->team ? prize : found;
    }
    return found;
}

tai_objective *tai_prizes_in_our_hands(const tai_team_ai *ai)
{
    for (int i = 0; i < ai->game->field.objective_count; i++) {
        tai_objective *prize = &ai->game->field.objectives[i];
        const tai_player *carrier = tai_teammate(&ai->knowledge, prize->carrier);
        if (carrier && carrier->is_bot) {
            return prize;
        }
    }
    return NULL;
}

tai_objective *tai_prizes_nearest_site(const tai_team_ai *ai, const tai_objective *bomb)
{
    const tai_vec3 from = tai_objective_whereabouts(bomb, ai->team);
    tai_objective *best = NULL;
    for (int i = 0; i < ai->game->field.objective_count; i++) {
        tai_objective *site = &ai->game->field.objectives[i];
        if (site->kind == TAI_OBJECTIVE_USE && !site->disabled &&
            (!best ||
             tai_distance(site->home.position, from) < tai_distance(best->home.position, from))) {
            best = site;
        }
    }
    return best;
}

tai_objective *tai_prizes_bomb(const tai_game *game)
{
    const tai_mode *mode = game->mode;
    const bool has_one = strcmp(mode->like ? mode->like : mode->name, tai_mode_bomb.name) == 0;
    for (int i = 0; has_one && i < game->field.objective_count; i++) {
        if (game->field.objectives[i].kind == TAI_OBJECTIVE_CARRY) {
            return &game->field.objectives[i];
        }
    }
    return NULL;
}

tai_objective *tai_prizes_planted_site(const tai_game *game)
{
    for (int i = 0; i < game->field.objective_count; i++) {
        tai_objective *site = &game->field.objectives[i];
        if (site->kind == TAI_OBJECTIVE_USE && site->state == TAI_DROPPED && !site->disabled) {
            return site;
        }
    }
    return NULL;
}

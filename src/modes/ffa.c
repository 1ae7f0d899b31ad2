/* Free-for-all: each bot for itself. It fights whoever it meets, and otherwise arms itself and
 * searches. Lives are short and nobody gives cover, so what counts is how soon it has a gun and
 * armour, and that it faces the nearest danger. */
#include "modes/mode.h"

static const float BRAWLING_RANGE = 1000.0F; /* rule units */

static const tai_habits HABITS = {.calm_turn_share = 1.0F,
                                  .watch_lost_ms = 600,
                                  .looks_by_turns = true,
                                  .belief_gap_ms = 1500,
                                  .armour_worth = 2.0F,
                                  .absent_share = 0.25F,
                                  .camp_s = 1.5F,
                                  .arms_first = true,
                                  .scavenges = true,
                                  .gun_memory_ms = 4000};

static float threat(const tai_member *member, tai_player_id enemy, const tai_sensation *seen)
{
    (void)enemy;
    const tai_agent *self = &member->bot.self;
    const float range = tai_rule_length(self->scene, BRAWLING_RANGE);
    return seen ? tai_max(1.0F - tai_distance(self->body->position, seen->position) / range, 0.0F)
                : 0.0F;
}

const tai_mode tai_mode_ffa = {
    .name = "ffa",
    .squad_cap = 1,
    .tactics = {.threat = threat},
    .habits = &HABITS,
    .teamless = true,
};

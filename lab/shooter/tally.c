#include "lab/shooter/tally.h"

#include "base/geometry.h"

#include <inttypes.h>
#include <string.h>
#include <time.h>

enum { UNHURT_MS = 4000 };

static const float BODY_WIDTH = 32.0F;

static uint64_t clock_us(void)
{
    struct timespec now = {0};
    (void)clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (uint64_t)now.tv_sec * 1000000 + (uint64_t)now.tv_nsec / 1000;
}

tai_team tally_side_of(const tai_shooter *shooter, int slot)
{
    const tai_shooter_player *player = tai_shooter_player_in(shooter, slot);
    const bool by_team = player->is_bot || player->team == TAI_TEAM_NONE ||
                         tai_world_has_teams(tai_shooter_world(shooter));
    return by_team ? player->team : TAI_TEAM_GREEN;
}

bool tally_are_enemies(const tai_shooter *shooter, int slot, int other)
{
    return !tai_players_are_allies(tai_shooter_world(shooter),
                                   tai_shooter_player_in(shooter, slot)->id,
                                   tai_shooter_player_in(shooter, other)->id);
}

void tally_begin_frame(tally *counts)
{
    counts->frame_start_us = clock_us();
}

void tally_end_frame(tally *counts)
{
    const uint64_t cost_us = counts->frame_start_us > 0 ? clock_us() - counts->frame_start_us : 0;
    counts->frame_start_us = 0;
    const uint64_t bucket = cost_us / TALLY_BUCKET_US;
    counts->frames_by_cost[bucket < TALLY_BUCKETS ? bucket : TALLY_BUCKETS - 1]++;
    counts->frame_count++;
    counts->total_us += cost_us;
    counts->worst_us = cost_us > counts->worst_us ? cost_us : counts->worst_us;
}

void tally_bot(tally *counts, const tai_shooter *shooter, int slot, uint32_t elapsed_ms)
{
    const tai_world *world = tai_shooter_world(shooter);
    const tai_player_id bot = tai_shooter_player_in(shooter, slot)->id;
    tai_player_info info = {.size = sizeof info};
    tai_player_facts facts = {.size = sizeof facts};
    tai_intent intent = {.size = sizeof intent};
    if (tai_player_get(world, bot, &info) != TAI_OK ||
        tai_player_recall(world, bot, &facts) != TAI_OK ||
        tai_bot_intent(world, bot, &intent) != TAI_OK) {
        return;
    }
    bot_meter *meter = &counts->bots[slot];
    if (meter->bot.bits != bot.bits) {
        *meter = (bot_meter){.bot = bot, .unhurt_ms = UNHURT_MS};
    }
    team_tally *team = &counts->teams[info.team];
    const uint64_t before_ms = meter->stuck.stuck_ms;
    tai_stuck_meter_update(&meter->stuck, facts.position, intent.moving, BODY_WIDTH, elapsed_ms);
    team->alive_ms += elapsed_ms;
    const uint64_t paced_before_ms = meter->pacing.stuck_ms;
    const bool fighting = intent.target.bits != 0 && intent.target_unseen_s < 1;
    const bool means_to_go =
        intent.moving && !fighting && !tai_within(intent.goal, facts.position, 2 * BODY_WIDTH);
    tai_pace_meter_update(&meter->pacing, facts.position, means_to_go, BODY_WIDTH, elapsed_ms);
    const uint64_t stuck_ms = meter->stuck.stuck_ms - before_ms;
    const uint64_t paced_ms = meter->pacing.stuck_ms - paced_before_ms;
    team->stuck_ms += stuck_ms;
    team->stalled_ms += stuck_ms > paced_ms ? stuck_ms : paced_ms;
    const bool wounded = fighting && facts.health + facts.armour < meter->health - 1;
    meter->unhurt_ms = wounded ? 0 : meter->unhurt_ms + elapsed_ms;
    meter->health = facts.health + facts.armour;
    team->squad_changes += meter->squad.bits != 0 && meter->squad.bits != info.squad.bits;
    meter->squad = info.squad;
}

void tally_own_death(tally *counts, const tai_shooter *shooter, int slot)
{
    const tai_shooter_player *player = tai_shooter_player_in(shooter, slot);
    if (player->is_bot && counts->bots[slot].unhurt_ms >= UNHURT_MS) {
        counts->teams[player->team].unforced_deaths++;
    }
}

void tally_milestones(tally *counts, const tai_shooter *shooter)
{
    const tai_world *world = tai_shooter_world(shooter);
    tai_shooter_info info = {.size = sizeof info};
    tai_objective_def def = {.size = sizeof def};
    tai_objective_facts facts = {.size = sizeof facts};
    if (counts->surveyed_ms == 0 && tai_shooter_get(shooter, &info) == TAI_OK && info.surveyed) {
        counts->surveyed_ms = tai_shooter_now_ms(shooter);
    }
    for (int i = 0;
         counts->first_taken_ms == 0 &&
         tai_objective_recall(world, tai_objective_in_slot(world, i), &def, &facts) == TAI_OK;
         i++) {
        counts->first_taken_ms = facts.state == TAI_CARRIED ? tai_shooter_now_ms(shooter) : 0;
    }
}

void tally_new_map(tally *counts)
{
    memset(counts->bots, 0, sizeof counts->bots);
}

/* What 99% of the frames cost at most. */
static uint64_t high_cost_us(const tally *counts)
{
    uint64_t cheaper = 0;
    for (uint64_t bucket = 0; bucket + 1 < TALLY_BUCKETS; bucket++) {
        cheaper += counts->frames_by_cost[bucket];
        if (100 * cheaper >= 99 * (uint64_t)counts->frame_count) {
            return (bucket + 1) * TALLY_BUCKET_US;
        }
    }
    return counts->worst_us;
}

static void print_team(const team_tally *team, tai_team side, const tai_plugin *plugin,
                       const tai_shooter *shooter)
{
    uint32_t goals = 0;
    uint32_t goals_reached = 0;
    tai_match_facts match = {.size = sizeof match};
    (void)tai_match_recall(tai_shooter_world(shooter), &match);
    for (int slot = 0; slot < TALLY_SLOTS; slot++) {
        tai_player_info player = {.size = sizeof player};
        (void)tai_player_get(tai_shooter_world(shooter), tai_shooter_player_in(shooter, slot)->id,
                             &player);
        goals += player.team == side ? player.item_goals : 0;
        goals_reached += player.team == side ? player.item_goals_reached : 0;
    }
    tai_plugin_print(
        plugin,
        "result %s score=%d killed_red=%d killed_blue=%d killed_green=%d killed_yellow=%d "
        "deaths=%d hazard_deaths=%d suicides=%d unforced_deaths=%d items=%d shots=%d "
        "shots_on_target=%d "
        "damage=%d team_damage=%d squad_changes=%d player_ms=%" PRIu64 " alive_ms=%" PRIu64
        " stuck_ms=%" PRIu64 " stalled_ms=%" PRIu64 " item_goals=%" PRIu32
        " item_goals_reached=%" PRIu32,
        tai_team_colour(side), match.score[side], team->kills[TAI_TEAM_RED],
        team->kills[TAI_TEAM_BLUE], team->kills[TAI_TEAM_GREEN], team->kills[TAI_TEAM_YELLOW],
        team->deaths, team->hazard_deaths, team->suicides, team->unforced_deaths, team->items,
        team->shots, team->shots_on_target, team->damage, team->team_damage, team->squad_changes,
        team->player_ms, team->alive_ms, team->stuck_ms, team->stalled_ms, goals, goals_reached);
}

static int count_objectives(const tai_world *world)
{
    tai_objective_def def = {.size = sizeof def};
    tai_objective_facts facts = {.size = sizeof facts};
    int count = 0;
    while (tai_objective_recall(world, tai_objective_in_slot(world, count), &def, &facts) ==
           TAI_OK) {
        count++;
    }
    return count;
}

void tally_print(const tally *counts, const tai_plugin *plugin, const tai_shooter *shooter)
{
    for (int team = 0; team < TAI_MAX_TEAMS; team++) {
        if (counts->teams[team].player_ms > 0) {
            print_team(&counts->teams[team], (tai_team)team, plugin, shooter);
        }
    }
    tai_plugin_print(
        plugin, "result match objectives=%d first_taken_ms=%" PRIu64 " surveyed_ms=%" PRIu64,
        count_objectives(tai_shooter_world(shooter)), counts->first_taken_ms, counts->surveyed_ms);
    tai_plugin_print(plugin,
                     "result frames count=%" PRIu32 " total_us=%" PRIu64 " p99_us=%" PRIu64
                     " worst_us=%" PRIu64,
                     counts->frame_count, counts->total_us, high_cost_us(counts), counts->worst_us);
}

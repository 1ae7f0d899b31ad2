/* Added to the Half-Life plug-in to make metered.so, which tallies a run that has `teamai_quit`
 * set, and adds the results of reflexes.h. */
#include "lab/halflife/reflexes.h"
#include "lab/shooter/watch.h"

static const float TAKER_RANGE = 96.0F;
static const float BULLET_RANGE = 8192.0F;
static const float SHORTEST_BULLET = 4000.0F; /* a mod traces other lines from a player too */

static const hl_addon *const addon = &hl_the_addon;
static const hl_host *const host = &hl_the_addon.host;

static hl_reflexes reflexes;

bool meter_is_on(void)
{
    return host->quit != NULL && host->quit->value > 0.0F;
}

void meter_bot_moves(int slot)
{
    if (hl_every(host, 2 * HL_STEP_MS)) {
        tally_bot(&watch_counts, host->shooter, slot, 2 * HL_STEP_MS);
    }
}

/* Counts the shots of weapons that hit at once, and whether each was aimed at an enemy. */
void meter_shot(int shooter)
{
    const hl_edict *player = hl_player(host, shooter);
    const hl_weapon *weapon = &host->profile.weapons[hl_weapon_in_hand(&addon->arsenal, shooter)];
    /* A gun that is charging hums, which is an event like a shot. */
    if (weapon->def.projectile_speed > 0.0F || weapon->handling.trigger == TAI_TRIGGER_CHARGE ||
        !(player->v.buttons & (HL_IN_ATTACK | HL_IN_ATTACK2))) {
        return;
    }
    const tai_vec3 eye = tai_add(player->v.origin, player->v.eye);
    const tai_vec3 far = tai_add(
        eye, tai_scale(tai_view_direction((tai_view){player->v.view.pitch, player->v.view.yaw}),
                       BULLET_RANGE));
    hl_trace line;
    host->server.engine.trace_line(&eye, &far, HL_HIT_BODIES, player, &line);
    const int hit = hl_slot_of(host, line.hit);
    const tai_team team = hl_slot_info(host, shooter)->team;
    watch_counts.teams[team].shots++;
    watch_counts.teams[team].shots_on_target +=
        hit != TAI_NO_SLOT && hl_slot_info(host, hit)->team != team;
}

tai_team meter_taker(tai_vec3 position)
{
    for (int slot = 0; slot < host->slot_count; slot++) {
        if (addon->players.slots[slot].alive &&
            tai_distance(hl_player(host, slot)->v.origin, position) < TAKER_RANGE) {
            return hl_slot_info(host, slot)->team;
        }
    }
    return TAI_TEAM_NONE;
}

void meter_death(int victim, int killer)
{
    const tai_team team = hl_slot_info(host, victim)->team;
    watch_counts.teams[team].deaths++;
    if (killer == victim) {
        watch_counts.teams[team].suicides++;
    } else if (hl_is_on_a_team(host, killer)) {
        watch_counts.teams[hl_slot_info(host, killer)->team].kills[team]++;
    } else if (addon->players.slots[victim].mourned) { /* else the bomb has killed it */
        watch_counts.teams[team].hazard_deaths++;
    }
}

void meter_damage(int victim, int attacker)
{
    const int amount = (int)(addon->players.slots[victim].health_and_armour -
                             hl_health_and_armour(hl_player(host, victim)));
    const tai_team team = hl_slot_info(host, attacker)->team;
    watch_counts.teams[team].damage += amount;
    if (team == hl_slot_info(host, victim)->team) {
        watch_counts.teams[team].team_damage += amount;
    }
}

void meter_match_reported(void)
{
    for (int slot = 0; slot < host->slot_count; slot++) {
        const tai_team team = hl_slot_info(host, slot)->team;
        if (team != TAI_TEAM_NONE) {
            watch_counts.teams[team].player_ms += HL_SLOW_FACTS_MS;
        }
    }
}

/* Most frames have neither a step nor a survey, and reading the clock would cost more than they do.
 * So a frame is timed from the first of these. */

static void begin_work(void)
{
    if (meter_is_on() && watch_counts.frame_start_us == 0) {
        tally_begin_frame(&watch_counts);
    }
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names. */

WRAP(void, hl_players_update, hl_players *players)
{
    if (meter_is_on() && hl_every(host, HL_REFLEX_MS)) {
        hl_reflexes_measure(&reflexes, addon);
    }
    begin_work();
    __real_hl_players_update(players);
}

static void trace_line(const tai_vec3 *from, const tai_vec3 *to, int ignore, const hl_edict *skip,
                       hl_trace *result)
{
    const int slot = hl_slot_of(host, skip);
    const bool is_bullet = ignore == HL_HIT_BODIES && hl_is_on_a_team(host, slot) &&
                           tai_distance(*from, *to) > SHORTEST_BULLET &&
                           tai_distance(*from, tai_add(skip->v.origin, skip->v.eye)) < 1.0F;
    if (hl_pass_on(host) || is_bullet) {
        host->server.engine.trace_line(from, to, ignore, skip, result);
        hl_supersede(host);
    }
    if (is_bullet) {
        hl_reflexes_note_bullet(&reflexes, host, slot, result);
    }
}

WRAP(void, hl_hook_engine, hl_engine *table)
{
    __real_hl_hook_engine(table);
    table->trace_line = trace_line;
}

WRAP(void, tally_print, const tally *counts, const tai_plugin *plugin, const tai_shooter *shooter)
{
    hl_reflexes_print(&reflexes, host);
    __real_tally_print(counts, plugin, shooter);
}

WRAP(void, tai_shooter_survey_in_frame, tai_shooter *shooter, uint32_t frame_us)
{
    tai_shooter_info info = {.size = sizeof info};
    if (tai_shooter_get(shooter, &info) == TAI_OK && !info.surveyed) {
        begin_work();
    }
    __real_tai_shooter_survey_in_frame(shooter, frame_us);
}

/* NOLINTEND(bugprone-reserved-identifier) */

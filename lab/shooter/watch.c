#include "lab/shooter/watch.h"

tally watch_counts;

static const tai_shooter *watched;

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names. */

WRAP(tai_status, tai_shooter_set_map, tai_shooter *shooter, const char *name, const char *mode,
     const tai_nav3d_physics *physics, tai_error *error)
{
    watched = shooter;
    tally_new_map(&watch_counts);
    return __real_tai_shooter_set_map(shooter, name, mode, physics, error);
}

WRAP(tai_status, tai_shooter_drive, tai_shooter *shooter, int slot, tai_shooter_input *input)
{
    if (meter_is_on()) {
        meter_bot_moves(slot);
    }
    return __real_tai_shooter_drive(shooter, slot, input);
}

WRAP(tai_status, tai_shooter_report_match, tai_shooter *shooter, const tai_match_facts *facts)
{
    if (meter_is_on()) {
        meter_match_reported();
    }
    return __real_tai_shooter_report_match(shooter, facts);
}

WRAP(tai_status, tai_shooter_report_shot, tai_shooter *shooter, int slot, float range)
{
    if (meter_is_on() && tai_shooter_player_in(shooter, slot)->team != TAI_TEAM_NONE) {
        meter_shot(slot);
    }
    return __real_tai_shooter_report_shot(shooter, slot, range);
}

WRAP(tai_status, tai_shooter_report_damage, tai_shooter *shooter, int victim, int attacker)
{
    if (meter_is_on() && attacker >= 0) {
        meter_damage(victim, attacker);
    }
    return __real_tai_shooter_report_damage(shooter, victim, attacker);
}

WRAP(tai_status, tai_shooter_report_kill, tai_shooter *shooter, int victim, int killer)
{
    if (meter_is_on()) {
        meter_death(victim, killer);
        if (killer == TAI_NO_SLOT || killer == victim) {
            tally_own_death(&watch_counts, shooter, victim);
        }
    }
    return __real_tai_shooter_report_kill(shooter, victim, killer);
}

WRAP(tai_status, tai_shooter_report_item, tai_shooter *shooter, tai_item_id id, bool present)
{
    tai_item_def item = {.size = sizeof item};
    bool was_present = false;
    if (!present && meter_is_on() &&
        tai_item_recall(tai_shooter_world(shooter), id, &item, &was_present) == TAI_OK &&
        was_present) {
        const tai_team taker = meter_taker(item.position);
        if (taker != TAI_TEAM_NONE) {
            watch_counts.teams[taker].items++;
        }
    }
    return __real_tai_shooter_report_item(shooter, id, present);
}

/* A host asks this at the end of each frame. The tally is printed in place of the bare score. */
WRAP(bool, tai_plugin_end_run, const tai_plugin *plugin, float limit_s)
{
    if (!meter_is_on()) {
        return false;
    }
    tally_end_frame(&watch_counts);
    if (watched != NULL) {
        tally_milestones(&watch_counts, watched);
    }
    const bool over =
        watched != NULL && (double)tai_shooter_now_ms(watched) >= 1000.0 * (double)limit_s;
    if (over) {
        tally_print(&watch_counts, plugin, watched);
    }
    return over;
}

/* NOLINTEND(bugprone-reserved-identifier) */

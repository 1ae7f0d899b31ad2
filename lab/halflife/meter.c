/* Added to the Half-Life plug-in to make metered.so, which tallies a run that has `teamai_quit`
 * set. */
#include "common/view.h"
#include "hosts/halflife/addon.h"
#include "lab/shooter/tally.h"

static const float TAKER_RANGE = 96.0F;
static const float BULLET_RANGE = 8192.0F;

static tally counts;

/* Counts the shots of weapons that hit at once, and whether each was aimed at an enemy. */
static void count_shot(const hl_addon *addon, int slot)
{
    const hl_host *host = &addon->host;
    const hl_edict *player = hl_player(host, slot);
    const hl_weapon *weapon = &host->profile.weapons[hl_weapon_in_hand(&addon->arsenal, slot)];
    /* A gun that is charging hums, which is an event like a shot. */
    if (weapon->def.projectile_speed > 0.0F || weapon->trigger == HL_TRIGGER_CHARGE ||
        !(player->v.buttons & (HL_IN_ATTACK | HL_IN_ATTACK2))) {
        return;
    }
    const tai_vec3 eye = tai_add(player->v.origin, player->v.eye);
    const tai_vec3 far = tai_add(
        eye, tai_scale(view_direction(player->v.view.pitch, player->v.view.yaw), BULLET_RANGE));
    hl_trace line;
    host->server.engine.trace_line(&eye, &far, HL_HIT_BODIES, player, &line);
    const int hit = hl_slot_of(host, line.hit);
    const tai_team team = hl_slot_info(host, slot)->team;
    counts.teams[team].shots++;
    counts.teams[team].shots_on_target +=
        hit != HL_NO_SLOT && hl_slot_info(host, hit)->team != team;
}

static void count_item(const hl_addon *addon, tai_vec3 position)
{
    const hl_host *host = &addon->host;
    for (int slot = 0; slot < host->slot_count; slot++) {
        if (addon->players.slots[slot].alive &&
            tai_distance(hl_player(host, slot)->v.origin, position) < TAKER_RANGE) {
            counts.teams[hl_slot_info(host, slot)->team].items++;
            return;
        }
    }
}

static void count_death(const hl_host *host, const plugin_event *death)
{
    const tai_team team = hl_slot_info(host, death->slot)->team;
    counts.teams[team].deaths++;
    if (death->attacker == death->slot) {
        counts.teams[team].suicides++;
    } else if (hl_is_on_a_team(host, death->attacker)) {
        counts.teams[hl_slot_info(host, death->attacker)->team].kills[team]++;
    } else {
        counts.teams[team].hazard_deaths++;
    }
}

static void count_damage(const hl_host *host, const plugin_event *wound)
{
    const tai_team team = hl_slot_info(host, wound->attacker)->team;
    counts.teams[team].damage += (int)wound->amount;
    if (team == hl_slot_info(host, wound->slot)->team) {
        counts.teams[team].team_damage += (int)wound->amount;
    }
}

static void count_players(const hl_host *host)
{
    for (int slot = 0; slot < host->slot_count; slot++) {
        const tai_team team = hl_slot_info(host, slot)->team;
        if (team != TAI_TEAM_NONE) {
            counts.teams[team].player_ms += HL_SLOW_FACTS_MS;
        }
    }
}

/* Most frames have neither a step nor a survey, and reading the clock would cost more than they do.
 */
static bool has_work(const hl_addon *addon)
{
    const hl_level *level = &addon->host.level;
    return level->due_s + addon->host.server.globals->time - level->last_time >=
               HL_STEP_MS / 1000.0F ||
           (level->begun && !plugin_survey_progress(addon->navigation.shared).complete);
}

static void observe(const plugin_event *event)
{
    const hl_addon *addon = &hl_the_addon;
    const hl_host *host = &addon->host;
    if (host->quit == NULL || !(host->quit->value > 0.0F)) {
        return;
    }
    switch (event->kind) {
    case PLUGIN_NEW_MAP:
        tally_new_map(&counts);
        break;
    case PLUGIN_FRAME_BEGINS:
        if (has_work(addon)) {
            tally_begin_frame(&counts);
        }
        break;
    case PLUGIN_FRAME_ENDS:
        tally_end_frame(&counts);
        break;
    case PLUGIN_MATCH_REPORTED:
        count_players(host);
        break;
    case PLUGIN_BOT_MOVES:
        if (hl_every(host, 2 * HL_STEP_MS)) {
            tally_bot(&counts, host->plugin, event->slot, 2 * HL_STEP_MS);
        }
        break;
    case PLUGIN_SHOT:
        count_shot(addon, event->slot);
        break;
    case PLUGIN_DAMAGE:
        count_damage(host, event);
        break;
    case PLUGIN_DEATH:
        count_death(host, event);
        break;
    case PLUGIN_ITEM_TAKEN:
        count_item(addon, event->position);
        break;
    case PLUGIN_RUN_ENDS:
        tally_print(&counts, host->plugin);
        break;
    }
}

__attribute__((constructor)) static void start_observing(void)
{
    plugin_set_observer(observe);
}

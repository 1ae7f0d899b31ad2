/* Added to the Quake II plug-in to make metered.so, which tallies a run that has `teamai_quit` set.
 */
#include "hosts/quake2/proxy.h"
#include "lab/quake2/reflexes.h"
#include "lab/shooter/watch.h"

#include <string.h>

/* From an item to a player who touched it in the last frame. */
static const float TAKER_RANGE = 120.0F;

static const float MUZZLE_HEIGHT = 14.0F; /* above a standing player's origin */

static const char *obituary; /* that the host is reading */
static int flash;            /* likewise */

static reflexes measured;

/* `teamai_rivals` is how many bots of the game's own will play. With any, reflexes are measured
 * too, and our bots wait until all are there, so as to have no head start. */
static int rivals(void)
{
    static const q2_cvar *setting;
    setting = setting != NULL ? setting : q2_the_proxy->host.engine.cvar("teamai_rivals", "0", 0);
    return (int)setting->value;
}

static tai_team side_of(int slot)
{
    return tally_side_of(q2_the_proxy->host.shooter, slot);
}

static bool line_clear(tai_vec3 from, tai_vec3 to)
{
    const tai_vec3 point = {0};
    return q2_the_proxy->host.engine.trace(&from, &point, &point, &to, NULL, Q2_CONTENTS_SOLID)
               .fraction >= 1.0F;
}

bool meter_is_on(void)
{
    return q2_the_proxy->host.cvars.quit->value > 0.0F;
}

void meter_bot_moves(int slot)
{
    tally_bot(&watch_counts, q2_the_proxy->host.shooter, slot, Q2_FRAME_MS);
}

static bool by_own_hand(const char *text)
{
    static const char *const signs[] = {"self", " own ", "suicides", "smaller gun", "pin back"};
    bool found = false;
    for (size_t i = 0; i < sizeof signs / sizeof *signs; i++) {
        found |= strstr(text, signs[i]) != NULL;
    }
    return found;
}

/* Does the line from `start` along `way` pass through a standing body at `origin`? */
static bool passes_through(tai_vec3 start, tai_vec3 way, tai_vec3 origin)
{
    const tai_vec3 offset = tai_sub(origin, start);
    const float axes[3][4] = {
        {offset.x, way.x, -16, 16}, {offset.y, way.y, -16, 16}, {offset.z, way.z, -24, 32}};
    float enter = 0.0F;
    float leave = INFINITY;
    for (int i = 0; i < 3; i++) {
        const float low = (axes[i][0] + axes[i][2]) / axes[i][1];
        const float high = (axes[i][0] + axes[i][3]) / axes[i][1];
        enter = fmaxf(enter, fminf(low, high));
        leave = fminf(leave, fmaxf(low, high));
    }
    return enter <= leave;
}

/* The muzzle flash tells, since 3ZB2's bots go on showing the gun of their last life. */
static bool hits_at_once(void)
{
    enum { MACHINEGUN = 1, RAILGUN = 6, SUPER_SHOTGUN = 13, SILENCED = 128 };
    const int gun = flash & ~SILENCED;
    return (gun >= MACHINEGUN && gun <= RAILGUN) || gun == SUPER_SHOTGUN;
}

/* Counts the shots of weapons that hit at once, and whether each was aimed at an enemy. */
void meter_shot(int shooter)
{
    const q2_players *players = &q2_the_proxy->players;
    const q2_host *host = players->host;
    const q2_edict *player = q2_player(host, shooter);
    if (rivals() > 0) {
        reflexes_note_shot(&measured, host->shooter, shooter);
    }
    if (!hits_at_once()) {
        return;
    }
    const tai_team team = side_of(shooter);
    const tai_vec3 muzzle = tai_add(player->state.origin, tai_vec(0, 0, MUZZLE_HEIGHT));
    const tai_vec3 way = q2_facing(player);
    bool on_target = false;
    for (int slot = 0; slot < host->slot_count; slot++) {
        on_target |= players->slots[slot].alive &&
                     tally_are_enemies(host->shooter, shooter, slot) &&
                     passes_through(muzzle, way, q2_player(host, slot)->state.origin);
    }
    watch_counts.teams[team].shots++;
    watch_counts.teams[team].shots_on_target += on_target;
}

tai_team meter_taker(tai_vec3 position)
{
    const q2_players *players = &q2_the_proxy->players;
    tai_team taker = TAI_TEAM_NONE;
    float nearest = TAKER_RANGE;
    for (int slot = 0; slot < players->host->slot_count; slot++) {
        const float distance = tai_distance(players->slots[slot].origin, position);
        if (players->slots[slot].alive && distance < nearest) {
            taker = side_of(slot);
            nearest = distance;
        }
    }
    return taker;
}

/* The game does not show it. */
void meter_damage(int victim, int attacker)
{
    (void)victim, (void)attacker;
}

void meter_death(int victim, int killer)
{
    const q2_host *host = &q2_the_proxy->host;
    const tai_team team = side_of(victim);
    watch_counts.teams[team].deaths++;
    if (killer != TAI_NO_SLOT) {
        watch_counts.teams[side_of(killer)].kills[team]++;
    } else if (by_own_hand(obituary + strlen(q2_slot_info(host, victim)->name))) {
        watch_counts.teams[team].suicides++;
    } else {
        watch_counts.teams[team].hazard_deaths++;
    }
}

void meter_match_reported(void)
{
    const q2_players *players = &q2_the_proxy->players;
    for (int slot = 0; slot < players->host->slot_count; slot++) {
        if (q2_players_in_play(players, slot)) {
            watch_counts.teams[side_of(slot)].player_ms += Q2_FRAME_MS;
        }
    }
    if (rivals() > 0) {
        reflexes_measure(&measured, players->host->shooter, Q2_FRAME_MS, line_clear);
    }
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names. */

WRAP(void, q2_news_read_obituary, q2_players *players, const char *line)
{
    obituary = line;
    __real_q2_news_read_obituary(players, line);
}

WRAP(void, q2_news_read_multicast, const q2_news *news, const q2_outbox *message)
{
    flash = q2_outbox_holds(message, Q2_SVC_MUZZLE_FLASH, 3) ? message->parts[2].whole : 0;
    __real_q2_news_read_multicast(news, message);
}

/* The host's first call in a frame. */
WRAP(void, q2_players_update, q2_players *players)
{
    if (meter_is_on()) {
        tally_begin_frame(&watch_counts);
    }
    __real_q2_players_update(players);
}

WRAP(void, tai_shooter_set_free_slots, tai_shooter *shooter, int count)
{
    tai_team_info players = {.size = sizeof players};
    (void)tai_team_get(tai_shooter_world(shooter), TAI_TEAM_RED, &players);
    __real_tai_shooter_set_free_slots(shooter, players.human_count < rivals() ? 0 : count);
}

WRAP(void, tally_print, const tally *counts, const tai_plugin *plugin, const tai_shooter *shooter)
{
    __real_tally_print(counts, plugin, shooter);
    if (rivals() > 0) {
        reflexes_print(&measured, plugin);
    }
}

/* NOLINTEND(bugprone-reserved-identifier) */

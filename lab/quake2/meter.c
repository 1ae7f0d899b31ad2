/* Added to the Quake II plug-in to make metered.so, which tallies a run that has `teamai_quit` set.
 */
#include "hosts/quake2/proxy.h"
#include "lab/shooter/tally.h"

#include <string.h>

/* From an item to a player who touched it in the last frame. */
static const float TAKER_RANGE = 120.0F;

static tally counts;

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

static void count_shot(const q2_players *players, int shooter)
{
    const q2_host *host = players->host;
    const q2_edict *player = q2_player(host, shooter);
    const tai_team team = q2_slot_info(host, shooter)->team;
    const tai_vec3 muzzle = tai_add(player->state.origin, tai_vec(0, 0, Q2_MUZZLE_HEIGHT));
    const tai_vec3 way = q2_facing(player);
    bool on_target = false;
    for (int slot = 0; slot < host->slot_count; slot++) {
        /* Green is not a team: its players also fight one another. */
        const bool enemy = q2_slot_info(host, slot)->team != team || team == TAI_TEAM_GREEN;
        on_target |= slot != shooter && enemy && players->slots[slot].alive &&
                     passes_through(muzzle, way, q2_player(host, slot)->state.origin);
    }
    counts.teams[team].shots++;
    counts.teams[team].shots_on_target += on_target;
}

static void count_item(const q2_players *players, tai_vec3 position)
{
    tai_team taker = TAI_TEAM_NONE;
    float nearest = TAKER_RANGE;
    for (int slot = 0; slot < players->host->slot_count; slot++) {
        const float distance = tai_distance(players->slots[slot].origin, position);
        if (players->slots[slot].alive && distance < nearest) {
            taker = q2_slot_info(players->host, slot)->team;
            nearest = distance;
        }
    }
    if (taker != TAI_TEAM_NONE) {
        counts.teams[taker].items++;
    }
}

static void count_death(const q2_host *host, const plugin_event *death)
{
    const tai_team team = q2_slot_info(host, death->slot)->team;
    counts.teams[team].deaths++;
    if (death->attacker >= 0) {
        counts.teams[q2_slot_info(host, death->attacker)->team].kills[team]++;
    } else if (by_own_hand(death->text)) {
        counts.teams[team].suicides++;
    } else {
        counts.teams[team].hazard_deaths++;
    }
}

static void count_players(const q2_players *players)
{
    for (int slot = 0; slot < players->host->slot_count; slot++) {
        if (q2_players_in_play(players, slot)) {
            counts.teams[q2_slot_info(players->host, slot)->team].player_ms += Q2_FRAME_MS;
        }
    }
}

static void observe(const plugin_event *event)
{
    const q2_players *players = &q2_the_proxy->players;
    const q2_host *host = players->host;
    if (!(host->cvars.quit->value > 0.0F)) {
        return;
    }
    switch (event->kind) {
    case PLUGIN_NEW_MAP:
        tally_new_map(&counts);
        break;
    case PLUGIN_FRAME_BEGINS:
        tally_begin_frame(&counts);
        break;
    case PLUGIN_FRAME_ENDS:
        tally_end_frame(&counts);
        break;
    case PLUGIN_MATCH_REPORTED:
        count_players(players);
        break;
    case PLUGIN_BOT_MOVES:
        tally_bot(&counts, host->plugin, event->slot, Q2_FRAME_MS);
        break;
    case PLUGIN_SHOT:
        if (q2_weapons[event->weapon].def.projectile_speed == 0.0F) {
            count_shot(players, event->slot);
        }
        break;
    case PLUGIN_DAMAGE: /* the game does not show it */
        break;
    case PLUGIN_DEATH:
        count_death(host, event);
        break;
    case PLUGIN_ITEM_TAKEN:
        count_item(players, event->position);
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

#include "hosts/quake2/news.h"

#include "hosts/quake2/level.h"
#include "hosts/quake2/view.h"

#include <string.h>

enum { ITEM_CHANNEL = 3, CHANNEL_MASK = 7, SILENCED = 128, SUSPECT_MS = 1500 };

static const float SHOT_RANGE = 700.0F;
static const float SOUND_RANGE = 400.0F;
static const float SUSPECT_COSINE = 0.8F;

/* Of the players whose name `matches` the text, the one with the longest; or -1. */
static int named(const q2_host *host, const char *text, bool (*matches)(const char *, const char *))
{
    int found = -1;
    size_t longest = 0;
    for (int slot = 0; slot < host->slot_count; slot++) {
        const plugin_seat *seat = q2_seat(host, slot);
        if (seat->team != TAI_TEAM_NONE && strlen(seat->name) > longest &&
            matches(text, seat->name)) {
            found = slot;
            longest = strlen(seat->name);
        }
    }
    return found;
}

static bool starts_with(const char *text, const char *name)
{
    return strncmp(text, name, strlen(name)) == 0 && text[strlen(name)] == ' ';
}

/* "was railed by Anna", "ate Anna's rocket". */
static bool blames(const char *text, const char *name)
{
    for (const char *at = strstr(text + 1, name); at != NULL; at = strstr(at + 1, name)) {
        const char after = at[strlen(name)];
        if (at[-1] == ' ' && (after == '\n' || after == '\'')) {
            return true;
        }
    }
    return false;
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

void q2_news_obituary(q2_host *host, const char *line)
{
    const int victim = named(host, line, starts_with);
    if (victim < 0) {
        return;
    }
    const char *how = line + strlen(q2_seat(host, victim)->name);
    if (host->mod->not_obituary != NULL && strstr(how, host->mod->not_obituary) != NULL) {
        return;
    }
    const int killer = named(host, how, blames);
    const tai_team team = q2_seat(host, victim)->team;
    team_tally *teams = host->tally.teams;
    teams[team].deaths++;
    if (killer >= 0) {
        teams[q2_seat(host, killer)->team].kills[team]++;
    } else if (by_own_hand(how)) {
        teams[team].suicides++;
    } else {
        teams[team].hazard_deaths++;
    }
    plugin_report_kill(host->plugin, victim, killer);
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

static void count_shot(q2_host *host, int shooter)
{
    const q2_edict *player = q2_player(host, shooter);
    const tai_team team = q2_seat(host, shooter)->team;
    const tai_vec3 muzzle = tai_add(player->state.origin, tai_vec(0, 0, Q2_MUZZLE_HEIGHT));
    const tai_vec3 way = q2_facing(player);
    bool on_target = false;
    for (int slot = 0; slot < host->slot_count; slot++) {
        /* Green is not a team: its players also fight one another. */
        const bool enemy = q2_seat(host, slot)->team != team || team == TAI_TEAM_GREEN;
        on_target |= slot != shooter && enemy && host->slots[slot].alive &&
                     passes_through(muzzle, way, q2_player(host, slot)->state.origin);
    }
    host->tally.teams[team].shots++;
    host->tally.teams[team].shots_on_target += on_target;
}

static void report_noise(const q2_host *host, int slot, float range)
{
    /* A quieter sound must not replace the shot that came with it. */
    if (range == SHOT_RANGE || host->slots[slot].shot_at_ms + Q2_FRAME_MS < q2_now_ms(host)) {
        (void)tai_player_report_noise(q2_world(host), q2_seat(host, slot)->id, range);
    }
}

void q2_news_message(q2_host *host, const q2_outbox *message)
{
    if (!q2_outbox_holds(message, Q2_SVC_MUZZLE_FLASH, 3)) {
        return;
    }
    const int slot = message->parts[1].whole - 1;
    const int flash = message->parts[2].whole;
    q2_weapon_id weapon = Q2_BLASTER;
    if (slot < 0 || slot >= host->slot_count || !host->slots[slot].alive ||
        q2_seat(host, slot)->team == TAI_TEAM_NONE ||
        !q2_weapon_of_flash(flash & ~SILENCED, &weapon)) {
        return;
    }
    host->slots[slot].shot_at_ms = q2_now_ms(host);
    if ((flash & SILENCED) == 0) {
        report_noise(host, slot, SHOT_RANGE);
    }
    if (q2_weapons[weapon].def.projectile_speed == 0.0F) {
        count_shot(host, slot);
    }
}

void q2_news_sound(q2_host *host, int slot, int channel)
{
    report_noise(host, slot, SOUND_RANGE);
    if ((channel & CHANNEL_MASK) == ITEM_CHANNEL) {
        host->slots[slot].bot.inventory.fresh_until_ms = 0;
    }
}

void q2_news_footsteps(q2_host *host)
{
    for (int slot = 0; slot < host->slot_count; slot++) {
        const int event = q2_player(host, slot)->state.event;
        if (host->slots[slot].alive && event >= Q2_EV_FOOTSTEP) {
            report_noise(host, slot, SOUND_RANGE);
        }
    }
}

void q2_news_pain(q2_host *host, int victim)
{
    const tai_vec3 here = q2_player(host, victim)->state.origin;
    int suspect = -1;
    float best = SUSPECT_COSINE;
    for (int slot = 0; slot < host->slot_count; slot++) {
        const q2_slot *other = &host->slots[slot];
        if (!other->alive || other->shot_at_ms + SUSPECT_MS < q2_now_ms(host) ||
            q2_seat(host, slot)->team == q2_seat(host, victim)->team) {
            continue;
        }
        const q2_edict *player = q2_player(host, slot);
        const float aim = tai_dot(q2_facing(player), tai_unit(tai_sub(here, player->state.origin)));
        if (aim > best && q2_line_clear(host, player->state.origin, here)) {
            suspect = slot;
            best = aim;
        }
    }
    if (suspect >= 0) {
        (void)tai_player_report_damage(q2_world(host), q2_seat(host, victim)->id,
                                       q2_seat(host, suspect)->id);
    }
}

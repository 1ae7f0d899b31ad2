#include "hosts/halflife/news.h"

#include "common/view.h"
#include "hosts/halflife/slots.h"
#include "hosts/halflife/teams.h"

#include <string.h>

enum { SHOT_ECHO_MS = 200, BUY_DELAY_MS = 700 };

static const float SHOT_RANGE = 1000.0F;
static const float SOUND_RANGE = 400.0F;
static const float BULLET_RANGE = 8192.0F;

static bool is_on_a_team(const hl_host *host, int slot)
{
    return slot != HL_NO_SLOT && host->level.begun && hl_seat(host, slot)->team != TAI_TEAM_NONE;
}

static void note_death(hl_host *host, int victim, int killer)
{
    if (!is_on_a_team(host, victim)) {
        return;
    }
    const tai_team team = hl_seat(host, victim)->team;
    team_tally *teams = host->tally.teams;
    teams[team].deaths++;
    if (killer == victim) {
        teams[team].suicides++;
    } else if (is_on_a_team(host, killer)) {
        teams[hl_seat(host, killer)->team].kills[team]++;
    } else {
        teams[team].hazard_deaths++;
    }
    plugin_report_kill(host->plugin, victim, killer != victim ? killer : HL_NO_SLOT);
}

static void note_score(hl_host *host, const hl_message *message)
{
    const tai_team team = hl_team_named(host, message->name.text);
    if (team != TAI_TEAM_NONE && message->to == HL_NO_SLOT) {
        host->level.has_scores = true;
        host->level.scores[team] = message->numbers[HL_FIELD_AMOUNT];
    }
}

void hl_news_message(hl_host *host, const hl_message *message)
{
    const int player = hl_slot_numbered(host, message->numbers[HL_FIELD_PLAYER]);
    hl_slot *to = message->to != HL_NO_SLOT ? &host->slots[message->to] : NULL;
    if (message->means == HL_MEANS_WEAPON_LIST) {
        hl_arsenal_learn(&host->arsenal, &host->profile, message);
    } else if (message->means == HL_MEANS_DEATH) {
        note_death(host, player, hl_slot_numbered(host, message->numbers[HL_FIELD_KILLER]));
    } else if (message->means == HL_MEANS_TEAM && player != HL_NO_SLOT) {
        hl_slots_told_team(&host->slots[player], message->name);
    } else if (message->means == HL_MEANS_SCORE) {
        note_score(host, message);
    } else if (message->means == HL_MEANS_ROUND) {
        host->level.new_round = true;
    } else if (message->means == HL_MEANS_RADIO && is_on_a_team(host, player)) {
        hl_radio_hear(host, player, message->name.text);
    } else if (message->means == HL_MEANS_SPAWN && to != NULL) {
        to->respawned = true;
        to->bot.buy_at_ms = hl_now_ms(host) + BUY_DELAY_MS;
    } else if (to != NULL) {
        hl_pack_learn(&to->pack, message);
    }
}

/* Counts the shots of weapons that hit at once, and whether each was aimed at an enemy. */
static void count_shot(hl_host *host, int slot)
{
    const hl_edict *player = hl_player(host, slot);
    const hl_weapon *weapon = &host->profile.weapons[hl_weapon_in_hand(host, slot)];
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
    const tai_team team = hl_seat(host, slot)->team;
    host->tally.teams[team].shots++;
    host->tally.teams[team].shots_on_target +=
        hit != HL_NO_SLOT && hl_seat(host, hit)->team != team;
}

void hl_news_shot(hl_host *host, int slot)
{
    if (is_on_a_team(host, slot)) {
        host->slots[slot].shot_at_ms = hl_now_ms(host);
        (void)tai_player_report_noise(hl_world(host), hl_seat(host, slot)->id, SHOT_RANGE);
        if (hl_is_measuring(host)) {
            count_shot(host, slot);
        }
    }
}

void hl_news_sound(hl_host *host, int slot)
{
    /* A quieter sound must not replace the shot that came with it. */
    if (is_on_a_team(host, slot) && hl_now_ms(host) > host->slots[slot].shot_at_ms + SHOT_ECHO_MS) {
        (void)tai_player_report_noise(hl_world(host), hl_seat(host, slot)->id, SOUND_RANGE);
    }
}

void hl_news_new_entity(hl_host *host, const hl_edict *entity)
{
    const ptrdiff_t number = host->server.edicts != NULL ? entity - host->server.edicts : 0;
    if (number > 0 && number < HL_MAX_EDICTS) {
        host->level.thrower[number] = (uint8_t)(host->moving_slot + 1);
    }
}

static int attacker_of(const hl_host *host, const hl_edict *victim)
{
    const hl_edict *inflictor = victim->v.inflictor;
    if (inflictor == NULL || hl_slot_of(host, inflictor) != HL_NO_SLOT) {
        return hl_slot_of(host, inflictor);
    }
    const ptrdiff_t number = inflictor - host->server.edicts;
    const int thrower =
        hl_slot_numbered(host, number < HL_MAX_EDICTS ? host->level.thrower[number] : 0);
    return thrower != HL_NO_SLOT ? thrower : hl_slot_of(host, inflictor->v.owner);
}

void hl_news_wounds(hl_host *host)
{
    for (int victim = 0; victim < host->slot_count; victim++) {
        hl_slot *slot = &host->slots[victim];
        if (!slot->alive) {
            slot->toughness = 0.0F;
            continue;
        }
        const hl_edict *player = hl_player(host, victim);
        const float toughness = player->v.health > 0 ? player->v.health + player->v.armour : 0.0F;
        const float lost = slot->toughness - toughness;
        const int attacker = lost > 0.0F ? attacker_of(host, player) : HL_NO_SLOT;
        slot->toughness = toughness;
        if (attacker != victim && is_on_a_team(host, attacker) && is_on_a_team(host, victim)) {
            const plugin_seat *from = hl_seat(host, attacker);
            team_tally *team = &host->tally.teams[from->team];
            team->damage += (int)lost;
            team->team_damage += from->team == hl_seat(host, victim)->team ? (int)lost : 0;
            (void)tai_player_report_damage(hl_world(host), hl_seat(host, victim)->id, from->id);
        }
    }
}

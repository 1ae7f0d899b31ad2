#include "hosts/quake2/facts.h"

#include "hosts/quake2/news.h"
#include "hosts/quake2/slots.h"
#include "hosts/quake2/view.h"

static const float FASTEST_STRIDE = 150.0F; /* in a frame; anything longer is a teleport */

bool q2_in_intermission(const q2_host *host)
{
    for (int slot = 0; slot < host->slot_count; slot++) {
        const q2_slot *each = &host->slots[slot];
        if (each->occupant == Q2_BOT && each->bot.begun &&
            q2_player(host, slot)->client->state.move.type == Q2_PM_FREEZE) {
            return true;
        }
    }
    return false;
}

static tai_vec3 velocity_of(const q2_slot *slot, const q2_edict *player)
{
    if (slot->occupant != Q2_NOBODY) {
        const int16_t *eighths = player->client->state.move.velocity;
        return tai_scale(tai_vec(eighths[0], eighths[1], eighths[2]), 0.125F);
    }
    /* A library's own bots may move by code that keeps no velocity where we can read it. */
    const tai_vec3 stride = tai_sub(player->state.origin, slot->origin);
    const bool walked = slot->alive && tai_length(stride) < FASTEST_STRIDE;
    return tai_scale(stride, walked ? 1000.0F / Q2_FRAME_MS : 0.0F);
}

static void sense_own_body(q2_host *host, int slot, tai_player_facts *facts)
{
    q2_bot *bot = &host->slots[slot].bot;
    const int toughness = (int)(facts->health + facts->armour);
    if (!host->slots[slot].alive) {
        bot->inventory.fresh_until_ms = 0;
    } else if (toughness < bot->toughness - 1) { /* health above 100 drains by itself */
        q2_news_pain(host, slot);
    }
    bot->toughness = toughness;
    q2_inventory_update(host, slot);
    q2_inventory_describe(&bot->inventory, &host->level.catalogue, facts);
}

static void report_player(q2_host *host, int slot)
{
    q2_slot *each = &host->slots[slot];
    const q2_edict *player = q2_player(host, slot);
    /* The health stat lags a frame behind a spawn, so it does not say who lives. */
    tai_player_facts facts = {.size = sizeof facts,
                              .alive = q2_slots_in_play(host, slot) &&
                                       player->solid == Q2_SOLID_BBOX &&
                                       (player->flags & Q2_SVF_DEADMONSTER) == 0};
    if (facts.alive) {
        facts.position = player->state.origin;
        facts.velocity = velocity_of(each, player);
        facts.facing = q2_facing(player);
        facts.health = player->client->state.stats[Q2_STAT_HEALTH];
        facts.armour = player->client->state.stats[Q2_STAT_ARMOUR];
        facts.weapon = (int)q2_catalogue_weapon_of(&host->level.catalogue, player);
        facts.weapons = 1U << facts.weapon;
    }
    if (facts.alive && each->occupant == Q2_BOT) {
        sense_own_body(host, slot, &facts);
    }
    each->alive = facts.alive;
    each->origin = player->state.origin;
    (void)tai_player_report(q2_world(host), q2_seat(host, slot)->id, &facts);
}

static void add_score(const q2_host *host, int slot, int score[TAI_MAX_TEAMS])
{
    const int16_t *stats = q2_player(host, slot)->client->state.stats;
    if (!host->level.has_flags) {
        score[q2_seat(host, slot)->team] += stats[Q2_STAT_FRAGS];
        return;
    }
    for (int side = 0; side < Q2_SIDES; side++) {
        const int shown = stats[host->mod->sides[side].score_stat];
        score[side] = shown > score[side] ? shown : score[side];
    }
}

static void report_match(q2_host *host)
{
    const float limit_s = 60.0F * host->cvars.time_limit->value;
    const float played_s = (float)host->level.frames * Q2_FRAME_MS / 1000.0F;
    tai_match_facts facts = {.size = sizeof facts,
                             .paused = q2_in_intermission(host),
                             .time_limit_s = limit_s,
                             .remaining_s = fmaxf(limit_s - played_s, 0.0F)};
    for (int slot = 0; slot < host->slot_count; slot++) {
        if (q2_slots_in_play(host, slot)) {
            add_score(host, slot, facts.score);
            host->tally.teams[q2_seat(host, slot)->team].player_ms += Q2_FRAME_MS;
        }
    }
    for (int team = 0; team < TAI_MAX_TEAMS; team++) {
        host->tally.teams[team].score = facts.score[team];
    }
    (void)tai_match_report(q2_world(host), &facts);
}

void q2_facts_report(q2_host *host)
{
    for (int slot = 0; slot < host->slot_count; slot++) {
        if (q2_seat(host, slot)->id.bits != 0) {
            report_player(host, slot);
        }
    }
    q2_items_report(host);
    q2_flags_report(host);
    report_match(host);
}

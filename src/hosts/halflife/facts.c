#include "hosts/halflife/facts.h"

#include "common/view.h"
#include "hosts/halflife/news.h"

enum { SLOW_FACTS_MS = 100, FOOTSTEP_MS = 300, MOST_FRAGS = 1000000 };

static const float LOUD_SPEED = 200.0F;
static const float FROZEN_SPEED = 1.0F;

static bool is_alive(const hl_host *host, int slot)
{
    const hl_slot *each = &host->slots[slot];
    return hl_seat(host, slot)->team != TAI_TEAM_NONE && each->team_name.text[0] &&
           !each->place_kept && hl_is_alive(hl_player(host, slot));
}

static void report_player(hl_host *host, int slot)
{
    hl_slot *each = &host->slots[slot];
    const hl_edict *player = hl_player(host, slot);
    /* Whoever survives a round starts the next afresh, so is dead for a step. */
    tai_player_facts facts = {.size = sizeof facts,
                              .alive = is_alive(host, slot) && !each->respawned};
    if (facts.alive) {
        facts.position = hl_centre_of(player);
        facts.velocity = player->v.velocity;
        facts.health = player->v.health;
        facts.armour = player->v.armour;
        if (each->occupant != HL_BOT || !each->alive) {
            facts.facing = view_direction(player->v.view.pitch,
                                          each->alive ? player->v.view.yaw : player->v.angles.yaw);
        }
        hl_arsenal_describe(host, slot, &facts);
    }
    each->alive = facts.alive;
    each->respawned = false;
    (void)tai_player_report(hl_world(host), hl_seat(host, slot)->id, &facts);
    if (hl_every(host, FOOTSTEP_MS) && (player->v.flags & HL_FL_ON_GROUND) &&
        tai_length(facts.velocity) > LOUD_SPEED) {
        hl_news_sound(host, slot);
    }
}

/* Before a round, nobody can move. Nor can one who is busy with a bomb. */
static bool is_frozen(const hl_host *host)
{
    int balance = 0;
    for (int slot = 0; slot < host->slot_count; slot++) {
        const hl_slot *each = &host->slots[slot];
        if (each->occupant == HL_BOT && each->alive) {
            balance +=
                hl_player(host, slot)->v.max_speed == FROZEN_SPEED && !each->bot.working ? 1 : -1;
        }
    }
    return balance > 0;
}

static void report_match(hl_host *host)
{
    const hl_level *level = &host->level;
    const float limit_s = 60.0F * hl_setting(&host->server, "mp_timelimit", 0);
    tai_match_facts facts = {.size = sizeof facts,
                             .paused = level->intermission || is_frozen(host),
                             .time_limit_s = limit_s,
                             .remaining_s = fmaxf(limit_s - level->last_time, 0.0F)};
    for (int slot = 0; slot < host->slot_count; slot++) {
        const tai_team team = hl_seat(host, slot)->team;
        if (team != TAI_TEAM_NONE) {
            facts.score[team] +=
                (int)fmaxf(fminf(hl_player(host, slot)->v.frags, MOST_FRAGS), -MOST_FRAGS);
            host->tally.teams[team].player_ms += SLOW_FACTS_MS;
        }
    }
    for (int team = 0; team < TAI_MAX_TEAMS; team++) {
        if (level->has_scores || level->objectives.count > 0) {
            facts.score[team] = level->scores[team];
        }
        host->tally.teams[team].score = facts.score[team];
    }
    (void)tai_match_report(hl_world(host), &facts);
}

void hl_facts_report(hl_host *host)
{
    hl_news_wounds(host);
    for (int slot = 0; slot < host->slot_count; slot++) {
        if (hl_seat(host, slot)->id.bits != 0) {
            report_player(host, slot);
        }
    }
    hl_objectives_report(host);
    if (host->level.new_round) {
        host->level.new_round = false;
        tai_match_report_restart(hl_world(host));
    }
    if (hl_every(host, SLOW_FACTS_MS)) {
        hl_items_report(host);
        report_match(host);
    }
}

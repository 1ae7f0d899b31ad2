#include "hosts/quake2/facts.h"

/* Bodies */

static const float FASTEST_STRIDE = 150.0F; /* in a step; anything longer is a teleport */
static const float USUAL_FOV = 90.0F;

/* A library's own bots may move by code that keeps no velocity where we can read it. */
static tai_vec3 velocity_from_stride(const q2_slot *slot, const q2_edict *player)
{
    const tai_vec3 stride = tai_sub(player->state.origin, slot->origin);
    const bool walked = slot->alive && tai_length(stride) < FASTEST_STRIDE;
    return tai_scale(stride, walked ? 1000.0F / Q2_FRAME_MS : 0.0F);
}

/* No weapon is shown to one who looks through a scope. */
static int weapon_in_hand(const q2_host *host, const q2_slot *slot, const q2_sight *sight)
{
    const q2_meaning shown = q2_catalogue_model(&host->level.catalogue, sight->gun_model);
    if (shown.kind == Q2_MEANS_VIEW_MODEL) {
        return shown.index;
    }
    return sight->gun_model == 0 && slot->alive && sight->fov < USUAL_FOV ? slot->weapon
                                                                          : host->other_weapon;
}

static void sense_own_body(q2_players *players, int slot, const q2_sight *sight,
                           tai_shooter_body *body)
{
    q2_host *host = players->host;
    q2_bot *bot = &players->slots[slot].bot;
    const int health_and_armour = (int)(body->health + body->armour);
    const int drain = 1; /* of health above 100, by itself */
    if (!players->slots[slot].alive) {
        bot->inventory = (q2_inventory){0};
        bot->treatments = 0;
    } else if (health_and_armour < bot->health_and_armour) {
        bot->treatments = Q2_TREATMENTS;
        if (health_and_armour < bot->health_and_armour - drain) {
            (void)tai_shooter_report_damage(host->shooter, slot, TAI_UNKNOWN_SLOT);
        }
    }
    bot->health_and_armour = health_and_armour;
    q2_inventory_update(&bot->inventory, host, slot, body->weapon);
    q2_inventory_describe(&bot->inventory, host, body);
    body->scoped = bot->scoped = sight->fov > 0.0F && sight->fov < USUAL_FOV;
    if (host->profile.weapons[body->weapon].climbs) {
        body->recoil.pitch = sight->kick_angles.pitch;
    }
}

static void report_body(q2_players *players, int slot)
{
    q2_host *host = players->host;
    q2_slot *each = &players->slots[slot];
    const q2_edict *player = q2_player(host, slot);
    tai_shooter_body body = {.size = sizeof body};
    if (q2_players_in_play(players, slot) && q2_has_body(player)) {
        const q2_sight sight = q2_sight_of(player);
        body = q2_body_of(player);
        body.facing = q2_facing(player);
        body.health = (float)q2_stat(player, Q2_STAT_HEALTH);
        body.armour = (float)q2_stat(player, Q2_STAT_ARMOUR);
        body.weapon = each->weapon = weapon_in_hand(host, each, &sight);
        if (each->occupant == Q2_BOT) {
            sense_own_body(players, slot, &sight, &body);
        } else if (each->occupant == Q2_NOBODY) {
            body.velocity = velocity_from_stride(each, player);
        }
    }
    each->alive = body.alive;
    each->mourned &= !body.alive;
    each->origin = player->state.origin;
    (void)tai_shooter_report_body(host->shooter, slot, &body);
}

void q2_facts_report_bodies(q2_players *players)
{
    for (int slot = 0; slot < players->host->slot_count; slot++) {
        if (q2_slot_info(players->host, slot)->id.bits != 0) {
            report_body(players, slot);
        }
    }
}

/* The match */

/* A mod that counts captures has none to count while it plays without flags. */
static bool shows_team_scores(const q2_host *host)
{
    const q2_side *red = &host->profile.sides[TAI_TEAM_RED];
    return host->level.teaming == Q2_TEAMS_BY_GAME && red->score_stat != 0 &&
           (host->level.has_flags || red->flag_model.text[0] == '\0');
}

static void add_score(const q2_host *host, int slot, int score[TAI_MAX_TEAMS])
{
    const q2_edict *player = q2_player(host, slot);
    if (!shows_team_scores(host)) {
        score[q2_slot_info(host, slot)->team] += q2_stat(player, Q2_STAT_FRAGS);
        return;
    }
    for (int side = 0; side < Q2_SIDES; side++) {
        const int shown = q2_stat(player, host->profile.sides[side].score_stat);
        score[side] = shown > score[side] ? shown : score[side];
    }
}

void q2_facts_report_match(const q2_players *players)
{
    const q2_host *host = players->host;
    const float limit_s = 60.0F * host->cvars.time_limit->value;
    const float played_s = (float)host->level.steps * Q2_FRAME_MS / 1000.0F;
    tai_match_facts facts = {.size = sizeof facts,
                             .paused = players->frozen,
                             .time_limit_s = limit_s,
                             .remaining_s = fmaxf(limit_s - played_s, 0.0F)};
    for (int slot = 0; slot < host->slot_count; slot++) {
        if (q2_players_in_play(players, slot)) {
            add_score(host, slot, facts.score);
        }
    }
    (void)tai_shooter_report_match(host->shooter, &facts);
}

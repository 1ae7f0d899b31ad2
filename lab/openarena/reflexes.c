#include "lab/openarena/reflexes.h"

#include <stdio.h>
#include <string.h>

enum { LAST_INPUT = 36 }; /* a service of the engine */
enum { CALM_MS = 3000, GLIMPSE_MS = 500, FIGHT_MS = 1000 };

static const int GUNS[OA_MEASURED_GUNS] = {2, 7};
static const float VIEW_COSINE = 0.7071F;
static const float DEGREES_PER_RADIAN = 57.29578F;

static oa_input input_of(const oa_host *host, int slot)
{
    oa_input keys;
    host->engine.call(LAST_INPUT, (intptr_t)slot, &keys);
    return keys;
}

static bool is_alive(const oa_player *player)
{
    return player->stats[OA_HEALTH] > 0 && player->movement == OA_PLAYING;
}

void oa_reflexes_slow(oa_reflexes *reflexes, const oa_host *host, int delay_ms)
{
    for (int slot = 0; slot < host->slot_count; slot++) {
        struct oa_player_reflexes *own = &reflexes->players[slot];
        tai_intent intent = {.size = sizeof intent};
        if (!host->slots[slot].is_ours || !is_alive(oa_player_at(&host->engine, slot)) ||
            tai_bot_intent(tai_shooter_world(host->shooter),
                           tai_shooter_player_in(host->shooter, slot)->id, &intent) != TAI_OK ||
            !intent.fire) {
            continue;
        }
        if (intent.target.bits != own->target.bits || host->time_ms - own->wished_ms > FIGHT_MS) {
            own->may_fire_ms = host->time_ms + delay_ms;
        }
        own->target = intent.target;
        own->wished_ms = host->time_ms;
        if (host->time_ms < own->may_fire_ms) {
            oa_input keys = input_of(host, slot);
            keys.buttons &= ~OA_FIRE;
            host->engine.call(OA_BOT_INPUT, (intptr_t)slot, &keys);
        }
    }
}

static tai_vec3 view_of(const oa_player *player)
{
    return tai_view_direction((tai_view){.pitch = player->pitch, .yaw = player->yaw});
}

static bool sees_an_enemy(const oa_host *host, int slot)
{
    const oa_player *player = oa_player_at(&host->engine, slot);
    const tai_team team = tai_shooter_player_in(host->shooter, slot)->team;
    const tai_vec3 eye = tai_add(player->origin, tai_vec(0, 0, (float)player->eye_height));
    const tai_vec3 view = view_of(player);
    for (int other = 0; other < host->slot_count; other++) {
        const tai_team side = tai_shooter_player_in(host->shooter, other)->team;
        const oa_player *enemy = oa_player_at(&host->engine, other);
        oa_trace sight = {0};
        if (side != TAI_TEAM_NONE && side != team && is_alive(enemy) &&
            tai_dot(view, tai_unit(tai_sub(enemy->origin, eye))) > VIEW_COSINE &&
            host->engine.call(OA_MAY_SEE, &eye, &enemy->origin)) {
            host->engine.call(OA_TRACE, &sight, &eye, NULL, NULL, &enemy->origin,
                              (intptr_t)OA_NO_ENTITY, (intptr_t)OA_SOLID);
        }
        if (sight.fraction >= 1.0F) {
            return true;
        }
    }
    return false;
}

static void measure_reaction(struct oa_player_reflexes *own, struct oa_team_reflexes *team,
                             const oa_host *host, int slot)
{
    const int now_ms = host->time_ms;
    const bool fires = input_of(host, slot).buttons & OA_FIRE;
    const bool sees = sees_an_enemy(host, slot);
    if (sees && now_ms - own->calm_since_ms >= CALM_MS) {
        own->noticed_ms = now_ms;
    }
    own->saw_ms = sees ? now_ms : own->saw_ms;
    own->fired_ms = fires ? now_ms : own->fired_ms;
    own->calm_since_ms = sees || fires ? now_ms : own->calm_since_ms;
    if (fires && own->noticed_ms != 0) {
        team->reactions++;
        team->reaction_ms += now_ms - own->noticed_ms;
    }
    if (fires || now_ms - own->saw_ms > GLIMPSE_MS) {
        own->noticed_ms = 0;
    }
}

static void measure_aim(const struct oa_player_reflexes *own, struct oa_team_reflexes *team,
                        const oa_player *player, int now_ms, int elapsed_ms)
{
    const oa_player *last = &own->last;
    const bool teleported =
        memcmp(player->angle_offsets, last->angle_offsets, sizeof last->angle_offsets) != 0;
    if (now_ms - own->fired_ms < FIGHT_MS && !teleported) {
        const float radians = acosf(fminf(tai_dot(view_of(player), view_of(last)), 1.0F));
        const long bucket =
            lroundf(radians * DEGREES_PER_RADIAN * 1000 / (float)elapsed_ms / OA_TURN_BUCKET);
        team->frames_by_turn[bucket < OA_TURN_BUCKETS ? bucket : OA_TURN_BUCKETS - 1]++;
    }
    for (int i = 0; i < OA_MEASURED_GUNS; i++) {
        if (player->ammunition[GUNS[i]] == last->ammunition[GUNS[i]] - 1) {
            team->shots[i]++;
            team->hits[i] += player->records[OA_HITS] > last->records[OA_HITS];
        }
    }
}

void oa_reflexes_measure(oa_reflexes *reflexes, const oa_host *host, int elapsed_ms)
{
    for (int slot = 0; slot < host->slot_count; slot++) {
        const tai_team side = tai_shooter_player_in(host->shooter, slot)->team;
        const oa_player *player = oa_player_at(&host->engine, slot);
        struct oa_player_reflexes *own = &reflexes->players[slot];
        if (side == TAI_TEAM_NONE) {
            continue;
        }
        if (is_alive(player) && is_alive(&own->last)) {
            measure_reaction(own, &reflexes->teams[side], host, slot);
            measure_aim(own, &reflexes->teams[side], player, host->time_ms, elapsed_ms);
        } else {
            own->noticed_ms = 0;
            own->calm_since_ms = host->time_ms;
        }
        own->last = *player;
    }
}

void oa_reflexes_print(const oa_reflexes *reflexes, const oa_host *host)
{
    for (tai_team side = TAI_TEAM_RED; side <= TAI_TEAM_BLUE; side++) {
        const struct oa_team_reflexes *team = &reflexes->teams[side];
        char line[2 * OA_TEXT_SIZE];
        int length = snprintf(line, sizeof line,
                              "teamai: result %s-reflexes reactions=%d reaction_ms=%d bullets=%d "
                              "bullet_hits=%d slugs=%d slug_hits=%d",
                              tai_team_colour(side), team->reactions, team->reaction_ms,
                              team->shots[0], team->hits[0], team->shots[1], team->hits[1]);
        for (int i = 0; i < OA_TURN_BUCKETS; i++) {
            length += snprintf(line + length, sizeof line - (size_t)length, " turn%d=%d%s", i,
                               team->frames_by_turn[i], i + 1 < OA_TURN_BUCKETS ? "" : "\n");
        }
        host->engine.call(OA_PRINT, line);
    }
}

#include "lab/halflife/reflexes.h"

enum { CALM_MS = 3000, GLIMPSE_MS = 500, FIGHT_MS = 1000, HEAD = 1 /* a hit group */ };

static const float VIEW_COSINE = 0.7071F;

static int bucket_of(float value, int width)
{
    return (int)fminf(value / (float)width, HL_REFLEX_BUCKETS - 1);
}

static tai_vec3 eye_of(const hl_edict *player)
{
    return tai_add(player->v.origin, player->v.eye);
}

static bool sees_an_enemy(const hl_addon *addon, int slot, tai_vec3 view)
{
    const hl_host *host = &addon->host;
    const tai_vec3 eye = eye_of(hl_player(host, slot));
    for (int other = 0; other < host->slot_count; other++) {
        const tai_vec3 seen = eye_of(hl_player(host, other));
        hl_trace sight = {0};
        if (addon->players.slots[other].alive &&
            hl_slot_info(host, other)->team != hl_slot_info(host, slot)->team &&
            tai_dot(view, tai_unit(tai_sub(seen, eye))) > VIEW_COSINE) {
            host->server.engine.trace_line(&eye, &seen, HL_IGNORE_BODIES, NULL, &sight);
        }
        if (sight.fraction >= 1.0F) {
            return true;
        }
    }
    return false;
}

static void measure(struct hl_player_reflexes *own, struct hl_team_reflexes *team,
                    const hl_addon *addon, int slot)
{
    const uint64_t now_ms = hl_now_ms(&addon->host);
    const hl_angles angles = hl_player(&addon->host, slot)->v.view;
    const tai_vec3 view = tai_view_direction((tai_view){angles.pitch, angles.yaw});
    const float degrees =
        2.0F * asinf(fminf(tai_distance(view, own->view) / 2.0F, 1.0F)) / TAI_DEGREE;
    const int turn = bucket_of(degrees * 1000.0F / HL_REFLEX_MS, HL_TURN_BUCKET);
    if (tai_length(own->view) > 0.0F && now_ms - own->fired_ms < FIGHT_MS) {
        team->turns[turn]++;
    } else if (tai_length(own->view) > 0.0F) {
        own->turns[own->turn_count++ % HL_TURNS_KEPT] = turn;
    }
    own->view = view;
    if (sees_an_enemy(addon, slot, view)) {
        own->noticed_ms = now_ms - own->calm_since_ms >= CALM_MS ? now_ms : own->noticed_ms;
        own->saw_ms = own->calm_since_ms = now_ms;
    } else if (now_ms - own->saw_ms > GLIMPSE_MS) {
        own->noticed_ms = 0;
    }
}

void hl_reflexes_measure(hl_reflexes *reflexes, const hl_addon *addon)
{
    const hl_host *host = &addon->host;
    for (int slot = 0; slot < host->slot_count; slot++) {
        if (addon->players.slots[slot].alive) {
            measure(&reflexes->players[slot], &reflexes->teams[hl_slot_info(host, slot)->team],
                    addon, slot);
        } else {
            reflexes->players[slot] = (struct hl_player_reflexes){.calm_since_ms = hl_now_ms(host)};
        }
    }
}

void hl_reflexes_note_bullet(hl_reflexes *reflexes, const hl_host *host, int slot,
                             const hl_trace *bullet)
{
    const uint64_t now_ms = hl_now_ms(host);
    const tai_team side = hl_slot_info(host, slot)->team;
    struct hl_player_reflexes *own = &reflexes->players[slot];
    struct hl_team_reflexes *team = &reflexes->teams[side];
    if (own->noticed_ms != 0) {
        team->reactions[bucket_of((float)(now_ms - own->noticed_ms), HL_REACTION_BUCKET_MS)]++;
    }
    for (int i = 0; i < own->turn_count && i < HL_TURNS_KEPT; i++) {
        team->turns[own->turns[i]]++;
    }
    own->turn_count = 0;
    own->noticed_ms = 0;
    own->fired_ms = own->calm_since_ms = now_ms;

    const int victim = hl_slot_of(host, bullet->hit);
    const bool hit = hl_is_on_a_team(host, victim) && hl_slot_info(host, victim)->team != side;
    team->bullets++;
    team->hits += hit;
    team->head_hits += hit && bullet->hit_group == HEAD;
}

/* The middle of the bucket below which that share of the counts lies. */
static int percentile(const int buckets[HL_REFLEX_BUCKETS], int width, int percent)
{
    int total = 0;
    for (int i = 0; i < HL_REFLEX_BUCKETS; i++) {
        total += buckets[i];
    }
    int bucket = 0;
    for (int below = buckets[0]; 100 * below < percent * total; below += buckets[bucket]) {
        bucket++;
    }
    return bucket * width + width / 2;
}

void hl_reflexes_print(const hl_reflexes *reflexes, const hl_host *host)
{
    for (tai_team side = TAI_TEAM_RED; side <= TAI_TEAM_BLUE; side++) {
        const struct hl_team_reflexes *team = &reflexes->teams[side];
        tai_plugin_print(
            host->plugin,
            "result %s-reflexes reaction_ms=%d turning=%d bullets=%d hits=%d head_hits=%d",
            tai_team_colour(side), percentile(team->reactions, HL_REACTION_BUCKET_MS, 50),
            percentile(team->turns, HL_TURN_BUCKET, 99), team->bullets, team->hits,
            team->head_hits);
    }
}

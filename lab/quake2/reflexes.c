#include "lab/quake2/reflexes.h"

#include <inttypes.h>
#include <string.h>

enum { CALM_MS = 2000, GLIMPSE_MS = 500 };

static const float VIEW_COSINE = 0.7071F;
static const float DEGREES_PER_RADIAN = 57.29578F;

static tai_player_facts facts_in(const tai_shooter *shooter, int slot)
{
    tai_player_facts facts = {.size = sizeof facts};
    (void)tai_player_recall(tai_shooter_world(shooter), tai_shooter_player_in(shooter, slot)->id,
                            &facts);
    return facts;
}

static tai_vec3 eye_of(const tai_player_facts *player)
{
    return tai_add(player->position, tai_vec(0, 0, player->eye_height));
}

static bool sees_an_enemy(const reflexes *all, const tai_shooter *shooter, int slot, int slot_count,
                          bool (*line_clear)(tai_vec3 from, tai_vec3 to))
{
    const tai_player_facts own = facts_in(shooter, slot);
    for (int other = 0; other < slot_count; other++) {
        if (!all->players[other].alive || !tally_are_enemies(shooter, slot, other)) {
            continue;
        }
        const tai_player_facts enemy = facts_in(shooter, other);
        const tai_vec3 way = tai_unit(tai_sub(eye_of(&enemy), eye_of(&own)));
        if (enemy.alive && tai_dot(tai_unit(own.facing), way) > VIEW_COSINE &&
            line_clear(eye_of(&own), eye_of(&enemy))) {
            return true;
        }
    }
    return false;
}

static void note_turn(struct player_reflexes *own, tai_vec3 facing, uint32_t frame_ms)
{
    const float degrees =
        DEGREES_PER_RADIAN * acosf(fmaxf(fminf(tai_dot(facing, own->facing), 1.0F), -1.0F));
    const long bucket = lroundf(degrees * 1000.0F / (float)frame_ms / REFLEX_TURN_BUCKET);
    memmove(own->turns + 1, own->turns, sizeof own->turns - sizeof *own->turns);
    own->turns[0] = bucket < REFLEX_TURN_BUCKETS ? (int)bucket : REFLEX_TURN_BUCKETS - 1;
    own->turn_count += own->turn_count < REFLEX_RECENT_FRAMES;
}

static void note_sight(struct player_reflexes *own, bool sees, uint64_t now_ms)
{
    if (sees && now_ms - own->calm_since_ms >= CALM_MS) {
        own->noticed_ms = now_ms;
    }
    if (sees) {
        own->saw_ms = own->calm_since_ms = now_ms;
    } else if (now_ms - own->saw_ms > GLIMPSE_MS) {
        own->noticed_ms = 0;
    }
}

void reflexes_measure(reflexes *all, const tai_shooter *shooter, uint32_t frame_ms,
                      bool (*line_clear)(tai_vec3 from, tai_vec3 to))
{
    tai_shooter_info info = {.size = sizeof info};
    (void)tai_shooter_get(shooter, &info);
    /* The shooter has yet to take this frame's step. */
    const uint64_t now_ms = tai_shooter_now_ms(shooter) + frame_ms;
    for (int slot = 0; slot < info.slot_count; slot++) {
        struct player_reflexes *own = &all->players[slot];
        const tai_player_facts facts = facts_in(shooter, slot);
        if (facts.alive && own->alive) {
            note_turn(own, tai_unit(facts.facing), frame_ms);
            note_sight(own, sees_an_enemy(all, shooter, slot, info.slot_count, line_clear), now_ms);
        } else {
            *own = (struct player_reflexes){.alive = facts.alive, .calm_since_ms = now_ms};
        }
        own->facing = tai_unit(facts.facing);
    }
}

void reflexes_note_shot(reflexes *all, const tai_shooter *shooter, int slot)
{
    struct player_reflexes *own = &all->players[slot];
    struct side_reflexes *side = &all->sides[tally_side_of(shooter, slot)];
    const uint64_t now_ms = tai_shooter_now_ms(shooter);
    if (own->noticed_ms != 0) {
        side->reactions++;
        side->reaction_ms += now_ms - own->noticed_ms;
    }
    own->noticed_ms = 0;
    own->calm_since_ms = now_ms;
    while (own->turn_count > 0) {
        side->frames_by_turn[own->turns[--own->turn_count]]++;
    }
}

static int fast_turn(const struct side_reflexes *side)
{
    int64_t frames = 0;
    for (int bucket = 0; bucket < REFLEX_TURN_BUCKETS; bucket++) {
        frames += side->frames_by_turn[bucket];
    }
    int bucket = 0;
    for (int64_t slower = side->frames_by_turn[0]; 100 * slower < 99 * frames;) {
        slower += side->frames_by_turn[++bucket];
    }
    return bucket * REFLEX_TURN_BUCKET;
}

void reflexes_print(const reflexes *all, const tai_plugin *plugin)
{
    for (int team = 0; team < TAI_MAX_TEAMS; team++) {
        const struct side_reflexes *side = &all->sides[team];
        tai_plugin_print(plugin, "result %s-reflexes reactions=%d reaction_ms=%" PRIu64 " turn=%d",
                         tai_team_colour((tai_team)team), side->reactions, side->reaction_ms,
                         fast_turn(side));
    }
}

#include "bot/senses.h"

#include "base/geometry.h"
#include "bot/bot.h"

/* In body radii: anything this close is noticed, whichever way the bot faces. */
static const float PERSONAL_SPACE = 4.0F;

static bool in_view(const tai_bot *bot, tai_vec3 offset, float distance)
{
    const float along = tai_dot(offset, bot->aim.direction);
    const float widest = bot->scene->manners.widest_view_degrees;
    return along >= bot->traits.view_cosine * distance &&
           (widest == 0.0F || along >= tai_cosine(widest / 2.0F * TAI_DEGREE) * distance);
}

bool tai_senses_can_see(const tai_bot *bot, tai_vec3 point)
{
    const tai_scene *scene = bot->scene;
    const tai_vec3 offset = tai_sub(point, bot->body->position);
    const float distance = tai_length(offset);
    const bool noticed =
        scene->space == TAI_SPACE_SIDE_ON || !tai_bot_uses(bot, TAI_TECHNIQUE_FACING) ||
        distance <= PERSONAL_SPACE * scene->body_radius || in_view(bot, offset, distance);
    return noticed && tai_scene_in_sight(scene, bot->body->position, point);
}

_Static_assert(TAI_NOISE_MS >= 2 * TAI_THINK_MS, "no noise may fall between two thoughts");

static bool can_hear(const tai_bot *bot, const tai_player *enemy)
{
    return tai_bot_uses(bot, TAI_TECHNIQUE_HEARING) &&
           bot->scene->now - enemy->noise_at <= TAI_NOISE_MS &&
           tai_within(bot->body->position, enemy->position, enemy->noise_range);
}

static void remember(tai_senses *senses, tai_sensation sensation)
{
    int place = senses->count < TAI_SENSATIONS ? senses->count++ : TAI_SENSATIONS;
    for (; place > 0 && sensation.rank < senses->enemies[place - 1].rank; place--) {
        if (place < TAI_SENSATIONS) {
            senses->enemies[place] = senses->enemies[place - 1];
        }
    }
    if (place < TAI_SENSATIONS) {
        senses->enemies[place] = sensation;
    }
}

static void sense_enemy(tai_bot *bot, const tai_player *enemy)
{
    tai_senses *senses = &bot->senses;
    const bool vital = enemy->carrying || enemy->id.bits == bot->target.id.bits;
    const float rank = vital ? 0.0F : tai_distance(bot->body->position, enemy->position);
    if (senses->count == TAI_SENSATIONS && rank >= senses->enemies[TAI_SENSATIONS - 1].rank) {
        return;
    }
    if (tai_senses_can_see(bot, enemy->position)) {
        remember(senses, (tai_sensation){enemy->id, true, rank});
    } else if (can_hear(bot, enemy) || enemy->id.bits == senses->attacker.bits) {
        remember(senses, (tai_sensation){enemy->id, false, rank + bot->scene->sight_range});
    }
}

/* Senses the enemies beyond `from` and up to `to` away. */
static void sense_ring(tai_bot *bot, float from, float to)
{
    const tai_scene *scene = bot->scene;
    const tai_vec3 here = bot->body->position;
    for (tai_team team = TAI_TEAM_RED; team <= TAI_TEAM_YELLOW; team++) {
        if (team == bot->body->team) {
            continue;
        }
        tai_nearby nearby = tai_scene_team_near(scene, team, here, to);
        for (int slot = 0; tai_nearby_next(&nearby, &slot);) {
            if (from == 0.0F || !tai_within(scene->players[slot].position, here, from)) {
                sense_enemy(bot, &scene->players[slot]);
            }
        }
    }
}

void tai_senses_update(tai_bot *bot)
{
    const tai_scene *scene = bot->scene;
    const tai_player *body = bot->body;
    const float reach = tai_max(scene->sight_range, scene->earshot);
    tai_senses *senses = &bot->senses;
    senses->count = 0;
    if (!tai_bot_uses(bot, TAI_TECHNIQUE_PAIN)) {
        senses->attacker = (tai_player_id){0};
    }
    /* In a crowd the near ones fill the list, which spares the rest their sight tests. */
    sense_ring(bot, 0.0F, reach / 4.0F);
    sense_ring(bot, reach / 4.0F, reach);
    const tai_player *attacker = tai_scene_player(scene, senses->attacker);
    if (attacker && tai_player_in_play(attacker) && attacker->team != body->team &&
        !tai_within(attacker->position, body->position, reach)) {
        sense_enemy(bot, attacker);
    }
    senses->attacker = (tai_player_id){0};

    const int slot =
        tai_lineup_nearest(scene->teams[body->team], body->position, (int)(body - scene->players));
    senses->nearest_teammate = slot >= 0 ? scene->players[slot].id : (tai_player_id){0};
}

const tai_sensation *tai_senses_find(const tai_senses *senses, tai_player_id enemy)
{
    for (int i = 0; i < senses->count; i++) {
        if (senses->enemies[i].enemy.bits == enemy.bits) {
            return &senses->enemies[i];
        }
    }
    return NULL;
}

#include "bot/senses.h"

#include "base/geometry.h"
#include "bot/bot.h"

/* In body radii: anything this close is noticed, whichever way the bot faces. */
static const float PERSONAL_SPACE = 4.0F;

bool tai_senses_can_see(const tai_bot *bot, tai_vec3 point)
{
    const tai_scene *scene = bot->scene;
    const tai_vec3 offset = tai_sub(point, bot->body->position);
    const float distance = tai_length(offset);
    const bool in_view = scene->space == TAI_SPACE_SIDE_ON ||
                         distance <= PERSONAL_SPACE * scene->body_radius ||
                         tai_dot(offset, bot->aim.direction) >= bot->traits.view_cosine * distance;
    return in_view && tai_scene_in_sight(scene, bot->body->position, point);
}

static bool can_hear(const tai_bot *bot, const tai_player *enemy)
{
    return bot->scene->now - enemy->noise_at <= 2 * (tai_time)TAI_THINK_MS &&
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
    const bool seen = tai_senses_can_see(bot, enemy->position);
    if (!seen && !can_hear(bot, enemy) && enemy->id.bits != bot->senses.attacker.bits) {
        return;
    }
    const bool vital = enemy->carrying || enemy->id.bits == bot->target.id.bits;
    const float rank = (vital ? 0.0F : tai_distance(bot->body->position, enemy->position)) +
                       (seen ? 0.0F : bot->scene->sight_range);
    remember(&bot->senses, (tai_sensation){enemy->id, seen, rank});
}

void tai_senses_update(tai_bot *bot)
{
    const tai_scene *scene = bot->scene;
    tai_senses *senses = &bot->senses;
    float nearest_squared = INFINITY;
    senses->count = 0;
    senses->nearest_teammate = (tai_player_id){0};
    for (int slot = 0; slot < scene->player_slots; slot++) {
        const tai_player *other = &scene->players[slot];
        if (!tai_player_in_play(other) || other == bot->body) {
            continue;
        }
        const float squared = tai_distance_squared(bot->body->position, other->position);
        if (other->team != bot->body->team) {
            sense_enemy(bot, other);
        } else if (squared < nearest_squared) {
            nearest_squared = squared;
            senses->nearest_teammate = other->id;
        }
    }
    senses->attacker = (tai_player_id){0};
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

#include "bot/weapons.h"

#include "base/geometry.h"
#include "base/text.h"
#include "bot/bot.h"

static const float FAVOURITE_BONUS = 0.15F;
static const float FAVOURITE_IN_HAND_BONUS = 0.3F;
static const float CHANGE_COST = 0.1F;
static const float MELEE_S = 0.5F;
static const float HEIGHT_ADVANTAGE = 400.0F; /* rule units */

const tai_weapon_def *tai_weapons_in_hand(const tai_scene *scene, const tai_player *player)
{
    return &scene->weapons[player->weapon].def;
}

static bool is_favourite(const tai_bot *bot, int weapon)
{
    const char *favourite = bot->traits.personality.favorite_weapon;
    return favourite[0] != '\0' && tai_text_equal(favourite, bot->scene->weapons[weapon].name);
}

const tai_weapon_def *tai_weapons_favourite(const tai_bot *bot)
{
    for (int weapon = 0; weapon < bot->scene->weapon_slots; weapon++) {
        if (is_favourite(bot, weapon)) {
            return &bot->scene->weapons[weapon].def;
        }
    }
    return NULL;
}

float tai_weapons_rating(const tai_bot *bot, int weapon)
{
    const float bonus = weapon == bot->body->weapon ? FAVOURITE_IN_HAND_BONUS : FAVOURITE_BONUS;
    return bot->scene->weapons[weapon].def.rating + (is_favourite(bot, weapon) ? bonus : 0.0F);
}

float tai_weapons_best_rating(const tai_bot *bot)
{
    float best = 0.0F;
    for (int weapon = 0; weapon < bot->scene->weapon_slots; weapon++) {
        if (tai_weapons_carries(bot->body, weapon)) {
            best = tai_max(best, tai_weapons_rating(bot, weapon));
        }
    }
    return best;
}

bool tai_weapons_are_melee(const tai_bot *bot)
{
    float reach = 0.0F;
    for (int weapon = 0; weapon < bot->scene->weapon_slots; weapon++) {
        const tai_weapon_def *def = &bot->scene->weapons[weapon].def;
        if (tai_weapons_carries(bot->body, weapon) && !def->throws) {
            reach = tai_max(reach, def->max_range);
        }
    }
    return reach > 0.0F && reach <= MELEE_S * bot->scene->run_speed;
}

/* The share of its rating that a weapon keeps at this distance. */
static float fitness(const tai_weapon_def *weapon, float distance)
{
    if (distance > weapon->max_range || distance < weapon->splash_radius) {
        return 0.0F;
    }
    if (distance <= weapon->best_range) {
        return 1.0F;
    }
    return 1.0F - 0.6F * (distance - weapon->best_range) / (weapon->max_range - weapon->best_range);
}

void tai_weapons_choose(tai_bot *bot)
{
    const tai_scene *scene = bot->scene;
    const float distance = tai_distance(bot->body->position, bot->target.position);
    float best = -1.0F;
    bot->intent.weapon = bot->body->weapon;
    for (int weapon = 0; weapon < scene->weapon_slots; weapon++) {
        if (!tai_weapons_carries(bot->body, weapon)) {
            continue;
        }
        const tai_weapon_def *def = &scene->weapons[weapon].def;
        const float fit = tai_bot_has_target(bot) ? fitness(def, distance) : 1.0F;
        const float keep = weapon == bot->body->weapon ? CHANGE_COST : 0.0F;
        /* When nothing fits, the small second term picks whatever reaches farthest. */
        const float score = fit * (tai_weapons_rating(bot, weapon) + keep) +
                            0.01F * tai_min(def->max_range / scene->sight_range, 1.0F);
        if (score > best) {
            best = score;
            bot->intent.weapon = weapon;
        }
    }
}

float tai_relative_strength(const tai_bot *bot, const tai_player *enemy)
{
    const tai_scene *scene = bot->scene;
    const tai_player *self = bot->body;
    const float health_gap = (enemy->health + scene->full_health) / 2.0F - self->health;
    const float weapon_gap =
        tai_weapons_in_hand(scene, enemy)->rating - tai_weapons_in_hand(scene, self)->rating;
    const float rise = enemy->position.z - self->position.z;
    const float step = tai_rule_length(scene, HEIGHT_ADVANTAGE);
    return health_gap / scene->full_health + weapon_gap / 2.0F + (rise > step ? 0.2F : 0.0F) -
           (rise < -step ? 0.15F : 0.0F);
}

#include "bot/bot.h"

#include "base/geometry.h"
#include "bot/weapons.h"

/* A target out of sight for less than this needs no new reaction. */
enum { GLIMPSE_MS = 1000 };

void tai_bot_init(tai_bot *bot, tai_scene *scene, tai_player *body, uint64_t seed)
{
    *bot = (tai_bot){.scene = scene, .body = body, .random = {seed}};
    bot->aim.direction = tai_vec(1, 0, 0);
    tai_bot_reset(bot);
}

void tai_bot_reset(tai_bot *bot)
{
    bot->place = (tai_place){bot->body->position, TAI_NO_NODE};
    bot->senses = (tai_senses){0};
    bot->target = (tai_target){0};
    bot->task = (tai_task){.kind = TAI_TASK_NONE, .why = "not in play", .place = bot->place};
    bot->errand = (tai_errand){0};
    bot->footwork = (tai_footwork){0};
    tai_journey_reset(&bot->journey);
    /* A random phase spreads the bots' thinking over the steps. */
    bot->think_at = bot->scene->now - tai_random_below(&bot->random, TAI_THINK_MS);
    tai_bot_idle(bot);
}

static void start_life(tai_bot *bot)
{
    const tai_vec3 facing = tai_unit(bot->body->facing);
    bot->life = bot->body->lives;
    bot->aim = (tai_aim){.direction = tai_dot(facing, facing) > 0.0F ? facing : bot->aim.direction};
    tai_bot_reset(bot);
}

bool tai_bot_wake(tai_bot *bot)
{
    const tai_time now = bot->scene->now;
    if (bot->life != bot->body->lives) {
        start_life(bot);
    }
    if (now < bot->think_at) {
        return false;
    }
    bot->think_at = now + TAI_THINK_MS - (now - bot->think_at) % TAI_THINK_MS;
    bot->place = tai_scene_place(bot->scene, bot->body->position);
    return true;
}

bool tai_bot_look(tai_bot *bot)
{
    if (!tai_bot_wake(bot)) {
        return false;
    }
    tai_senses_update(bot);
    tai_errand_review(bot);
    return true;
}

void tai_bot_set_target(tai_bot *bot, const tai_player *enemy, tai_vec3 position)
{
    tai_target *target = &bot->target;
    const tai_time now = bot->scene->now;
    if (enemy->id.bits != target->id.bits) {
        *target = (tai_target){.id = enemy->id, .seen_at = TAI_LONG_AGO, .sensed_at = TAI_LONG_AGO};
    }
    const tai_sensation *sensed = tai_senses_find(&bot->senses, enemy->id);
    target->position = position;
    target->visible = sensed && sensed->seen;
    if (sensed) {
        target->sensed_at = now;
    }
    if (target->visible) {
        if (now - target->seen_at > GLIMPSE_MS) {
            target->ready_at = now + bot->traits.reaction_ms;
        }
        target->seen_at = now;
        target->strength = tai_relative_strength(bot, enemy);
    }
}

bool tai_bot_is_at(const tai_bot *bot, tai_vec3 position, float radius)
{
    const float width = 2.0F * bot->scene->body_radius;
    const tai_player *neighbour = tai_scene_player(bot->scene, bot->senses.nearest_teammate);
    const bool occupied = neighbour && tai_within(neighbour->position, position, radius + width);
    return tai_within(bot->body->position, position, occupied ? radius + 2.0F * width : radius);
}

void tai_bot_plan(tai_bot *bot, const tai_tolls *tolls)
{
    const tai_task *task = &bot->task;
    tai_weapons_choose(bot);

    tai_leg leg = {.place = task->place, .radius = task->radius};
    const bool stepping = tai_footwork_leg(bot, &leg);
    const bool may_fetch =
        !stepping || (!bot->footwork.retreating && tai_bot_uses(bot, TAI_TECHNIQUE_STOCKING));
    if ((may_fetch && tai_errand_on_the_way(bot, &leg)) || stepping) {
        tai_journey_go(bot, leg, tolls);
        return;
    }
    /* What must be touched is never "as near as a teammate allows". */
    const bool there = task->stance == TAI_STANCE_GUARD
                           ? tai_bot_is_at(bot, leg.place.position, leg.radius)
                           : tai_within(bot->body->position, leg.place.position, leg.radius);
    if (task->kind == TAI_TASK_NONE || there) {
        tai_journey_rest(bot);
        tai_footwork_shift(bot);
    } else {
        tai_journey_go(bot, leg, tolls);
    }
}

void tai_bot_act(tai_bot *bot, tai_time elapsed_ms)
{
    tai_journey_steer(bot);
    tai_aim_update(bot, elapsed_ms);
    bot->intent.hop = bot->footwork.hop || bot->journey.hop;
    bot->footwork.hop = false;
    bot->journey.hop = false;
}

void tai_bot_idle(tai_bot *bot)
{
    bot->intent = (tai_intent){.size = sizeof bot->intent,
                               .waypoint = bot->body->position,
                               .goal = bot->body->position,
                               .aim = bot->aim.direction,
                               .weapon = bot->body->weapon};
    bot->body->heading = tai_vec(0, 0, 0);
}

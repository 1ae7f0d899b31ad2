#include "bot/script.h"

#include "base/chance.h"
#include "base/geometry.h"
#include "bot/weapons.h"

/* Of the arrival radius. It comes to rest well inside, so that it does not hover at the edge. */
static const float RESTING_SHARE = 0.5F;

void tai_script_take_charge(tai_bot *bot)
{
    bot->traits = (tai_traits){.speed = 1.0F, .leads = true};
    bot->disabled = (tai_techniques){0};
    tai_techniques_add(&bot->disabled, TAI_TECHNIQUE_SPLASH);
    tai_bot_reset(bot);
}

void tai_script_set_destination(tai_script *script, const tai_vec3 *point)
{
    if (point && script->has_destination && tai_within(*point, script->destination, 0.0F)) {
        return;
    }
    script->has_destination = point != NULL;
    script->destination = point ? *point : tai_vec(0, 0, 0);
    script->arrived = script->arrival_untold = false;
}

static int count_holding(const tai_predicates *predicates, const tai_bot *bot,
                         const tai_world *world)
{
    int holding = 0;
    for (int i = 0; i < predicates->count; i++) {
        const tai_dummy_predicate *predicate = &predicates->list[i];
        holding += predicate->holds(world, (tai_dummy_id){bot->body->id}, predicate->user);
    }
    return holding;
}

static void plan(const tai_script *script, tai_bot *bot)
{
    const tai_leg leg = {tai_scene_place(bot->scene, script->destination),
                         RESTING_SHARE * bot->scene->arrival_radius};
    bot->task = (tai_task){.kind = TAI_TASK_HOLD,
                           .why = "its script says so",
                           .place = leg.place,
                           .radius = leg.radius};
    if (tai_within(bot->body->position, leg.place.position, leg.radius)) {
        tai_journey_rest(bot);
    } else {
        tai_journey_insist(bot, leg);
    }
}

static void stand(tai_bot *bot)
{
    bot->task = (tai_task){.why = "its script gives no destination", .place = bot->place};
    tai_journey_reset(&bot->journey);
    tai_bot_idle(bot);
}

static void walk(tai_script *script, tai_bot *bot, const tai_world *world, bool thinks)
{
    if (!script->has_destination) {
        stand(bot);
        return;
    }
    if (bot->task.kind == TAI_TASK_NONE) {
        tai_bot_idle(bot); /* nothing of raw input may linger */
    }
    if (thinks || bot->task.kind == TAI_TASK_NONE) {
        plan(script, bot);
    }
    tai_journey_steer(bot);
    bot->intent.hop = count_holding(&script->jump_if, bot, world) > 0 || bot->journey.hop;
    bot->journey.hop = false;
    if (!script->arrived &&
        tai_within(bot->body->position, script->destination, bot->scene->arrival_radius)) {
        script->arrived = script->arrival_untold = true;
    }
    if (bot->intent.moving && tai_length(bot->body->heading) > 0.0F) {
        bot->aim.direction = bot->body->heading;
    }
}

static tai_vec3 deviate(tai_bot *bot, tai_vec3 direction, float deviation)
{
    tai_vec3 side = tai_scene_side(bot->scene, direction);
    if (bot->scene->space == TAI_SPACE_3D) {
        const tai_vec3 up = tai_unit(tai_advance(tai_vec(0, 0, 1), direction, -direction.z));
        side = tai_turn(side, up, tai_random_between(&bot->random, -TAI_PI, TAI_PI));
    }
    return tai_turn(direction, side, tai_random_between(&bot->random, -deviation, deviation));
}

/* The intent names no target, or the host would add its own ways of fighting. */
static void fight(const tai_script *script, tai_bot *bot, const tai_world *world)
{
    const tai_player *target = tai_scene_player(bot->scene, script->target);
    bot->intent.fire = false;
    if (!target || !tai_player_in_play(target)) {
        return;
    }
    const tai_vec3 true_aim = tai_aim_true(bot, target);
    if (tai_length(true_aim) > 0.0F) {
        bot->aim.direction =
            script->deviation > 0.0F ? deviate(bot, true_aim, script->deviation) : true_aim;
    }
    const float range = tai_weapons_in_hand(bot->scene, bot->body)->max_range;
    bot->intent.fire = script->attacking &&
                       tai_within(bot->body->position, target->position, range) &&
                       count_holding(&script->attack_if, bot, world) == script->attack_if.count;
}

void tai_script_step(tai_script *script, tai_bot *bot, const tai_world *world)
{
    if (!tai_player_in_play(bot->body)) {
        tai_bot_idle(bot);
        return;
    }
    const bool thinks = tai_bot_wake(bot);
    if (script->is_raw) {
        stand(bot);
        bot->task.why = "its script gives raw input";
        bot->intent = script->raw;
        return;
    }
    walk(script, bot, world, thinks);
    fight(script, bot, world);
    const bool draws = script->wields && tai_weapons_carries(bot->body, script->weapon);
    bot->intent.weapon = draws ? script->weapon : bot->body->weapon;
    bot->intent.fire = bot->intent.fire && bot->intent.weapon == bot->body->weapon;
    bot->intent.aim = bot->aim.direction;
}

#include "bot/dummy.h"

#include "base/chance.h"

/* Of the arrival radius. It comes to rest well inside, so that it does not hover at the edge. */
static const float RESTING_SHARE = 0.5F;

void tai_dummy_take_charge(tai_bot *bot)
{
    bot->self.traits = (tai_traits){.speed = 1.0F, .leads = true};
    bot->self.disabled = (tai_techniques){0};
    tai_techniques_add(&bot->self.disabled, TAI_TECHNIQUE_SPLASH);
    tai_bot_reset(bot);
}

void tai_dummy_set_destination(tai_dummy_script *script, const tai_vec3 *point)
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
        holding += predicate->holds(world, (tai_dummy_id){bot->self.body->id}, predicate->user);
    }
    return holding;
}

static void plan(const tai_dummy_script *script, tai_bot *bot)
{
    const tai_goal goal = {.place = tai_scene_place(bot->self.scene, script->destination),
                           .radius = RESTING_SHARE * bot->self.scene->arrival_radius};
    bot->self.task = (tai_task){.kind = TAI_TASK_HOLD,
                                .why = "its script says so",
                                .place = goal.place,
                                .radius = goal.radius};
    if (tai_within(bot->self.body->position, goal.place.position, goal.radius)) {
        tai_movement_rest(&bot->move);
    } else {
        tai_movement_insist(&bot->move, goal);
    }
}

static void stand(tai_bot *bot)
{
    bot->self.task = (tai_task){.why = "its script gives no destination", .place = bot->self.place};
    tai_movement_reset(&bot->move, &bot->self, &bot->senses);
    tai_bot_idle(bot);
}

static void walk(tai_dummy_script *script, tai_bot *bot, const tai_world *world, bool thinks)
{
    if (!script->has_destination) {
        stand(bot);
        return;
    }
    if (bot->self.task.kind == TAI_TASK_NONE) {
        tai_bot_idle(bot); /* nothing of raw input may linger */
    }
    if (thinks || bot->self.task.kind == TAI_TASK_NONE) {
        plan(script, bot);
    }
    tai_movement_steer(&bot->move);
    const bool hops = tai_movement_take_hop(&bot->move);
    bot->self.intent.hop = count_holding(&script->jump_if, bot, world) > 0 || hops;
    if (!script->arrived && tai_within(bot->self.body->position, script->destination,
                                       bot->self.scene->arrival_radius)) {
        script->arrived = script->arrival_untold = true;
    }
    if (bot->self.intent.moving && tai_length(bot->self.body->heading) > 0.0F) {
        bot->self.view = bot->self.body->heading;
    }
}

static tai_vec3 deviate(tai_bot *bot, tai_vec3 direction, float deviation)
{
    tai_vec3 side = tai_scene_side(bot->self.scene, direction);
    if (bot->self.scene->space == TAI_SPACE_3D) {
        const tai_vec3 up = tai_unit(tai_advance(tai_vec(0, 0, 1), direction, -direction.z));
        side = tai_turn(side, up, tai_random_between(&bot->self.random, -TAI_PI, TAI_PI));
    }
    return tai_turn(direction, side, tai_random_between(&bot->self.random, -deviation, deviation));
}

/* The intent names no target, or the host would add its own ways of fighting. */
static void fight(const tai_dummy_script *script, tai_bot *bot, const tai_player *target,
                  const tai_world *world)
{
    bot->self.intent.fire = false;
    if (!target || !tai_player_in_play(target)) {
        return;
    }
    const tai_motion chest = {.position = tai_player_chest(target), .velocity = target->velocity};
    const tai_vec3 true_aim = tai_combat_true_aim(&bot->combat, &chest);
    if (tai_length(true_aim) > 0.0F) {
        bot->self.view =
            script->deviation > 0.0F ? deviate(bot, true_aim, script->deviation) : true_aim;
    }
    const float range = tai_agent_weapon(&bot->self)->max_range;
    bot->self.intent.fire =
        script->attacking && tai_within(bot->self.body->position, target->position, range) &&
        count_holding(&script->attack_if, bot, world) == script->attack_if.count;
}

void tai_dummy_step(tai_dummy_script *script, tai_bot *bot, const tai_player *target,
                    const tai_world *world)
{
    if (!tai_player_in_play(bot->self.body)) {
        tai_bot_idle(bot);
        return;
    }
    const bool thinks = tai_bot_wake(bot);
    if (script->is_raw) {
        stand(bot);
        bot->self.task.why = "its script gives raw input";
        bot->self.intent = script->raw;
        return;
    }
    walk(script, bot, world, thinks);
    fight(script, bot, target, world);
    const bool draws = script->wields && tai_player_carries(bot->self.body, script->weapon);
    bot->self.intent.weapon = draws ? script->weapon : bot->self.body->weapon;
    bot->self.intent.fire =
        bot->self.intent.fire && bot->self.intent.weapon == bot->self.body->weapon;
    bot->self.intent.aim = bot->self.view;
}

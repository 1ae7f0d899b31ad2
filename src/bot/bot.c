#include "bot/bot.h"

void tai_bot_init(tai_bot *bot, tai_scene *scene, tai_player *body, uint64_t seed)
{
    *bot = (tai_bot){
        .self = {.scene = scene, .body = body, .random = {seed}, .view = tai_vec(1, 0, 0)},
        .combat = {.self = &bot->self, .senses = &bot->senses, .move = &bot->move},
        .items = {.self = &bot->self, .senses = &bot->senses, .combat = &bot->combat}};
    tai_bot_reset(bot);
}

void tai_bot_reset(tai_bot *bot)
{
    bot->self.place = (tai_place){bot->self.body->position, TAI_NO_NODE};
    bot->self.body->node = TAI_NO_NODE;
    bot->senses = (tai_senses){.self = &bot->self};
    bot->self.task =
        (tai_task){.kind = TAI_TASK_NONE, .why = "not in play", .place = bot->self.place};
    tai_items_reset(&bot->items);
    tai_combat_reset(&bot->combat);
    bot->cover = (tai_cover){.combat = &bot->combat};
    bot->grenades = (tai_grenades){.combat = &bot->combat};
    tai_movement_reset(&bot->move, &bot->self, &bot->senses);
    /* A random phase spreads the bots' thinking over the steps. */
    bot->think_at = bot->self.scene->now - tai_random_below(&bot->self.random, TAI_THINK_MS);
    tai_bot_idle(bot);
}

static void start_life(tai_bot *bot)
{
    const tai_vec3 facing = tai_unit(bot->self.body->facing);
    bot->life = bot->self.body->lives;
    bot->self.view = tai_dot(facing, facing) > 0.0F ? facing : bot->self.view;
    bot->combat.aim = (tai_aim){0};
    tai_bot_reset(bot);
}

bool tai_bot_wake(tai_bot *bot)
{
    const tai_time now = bot->self.scene->now;
    if (bot->life != bot->self.body->lives) {
        start_life(bot);
    }
    if (now < bot->think_at) {
        return false;
    }
    bot->think_at = now + TAI_THINK_MS - (now - bot->think_at) % TAI_THINK_MS;
    bot->self.place = tai_scene_place(bot->self.scene, bot->self.body->position);
    bot->self.body->node = bot->self.place.node;
    return true;
}

bool tai_bot_look(tai_bot *bot)
{
    if (!tai_bot_wake(bot)) {
        return false;
    }
    tai_senses_update(&bot->senses, bot->combat.target.id);
    tai_items_review(&bot->items);
    return true;
}

bool tai_bot_is_at(const tai_bot *bot, tai_vec3 position, float radius)
{
    const float width = 2.0F * bot->self.scene->body_radius;
    const tai_player *neighbour = tai_senses_nearest_teammate(&bot->senses);
    const bool occupied = neighbour && tai_within(neighbour->position, position, radius + width);
    return tai_within(bot->self.body->position, position,
                      occupied ? radius + 2.0F * width : radius);
}

static void choose_way(tai_bot *bot, const tai_task *task, const tai_path_costs *costs)
{
    tai_goal goal = {.place = task->place, .radius = task->radius};
    const bool hides = tai_cover_choose_step(&bot->cover, &goal);
    if (tai_grenades_think(&bot->grenades)) {
        tai_movement_rest(&bot->move);
        return;
    }
    if (hides) {
        tai_movement_go(&bot->move, goal, costs);
        return;
    }
    const bool stepping = tai_combat_choose_step(&bot->combat, &goal);
    const bool may_fetch = !stepping || (!bot->combat.steps.retreating &&
                                         tai_agent_uses(&bot->self, TAI_TECHNIQUE_STOCKING));
    if ((may_fetch && tai_items_detour(&bot->items, &goal)) || stepping) {
        tai_movement_go(&bot->move, goal, costs);
        return;
    }
    /* What must be touched is never "as near as a teammate allows". */
    const bool there = task->stance == TAI_STANCE_GUARD
                           ? tai_bot_is_at(bot, goal.place.position, goal.radius)
                           : tai_within(bot->self.body->position, goal.place.position, goal.radius);
    if (task->kind == TAI_TASK_NONE || there) {
        tai_movement_rest(&bot->move);
        tai_combat_shift(&bot->combat);
    } else {
        tai_movement_go(&bot->move, goal, costs);
    }
}

void tai_bot_plan(tai_bot *bot, const tai_task *task, const tai_path_costs *costs)
{
    bot->self.task = *task;
    tai_combat_choose_weapon(&bot->combat);
    choose_way(bot, task, costs);
    tai_combat_pre_aim(&bot->combat);
}

void tai_bot_act(tai_bot *bot, tai_time elapsed_ms)
{
    const tai_vec3 last_view = bot->self.view;
    tai_movement_steer(&bot->move);
    tai_combat_aim(&bot->combat, elapsed_ms);
    tai_cover_act(&bot->cover, last_view, elapsed_ms);
    tai_grenades_act(&bot->grenades, last_view, elapsed_ms);
    const bool hops_in_fight = tai_combat_take_hop(&bot->combat);
    bot->self.intent.hop = tai_movement_take_hop(&bot->move) || hops_in_fight;
}

void tai_bot_idle(tai_bot *bot)
{
    bot->self.intent = (tai_intent){.size = sizeof bot->self.intent,
                                    .waypoint = bot->self.body->position,
                                    .goal = bot->self.body->position,
                                    .aim = bot->self.view,
                                    .weapon = bot->self.body->weapon};
    bot->self.body->heading = tai_vec(0, 0, 0);
}

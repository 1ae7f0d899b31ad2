#include "squad/member.h"

#include "base/chance.h"
#include "squad/duties.h"
#include "squad/squad.h"

static const float SQUADMATE_TOLL_S = 1000.0F / TAI_RULE_SPEED;
static const float INJURED_REMARK_CHANCE = 0.05F;

void tai_member_rethink(tai_member *member)
{
    member->plan = (tai_plan){.post = TAI_NO_POST, .last_post = TAI_NO_POST, .slot = TAI_NO_SLOT};
    member->bot.think_at = member->bot.scene->now;
    member->reached_at = member->bot.scene->now;
}

static tai_tolls tolls_for(const tai_member *member)
{
    const tai_squad *squad = member->squad;
    const tai_scene *scene = member->bot.scene;
    if (!scene->graph) {
        return (tai_tolls){0};
    }
    tai_tolls tolls = {.danger = tai_scene_danger(scene, squad->team),
                       .now = scene->now,
                       .shunned_s = SQUADMATE_TOLL_S};
    /* Those who keep company must not be pushed apart. */
    const bool spread =
        squad->field->tactics->spread_out && member->bot.task.kind == TAI_TASK_ATTACK;
    for (const tai_member *mate = spread ? squad->members : NULL;
         mate && tolls.shunned_count < TAI_SHUNNED_AREAS; mate = mate->next) {
        const tai_node_index next = tai_journey_next_node(&mate->bot.journey);
        if (mate != member && mate->bot.body->alive && next != TAI_NO_NODE) {
            tolls.shunned[tolls.shunned_count++] = scene->graph->areas.of_node[next];
        }
    }
    return tolls;
}

static void think(tai_member *member)
{
    tai_bot *bot = &member->bot;
    const tai_battlefield *field = member->squad->field;
    if (member->life != bot->life) {
        const tai_time think_at = bot->think_at;
        tai_member_rethink(member);
        bot->think_at = think_at;
        bot->zeal = member->life == 0 ? bot->zeal : 0.0F;
        member->life = bot->life;
        member->remarked_this_life = 0;
    }
    for (int i = 0; i < field->objective_count; i++) {
        tai_objective_watch(&field->objectives[i], bot);
    }
    tai_enemies_update(member);
    tai_duties_assign(member);

    const bool was_retreating = bot->footwork.retreating;
    const tai_tolls tolls = tolls_for(member);
    tai_bot_plan(bot, &tolls);
    if (bot->footwork.retreating && !was_retreating &&
        tai_chance(&bot->random, INJURED_REMARK_CHANCE)) {
        tai_member_remark(member, TAI_REMARK_INJURED);
    }
}

void tai_member_step(tai_member *member, tai_time elapsed_ms)
{
    tai_bot *bot = &member->bot;
    if (!tai_player_in_play(bot->body)) {
        tai_bot_drop_target(bot);
        tai_bot_idle(bot);
        return;
    }
    if (tai_bot_look(bot)) {
        think(member);
    }
    tai_bot_act(bot, elapsed_ms);
}

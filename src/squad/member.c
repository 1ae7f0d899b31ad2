#include "squad/member.h"

#include "base/chance.h"
#include "squad/duties.h"
#include "squad/squad.h"
#include "squad/supply.h"
#include "squad/tolls.h"

static const float INJURED_REMARK_CHANCE = 0.05F;

void tai_member_rethink(tai_member *member)
{
    member->plan = (tai_plan){.post = TAI_NO_POST, .last_post = TAI_NO_POST, .slot = TAI_NO_SLOT};
    member->bot.think_at = member->bot.scene->now;
    member->reached_at = member->bot.scene->now;
}

const tai_player *tai_member_leader(const tai_member *member)
{
    return member->named_leader ? member->named_leader : member->squad->leader;
}

static void think(tai_member *member)
{
    tai_bot *bot = &member->bot;
    tai_battlefield *field = member->squad->field;
    tai_intel *intel = &field->intel[member->squad->team];
    if (member->life != bot->life) {
        const tai_time think_at = bot->think_at;
        tai_member_rethink(member);
        bot->think_at = think_at;
        bot->zeal = member->life == 0 ? bot->zeal : 0.0F;
        member->life = bot->life;
        member->remarked_this_life = 0;
        member->spawn = bot->place;
        intel->news = true;
    }
    for (int i = 0; i < field->objective_count; i++) {
        tai_objective_watch(&field->objectives[i], bot);
    }
    if (tai_bot_uses(bot, TAI_TECHNIQUE_PICTURE) || tai_bot_uses(bot, TAI_TECHNIQUE_DANGER)) {
        tai_intel_gather(intel, bot);
    }
    tai_enemies_update(member);
    tai_duties_assign(member);
    if (tai_bot_uses(bot, TAI_TECHNIQUE_SUPPLY)) {
        tai_supply_review(member);
    }
    bot->task.steadfast = tai_bot_uses(bot, TAI_TECHNIQUE_NERVE) && member->squad->objective;

    const bool was_retreating = bot->footwork.retreating;
    const tai_tolls tolls = tai_tolls_for(member);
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

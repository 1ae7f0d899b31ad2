#include "support/observe.h"

#include "base/text.h"
#include "support/walls.h"

#include <string.h>

void require(bool holds, const char *condition, const char *file, int line)
{
    if (!holds) {
        cr_assert_fail("%s:%d: false at %d ms: %s", file, line, stage.now_ms, condition);
    }
}

tai_intent intent_of(const actor *bot)
{
    tai_intent intent = {.size = sizeof intent};
    REQUIRE(tai_bot_intent(stage.world, bot->id, &intent) == TAI_OK);
    return intent;
}

tai_player_info info_of(const actor *player)
{
    tai_player_info info = {.size = sizeof info};
    REQUIRE(tai_player_get(stage.world, player->id, &info) == TAI_OK);
    return info;
}

tai_squad_info squad_of(const actor *bot)
{
    tai_squad_info info = {.size = sizeof info};
    REQUIRE(tai_squad_get(stage.world, info_of(bot).squad, &info) == TAI_OK);
    return info;
}

tai_team_info team_info(tai_team team)
{
    tai_team_info info = {.size = sizeof info};
    REQUIRE(tai_team_get(stage.world, team, &info) == TAI_OK);
    return info;
}

const char *name_of(tai_player_id id)
{
    static tai_player_info info;
    info = info_of(&(actor){.id = id});
    return info.name;
}

tai_task_kind task_of(const actor *bot)
{
    return info_of(bot).task;
}

bool targets(const actor *bot, const actor *enemy)
{
    return intent_of(bot).target.bits == enemy->id.bits;
}

float distance_to(const actor *player, tai_vec3 position)
{
    return tai_distance(player->facts.position, position);
}

bool heads_for(const actor *bot, tai_vec3 position)
{
    return tai_distance(info_of(bot).task_position, position) <= FLOOR_SPACING;
}

const char *squads_of(tai_team team)
{
    static char text[1024];
    text[0] = '\0';
    tai_squad_info squad = {.size = sizeof squad, .next = team_info(team).first_squad};
    while (tai_squad_get(stage.world, squad.next, &squad) == TAI_OK) {
        tai_text_append(text, sizeof text, "%s", text[0] != '\0' ? " | " : "");
        if (squad.order == TAI_SQUAD_HUMAN) {
            tai_text_append(text, sizeof text, "%s's:", name_of(squad.leader));
        } else {
            tai_text_append(text, sizeof text, "%s%s%s:", tai_squad_order_name(squad.order),
                            squad.objective.bits != 0 ? " " : "", squad.objective_name);
        }
        for (actor member = {.id = squad.first_member}; member.id.bits != 0;
             member.id = info_of(&member).next_member) {
            tai_text_append(text, sizeof text, " %s%s", name_of(member.id),
                            member.id.bits == squad.leader.bits ? "*" : "");
        }
    }
    return text;
}

int count_events(tai_event_kind kind)
{
    int count = 0;
    for (int i = 0; i < stage.event_count; i++) {
        count += stage.events[i].kind == kind;
    }
    return count;
}

const char *last_text(tai_event_kind kind)
{
    for (int i = stage.event_count; i-- > 0;) {
        if (stage.events[i].kind == kind) {
            return stage.events[i].text;
        }
    }
    return "";
}

bool was_remarked(const char *words)
{
    for (int i = 0; i < stage.event_count; i++) {
        if (stage.events[i].kind == TAI_EVENT_REMARK && strcmp(stage.events[i].text, words) == 0) {
            return true;
        }
    }
    return false;
}

#include "squad/squad.h"

static const float DEATH_TOLL_S = 600.0F / TAI_RULE_SPEED;

tai_squad_order tai_squad_order_of(const tai_squad *squad)
{
    if (tai_squad_led_by_human(squad)) {
        return TAI_SQUAD_HUMAN;
    }
    if (squad->freelancer && squad->verdict == TAI_VERDICT_FREELANCE) {
        return TAI_SQUAD_FREELANCE;
    }
    return squad->objective && squad->objective->owner == squad->team ? TAI_SQUAD_DEFEND
                                                                      : TAI_SQUAD_ATTACK;
}

void tai_squad_add(tai_squad *squad, tai_member *member)
{
    member->squad = squad;
    member->next = squad->members;
    squad->members = member;
    squad->size++;
    tai_member_rethink(member);
}

void tai_squad_remove(tai_squad *squad, tai_member *member)
{
    tai_member **link = &squad->members;
    while (*link != member) {
        link = &(*link)->next;
    }
    *link = member->next;
    squad->size--;
    member->squad = NULL;
    member->next = NULL;
    if (squad->leader == member->bot.body && squad->members) {
        squad->leader = squad->members->bot.body;
    }
}

void tai_squad_set_objective(tai_squad *squad, tai_objective *objective)
{
    if (squad->objective != objective) {
        if (squad->objective && squad->objective->defenders == squad) {
            squad->objective->defenders = NULL;
        }
        squad->objective = objective;
        for (tai_member *member = squad->members; member; member = member->next) {
            tai_member_rethink(member);
        }
    }
    if (objective && objective->owner == squad->team && !objective->defenders) {
        objective->defenders = squad;
    }
}

static void mourn(tai_squad *squad, const tai_member *fallen)
{
    const tai_scene *scene = &squad->field->scene;
    const tai_node_index next = tai_journey_next_node(&fallen->bot.journey);
    if (next != TAI_NO_NODE) {
        tai_danger_raise(&tai_scene_danger(scene, squad->team)[scene->graph->areas.of_node[next]],
                         DEATH_TOLL_S, scene->now);
    }
    for (tai_member *member = squad->members; member; member = member->next) {
        if (member != fallen && tai_player_in_play(member->bot.body) &&
            tai_senses_can_see(&member->bot, fallen->bot.body->position)) {
            tai_member_remark(member, TAI_REMARK_MAN_DOWN);
        }
    }
}

void tai_squad_notify_killed(tai_squad *squad, const tai_player *victim)
{
    tai_enemies_forget(squad, victim->id);
    for (const tai_member *member = squad->members; member; member = member->next) {
        if (member->bot.body == victim) {
            mourn(squad, member);
        }
    }
}

#include "squad/tolls.h"

#include "squad/squad.h"

enum { CARRIER_RETHINK_MS = 1500 };

static const float RAIDER_TRAFFIC_S = 1.0F;
static const float CARRIER_TRAFFIC_S = 3.0F;
static const float DANGEROUS_S = 1.0F; /* of a carrier's tolls */
static const float SQUADMATE_TOLL_S = 1000.0F / TAI_RULE_SPEED;

/* As the original: everyone avoids where the team died, and attackers avoid each other. */
static tai_tolls classic_tolls(const tai_member *member)
{
    const tai_squad *squad = member->squad;
    const tai_scene *scene = member->bot.scene;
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

static tai_tolls enemy_tolls(const tai_member *member, float traffic_s)
{
    const tai_squad *squad = member->squad;
    const tai_scene *scene = member->bot.scene;
    return (tai_tolls){.danger = tai_scene_danger(scene, squad->team),
                       .now = scene->now,
                       .traffic = squad->field->intel[squad->team].traffic,
                       .traffic_s = traffic_s};
}

/* A carrier, and whoever means to become one, gains by going round the enemy. Everyone else is
 * wanted where the enemy is, and soon. */
static tai_tolls wary_tolls(const tai_member *member)
{
    const tai_squad *squad = member->squad;
    const tai_task_kind task = member->bot.task.kind;
    const bool raiding = task == TAI_TASK_ATTACK && squad->objective &&
                         squad->objective->kind == TAI_OBJECTIVE_CARRY;
    if (task != TAI_TASK_CARRY && !raiding) {
        return (tai_tolls){0};
    }
    tai_tolls tolls = enemy_tolls(member, raiding ? RAIDER_TRAFFIC_S : CARRIER_TRAFFIC_S);
    tolls.stale_ms = raiding ? 0 : CARRIER_RETHINK_MS;
    return tolls;
}

bool tai_tolls_deter(const tai_member *member, tai_node_index node)
{
    const tai_tolls tolls = enemy_tolls(member, CARRIER_TRAFFIC_S);
    return tai_bot_uses(&member->bot, TAI_TECHNIQUE_DANGER) &&
           tai_tolls_to_enter(&tolls, member->bot.scene->graph->areas.of_node[node]) > DANGEROUS_S;
}

tai_tolls tai_tolls_for(const tai_member *member)
{
    if (!member->bot.scene->graph) {
        return (tai_tolls){0};
    }
    return tai_bot_uses(&member->bot, TAI_TECHNIQUE_DANGER) ? wary_tolls(member)
                                                            : classic_tolls(member);
}

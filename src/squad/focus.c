#include "squad/focus.h"

#include "base/geometry.h"
#include "squad/squad.h"

/* Turning to another enemy costs a new reaction, so the present one outweighs nearly all else. */
static const float IN_SIGHTS = 3.0F;
static const float AT_WORK = 3.0F;
static const float NEARLY_DEAD = 0.5F;
static const float UNDER_SQUAD_FIRE = 0.3F;
static const float PER_SECOND_NEARER = 1.2F;
static const float FARTHEST_S = 8.0F;

static const float WORK_REACH = 1.3F; /* of the objective's radius */

static bool has_in_sights(const tai_bot *bot, const tai_player *enemy)
{
    return bot->target.visible && bot->target.id.bits == enemy->id.bits;
}

static bool is_under_squad_fire(const tai_member *member, const tai_player *enemy)
{
    for (const tai_member *mate = member->squad->members; mate; mate = mate->next) {
        if (mate != member && has_in_sights(&mate->bot, enemy)) {
            return true;
        }
    }
    return false;
}

static bool is_at_work(const tai_objective *objective, const tai_player *enemy)
{
    return objective && objective->kind != TAI_OBJECTIVE_CARRY &&
           tai_within(enemy->position, objective->home.position, WORK_REACH * objective->radius);
}

float tai_focus_threat(const tai_member *member, const tai_player *enemy)
{
    const tai_bot *bot = &member->bot;
    const tai_scene *scene = bot->scene;
    const float range_s = tai_distance(bot->body->position, enemy->position) / scene->run_speed;
    const float health = tai_min(enemy->health / scene->full_health, 1.0F);
    return PER_SECOND_NEARER * tai_max(FARTHEST_S - range_s, 0.0F) + NEARLY_DEAD * (1.0F - health) +
           (has_in_sights(bot, enemy) ? IN_SIGHTS : 0.0F) +
           (is_under_squad_fire(member, enemy) ? UNDER_SQUAD_FIRE : 0.0F) +
           (is_at_work(member->squad->objective, enemy) ? AT_WORK : 0.0F);
}

/* A bomb round. Getting to a site and guarding one need no rule here, before or after the bomb is
 * planted: the site then changes hands, and lies where the bomb does. */
#include "modes/mode.h"
#include "modes/work.h"
#include "squad/formation.h"
#include "squad/tasks.h"

static const float DEFUSING_REACH = 2.5F; /* body radii */

/* NULL once it is planted. */
static const tai_objective *loose_bomb(const tai_battlefield *field)
{
    for (int i = 0; i < field->objective_count; i++) {
        if (field->objectives[i].kind == TAI_OBJECTIVE_CARRY && !field->objectives[i].disabled) {
            return &field->objectives[i];
        }
    }
    return NULL;
}

/* Its side always knows where a dropped bomb lies. */
static bool fetch(tai_member *member, const tai_objective *bomb)
{
    const tai_squad *squad = member->squad;
    const tai_vec3 position = tai_objective_marker(bomb, &member->bot);
    if (bomb->state == TAI_CARRIED || tai_squad_order_of(squad) != TAI_SQUAD_ATTACK ||
        squad->field->scene.now < bomb->notes[squad->team].left_until ||
        !tai_work_is_nearest(member, position)) {
        return false;
    }
    tai_task_rush(member, TAI_TASK_RECOVER, "the bomb is on the ground",
                  tai_scene_place(member->bot.self.scene, position));
    return true;
}

static bool plant(tai_member *member, const tai_objective *bomb, const tai_objective *site)
{
    if (bomb->carrier.bits == member->bot.self.body->id.bits) {
        tai_work_use(member, "planting the bomb", site->home, site->radius);
    } else {
        tai_formation_stand(member, site->home, tai_vec(1, 0, 0), TAI_TASK_ESCORT,
                            "securing the site for the bomb");
    }
    return true;
}

static bool defuse(tai_member *member, const tai_objective *site)
{
    const tai_scene *scene = member->bot.self.scene;
    const tai_place bomb = tai_scene_place(scene, tai_objective_marker(site, &member->bot));
    if (member->task.action == TAI_ACTION_USE || tai_work_is_nearest(member, bomb.position)) {
        tai_work_use(member, "defusing the bomb", bomb, DEFUSING_REACH * scene->body_radius);
    } else {
        tai_formation_stand(member, bomb, tai_vec(1, 0, 0), TAI_TASK_ESCORT,
                            "covering the defusal");
    }
    return true;
}

static bool assign(tai_member *member)
{
    const tai_objective *bomb = loose_bomb(member->squad->field);
    return bomb && fetch(member, bomb);
}

static bool work(tai_member *member)
{
    const tai_objective *bomb = loose_bomb(member->squad->field);
    const tai_objective *site = tai_work_at_hand(member, TAI_OBJECTIVE_USE);
    if (bomb) {
        return site && plant(member, bomb, site);
    }
    return site && site->state == TAI_DROPPED && defuse(member, site);
}

const tai_mode tai_mode_bomb = {
    .name = "bomb",
    .orders = {TAI_A, TAI_A, TAI_A, TAI_A, TAI_A, TAI_A, TAI_A, TAI_A},
    .squad_cap = 16,
    .tactics = {.spread_out = true, .baseless = true, .assign = assign, .work = work},
    .by_side = true};

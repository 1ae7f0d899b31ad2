/* A game's own mode: its rules first, then those of the mode that it is like. */
#include "base/geometry.h"
#include "base/sized.h"
#include "base/text.h"
#include "squad/duties.h"
#include "squad/work.h"
#include "teamai/world_state.h"

_Static_assert(offsetof(tai_world, field) == 0, "a squad's battlefield leads back to its world");

static const tai_world *world_of(const tai_member *member)
{
    return (const tai_world *)member->squad->field;
}

static const tai_added_mode *mode_of(const tai_member *member)
{
    return (const tai_added_mode *)world_of(member)->mode;
}

static void take_up(tai_member *member, const tai_task_def *task)
{
    const tai_place place = tai_scene_place(member->bot.scene, task->position);
    char *why = tai_world_seat(world_of(member), member->bot.body)->task_why;
    tai_text_copy(why, TAI_TEXT_SIZE, task->reason ? task->reason : "the mode says so");
    if (task->use) {
        tai_work_use(member, why, place, tai_max(task->radius, member->bot.scene->body_radius));
    } else if (task->radius > 0.0F) {
        tai_duty_guard(member, task->kind, why, place, tai_vec(0, 0, 0));
        member->bot.task.radius = task->radius;
    } else {
        tai_duty_rush(member, task->kind, why, place);
    }
    member->bot.task.kind = task->kind;
}

static bool assign(tai_member *member)
{
    const tai_added_mode *mode = mode_of(member);
    const bool is_free = !member->holding && !tai_squad_led_by_human(member->squad);
    tai_task_def task = {0};
    if (is_free && mode->def.choose_task &&
        mode->def.choose_task(mode->def.user, world_of(member), member->bot.body->id, &task) &&
        (unsigned)task.kind <= TAI_TASK_ROAM && tai_is_finite(task.position) &&
        isfinite(task.radius)) {
        take_up(member, &task);
        return true;
    }
    return mode->inherited->assign && mode->inherited->assign(member);
}

static float threat(const tai_member *member, const tai_player *enemy, bool visible)
{
    const tai_added_mode *mode = mode_of(member);
    const float inherited =
        mode->inherited->threat ? mode->inherited->threat(member, enemy, visible) : 0.0F;
    const float own = mode->def.rate_enemy ? mode->def.rate_enemy(mode->def.user, world_of(member),
                                                                  member->bot.body->id, enemy->id)
                                           : 0.0F;
    return isfinite(own) ? inherited + own : inherited;
}

tai_status tai_mode_add(tai_world *world, const tai_mode_def *def, tai_error *error)
{
    tai_additions *additions = &world->additions;
    tai_mode_def given = {.size = sizeof given};
    if (!tai_sized_copy_with_pointers(&given, def) || !given.name) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "a mode's def needs its size and a name");
    }
    const bool taken = tai_mode_named(world, given.name, NULL) != NULL;
    const tai_status status =
        tai_addition_check("mode", given.name, taken, additions->mode_count, error);
    if (status != TAI_OK) {
        return status;
    }
    const tai_mode *like = given.like ? tai_mode_named(NULL, given.like, error) : &tai_mode_general;
    if (!like) {
        return TAI_ERR_ARGUMENT;
    }
    tai_added_mode *added = &additions->modes[additions->mode_count++];
    *added = (tai_added_mode){
        .mode = *like, .tactics = *like->tactics, .inherited = like->tactics, .def = given};
    tai_text_copy(added->name, sizeof added->name, given.name);
    added->mode.name = added->name;
    added->mode.tactics = &added->tactics;
    added->tactics.assign = assign;
    added->tactics.threat = threat;
    return TAI_OK;
}

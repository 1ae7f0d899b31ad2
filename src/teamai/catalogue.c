#include "teamai/catalogue.h"

#include "base/sized.h"
#include "modes/built_in.h"
#include "modes/work.h"
#include "squad/tasks.h"
#include "teamai/draft.h"
#include "teamai/strategies.h"

#include <string.h>

const tai_mode *tai_catalogue_mode(const tai_catalogue *catalogue, int index)
{
    int built_in = 0;
    while (tai_built_in_mode(built_in)) {
        built_in++;
    }
    if (index < built_in) {
        return tai_built_in_mode(index);
    }
    const int added = index - built_in;
    return catalogue && added < catalogue->mode_count ? &catalogue->modes[added].mode : NULL;
}

const tai_mode *tai_catalogue_find_mode(const tai_catalogue *catalogue, const char *name,
                                        tai_error *error)
{
    char known[TAI_MESSAGE_SIZE] = "";
    const tai_mode *mode = NULL;
    for (int i = 0; (mode = tai_catalogue_mode(catalogue, i)) != NULL; i++) {
        if (tai_text_equal(name, mode->name)) {
            return mode;
        }
        tai_text_append(known, sizeof known, "%s%s", i > 0 ? ", " : "", mode->name);
    }
    tai_fail(error, TAI_ERR_ARGUMENT, "there is no mode \"%s\"; the modes are %s", name, known);
    return NULL;
}

const tai_strategy *tai_catalogue_strategy(const tai_catalogue *catalogue, int index)
{
    enum { BUILT_IN = 2 };
    static const tai_strategy *const built_in[BUILT_IN] = {&tai_strategy_adaptive,
                                                           &tai_strategy_classic};
    if (index < BUILT_IN) {
        return built_in[index];
    }
    const int added = index - BUILT_IN;
    return catalogue && added < catalogue->strategy_count ? &catalogue->strategies[added].strategy
                                                          : NULL;
}

const tai_strategy *tai_catalogue_find_strategy(const tai_catalogue *catalogue, const char *name,
                                                tai_error *error)
{
    char known[TAI_MESSAGE_SIZE] = "";
    const tai_strategy *strategy = NULL;
    for (int i = 0; (strategy = tai_catalogue_strategy(catalogue, i)) != NULL; i++) {
        if (tai_text_equal(name, strategy->name)) {
            return strategy;
        }
        tai_text_append(known, sizeof known, "%s%s", i > 0 ? ", " : "", strategy->name);
    }
    tai_fail(error, TAI_ERR_ARGUMENT, "there is no strategy \"%s\"; the strategies are %s", name,
             known);
    return NULL;
}

const char *tai_catalogue_technique(const tai_catalogue *catalogue, int index)
{
#define WORD_OF(name, word) word,
    static const char *const built_in[] = {TAI_TECHNIQUE_LIST(WORD_OF)};
#undef WORD_OF
    if (index < TAI_TECHNIQUE_COUNT) {
        return built_in[index];
    }
    const int added = index - TAI_TECHNIQUE_COUNT;
    return catalogue && added < catalogue->technique_count ? catalogue->techniques[added] : NULL;
}

bool tai_catalogue_has_technique(const tai_catalogue *catalogue, const char *name)
{
    bool found = false;
    for (int i = 0; !found && tai_catalogue_technique(catalogue, i); i++) {
        found = tai_text_equal(name, tai_catalogue_technique(catalogue, i));
    }
    return found;
}

static const char NAME_CHARACTERS[] =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_";

/* May one more `kind`, such as "mode", have this name, after `count` others? */
static tai_status check_addition(const char *kind, const char *name, bool taken, int count,
                                 tai_error *error)
{
    const size_t length = strspn(name, NAME_CHARACTERS);
    if (length == 0 || length >= TAI_NAME_SIZE || name[length] != '\0') {
        return tai_fail(error, TAI_ERR_ARGUMENT, "a %s's name is 1 to %d letters, digits, - or _",
                        kind, TAI_NAME_SIZE - 1);
    }
    if (taken) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "there is a %s \"%s\" already", kind, name);
    }
    if (count == TAI_MAX_ADDED) {
        return tai_fail(error, TAI_ERR_FULL, "no room for the %s \"%s\": the limit is %d", kind,
                        name, TAI_MAX_ADDED);
    }
    return TAI_OK;
}

tai_status tai_catalogue_add_technique(tai_catalogue *catalogue, const char *name, tai_error *error)
{
    name = name ? name : "";
    const bool built_in = tai_catalogue_has_technique(NULL, name);
    if (!built_in && tai_catalogue_has_technique(catalogue, name)) {
        return TAI_OK;
    }
    const tai_status status =
        check_addition("technique", name, built_in, catalogue->technique_count, error);
    if (status == TAI_OK) {
        tai_text_copy(catalogue->techniques[catalogue->technique_count++], TAI_NAME_SIZE, name);
    }
    return status;
}

/* A game's own mode: its rules first, then those of the mode that it is like */

static const tai_added_mode *mode_of(const tai_member *member)
{
    return member->squad->field->tactics->context;
}

/* False, with no change, if the game's task is not sound. */
static bool take_up(tai_member *member, const tai_task_def *task)
{
    if ((unsigned)task->kind > TAI_TASK_ROAM || !tai_is_finite(task->position) ||
        !isfinite(task->radius)) {
        return false;
    }
    const tai_place place = tai_scene_place(member->bot.self.scene, task->position);
    char *why = member->task_reason;
    tai_text_copy(why, TAI_TEXT_SIZE, task->reason ? task->reason : "the mode says so");
    if (task->use) {
        tai_work_use(member, why, place,
                     tai_max(task->radius, member->bot.self.scene->body_radius));
    } else if (task->radius > 0.0F) {
        tai_task_guard(member, task->kind, why, place, tai_vec(0, 0, 0));
        member->task.radius = task->radius;
    } else {
        tai_task_rush(member, task->kind, why, place);
    }
    member->task.kind = task->kind;
    return true;
}

static bool assign(tai_member *member)
{
    const tai_added_mode *mode = mode_of(member);
    const bool is_free = !member->holding && !tai_squad_led_by_human(member->squad);
    tai_task_def task = {0};
    if (is_free && mode->def.choose_task &&
        mode->def.choose_task(mode->def.user, mode->world, member->bot.self.body->id, &task) &&
        take_up(member, &task)) {
        return true;
    }
    return mode->inherited->assign && mode->inherited->assign(member);
}

static float threat(const tai_member *member, tai_player_id enemy, const tai_sensation *seen)
{
    const tai_added_mode *mode = mode_of(member);
    const float inherited =
        mode->inherited->threat ? mode->inherited->threat(member, enemy, seen) : 0.0F;
    const float own = mode->def.rate_enemy ? mode->def.rate_enemy(mode->def.user, mode->world,
                                                                  member->bot.self.body->id, enemy)
                                           : 0.0F;
    return isfinite(own) ? inherited + own : inherited;
}

tai_status tai_catalogue_add_mode(tai_catalogue *catalogue, const tai_world *world,
                                  const tai_mode_def *def, tai_error *error)
{
    tai_mode_def given = {.size = sizeof given};
    if (!tai_sized_copy_with_pointers(&given, def) || !given.name) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "a mode's def needs its size and a name");
    }
    const bool taken = tai_catalogue_find_mode(catalogue, given.name, NULL) != NULL;
    const tai_status status =
        check_addition("mode", given.name, taken, catalogue->mode_count, error);
    if (status != TAI_OK) {
        return status;
    }
    const tai_mode *like =
        given.like ? tai_catalogue_find_mode(NULL, given.like, error) : &tai_mode_general;
    if (!like) {
        return TAI_ERR_ARGUMENT;
    }
    tai_added_mode *added = &catalogue->modes[catalogue->mode_count++];
    *added =
        (tai_added_mode){.mode = *like, .inherited = &like->tactics, .def = given, .world = world};
    tai_text_copy(added->name, sizeof added->name, given.name);
    added->mode.name = added->name;
    added->mode.like = like->name;
    added->mode.tactics.context = added;
    added->mode.tactics.assign = assign;
    added->mode.tactics.threat = threat;
    return TAI_OK;
}

/* A game's own strategy: it states the needs, and the adaptive strategy's draft fills them */

static void reassess(tai_team_ai *ai)
{
    const tai_added_strategy *added = ai->strategy->context;
    tai_draft_for(ai, &added->def, added->world);
}

tai_status tai_catalogue_add_strategy(tai_catalogue *catalogue, const tai_world *world,
                                      const tai_strategy_def *def, tai_error *error)
{
    tai_strategy_def given = {.size = sizeof given};
    if (!tai_sized_copy_with_pointers(&given, def) || !given.name || !given.reassess) {
        return tai_fail(error, TAI_ERR_ARGUMENT,
                        "a strategy's def needs its size, a name and a reassess function");
    }
    const bool taken = tai_catalogue_find_strategy(catalogue, given.name, NULL) != NULL;
    const tai_status status =
        check_addition("strategy", given.name, taken, catalogue->strategy_count, error);
    if (status != TAI_OK) {
        return status;
    }
    tai_added_strategy *added = &catalogue->strategies[catalogue->strategy_count++];
    *added = (tai_added_strategy){.strategy = tai_strategy_adaptive, .def = given, .world = world};
    tai_text_copy(added->name, sizeof added->name, given.name);
    added->strategy.name = added->name;
    added->strategy.reassess = reassess;
    added->strategy.context = added;
    return TAI_OK;
}

/* A game's own plan */

static bool plan_suits(const tai_plan *plan, const tai_squad *squad)
{
    const tai_added_plan *added = plan->context;
    return added->def.suits(added->def.user, added->world, squad->id);
}

static void step_plan(tai_squad *squad)
{
    const tai_added_plan *added = squad->mission.plan->context;
    const tai_phase phase = added->def.step
                                ? added->def.step(added->def.user, added->world, squad->id)
                                : TAI_PHASE_MOVE;
    squad->mission.phase = (unsigned)phase <= TAI_PHASE_FALL_BACK ? phase : TAI_PHASE_NONE;
}

static bool assign_by_plan(tai_member *member)
{
    const tai_added_plan *added = member->squad->mission.plan->context;
    tai_task_def task = {0};
    return added->def.choose_task(added->def.user, added->world, member->bot.self.body->id,
                                  &task) &&
           take_up(member, &task);
}

tai_status tai_catalogue_add_plan(tai_catalogue *catalogue, tai_game *game, const tai_world *world,
                                  const tai_plan_def *def, tai_error *error)
{
    tai_plan_def given = {.size = sizeof given};
    if (!tai_sized_copy_with_pointers(&given, def) || !given.name || !given.suits ||
        !given.choose_task) {
        return tai_fail(error, TAI_ERR_ARGUMENT,
                        "a plan's def needs its size, a name, and suits and choose_task functions");
    }
    bool taken = false;
    for (int i = 0; i < game->added_plan_count; i++) {
        taken |= tai_text_equal(given.name, catalogue->plans[i].name);
    }
    const tai_status status =
        check_addition("plan", given.name, taken, game->added_plan_count, error);
    if (status != TAI_OK) {
        return status;
    }
    tai_added_plan *added = &catalogue->plans[game->added_plan_count];
    *added = (tai_added_plan){.plan = {.name = added->name,
                                       .step = step_plan,
                                       .assign = assign_by_plan,
                                       .suits = plan_suits,
                                       .context = added},
                              .def = given,
                              .world = world};
    tai_text_copy(added->name, sizeof added->name, given.name);
    game->added_plans[game->added_plan_count++] = &added->plan;
    return TAI_OK;
}

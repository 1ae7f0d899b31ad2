/* The public calls: they check what they are given, and pass it to the slots, the level, the
 * armoury or the controller. */
#include "teamai/shooter.h"

#include "base/geometry.h"
#include "base/memory.h"
#include "base/sized.h"
#include "base/text.h"
#include "shooter/checkup.h"
#include "shooter/reach.h"
#include "shooter/spot_store.h"

#include <stdarg.h>
#include <stdio.h>

struct tai_shooter {
    tai_shooter_def def; /* its `physics` and `game` point at the next two */
    tai_nav3d_physics physics;
    tai_nav3d_game game;
    tai_allocator allocator;

    tai_world *world;
    tai_recorder *recorder;
    tai_admin admin;
    tai_slots slots;
    tai_level level;
    tai_armoury armoury;
    tai_controller controller;
    tai_checkup checkup;
    tai_spot_store spots;
    bool spots_changed; /* in this step */
};

/* Checks. `call` is the name of the public function. */

TAI_PRINTF(3, 4)
static tai_status misuse(tai_shooter *shooter, const char *call, const char *format, ...)
{
    char cause[TAI_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    if (tai_admin_is_news(&shooter->admin, call)) {
        tai_admin_tell(&shooter->admin, "%s: %s", call, cause);
    }
    return TAI_ERR_ARGUMENT;
}

#define NO_SUCH_SLOT "the slot is %d; it must be from 0 to %d"
#define NO_SUCH_TEAM "the team is %d; it must be from 0 to %d"

static bool is_slot(const tai_shooter *shooter, int slot)
{
    return slot >= 0 && slot < shooter->slots.count;
}

static bool is_team(const tai_shooter *shooter, tai_team team)
{
    return (int)team >= 0 && (int)team < shooter->slots.team_count;
}

static tai_player_id id_in(const tai_shooter *shooter, int slot)
{
    return tai_slots_player(&shooter->slots, slot)->id;
}

static tai_status check_player(tai_shooter *shooter, const char *call, int slot)
{
    if (!is_slot(shooter, slot)) {
        return misuse(shooter, call, NO_SUCH_SLOT, slot, shooter->slots.count - 1);
    }
    return id_in(shooter, slot).bits != 0 ? TAI_OK : TAI_ERR_STALE_ID;
}

static tai_status check_bot(tai_shooter *shooter, const char *call, int slot)
{
    const tai_status status = check_player(shooter, call, slot);
    return status != TAI_OK || shooter->slots.players[slot].is_bot
               ? status
               : misuse(shooter, call, "the player in slot %d is not a bot of ours", slot);
}

/* For two players, of whom the second may be missing. */
static tai_status check_pair(tai_shooter *shooter, const char *call, int first, int second)
{
    return second == TAI_NO_SLOT || is_slot(shooter, second) ? check_player(shooter, call, first)
                                                             : check_player(shooter, call, second);
}

static tai_status check_team(tai_shooter *shooter, const char *call, tai_team team)
{
    return is_team(shooter, team)
               ? TAI_OK
               : misuse(shooter, call, NO_SUCH_TEAM, (int)team, shooter->slots.team_count - 1);
}

static tai_status check_count(tai_shooter *shooter, const char *call, int count, int least,
                              int most)
{
    return count >= least && count <= most
               ? TAI_OK
               : misuse(shooter, call, "the number is %d; it must be from %d to %d", count, least,
                        most);
}

/* Starting */

static bool line_clear(void *user, tai_vec3 from, tai_vec3 to)
{
    return tai_level_sees(user, from, to);
}

/* Copies the def, and what it points at, into `made`. */
static tai_status read_def(tai_shooter *made, const tai_shooter_def *def, tai_error *error)
{
    tai_shooter_def *given = &made->def;
    given->size = sizeof *given;
    made->physics.size = sizeof made->physics;
    made->game.size = sizeof made->game;
    (void)tai_sized_copy(given, def);
    if (!tai_sized_copy(&made->physics, given->physics)) {
        return tai_fail(
            error, TAI_ERR_ARGUMENT,
            "a shooter's `physics` is NULL or has no size: call tai_nav3d_physics_init");
    }
    if (!tai_sized_copy_with_pointers(&made->game, given->game)) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "a shooter's `game` " TAI_NO_SIZE);
    }
    if (given->add_bot == NULL || given->remove_bot == NULL) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "a shooter needs both add_bot and remove_bot");
    }
    if (!(given->chest_share >= 0.0F && given->chest_share <= 1.0F)) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "chest_share is %g; it must be from 0 to 1",
                        (double)given->chest_share);
    }
    if (!(given->muzzle_drop >= 0.0F) || given->muzzle_drop > tai_max(made->physics.height, 0.0F)) {
        return tai_fail(error, TAI_ERR_ARGUMENT,
                        "muzzle_drop is %g; it must be from 0 to the body's height",
                        (double)given->muzzle_drop);
    }
    if (!(given->head_rise >= 0.0F) || given->head_rise > tai_max(made->physics.height, 0.0F)) {
        return tai_fail(error, TAI_ERR_ARGUMENT,
                        "head_rise is %g; it must be from 0 to the body's height",
                        (double)given->head_rise);
    }
    given->world = NULL;
    given->physics = &made->physics;
    given->game = &made->game;
    return TAI_OK;
}

static tai_status make_world(tai_shooter *made, tai_world_def def, tai_error *error)
{
    def.space = TAI_SPACE_3D;
    def.run_speed = made->physics.run_speed;
    def.body_radius = made->physics.radius;
    def.line_clear = line_clear;
    def.walk_clear = NULL;
    def.travel_seconds = NULL;
    def.game_walks = false;
    def.user = &made->level;
    tai_status status = tai_world_create(&def, &made->world, error);
    if (status == TAI_OK && made->physics.hook_speed > 0.0F) {
        status = tai_technique_add(made->world, "hooking", error);
    }
    return status == TAI_OK ? tai_technique_add(made->world, "diving", error) : status;
}

static tai_status make_parts(tai_shooter *made, tai_error *error)
{
    made->admin = (tai_admin){.print = made->def.print, .user = made->def.user};
    made->spots = (tai_spot_store){made->def.user, made->def.load_spots, made->def.save_spots};
    made->level = (tai_level){.world = made->world, .game = &made->def, .admin = &made->admin};
    /* A trial start finds any flaw in the physics now, and not at the first map. */
    const tai_status status = tai_level_open(&made->level, &made->physics, error);
    tai_level_close(&made->level);
    if (status != TAI_OK) {
        return status;
    }
    const bool has_slots = tai_slots_init(&made->slots, made->world, &made->def, &made->admin);
    made->controller = (tai_controller){
        .slots = &made->slots,
        .level = &made->level,
        .armoury = &made->armoury,
        .pawns = tai_allocate(&made->allocator, (size_t)made->slots.count, sizeof(tai_pawn))};
    return has_slots && made->controller.pawns != NULL
               ? TAI_OK
               : tai_fail(error, TAI_ERR_MEMORY, "no memory for %d slots", made->slots.count);
}

tai_status tai_shooter_create(const tai_shooter_def *def, tai_shooter **shooter, tai_error *error)
{
    *shooter = NULL;
    tai_shooter_def given = {.size = sizeof given};
    tai_world_def world;
    tai_world_def_init(&world, sizeof world);
    if (!tai_sized_copy_with_pointers(&given, def)) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "a shooter's def " TAI_NO_SIZE);
    }
    if (given.world != NULL && !tai_sized_copy_with_pointers(&world, given.world)) {
        return tai_fail(error, TAI_ERR_ARGUMENT,
                        "a shooter's `world` has no size: call tai_world_def_init");
    }
    tai_shooter *made = tai_allocate(&world.allocator, 1, sizeof *made);
    if (made == NULL) {
        return tai_fail(error, TAI_ERR_MEMORY, "no memory for a shooter");
    }
    made->allocator = world.allocator;
    tai_status status = read_def(made, &given, error);
    status = status == TAI_OK ? make_world(made, world, error) : status;
    status = status == TAI_OK ? make_parts(made, error) : status;
    if (status == TAI_OK) {
        *shooter = made;
    } else {
        tai_shooter_destroy(made);
    }
    return status;
}

void tai_shooter_destroy(tai_shooter *shooter)
{
    if (shooter == NULL) {
        return;
    }
    const tai_allocator allocator = shooter->allocator;
    tai_level_close(&shooter->level);
    tai_release(&allocator, shooter->controller.pawns);
    tai_slots_release(&shooter->slots, &allocator);
    tai_world_destroy(shooter->world);
    tai_release(&allocator, shooter);
}

tai_world *tai_shooter_world(const tai_shooter *shooter)
{
    return shooter->world;
}

void tai_shooter_set_recorder(tai_shooter *shooter, tai_recorder *recorder)
{
    shooter->recorder = recorder;
}

tai_status tai_shooter_set_weapon(tai_shooter *shooter, int index, const tai_weapon_def *weapon,
                                  const tai_shooter_handling *handling, tai_error *error)
{
    return tai_armoury_set(&shooter->armoury, shooter->world, index, weapon, handling, error);
}

bool tai_shooter_wants_weapon(const tai_shooter *shooter, uint32_t carried)
{
    return !tai_armoury_has_good_weapon(&shooter->armoury, carried);
}

/* Maps */

static void end_lives(tai_shooter *shooter)
{
    for (int slot = 0; slot < shooter->slots.count; slot++) {
        tai_controller_end_life(&shooter->controller, slot);
    }
}

tai_status tai_shooter_set_map(tai_shooter *shooter, const char *name, const char *mode,
                               const tai_nav3d_physics *physics, tai_error *error)
{
    tai_level_close(&shooter->level);
    end_lives(shooter);
    tai_admin_new_map(&shooter->admin);
    shooter->checkup = (tai_checkup){0};
    const tai_status status = tai_world_set_map(shooter->world, name, mode, error);
    if (status != TAI_OK) {
        return status;
    }
    tai_slots_begin_map(&shooter->slots);
    tai_error problem;
    if (tai_recorder_next_map(shooter->recorder, shooter->world, NULL, &problem) != TAI_OK) {
        tai_admin_tell(&shooter->admin, "%s is not recorded: %s", name, problem.message);
    }
    if (tai_spot_store_load(&shooter->spots, shooter->world, &problem) != TAI_OK) {
        tai_admin_tell(&shooter->admin, "%s", problem.message);
    }
    if (shooter->def.map_set != NULL) {
        shooter->def.map_set(shooter->def.user);
    }
    return tai_level_open(&shooter->level, physics != NULL ? physics : &shooter->physics, error);
}

tai_status tai_shooter_add_entity(tai_shooter *shooter, const tai_nav3d_entity *entity,
                                  tai_error *error)
{
    return tai_level_add_entity(&shooter->level, entity, error);
}

tai_status tai_shooter_add_objective(tai_shooter *shooter, const tai_objective_def *def,
                                     tai_objective_id *id, tai_error *error)
{
    return tai_level_add_objective(&shooter->level, def, id, error);
}

tai_status tai_shooter_add_item(tai_shooter *shooter, const tai_item_def *def, tai_item_id *id,
                                tai_error *error)
{
    return tai_level_add_item(&shooter->level, def, id, error);
}

tai_status tai_shooter_add_charger(tai_shooter *shooter, const tai_item_def *def,
                                   const tai_box *box, tai_item_id *id, tai_error *error)
{
    return tai_level_add_charger(&shooter->level, def, box, id, error);
}

void tai_shooter_restart(tai_shooter *shooter)
{
    end_lives(shooter);
    tai_match_report_restart(shooter->world);
}

/* Who plays */

const tai_shooter_player *tai_shooter_player_in(const tai_shooter *shooter, int slot)
{
    return tai_slots_player(&shooter->slots, slot);
}

int tai_shooter_slot_of(const tai_shooter *shooter, tai_player_id id)
{
    return tai_slots_find(&shooter->slots, id);
}

tai_status tai_shooter_set_player(tai_shooter *shooter, int slot, const tai_player_def *def,
                                  tai_error *error)
{
    tai_player_def given = {.size = sizeof given};
    if (!is_slot(shooter, slot)) {
        return tai_fail(error, TAI_ERR_ARGUMENT, NO_SUCH_SLOT, slot, shooter->slots.count - 1);
    }
    if (!tai_sized_copy_with_pointers(&given, def)) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "a player's def " TAI_NO_SIZE);
    }
    if (given.is_bot || shooter->slots.players[slot].is_bot) {
        return tai_fail(error, TAI_ERR_ARGUMENT,
                        "the player in slot %d is a bot of ours, which comes through add_bot and "
                        "changes team through tai_shooter_report_team",
                        slot);
    }
    if (given.name == NULL) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "the player in slot %d has no name", slot);
    }
    if (given.team != TAI_TEAM_NONE && !is_team(shooter, given.team)) {
        return tai_fail(error, TAI_ERR_ARGUMENT, NO_SUCH_TEAM, (int)given.team,
                        shooter->slots.team_count - 1);
    }
    return tai_slots_set_player(&shooter->slots, slot, &given, error);
}

tai_status tai_shooter_report_team(tai_shooter *shooter, int slot, tai_team team)
{
    tai_status status = check_player(shooter, __func__, slot);
    /* Only others can be spectators. */
    if (status == TAI_OK && (team != TAI_TEAM_NONE || shooter->slots.players[slot].is_bot)) {
        status = check_team(shooter, __func__, team);
    }
    if (status == TAI_OK) {
        tai_slots_set_team(&shooter->slots, slot, team);
    }
    return status;
}

tai_status tai_shooter_report_left(tai_shooter *shooter, int slot)
{
    const tai_status status = check_player(shooter, __func__, slot);
    if (status == TAI_OK) {
        tai_slots_clear(&shooter->slots, slot);
    }
    return status;
}

tai_status tai_shooter_report_kick(tai_shooter *shooter, int slot)
{
    const tai_status status = check_bot(shooter, __func__, slot);
    if (status == TAI_OK) {
        tai_slots_note_kick(&shooter->slots, slot);
    }
    return status;
}

uint32_t tai_shooter_report_refusal(tai_shooter *shooter, int slot, int count)
{
    (void)check_bot(shooter, __func__, slot);
    return tai_slots_note_refusal(&shooter->slots, slot, count);
}

void tai_shooter_set_free_slots(tai_shooter *shooter, int count)
{
    tai_slots_set_free(&shooter->slots, count);
}

tai_status tai_shooter_set_bot_teams(tai_shooter *shooter, int count)
{
    const tai_status status = check_count(shooter, __func__, count, 0, shooter->slots.team_count);
    if (status == TAI_OK) {
        tai_slots_set_bot_teams(&shooter->slots, count);
    }
    return status;
}

tai_status tai_shooter_set_roster(tai_shooter *shooter, tai_team team, const tai_roster *roster)
{
    const tai_status status = check_team(shooter, __func__, team);
    if (status != TAI_OK) {
        return status;
    }
    if (tai_team_set_roster(shooter->world, team, roster) != TAI_OK) {
        return misuse(shooter, __func__, "the roster was read for a world with other strategies");
    }
    tai_slots_start_afresh(&shooter->slots);
    return TAI_OK;
}

tai_status tai_shooter_set_team_size(tai_shooter *shooter, tai_team team, int size)
{
    tai_status status = check_team(shooter, __func__, team);
    if (status == TAI_OK) {
        status = check_count(shooter, __func__, size, TAI_FILL_ROSTER, TAI_MAX_TEAM_SIZE);
    }
    if (status == TAI_OK) {
        tai_slots_set_size(&shooter->slots, team, size);
    }
    return status;
}

tai_status tai_shooter_limit_team(tai_shooter *shooter, tai_team team, int limit)
{
    tai_status status = check_team(shooter, __func__, team);
    if (status == TAI_OK) {
        status = check_count(shooter, __func__, limit, 0, INT32_MAX);
    }
    if (status == TAI_OK) {
        tai_slots_limit_team(&shooter->slots, team, limit);
    }
    return status;
}

tai_status tai_shooter_add_bot(tai_shooter *shooter, tai_team team, const char *name,
                               tai_error *error)
{
    const tai_player_def def = {.size = sizeof def,
                                .team = tai_slots_team_for(&shooter->slots, team),
                                .is_bot = true,
                                .name = name};
    tai_player_id id;
    if (!is_team(shooter, team)) {
        return tai_fail(error, TAI_ERR_ARGUMENT, NO_SUCH_TEAM, (int)team,
                        shooter->slots.team_count - 1);
    }
    if (tai_slots_free(&shooter->slots) <= 0) {
        return tai_fail(error, TAI_ERR_FULL, "no player slot is free");
    }
    const tai_status status = tai_player_add(shooter->world, &def, &id, error);
    return status != TAI_OK || tai_slots_admit_bot(&shooter->slots, id)
               ? status
               : tai_fail(error, TAI_ERR_REFUSED, "the game refused the bot");
}

tai_status tai_shooter_remove_bot(tai_shooter *shooter, int slot)
{
    const tai_status status = check_bot(shooter, __func__, slot);
    if (status == TAI_OK) {
        tai_slots_remove_bot(&shooter->slots, slot);
    }
    return status;
}

/* What the game reports */

tai_status tai_shooter_report_body(tai_shooter *shooter, int slot, const tai_shooter_body *body)
{
    const tai_status status = check_player(shooter, __func__, slot);
    if (status != TAI_OK) {
        return status;
    }
    tai_shooter_body given = {.size = sizeof given};
    const char *flaw =
        tai_sized_copy_with_pointers(&given, body) ? tai_body_flaw(&given) : TAI_NO_SIZE;
    if (flaw != NULL) {
        return misuse(shooter, __func__, "the body in slot %d %s", slot, flaw);
    }
    tai_controller_take_body(&shooter->controller, slot, &given);
    return TAI_OK;
}

tai_status tai_shooter_report_kill(tai_shooter *shooter, int victim, int killer)
{
    const tai_status status = check_pair(shooter, __func__, victim, killer);
    if (status != TAI_OK) {
        return status;
    }
    const tai_player_id by = id_in(shooter, killer != victim ? killer : TAI_NO_SLOT);
    tai_controller_end_life(&shooter->controller, victim);
    tai_recorder_kill(shooter->recorder, id_in(shooter, victim), by);
    return tai_player_report_kill(shooter->world, id_in(shooter, victim), by);
}

tai_status tai_shooter_report_damage(tai_shooter *shooter, int victim, int attacker)
{
    const bool unknown = attacker == TAI_UNKNOWN_SLOT;
    const tai_status status =
        check_pair(shooter, __func__, victim, unknown ? TAI_NO_SLOT : attacker);
    if (status != TAI_OK) {
        return status;
    }
    const int blamed = unknown ? tai_controller_suspect(&shooter->controller, victim) : attacker;
    return tai_player_report_damage(shooter->world, id_in(shooter, victim), id_in(shooter, blamed));
}

static tai_status report_sound(tai_shooter *shooter, const char *call, int slot, float range)
{
    const tai_status status = check_player(shooter, call, slot);
    return status != TAI_OK ||
                   tai_player_report_noise(shooter->world, id_in(shooter, slot), range) == TAI_OK
               ? status
               : misuse(shooter, call, "the range is %g; it must be finite and 0 or more",
                        (double)range);
}

tai_status tai_shooter_report_shot(tai_shooter *shooter, int slot, float range)
{
    const tai_status status = report_sound(shooter, __func__, slot, range);
    if (status == TAI_OK) {
        tai_controller_note_shot(&shooter->controller, slot);
    }
    return status;
}

tai_status tai_shooter_report_noise(tai_shooter *shooter, int slot, float range)
{
    return report_sound(shooter, __func__, slot, range);
}

tai_status tai_shooter_report_objective(tai_shooter *shooter, tai_objective_id id,
                                        const tai_shooter_objective *facts)
{
    tai_shooter_objective given = {.size = sizeof given};
    if (!tai_sized_copy(&given, facts)) {
        return misuse(shooter, __func__, "the report " TAI_NO_SIZE);
    }
    const bool carried = given.state == TAI_CARRIED;
    if (carried && !is_slot(shooter, given.carrier)) {
        return check_player(shooter, __func__, given.carrier);
    }
    const tai_vec3 position = given.state != TAI_AT_HOME ? given.position : tai_vec(0, 0, 0);
    const tai_objective_facts own = {.size = sizeof own,
                                     .owner = given.owner,
                                     .disabled = given.disabled,
                                     .state = given.state,
                                     .carrier =
                                         id_in(shooter, carried ? given.carrier : TAI_NO_SLOT),
                                     .position = tai_level_to_world(&shooter->level, position),
                                     .progress = given.progress,
                                     .heard_within = given.heard_within};
    const tai_status status = tai_objective_report(shooter->world, id, &own);
    return status != TAI_ERR_ARGUMENT
               ? status
               : misuse(shooter, __func__,
                        "the report has an unknown owner or state, or a number that is not finite");
}

tai_status tai_shooter_report_item(tai_shooter *shooter, tai_item_id id, bool present)
{
    return tai_item_report(shooter->world, id, present);
}

tai_status tai_shooter_report_match(tai_shooter *shooter, const tai_match_facts *facts)
{
    return tai_match_report(shooter->world, facts) == TAI_OK
               ? TAI_OK
               : misuse(shooter, __func__,
                        "the report has no size, or a time that is out of range");
}

tai_status tai_shooter_hear(tai_shooter *shooter, int slot, const char *line)
{
    tai_status status = check_player(shooter, __func__, slot);
    if (status != TAI_OK) {
        return status;
    }
    if (line == NULL) {
        return misuse(shooter, __func__, "the line is NULL");
    }
    status = tai_player_say(shooter->world, id_in(shooter, slot), line);
    tai_recorder_chat(shooter->recorder, id_in(shooter, slot), line, status);
    return status;
}

/* Playing */

void tai_shooter_survey(tai_shooter *shooter, uint32_t effort)
{
    tai_level_survey(&shooter->level, effort);
}

void tai_shooter_survey_in_frame(tai_shooter *shooter, uint32_t frame_us)
{
    tai_level_survey_in_frame(&shooter->level, frame_us);
}

/* That a bot finds no way to a place is news once, and only after the survey. */
static bool is_news(tai_shooter *shooter, const tai_event *warning)
{
    char place[TAI_TEXT_SIZE] = "";
    tai_text_append(place, sizeof place, "%.0f %.0f %.0f", (double)warning->point.x,
                    (double)warning->point.y, (double)warning->point.z);
    return warning->player.bits == 0 || (shooter->level.survey == TAI_SURVEY_COMPLETE &&
                                         tai_admin_is_news(&shooter->admin, place));
}

static void take_event(tai_shooter *shooter, const tai_event *event)
{
    tai_recorder_event(shooter->recorder, event);
    tai_slots_take_event(&shooter->slots, event);
    shooter->spots_changed |= event->kind == TAI_EVENT_SPOT_NAMED;
    if (event->kind == TAI_EVENT_WARNING && is_news(shooter, event)) {
        tai_admin_tell(&shooter->admin, "warning: %s", event->text);
    }
}

static void keep_spots(tai_shooter *shooter)
{
    tai_error problem;
    if (shooter->spots_changed &&
        tai_spot_store_save(&shooter->spots, shooter->world, &problem) != TAI_OK &&
        tai_admin_is_news(&shooter->admin, __func__)) {
        tai_admin_tell(&shooter->admin, "%s", problem.message);
    }
    shooter->spots_changed = false;
}

void tai_shooter_step(tai_shooter *shooter, uint32_t elapsed_ms)
{
    if (!shooter->def.game_surveys) {
        tai_level_survey_in_frame(&shooter->level,
                                  elapsed_ms < 1000 ? 1000 * elapsed_ms : UINT32_MAX);
    }
    if (elapsed_ms > 0) {
        shooter->controller.frame_ms = elapsed_ms;
    }
    tai_checkup_step(&shooter->checkup, &shooter->controller, elapsed_ms);
    tai_slots_begin_step(&shooter->slots, elapsed_ms);
    tai_world_step(shooter->world, elapsed_ms);
    tai_recorder_step(shooter->recorder, elapsed_ms);
    tai_event event = {.size = sizeof event};
    while (tai_world_next_event(shooter->world, &event)) {
        take_event(shooter, &event);
    }
    tai_slots_end_step(&shooter->slots);
    keep_spots(shooter);
}

tai_status tai_shooter_drive(tai_shooter *shooter, int slot, tai_shooter_input *input)
{
    tai_shooter_input own = {.size = sizeof own, .look = tai_vec(1, 0, 0)};
    if (!tai_sized_copy(input, &own)) {
        return misuse(shooter, __func__, "the input " TAI_NO_SIZE);
    }
    const tai_status status = check_bot(shooter, __func__, slot);
    if (status == TAI_OK) {
        own = tai_controller_drive(&shooter->controller, slot);
        (void)tai_sized_copy(input, &own);
    }
    return status;
}

/* Looking inside */

tai_status tai_shooter_get(const tai_shooter *shooter, tai_shooter_info *info)
{
    tai_shooter_info own = {.size = sizeof own,
                            .slot_count = shooter->slots.count,
                            .free_slots = tai_slots_free(&shooter->slots),
                            .bot_teams = tai_slots_bot_teams(&shooter->slots),
                            .surveying = shooter->level.survey == TAI_SURVEY_ANNOUNCED,
                            .surveyed = shooter->level.survey == TAI_SURVEY_COMPLETE};
    tai_nav3d_progress progress = {.size = sizeof progress};
    if (shooter->level.nav != NULL) {
        (void)tai_nav3d_get_progress(shooter->level.nav, &progress);
    }
    own.node_count = progress.node_count;
    own.link_count = progress.link_count;
    for (int team = 0; team < shooter->slots.team_count; team++) {
        own.sizing[team] = tai_slots_sizing(&shooter->slots, (tai_team)team);
    }
    return tai_sized_copy(info, &own) ? TAI_OK : TAI_ERR_ARGUMENT;
}

uint64_t tai_shooter_now_ms(const tai_shooter *shooter)
{
    return shooter->slots.now_ms;
}

void tai_shooter_print_survey(const tai_shooter *shooter)
{
    tai_print_reach(&shooter->level);
}

int tai_shooter_path_ahead(const tai_shooter *shooter, int slot, tai_vec3 *points, int capacity)
{
    const tai_nav3d *nav = shooter->level.nav;
    return nav != NULL ? tai_nav3d_path_ahead(nav, id_in(shooter, slot), points, capacity) : 0;
}

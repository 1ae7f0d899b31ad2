#include "hosts/teeworlds/play/driver.h"

/* Inputs */

enum { AIM_LENGTH = 512 };

tai_status tw_driver_prepare(tw_driver *driver, tw_terrain *terrain, tai_random *random,
                             tai_error *error)
{
    if (driver->pilot == NULL) {
        driver->pilot = tw_pilot_create(terrain, tai_random_bits(random));
    }
    return driver->pilot != NULL ? TAI_OK : tai_fail(error, TAI_ERR_MEMORY, "out of memory");
}

/* The server takes any change of the aim vector for activity, so its length changes every second
 * and a bot that holds still is not kicked. */
static tw_input aimed_input(tw_vec direction, int32_t tick)
{
    const int length = AIM_LENGTH * (1 + tick / TW_TICKS_PER_SECOND % 2);
    const tw_vec aim =
        tw_scale(tw_length(direction) > 0 ? direction : (tw_vec){1, 0}, (float)length);
    return (tw_input){.aim_x = (int32_t)lroundf(aim.x), .aim_y = (int32_t)lroundf(aim.y)};
}

/* A shot leaves when its input arrives, along that input's aim, while the hook uses the aim of
 * the input for its tick. So the trigger is tapped, never held, and only where the aim is free. */
void tw_driver_drive(tw_driver *driver, const tw_drive *drive, tw_inputs *inputs)
{
    const int32_t first = inputs->first_tick;
    const int count = inputs->count;
    if (count == 0) {
        return;
    }
    tw_step steps[TW_PILOT_MAX_STEPS];
    tw_pilot_steer(driver->pilot, &drive->scene, &drive->goal, first, steps, count);

    const tw_attack *attack = &drive->attack;
    bool fire =
        attack->fire && attack->weapon == driver->asked_for &&
        ((int)attack->weapon != drive->own->weapon || tw_can_fire(&driver->inventory, drive->own));
    driver->asked_for = attack->weapon;
    driver->fire_count += driver->fire_count % 2;
    for (int i = 0; i < count; i++) {
        const tw_controls *controls = &steps[i].controls;
        tw_input input = aimed_input(attack->aim, first);
        if (steps[i].needs_aim) {
            input.aim_x = controls->aim_x;
            input.aim_y = controls->aim_y;
        } else if (fire) {
            driver->fire_count += 2;
            fire = false;
        }
        input.direction = (int)controls->direction;
        input.jump = controls->jump;
        input.hook = controls->hook;
        input.fire_count = driver->fire_count;
        input.weapon = attack->weapon;
        inputs->list[i] = input;
    }
}

void tw_driver_rest(tw_driver *driver, bool respawn, tw_inputs *inputs)
{
    if ((driver->fire_count % 2 == 1) != respawn) {
        driver->fire_count++;
    }
    tw_input input = aimed_input((tw_vec){0, 0}, inputs->first_tick);
    input.fire_count = driver->fire_count;
    input.weapon = driver->asked_for = TW_GUN;
    for (int i = 0; i < inputs->count; i++) {
        inputs->list[i] = input;
    }
}

void tw_driver_reset(tw_driver *driver)
{
    tw_pilot_destroy(driver->pilot);
    *driver = (tw_driver){0};
}

/* Intents */

/* The bots share this much planning effort, down to the least with which each still moves well. */
enum { SHARED_EFFORT = 4 * TW_PILOT_USUAL_EFFORT, LEAST_EFFORT = 20 };

enum { NOTICE_TICKS = 6 }; /* a grenade is not reacted to before this age */

static bool is_flag_stand(const tw_level *level, tw_vec point)
{
    return tw_distance(level->stands[TW_RED], point) < 1 ||
           tw_distance(level->stands[TW_BLUE], point) < 1;
}

static tw_goal goal_meant_by(const tai_intent *intent, tai_task_kind task)
{
    return (tw_goal){.moving = intent->moving,
                     .position = tw_from_core(intent->goal),
                     .radius = intent->goal_radius,
                     .stay = task == TAI_TASK_DEFEND || task == TAI_TASK_HOLD ||
                             task == TAI_TASK_FOLLOW || task == TAI_TASK_HIDE ||
                             task == TAI_TASK_REGROUP,
                     .speed = intent->speed,
                     .hop = intent->hop};
}

static tw_goal goal_of(const tw_level *level, const tw_turn *turn, const tai_intent *intent,
                       tai_task_kind task)
{
    tw_goal goal = goal_meant_by(intent, task);
    goal.turns_back = is_flag_stand(level, goal.position);
    goal.effort = tw_clamp(SHARED_EFFORT / turn->bot_count, LEAST_EFFORT, SHARED_EFFORT);
    return goal;
}

/* Whether the keys already sent take the body to a flag stand. */
static bool is_bound_to_touch(const tw_pilot *pilot, const tw_drive *drive, int32_t first_tick)
{
    tw_body body = drive->scene.self;
    bool touches = tw_distance(body.position, drive->goal.position) < TW_FLAG_TOUCH_RADIUS;
    for (int tick = drive->scene.tick + 1; tick < first_tick && !touches; tick++) {
        tw_pilot_foresee(pilot, &body, tick - 1, tick);
        touches = tw_distance(body.position, drive->goal.position) < TW_FLAG_TOUCH_RADIUS;
    }
    return touches;
}

/* Turns a bot round as soon as it is sure to touch a flag. The server's word of a grab or a capture
 * comes a round trip later, and a bot that waited for it would linger among the defenders. */
static void turn_back_early(const tw_game *game, const tw_turn *turn, tai_task_kind task,
                            const tw_pilot *pilot, int32_t first_tick, tw_drive *drive)
{
    const tw_team ours = game->frame.players[turn->client].team;
    const tw_team theirs = tw_other_team(ours);
    const tw_team there = task == TAI_TASK_CARRY ? ours : theirs;
    if ((task != TAI_TASK_CARRY && task != TAI_TASK_ATTACK) ||
        tw_distance(game->level.stands[there], drive->goal.position) >= 1) {
        return;
    }
    const bool carries = game->frame.flags[theirs].carrier == turn->client;
    if (carries != (task == TAI_TASK_CARRY) ||
        (game->frame.flags[there].carrier == TW_FLAG_AT_HOME &&
         is_bound_to_touch(pilot, drive, first_tick))) {
        drive->goal.position = game->level.stands[tw_other_team(there)];
    }
}

/* A server does not say whose a grenade is. One that is on its way to the bot is seldom its own. */
static int find_grenades(const tw_turn *turn, int tick, tw_vec self,
                         tw_grenade grenades[TW_VIEW_MAX_GRENADES])
{
    int count = 0;
    for (int i = 0; i < turn->grenade_count; i++) {
        const tw_projectile *shot = &turn->grenades[i];
        const int64_t age = (int64_t)tick - shot->start_tick;
        const tw_vec origin =
            tw_limit((tw_vec){(float)shot->origin.x, (float)shot->origin.y}, TW_MAX_COORDINATE);
        const tw_vec direction =
            tw_unit((tw_vec){(float)shot->direction.x, (float)shot->direction.y});
        if (age >= NOTICE_TICKS - turn->lag_ticks && age >= 0 && age < TW_GRENADE_LIFE_TICKS &&
            tw_distance(origin, self) > 4 * TW_TILE_SIZE) {
            grenades[count++] = (tw_grenade){origin, direction, (int)age};
        }
    }
    return count;
}

/* Abilities change only with the roster and are slow to look up, so that is done once a second. */
static void review_abilities(tw_driver *driver, const tw_game *game, const tai_player_info *info)
{
    const int32_t second = 1 + game->frame.tick / TW_TICKS_PER_SECOND;
    if (second != driver->abilities_second || info->skill != driver->abilities_skill) {
        driver->abilities = tw_abilities_of(game->world, info);
        driver->abilities_second = second;
        driver->abilities_skill = info->skill;
    }
}

bool tw_carry_out_intent(const tw_game *game, const tw_turn *turn, tw_driver *driver,
                         tw_inputs *inputs)
{
    const tw_frame *frame = &game->frame;
    const tw_sighting *own = &frame->players[turn->client];
    tai_intent intent = {.size = sizeof intent};
    tai_player_info info = {.size = sizeof info};
    (void)tai_bot_intent(game->world, own->player, &intent);
    (void)tai_player_get(game->world, own->player, &info);
    driver->inventory.chosen = (tw_weapon)tw_clamp(intent.weapon, 0, TW_WEAPON_COUNT - 1);
    review_abilities(driver, game, &info);
    tw_engagement engagement = {.physics = &game->level.physics,
                                .tick = frame->tick,
                                .abilities = driver->abilities,
                                .task = info.task,
                                .self = own->soon};
    const int target = tw_frame_find(frame, intent.target);
    if (target != TW_NOBODY) {
        engagement.target = &frame->players[target].soon;
        engagement.target_has_flag = frame->flags[info.team].carrier == target;
        engagement.target_fired = frame->players[target].fired;
    }
    tw_body others[TW_MAX_CLIENTS];
    tw_grenade grenades[TW_VIEW_MAX_GRENADES];
    tw_drive drive = {.goal = goal_of(&game->level, turn, &intent, info.task),
                      .attack = tw_fighter_attack(&driver->fighter, &engagement, &intent),
                      .own = &own->track.item,
                      .scene = tw_frame_scene(frame, turn->client, others)};
    if (turn->seen_tick < frame->tick) {
        /* The frame has coasted the body since then, but the pilot knows which keys it held. */
        tw_track as_seen = {0};
        tw_track_update(&as_seen, &own->track.item, turn->seen_tick, &game->level.physics);
        drive.scene.tick = as_seen.tick;
        drive.scene.self = as_seen.body;
    }
    turn_back_early(game, turn, info.task, driver->pilot, inputs->first_tick, &drive);
    if (drive.attack.hook_target) {
        drive.scene.hook_target = &frame->players[target].track.body;
    }
    if (engagement.abilities.dodges) {
        drive.scene.grenades = grenades;
        drive.scene.grenade_count =
            find_grenades(turn, drive.scene.tick, engagement.self.position, grenades);
    }
    tw_driver_drive(driver, &drive, inputs);
    return intent.moving;
}

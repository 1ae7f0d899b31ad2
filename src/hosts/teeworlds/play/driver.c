#include "hosts/teeworlds/play/driver.h"

#include "hosts/teeworlds/move/route.h"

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
    /* With all that it knows of empty, it tries for a gun. */
    const tw_weapon weapon = driver->inventory.carried != 0 ? attack->weapon : TW_GUN;
    bool fire =
        attack->fire && attack->weapon == driver->asked_for &&
        ((int)attack->weapon != drive->own->weapon || tw_can_fire(&driver->inventory, drive->own));
    driver->asked_for = weapon;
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
        input.weapon = weapon;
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

enum { ROUTE_REVIEW_TICKS = 10 };

static const float same_goal = 4 * TW_TILE_SIZE;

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

/* Sends the bot by way of a waypoint wherever its own way would leave the core's route. */
static void keep_to_route(tw_driver *driver, const tw_game *game, const tw_sighting *own,
                          tw_goal *goal)
{
    tw_course *course = &driver->course;
    const int32_t tick = game->frame.tick;
    if (tick >= course->review_at || tw_distance(goal->position, course->goal) > same_goal) {
        tai_vec3 points[TW_ROUTE_POINTS];
        tw_route route = {.start = own->soon.position,
                          .goal = goal->position,
                          .count =
                              tai_bot_route(game->world, own->player, points, TW_ROUTE_POINTS)};
        for (int i = 0; i < route.count; i++) {
            route.points[i] = tw_from_core(points[i]);
        }
        *course = (tw_course){.goal = goal->position, .review_at = tick + ROUTE_REVIEW_TICKS};
        course->has_waypoint =
            goal->moving && tw_route_waypoint(game->level.terrain, &route, &course->waypoint);
    }
    if (course->has_waypoint) {
        goal->position = course->waypoint;
        goal->stay = goal->turns_back = false;
    }
}

static bool follows_a_human(const tw_game *game, const tai_player_info *info)
{
    tai_squad_info squad = {.size = sizeof squad};
    return info->task == TAI_TASK_FOLLOW &&
           tai_squad_get(game->world, info->squad, &squad) == TAI_OK &&
           squad.order == TAI_SQUAD_HUMAN;
}

static const float far_behind = 20 * TW_TILE_SIZE;

/* A field from a distant goal takes many ticks to spread, and one from a running player would begin
 * again before it was done. So the bot keeps to its last goal until the field from the next has
 * reached it. */
static void pursue(tw_pursuit *pursuit, tw_terrain *terrain, tw_vec position, tw_goal *goal)
{
    if (!goal->moving || tw_distance(position, goal->position) < far_behind) {
        pursuit->active = false;
        return;
    }
    if (!pursuit->active) {
        *pursuit = (tw_pursuit){true, goal->position, goal->position};
    }
    tw_field *field = tw_field_cache_find(&terrain->fields, NULL, pursuit->next_goal, 0);
    if (tw_field_cover(field, position) || field->heap.count == 0) {
        pursuit->goal = pursuit->next_goal;
        if (tw_distance(goal->position, pursuit->goal) >
            tw_field_tolerance(position, goal->position)) {
            pursuit->next_goal = goal->position;
        }
    }
    goal->position = pursuit->goal;
    goal->stay = false;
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
                                .self = own->soon,
                                .harmless_blasts = game->harmless_blasts};
    const int target = tw_frame_find(frame, intent.target);
    engagement.target_has_flag = target != TW_NOBODY && frame->flags[info.team].carrier == target;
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
    if (follows_a_human(game, &info)) {
        drive.goal.effort = SHARED_EFFORT;
        pursue(&driver->pursuit, game->level.terrain, own->soon.position, &drive.goal);
    } else {
        driver->pursuit.active = false;
        keep_to_route(driver, game, own, &drive.goal);
    }
    if (drive.attack.hook_target && target != TW_NOBODY && !driver->pursuit.active) {
        drive.scene.hook_target = &frame->players[target].track.body;
    }
    if (engagement.abilities.dodges) {
        drive.scene.grenades = grenades;
        drive.scene.grenade_count =
            find_grenades(turn, drive.scene.tick, engagement.self.position, grenades);
    }
    tw_driver_drive(driver, &drive, inputs);
    if (tw_pilot_gives_up(driver->pilot)) {
        (void)tai_bot_report_no_way(game->world, own->player);
    }
    return intent.moving;
}

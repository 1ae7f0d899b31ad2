#include "hosts/teeworlds/play/intents.h"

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

/* News of a grab or a capture comes a round trip and a thought late. A bot that waited for it
 * would linger among the defenders. */
static void turn_back_early(const tw_pitch *pitch, const tw_turn *turn, tai_task_kind task,
                            const tw_pilot *pilot, int32_t first_tick, tw_drive *drive)
{
    const tw_team ours = pitch->picture.players[turn->client].team;
    const tw_team theirs = tw_other_team(ours);
    const tw_team there = task == TAI_TASK_CARRY ? ours : theirs;
    if ((task != TAI_TASK_CARRY && task != TAI_TASK_ATTACK) ||
        tw_distance(pitch->level.stands[there], drive->goal.position) >= 1) {
        return;
    }
    const bool carries = pitch->picture.flags[theirs].carrier == turn->client;
    if (carries != (task == TAI_TASK_CARRY) ||
        (pitch->picture.flags[there].carrier == TW_FLAG_AT_HOME &&
         is_bound_to_touch(pilot, drive, first_tick))) {
        drive->goal.position = pitch->level.stands[tw_other_team(there)];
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

/* They change only with the roster, and are dear to look up. */
static void review_talents(tw_driver *driver, const tw_pitch *pitch, const tai_player_info *info)
{
    const int32_t second = 1 + pitch->picture.tick / TW_TICKS_PER_SECOND;
    if (second != driver->talents_second || info->skill != driver->talents_skill) {
        driver->talents = tw_talents_of(pitch->world, info);
        driver->talents_second = second;
        driver->talents_skill = info->skill;
    }
}

bool tw_carry_out_intent(const tw_pitch *pitch, const tw_turn *turn, tw_driver *driver,
                         tw_inputs *inputs)
{
    const tw_picture *picture = &pitch->picture;
    const tw_sighting *own = &picture->players[turn->client];
    tai_intent intent = {.size = sizeof intent};
    tai_player_info info = {.size = sizeof info};
    (void)tai_bot_intent(pitch->world, own->player, &intent);
    (void)tai_player_get(pitch->world, own->player, &info);
    driver->arsenal.chosen = (tw_weapon)tw_clamp(intent.weapon, 0, TW_WEAPON_COUNT - 1);
    review_talents(driver, pitch, &info);
    tw_bout bout = {.physics = &pitch->level.physics,
                    .tick = picture->tick,
                    .talents = driver->talents,
                    .task = info.task,
                    .self = own->soon};
    const int target = tw_picture_find(picture, intent.target);
    if (target != TW_NOBODY) {
        bout.target = &picture->players[target].soon;
        bout.target_has_flag = picture->flags[info.team].carrier == target;
        bout.target_fired = picture->players[target].fired;
    }
    tw_body others[TW_MAX_CLIENTS];
    tw_grenade grenades[TW_VIEW_MAX_GRENADES];
    tw_drive drive = {.goal = goal_of(&pitch->level, turn, &intent, info.task),
                      .attack = tw_fighter_attack(&driver->fighter, &bout, &intent),
                      .own = &own->track.item,
                      .scene = tw_picture_scene(picture, turn->client, others)};
    if (turn->seen_tick < picture->tick) {
        /* The picture has coasted the body since then, but the pilot knows which keys it held. */
        tw_track as_seen = {0};
        tw_track_update(&as_seen, &own->track.item, turn->seen_tick, &pitch->level.physics);
        drive.scene.tick = as_seen.tick;
        drive.scene.self = as_seen.body;
    }
    turn_back_early(pitch, turn, info.task, driver->pilot, inputs->first_tick, &drive);
    if (drive.attack.hook_target) {
        drive.scene.quarry = &picture->players[target].track.body;
    }
    if (bout.talents.dodges) {
        drive.scene.grenades = grenades;
        drive.scene.grenade_count =
            find_grenades(turn, drive.scene.tick, bout.self.position, grenades);
    }
    tw_driver_drive(driver, &drive, inputs);
    return intent.moving;
}

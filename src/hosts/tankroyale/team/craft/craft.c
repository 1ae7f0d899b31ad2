#include "hosts/tankroyale/team/craft/craft.h"

#include "hosts/tankroyale/team/craft/radar.h"

enum { DELAY_PER_SKILL = 6 }; /* turns */

static const float SCATTER_PER_SKILL = 3.0F * TANK_DEGREE;
static const float LONE_RANGE = 450.0F;
static const float SEARCH_REACH = 0.7F * (float)TRB_RADAR_RANGE;

void tank_craft_start_battle(tank_craft *craft, uint64_t seed, int skill)
{
    const int handicap = skill < TANK_FULL_SKILL ? TANK_FULL_SKILL - skill : 0;
    craft->driver = (tank_driver){.random = {seed}};
    craft->waves.reaction_turns = handicap * DELAY_PER_SKILL;
    tank_habits_forget(&craft->waves.habits);
    tank_gun_start_battle(&craft->gun, (float)handicap * SCATTER_PER_SKILL, seed);
}

void tank_craft_start_round(tank_craft *craft, const tank_setup *setup)
{
    tank_picture_start_round(&craft->picture, setup);
    tank_waves_start_round(&craft->waves, setup);
    craft->gun.power = 0.0F;
}

static void take_in(tank_craft *craft, const tank_news *news)
{
    tank_picture *picture = &craft->picture;
    tank_picture_add(picture, news);
    for (int i = 0; i < news->hit_count; i++) {
        if (!picture->tracks[news->hits[i].bullet.owner].friendly) {
            tank_waves_explain(&craft->waves, picture, &news->hits[i].bullet, news->turn);
        }
    }
}

void tank_craft_observe(tank_craft *craft, const tank_senses *senses, const tank_news *const *heard,
                        int heard_count)
{
    tank_picture *picture = &craft->picture;
    const int turn = senses->news.turn;
    tank_picture_advance(picture, turn);
    for (int i = 0; i <= heard_count; i++) {
        const tank_news *news = i < heard_count ? heard[i] : &senses->news;
        take_in(craft, news);
    }
    for (int i = 0; i < picture->shot_count; i++) {
        const tank_shot *shot = &picture->shots[i];
        if (shot->left_at == turn - (shot->owner == picture->setup.me ? 1 : 2)) {
            tank_waves_shade(&craft->waves, picture, shot);
        }
    }
    for (int id = 1; id < picture->id_limit; id++) {
        picture->tracks[id].present &= (senses->deaths >> id & 1U) == 0;
    }
    tank_picture_settle(picture, senses->enemies_left);
    tank_waves_update(&craft->waves, picture, heard_count > 0 ? turn - 1 : turn);
    tank_gun_learn(&craft->gun, picture, &senses->news, senses->barrel.heat);
}

/* It keeps to its last target until another is clearly nearer. */
static int nearest_enemy(const tank_craft *craft, tai_vec3 here)
{
    const tank_picture *picture = &craft->picture;
    int nearest = 0;
    float least = INFINITY;
    for (int id = 1; id < picture->id_limit; id++) {
        if (tank_is_enemy(picture, id)) {
            const float range = tai_distance(here, tank_latest(picture, id)->body.at) *
                                (id == craft->gun.target ? 0.85F : 1.0F);
            nearest = range < least ? id : nearest;
            least = fminf(range, least);
        }
    }
    return nearest;
}

/* The next place on a circuit from which the radar reaches every wall. */
static tai_vec3 search_post(tai_vec3 arena, tai_vec3 here)
{
    const tai_vec3 centre = tai_scale(arena, 0.5F);
    return tank_inside(
        tank_ahead(centre, tank_bearing(centre, here) + 0.5F, tai_length(centre) - SEARCH_REACH),
        arena, fminf(SEARCH_REACH, fminf(centre.x, centre.y)));
}

tank_controls tank_craft_act(tank_craft *craft, const tank_senses *senses, tank_duty duty)
{
    const tank_picture *picture = &craft->picture;
    const tank_body body = senses->news.self.body;
    if (!tank_is_enemy(picture, duty.target)) {
        duty.target = nearest_enemy(craft, body.at);
    }
    if (duty.task == TAI_TASK_NONE && duty.target != 0) {
        const tai_vec3 there = tank_latest(picture, duty.target)->body.at;
        duty.task = TAI_TASK_FIGHT;
        duty.post = tank_ahead(there, tank_bearing(there, body.at), LONE_RANGE);
    } else if ((duty.task == TAI_TASK_NONE || duty.task == TAI_TASK_ROAM) && duty.target == 0 &&
               picture->turn > TANK_SWEEP_TURNS) {
        duty.task = TAI_TASK_ROAM;
        duty.post = search_post(picture->setup.arena, body.at);
    }
    tank_controls controls = {.helm = tank_drive(&craft->driver, picture, &craft->waves, &duty),
                              .power = tank_gun_trigger(&craft->gun, picture, senses->barrel)};
    tank_body next = body;
    tank_move(&next, controls.helm, picture->setup.arena);
    const float body_turn = tank_wrap(next.heading - body.heading);

    tank_barrel barrel = senses->barrel;
    barrel.heat += controls.power > 0.0F ? (float)trb_gun_heat((double)controls.power) : 0.0F;
    const float bearing = tank_gun_aim(&craft->gun, picture, duty.target, next.at, barrel);
    controls.gun_turn = tank_limit(tank_wrap(bearing - barrel.heading - body_turn),
                                   (float)TRB_MAX_GUN_TURN_RATE * TANK_DEGREE);
    const float swing = tank_radar_swing(picture, senses->radar, duty.target);
    controls.radar_turn = tank_limit(swing - body_turn - controls.gun_turn,
                                     (float)TRB_MAX_RADAR_TURN_RATE * TANK_DEGREE);
    return controls;
}

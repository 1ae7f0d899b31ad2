/* Elimination. Everyone fires on one enemy, from an arc round it, so that a dodge across one line
 * of fire runs along another. Guards stand between their ward and that enemy. */
#include "base/geometry.h"
#include "bot/weapons.h"
#include "squad/defence.h"
#include "squad/duties.h"
#include "squad/squad.h"

static const float CROSSFIRE = 90.0F * TAI_DEGREE;   /* between the two of a pair */
static const float WIDEST_ARC = 100.0F * TAI_DEGREE; /* any more takes the wings among enemies */
static const float GUARD_GAP = 8.0F;                 /* body radii */

/* A far shot seldom hits, so a bot turns to an enemy within this share of its quarry's distance. */
static const float NEARER_SHARE = 0.85F;
static const float NEARER_SHARE_UNDER_ORDERS = 0.4F;

static bool is_enemy_in_play(const tai_member *member, const tai_objective *objective)
{
    return objective && objective->player.bits != 0 && !objective->disabled &&
           objective->owner != member->squad->team;
}

/* The squad's enemy, or else the team's; NULL if none is known. */
static const tai_objective *quarry_of(const tai_member *member)
{
    const tai_squad *squad = member->squad;
    return is_enemy_in_play(member, squad->objective) ? squad->objective
                                                      : squad->field->intel[squad->team].focus;
}

static void choose_target(tai_member *member, const tai_objective *quarry)
{
    const tai_battlefield *field = member->squad->field;
    const tai_vec3 here = member->bot.body->position;
    const tai_objective *target = quarry;
    const bool named = quarry == member->named_objective;
    float range =
        (named ? NEARER_SHARE_UNDER_ORDERS : NEARER_SHARE) * tai_distance(here, quarry->position);
    for (int i = 0; i < field->objective_count; i++) {
        const tai_objective *enemy = &field->objectives[i];
        if (is_enemy_in_play(member, enemy) && tai_within(here, enemy->position, range)) {
            target = enemy;
            range = tai_distance(here, enemy->position);
        }
    }
    tai_bot_set_target(&member->bot, tai_scene_player(&field->scene, target->player),
                       target->position);
}

/* How far round from `middle`, as seen from `centre`: it grows with the angle, from -2 to 2. */
static float bearing(tai_vec3 centre, tai_vec3 middle, tai_vec3 side, const tai_member *member)
{
    const tai_vec3 way = tai_direction(centre, member->bot.body->position);
    return copysignf(1.0F - tai_dot(way, middle), tai_dot(way, side));
}

/* The member's way out from `centre`, in a fan about `middle`. The squad keeps its present order
 * from left to right, so that no paths cross. */
static tai_vec3 way_in_fan(const tai_member *member, tai_vec3 centre, tai_vec3 middle)
{
    const tai_vec3 side = tai_scene_side(member->bot.scene, middle);
    const float own = bearing(centre, middle, side, member);
    float others = 0.0F;
    float rank = 0.0F;
    for (const tai_member *mate = member->squad->members; mate; mate = mate->next) {
        if (mate != member && tai_player_in_play(mate->bot.body)) {
            others += 1.0F;
            rank += bearing(centre, middle, side, mate) < own ? 1.0F : 0.0F;
        }
    }
    const float step = tai_min(CROSSFIRE, WIDEST_ARC / tai_max(others, 1.0F));
    return tai_turn(middle, side, (rank - others / 2.0F) * step);
}

/* As far along `way` as the walls allow, up to `distance`. */
static tai_place post_from(const tai_scene *scene, tai_vec3 centre, tai_vec3 way, float distance)
{
    return tai_scene_stroll(scene, tai_scene_place(scene, centre), way, distance);
}

static void surround(tai_member *member, const tai_objective *quarry)
{
    const tai_bot *bot = &member->bot;
    tai_vec3 middle = tai_vec(0, 0, 0);
    for (const tai_member *mate = member->squad->members; mate; mate = mate->next) {
        if (tai_player_in_play(mate->bot.body)) {
            middle = tai_add(middle, tai_direction(quarry->position, mate->bot.body->position));
        }
    }
    const tai_vec3 way = way_in_fan(member, quarry->position, tai_unit(middle));
    const float range = tai_weapons_in_hand(bot->scene, bot->body)->best_range;
    tai_duty_guard(member, TAI_TASK_ATTACK, "taking its place in the crossfire",
                   post_from(bot->scene, quarry->position, way, range), tai_scale(way, -1.0F));
}

static void screen(tai_member *member, tai_vec3 ward, const tai_objective *quarry)
{
    const tai_scene *scene = member->bot.scene;
    const tai_vec3 threat = quarry ? quarry->position : member->bot.body->position;
    const tai_vec3 way = way_in_fan(member, ward, tai_direction(ward, threat));
    tai_duty_guard(member, TAI_TASK_ESCORT, "guarding a teammate",
                   post_from(scene, ward, way, GUARD_GAP * scene->body_radius), way);
}

static bool assign(tai_member *member)
{
    const tai_squad *squad = member->squad;
    const tai_objective *quarry = quarry_of(member);
    const tai_objective *objective = squad->objective;
    if (quarry) {
        choose_target(member, quarry);
    }
    if (member->holding) {
        tai_defence_hold(member);
    } else if (tai_squad_led_by_human(squad) && tai_player_in_play(tai_member_leader(member))) {
        return false;
    } else if (objective && objective->player.bits == 0) {
        tai_defence_assign(member, squad->objective);
    } else if (objective && objective->owner == squad->team && !objective->disabled &&
               objective->player.bits != member->bot.body->id.bits) {
        screen(member, objective->position, quarry);
    } else if (quarry) {
        surround(member, quarry);
    } else {
        tai_duty_roam(member);
    }
    return true;
}

const tai_tactics tai_tactics_elimination = {.baseless = true, .assign = assign};

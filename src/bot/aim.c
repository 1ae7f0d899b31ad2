#include "bot/aim.h"

#include "base/chance.h"
#include "base/geometry.h"
#include "bot/bot.h"
#include "bot/weapons.h"

enum { ARC_ROUNDS = 4 };
enum { ERROR_HOLD_MS = 350, ERROR_DRIFT_MS = 200, WATCH_LOST_TARGET_MS = 1500 };

static const float TRIGGER_ANGLE = 5.0F * TAI_DEGREE;
static const float WIDEST_GLANCE = 50.0F * TAI_DEGREE;
static const float CALM_TURN_SHARE = 0.7F;
static const float TARGET_MARGIN = 2.0F; /* body radii */
static const float FRIEND_MARGIN = 2.0F; /* body radii */
static const float FEET = 1.5F;          /* body radii below the centre */
static const float FRIEND_FORESIGHT_S = 0.1F;

typedef struct shot {
    tai_vec3 impact;    /* where the target should be by then */
    tai_vec3 direction; /* to fire in, allowing for the drop */
    float drop;
} shot;

static float flight_seconds(const tai_weapon_def *weapon, float distance)
{
    return weapon->projectile_speed > 0.0F ? distance / weapon->projectile_speed : 0.0F;
}

static shot shot_at(tai_vec3 muzzle, tai_vec3 impact, const tai_weapon_def *weapon)
{
    /* Aiming higher makes the flight longer, which calls for more height. */
    tai_vec3 mark = impact;
    for (int round = 0; round < (weapon->gravity > 0.0F ? ARC_ROUNDS : 0); round++) {
        const float flight = flight_seconds(weapon, tai_distance(muzzle, mark));
        mark.z = impact.z + tai_min(weapon->gravity * flight * flight / 2.0F, weapon->max_range);
    }
    return (shot){impact, tai_direction(muzzle, mark), mark.z - impact.z};
}

/* A ceiling can stop a lob at an enemy who is in plain sight. */
static bool arc_is_clear(const tai_bot *bot, const shot *planned)
{
    const tai_scene *scene = bot->scene;
    const tai_vec3 muzzle = bot->body->position;
    tai_vec3 top = tai_scale(tai_add(muzzle, planned->impact), 0.5F);
    top.z += planned->drop / 4.0F;
    return planned->drop / 4.0F < scene->body_radius ||
           (tai_sight_clear(&scene->sight, muzzle, top) &&
            tai_sight_clear(&scene->sight, top, planned->impact));
}

/* Close up, an enemy is wider than the usual margin. */
static bool is_on_target(const tai_bot *bot, tai_vec3 wanted, tai_vec3 impact)
{
    const float radius = TARGET_MARGIN * bot->scene->body_radius;
    const float half_width = radius / tai_max(tai_distance(bot->body->position, impact), radius);
    return tai_dot(bot->aim.direction, wanted) >= tai_cosine(tai_max(TRIGGER_ANGLE, half_width));
}

/* What goes up comes down, so in a game with a floor only the run is foreseen. */
static tai_vec3 course_of(const tai_scene *scene, const tai_player *enemy)
{
    const tai_vec3 velocity = enemy->velocity;
    return scene->space == TAI_SPACE_3D ? tai_vec(velocity.x, velocity.y, 0) : velocity;
}

/* A blast at the feet hurts even when it misses. It takes a floor that the bot looks down on. */
static tai_vec3 lowered_for_blast(const tai_bot *bot, const tai_player *enemy, tai_vec3 impact)
{
    const tai_scene *scene = bot->scene;
    const tai_vec3 muzzle = bot->body->position;
    const tai_vec3 feet = tai_sub(impact, tai_vec(0, 0, FEET * scene->body_radius));
    const bool worthwhile = scene->space == TAI_SPACE_3D && bot->traits.leads &&
                            tai_bot_uses(bot, TAI_TECHNIQUE_SPLASH) && enemy->velocity.z == 0.0F &&
                            muzzle.z > impact.z - scene->body_radius;
    return worthwhile &&
                   tai_sight_clear(&scene->sight, muzzle, tai_scale(tai_add(impact, feet), 0.5F))
               ? feet
               : impact;
}

static shot plan_shot(const tai_bot *bot, const tai_player *enemy, const tai_weapon_def *weapon)
{
    const tai_vec3 muzzle = bot->body->position;
    tai_vec3 impact = enemy->position;
    if (bot->traits.leads && tai_bot_uses(bot, TAI_TECHNIQUE_LEADING) &&
        weapon->projectile_speed > 0.0F) {
        /* The flight time depends on the impact point; two rounds settle both. */
        for (int round = 0; round < 2; round++) {
            const float flight = flight_seconds(weapon, tai_distance(muzzle, impact));
            impact = tai_advance(enemy->position, course_of(bot->scene, enemy), flight);
        }
        if (!tai_sight_clear(&bot->scene->sight, muzzle, impact)) {
            impact = enemy->position;
        }
    }
    if (weapon->splash_radius > 0.0F && weapon->gravity == 0.0F) {
        impact = lowered_for_blast(bot, enemy, impact);
    }
    return shot_at(muzzle, impact, weapon);
}

tai_vec3 tai_aim_true(const tai_bot *bot, const tai_player *target)
{
    return plan_shot(bot, target, tai_weapons_in_hand(bot->scene, bot->body)).direction;
}

static tai_vec3 with_error(tai_bot *bot, tai_vec3 direction, tai_time elapsed_ms)
{
    tai_aim *aim = &bot->aim;
    const tai_scene *scene = bot->scene;
    const bool drifts = tai_bot_uses(bot, TAI_TECHNIQUE_DRIFT);
    if (!drifts || scene->now >= aim->error_until) {
        aim->error_until = scene->now + ERROR_HOLD_MS;
        aim->error_goal.x = tai_random_between(&bot->random, -1.0F, 1.0F);
        aim->error_goal.y = tai_random_between(&bot->random, -1.0F, 1.0F);
    }
    const float drift = drifts ? tai_min((float)elapsed_ms / ERROR_DRIFT_MS, 1.0F) : 1.0F;
    aim->error = tai_advance(aim->error, tai_sub(aim->error_goal, aim->error), drift);

    const float size = bot->traits.aim_error;
    direction = tai_advance(direction, tai_scene_side(scene, direction), aim->error.x * size);
    direction.z += scene->space == TAI_SPACE_3D ? aim->error.y * size / 2.0F : 0.0F;
    return tai_unit(direction);
}

static bool in_line_of_fire(const tai_bot *bot, const tai_player *teammate,
                            const tai_weapon_def *weapon)
{
    const tai_vec3 muzzle = bot->body->position;
    const tai_vec3 offset = tai_sub(teammate->position, muzzle);
    const float along = tai_dot(offset, bot->aim.direction);
    if (along < 0.0F || along > weapon->max_range) {
        return false;
    }
    /* The teammate sweeps across the line while the shot is on its way. */
    const float ahead_s = flight_seconds(weapon, along) + FRIEND_FORESIGHT_S;
    const tai_vec3 midway = tai_advance(offset, teammate->velocity, ahead_s / 2.0F);
    const tai_vec3 on_line = tai_scale(bot->aim.direction, tai_dot(midway, bot->aim.direction));
    const float margin = FRIEND_MARGIN * bot->scene->body_radius + weapon->spread * along +
                         tai_length(teammate->velocity) * (ahead_s - FRIEND_FORESIGHT_S) / 2.0F;
    return tai_within(midway, on_line, margin) &&
           tai_sight_clear(&bot->scene->sight, muzzle, teammate->position);
}

static bool endangers_team(const tai_bot *bot, const tai_weapon_def *weapon, tai_vec3 impact)
{
    const tai_scene *scene = bot->scene;
    const float flight = flight_seconds(weapon, tai_distance(bot->body->position, impact));
    const float blast = weapon->splash_radius + scene->body_radius;
    if (weapon->splash_radius > 0.0F) {
        const tai_vec3 clear_to = tai_advance(bot->body->position, bot->aim.direction, blast);
        if (!tai_sight_clear(&scene->sight, bot->body->position, clear_to)) {
            return true;
        }
    }
    /* All that the shot can touch lies in a ball round the middle of its range. */
    const float range = weapon->max_range;
    const tai_vec3 middle = tai_advance(bot->body->position, bot->aim.direction, range / 2.0F);
    const float reach = tai_max(range / 2.0F, tai_distance(middle, impact)) + blast +
                        FRIEND_MARGIN * scene->body_radius + weapon->spread * range +
                        scene->top_speed * (flight_seconds(weapon, range) + FRIEND_FORESIGHT_S);
    tai_nearby nearby = tai_scene_team_near(scene, bot->body->team, middle, reach);
    for (int slot = 0; tai_nearby_next(&nearby, &slot);) {
        const tai_player *other = &scene->players[slot];
        const tai_vec3 by_then = tai_advance(other->position, other->velocity, flight);
        if (weapon->splash_radius > 0.0F &&
            (tai_within(by_then, impact, blast) || tai_within(other->position, impact, blast))) {
            return true;
        }
        if (other != bot->body && in_line_of_fire(bot, other, weapon)) {
            return true;
        }
    }
    return false;
}

static void turn(tai_bot *bot, tai_vec3 wanted, float radians)
{
    tai_aim *aim = &bot->aim;
    if (tai_dot(wanted, wanted) > 0.0F) {
        const tai_vec3 side = tai_scene_side(bot->scene, aim->direction);
        aim->direction = tai_bot_uses(bot, TAI_TECHNIQUE_TURNING)
                             ? tai_turn_toward(aim->direction, wanted, side, radians)
                             : wanted;
    }
}

/* Tracks a visible enemy. Returns whether to fire. */
static bool track(tai_bot *bot, const tai_player *enemy, tai_time elapsed_ms)
{
    const tai_weapon_def *weapon = tai_weapons_in_hand(bot->scene, bot->body);
    const shot planned = plan_shot(bot, enemy, weapon);
    const tai_vec3 wanted = with_error(bot, planned.direction, elapsed_ms);
    turn(bot, wanted, bot->traits.turn_rate * tai_seconds(elapsed_ms));
    return is_on_target(bot, wanted, planned.impact) && arc_is_clear(bot, &planned) &&
           bot->intent.weapon == bot->body->weapon &&
           tai_within(bot->body->position, planned.impact, weapon->max_range) &&
           !endangers_team(bot, weapon, planned.impact);
}

/* Turns to `wanted`, and returns whether it is there. A zero vector is always there. */
static bool line_up(tai_bot *bot, tai_vec3 wanted, tai_time elapsed_ms)
{
    turn(bot, wanted, bot->traits.turn_rate * tai_seconds(elapsed_ms));
    return tai_dot(bot->aim.direction, wanted) >= tai_cosine(TRIGGER_ANGLE) * tai_length(wanted);
}

/* At rest a bot scans to either side of what it watches, or all round if that is nothing. */
static tai_vec3 scan(tai_bot *bot)
{
    tai_aim *aim = &bot->aim;
    const bool watching = tai_dot(bot->task.watch, bot->task.watch) > 0.0F;
    if (bot->scene->now >= aim->glance_until) {
        const float widest = watching ? WIDEST_GLANCE : TAI_PI;
        aim->glance = tai_random_between(&bot->random, -widest, widest);
        aim->glance_until = bot->scene->now + 800 + tai_random_below(&bot->random, 1200);
    }
    const tai_vec3 centre = watching ? bot->task.watch : tai_vec(1, 0, 0);
    return tai_turn(centre, tai_scene_side(bot->scene, centre), aim->glance);
}

static tai_vec3 gaze(tai_bot *bot)
{
    const tai_target *target = &bot->target;
    const bool fresh = bot->scene->now - target->sensed_at <= WATCH_LOST_TARGET_MS;
    const bool armed = !tai_weapons_in_hand(bot->scene, bot->body)->throws;
    if (armed && tai_bot_has_target(bot) && (fresh || !bot->intent.moving)) {
        return tai_direction(bot->body->position, target->position);
    }
    if (!tai_bot_uses(bot, TAI_TECHNIQUE_GAZE)) {
        return bot->body->heading;
    }
    /* A step aside, from a post, is no reason to look away. */
    return bot->intent.moving &&
                   (bot->journey.under_way || bot->scene->manners.shift_distance == 0.0F)
               ? tai_direction(bot->body->position, tai_journey_vista(bot))
               : scan(bot);
}

void tai_aim_update(tai_bot *bot, tai_time elapsed_ms)
{
    const tai_target *target = &bot->target;
    const tai_player *enemy = tai_scene_player(bot->scene, target->id);
    const bool visible =
        target->visible && enemy && tai_player_in_play(enemy) && enemy->team != bot->body->team;
    const tai_task *task = &bot->task;
    const tai_weapon_def *weapon = tai_weapons_in_hand(bot->scene, bot->body);
    bot->intent.fire = bot->intent.use = false;
    if (task->deed == TAI_DEED_USE) {
        bot->intent.use = line_up(bot, tai_direction(bot->body->position, task->mark), elapsed_ms);
    } else if (task->deed == TAI_DEED_THROW && weapon->throws) {
        const shot planned = shot_at(bot->body->position, task->mark, weapon);
        bot->intent.fire = line_up(bot, with_error(bot, planned.direction, elapsed_ms), elapsed_ms);
    } else if (!visible || weapon->throws) {
        turn(bot, gaze(bot), CALM_TURN_SHARE * bot->traits.turn_rate * tai_seconds(elapsed_ms));
    } else if (bot->scene->now >= target->ready_at) {
        bot->intent.fire = track(bot, enemy, elapsed_ms);
    }
    bot->intent.aim = bot->aim.direction;
    bot->intent.target = enemy ? target->id : (tai_player_id){0};
}

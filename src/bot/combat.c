#include "bot/combat.h"

#include "base/chance.h"
#include "base/text.h"
#include "bot/corners.h"
#include "bot/position.h"

void tai_combat_reset(tai_combat *combat)
{
    combat->target = (tai_target){0};
    combat->steps = (tai_combat_steps){0};
    combat->gun = (tai_gunplay){.shots = combat->self->body->shots};
}

/* Weapons */

static const float FAVOURITE_BONUS = 0.15F;
static const float FAVOURITE_IN_HAND_BONUS = 0.3F;
static const float CHANGE_COST = 0.1F;
static const float TOO_CLOSE = -0.5F; /* a fitness below that of a weapon which does not reach */
static const float DRAW_AHEAD_S = 1.5F * TAI_THINK_MS / 1000.0F;
static const float HEIGHT_ADVANTAGE = 400.0F; /* rule units */

static bool is_favourite(const tai_combat *combat, int weapon)
{
    const char *favourite = combat->self->traits.personality.favorite_weapon;
    return favourite[0] != '\0' &&
           tai_text_equal(favourite, combat->self->scene->weapons[weapon].name);
}

const tai_weapon_def *tai_combat_favourite_weapon(const tai_combat *combat)
{
    for (int weapon = 0; weapon < combat->self->scene->weapon_slots; weapon++) {
        if (is_favourite(combat, weapon)) {
            return &combat->self->scene->weapons[weapon].def;
        }
    }
    return NULL;
}

float tai_combat_weapon_rating(const tai_combat *combat, int weapon)
{
    const float bonus =
        weapon == combat->self->body->weapon ? FAVOURITE_IN_HAND_BONUS : FAVOURITE_BONUS;
    return combat->self->scene->weapons[weapon].def.rating +
           (is_favourite(combat, weapon) ? bonus : 0.0F);
}

float tai_combat_best_rating(const tai_combat *combat)
{
    float best = 0.0F;
    for (int weapon = 0; weapon < combat->self->scene->weapon_slots; weapon++) {
        if (tai_player_carries_gun(combat->self->scene, combat->self->body, weapon)) {
            best = tai_max(best, tai_combat_weapon_rating(combat, weapon));
        }
    }
    return best;
}

bool tai_combat_is_melee(const tai_combat *combat)
{
    float reach = 0.0F;
    for (int weapon = 0; weapon < combat->self->scene->weapon_slots; weapon++) {
        const tai_weapon_def *def = &combat->self->scene->weapons[weapon].def;
        if (tai_player_carries_gun(combat->self->scene, combat->self->body, weapon) &&
            !def->throws) {
            reach = tai_max(reach, def->max_range);
        }
    }
    return reach > 0.0F && tai_scene_is_melee_range(combat->self->scene, reach);
}

/* The share of its rating that a weapon keeps at this distance. */
static float fitness(const tai_weapon_def *weapon, float distance)
{
    if (distance > weapon->max_range || distance < weapon->splash_radius) {
        return 0.0F;
    }
    if (distance <= weapon->best_range) {
        return 1.0F;
    }
    return 1.0F - 0.6F * (distance - weapon->best_range) / (weapon->max_range - weapon->best_range);
}

/* How near the target will come before the bot next chooses. */
static float closest_approach(const tai_combat *combat)
{
    const tai_player *body = combat->self->body;
    tai_motion enemy;
    if (!tai_senses_track(combat->senses, combat->target.id, &enemy)) {
        return INFINITY;
    }
    const tai_vec3 offset = tai_sub(enemy.position, body->position);
    const tai_vec3 closing = tai_sub(enemy.velocity, body->velocity);
    const float nearest_s = -tai_dot(offset, closing) / tai_max(tai_dot(closing, closing), 1e-9F);
    return tai_length(tai_advance(offset, closing, tai_clamp(nearest_s, 0.0F, DRAW_AHEAD_S)));
}

void tai_combat_choose_weapon(tai_combat *combat)
{
    const tai_scene *scene = combat->self->scene;
    const float distance = tai_distance(combat->self->body->position, combat->target.position);
    float best = -1.0F;
    combat->self->intent.weapon = combat->self->body->weapon;
    for (int weapon = 0; weapon < scene->weapon_slots; weapon++) {
        if (!tai_player_carries_gun(combat->self->scene, combat->self->body, weapon)) {
            continue;
        }
        const tai_weapon_def *def = &scene->weapons[weapon].def;
        float fit = tai_combat_has_target(combat) ? fitness(def, distance) : 1.0F;
        if (def->min_range > 0.0F && closest_approach(combat) < def->min_range) {
            fit = TOO_CLOSE;
        }
        const float keep = weapon == combat->self->body->weapon ? CHANGE_COST : 0.0F;
        /* When nothing fits, the small second term picks whatever reaches farthest. */
        const float score = fit * (tai_combat_weapon_rating(combat, weapon) + keep) +
                            0.01F * tai_min(def->max_range / scene->sight_range, 1.0F);
        if (score > best) {
            best = score;
            combat->self->intent.weapon = weapon;
        }
    }
}

float tai_combat_relative_strength(const tai_combat *combat, const tai_sensation *enemy)
{
    const tai_scene *scene = combat->self->scene;
    const tai_player *body = combat->self->body;
    const float health_gap = (enemy->health + scene->full_health) / 2.0F - body->health;
    const float weapon_gap = enemy->weapon->rating - tai_scene_weapon_of(scene, body)->rating;
    const float rise = enemy->position.z - body->position.z;
    const float step = tai_rule_length(scene, HEIGHT_ADVANTAGE);
    return health_gap / scene->full_health + weapon_gap / 2.0F + (rise > step ? 0.2F : 0.0F) -
           (rise < -step ? 0.15F : 0.0F);
}

/* The target */

/* A target out of sight for less than this needs no new reaction. */
enum { GLIMPSE_MS = 1000 };

void tai_combat_set_target(tai_combat *combat, tai_player_id enemy, tai_vec3 position,
                           tai_time reported_at)
{
    tai_target *target = &combat->target;
    const tai_time now = combat->self->scene->now;
    if (enemy.bits != target->id.bits) {
        *target = (tai_target){.id = enemy,
                               .seen_at = TAI_LONG_AGO,
                               .sensed_at = TAI_LONG_AGO,
                               .tracked_at = TAI_LONG_AGO,
                               .reach = INFINITY};
    }
    const tai_sensation *sensed = tai_senses_find(combat->senses, enemy);
    target->position = position;
    target->reported_at = reported_at;
    target->visible = sensed && sensed->seen;
    if (sensed) {
        target->sensed_at = now;
    }
    if (target->visible) {
        if (now - target->seen_at > GLIMPSE_MS) {
            /* One who has been in view all along is no surprise. */
            const bool noticed = tai_agent_uses(combat->self, TAI_TECHNIQUE_FOCUS);
            target->ready_at =
                (noticed ? sensed->seen_since : now) + combat->self->traits.reaction_ms;
        }
        target->seen_at = now;
        target->strength = tai_combat_relative_strength(combat, sensed);
        target->reach = sensed->weapon->max_range;
    }
}

/* Moving in a fight: charging, strafing, retreating and dodging */

enum { KEEP_RETREATING_MS = 2500, SHIFT_GAP_MS = 2000, UNMASK_GAP_MS = 400, JIGGLE_MS = 300 };

static const float LONG_SHOT = 4.0F; /* of a weapon's best range; no bot stops for a longer one */

/* In rule units. */
static const float STRAFE = 300.0F;
static const float RETREAT = 700.0F;
static const float DODGE = 200.0F;
static const float GUARD_LEASH = 300.0F;

/* In body radii. */
static const float ELBOW_ROOM = 7.0F;
static const float LANE = 5.0F;

bool tai_combat_is_outmatched(const tai_combat *combat)
{
    const tai_score_line enemy = tai_scoreboard(combat->self->knowledge, combat->target.id);
    if (!enemy.present || enemy.carrying || combat->self->task.no_retreat ||
        !tai_agent_uses(combat->self, TAI_TECHNIQUE_FLEEING)) {
        return false;
    }
    const bool well_armed = tai_agent_weapon(combat->self)->rating >= TAI_GOOD_WEAPON;
    const float boldness = combat->self->traits.personality.aggressiveness +
                           combat->aggression_bonus +
                           (well_armed ? 0.35F - 0.05F * (float)combat->self->traits.skill : 0.0F);
    return combat->target.strength > boldness;
}

static float preferred_range(const tai_combat *combat)
{
    const float best = tai_agent_weapon(combat->self)->best_range;
    return best * (1.15F - 0.75F * combat->self->traits.personality.combat_style);
}

static bool is_masked(const tai_combat *combat)
{
    return tai_length(combat->aim.mask) > 0.0F &&
           combat->self->scene->now - combat->aim.masked_at <= TAI_THINK_MS;
}

/* The way to a teammate who is in its line of fire, or so near that one blast would catch both;
 * or zero. */
static tai_vec3 crowded_from(const tai_combat *combat)
{
    const tai_agent *self = combat->self;
    const tai_player *mate = tai_senses_nearest_teammate(combat->senses);
    if (!tai_agent_uses(self, TAI_TECHNIQUE_SPACING)) {
        return tai_vec(0, 0, 0);
    }
    if (is_masked(combat)) {
        return combat->aim.mask;
    }
    return mate && tai_within(mate->position, self->body->position,
                              ELBOW_ROOM * self->scene->body_radius)
               ? tai_direction(self->body->position, mate->position)
               : tai_vec(0, 0, 0);
}

/* Across the enemy's line of fire, to alternate sides. Seen side-on, that is to and fro. */
static tai_vec3 crosswise(tai_combat *combat, tai_vec3 toward)
{
    combat->steps.to_the_left = !combat->steps.to_the_left;
    const tai_vec3 side = combat->self->scene->space == TAI_SPACE_SIDE_ON
                              ? tai_vec(1, 0, 0)
                              : tai_scene_side(combat->self->scene, toward);
    return tai_scale(side, combat->steps.to_the_left ? 1.0F : -1.0F);
}

/* Far from the enemy, and best of all out of its sight. */
static tai_place way_back(const tai_combat *combat, tai_place from, float distance)
{
    const tai_position_query query = {.centre = from,
                                      .ideal = distance,
                                      .farthest = distance,
                                      .threats = {&combat->target.position, 1},
                                      .flees = true};
    tai_position_find(combat->self->scene, &query, &from);
    return from;
}

/* Strafes about `from`, edging toward the preferred range, to somewhere that keeps the shot. */
static tai_place strafe(tai_combat *combat, tai_place from, float distance, float closing)
{
    const tai_scene *scene = combat->self->scene;
    const tai_vec3 toward = tai_direction(combat->self->body->position, combat->target.position);
    const float crowding = tai_dot(crowded_from(combat), tai_scene_side(scene, toward));
    if (crowding != 0.0F) {
        combat->steps.to_the_left = crowding > 0.0F; /* the next step is to the other side */
    }
    for (int side = 0; side < 2; side++) {
        const tai_vec3 way = tai_unit(tai_advance(crosswise(combat, toward), toward, closing));
        const tai_place end = tai_scene_walk(scene, from, way, distance);
        if (tai_sight_clear(&scene->sight, end.position, combat->target.position)) {
            return end;
        }
    }
    return combat->self->place;
}

static void decide_in_the_open(tai_combat *combat)
{
    tai_combat_steps *steps = &combat->steps;
    const tai_scene *scene = combat->self->scene;
    const float gap = tai_distance(combat->self->body->position, combat->target.position);
    const float excess = gap / tai_max(preferred_range(combat), scene->body_radius) - 1.0F;
    if (steps->retreating) {
        steps->step = way_back(combat, combat->self->place, tai_rule_length(scene, RETREAT));
    } else if (excess > 0.5F || tai_combat_is_melee(combat)) {
        steps->stepping = false; /* charge */
    } else if (tai_chance(&combat->self->random, combat->self->traits.strafe_chance)) {
        steps->step =
            strafe(combat, combat->self->place, tai_rule_length(scene, STRAFE), 2.0F * excess);
    } else {
        steps->step = combat->self->place;
    }
}

static void decide_on_guard(tai_combat *combat)
{
    tai_combat_steps *steps = &combat->steps;
    const float leash = tai_company_length(combat->self->scene, GUARD_LEASH);
    if (steps->retreating) {
        steps->step = way_back(combat, combat->self->task.place, leash);
    } else if (tai_combat_is_melee(combat)) {
        const bool intrudes = tai_within(combat->target.position, combat->self->task.place.position,
                                         combat->self->task.radius + leash);
        steps->step = intrudes ? tai_scene_place(combat->self->scene, combat->target.position)
                               : combat->self->task.place;
    } else if (tai_chance(&combat->self->random, combat->self->traits.strafe_chance)) {
        steps->step = strafe(combat, combat->self->task.place, leash / 2.0F, 0.0F);
    } else {
        steps->step = combat->self->place;
    }
}

static void dodge(tai_combat *combat)
{
    if (!combat->self->traits.dodges ||
        !tai_chance(&combat->self->random, combat->self->traits.strafe_chance / 2.0F) ||
        combat->self->scene->now < combat->move->sidestep_until ||
        combat->self->intent.link != TAI_LINK_WALK) {
        return;
    }
    if (combat->self->scene->space == TAI_SPACE_SIDE_ON) {
        combat->steps.hop = true;
        return;
    }
    const tai_vec3 heading = combat->self->body->heading;
    const tai_vec3 way = tai_unit(tai_advance(heading, crosswise(combat, heading), 0.7F));
    tai_movement_sidestep(combat->move, way, tai_rule_length(combat->self->scene, DODGE));
}

static bool free_to_fight(const tai_combat *combat)
{
    const tai_task *task = &combat->self->task;
    const float leash = task->radius + 1.5F * tai_company_length(combat->self->scene, GUARD_LEASH);
    return task->stance == TAI_STANCE_ENGAGE ||
           (task->stance == TAI_STANCE_GUARD &&
            tai_within(combat->self->body->position, task->place.position, leash));
}

static void decide(tai_combat *combat)
{
    tai_combat_steps *steps = &combat->steps;
    steps->decide_at = combat->self->scene->now + combat->self->traits.decision_ms;
    const float habit = tai_agent_uses(combat->self, TAI_TECHNIQUE_HOPPING)
                            ? combat->self->scene->manners.hop_chance
                            : 0.0F;
    steps->hop =
        tai_chance(&combat->self->random, combat->self->traits.personality.jumpiness + habit);
    steps->stepping = free_to_fight(combat);
    steps->retreating = steps->stepping && tai_combat_is_outmatched(combat);
    if (!steps->stepping) {
        dodge(combat);
    } else if (combat->self->task.stance == TAI_STANCE_ENGAGE) {
        decide_in_the_open(combat);
    } else {
        decide_on_guard(combat);
    }
}

/* Where guns need a steady hand, a bot that meets an enemy fights it out on the spot. */
static bool stands_its_ground(const tai_combat *combat)
{
    const tai_agent *self = combat->self;
    const tai_weapon_def *weapon = tai_agent_weapon(self);
    return self->scene->gunplay && !self->task.urgent && self->task.action == TAI_ACTION_NONE &&
           self->scene->now >= combat->target.ready_at && self->intent.link == TAI_LINK_WALK &&
           tai_agent_masters(self, TAI_TECHNIQUE_STEADYING, 1) && !tai_combat_is_melee(combat) &&
           tai_within(self->body->position, combat->target.position,
                      tai_min(weapon->max_range, LONG_SHOT * weapon->best_range));
}

/* It steps a little to either side, to spoil the enemy's aim. */
static void decide_on_the_spot(tai_combat *combat)
{
    tai_combat_steps *steps = &combat->steps;
    tai_agent *self = combat->self;
    steps->decide_at = self->scene->now + JIGGLE_MS + tai_random_below(&self->random, JIGGLE_MS);
    steps->stepping = true;
    steps->retreating = false;
    steps->step = tai_chance(&self->random, self->traits.strafe_chance)
                      ? strafe(combat, self->place, LANE * self->scene->body_radius, 0.0F)
                      : self->place;
}

/* Steps out from behind a teammate, without giving up its way. */
static void unmask(tai_combat *combat)
{
    const tai_agent *self = combat->self;
    const tai_scene *scene = self->scene;
    if (!is_masked(combat) || scene->now < combat->steps.unmask_at ||
        scene->space == TAI_SPACE_SIDE_ON || self->intent.link != TAI_LINK_WALK ||
        self->body->carrying || tai_movement_is_busy(combat->move) ||
        !tai_agent_uses(self, TAI_TECHNIQUE_SPACING)) {
        return;
    }
    combat->steps.unmask_at = scene->now + UNMASK_GAP_MS;
    const tai_vec3 side = tai_scene_side(scene, self->view);
    const float sign = tai_dot(combat->aim.mask, side) > 0.0F ? -1.0F : 1.0F;
    const tai_vec3 onward = tai_scale(self->body->heading, combat->steps.stepping ? 0.0F : 0.7F);
    const float distance = LANE * scene->body_radius;
    if (!tai_movement_sidestep(combat->move, tai_unit(tai_advance(onward, side, sign)), distance)) {
        tai_movement_sidestep(combat->move, tai_unit(tai_advance(onward, side, -sign)), distance);
    }
}

bool tai_combat_choose_step(tai_combat *combat, tai_goal *goal)
{
    tai_combat_steps *steps = &combat->steps;
    const tai_time now = combat->self->scene->now;
    const tai_time memory_ms = steps->retreating ? KEEP_RETREATING_MS : 3 * TAI_THINK_MS;
    const bool fighting =
        tai_combat_has_target(combat) && now - combat->target.seen_at <= memory_ms;
    const bool on_the_spot = fighting && stands_its_ground(combat);
    if (on_the_spot && (now >= steps->decide_at || !steps->stepping)) {
        decide_on_the_spot(combat);
    } else if (fighting && now >= steps->decide_at &&
               (!combat->self->scene->gunplay || now >= combat->target.ready_at)) {
        decide(combat);
    }
    unmask(combat);
    if (!fighting || !(on_the_spot || free_to_fight(combat))) {
        steps->stepping = steps->retreating = false;
    }
    if (steps->stepping) {
        *goal = (tai_goal){steps->step, combat->self->scene->body_radius, true};
    }
    return steps->stepping;
}

void tai_combat_shift(tai_combat *combat)
{
    const tai_scene *scene = combat->self->scene;
    const tai_task *task = &combat->self->task;
    const bool idle = task->stance == TAI_STANCE_GUARD && task->action == TAI_ACTION_NONE &&
                      scene->now >= combat->move->sidestep_until;
    if (!idle || scene->manners.shift_distance == 0.0F || scene->now < combat->steps.shift_at ||
        !tai_agent_uses(combat->self, TAI_TECHNIQUE_SHIFTING)) {
        return;
    }
    combat->steps.shift_at =
        scene->now + SHIFT_GAP_MS + tai_random_below(&combat->self->random, 2 * SHIFT_GAP_MS);
    /* To a spot beside the post, so that the steps do not add up. */
    const tai_vec3 spot =
        tai_advance(task->place.position, tai_scene_random_heading(scene, &combat->self->random),
                    scene->manners.shift_distance);
    tai_movement_sidestep(combat->move, tai_direction(combat->self->body->position, spot),
                          scene->manners.shift_distance);
}

/* Aiming and firing */

enum { ARC_ROUNDS = 4 };
enum { ERROR_HOLD_MS = 350, ERROR_DRIFT_MS = 200 };

static const float TRIGGER_ANGLE = 5.0F * TAI_DEGREE;
static const float WIDEST_GLANCE = 50.0F * TAI_DEGREE;
static const float STEADY_GLANCE = 3.0F * TAI_DEGREE;
static const float QUIET_SHARE = 0.85F;      /* of the quiet speed, since light guns add to it */
static const float TARGET_MARGIN = 2.0F;     /* body radii */
static const float FRIEND_MARGIN = 2.0F;     /* body radii */
static const float BYSTANDER_MARGIN = 2.75F; /* body radii, for the whole height of a body */
static const float FEET = 1.5F;              /* body radii below the centre */
static const float PRE_AIM_RANGE = 1500.0F;  /* rule units */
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
static bool arc_is_clear(const tai_combat *combat, const shot *planned)
{
    const tai_scene *scene = combat->self->scene;
    const tai_vec3 muzzle = tai_player_eye(combat->self->body);
    tai_vec3 top = tai_scale(tai_add(muzzle, planned->impact), 0.5F);
    top.z += planned->drop / 4.0F;
    return planned->drop / 4.0F < scene->body_radius ||
           (tai_sight_clear(&scene->sight, muzzle, top) &&
            tai_sight_clear(&scene->sight, top, planned->impact));
}

/* Close up, an enemy is wider than the usual margin. */
static bool is_on_target(const tai_combat *combat, tai_vec3 wanted, tai_vec3 impact)
{
    if (combat->self->scene->gunplay) {
        return tai_distance(combat->self->view, wanted) *
                   tai_distance(tai_player_eye(combat->self->body), impact) <=
               combat->self->scene->body_radius;
    }
    const float radius = TARGET_MARGIN * combat->self->scene->body_radius;
    const float half_width =
        radius / tai_max(tai_distance(tai_player_eye(combat->self->body), impact), radius);
    return tai_dot(combat->self->view, wanted) >= tai_cosine(tai_max(TRIGGER_ANGLE, half_width));
}

/* What goes up comes down, so in a game with a floor only the run is foreseen. */
static tai_vec3 course_of(const tai_scene *scene, const tai_motion *enemy)
{
    const tai_vec3 velocity = enemy->velocity;
    return scene->space == TAI_SPACE_3D ? tai_vec(velocity.x, velocity.y, 0) : velocity;
}

/* A blast at the feet hurts even when it misses. It takes a floor that the bot looks down on. */
static tai_vec3 lowered_for_blast(const tai_combat *combat, const tai_motion *enemy,
                                  tai_vec3 impact)
{
    const tai_scene *scene = combat->self->scene;
    const tai_vec3 muzzle = tai_player_eye(combat->self->body);
    const tai_vec3 feet = tai_sub(impact, tai_vec(0, 0, FEET * scene->body_radius));
    const bool worthwhile = scene->space == TAI_SPACE_3D && combat->self->traits.leads &&
                            tai_agent_uses(combat->self, TAI_TECHNIQUE_SPLASH) &&
                            enemy->velocity.z == 0.0F &&
                            combat->self->body->position.z > impact.z - scene->body_radius;
    return worthwhile &&
                   tai_sight_clear(&scene->sight, muzzle, tai_scale(tai_add(impact, feet), 0.5F))
               ? feet
               : impact;
}

static shot plan_shot(const tai_combat *combat, const tai_motion *enemy,
                      const tai_weapon_def *weapon)
{
    const tai_player *body = combat->self->body;
    const tai_vec3 muzzle = tai_advance(tai_player_eye(body), body->velocity, body->fire_delay_s);
    tai_vec3 impact = enemy->position;
    if (combat->self->traits.leads && tai_agent_uses(combat->self, TAI_TECHNIQUE_LEADING) &&
        weapon->projectile_speed > 0.0F) {
        /* The flight time depends on the impact point; two rounds settle both. */
        for (int round = 0; round < 2; round++) {
            const float flight = flight_seconds(weapon, tai_distance(muzzle, impact));
            impact = tai_advance(enemy->position, course_of(combat->self->scene, enemy), flight);
        }
        if (!tai_sight_clear(&combat->self->scene->sight, muzzle, impact)) {
            impact = enemy->position;
        }
    }
    if (weapon->splash_radius > 0.0F && weapon->gravity == 0.0F) {
        impact = lowered_for_blast(combat, enemy, impact);
    }
    return shot_at(muzzle, impact, weapon);
}

tai_vec3 tai_combat_true_aim(const tai_combat *combat, const tai_motion *target)
{
    return plan_shot(combat, target, tai_agent_weapon(combat->self)).direction;
}

/* `size` is the most that it may be, in radians. */
static tai_vec3 with_error(tai_combat *combat, tai_vec3 direction, float size, tai_time elapsed_ms)
{
    tai_aim *aim = &combat->aim;
    const tai_scene *scene = combat->self->scene;
    const bool drifts = tai_agent_uses(combat->self, TAI_TECHNIQUE_DRIFT);
    if (!drifts || scene->now >= aim->error_until) {
        aim->error_until = scene->now + ERROR_HOLD_MS;
        aim->error_goal.x = tai_random_between(&combat->self->random, -1.0F, 1.0F);
        aim->error_goal.y = tai_random_between(&combat->self->random, -1.0F, 1.0F);
    }
    const float drift = drifts ? tai_min((float)elapsed_ms / ERROR_DRIFT_MS, 1.0F) : 1.0F;
    aim->error = tai_advance(aim->error, tai_sub(aim->error_goal, aim->error), drift);

    direction = tai_advance(direction, tai_scene_side(scene, direction), aim->error.x * size);
    direction.z += scene->space == TAI_SPACE_3D ? aim->error.y * size / 2.0F : 0.0F;
    return tai_unit(direction);
}

static bool in_line_of_fire(const tai_combat *combat, const tai_player *teammate,
                            const tai_weapon_def *weapon)
{
    const tai_vec3 muzzle = tai_player_eye(combat->self->body);
    const tai_vec3 offset = tai_sub(teammate->position, muzzle);
    const float along = tai_dot(offset, combat->self->view);
    if (along < 0.0F || along > weapon->max_range) {
        return false;
    }
    /* The teammate sweeps across the line while the shot is on its way. */
    const float ahead_s = flight_seconds(weapon, along) + FRIEND_FORESIGHT_S;
    const tai_vec3 midway = tai_advance(offset, teammate->velocity, ahead_s / 2.0F);
    const tai_vec3 on_line = tai_scale(combat->self->view, tai_dot(midway, combat->self->view));
    const bool stabs = combat->self->scene->gunplay &&
                       tai_scene_is_melee_range(combat->self->scene, weapon->max_range);
    const float radii = stabs ? 1.0F : FRIEND_MARGIN;
    const float margin = radii * combat->self->scene->body_radius + weapon->spread * along +
                         tai_length(teammate->velocity) * (ahead_s - FRIEND_FORESIGHT_S) / 2.0F;
    return tai_within(midway, on_line, margin) &&
           tai_sight_clear(&combat->self->scene->sight, muzzle, teammate->position);
}

/* A bullet may go through its target or a wall, so one behind those is in danger too. */
static bool endangers_bystander(tai_combat *combat, const tai_weapon_def *weapon, tai_vec3 impact)
{
    const tai_agent *self = combat->self;
    const tai_vec3 muzzle = tai_player_eye(self->body);
    const tai_vec3 end = tai_advance(muzzle, self->view, weapon->max_range);
    const float spread = tai_gunplay_spread(&combat->gun, self);
    for (const tai_thing_facts *each = NULL;
         (each = tai_senses_next_thing(combat->senses, TAI_THING_BYSTANDER, weapon->max_range,
                                       each)) != NULL;) {
        const float margin = BYSTANDER_MARGIN * self->scene->body_radius +
                             spread * tai_distance(muzzle, each->position);
        if ((tai_dot(tai_sub(each->position, muzzle), self->view) > 0.0F &&
             tai_within(each->position, tai_nearest_on_segment(each->position, muzzle, end),
                        margin)) ||
            tai_within(each->position, impact, weapon->splash_radius)) {
            combat->aim.mask = tai_direction(muzzle, each->position);
            combat->aim.masked_at = self->scene->now;
            return true;
        }
    }
    return false;
}

static bool endangers_team(tai_combat *combat, const tai_weapon_def *weapon, tai_vec3 impact)
{
    const tai_scene *scene = combat->self->scene;
    const tai_knowledge *knowledge = combat->self->knowledge;
    const float flight =
        flight_seconds(weapon, tai_distance(tai_player_eye(combat->self->body), impact));
    const float blast = weapon->splash_radius + scene->body_radius;
    if (weapon->splash_radius > 0.0F) {
        const tai_vec3 clear_to =
            tai_advance(tai_player_eye(combat->self->body), combat->self->view, blast);
        if (!tai_sight_clear(&scene->sight, tai_player_eye(combat->self->body), clear_to)) {
            return true;
        }
    }
    /* All that the shot can touch lies in a ball round the middle of its range. */
    const float range = weapon->max_range;
    const tai_vec3 middle =
        tai_advance(tai_player_eye(combat->self->body), combat->self->view, range / 2.0F);
    const float reach =
        tai_max(range / 2.0F, tai_distance(middle, impact)) + blast +
        FRIEND_MARGIN * scene->body_radius + weapon->spread * range +
        tai_knowledge_top_speed(knowledge) * (flight_seconds(weapon, range) + FRIEND_FORESIGHT_S);
    tai_nearby nearby = tai_teammates_near(knowledge, middle, reach);
    for (const tai_player *other; (other = tai_next_teammate_near(knowledge, &nearby)) != NULL;) {
        const tai_vec3 by_then = tai_advance(other->position, other->velocity, flight);
        if (weapon->splash_radius > 0.0F &&
            (tai_within(by_then, impact, blast) || tai_within(other->position, impact, blast))) {
            return true;
        }
        if (other != combat->self->body && in_line_of_fire(combat, other, weapon)) {
            combat->aim.mask = tai_direction(combat->self->body->position, other->position);
            combat->aim.masked_at = scene->now;
            return true;
        }
    }
    return false;
}

static void turn(tai_combat *combat, tai_vec3 wanted, float radians)
{
    if (tai_dot(wanted, wanted) > 0.0F) {
        const tai_vec3 side = tai_scene_side(combat->self->scene, combat->self->view);
        combat->self->view = tai_agent_uses(combat->self, TAI_TECHNIQUE_TURNING)
                                 ? tai_turn_toward(combat->self->view, wanted, side, radians)
                                 : wanted;
    }
}

/* Tracks a visible enemy. Returns whether to fire. */
static bool track(tai_combat *combat, const tai_motion *enemy, tai_time elapsed_ms)
{
    const tai_weapon_def *weapon = tai_agent_weapon(combat->self);
    const bool gunplay = combat->self->scene->gunplay;
    tai_motion mark = *enemy;
    float error = combat->self->traits.aim_error;
    if (gunplay) {
        tai_gunplay_track(&combat->gun, combat->self, combat->target.id, enemy);
        tai_gunplay_take_stance(&combat->gun, combat->self, enemy);
        mark.position = tai_gunplay_mark(&combat->gun, combat->self, enemy);
        error = tai_gunplay_error(&combat->gun, combat->self, enemy);
    }
    const shot planned = plan_shot(combat, &mark, weapon);
    const tai_vec3 wanted = with_error(combat, planned.direction, error, elapsed_ms);
    turn(combat, wanted, tai_agent_turn_rate(combat->self) * tai_seconds(elapsed_ms));
    return is_on_target(combat, wanted, planned.impact) && arc_is_clear(combat, &planned) &&
           combat->self->intent.weapon == combat->self->body->weapon &&
           weapon->grenade == TAI_NO_GRENADE &&
           tai_within(tai_player_eye(combat->self->body), planned.impact, weapon->max_range) &&
           (!gunplay || tai_gunplay_should_fire(&combat->gun, combat->self, enemy)) &&
           !endangers_team(combat, weapon, planned.impact) &&
           !endangers_bystander(combat, weapon, planned.impact);
}

bool tai_combat_turn_to(tai_combat *combat, tai_vec3 wanted, tai_time elapsed_ms)
{
    turn(combat, wanted, tai_agent_turn_rate(combat->self) * tai_seconds(elapsed_ms));
    return tai_dot(combat->self->view, wanted) >= tai_cosine(TRIGGER_ANGLE) * tai_length(wanted);
}

bool tai_combat_shoot_at(tai_combat *combat, tai_vec3 point, tai_time elapsed_ms)
{
    const tai_weapon_def *weapon = tai_agent_weapon(combat->self);
    const shot planned = plan_shot(combat, &(tai_motion){.position = point}, weapon);
    return tai_combat_turn_to(combat, planned.direction, elapsed_ms) &&
           weapon->grenade == TAI_NO_GRENADE && !endangers_team(combat, weapon, point) &&
           !endangers_bystander(combat, weapon, point);
}

/* At rest a bot scans to either side of what it watches, or all round if that is nothing. */
static tai_vec3 scan(tai_combat *combat)
{
    tai_aim *aim = &combat->aim;
    const bool watching = tai_dot(combat->self->task.watch, combat->self->task.watch) > 0.0F;
    if (combat->self->scene->now >= aim->glance_until) {
        const float glance = combat->self->scene->gunplay ? STEADY_GLANCE : WIDEST_GLANCE;
        const float widest = watching ? glance : TAI_PI;
        aim->glance = tai_random_between(&combat->self->random, -widest, widest);
        aim->glance_until =
            combat->self->scene->now + 800 + tai_random_below(&combat->self->random, 1200);
    }
    const tai_vec3 centre = watching ? combat->self->task.watch : tai_vec(1, 0, 0);
    return tai_turn(centre, tai_scene_side(combat->self->scene, centre), aim->glance);
}

enum { CORNERS_SKILL = 2, SNEAKING_SKILL = 3, CORNER_MS = 300, EXPECT_TARGET_MS = 2500 };

static const float CLOSE_CONTACT_S = 4.0F; /* of running, in a straight line */

/* Has the team just sensed its target, near enough to meet it soon? */
static bool expects_target(const tai_combat *combat)
{
    const tai_agent *self = combat->self;
    const tai_target *target = &combat->target;
    const bool near = tai_within(self->body->position, target->position,
                                 CLOSE_CONTACT_S * self->scene->run_speed);
    return tai_combat_has_target(combat) &&
           self->scene->now - (near ? target->reported_at : target->sensed_at) <= EXPECT_TARGET_MS;
}

void tai_combat_pre_aim(tai_combat *combat)
{
    const tai_agent *self = combat->self;
    tai_aim *aim = &combat->aim;
    /* Until it has reacted, it looks where it did. */
    if (!self->scene->gunplay || !tai_agent_masters(self, TAI_TECHNIQUE_CORNERS, CORNERS_SKILL) ||
        combat->target.visible || self->scene->now < aim->corner_until) {
        return;
    }
    aim->corner_until = self->scene->now + CORNER_MS;
    aim->pre_aiming = expects_target(combat) || combat->move->under_way;
    if (expects_target(combat)) {
        aim->corner = tai_corner_toward(self, combat->target.position);
    } else if (combat->move->under_way) {
        aim->corner = tai_corner_ahead(combat->move);
    }
}

/* What a bot does with its feet and scope while it has nobody to shoot at. */
static void stalk(tai_combat *combat)
{
    tai_agent *self = combat->self;
    const tai_scene *scene = self->scene;
    const bool quiet =
        self->task.quiet || (expects_target(combat) && self->task.stance != TAI_STANCE_ENGAGE &&
                             scene->now - combat->target.seen_at > EXPECT_TARGET_MS);
    if (quiet && scene->quiet_speed > 0.0F && !self->task.urgent &&
        self->intent.link == TAI_LINK_WALK &&
        tai_agent_masters(self, TAI_TECHNIQUE_SNEAKING, SNEAKING_SKILL)) {
        self->intent.speed =
            tai_min(self->intent.speed, QUIET_SHARE * scene->quiet_speed / scene->run_speed);
    }
    const bool fought = scene->now - combat->gun.tracked_at < CORNER_MS;
    self->intent.crouch &= fought;
    self->intent.scope = tai_agent_weapon(self)->unscoped_spread > 0.0F &&
                         (!combat->move->under_way || (self->intent.scope && fought));
}

static tai_vec3 gaze(tai_combat *combat)
{
    if (combat->aim.pre_aiming && !combat->target.visible) {
        return tai_direction(tai_player_eye(combat->self->body), combat->aim.corner);
    }
    const tai_target *target = &combat->target;
    const bool told = tai_agent_uses(combat->self, TAI_TECHNIQUE_SHARING) &&
                      tai_within(combat->self->body->position, target->position,
                                 tai_rule_length(combat->self->scene, PRE_AIM_RANGE));
    const bool fresh =
        combat->self->scene->now - (told ? target->reported_at : target->sensed_at) <=
        combat->self->scene->habits.watch_lost_ms;
    const bool armed = !tai_agent_weapon(combat->self)->throws;
    if (armed && tai_combat_has_target(combat) && (fresh || !combat->self->intent.moving)) {
        return tai_direction(tai_player_eye(combat->self->body), target->position);
    }
    if (!tai_agent_uses(combat->self, TAI_TECHNIQUE_GAZE)) {
        return combat->self->body->heading;
    }
    /* A step aside, from a post, is no reason to look away. */
    return combat->self->intent.moving &&
                   (combat->move->under_way || combat->self->scene->manners.shift_distance == 0.0F)
               ? tai_direction(combat->self->body->position, tai_movement_look_ahead(combat->move))
               : scan(combat);
}

void tai_combat_aim(tai_combat *combat, tai_time elapsed_ms)
{
    const tai_target *target = &combat->target;
    tai_motion enemy;
    const bool visible = target->visible && tai_senses_track(combat->senses, target->id, &enemy);
    const tai_task *task = &combat->self->task;
    const tai_weapon_def *weapon = tai_agent_weapon(combat->self);
    combat->self->intent.fire = combat->self->intent.use = false;
    combat->self->intent.drop = TAI_DROP_NOTHING;
    if (combat->self->scene->gunplay) {
        tai_gunplay_count_shots(&combat->gun, combat->self);
        stalk(combat);
    }
    if (task->action == TAI_ACTION_USE) {
        combat->self->intent.use = tai_combat_turn_to(
            combat, tai_direction(tai_player_eye(combat->self->body), task->action_point),
            elapsed_ms);
    } else if (task->action == TAI_ACTION_DROP) {
        const bool faces = tai_combat_turn_to(
            combat, tai_direction(combat->self->body->position, task->action_point), elapsed_ms);
        combat->self->intent.drop = faces ? task->drop : TAI_DROP_NOTHING;
        combat->self->intent.drop_weapon = task->drop_weapon;
    } else if (task->action == TAI_ACTION_THROW && weapon->throws) {
        const shot planned =
            shot_at(tai_player_eye(combat->self->body), task->action_point, weapon);
        combat->self->intent.fire = tai_combat_turn_to(
            combat,
            with_error(combat, planned.direction, combat->self->traits.aim_error, elapsed_ms),
            elapsed_ms);
    } else if (!visible || weapon->throws) {
        turn(combat, gaze(combat),
             (combat->self->scene->gunplay ? 1.0F : combat->self->scene->habits.calm_turn_share) *
                 tai_agent_turn_rate(combat->self) * tai_seconds(elapsed_ms));
    } else if (combat->self->scene->now >= target->ready_at) {
        combat->self->intent.fire = track(combat, &enemy, elapsed_ms);
    }
    combat->self->intent.aim = combat->self->view;
    combat->self->intent.target = tai_scoreboard(combat->self->knowledge, target->id).present
                                      ? target->id
                                      : (tai_player_id){0};
    if (visible) {
        combat->target.tracked = enemy;
        combat->target.tracked_at = combat->self->scene->now;
    }
    combat->self->intent.target_position = target->tracked.position;
    combat->self->intent.target_velocity = target->tracked.velocity;
    combat->self->intent.target_unseen_s =
        tai_seconds(combat->self->scene->now -
                    (tai_combat_has_target(combat) ? target->tracked_at : TAI_LONG_AGO));
}

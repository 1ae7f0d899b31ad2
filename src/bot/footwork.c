#include "bot/footwork.h"

#include "base/chance.h"
#include "base/geometry.h"
#include "bot/bot.h"
#include "bot/obstacles.h"
#include "bot/weapons.h"

enum { KEEP_RETREATING_MS = 2500, SHIFT_GAP_MS = 2000 };

/* In rule units. */
static const float STRAFE = 300.0F;
static const float RETREAT = 700.0F;
static const float DODGE = 200.0F;
static const float GUARD_LEASH = 300.0F;

bool tai_footwork_outmatched(const tai_bot *bot)
{
    const tai_player *enemy = tai_scene_player(bot->scene, bot->target.id);
    if (!enemy || enemy->carrying || bot->task.steadfast ||
        !tai_bot_uses(bot, TAI_TECHNIQUE_FLEEING)) {
        return false;
    }
    const bool well_armed = tai_weapons_in_hand(bot->scene, bot->body)->rating >= TAI_GOOD_WEAPON;
    const float nerve = bot->traits.personality.aggressiveness + bot->zeal +
                        (well_armed ? 0.35F - 0.05F * (float)bot->traits.skill : 0.0F);
    return bot->target.strength > nerve;
}

static float preferred_range(const tai_bot *bot)
{
    const float best = tai_weapons_in_hand(bot->scene, bot->body)->best_range;
    return best * (1.15F - 0.75F * bot->traits.personality.combat_style);
}

/* Across the enemy's line of fire, to alternate sides. Seen side-on, that is to and fro. */
static tai_vec3 crosswise(tai_bot *bot, tai_vec3 toward)
{
    bot->footwork.to_the_left = !bot->footwork.to_the_left;
    const tai_vec3 side = bot->scene->space == TAI_SPACE_SIDE_ON
                              ? tai_vec(1, 0, 0)
                              : tai_scene_side(bot->scene, toward);
    return tai_scale(side, bot->footwork.to_the_left ? 1.0F : -1.0F);
}

/* Of a few ways back, the one that ends farthest from the enemy, and best of all out of sight. */
static tai_place way_back(const tai_bot *bot, tai_place from, float distance)
{
    const tai_scene *scene = bot->scene;
    const tai_vec3 threat = bot->target.position;
    const tai_vec3 away = tai_direction(threat, bot->body->position);
    tai_place best = from;
    float best_score = 0.0F;
    for (int fan = -2; fan <= 2; fan++) {
        const tai_vec3 way = tai_turn(away, tai_scene_side(scene, away), (float)fan * 0.7F);
        const tai_place end = tai_scene_stroll(scene, from, way, distance);
        const bool exposed = tai_sight_clear(&scene->sight, threat, end.position);
        const float score = tai_distance(threat, end.position) + (exposed ? 0.0F : distance);
        if (score > best_score) {
            best = end;
            best_score = score;
        }
    }
    return best;
}

/* Strafes about `from`, edging toward the preferred range, to somewhere that keeps the shot. */
static tai_place strafe(tai_bot *bot, tai_place from, float distance, float closing)
{
    const tai_scene *scene = bot->scene;
    const tai_vec3 toward = tai_direction(bot->body->position, bot->target.position);
    for (int side = 0; side < 2; side++) {
        const tai_vec3 way = tai_unit(tai_advance(crosswise(bot, toward), toward, closing));
        const tai_place end = tai_scene_stroll(scene, from, way, distance);
        if (tai_sight_clear(&scene->sight, end.position, bot->target.position)) {
            return end;
        }
    }
    return bot->place;
}

static void decide_in_the_open(tai_bot *bot)
{
    tai_footwork *footwork = &bot->footwork;
    const tai_scene *scene = bot->scene;
    const float gap = tai_distance(bot->body->position, bot->target.position);
    const float excess = gap / tai_max(preferred_range(bot), scene->body_radius) - 1.0F;
    if (footwork->retreating) {
        footwork->step = way_back(bot, bot->place, tai_rule_length(scene, RETREAT));
    } else if (excess > 0.5F || tai_weapons_are_melee(bot)) {
        footwork->stepping = false; /* charge */
    } else if (tai_chance(&bot->random, bot->traits.strafe_chance)) {
        footwork->step = strafe(bot, bot->place, tai_rule_length(scene, STRAFE), 2.0F * excess);
    } else {
        footwork->step = bot->place;
    }
}

static void decide_on_guard(tai_bot *bot)
{
    tai_footwork *footwork = &bot->footwork;
    const float leash = tai_company_length(bot->scene, GUARD_LEASH);
    if (footwork->retreating) {
        footwork->step = way_back(bot, bot->task.place, leash);
    } else if (tai_weapons_are_melee(bot)) {
        const bool intrudes =
            tai_within(bot->target.position, bot->task.place.position, bot->task.radius + leash);
        footwork->step =
            intrudes ? tai_scene_place(bot->scene, bot->target.position) : bot->task.place;
    } else if (tai_chance(&bot->random, bot->traits.strafe_chance)) {
        footwork->step = strafe(bot, bot->task.place, leash / 2.0F, 0.0F);
    } else {
        footwork->step = bot->place;
    }
}

static void dodge(tai_bot *bot)
{
    if (!bot->traits.dodges || !tai_chance(&bot->random, bot->traits.strafe_chance / 2.0F) ||
        bot->scene->now < bot->journey.sidestep_until || bot->intent.link != TAI_LINK_WALK) {
        return;
    }
    if (bot->scene->space == TAI_SPACE_SIDE_ON) {
        bot->footwork.hop = true;
        return;
    }
    const tai_vec3 heading = bot->body->heading;
    const tai_vec3 way = tai_unit(tai_advance(heading, crosswise(bot, heading), 0.7F));
    tai_obstacles_sidestep(bot, way, tai_rule_length(bot->scene, DODGE));
}

static bool free_to_fight(const tai_bot *bot)
{
    const tai_task *task = &bot->task;
    const float leash = task->radius + 1.5F * tai_company_length(bot->scene, GUARD_LEASH);
    return task->stance == TAI_STANCE_ENGAGE ||
           (task->stance == TAI_STANCE_GUARD &&
            tai_within(bot->body->position, task->place.position, leash));
}

static void decide(tai_bot *bot)
{
    tai_footwork *footwork = &bot->footwork;
    footwork->decide_at = bot->scene->now + bot->traits.decision_ms;
    const float habit =
        tai_bot_uses(bot, TAI_TECHNIQUE_HOPPING) ? bot->scene->manners.hop_chance : 0.0F;
    footwork->hop = tai_chance(&bot->random, bot->traits.personality.jumpiness + habit);
    footwork->stepping = free_to_fight(bot);
    footwork->retreating = footwork->stepping && tai_footwork_outmatched(bot);
    if (!footwork->stepping) {
        dodge(bot);
    } else if (bot->task.stance == TAI_STANCE_ENGAGE) {
        decide_in_the_open(bot);
    } else {
        decide_on_guard(bot);
    }
}

bool tai_footwork_leg(tai_bot *bot, tai_leg *leg)
{
    tai_footwork *footwork = &bot->footwork;
    const tai_time now = bot->scene->now;
    const tai_time memory_ms = footwork->retreating ? KEEP_RETREATING_MS : 3 * TAI_THINK_MS;
    const bool fighting = tai_bot_has_target(bot) && now - bot->target.seen_at <= memory_ms;
    if (fighting && now >= footwork->decide_at) {
        decide(bot);
    }
    if (!fighting || !free_to_fight(bot)) {
        footwork->stepping = footwork->retreating = false;
    }
    if (footwork->stepping) {
        *leg = (tai_leg){footwork->step, bot->scene->body_radius};
    }
    return footwork->stepping;
}

void tai_footwork_shift(tai_bot *bot)
{
    const tai_scene *scene = bot->scene;
    const tai_task *task = &bot->task;
    const bool idle = task->stance == TAI_STANCE_GUARD && task->deed == TAI_DEED_NONE &&
                      scene->now >= bot->journey.sidestep_until;
    if (!idle || scene->manners.shift_distance == 0.0F || scene->now < bot->footwork.shift_at ||
        !tai_bot_uses(bot, TAI_TECHNIQUE_SHIFTING)) {
        return;
    }
    bot->footwork.shift_at =
        scene->now + SHIFT_GAP_MS + tai_random_below(&bot->random, 2 * SHIFT_GAP_MS);
    /* To a spot beside the post, so that the steps do not add up. */
    const tai_vec3 spot =
        tai_advance(task->place.position, tai_scene_random_heading(scene, &bot->random),
                    scene->manners.shift_distance);
    tai_obstacles_sidestep(bot, tai_direction(bot->body->position, spot),
                           scene->manners.shift_distance);
}

#include "hosts/tankroyale/team/craft/driver.h"

#include "hosts/tankroyale/team/craft/risk.h"

static const int TRIES = 10;
static const int TRIES_AT_A_NEW_WAVE = 40;
enum { LONGEST_LEG = 24 };

/* The server lets a tank stop dead, which is quicker than braking into reverse. */
static tank_helm steer(const tank_body *body, const tank_leg *leg)
{
    const float off = tank_wrap(leg->course - body->heading);
    const bool backward = fabsf(off) > TANK_PI / 2.0F;
    const float speed = backward ? -TANK_TOP_SPEED : TANK_TOP_SPEED;
    const bool stop = leg->halt || speed * body->speed < -2.0F * TANK_TOP_SPEED;
    return (tank_helm){stop ? 0.0F : speed, backward ? off - copysignf(TANK_PI, off) : off};
}

/* One turn, in which the tank stops short of a wall. */
static tank_helm advance(tank_body *body, const tank_leg *leg, tai_vec3 arena)
{
    const tank_body before = *body;
    tank_helm helm = steer(body, leg);
    if (tank_move(body, helm, arena)) {
        *body = before;
        helm.speed = 0.0F;
        tank_move(body, helm, arena);
    }
    return helm;
}

static void trace(const tank_plan *plan, tank_body body, tai_vec3 arena, tank_path *path)
{
    path->steps[0] = body;
    int step = 0;
    for (int i = 0; i < TANK_LEGS; i++) {
        const tank_leg *leg = &plan->legs[i];
        const int end = i + 1 < TANK_LEGS ? step + leg->turns : TANK_HORIZON;
        bool settled = false; /* every later step of the leg is the same as the last */
        for (; step < end && step < TANK_HORIZON; step++) {
            const tank_body before = body;
            const tai_vec3 onward =
                settled ? tai_add(body.at, tai_sub(body.at, path->steps[step - 1].at)) : body.at;
            const tai_vec3 allowed = tank_inside(onward, arena, TANK_RADIUS);
            if (settled && allowed.x == onward.x && allowed.y == onward.y) {
                body.at = onward;
            } else {
                settled =
                    fabsf(advance(&body, leg, arena).turn) < 1e-4F && body.speed == before.speed;
            }
            path->steps[step + 1] = body;
        }
    }
}

static float either_way(tai_random *random, float most)
{
    return (2.0F * tai_random_unit(random) - 1.0F) * most;
}

/* Most legs run nearly along the tank's axis, since turning is slow. */
static tank_leg random_leg(tai_random *random, float axis)
{
    const float swing = tai_random_below(random, 3) == 0 ? TANK_PI / 2.0F : 0.6F;
    const float reverse = tai_random_below(random, 2) == 0 ? TANK_PI : 0.0F;
    return (tank_leg){tank_wrap(axis + reverse + either_way(random, swing)),
                      tai_random_below(random, 5) == 0,
                      1 + (int)tai_random_below(random, LONGEST_LEG)};
}

static tank_plan vary(tank_plan plan, tai_random *random, float heading)
{
    const int which = (int)tai_random_below(random, TANK_LEGS);
    tank_leg *leg = &plan.legs[which];
    switch (tai_random_below(random, 5)) {
    case 0:
        leg->course = tank_wrap(leg->course + either_way(random, 0.4F));
        break;
    case 1:
        leg->turns =
            (int)tank_clamp((float)leg->turns + either_way(random, 5.0F) + 0.5F, 1, TANK_HORIZON);
        break;
    case 2:
        *leg = random_leg(random, which == 0 ? heading : plan.legs[which - 1].course);
        break;
    default:
        for (int i = 0; i < TANK_LEGS; i++) {
            plan.legs[i] = random_leg(random, i == 0 ? heading : plan.legs[i - 1].course);
        }
    }
    return plan;
}

static void spend_turn(tank_plan *plan)
{
    if (--plan->legs[0].turns <= 0) {
        for (int i = 0; i + 1 < TANK_LEGS; i++) {
            plan->legs[i] = plan->legs[i + 1];
        }
    }
}

static bool has_new_wave(tank_driver *driver, const tank_waves *waves)
{
    int newest = 0;
    for (int i = 0; i < waves->count; i++) {
        newest = waves->list[i].shot.left_at > newest ? waves->list[i].shot.left_at : newest;
    }
    const bool fresh = newest > driver->newest_wave;
    driver->newest_wave = newest;
    return fresh;
}

tank_helm tank_drive(tank_driver *driver, const tank_picture *picture, const tank_waves *waves,
                     const tank_duty *duty)
{
    const tai_vec3 arena = picture->setup.arena;
    tank_body body = tank_latest(picture, picture->setup.me)->body;
    tank_risks risks;
    tank_risks_gather(&risks, picture, waves, duty);
    float least = INFINITY;
    const int tries = has_new_wave(driver, waves) ? TRIES_AT_A_NEW_WAVE : TRIES;
    for (int i = 0; i <= tries; i++) {
        const tank_plan plan =
            i == 0 ? driver->plan : vary(driver->plan, &driver->random, body.heading);
        tank_path path;
        trace(&plan, body, arena, &path);
        const float risk = tank_risk_of(&risks, &path, least);
        if (risk < least) {
            driver->plan = plan;
            least = risk;
        }
    }
    const tank_helm helm = advance(&body, &driver->plan.legs[0], arena);
    spend_turn(&driver->plan);
    return helm;
}

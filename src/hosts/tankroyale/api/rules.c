#include "hosts/tankroyale/api/wire.h"

#include <tankroyale/rules.h>

#include <math.h>

static const double BRAKING = -TRB_DECELERATION;
static const double DEGREES_PER_RADIAN = 57.29577951308232;

double trb_absolute_angle(double degrees)
{
    const double rest = fmod(degrees, 360);
    /* A tiny negative rest plus 360 rounds to 360. */
    return rest < 0 ? fmod(rest + 360, 360) : rest;
}

double trb_relative_angle(double degrees)
{
    const double rest = fmod(degrees, 360);
    if (rest >= 180) {
        return rest - 360;
    }
    return rest < -180 ? rest + 360 : rest;
}

double trb_bearing(double from, double to)
{
    return trb_relative_angle(to - from);
}

double trb_direction_to(double from_x, double from_y, double to_x, double to_y)
{
    return trb_absolute_angle(atan2(to_y - from_y, to_x - from_x) * DEGREES_PER_RADIAN);
}

static double legal_firepower(double firepower)
{
    return trb_clamp(firepower, TRB_MIN_FIREPOWER, TRB_MAX_FIREPOWER);
}

static double legal_pace(double speed)
{
    return fmin(fabs(speed), TRB_MAX_SPEED);
}

double trb_bullet_speed(double firepower)
{
    return 20 - 3 * legal_firepower(firepower);
}

double trb_bullet_damage(double firepower)
{
    const double power = legal_firepower(firepower);
    return 4 * power + 2 * fmax(power - 1, 0);
}

double trb_gun_heat(double firepower)
{
    return 1 + legal_firepower(firepower) / 5;
}

double trb_max_turn_rate(double speed)
{
    return TRB_MAX_TURN_RATE - 0.75 * legal_pace(speed);
}

double trb_wall_damage(double speed)
{
    return fmax(legal_pace(speed) / 2 - 1, 0);
}

double trb_next_speed(double speed, double target_speed)
{
    if (speed == 0) {
        return trb_clamp(target_speed, -TRB_ACCELERATION, TRB_ACCELERATION);
    }
    const double sense = copysign(1, speed);
    const double pace = sense * speed;
    const double wanted = sense * target_speed;
    if (wanted > 0) {
        const double change = trb_clamp(wanted - pace, -BRAKING, TRB_ACCELERATION);
        return sense * fmin(pace + change, TRB_MAX_SPEED);
    }
    return wanted == 0 ? 0 : sense * (pace / BRAKING - 1) * TRB_ACCELERATION;
}

/* A tank that needs n turns to stop covers n(n - 1) at the least, and shares the rest evenly. */
static double fastest_to_stop_within(double distance)
{
    const double turns = fmax(1, ceil((sqrt(8 / BRAKING * distance + 1) - 1) / 2));
    const double least = turns * (turns - 1) / 2 * BRAKING;
    return (turns - 1) * BRAKING + (distance - least) / turns;
}

double trb_speed_for_distance(double speed, double distance, double max_speed)
{
    const double sense = distance < 0 ? -1 : 1;
    const double pace = sense * speed;
    const double wanted = fmin(max_speed, fastest_to_stop_within(fmin(fabs(distance), 1e6)));
    if (pace >= 0) {
        return sense * trb_clamp(wanted, pace - BRAKING, pace + TRB_ACCELERATION);
    }
    /* Rolling the wrong way: brake, and spend what is left of the turn speeding up. */
    const double braking = fmin(1, -pace / BRAKING);
    return sense * fmin(wanted, pace + braking * BRAKING + (1 - braking) * TRB_ACCELERATION);
}

double trb_braking_distance(double speed)
{
    const double turns = floor(fabs(speed) / BRAKING);
    return turns * (fabs(speed) - (turns + 1) / 2 * BRAKING);
}

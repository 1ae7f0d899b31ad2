/* Driving, turning and firing: the commands, and how an amount is spread over turns. */
#include "hosts/tankroyale/api/clamp.h"
#include "hosts/tankroyale/api/state.h"

static const double ARRIVED = 1e-5;

static double remaining(trb_move move)
{
    return move.steady && move.amount != 0 ? copysign(HUGE_VAL, move.amount) : move.amount;
}

static void derive_intent(trb_bot *bot)
{
    trb_intent *intent = &bot->intent;
    const trb_move drive = bot->moves.drive;
    intent->distance_remaining = remaining(drive);
    const double speed =
        drive.steady ? trb_clamp(drive.amount, -intent->max_speed, intent->max_speed)
                     : trb_speed_for_distance(bot->state.speed, drive.amount, intent->max_speed);
    /* The server may report a speed that no tank can have. */
    intent->target_speed = trb_clamp(speed, -TRB_MAX_SPEED, TRB_MAX_SPEED);
    for (int part = 0; part < TRB_PARTS; part++) {
        const double most = intent->max_turn_rate[part];
        intent->turn_remaining[part] = remaining(bot->moves.turns[part]);
        intent->turn_rate[part] = trb_clamp(bot->moves.turns[part].amount, -most, most);
    }
}

/* A move that overshoots is over: it does not come back. */
static void count_off(trb_move *move, double done)
{
    if (!move->steady) {
        const double left = move->amount - done;
        move->amount = left * move->amount > 0 && fabs(left) > ARRIVED ? left : 0;
    }
}

void trb_motion_advance(trb_bot *bot, const trb_state *before)
{
    const trb_state *now = &bot->state;
    trb_move *turns = bot->moves.turns;
    count_off(&bot->moves.drive, now->speed);
    count_off(&turns[TRB_BODY], trb_bearing(before->direction, now->direction));
    count_off(&turns[TRB_GUN], trb_bearing(before->gun_direction, now->gun_direction));
    count_off(&turns[TRB_RADAR], trb_bearing(before->radar_direction, now->radar_direction));
    if (now->energy <= 0) {
        bot->moves = (trb_moves){0};
    }
    derive_intent(bot);
}

void trb_motion_reset(trb_bot *bot)
{
    bot->moves = (trb_moves){0};
    bot->intent.firepower = 0;
    bot->intent.stopped = bot->rescan = false;
    derive_intent(bot);
}

const trb_intent *trb_get_intent(const trb_bot *bot)
{
    return &bot->intent;
}

static trb_status check(trb_bot *bot, const char *what, trb_part part, double value)
{
    if (isnan(value)) {
        return trb_refuse(bot, TRB_ERR_ARGUMENT, "the %s is NaN", what);
    }
    if ((unsigned)part >= TRB_PARTS) {
        return trb_refuse(bot, TRB_ERR_ARGUMENT, "a tank has no part %d", (int)part);
    }
    return bot->interrupted ? TRB_ERR_NOT_NOW : TRB_OK;
}

static trb_status set_drive(trb_bot *bot, const char *what, trb_move move)
{
    const trb_status status = check(bot, what, TRB_BODY, move.amount);
    if (status == TRB_OK) {
        bot->moves.drive = move;
        derive_intent(bot);
    }
    return status;
}

static trb_status set_turn(trb_bot *bot, const char *what, trb_part part, trb_move move)
{
    const trb_status status = check(bot, what, part, move.amount);
    if (status == TRB_OK) {
        bot->moves.turns[part] = move;
        derive_intent(bot);
    }
    return status;
}

trb_status trb_set_target_speed(trb_bot *bot, double speed)
{
    return set_drive(bot, "target speed", (trb_move){.steady = true, .amount = speed});
}

trb_status trb_set_forward(trb_bot *bot, double distance)
{
    return set_drive(bot, "distance", (trb_move){.amount = distance});
}

trb_status trb_set_turn_rate(trb_bot *bot, trb_part part, double degrees)
{
    return set_turn(bot, "turn rate", part, (trb_move){.steady = true, .amount = degrees});
}

trb_status trb_set_turn(trb_bot *bot, trb_part part, double degrees)
{
    return set_turn(bot, "angle to turn", part, (trb_move){.amount = degrees});
}

trb_status trb_set_max_speed(trb_bot *bot, double speed)
{
    const trb_status status = check(bot, "maximum speed", TRB_BODY, speed);
    if (status == TRB_OK) {
        bot->intent.max_speed = trb_clamp(speed, 0, TRB_MAX_SPEED);
        derive_intent(bot);
    }
    return status;
}

trb_status trb_set_max_turn_rate(trb_bot *bot, trb_part part, double degrees)
{
    static const double LIMITS[] = {TRB_MAX_TURN_RATE, TRB_MAX_GUN_TURN_RATE,
                                    TRB_MAX_RADAR_TURN_RATE};
    const trb_status status = check(bot, "maximum turn rate", part, degrees);
    if (status == TRB_OK) {
        bot->intent.max_turn_rate[part] = trb_clamp(degrees, 0, LIMITS[part]);
        derive_intent(bot);
    }
    return status;
}

trb_status trb_set_fire(trb_bot *bot, double firepower)
{
    const trb_status status = check(bot, "firepower", TRB_BODY, firepower);
    const double power =
        firepower > 0 ? trb_clamp(firepower, TRB_MIN_FIREPOWER, TRB_MAX_FIREPOWER) : 0;
    if (status != TRB_OK) {
        return status;
    }
    if (power > 0 && !(bot->state.gun_heat == 0 && bot->state.energy > power)) {
        return TRB_ERR_NOT_NOW;
    }
    bot->intent.firepower = power;
    return TRB_OK;
}

void trb_set_rescan(trb_bot *bot)
{
    bot->rescan |= !bot->interrupted;
}

void trb_set_stop(trb_bot *bot, bool overwrite)
{
    if (!bot->interrupted && (!bot->intent.stopped || overwrite)) {
        bot->intent.stopped = true;
        bot->stopped_moves = bot->moves;
        bot->moves = (trb_moves){.drive.steady = true};
        derive_intent(bot);
    }
}

void trb_set_resume(trb_bot *bot)
{
    if (!bot->interrupted && bot->intent.stopped) {
        bot->intent.stopped = false;
        bot->moves = bot->stopped_moves;
        derive_intent(bot);
    }
}

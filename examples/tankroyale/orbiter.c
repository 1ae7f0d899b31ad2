/* Orbiter keeps its radar on one enemy, circles it, and shoots at where it is heading. It never
 * blocks but in trb_go, and draws its aim in the debug graphics. */
#include <tankroyale/bot.h>

#include <math.h>
#include <stdio.h>

static const double RADIANS = 3.14159265358979323846 / 180;
static const double FIREPOWER = 2;
static const double ORBIT = 200;

static void run(trb_bot *bot, void *user)
{
    (void)user;
    trb_set_target_speed(bot, TRB_MAX_SPEED);
    trb_set_turn_rate(bot, TRB_RADAR, TRB_MAX_RADAR_TURN_RATE);
    while (trb_go(bot)) {
        if (trb_get_intent(bot)->turn_remaining[TRB_RADAR] == 0) {
            trb_set_turn_rate(bot, TRB_RADAR, TRB_MAX_RADAR_TURN_RATE);
        }
    }
}

static void on_scanned_bot(trb_bot *bot, const trb_event *enemy, void *user)
{
    (void)user;
    const trb_state *me = trb_get_state(bot);
    const double toward = trb_direction_to(me->x, me->y, enemy->x, enemy->y);
    const double distance = hypot(enemy->x - me->x, enemy->y - me->y);
    trb_set_turn(bot, TRB_RADAR, 2 * trb_bearing(me->radar_direction, toward));

    const double inward = copysign(30, (distance - ORBIT) * trb_get_intent(bot)->target_speed);
    trb_set_turn(bot, TRB_BODY, trb_bearing(me->direction, toward + 90 - inward));

    const double travel = enemy->speed * distance / trb_bullet_speed(FIREPOWER);
    const double x = enemy->x + travel * cos(enemy->direction * RADIANS);
    const double y = enemy->y + travel * sin(enemy->direction * RADIANS);
    const double off = trb_bearing(me->gun_direction, trb_direction_to(me->x, me->y, x, y));
    trb_set_turn(bot, TRB_GUN, off);
    if (fabs(off) < 5) {
        trb_set_fire(bot, FIREPOWER);
    }
    trb_draw_line(bot, me->x, me->y, x, y);
    trb_draw_circle(bot, x, y, TRB_TANK_RADIUS);
}

static void on_bump(trb_bot *bot, const trb_event *event, void *user)
{
    (void)event, (void)user;
    trb_set_target_speed(bot, -trb_get_intent(bot)->target_speed);
}

int main(void)
{
    trb_def def;
    trb_def_init(&def, sizeof def);
    def.profile = "Orbiter.json";
    def.run = run;

    trb_bot *bot = NULL;
    trb_error error;
    if (trb_create(&def, &bot, &error) == TRB_OK) {
        trb_set_color(bot, TRB_PAINT_BODY, "#36C");
        trb_set_option(bot, TRB_ADJUST_GUN_FOR_BODY, true);
        trb_set_option(bot, TRB_ADJUST_RADAR_FOR_BODY, true);
        trb_set_option(bot, TRB_ADJUST_RADAR_FOR_GUN, true);
        trb_on(bot, TRB_EVENT_SCANNED_BOT, on_scanned_bot);
        trb_on(bot, TRB_EVENT_HIT_WALL, on_bump);
        trb_on(bot, TRB_EVENT_HIT_BOT, on_bump);
        trb_play(bot, &error);
    }
    trb_destroy(bot);
    (void)fprintf(stderr, "Orbiter: %s\n", error.message);
    return error.status != TRB_OK;
}

/* Pack is a team: a Spotter calls out the enemies that it sees, and two Hounds, which are droids
 * and blind, close in and shoot. One program plays both parts, by the name that the booter gives
 * it. */
#include <tankroyale/bot.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void spot(trb_bot *bot, void *user)
{
    (void)user;
    trb_set_turn_rate(bot, TRB_RADAR, TRB_MAX_RADAR_TURN_RATE);
    while (trb_forward(bot, 100) && trb_forward(bot, -100)) {
    }
}

static void on_scanned_bot(trb_bot *bot, const trb_event *seen, void *user)
{
    (void)user;
    if (!trb_is_teammate(bot, seen->bot_id)) {
        char place[64];
        (void)snprintf(place, sizeof place, "%.0f %.0f", seen->x, seen->y);
        trb_send(bot, TRB_ALL_TEAMMATES, "enemy", place);
    }
}

static void on_team_message(trb_bot *bot, const trb_event *message, void *user)
{
    (void)user;
    if (strcmp(message->name, "enemy") != 0) {
        return;
    }
    char *rest = NULL;
    const double x = strtod(message->text, &rest);
    const double y = strtod(rest, NULL);
    const trb_state *me = trb_get_state(bot);
    const double off = trb_bearing(me->direction, trb_direction_to(me->x, me->y, x, y));
    trb_set_turn(bot, TRB_BODY, off);
    trb_set_forward(bot, hypot(x - me->x, y - me->y) - 120);
    if (fabs(off) < 10) {
        trb_set_fire(bot, TRB_MAX_FIREPOWER);
    }
}

int main(void)
{
    const char *name = getenv("BOT_NAME");
    trb_def def;
    trb_def_init(&def, sizeof def);
    def.droid = name != NULL && strcmp(name, "Hound") == 0;
    def.run = def.droid ? NULL : spot;

    trb_bot *bot = NULL;
    trb_error error;
    if (trb_create(&def, &bot, &error) == TRB_OK) {
        trb_set_color(bot, TRB_PAINT_BODY, def.droid ? "maroon" : "orange");
        trb_on(bot, TRB_EVENT_SCANNED_BOT, on_scanned_bot);
        trb_on(bot, TRB_EVENT_TEAM_MESSAGE, on_team_message);
        trb_play(bot, &error);
    }
    trb_destroy(bot);
    (void)fprintf(stderr, "Pack: %s\n", error.message);
    return error.status != TRB_OK;
}

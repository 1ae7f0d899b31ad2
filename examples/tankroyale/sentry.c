/* Sentry paces a square with blocking calls, stops to shoot at what it sees, and runs for a while
 * each time that it has lost 25 energy. It shows handlers that block, and a custom condition. */
#include <tankroyale/bot.h>

#include <stdio.h>

typedef struct sentry {
    double flee_below; /* energy */
} sentry;

static bool is_hurt(trb_bot *bot, void *user)
{
    const sentry *self = user;
    return trb_get_state(bot)->energy < self->flee_below;
}

static void run(trb_bot *bot, void *user)
{
    sentry *self = user;
    self->flee_below = 75;
    trb_set_condition(bot, "hurt", is_hurt);
    while (trb_is_running(bot)) {
        trb_forward(bot, 120);
        trb_turn(bot, TRB_GUN, 360);
        trb_turn(bot, TRB_BODY, 90);
    }
}

static void on_scanned_bot(trb_bot *bot, const trb_event *event, void *user)
{
    (void)user;
    const trb_state *me = trb_get_state(bot);
    trb_set_stop(bot, false);
    trb_set_turn(
        bot, TRB_GUN,
        trb_bearing(me->gun_direction, trb_direction_to(me->x, me->y, event->x, event->y)));
    trb_set_fire(bot, 2);
    trb_rescan(bot); /* While the enemy stays in sight, this handler starts over from here. */
    trb_set_resume(bot);
}

static void on_hurt(trb_bot *bot, const trb_event *event, void *user)
{
    sentry *self = user;
    self->flee_below -= 25;
    trb_print(bot, "Turn %d: %s, so I am off\n", event->turn, event->name);
    trb_set_resume(bot);
    trb_set_turn(bot, TRB_BODY, 45);
    trb_forward(bot, -150);
}

int main(void)
{
    sentry self = {0};
    trb_def def;
    trb_def_init(&def, sizeof def);
    def.profile = "Sentry.json";
    def.run = run;
    def.user = &self;

    trb_bot *bot = NULL;
    trb_error error;
    if (trb_create(&def, &bot, &error) == TRB_OK) {
        trb_set_color(bot, TRB_PAINT_BODY, "olive");
        trb_on(bot, TRB_EVENT_SCANNED_BOT, on_scanned_bot);
        trb_on(bot, TRB_EVENT_CUSTOM, on_hurt);
        trb_play(bot, &error);
    }
    trb_destroy(bot);
    (void)fprintf(stderr, "Sentry: %s\n", error.message);
    return error.status != TRB_OK;
}

/* A bot that tries the rules and the blocking calls on the real server, and prints what it finds.
 */
#include <tankroyale/bot.h>

static void try_braking(trb_bot *bot, double target)
{
    const trb_state *me = trb_get_state(bot);
    trb_set_target_speed(bot, TRB_MAX_SPEED);
    while (trb_go(bot) && me->speed < TRB_MAX_SPEED) {
    }
    trb_set_target_speed(bot, target);
    trb_print(bot, "target %g:", target);
    for (int turn = 0; turn < 4; turn++) {
        const double predicted = trb_next_speed(me->speed, target);
        trb_go(bot);
        trb_print(bot, " %g%s", me->speed, me->speed == predicted ? "" : " (unforeseen)");
    }
    trb_print(bot, "\n");
    trb_set_target_speed(bot, 0);
    trb_go(bot);
}

static void run(trb_bot *bot, void *user)
{
    (void)user;
    const trb_state *me = trb_get_state(bot);
    trb_set_color(bot, TRB_PAINT_BODY, "#11223344");
    trb_forward(bot, 100);
    trb_turn(bot, TRB_BODY, 45);
    trb_turn(bot, TRB_GUN, -30);
    trb_print(bot, "at %g %g, facing %g, gun %g\n", me->x, me->y, me->direction, me->gun_direction);
    try_braking(bot, 0);
    try_braking(bot, 0.01);
    try_braking(bot, -TRB_MAX_SPEED);
    trb_print(bot, "done\n");
}

int main(void)
{
    trb_def def;
    trb_def_init(&def, sizeof def);
    def.run = run;
    trb_bot *bot = NULL;
    const bool played = trb_create(&def, &bot, NULL) == TRB_OK && trb_play(bot, NULL) == TRB_OK;
    trb_destroy(bot);
    return !played;
}

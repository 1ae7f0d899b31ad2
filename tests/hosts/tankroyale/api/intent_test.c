/* Commands, as they reach the wire. */
#include "hosts/tankroyale/api/mock.h"

#include <criterion/criterion.h>

#include <math.h>
#include <stdio.h>
#include <string.h>

static trb_bot *bot;
static cJSON *intent;
static double travelled;

static void begin(void)
{
    bot = mock_bot(NULL);
    mock_feed(GREETING);
    mock_feed(GAME_STARTED);
    mock_feed(TICK_WITH(1, 1, "'energy':100,'isDebuggingEnabled':true", ""));
}

static void end(void)
{
    cJSON_Delete(intent);
    mock_clean();
}

TestSuite(intent, .init = begin, .fini = end);

static const cJSON *take(void)
{
    cJSON_Delete(intent);
    intent = mock_take_intent();
    return intent;
}

/* Drives and turns the body as the server would. */
static void play_turns(int count)
{
    const trb_state *me = trb_get_state(bot);
    for (int i = 0; i < count; i++) {
        const double speed = trb_next_speed(me->speed, trb_wire_number(take(), "targetSpeed"));
        const double most = trb_max_turn_rate(speed);
        const double turn = fmax(-most, fmin(most, trb_wire_number(intent, "turnRate")));
        char tick[256];
        (void)snprintf(tick, sizeof tick,
                       "{'type':'TickEventForBot','roundNumber':1,'turnNumber':%d,'botState':{'"
                       "energy':1,'speed':%.17g,'direction':%.17g}}",
                       me->turn + 1, speed, trb_absolute_angle(me->direction + turn));
        mock_feed(tick);
        travelled += speed;
    }
}

Test(intent, a_drive_ends_on_the_spot_from_any_speed)
{
    for (int speed = -8; speed <= 8; speed++) {
        for (int step = -3; step <= 3; step += 2) {
            trb_set_target_speed(bot, speed);
            play_turns(14);
            travelled = 0;
            trb_set_forward(bot, 33.3 * step);
            play_turns(30);
            cr_expect_float_eq(travelled, 33.3 * step, 1e-6, "from %d: %g", speed, travelled);
            cr_expect_eq(trb_get_state(bot)->speed, 0);
        }
    }
}

Test(intent, a_turn_goes_on_through_a_stop_and_past_360)
{
    trb_set_turn(bot, TRB_BODY, -385);
    play_turns(3);
    trb_set_stop(bot, false);
    trb_set_stop(bot, false);
    play_turns(3);
    cr_expect_float_eq(trb_get_state(bot)->direction, 330, 1e-9);
    trb_set_resume(bot);
    play_turns(40);
    cr_expect_float_eq(trb_get_state(bot)->direction, 335, 1e-9);
}

Test(intent, a_wall_ends_a_drive_and_a_shot_ends_firing)
{
    trb_set_forward(bot, 500);
    trb_set_fire(bot, 9);
    cr_expect_eq(trb_wire_number(take(), "firepower"), 3, "the server would charge for all 9");
    mock_feed(TICK(2, "{'type':'BotHitWallEvent'},{'type':'BulletFiredEvent'}"));
    cr_expect_eq(trb_wire_number(take(), "targetSpeed"), 0);
    cr_expect_eq(trb_wire_number(intent, "firepower"), 0);
}

Test(intent, a_bad_colour_is_told_once_and_never_sent)
{
    static const char *const BAD[] = {"",     "#",        "#12",       "#GGG",     "#+12",
                                      "redd", "red blue", "#11223344", "#11223344"};
    cr_expect_eq(trb_set_color(bot, TRB_PAINT_GUN, " #f80\n"), TRB_OK);
    for (size_t i = 0; i < sizeof BAD / sizeof *BAD; i++) {
        take();
        cr_expect_eq(trb_set_color(bot, TRB_PAINT_GUN, BAD[i]), TRB_ERR_ARGUMENT, "%s", BAD[i]);
    }
    cr_expect(strstr(trb_wire_text(intent, "stdErr"), "\"#11223344\" is not") != NULL);
    cr_expect_str_eq(trb_wire_text(take(), "stdErr"), "");
    cr_expect_str_eq(trb_wire_text(intent, "gunColor"), "#FF8800");
}

Test(intent, the_longest_commands_arrive_whole_and_exact)
{
    trb_set_target_speed(bot, -7.123456789012345);
    trb_set_fire(bot, 2.999999999999999);
    trb_set_option(bot, TRB_FIRE_ASSIST, false);
    for (trb_part part = TRB_BODY; part <= TRB_RADAR; part++) {
        trb_set_turn_rate(bot, part, -INFINITY);
    }
    for (trb_paint paint = TRB_PAINT_BODY; paint <= TRB_PAINT_GUN; paint++) {
        trb_set_color(bot, paint, "teal");
    }
    cr_expect_eq(trb_wire_number(take(), "targetSpeed"), -7.123456789012345);
    cr_expect_eq(trb_wire_number(intent, "radarTurnRate"), -45);
    cr_expect_str_eq(trb_wire_text(intent, "gunColor"), "#008080");
}

Test(intent, a_shot_that_is_accepted_is_one_that_the_server_fires)
{
    cr_expect_eq(trb_set_fire(bot, 0.01), TRB_OK);
    cr_expect_eq(trb_wire_number(take(), "firepower"), TRB_MIN_FIREPOWER);
    mock_feed(TICK_WITH(1, 2, "'energy':2", ""));
    cr_expect_eq(trb_set_fire(bot, 2), TRB_ERR_NOT_NOW);
}

Test(intent, console_text_is_bounded_and_always_utf8)
{
    trb_print(bot, "%d \xFF é", 7);
    cr_expect_str_eq(trb_wire_text(take(), "stdOut"), "7 ? é");
    trb_print(bot, "%16383sé and more", "");
    cr_expect_eq(trb_utf8_length(trb_wire_text(take(), "stdOut")), 16384);
    cr_expect_null(trb_wire_item(take(), "stdOut"));
}

Test(intent, a_drawing_is_svg_in_which_text_stays_text)
{
    trb_set_pen(bot, trb_rgb(255, 0, 0), trb_rgba(0, 0, 255, 128), 2);
    trb_draw_circle(bot, -0.5, 20, 18);
    trb_draw_polygon(bot, (const double[]){0, 0, 1, 0, NAN, 1}, 3);
    trb_draw_text(bot, 1, 2, 12, "</svg>&");
    const char *svg = trb_wire_text(take(), "debugGraphics");
    cr_expect(strstr(svg, "<circle cx=\"-0.50\" cy=\"20.00\" r=\"18.00\" stroke=\"#FF0000\" "
                          "fill=\"#0000FF\" fill-opacity=\"0.50\" stroke-width=\"2.00\"/>") != NULL,
              "%s", svg);
    cr_expect(strstr(svg, "points=\"0.00 0.00 1.00 0.00 1000000.00 1.00\"") != NULL, "%s", svg);
    cr_expect(strstr(svg, ">&#60;/svg&#62;&#38;</text></svg>") != NULL, "%s", svg);
}

Test(intent, a_drawing_is_cut_between_shapes_and_sent_only_to_someone_who_looks)
{
    for (int i = 0; i < 3000; i++) {
        trb_draw_rectangle(bot, i, i, -5, 5);
    }
    const char *svg = trb_wire_text(take(), "debugGraphics");
    cr_assert(strlen(svg) > 250000 && strlen(svg) <= 256 << 10);
    cr_expect_str_eq(svg + strlen(svg) - strlen("/></svg>"), "/></svg>");
    mock_feed(TICK(2, ""));
    trb_draw_line(bot, 0, 0, 1, 1);
    cr_expect_null(trb_wire_item(take(), "debugGraphics"));
}

Test(intent, an_impossible_speed_from_the_server_still_gives_a_legal_command)
{
    mock_feed(TICK_WITH(1, 2, "'energy':1,'speed':89", ""));
    trb_set_forward(bot, 10);
    cr_expect_float_eq(trb_wire_number(take(), "targetSpeed"), TRB_MAX_SPEED, 1e-9);
    mock_feed(TICK_WITH(1, 3, "'energy':1,'speed':-99999", ""));
    cr_expect_float_eq(trb_wire_number(take(), "targetSpeed"), -TRB_MAX_SPEED, 1e-9);
}

Test(intent, a_font_is_text_and_a_drawing_can_be_read_and_cleared)
{
    cr_expect_eq(trb_set_font(bot, ""), TRB_ERR_ARGUMENT);
    cr_expect_eq(trb_set_font(bot, "A\"><b"), TRB_OK);
    trb_draw_circle(bot, 1, 2, 3);
    trb_clear_drawing(bot);
    cr_expect_str_eq(trb_get_drawing(bot), "");
    trb_draw_text(bot, 1, 2, 3, "one");
    cr_expect(strstr(trb_get_drawing(bot), "font-family=\"A&#34;&#62;&#60;b\">one</text></svg>"));
    trb_draw_text(bot, 1, 2, 3, "two");
    const char *sent = trb_wire_text(take(), "debugGraphics");
    cr_expect(strstr(sent, "one</text><text") && !strstr(sent, "circle"), "%s", sent);
    cr_expect_str_eq(strstr(sent, "</svg>"), "</svg>");
}

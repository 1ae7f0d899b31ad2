/* A C teammate for Mate.java and mate.py. It trades their Notes, in batches where the server has
 * them, and prints how it fares as they do. Given colours' names, it prints those instead. */
#include <tankroyale/bot.h>

#include <stdio.h>
#include <string.h>

typedef struct counts {
    int heard, strange;
} counts;

static bool is_note(const char *type, const char *text, const char *word)
{
    return strcmp(type, "Note") == 0 && strstr(text, word) != NULL;
}

static void hear(trb_bot *bot, const trb_event *event, void *user)
{
    (void)bot;
    counts *so_far = user;
    const trb_message *batch = event->batch;
    const bool expected = batch == NULL ? is_note(event->name, event->text, "T 1 hello")
                                        : event->batch_count == 2 &&
                                              is_note(batch[0].type, batch[0].text, "first") &&
                                              is_note(batch[1].type, batch[1].text, "second");
    so_far->heard += expected;
    so_far->strange += !expected;
}

static void introduce(trb_bot *bot)
{
    const trb_game *game = trb_get_game(bot);
    const char *mate = trb_get_name(bot, game->teammates[0]);
    const trb_bullet *bullet = trb_get_bullet(bot, 0);
    trb_print(bot, "with %s, ready in %d, from %g, tracks %s, bullet %s\n",
              mate ? mate : "a stranger", game->ready_timeout_us, game->start_x,
              trb_color_to_hex(trb_get_color(bot, TRB_PAINT_TRACKS)).text,
              bullet ? trb_color_to_hex(bullet->color).text : "none");
}

static void run(trb_bot *bot, void *user)
{
    static const trb_message BATCH[] = {{"Note", "{\"text\":\"first\"}"},
                                        {"Note", "{\"text\":\"second\"}"}};
    const counts *so_far = user;
    introduce(bot);
    for (trb_paint paint = TRB_PAINT_BODY; paint <= TRB_PAINT_GUN; paint++) {
        trb_set_color(bot, paint, "cyan");
    }
    do {
        if (trb_get_game(bot)->max_batched_messages > 0) {
            trb_send_batch(bot, TRB_ALL_TEAMMATES, BATCH, 2);
        } else {
            trb_send(bot, TRB_ALL_TEAMMATES, "Note", "{\"text\":\"T 1 hello\"}");
        }
        trb_print(bot, "turn %d heard %d strange %d\n", trb_get_state(bot)->turn, so_far->heard,
                  so_far->strange);
    } while (trb_go(bot));
}

int main(int argc, char **argv)
{
    for (int i = 1; i < argc; i++) {
        trb_color color = {0};
        (void)trb_color_parse(argv[i], &color, NULL);
        printf("%d %d %d %d\n", color.red, color.green, color.blue, color.alpha);
    }
    if (argc > 1) {
        return 0;
    }
    counts so_far = {0};
    trb_def def;
    trb_def_init(&def, sizeof def);
    def.run = run;
    def.user = &so_far;
    def.team_member_name = "pals.Penpal";
    trb_bot *bot = NULL;
    trb_error error;
    if (trb_create(&def, &bot, &error) == TRB_OK) {
        trb_on(bot, TRB_EVENT_TEAM_MESSAGE, hear);
        trb_play(bot, &error);
    }
    trb_destroy(bot);
    (void)fprintf(stderr, "%s\n", error.message);
    return error.status != TRB_OK;
}

#include "hosts/tankroyale/team/message.h"

#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>

static const char HEADING[] = "T 1 1 5 0 0 2 100 200 0 0 1000000\n";

/* Every list is full, and every number as long as a real battle makes it. */
static tank_message fullest(void)
{
    const tank_sighting seen = {63, {tai_vec(4999.25F, 4321.5F, 0), -3.1F, -7.5F}, 123.456F};
    const tank_bullet bullet = {63, seen.body.at, -3.1F, 2.95F};
    tank_message message = {.news = {.round = 9999,
                                     .turn = 99999,
                                     .self = seen,
                                     .shot = bullet,
                                     .sighting_count = TANK_MAX_SIGHTINGS,
                                     .hit_count = TANK_MAX_HITS},
                            .leads = true,
                            .tells_standing = true,
                            .standing.edition = 77};
    for (int i = 0; i < TANK_MAX_SIGHTINGS; i++) {
        message.news.sightings[i] = seen;
        message.news.hits[i % TANK_MAX_HITS] = (tank_hit){bullet, 62, true};
        message.orders.duties[i % TANK_TEAM_SIZE] =
            (tank_duty){TAI_TASK_ROAM, seen.body.at, 61, 10};
        message.standing.orders[i % TANK_TEAM_SIZE] =
            (tank_standing_order){TAI_ORDER_DEFEND, TAI_TARGET_POSITION, 60, seen.body.at, true};
    }
    return message;
}

/* From a block of its own size, so that the sanitizers see any overrun. */
static bool reads(const char *text, size_t length)
{
    tank_message message;
    char *copy = malloc(length + (length == 0));
    memcpy(copy, text, length);
    const bool read = tank_message_read(copy, length, &message);
    free(copy);
    return read;
}

Test(message, the_fullest_message_fits_and_reads_back)
{
    const tank_message sent = fullest();
    char text[TANK_MESSAGE_SIZE];
    tank_message got;
    tank_message_write(&sent, text);
    cr_assert(tank_message_read(text, strlen(text), &got));
    cr_expect(got.leads && got.tells_standing && got.news.turn == 99999);
    cr_expect(got.news.sighting_count == TANK_MAX_SIGHTINGS && got.news.hit_count == TANK_MAX_HITS);
    cr_expect_float_eq(got.news.sightings[23].energy, 123.456, 1e-3);
    cr_expect_float_eq(got.news.shot.heading, -3.1, 1e-4);
    cr_expect(got.news.hits[7].fatal && got.news.hits[7].victim == 62);
    cr_expect(got.orders.duties[9].target == 61 && got.orders.duties[9].post.x == 4999.25F);
    const tank_standing_order order = got.standing.orders[9];
    cr_expect(order.verb == TAI_ORDER_DEFEND && order.target == TAI_TARGET_POSITION);
    cr_expect(order.tank == 60 && order.position.y == 4321.5F);
}

Test(message, malformed_oversized_and_foreign_text_is_refused)
{
    static const char *const bad[] = {"",
                                      "{\"x\":1,\"y\":2}",
                                      "T 2 1 5 0 0 2 100 200 0 0 1000000\n",
                                      "T 1 1 5 0 0 64 100 200 0 0 1000000\n",
                                      "T 1 1 -5 0 0 2 100 200 0 0 1000000\n",
                                      "T 1 1 5 0 0 2 100 200 0 900 1000000\n",
                                      "T 1 1 5 0 0 2 99999999999999 200 0 0 1000000\n",
                                      "T 1 1 5 0 0 2 100 200 0 0 1000000",
                                      "T 1 1 5 0 0 2 100 200 0 0 1000000\nd 10 1 0 0 0 1\n",
                                      "T 1 1 5 0 0 2 100 200 0 0 1000000\nb 2 0 0 0 -1\n",
                                      "T 1 1 5 0 1 2 100 200 0 0 1000000\ns 0 99 0 0 0 0\n",
                                      "T 1 1 5 0 1 2 100 200 0 0 1000000\ns 0 1 1 64 0 0\n",
                                      "T 1 1 5 0 1 2 100 200 0 0 1000000\nz 0 hold\x1b[2J\n"};
    cr_assert(reads(HEADING, strlen(HEADING)));
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        cr_expect_not(reads(bad[i], strlen(bad[i])), "%s", bad[i]);
    }
    static char padded[TANK_MESSAGE_SIZE];
    memset(padded, '\n', sizeof padded);
    memcpy(padded, HEADING, sizeof HEADING - 1);
    cr_expect(reads(padded, sizeof padded - 1));
    cr_expect_not(reads(padded, sizeof padded));
}

Test(message, a_later_versions_lines_are_skipped)
{
    static const char text[] = "T 1 1 5 0 0 2 100 200 0 0 1000000\nz what ever\nt 7 1 2 3 4 5\n";
    tank_message got;
    cr_assert(tank_message_read(text, strlen(text), &got));
    cr_expect(got.news.sighting_count == 1 && got.news.sightings[0].id == 7);
}

Test(message, a_message_cut_in_mid_line_is_refused)
{
    const tank_message sent = fullest();
    char text[TANK_MESSAGE_SIZE];
    tank_message_write(&sent, text);
    int wrong = 0;
    for (size_t length = 1; length < strlen(text); length++) {
        wrong += reads(text, length) != (text[length - 1] == '\n');
    }
    cr_expect_eq(wrong, 0);
}

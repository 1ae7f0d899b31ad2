/* The tank team's messages. Each piece reaches tank 2 in a turn of its own, as if from tank 1 or 3,
 * who are otherwise silent. */
#include "fuzz/support/pieces.h"
#include "fuzz/support/target.h"
#include "hosts/tankroyale/team/field.h"

#include <math.h>
#include <string.h>

enum { HEARER = 2, MOST_PIECES = 8 };

static field game;

static void open_game(void)
{
    field_open(&game, (field_def){.sides = {FIELD_TEAM, FIELD_TARGET},
                                  .size = 3,
                                  .width = 800,
                                  .height = 600,
                                  .seed = 1});
    field_start_round(&game);
    MUST(field_step(&game));
}

bool fuzz_one(const uint8_t *bytes, size_t size)
{
    open_game();
    game.tanks[1].disconnected = game.tanks[3].disconnected = true;
    const field_tank *hearer = &game.tanks[HEARER];
    fuzz_piece rest = {0, bytes, size};
    fuzz_piece piece = {0};
    for (int i = 0; i < MOST_PIECES && fuzz_next_piece(&rest, &piece); i++) {
        tank_crew_receive(hearer->crew, piece.kind % 4, (const char *)piece.bytes, piece.size);
        MUST(field_step(&game));
        const tank_controls *controls = &hearer->controls;
        MUST(isfinite(controls->steering.speed + controls->steering.turn + controls->gun_turn +
                      controls->radar_turn + controls->power));
        tank_message own;
        MUST(tank_message_read(hearer->crew->outbox, strlen(hearer->crew->outbox), &own));
    }
    const bool obeyed = hearer->crew->leader == 1;
    field_close(&game);
    return obeyed;
}

/* What tank 1 really says in its first turns, once a person has given it `order`. */
static void seed(const char *order)
{
    open_game();
    tank_crew *leader = game.tanks[1].crew;
    char reply[TAI_TEXT_SIZE];
    MUST(tank_crew_hear(leader, order, reply) == TAI_OK);
    for (int turn = 1; turn < MOST_PIECES; turn++) {
        tank_message message;
        char text[TANK_MESSAGE_SIZE];
        MUST(tank_message_read(leader->outbox, strlen(leader->outbox), &message));
        message.news.shot = (tank_bullet){.owner = 1, .at = message.news.self.body.at, .power = 2};
        message.news.hits[0] = (tank_hit){.bullet = message.news.shot, .victim = 4};
        message.news.hit_count = turn % 2;
        tank_message_write(&message, text);
        fuzz_add_piece(1, text, strlen(text));
        MUST(field_step(&game));
    }
    field_close(&game);
    fuzz_seed_pieces();
}

void fuzz_make_seeds(void)
{
    seed("all hold 200 300");
    seed("all attack");
}

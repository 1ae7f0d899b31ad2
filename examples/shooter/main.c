/* Plays ten minutes of four against four, in which a human drops in to give an order.
 * Usage: shooter [RECORDING [SEED]]. `teamai replay RECORDING` then shows the match. */
#include "host.h"

#include <stdlib.h>

enum { MATCH_MS = 600000, JOIN_MS = 10000, ORDER_MS = 11000, LEAVE_MS = 20000 };

static void play(game *match, host *bots)
{
    int human = NOBODY;
    while (match->now_ms < MATCH_MS) {
        if (match->now_ms == JOIN_MS) {
            human = game_join(match, 0, "Anna");
        } else if (match->now_ms == ORDER_MS) {
            puts("Anna: everyone follow me");
            host_hear(bots, human, "everyone follow me");
        } else if (match->now_ms == LEAVE_MS) {
            game_leave(match, human);
        }
        host_think(bots);
        game_tick(match);
    }
    printf("Red captured %d times and blue %d, with %d kills.\n", match->captures[0],
           match->captures[1], match->kills);
}

int main(int argc, char *argv[])
{
    FILE *recording = argc > 1 ? fopen(argv[1], "w") : NULL;
    if (argc > 1 && recording == NULL) {
        perror(argv[1]);
        return EXIT_FAILURE;
    }
    game match;
    host bots;
    tai_error error;
    game_init(&match);
    const bool started =
        host_start(&bots, &match, argc > 2 ? strtoull(argv[2], NULL, 10) : 1, recording, &error);
    if (started) {
        play(&match, &bots);
    } else {
        (void)fprintf(stderr, "%s\n", error.message);
    }
    const bool written = host_stop(&bots);
    if (recording != NULL && (fclose(recording) != 0 || !written)) {
        perror(argv[1]);
        return EXIT_FAILURE;
    }
    return started ? EXIT_SUCCESS : EXIT_FAILURE;
}

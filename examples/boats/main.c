/* Ten minutes of the gunboat game. A person joins red for a while, and gives orders.
 * `boats FILE` also records them, and `teamai replay FILE` makes a page of that. */
#include "host.h"

#include <stdio.h>

enum { JOIN_MS = 60000, ASK_MS = 90000, LEAVE_MS = 100000, MATCH_MS = 600000 };

static const char ROSTER[] = "[team]\nsize = 4\nchat = quiet\nskill = 2\n"
                             "[bot Morwenna]\nteam = red\nskill = 6\n"
                             "[bot Kensa]\nteam = red\nskill = 6\n"
                             "[bot Jago]\n[bot Perran]\n[bot Elowen]\n"
                             "[bot Denzel]\n[bot Tamsin]\n[bot Hedra]\n";

static void say(host *bots, int index, const char *line)
{
    printf("(red) Skipper: %s\n", line);
    host_team_chat(bots, index, line);
}

static tai_status play(game *sea, host *bots, tai_error *error)
{
    int skipper = NOBODY;
    for (int now_ms = 0; now_ms < MATCH_MS; now_ms += TICK_MS) {
        if (now_ms == JOIN_MS) {
            skipper = game_join(sea, TAI_TEAM_RED);
            if (host_human_joined(bots, skipper, "Skipper", error) != TAI_OK) {
                return error->status;
            }
        } else if (now_ms == JOIN_MS + 1000) {
            say(bots, skipper, "Morwenna, follow me");
        } else if (now_ms == ASK_MS) {
            say(bots, skipper, "status");
        } else if (now_ms == LEAVE_MS) {
            host_human_left(bots, skipper);
            game_leave(sea, skipper);
        }
        host_tick(bots);
        game_tick(sea);
    }
    printf("Red %d, blue %d; %d boats sunk.\n", sea->score[0], sea->score[1], sea->sunk);
    return TAI_OK;
}

int main(int argc, char **argv)
{
    FILE *recording = argc > 1 ? fopen(argv[1], "wb") : NULL;
    if (argc > 1 && !recording) {
        perror(argv[1]);
        return 1;
    }
    game sea;
    host bots;
    tai_error error;
    game_start(&sea);
    const bool ok = host_open(&bots, &sea, ROSTER, &error) == TAI_OK &&
                    (!recording || host_record(&bots, recording, &error) == TAI_OK) &&
                    play(&sea, &bots, &error) == TAI_OK;
    if (!ok) {
        (void)fprintf(stderr, "%s\n", error.message);
    }
    host_close(&bots);
    if (recording && fclose(recording) != 0) {
        perror(argv[1]);
        return 1;
    }
    return ok ? 0 : 1;
}

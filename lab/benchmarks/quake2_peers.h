/* ozbot and 3ZB2 on the Quake II benchmark's server, each under our plug-in, in a game without
 * teams. Their bots are counted as green. */
#ifndef TAI_BENCHMARKS_QUAKE2_PEERS_H
#define TAI_BENCHMARKS_QUAKE2_PEERS_H

#include "lab/quake2/server.h"

#define WITHOUT_TEAMS "set dmflags 16\n"

typedef struct peer_match {
    q2_server_def def; /* its `game` and `settings` are not read */
    int bots;          /* of the peer's */
    float skill;       /* ozbot's, from 0 to 1. 3ZB2 always plays at its best */
    bool is_contest;   /* ours wait for the peer's, and both sides' reflexes are measured */
    bool unlogged;     /* ozbot finds no folder for the log that it writes in every frame */
} peer_match;

/* Is the library of that name beside the server? */
bool has_peer(const char *name);

/* Each plays on `server`, and exits on a failure. */
void play_ozbot(const peer_match *match);
void play_3zb2(const peer_match *match);

/* How often ozbot logged that in the last match. */
int ozbot_events(const char *event);

#endif

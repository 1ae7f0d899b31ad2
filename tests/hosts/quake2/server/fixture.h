/* One real server and its humans for each test: see lab/quake2/server.h. */
#ifndef TAI_TESTS_HOSTS_QUAKE2_SERVER_FIXTURE_H
#define TAI_TESTS_HOSTS_QUAKE2_SERVER_FIXTURE_H

#include "human.h"
#include "lab/quake2/server.h"

#include <criterion/criterion.h>

#define MAP(name) TEAMAI_SOURCE_DIR "/../shared/maps/quake2/" name ".bsp"

enum { TICK_MS = 20, PATIENCE_S = 40, OTHERS = 3 };

extern rig_server server;
extern q2_human human;
extern q2_human others[OTHERS];
extern tai_error error;

/* These skip the test if the server, its game or the map is missing. */
void prepare(const q2_server_def *def);
void start(q2_server_def def);
void play(q2_server_def def);

/* After `prepare`. The name is in the server's folder. */
void add_file(const char *name, const char *text);
void play_prepared(const q2_server_def *def);

/* Skips the test on another engine. */
void need_q2pro(void);

void close_server(void);

/* How many lines of the log match. */
int logged(const char *pattern);

/* The humans stay in touch meanwhile. */
void pass_ms(int ms);

#define AWAIT(condition)                                                                           \
    for (int waited_ms = 0; !(condition); waited_ms += TICK_MS) {                                  \
        cr_assert_lt(waited_ms, 1000 * PATIENCE_S, "gave up waiting for %s", #condition);          \
        pass_ms(TICK_MS);                                                                          \
    }

/* Types a command, and returns the next line that matches. */
rig_matches ask(const char *command, const char *pattern);

/* The name must end in Anna. */
void join(const char *userinfo);

#endif

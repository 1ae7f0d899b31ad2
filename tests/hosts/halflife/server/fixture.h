/* One real server for each test, on the maps in ../shared. */
#ifndef TESTS_HOSTS_HALFLIFE_SERVER_FIXTURE_H
#define TESTS_HOSTS_HALFLIFE_SERVER_FIXTURE_H

#include "lab/halflife/rig.h"

#include <criterion/criterion.h>

#define MAP(name) TEAMAI_SOURCE_DIR "/../shared/maps/halflife/" name ".bsp"
#define TEAM_OF(size) "[team]\nsize = " #size "\n"

extern rig_server server;

/* These skip the test if the server, its mod or the map is missing. */
void server_prepare(const hl_rig_def *def);
void server_start(hl_rig_def def);
void server_play(hl_rig_def def);

void server_close(void);

/* Skips the test on the other engine. */
void require_engine(hl_rig_engine engine, const char *reason);

static inline int logged(const char *pattern)
{
    return rig_server_count(&server, pattern);
}

/* Fails the test unless the log comes to have that many such lines. */
void server_await(const char *pattern, int count);

#endif

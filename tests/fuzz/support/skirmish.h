/* A small game on open ground, in which a parsed roster or order is put to use. */
#ifndef TAI_TESTS_FUZZ_SUPPORT_SKIRMISH_H
#define TAI_TESTS_FUZZ_SUPPORT_SKIRMISH_H

#include "teamai/teamai.h"

enum { SKIRMISH_PLAYERS = 12 };

/* Each team has the roster, which may be NULL, and an objective of the given name. */
tai_world *skirmish_open(const tai_roster *roster, const char *mode, const char *red_objective,
                         const char *blue_objective);

/* Spawns the dead, moves the bots where they mean to go, and checks what they say. */
void skirmish_play(tai_world *world, int steps);

#endif

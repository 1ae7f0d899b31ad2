/* A stranger who connects, and then loads the map for as long as the test likes. */
#ifndef TAI_TESTS_HOSTS_TEEWORLDS_SERVER_LATECOMER_H
#define TAI_TESTS_HOSTS_TEEWORLDS_SERVER_LATECOMER_H

#include "fixture.h"

/* Plays until the server has offered its map or refused. `password` may be NULL. */
tw_client *add_latecomer(const char *password);

/* The latecomers stay in touch meanwhile. */
void play_with_latecomers(int ms);

void free_latecomers(void);

/* Three connect a second apart and then enter together, where bots fill all but one slot. */
void latecomers_all_get_to_play(void);

#endif

/* Three of ours in the double of the server, with ids from 1, against three that cannot die. */
#ifndef TAI_TESTS_HOSTS_TANKROYALE_TEAM_DRILL_H
#define TAI_TESTS_HOSTS_TANKROYALE_TEAM_DRILL_H

#include "hosts/tankroyale/team/field.h"

enum { DRILL_SECOND = 30 }; /* turns */

extern field game;

/* Both play the first turns of a round. Without a roster ours are Vesna, Odo and Marit. */
void drill_open(field_kind enemies);
void drill_open_with(field_kind enemies, const char *roster_text, float arena_size);
void drill_close(void);

void drill_start_round(void);

/* The round must not end. */
void drill_run(int turns);

/* That tank must lead, and accept the line. */
void drill_order(int leader, const char *line);

/* Plays on, and returns the farthest that the tank was from `spot`, which may move. */
float drill_farthest_from(int id, const tai_vec3 *spot, int turns);

static inline tank_crew *crew_of(int id)
{
    return game.tanks[id].crew;
}

#endif

/* The least game that king of the hill needs: two teams with rifles on open ground. */
#ifndef SKIRMISH_H
#define SKIRMISH_H

#include <teamai/teamai.h>

enum { SOLDIERS = 10, FRAME_MS = 20 };

typedef struct soldier {
    tai_player_id id;
    tai_team team;
    tai_player_facts body;
    int wait_ms; /* until it can fire, or if dead, until it is back */
} soldier;

/* Describes the rifle, and adds the soldiers as bots. */
tai_status skirmish_begin(tai_world *world, soldier soldiers[SOLDIERS], tai_error *error);

/* Reports the soldiers, steps the world, and has them move and shoot. */
void skirmish_frame(tai_world *world, soldier soldiers[SOLDIERS]);

#endif

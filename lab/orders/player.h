/* A scripted human in the arena who keeps to one role and fights. What she does never depends on
 * what she says, and she uses only what a player could see. */
#ifndef TAI_LAB_ORDERS_PLAYER_H
#define TAI_LAB_ORDERS_PLAYER_H

#include "hosts/arena/match.h"

typedef enum lab_role {
    LAB_GUARD, /* stays by her objective; in ctf, she also runs after her flag while she sees it */
    LAB_RAIDER /* runs for the enemy's flag, and brings it home */
} lab_role;

typedef struct lab_player {
    arena_match *match;
    int body;
    lab_role role;
    int post; /* the index of the objective that she guards or brings the flag to */

    arena_flood route; /* spread from `goal_tile` */
    int goal_tile;
    int target; /* a body, or ARENA_NOBODY */
    uint32_t target_since_ms;
    tai_random random;
} lab_player;

/* Adds her to the team. False if there is no room or no memory; free her either way. */
bool lab_player_join(lab_player *player, arena_match *match, tai_team team, lab_role role,
                     int post);
void lab_player_free(lab_player *player);

/* Sets her controls for the next tick. */
void lab_player_step(lab_player *player);

/* How many enemies she can see. */
int lab_player_count_enemies(const lab_player *player);

#endif

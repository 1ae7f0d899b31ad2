/* A stand-in for a Teeworlds server that calls the glue. It has the game's movement, flags that can
 * be taken and captured, and triggers that are counted but hurt nobody. */
#ifndef TAI_TESTS_HOSTS_TEEWORLDS_GLUE_DOUBLE_H
#define TAI_TESTS_HOSTS_TEEWORLDS_GLUE_DOUBLE_H

#include "hosts/teeworlds/move/physics.h"

#include <criterion/criterion.h>
#include <teamai/teeworlds.h>

enum { DOUBLE_EVENTS = 512, GUN = 1, LASER = 4 };

typedef struct tee {
    tai_tw_occupant occupant;
    tai_player_id bot;
    char name[TAI_TW_NAME_SIZE];
    tai_team team;
    bool alive;
    tw_body body;
    int weapon;
    uint32_t weapons;
    int32_t input[TAI_TW_INPUT_FIELDS];
    int shots, jumps;
} tee;

typedef struct server_double {
    tai_tw *glue;
    tai_world *world;
    tw_map map;
    tw_physics physics;
    tai_tw_match match;
    tee tees[TAI_TW_CLIENTS];
    tw_vec stands[2];
    int carriers[2]; /* or -1 */
    tai_event events[DOUBLE_EVENTS];
    int event_clients[DOUBLE_EVENTS];
    int event_count;
} server_double;

extern server_double server;

/* The map is drawn as in sketch.h. A later call changes map as a server does: the bots' players
 * vanish, the humans are connecting, and the tick starts again. */
void server_load(const char *const *rows, const char *game_type);
void server_close(void);

void server_tick(void);
void server_run(int ticks);

#define SERVER_AWAIT(limit_ticks, condition)                                                       \
    for (int waited = 0; !(condition); waited++, server_tick()) {                                  \
        if (waited >= (limit_ticks)) {                                                             \
            cr_assert_fail("not within %d ticks: %s", (limit_ticks), #condition);                  \
        }                                                                                          \
    }

/* Puts a human, who stays still, in a slot and on a tile. */
tee *server_admit(int client, const char *name, tai_team team, int column, int row);

/* NULL if nobody has the name. */
tee *server_find(const char *name);
int server_count_bots(tai_team team);
int server_count_events(tai_event_kind kind);

#endif

/* A game that knows nothing of bots: gunboats steal each other's buoys among islands.
 *
 * A boat has a throttle and a rudder, cannot move sideways, and fires slow shells from a turret.
 * Lengths are in metres and angles in radians. Only the vector type is borrowed from teamai. */
#ifndef BOATS_GAME_H
#define BOATS_GAME_H

#include <teamai/maths.h>

#include <stdbool.h>

enum { COLUMNS = 31, ROWS = 17, SIDES = 2, MAX_BOATS = 16, MAX_SHELLS = 64, MAX_CRATES = 8 };
enum { TICK_MS = 50, CRATE_MS = 20000, NOBODY = -1 };

#define CELL 20.0F
#define BOAT_RADIUS 4.0F
#define TOP_SPEED 24.0F
#define FULL_HULL 100.0F
#define SHELL_SPEED 150.0F
#define SHELL_RANGE 120.0F
#define REACH 10.0F /* for a buoy or a crate */

typedef struct helm {
    float throttle;  /* 0 to 1 */
    float rudder;    /* -1 to 1; positive turns from x towards y */
    tai_vec3 turret; /* a unit vector */
    bool fire;
} helm;

typedef struct boat {
    bool present;
    int side;
    helm helm;
    float hull; /* 0: sunk */
    tai_vec3 position;
    float heading;
    float speed;
    int wait_ms; /* until it can fire, or if sunk, until it is back */

    /* What happened in the last tick. */
    bool fired;
    int hit_by; /* a boat, or NOBODY */
} boat;

typedef struct shell {
    float range_left; /* 0: not in flight */
    int gunner;
    tai_vec3 position;
    tai_vec3 direction;
} shell;

typedef struct buoy {
    tai_vec3 mooring;
    int towed_by; /* a boat, or NOBODY while it is moored */
} buoy;

/* It mends the hull of the boat that takes it. */
typedef struct crate {
    tai_vec3 position;
    int wait_ms; /* until it is back */
} crate;

typedef struct game {
    boat boats[MAX_BOATS];
    shell shells[MAX_SHELLS];
    buoy buoys[SIDES];
    crate crates[MAX_CRATES];
    int crate_count;
    int score[SIDES];
    int sunk;
} game;

void game_start(game *sea);
void game_tick(game *sea);

/* Returns the new boat's index, or NOBODY if there is no room. */
int game_join(game *sea, int side);
void game_leave(game *sea, int index);

bool game_is_water(int column, int row);
tai_vec3 game_cell_centre(int column, int row);

/* Is there only water between the two points? */
bool game_line_clear(tai_vec3 from, tai_vec3 to);

tai_vec3 game_bow(const boat *self);

#endif

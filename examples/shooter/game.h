/* A small capture-the-flag shooter that knows nothing of bots. Lengths are in metres, and y is up.
 */
#ifndef SHOOTER_GAME_H
#define SHOOTER_GAME_H

#include <stdbool.h>

enum { TICK_MS = 20, MAX_PLAYERS = 12, TEAMS = 2, SPAWNS = 3, PICKUPS = 4, NOBODY = -1 };

#define BODY_RADIUS 0.35F
#define BODY_HEIGHT 1.8F
#define EYE_HEIGHT 1.65F
#define STEP_HEIGHT 0.4F
#define RUN_SPEED 6.0F
#define JUMP_SPEED 6.5F
#define GRAVITY 20.0F

typedef struct vec {
    float x, y, z;
} vec;

enum { PISTOL, RIFLE, WEAPONS };

typedef struct weapon {
    const char *name;
    float damage, range;
    int interval_ms;
} weapon;

extern const weapon weapons[WEAPONS];

/* What a player's keys and mouse say. */
typedef struct controls {
    vec move; /* level, and up to 1 long */
    vec look; /* 1 long */
    bool jump, fire;
    int weapon;
} controls;

typedef struct player {
    bool present, alive, grounded;
    char name[32];
    int team;
    vec feet, velocity;
    float health;
    int rifle_rounds; /* the pistol never runs out */
    int ready_at_ms, spawn_at_ms;
    controls controls;
} player;

typedef struct flag {
    vec home, position;
    int carrier; /* or NOBODY */
    bool away;
} flag;

enum { MEDKIT_HEALTH = 50, RIFLE_ROUNDS = 60, PICKUP_RESPAWN_MS = 10000 };

typedef struct pickup {
    vec position;
    bool is_rifle; /* or else a medkit */
    int back_at_ms;
} pickup;

/* A shot in the last tick. */
typedef struct shot {
    int shooter, victim; /* who may be NOBODY */
    bool killed;
} shot;

typedef struct game {
    int now_ms;
    player players[MAX_PLAYERS];
    vec spawns[TEAMS][SPAWNS];
    flag flags[TEAMS];
    pickup pickups[PICKUPS];
    int captures[TEAMS];
    int kills, spawn_count;
    shot shots[MAX_PLAYERS];
    int shot_count;
} game;

void game_init(game *match);

/* Returns the new player's index, or NOBODY if the game is full. */
int game_join(game *match, int team, const char *name);
void game_leave(game *match, int index);

void game_tick(game *match);

typedef struct sweep {
    float fraction; /* of the way that is free */
    vec normal;
    bool stuck; /* it starts in a wall */
} sweep;

/* Sweeps an upright box, by the middle of its base, through the walls. Players do not block. */
sweep game_sweep(float radius, float height, vec from, vec to);

#endif

/* A double of the Tank Royale server: its rules of play, in one process and from a seed. */
#ifndef TAI_TESTS_HOSTS_TANKROYALE_TEAM_FIELD_H
#define TAI_TESTS_HOSTS_TANKROYALE_TEAM_FIELD_H

#include "hosts/tankroyale/team/crew.h"

enum { FIELD_TANKS = 2 * TANK_TEAM_SIZE, FIELD_BULLETS = 256 };

typedef enum field_kind {
    FIELD_TEAM,
    FIELD_LEADERLESS, /* our tanks, with shared radar and no commander */
    FIELD_ALONE,      /* and without messages either */
    FIELD_CIRCLER,    /* drives in circles, and fires straight at the nearest enemy */
    FIELD_PATROL,     /* drives to and fro, and leads its shots */
    FIELD_WEAVER,     /* drives to and fro at random, and fires straight at the nearest enemy */
    FIELD_TARGET      /* does nothing */
} field_kind;

typedef struct field_def {
    field_kind sides[2];
    int size; /* of each side; the first has the ids from 1 */
    float width, height;
    uint64_t seed;
    const tai_roster *roster; /* or NULL */
} field_def;

typedef struct field_tank {
    int side;
    tank_crew *crew; /* NULL for a scripted one */
    bool alive;
    bool disconnected;
    tank_body body;
    tank_barrel barrel;
    float radar, energy;
    tank_senses senses;
    tank_controls controls;
} field_tank;

typedef struct field_tally {
    int wins, shots, hits, intercepted, crashes;
    float damage, friendly_damage;
} field_tally;

typedef struct field {
    field_def def;
    tai_random random;
    int round, turn, quiet_turns;
    field_tank tanks[FIELD_TANKS + 1]; /* by id */
    int bullet_count;
    tank_bullet bullets[FIELD_BULLETS];
    field_tally tallies[2];
} field;

void field_open(field *game, field_def def);
void field_close(field *game);
void field_start_round(field *game);

/* Plays a turn. False once the round is over. */
bool field_step(field *game);

void field_play(field *game, int rounds);

#endif

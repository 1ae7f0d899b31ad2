/* Where the enemies whom a team cannot sense may be.
 *
 * Each is somewhere in a set of regions. The set is one region when the enemy is sensed, spreads to
 * its neighbours with time, and loses the regions that teammates are looking at. An enemy who
 * respawns starts on the far side of the map from where the team does, or
 * for a loner anywhere. Within a set, an enemy is
 * likelier to be where this enemy has been met before. */
#ifndef TAI_BOT_BELIEFS_H
#define TAI_BOT_BELIEFS_H

#include "bot/knowledge.h"

/* A report is taken as it stands for so long. After that the enemy counts as unsensed. */
enum { TAI_FRESH_REPORT_MS = 1500 };

typedef struct tai_suspect {
    tai_player_id id;
    bool alive;
    tai_time since; /* its last death or spawn */
    tai_region_set regions;
} tai_suspect;

typedef struct tai_beliefs {
    const tai_knowledge *knowledge;
    tai_suspect *suspects; /* by the player's slot */
    tai_time update_at, spread_at;

    int alive, dead;                 /* enemies */
    float unsensed[TAI_MAX_REGIONS]; /* how many are expected in each */
    tai_region_set own_spawns;
    tai_region_set enemy_spawns; /* a guess */
    tai_region_set cleared;      /* a human has said that these are empty, */
    tai_time cleared_until;      /* and is believed until then */
    float respawn_s;             /* how long the dead have stayed so; endless until one is back */
} tai_beliefs;

/* False if memory is short; release `beliefs` either way. */
bool tai_beliefs_init(tai_beliefs *beliefs, const tai_knowledge *knowledge, int max_players,
                      const tai_allocator *allocator);

void tai_beliefs_release(tai_beliefs *beliefs, const tai_allocator *allocator);

/* For a new round or graph: the teams may start from other places now. */
void tai_beliefs_forget(tai_beliefs *beliefs);

/* Call in each step. It works as often as the habits say. */
void tai_beliefs_update(tai_beliefs *beliefs);

/* For a few seconds the region counts as one that a teammate is looking at. */
void tai_beliefs_clear_region(tai_beliefs *beliefs, tai_region_index region);

/* How long until that player is alive: 0 if it is, and INFINITY if the dead stay dead. */
float tai_beliefs_seconds_to_spawn(const tai_beliefs *beliefs, tai_player_id player);

#endif

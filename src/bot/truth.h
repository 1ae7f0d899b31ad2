/* Where every player really is, and every objective that can move, as the host last reported.
 *
 * Only the world, which takes the reports, and the bots' senses and knowledge may include this.
 * `scripts/test layers` checks that, so no tactic can read an enemy's true state. */
#ifndef TAI_BOT_TRUTH_H
#define TAI_BOT_TRUTH_H

#include "base/id.h"
#include "bot/scene.h"
#include "teamai/facts.h"

enum { TAI_NOISE_MS = 200 }; /* how long a noise can be heard */

/* The body of an objective. */
typedef struct tai_prop {
    bool located;
    tai_vec3 position;
    tai_player_id carrier;
    float heard_within;
} tai_prop;

typedef struct tai_truth {
    tai_player *players;
    int max_players;
    int player_slots; /* no slot from here on has ever been used */
    tai_id_mask player_mask;
    tai_prop *props; /* by the objective's slot */
    int prop_count;
    tai_thing_facts things[TAI_MAX_THINGS];
    int thing_count;
    int cloud_count; /* of them */

    /* As of tai_truth_index. */
    tai_index_entry *entries; /* by team, with all who are out of play last */
    int entry_count;
    tai_index teams[TAI_MAX_TEAMS];
    float earshot;   /* how far the loudest recent noise carries */
    float top_speed; /* of anyone in play */
} tai_truth;

/* False if memory is short; release `truth` either way. */
bool tai_truth_init(tai_truth *truth, int max_players, int max_props,
                    const tai_allocator *allocator);

void tai_truth_release(tai_truth *truth, const tai_allocator *allocator);

/* A new player, dead and on no team, in the lowest free slot; NULL if there is none. */
tai_player *tai_truth_add_player(tai_truth *truth, const tai_player_def *def);

/* NULL if the id is null or stale. */
tai_player *tai_truth_player(const tai_truth *truth, tai_player_id id);

/* `facts` are sound. */
void tai_truth_update_player(tai_player *player, const tai_player_facts *facts,
                             const tai_scene *scene);

void tai_truth_make_noise(tai_player *player, float range, tai_time now);

/* For a new map: everyone is dead, and has never been seen on it. */
void tai_truth_clear_bodies(tai_truth *truth);

/* Also keeps each player's `carrying` true. */
void tai_truth_update_prop(tai_truth *truth, int slot, tai_prop prop);

tai_prop tai_truth_prop(const tai_truth *truth, int slot);

/* `facts` are sound. False if there is no room. */
bool tai_truth_add_thing(tai_truth *truth, const tai_thing_facts *facts);

static inline void tai_truth_clear_things(tai_truth *truth)
{
    truth->thing_count = truth->cloud_count = 0;
}

/* Sorts the players for tai_index_near. None may move, join or leave until the bots have acted. */
void tai_truth_index(tai_truth *truth, tai_time now);

#endif

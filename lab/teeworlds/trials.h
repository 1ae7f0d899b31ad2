/* Steps that both the tests and the benchmark take on a rig. */
#ifndef TAI_LAB_TEEWORLDS_TRIALS_H
#define TAI_LAB_TEEWORLDS_TRIALS_H

#include "lab/teeworlds/puppet.h"
#include "lab/teeworlds/relay.h"

enum { TW_FOLLOWING_DISTANCE = 10 * TW_TILE_SIZE };

/* Starts a host with the default roster that fills the teams as given, and plays until it has
 * joined or given up. NULL if the rig fails. */
tw_host *tw_trial_join(tw_rig *rig, int red_fill, int blue_fill, uint64_t seed);

/* Says a line and plays until a teammate speaks. Returns how long that took, or -1 after 3 s. */
int tw_trial_order(tw_rig *rig, tw_puppet *human, const char *line);

typedef struct tw_walk {
    bool arrived;
    int ticks;
    int followed_ticks; /* with the follower within TW_FOLLOWING_DISTANCE */
} tw_walk;

/* The human walks to `place` for up to two minutes, and the spectator measures. */
tw_walk tw_trial_walk(tw_rig *rig, tw_puppet *human, tw_vec place, tw_puppet *spectator,
                      int follower);

typedef struct tw_company {
    int ticks;       /* in which both were alive */
    int close_ticks; /* of those, with the follower within TW_FOLLOWING_DISTANCE */
    int deaths;      /* of either */
} tw_company;

/* The human roams for that long: 16 s toward the enemy's flag and 14 s toward her own, shooting at
 * the nearest enemy. The follower is the host's bot that is under her order to follow. */
tw_company tw_trial_roam(tw_rig *rig, tw_puppet *human, const tw_host *host, int duration_ms);

/* Counts for each team, as far as the bots of one host have seen. */
typedef struct tw_shot_meter {
    const tw_host *host;
    int32_t tick; /* of the last frame counted */
    int shots[TW_TEAM_COUNT];
    int hits[TW_TEAM_COUNT]; /* on enemies; those within one snapshot count once */
} tw_shot_meter;

/* Starts a meter, which the rig owns. NULL on failure. */
const tw_shot_meter *tw_trial_meter_shots(tw_rig *rig, const tw_host *host);

#endif

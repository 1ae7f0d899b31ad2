/* What one tank knows of the round: where every tank has been, and its own team's bullets. */
#ifndef TAI_HOSTS_TANKROYALE_TEAM_CRAFT_TRACKER_H
#define TAI_HOSTS_TANKROYALE_TEAM_CRAFT_TRACKER_H

#include "hosts/tankroyale/team/craft/news.h"

enum { TANK_HISTORY = 128, TANK_MAX_SHOTS = 96 };

typedef struct tank_setup {
    tai_vec3 arena; /* the far corner */
    float cooling;  /* of a gun, per turn */
    int me;
    int team_size;
    int team[TANK_TEAM_SIZE];     /* ids in rising order, this tank's among them */
    bool foreign[TANK_TEAM_SIZE]; /* by rank: it is another's bot, which takes no orders */
} tank_setup;

/* Its place in `team`, or -1 for an enemy. */
static inline int tank_rank(const tank_setup *setup, int id)
{
    int rank = setup->team_size - 1;
    while (rank >= 0 && setup->team[rank] != id) {
        rank--;
    }
    return rank;
}

typedef struct tank_snapshot {
    tank_body body;
    float energy;
    bool seen;     /* else it is filled in between two sightings */
    bool backward; /* the way that it last moved */
    int steady;    /* turns since it stopped, started or reversed */
} tank_snapshot;

typedef struct tank_track {
    bool friendly;
    bool present;            /* seen in this round, and not known to be dead */
    bool lost;               /* not present only because nobody has seen it for long */
    int first_seen, seen_at; /* turns */
    int heard_at;
    int killer; /* or 0 if it is not known */
    tank_snapshot snapshots[TANK_HISTORY];
    float hit_energy[TANK_HISTORY]; /* what known hits, and inactivity, gave or took in that turn */
} tank_track;

typedef struct tank_shot {
    int owner, left_at; /* it was at `origin` in that turn */
    tai_vec3 origin, way;
    float speed, power;
} tank_shot;

typedef struct tank_tracker {
    tank_setup setup;
    int turn;
    int id_limit; /* above every id that is known */
    int enemies_left;
    tank_track tracks[TANK_IDS];
    int shot_count;
    tank_shot shots[TANK_MAX_SHOTS];
} tank_tracker;

void tank_tracker_start_round(tank_tracker *tracker, const tank_setup *setup);

/* Call first in each turn, then add the teammates' news and the tank's own, then settle. */
void tank_tracker_advance(tank_tracker *tracker, int turn);
void tank_tracker_add(tank_tracker *tracker, const tank_news *news);

/* Works out who must have died, since not every server says, and who has slipped away. */
void tank_tracker_settle(tank_tracker *tracker, int enemies_left);

static inline bool tank_is_enemy(const tank_tracker *tracker, int id)
{
    return tracker->tracks[id].present && !tracker->tracks[id].friendly;
}

static inline bool tank_is_teammate(const tank_tracker *tracker, int id)
{
    return tracker->tracks[id].present && tracker->tracks[id].friendly && id != tracker->setup.me;
}

/* The nearest to `turn` that is on record. The tank has been seen in this round. */
const tank_snapshot *tank_snapshot_at(const tank_tracker *tracker, int id, int turn);

static inline const tank_snapshot *tank_latest(const tank_tracker *tracker, int id)
{
    return tank_snapshot_at(tracker, id, tracker->turn);
}

/* Where it is in `turn`, if it keeps straight on for a while after it was last seen. */
tai_vec3 tank_predict_position(const tank_tracker *tracker, int id, int turn);

static inline tai_vec3 tank_shot_at(const tank_shot *shot, int turn)
{
    return tai_add(shot->origin, tai_scale(shot->way, shot->speed * (float)(turn - shot->left_at)));
}

#endif

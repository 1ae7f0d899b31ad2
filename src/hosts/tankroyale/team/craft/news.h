/* What tanks tell each other: each one's news of a turn, which its teammates hear a turn later, and
 * the duties that the leader hands out. */
#ifndef TAI_HOSTS_TANKROYALE_TEAM_CRAFT_NEWS_H
#define TAI_HOSTS_TANKROYALE_TEAM_CRAFT_NEWS_H

#include "hosts/tankroyale/team/craft/physics.h"
#include "teamai/results.h"

enum {
    TANK_IDS = 64, /* ids run from 1 to below this */
    TANK_TEAM_SIZE = 10,
    TANK_MAX_SIGHTINGS = 24,
    TANK_MAX_HITS = 8
};

typedef struct tank_sighting {
    int id;
    tank_body body;
    float energy;
} tank_sighting;

typedef struct tank_hit {
    tank_bullet bullet;
    int victim; /* 0 if it met another bullet */
    bool fatal;
} tank_hit;

typedef struct tank_news {
    int round, turn;
    tank_sighting self;
    tank_bullet shot; /* as it left the tank, a turn ago; its power is 0 if there was none */
    int sighting_count, hit_count;
    tank_sighting sightings[TANK_MAX_SIGHTINGS];
    tank_hit hits[TANK_MAX_HITS];
} tank_news;

/* What a tank's squad wants of it. */
typedef struct tank_duty {
    tai_task_kind task; /* TAI_TASK_NONE: it has been given none */
    tai_vec3 post;
    int target; /* or 0 */
    int squad;  /* from 1 */
} tank_duty;

#endif

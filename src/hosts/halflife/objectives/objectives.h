/* Finds a map's objectives by the profile's classes, and with them the mode that it plays. */
#ifndef TAI_HOSTS_HALFLIFE_OBJECTIVES_OBJECTIVES_H
#define TAI_HOSTS_HALFLIFE_OBJECTIVES_OBJECTIVES_H

#include "hosts/halflife/abi.h"
#include "hosts/halflife/profile.h"

enum { HL_MAX_OBJECTIVES = 24 };

struct hl_host;

typedef struct hl_objective {
    const hl_objective_class *class;
    hl_edict *entity;
    tai_objective_id id;
    tai_team owner;
    tai_vec3 origin;   /* of the entity, at home */
    tai_vec3 position; /* of a player who stands there */
    int carrier;       /* a slot: who has the flag, or leads the hostage */
    uint64_t moved_at_ms;
} hl_objective;

/* How a bot works on an objective: it faces `thing` and holds `buttons`. */
typedef struct hl_task {
    const hl_edict *thing; /* NULL: there is nothing to work on */
    int buttons;
} hl_task;

/* One way to play with objectives. Each has a file in this folder. */
typedef struct hl_contest {
    const char *mode;                    /* the world's name for it */
    hl_role needs;                       /* a map with one of these plays it */
    hl_role also;                        /* another role that it uses, if any */
    void (*begin)(struct hl_host *host); /* may be NULL, as may `task` */
    void (*report)(struct hl_host *host);
    hl_task (*task)(struct hl_host *host, int slot);
} hl_contest;

extern const hl_contest hl_contest_flags, hl_contest_bomb, hl_contest_hostages, hl_contest_points;

typedef struct hl_objectives {
    const hl_contest *contest; /* NULL in a deathmatch */
    int count;
    hl_objective list[HL_MAX_OBJECTIVES];
    tai_objective_id bomb;
    const hl_edict *planted; /* or NULL */
    uint32_t using;          /* a bit for each slot whose use key was down in the last step */
} hl_objectives;

/* Returns the name of the mode. */
const char *hl_objectives_find(struct hl_host *host);

/* Gives them to the world and the navigation, after the map is set. */
void hl_objectives_add(struct hl_host *host);

void hl_objectives_report(struct hl_host *host);

/* For a bot whose intent is to use something. */
hl_task hl_objectives_task(struct hl_host *host, int slot);

/* The one of that role whose entity is nearest to `point`, or NULL. */
hl_objective *hl_objective_nearest(hl_objectives *objectives, hl_role role, tai_vec3 point);

static inline tai_team hl_opponent_of(tai_team team)
{
    return team == TAI_TEAM_RED ? TAI_TEAM_BLUE : TAI_TEAM_RED;
}

#endif

/* A map's objectives, found by the profile's classes, and with them its mode, rounds and team
 * scores. */
#ifndef TAI_HOSTS_HALFLIFE_OBJECTIVES_H
#define TAI_HOSTS_HALFLIFE_OBJECTIVES_H

#include "hosts/halflife/players.h"

enum { HL_MAX_OBJECTIVES = 24 };

typedef struct hl_objective {
    const hl_objective_class *class;
    hl_edict *entity;
    tai_objective_id id;
    tai_team owner;
    tai_vec3 origin;   /* of the entity, at home */
    tai_vec3 position; /* of a player who stands there */
    int carrier;       /* a slot: who has the flag, or leads the hostage */
    uint64_t pressed_at_ms;
    uint32_t lagged_ms; /* since the hostage last followed */
} hl_objective;

/* How a bot works on an objective: it faces `thing` and holds `buttons`. */
typedef struct hl_interaction {
    const hl_edict *thing; /* NULL: there is nothing to work on */
    int buttons;
} hl_interaction;

typedef struct hl_objectives {
    const hl_host *host;
    const hl_players *players;
    hl_arsenal *arsenal;

    const struct hl_mode_rules *rules; /* NULL in a deathmatch */
    int count;
    hl_objective list[HL_MAX_OBJECTIVES];
    tai_objective_id bomb;
    const hl_edict *planted; /* or NULL */
    uint64_t planted_at_ms;
    uint64_t round_ends_ms; /* 0: the mod has not said */
    tai_objective_id vip;
    uint32_t using;  /* a bit for each slot whose use key was down in the last step */
    bool new_round;  /* since the last report */
    bool has_scores; /* the mod sends them; otherwise captures are counted */
    int scores[TAI_MAX_TEAMS];
} hl_objectives;

/* Returns the name of the mode. */
const char *hl_objectives_find(hl_objectives *objectives);

/* Gives them to the shooter, after the map is set. */
void hl_objectives_add(hl_objectives *objectives);

void hl_objectives_report(hl_objectives *objectives);

/* Adds the hostages to the world's things. */
void hl_objectives_report_bystanders(const hl_objectives *objectives);

/* Fills in a round's clocks, and what is known of its bomb. */
void hl_objectives_read_clocks(const hl_objectives *objectives, tai_match_facts *facts);

/* For a bot whose input is to work. */
hl_interaction hl_objectives_interaction(hl_objectives *objectives, int slot);

/* Takes a message about a team's score, a new round or its clock, and ignores any other. */
void hl_objectives_read_message(hl_objectives *objectives, const hl_message *message);

#endif

/* A team's fading picture of the enemy, made only of what its bots have seen or heard. */
#ifndef TAI_SQUAD_INTEL_H
#define TAI_SQUAD_INTEL_H

#include "squad/objective.h"

typedef struct tai_report {
    tai_player_id enemy;
    uint32_t life; /* the report is void once the scoreboard shows that this life has ended */
    tai_place place;
    tai_time at;
} tai_report;

typedef struct tai_intel {
    tai_report *reports; /* the latest on each player, by slot */
    float *traffic;      /* per area, how much the enemy was met there; NULL without a graph */
    tai_time fade_at;
    tai_objective *focus; /* the enemy on whom the team gathers its fire, or NULL */
    bool news;            /* something has happened that a strategy may want to act on */
} tai_intel;

/* Files what the bot has just sensed. */
void tai_intel_gather(tai_intel *intel, const tai_bot *bot);

/* Lets the traffic fade. Call it in each step. */
void tai_intel_age(tai_intel *intel, const tai_scene *scene);

/* Drops the reports, for a new round or graph. */
void tai_intel_forget(tai_intel *intel, const tai_scene *scene);

/* How many enemies were last known within `seconds` of the objective. Old reports count less. */
float tai_intel_count_near(const tai_intel *intel, const tai_scene *scene,
                           const tai_objective *objective, float seconds);

#endif

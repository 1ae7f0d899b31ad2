/* An objective: its state, what each team knows of it, and what was derived from the map. */
#ifndef TAI_SQUAD_OBJECTIVE_H
#define TAI_SQUAD_OBJECTIVE_H

#include "bot/bot.h"
#include "squad/posts.h"
#include "squad/routes.h"
#include "teamai/facts.h"

struct tai_squad;

/* Where a team last saw an objective that is away from home. */
typedef struct tai_sighting {
    tai_vec3 position;
    tai_time at;
} tai_sighting;

typedef struct tai_objective {
    tai_objective_id id;
    char name[TAI_NAME_SIZE];
    tai_objective_kind kind;
    tai_place home;
    float radius;
    uint8_t priority;
    tai_player_id player; /* if it is one, and so has no routes or posts; else none */

    /* Everyone knows these from the scoreboard. */
    tai_team owner;
    bool disabled;
    float progress;
    tai_carry_state state;
    tai_player_id carrier;
    tai_time left_home_at;

    /* The true position is for tai_objective_watch alone: tactics read the sightings. */
    bool located;
    tai_vec3 position;
    tai_sighting sightings[TAI_MAX_TEAMS];

    struct tai_squad *defenders; /* or NULL */
    bool walled_in;              /* a thing to carry that its nearest node cannot see */
    bool reported_unreachable;

    float *seconds_to;                /* per node; NULL without a graph */
    tai_routes routes[TAI_MAX_TEAMS]; /* from each team's base */
    tai_posts posts;
} tai_objective;

/* The travel time from `place` to its home. */
float tai_objective_seconds_from(const tai_objective *objective, const tai_scene *scene,
                                 tai_place place);

/* Inside its area, or within 2000 and in sight, or heading there with under 2500 to go. */
bool tai_objective_is_near(const tai_objective *objective, const tai_bot *bot);

/* Updates the team's sighting, if the bot can see the objective or a teammate carries it. */
void tai_objective_watch(tai_objective *objective, const tai_bot *bot);

/* Where the team believes it is. */
tai_vec3 tai_objective_whereabouts(const tai_objective *objective, tai_team team);

#endif

/* An objective: its state, what each team knows of it, and the routes and posts derived for it. */
#ifndef TAI_SQUAD_OBJECTIVE_H
#define TAI_SQUAD_OBJECTIVE_H

#include "bot/bot.h"
#include "nav/routes.h"

/* An objective only remembers these, and never looks inside them. */
struct tai_member;
struct tai_squad;

enum { TAI_MAX_POSTS = 8 };

typedef enum tai_post_kind {
    TAI_POST_FIXED,
    TAI_POST_SNIPING, /* far back with a long view; its holder stays through a chase */
    TAI_POST_ROAMING  /* its holder walks about nearby */
} tai_post_kind;

typedef struct tai_post {
    tai_place place;
    tai_vec3 watch;
    tai_post_kind kind;
    int priority;                    /* higher is taken first */
    const struct tai_member *holder; /* the last to take it, who may have left since; or NULL */
} tai_post;

typedef struct tai_posts {
    tai_post list[TAI_MAX_POSTS];
    int count;
} tai_posts;

/* Where a team last saw an objective that is away from home. */
typedef struct tai_sighting {
    tai_vec3 position;
    tai_time at;
} tai_sighting;

/* What one team's commander has learned of an objective. */
typedef struct tai_front_notes {
    float usual_enemies; /* found near it, */
    float watched_s;     /* over so long */
    tai_time reviewed_at;
    int setbacks; /* attacks on it that have failed in a row */
    float whim;   /* drawn for each round, so that like objectives take turns; 0 until then */
    tai_time left_until;  /* it has been dropped for a human, so no bot picks it up till then */
    bool hidden;          /* the team has yet to find that this is where the bomb is */
    tai_time searched_at; /* when it last found that the bomb is not here */
} tai_front_notes;

typedef struct tai_objective {
    tai_objective_id id;
    int slot; /* among the map's objectives */
    char name[TAI_NAME_SIZE];
    tai_objective_kind kind;
    tai_place home;
    float radius;
    uint8_t priority;
    tai_player_id player; /* if it is one, and so has no home, routes or posts; else none */

    /* Everyone knows these from the scoreboard. */
    tai_team owner;
    bool disabled;
    float progress;
    tai_carry_state state;
    tai_player_id carrier;
    tai_time left_home_at;
    float heard_within;

    /* Its true position is not here: bots must sense it. */
    tai_sighting sightings[TAI_MAX_TEAMS];
    tai_front_notes notes[TAI_MAX_TEAMS];

    struct tai_squad *defenders; /* or NULL */
    bool walled_in;              /* a thing to carry that its nearest node cannot see */
    bool reported_unreachable;

    float *seconds_to;                /* per node; NULL without a graph */
    tai_routes routes[TAI_MAX_TEAMS]; /* from each team's base */
    tai_posts posts;
} tai_objective;

/* Takes in what the scoreboard shows. `facts` are sound. */
void tai_objective_update(tai_objective *objective, const tai_objective_facts *facts, tai_time now);

/* The travel time from `place` to its home. */
float tai_objective_seconds_from(const tai_objective *objective, const tai_scene *scene,
                                 tai_place place);

/* Inside its area, or with under 2500 to go and either heading there or within 2000 and in sight.
 */
bool tai_objective_is_near(const tai_objective *objective, const tai_bot *bot);

/* Updates the team's sighting, if the bot can see the objective or a teammate carries it. */
void tai_objective_watch(tai_objective *objective, const tai_bot *bot);

/* Where the team believes it is. */
tai_vec3 tai_objective_whereabouts(const tai_objective *objective, tai_team team);

/* The same, in a mode whose game marks it on the bot's screen. */
tai_vec3 tai_objective_marker(const tai_objective *objective, const tai_bot *bot);

/* The team has ruled out every other site, and takes the bomb to be in the middle of this one. */
void tai_objective_deduce(tai_objective *objective, tai_team team, tai_time now);

#endif

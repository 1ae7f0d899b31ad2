/* What one team knows: all about its own players, the scoreboard, and a fading picture of the enemy
 * that is made only of what its bots have sensed.
 *
 * Bots, squads, modes and strategies reach other players through this and their senses alone.
 *
 * In a mode without teams each bot is a loner: a team of one, with knowledge of its own. */
#ifndef TAI_BOT_KNOWLEDGE_H
#define TAI_BOT_KNOWLEDGE_H

#include "bot/scene.h"

struct tai_truth;

/* The last place at which one enemy was sensed. */
typedef struct tai_report {
    tai_player_id enemy;
    uint32_t life; /* the report is void once the scoreboard shows that this life has ended */
    tai_place place;
    float health; /* as last seen, or else full */
    tai_time at;
} tai_report;

/* What is believed about an item, and who is going for it. */
typedef struct tai_item_notes {
    tai_time due_at;       /* known, from when it was taken */
    tai_time absent_until; /* guessed */
    tai_time banned_until;
    int failures; /* in a row */
    tai_time claimed_until;
    tai_player_id claimant;
} tai_item_notes;

typedef struct tai_knowledge {
    const struct tai_truth *truth;
    tai_scene *scene;
    tai_team team;
    const tai_player *loner;               /* whose alone it is, or NULL */
    tai_item_notes *item_notes;            /* by the item's slot */
    tai_report *reports;                   /* by the player's slot */
    float region_traffic[TAI_MAX_REGIONS]; /* how much it has met the enemy in each */
    tai_time fade_at;
} tai_knowledge;

/* False if memory is short; release `knowledge` either way. */
bool tai_knowledge_init(tai_knowledge *knowledge, const struct tai_truth *truth, tai_scene *scene,
                        tai_team team, const tai_allocator *allocator);

void tai_knowledge_release(tai_knowledge *knowledge, const tai_allocator *allocator);

/* The scoreboard */

typedef struct tai_score_line {
    bool present; /* if not, the team is none and the rest is false */
    bool alive;
    bool is_human;
    bool carrying; /* an objective */
    bool is_enemy; /* neither a teammate nor a spectator */
    tai_team team;
    tai_player_id id;
    int slot;
    const char *name;
} tai_score_line;

tai_score_line tai_scoreboard(const tai_knowledge *knowledge, tai_player_id player);

/* The line after that of `last`, or the first if that is none. Past the end, nobody is present. */
tai_score_line tai_scoreboard_next(const tai_knowledge *knowledge, tai_player_id last);

/* Teammates, humans and dummies among them */

/* NULL unless that player is on the team. */
const tai_player *tai_teammate(const tai_knowledge *knowledge, tai_player_id player);

/* The one after `last` in the order of slots, or the first if that is NULL; NULL at the end. */
const tai_player *tai_next_teammate(const tai_knowledge *knowledge, const tai_player *last);

/* A walk over the teammates in play within `reach` of `centre`. Use it during a step. */
tai_nearby tai_teammates_near(const tai_knowledge *knowledge, tai_vec3 centre, float reach);

/* NULL at the walk's end. */
const tai_player *tai_next_teammate_near(const tai_knowledge *knowledge, tai_nearby *nearby);

/* No teammate moves faster than this. */
float tai_knowledge_top_speed(const tai_knowledge *knowledge);

/* Items */

static inline tai_item_notes *tai_knowledge_item(const tai_knowledge *knowledge,
                                                 const tai_item *item)
{
    return &knowledge->item_notes[item - knowledge->scene->items];
}

/* The item has just gone or come back. If `listener` is in earshot, its team knows when it is due.
 */
void tai_knowledge_hear_item(tai_knowledge *knowledge, const tai_player *listener,
                             const tai_item *item);

/* For a new round or map. */
void tai_knowledge_forget_items(tai_knowledge *knowledge);

/* What a game's own display gives away */

/* Files the place and health of a player whom the game shows to the team, as on a radar. */
void tai_knowledge_spot(tai_knowledge *knowledge, tai_player_id player);

/* Where the objective in `slot` is, for a mode whose game marks it on screen. That mark is lost
 * while an enemy carries it, and the answer is then `otherwise`. */
tai_vec3 tai_knowledge_marker(const tai_knowledge *knowledge, int slot, tai_vec3 otherwise);

/* The picture of the enemy */

/* Files a sighting of an enemy who is present; `health` is 0 if it was not seen. True if the team
 * had lost track of that one. */
bool tai_knowledge_report(tai_knowledge *knowledge, tai_player_id enemy, tai_vec3 position,
                          float health);

typedef struct tai_belief {
    bool known; /* if not, the rest is 0 */
    tai_vec3 position;
    float health;
} tai_belief;

/* What the team believes of a living player, friend or foe. */
tai_belief tai_knowledge_belief(const tai_knowledge *knowledge, tai_player_id player);

/* NULL unless the team has one that it still believes. */
const tai_report *tai_knowledge_report_on(const tai_knowledge *knowledge, tai_player_id enemy);

/* The next report after `last`, or the first if that is NULL, that the team still believes; NULL at
 * the end. `certainty` is 1 at first, and then falls to 0. */
const tai_report *tai_knowledge_next_report(const tai_knowledge *knowledge, const tai_report *last,
                                            float *certainty);

/* Drops one of its reports, which has turned out to be out of date. */
void tai_knowledge_retract(tai_knowledge *knowledge, const tai_report *report);

/* Lets the traffic fade. Call it in each step. */
void tai_knowledge_age(tai_knowledge *knowledge);

/* Drops the reports, for a new round or graph. */
void tai_knowledge_forget(tai_knowledge *knowledge);

/* For a new graph. */
void tai_knowledge_forget_regions(tai_knowledge *knowledge);

/* Each per cell of the graph, which the scene must have: where the team has died, and how much it
 * has met the enemy. NULL for a loner, who has no objective to take a safer way to. */
tai_danger *tai_knowledge_danger(const tai_knowledge *knowledge);
float *tai_knowledge_traffic(const tai_knowledge *knowledge);

#endif

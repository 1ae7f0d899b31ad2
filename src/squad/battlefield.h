/* The scene with its objectives and the mode's tactics: all that every squad can consult. */
#ifndef TAI_SQUAD_BATTLEFIELD_H
#define TAI_SQUAD_BATTLEFIELD_H

#include "squad/analysis.h"
#include "teamai/orders.h"

struct tai_plan;

/* A game mode's rules for the members of squads. */
typedef struct tai_tactics {
    bool spread_out; /* squadmates avoid each other's next step */
    bool baseless;   /* objectives change hands, so none is a base for routes to start from */
    bool leads;      /* what is delivered walks, so a zone's `seconds_to` are led times */

    /* The mode's own rules, which come before all other duties. That includes a human's orders, so
     * leave a member alone whose squad is tai_squad_led_by_human, unless the matter is urgent. True
     * if it set the task. May be NULL. */
    bool (*assign)(struct tai_member *member);

    /* The mode's rules for working on an objective. They come after the squad's plan, which decides
     * when to go in. May be NULL. */
    bool (*work)(struct tai_member *member);

    /* The mode's own plan for a squad that makes plans, or NULL for the general ones. May be NULL.
     */
    const struct tai_plan *(*plan_for)(const struct tai_squad *squad);

    /* What the mode adds to an enemy's threat. `seen` is NULL unless the member sees that enemy.
     * May be NULL. */
    float (*threat)(const struct tai_member *member, tai_player_id enemy,
                    const tai_sensation *seen);

    const void *context; /* for those */
} tai_tactics;

/* What a host or a roster calls the region at a position. */
typedef struct tai_place_name {
    char text[TAI_NAME_SIZE];
    tai_vec3 position;
} tai_place_name;

/* As in tai_match_facts. */
typedef struct tai_bomb_rules {
    bool ticking;
    float blast_radius;
    float defuse_s, tool_defuse_s;
} tai_bomb_rules;

static inline float tai_bomb_defuse_s(const tai_bomb_rules *bomb, const tai_player *player)
{
    return player->has_tool ? bomb->tool_defuse_s : bomb->defuse_s;
}

typedef struct tai_battlefield {
    tai_allocator allocator;
    tai_scene scene;
    const tai_tactics *tactics;
    float deadline_s; /* until the round or a bomb's clock decides; INFINITY if neither runs */
    tai_bomb_rules bomb;
    tai_objective *objectives; /* in the order added */
    int objective_count;
    int player_objectives;    /* how many of them stand for players, and are not the host's */
    uint32_t objectives_ever; /* an objective's id is its number among all, from 1 */
    tai_place_name place_names[TAI_MAX_PLACE_NAMES]; /* the host's */
    int place_name_count;
    tai_drop_rules drops;
    tai_analysis analysis;
} tai_battlefield;

/* Makes room for the host's objectives and items, and for an objective to each player. False if
 * memory is short; release `field` either way. `def` is sound. */
bool tai_battlefield_init(tai_battlefield *field, const tai_world_def *def);

void tai_battlefield_release(tai_battlefield *field);

/* Drops the graph, objectives and items. */
void tai_battlefield_clear(tai_battlefield *field);

/* Takes over `graph`, which may be NULL, in place of any that was begun before. If memory is
 * short it changes nothing and returns false. */
bool tai_battlefield_begin_graph(tai_battlefield *field, tai_graph *graph);

/* Does a piece of the analysis and returns true, or else puts the graph into play. */
bool tai_battlefield_advance_graph(tai_battlefield *field);

/* Adds one of the host's objectives, and analyses it. There is room, and no analysis under way.
 * NULL, with no change, if memory is short. */
tai_objective *tai_battlefield_add(tai_battlefield *field, const tai_objective_def *def);

/* Adds a disabled objective that stands for a player, in place of `spare` unless that is NULL. */
void tai_battlefield_add_player(tai_battlefield *field, const tai_score_line *player,
                                tai_objective *spare);

/* NULL if the id is stale. */
tai_objective *tai_battlefield_objective(const tai_battlefield *field, tai_objective_id id);

/* An objective that has changed hands where the team does not know, or NULL. Until that has been
 * found, the team must act on no change to any objective. */
const tai_objective *tai_battlefield_secret(const tai_battlefield *field, tai_team team);

/* The team's first objective, or NULL. */
tai_objective *tai_battlefield_base(const tai_battlefield *field, tai_team team);

#endif

/* Describing a map: call tai_world_set_map, add objectives and items, then set the graph. */
#ifndef TEAMAI_MAP_H
#define TEAMAI_MAP_H

#include "teamai/maths.h"
#include "teamai/types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The built-in modes: each one's name, and its title for people. */
#define TAI_MODE_LIST(X)                                                                           \
    X(ctf, "Capture the flag")                                                                     \
    X(tdm, "Team deathmatch")                                                                      \
    X(dom, "Double domination")                                                                    \
    X(br, "Bombing run")                                                                           \
    X(assault, "Assault")                                                                          \
    X(bomb, "Bomb defusal")                                                                        \
    X(rescue, "Hostage rescue")                                                                    \
    X(elimination, "Elimination")                                                                  \
    X(ffa, "Free-for-all")

/* Forgets the old map's objectives, items and graph, and applies the rosters' overrides for this
 * `name` and `mode` (such as "ctf" or "tdm": docs/modes.md lists them, and what each needs).
 * Players stay, dead until their facts say otherwise, and so do human orders; a hold becomes a
 * follow. Fails, and changes nothing, with TAI_ERR_ARGUMENT for an unknown mode, or with
 * TAI_ERR_MEMORY for the first mode without teams. */
TAI_API tai_status tai_world_set_map(tai_world *world, const char *name, const char *mode,
                                     tai_error *error);

typedef enum tai_objective_kind {
    TAI_OBJECTIVE_CARRY,  /* a flag or a ball */
    TAI_OBJECTIVE_HOLD,   /* a place to stand on */
    TAI_OBJECTIVE_USE,    /* a thing to destroy or use */
    TAI_OBJECTIVE_DELIVER /* a place to bring something to */
} tai_objective_kind;

typedef struct tai_objective_def {
    uint32_t size;
    const char *name; /* as players would type it: "red flag" */
    tai_objective_kind kind;
    tai_team owner;
    tai_vec3 position; /* its home, if it can move */
    float radius;      /* of its area */
    uint8_t priority;  /* higher is attacked and defended first */
} tai_objective_def;

/* Fails with TAI_ERR_ARGUMENT, TAI_ERR_FULL or TAI_ERR_MEMORY. */
TAI_API tai_status tai_objective_add(tai_world *world, const tai_objective_def *def,
                                     tai_objective_id *id, tai_error *error);

typedef enum tai_item_kind {
    TAI_ITEM_HEALTH,
    TAI_ITEM_ARMOUR,
    TAI_ITEM_WEAPON, /* or its ammunition */
    TAI_ITEM_SUPER   /* worth leaving a post for */
} tai_item_kind;

typedef struct tai_item_def {
    uint32_t size;
    tai_item_kind kind;
    tai_vec3 position;
    int weapon;   /* its index, for TAI_ITEM_WEAPON */
    float amount; /* of health or armour */
    uint32_t respawn_ms;
    /* The health or armour at which it is of no more use: full_health if 0, and never if INFINITY.
     */
    float limit;
    uint32_t supplies; /* for ammunition alone, in place of `weapon`: bit i if weapon i uses it */
} tai_item_def;

/* The item starts out present. Fails with TAI_ERR_ARGUMENT or TAI_ERR_FULL. */
TAI_API tai_status tai_item_add(tai_world *world, const tai_item_def *def, tai_item_id *id,
                                tai_error *error);

enum {
    TAI_NODE_NO_STOP = 1,    /* a spawn, lift, ladder or doorway: never a place to wait */
    TAI_NODE_HARMFUL = 2,    /* slime or a pit: only an objective is worth going to there */
    TAI_NODE_PROVISIONAL = 4 /* more links may come, so no warning that it is unreachable */
};

/* A place where a body's centre can be. */
typedef struct tai_node {
    tai_vec3 position;
    uint32_t flags;
} tai_node;

typedef enum tai_link_kind {
    TAI_LINK_WALK,
    TAI_LINK_JUMP,
    TAI_LINK_DROP,
    TAI_LINK_CROUCH,
    TAI_LINK_SWIM,
    TAI_LINK_CLIMB,
    TAI_LINK_RIDE,
    TAI_LINK_TELEPORT,
    TAI_LINK_GRAPPLE,
    TAI_LINK_JUMP_PAD /* the map throws the body */
} tai_link_kind;

/* A one-way move between two nodes, given by their indices. */
typedef struct tai_link {
    uint32_t from, to;
    float seconds; /* above 0 */
    tai_link_kind kind;
} tai_link;

/* Where a link leaves the floor and comes back to it, if not at its nodes. A bot walks to the
 * take-off, goes to the landing in the link's way, and walks on to the link's end. */
typedef struct tai_link_ends {
    uint32_t link;              /* its index */
    tai_vec3 take_off, landing; /* of the body's centre */
} tai_link_ends;

typedef struct tai_graph_def {
    uint32_t size;
    const tai_node *nodes;
    uint32_t node_count;
    const tai_link *links;
    uint32_t link_count;
    const tai_link_ends *link_ends; /* for those links that need them; may be NULL */
    uint32_t link_ends_count;
    /* The host steers along tai_bot_path, notices when a bot is stuck, and frees it. The library
     * then acts only on what tai_bot_report_link and tai_bot_report_no_way say. */
    bool host_unsticks;
    /* At which distances are taken to be covered. If 0, it is the mean over all links, which is far
     * too low where many are made slow to deter bots. */
    float typical_speed;
} tai_graph_def;

/* Replaces the graph and derives routes and posts from it. Without one, bots go in straight
 * lines. An objective that bots find no way to gives one warning event per graph, which
 * says where both are. On TAI_ERR_ARGUMENT or TAI_ERR_MEMORY the old graph stays. */
TAI_API tai_status tai_world_set_graph(tai_world *world, const tai_graph_def *def,
                                       tai_error *error);

/* The same in pieces, for a game that is running. This copies the graph, in place of any that was
 * begun before, and fails as tai_world_set_graph does. Bots go on with the old one. */
TAI_API tai_status tai_world_begin_graph(tai_world *world, const tai_graph_def *def,
                                         tai_error *error);

/* Does a piece that costs about one search of the graph, and returns whether more are left. The
 * last puts the graph into play. Never allocates. */
TAI_API bool tai_world_advance_graph(tai_world *world);

/* Opens or closes the links from one node to another, in the graph last given: for `team`, or for
 * all with TAI_TEAM_NONE. They start open, and a closed one gives no warning. Bots on their way
 * find another path at once. Never allocates. Fails with TAI_ERR_ARGUMENT for an unknown team, or
 * if there is no such link. */
TAI_API tai_status tai_world_switch_link(tai_world *world, uint32_t from, uint32_t to,
                                         tai_team team, bool open, tai_error *error);

#ifdef __cplusplus
}
#endif

#endif

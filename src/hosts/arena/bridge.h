/* Joins a game to the team AI: facts go in, and intents come out as controls. */
#ifndef TAI_HOSTS_ARENA_BRIDGE_H
#define TAI_HOSTS_ARENA_BRIDGE_H

#include "base/stuck_meter.h"
#include "common/record_file.h"
#include "hosts/arena/game.h"
#include "hosts/arena/map.h"

/* A node on each floor tile, linked to its eight neighbours. */
typedef struct arena_graph {
    tai_node *nodes;
    tai_link *links;
    uint32_t node_count, link_count;
} arena_graph;

/* Returns false if memory runs out. Free the graph either way. */
bool arena_graph_build(arena_graph *graph, const arena_map *map);
void arena_graph_free(arena_graph *graph);

/* The player behind the body of the same index. */
typedef struct arena_player {
    tai_player_id id;
    bool is_bot;
} arena_player;

typedef struct arena_side {
    const tai_roster *roster; /* borrowed; NULL for the defaults */
    int size;                 /* players wanted, or TAI_FILL_ROSTER */
} arena_side;

typedef struct arena_bridge {
    arena_game *game;
    tai_world *world;
    record_file *recording; /* borrowed, or NULL */
    arena_player *players;
    tai_stuck_meter *meters; /* by body */
    tai_item_id *items;      /* by pickup */
    tai_objective_id objectives[ARENA_MAX_OBJECTIVES];
    uint32_t answered_until_ms[ARENA_TEAMS]; /* each reply puts this off, to pace a flood */
    uint64_t alive_ms[ARENA_TEAMS], stuck_ms[ARENA_TEAMS]; /* over all of a team's bots */
} arena_bridge;

/* How many players the two sides want between them in the game that `def` describes. */
tai_status arena_count_players(const arena_game_def *def, const arena_side sides[ARENA_TEAMS],
                               int *count, tai_error *error);

/* Makes a world and describes the game to it. Close the bridge whether or not this fails. */
tai_status arena_bridge_open(arena_bridge *bridge, arena_game *game,
                             const arena_side sides[ARENA_TEAMS], uint64_t seed,
                             tai_allocator allocator, tai_error *error);
void arena_bridge_close(arena_bridge *bridge);

/* Reports the game, steps the world, adds and removes its bots and sets their controls. */
void arena_bridge_step(arena_bridge *bridge);

/* Returns the human's body, or ARENA_NOBODY if there is no room. */
int arena_bridge_add_human(arena_bridge *bridge, const char *name, tai_team team);
void arena_bridge_remove_human(arena_bridge *bridge, int body);

/* A human speaks in team chat. Returns what tai_player_say does. */
tai_status arena_bridge_say(arena_bridge *bridge, int body, const char *line);

/* The move that heads for `point` at a share of running speed, and slows so as not to pass it. */
tai_vec3 arena_steer(const arena_body *body, tai_vec3 point, float speed);

/* Gives the bridge's world the weapons, objectives, items and graph of its game. */
tai_status arena_describe(arena_bridge *bridge, tai_error *error);

/* How a recording shows the map, which this borrows. */
tai_recorded_map arena_recorded_map(const arena_map *map);

/* Starts to record the match. `recording` may be NULL. */
void arena_record_start(arena_bridge *bridge, record_file *recording);

/* Records the kills and the score of the last tick, which no step follows. */
void arena_record_result(const arena_bridge *bridge);

#endif

/* The game as the host last reported it, and the measures that scale the rules to it.
 *
 * This is the truth, not what anyone knows. A bot may read its teammates freely, but an enemy
 * only by way of its senses. */
#ifndef TAI_BOT_SCENE_H
#define TAI_BOT_SCENE_H

#include "base/id.h"
#include "base/time.h"
#include "bot/lineup.h"
#include "nav/path.h"
#include "teamai/world.h"

/* The original's running speed. Its rules' distances are given in its units throughout. */
#define TAI_RULE_SPEED 440.0F

enum { TAI_NOISE_MS = 200 }; /* how long a noise can be heard */

typedef struct tai_player {
    tai_player_id id;
    bool present;
    bool is_bot;
    bool alive;
    bool located;
    bool carrying; /* an objective */
    tai_team team;
    tai_vec3 position; /* the last known */
    tai_vec3 velocity;
    tai_vec3 facing;
    tai_vec3 heading; /* a bot's: the way it is trying to go, even if blocked; zero at rest */
    float health;
    float armour;
    int weapon;
    uint32_t weapons;
    uint32_t short_of;
    uint32_t lives; /* how often it has spawned */
    tai_time spawned_at;
    tai_time located_at;
    tai_time noise_at;
    float noise_range;
    char name[TAI_NAME_SIZE];
} tai_player;

typedef struct tai_weapon {
    tai_weapon_def def; /* its name is not kept; a weapon never described has no range */
    char name[TAI_NAME_SIZE];
} tai_weapon;

/* What one team believes about an item, and who is going for it. */
typedef struct tai_item_notes {
    tai_time due_at;       /* known, from when it was taken */
    tai_time absent_until; /* guessed */
    tai_time banned_until;
    int failures; /* in a row */
    tai_time claimed_until;
    tai_player_id claimant;
} tai_item_notes;

typedef struct tai_item {
    tai_item_id id;
    tai_item_def def;
    tai_node_index node;
    bool present;
    tai_item_notes notes[TAI_MAX_TEAMS];
} tai_item;

/* The one search that may last longer than a step. */
typedef struct tai_slow_search {
    const tai_player *searcher; /* or NULL */
    uint32_t used_in_step;
    tai_search search;
} tai_slow_search;

/* As in tai_world_def. */
typedef struct tai_manners {
    float widest_view_degrees, hop_chance, shift_distance;
} tai_manners;

typedef struct tai_scene {
    tai_time now;
    uint32_t step; /* how many there have been */
    tai_space space;
    float run_speed;
    float body_radius;
    float full_health;
    float sight_range;
    float formation_radius;
    float arrival_radius;
    tai_manners manners;
    tai_sight sight;
    tai_sight footing; /* the host's walk_clear */

    tai_player *players;
    tai_id_mask player_mask;         /* squads have as many slots, and use it too */
    int player_slots;                /* no slot from here on has ever been used */
    tai_lineup_entry *player_lineup; /* by team, with all who are out of play last */
    int players_lined_up;
    tai_lineup teams[TAI_MAX_TEAMS];
    float earshot;   /* how far the loudest recent noise carries */
    float top_speed; /* of anyone in play */
    tai_item *items;
    tai_lineup_entry *item_lineup;
    int item_count;
    uint32_t items_before; /* on earlier maps. An item's id is its number among all, from 1 */
    tai_weapon weapons[TAI_MAX_WEAPONS];
    int weapon_slots;

    tai_graph *graph;     /* or NULL */
    tai_danger *danger;   /* per team, then per area of the graph */
    int search_work;      /* each step's allowance */
    int search_work_left; /* nodes that searches may still expand in this step */
    tai_slow_search slow_search;
} tai_scene;

/* A distance from the rules, in the host's units. */
static inline float tai_rule_length(const tai_scene *scene, float rule_units)
{
    return rule_units * scene->run_speed / TAI_RULE_SPEED;
}

/* The same for distances at which teammates keep company, which a host can shorten. */
static inline float tai_company_length(const tai_scene *scene, float rule_units)
{
    return rule_units * scene->formation_radius / 500.0F;
}

static inline bool tai_player_in_play(const tai_player *player)
{
    return player->alive && player->located;
}

/* Advances time, and funds the step's searches. */
void tai_scene_begin_step(tai_scene *scene, tai_time elapsed_ms);

/* Indexes the players. None may move, join or leave until the bots have acted. */
void tai_scene_line_up(tai_scene *scene);

/* Makes the item in the next free slot part of the scene, and gives it its id. */
void tai_scene_add_item(tai_scene *scene);

/* The slots of a team's players in play near `centre`. As of tai_scene_line_up. */
static inline tai_nearby tai_scene_team_near(const tai_scene *scene, tai_team team, tai_vec3 centre,
                                             float reach)
{
    return tai_lineup_near(scene->teams[team], centre, reach);
}

static inline tai_nearby tai_scene_items_near(const tai_scene *scene, tai_vec3 centre, float reach)
{
    const tai_lineup items = {scene->item_lineup, scene->item_lineup + scene->item_count};
    return tai_lineup_near(items, centre, reach);
}

/* NULL if the id is null or stale. */
tai_player *tai_scene_player(const tai_scene *scene, tai_player_id id);

/* NULL if the id is stale. */
tai_item *tai_scene_item(const tai_scene *scene, tai_item_id id);

/* Does the host allow a straight walk between the two? A host that does not say allows any. */
static inline bool tai_scene_may_walk(const tai_scene *scene, tai_vec3 from, tai_vec3 to)
{
    return tai_sight_clear(&scene->footing, from, to);
}

/* Is `to` within sight range of `from`, with no wall between? */
bool tai_scene_in_sight(const tai_scene *scene, tai_vec3 from, tai_vec3 to);

/* The node for a point; none without a graph, or far off it. */
tai_node_index tai_scene_node_at(const tai_scene *scene, tai_vec3 point);

/* A place on the map, with its node if it has one. */
typedef struct tai_place {
    tai_vec3 position;
    tai_node_index node;
} tai_place;

tai_place tai_scene_place(const tai_scene *scene, tai_vec3 point);
tai_place tai_scene_node_place(const tai_scene *scene, tai_node_index node);

static inline bool tai_scene_harms(const tai_scene *scene, tai_node_index node)
{
    return node != TAI_NO_NODE && (scene->graph->nodes[node].flags & TAI_NODE_HARMFUL) != 0;
}

/* As tai_travel_estimate, or in a straight line where a node is missing. */
float tai_scene_estimate(const tai_scene *scene, tai_place from, tai_place to);

/* As tai_graph_stroll, or in a straight line where the node is missing. */
tai_place tai_scene_stroll(const tai_scene *scene, tai_place from, tai_vec3 direction,
                           float distance);

/* The unit vector square to `direction` in which a view pans. */
tai_vec3 tai_scene_side(const tai_scene *scene, tai_vec3 direction);

/* A random unit vector along the floor. */
tai_vec3 tai_scene_random_heading(const tai_scene *scene, tai_random *random);

/* The team's danger per area. The scene has a graph. */
tai_danger *tai_scene_danger(const tai_scene *scene, tai_team team);

#endif

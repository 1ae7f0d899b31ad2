/* The part of the game that is no secret: the time, the map, its items and weapons, and the
 * measures that scale the rules to it. The players are in truth.h. */
#ifndef TAI_BOT_SCENE_H
#define TAI_BOT_SCENE_H

#include "base/time.h"
#include "bot/habits.h"
#include "bot/index.h"
#include "nav/path.h"
#include "nav/regions.h"
#include "teamai/world.h"

/* The original's running speed. Its rules' distances are given in its units throughout. */
#define TAI_RULE_SPEED 440.0F

/* All that the host has said of one player. Bots and squads get a pointer to one only if it is a
 * teammate: see knowledge.h. */
typedef struct tai_player {
    tai_player_id id;
    bool present;
    bool is_bot; /* of ours */
    bool is_human;
    bool busy;
    bool turned; /* its facing has changed in this life */
    bool alive;
    bool located;
    bool carrying; /* an objective */
    tai_team team;
    tai_vec3 position; /* the last known */
    tai_vec3 velocity;
    tai_vec3 facing;
    tai_vec3 heading; /* a bot's: the way it is trying to go, even if blocked; zero at rest */
    float eye_height, chest_height, head_height;
    float fire_delay_s;
    tai_node_index node; /* a bot's: where it was at its last thought */
    float health;
    float armour;
    int weapon;
    uint32_t weapons;
    uint32_t short_of;
    uint32_t shots;
    bool reloading, scoped;
    bool may_buy, has_tool;
    int money;
    tai_time blind_until;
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

typedef struct tai_item {
    tai_item_id id;
    tai_item_def def;
    tai_node_index node;
    bool present;
} tai_item;

/* The one search that may last longer than a step. */
typedef struct tai_sliced_search {
    const tai_player *searcher; /* or NULL */
    uint32_t used_in_step;
    tai_search search;
} tai_sliced_search;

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
    float quiet_speed;
    tai_manners manners;
    tai_sight sight;
    tai_sight footing;                                               /* the host's walk_clear */
    float (*travel_seconds)(void *user, tai_vec3 from, tai_vec3 to); /* takes the sight's `user` */
    bool game_walks;
    tai_habits habits;
    bool teamless; /* in this mode each plays for itself */

    tai_item *items;
    tai_index_entry *item_index;
    int item_count, max_items;
    uint32_t items_before; /* on earlier maps. An item's id is its number among all, from 1 */
    tai_weapon weapons[TAI_MAX_WEAPONS];
    int weapon_slots;
    uint32_t grenades; /* a bit for each weapon that is one */
    bool gunplay;      /* some weapon scatters on the move, so whoever stands ready wins */

    tai_graph *graph;     /* or NULL */
    tai_regions *regions; /* of the graph, or NULL */
    tai_danger *danger;   /* per team, then per cell of the graph */
    float *traffic;       /* likewise: how much that team has met the enemy there */
    int search_work;      /* each step's allowance */
    int search_work_left; /* nodes that searches may still expand in this step */
    tai_sliced_search sliced_search;
    uint32_t arcs_step; /* the last in which a bot looked for a grenade's arc */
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

/* Each who plays is its own ally. */
static inline bool tai_scene_allies(const tai_scene *scene, const tai_player *one,
                                    const tai_player *other)
{
    return one->team != TAI_TEAM_NONE &&
           (scene->teamless ? one == other : one->team == other->team);
}

static inline tai_vec3 tai_player_eye(const tai_player *player)
{
    return tai_vec(player->position.x, player->position.y, player->position.z + player->eye_height);
}

static inline tai_vec3 tai_player_chest(const tai_player *player)
{
    return tai_vec(player->position.x, player->position.y,
                   player->position.z + player->chest_height);
}

/* Advances time, and sets the step's allowance for path searches. */
void tai_scene_begin_step(tai_scene *scene, tai_time elapsed_ms, int player_count);

/* There is room for it. */
tai_item_id tai_scene_add_item(tai_scene *scene, const tai_item_def *def);

/* Drops them all, so that their ids are stale. */
void tai_scene_clear_items(tai_scene *scene);

/* `def` is sound. */
void tai_scene_set_weapon(tai_scene *scene, int index, const tai_weapon_def *def);

static inline const tai_weapon_def *tai_scene_weapon_of(const tai_scene *scene,
                                                        const tai_player *player)
{
    return &scene->weapons[player->weapon].def;
}

static inline bool tai_player_carries(const tai_player *player, int weapon)
{
    return (player->weapons >> weapon & 1U) != 0;
}

/* A weapon that reaches no farther than half a second's run is for close combat. */
static inline bool tai_scene_is_melee_range(const tai_scene *scene, float range)
{
    return range <= scene->run_speed / 2.0F;
}

static inline bool tai_player_carries_gun(const tai_scene *scene, const tai_player *player,
                                          int weapon)
{
    return ((player->weapons & ~scene->grenades) >> weapon & 1U) != 0;
}

/* The weapon that the player carries in that holster, or -1. */
int tai_scene_in_holster(const tai_scene *scene, const tai_player *player, int holster);

static inline tai_nearby tai_scene_items_near(const tai_scene *scene, tai_vec3 centre, float reach)
{
    const tai_index items = {scene->item_index, scene->item_index + scene->item_count};
    return tai_index_near(items, centre, reach);
}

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

static inline tai_region_index tai_scene_region_at(const tai_scene *scene, tai_vec3 point)
{
    return tai_region_of(scene->regions, tai_scene_node_at(scene, point));
}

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

/* As tai_travel_estimate. Where a node is missing, the host says, or else a straight line. */
float tai_scene_estimate(const tai_scene *scene, tai_place from, tai_place to);

/* As tai_graph_walk, or in a straight line where the node is missing. */
tai_place tai_scene_walk(const tai_scene *scene, tai_place from, tai_vec3 direction,
                         float distance);

/* The unit vector square to `direction` in which a view pans. */
tai_vec3 tai_scene_side(const tai_scene *scene, tai_vec3 direction);

/* A random unit vector along the floor. */
tai_vec3 tai_scene_random_heading(const tai_scene *scene, tai_random *random);

#endif

/* Getting one bot somewhere: keeping a path, steering along it, getting unstuck, and giving up. */
#ifndef TAI_BOT_MOVEMENT_H
#define TAI_BOT_MOVEMENT_H

#include "bot/senses.h"
#include "teamai/facts.h"

/* Where to go next, and how near is enough. */
typedef struct tai_goal {
    tai_place place;
    float radius;
    bool is_combat_step; /* such steps go to and fro, so gaining no ground is no fault */
} tai_goal;

/* Where the bot has stayed, and since when. */
typedef struct tai_stuck_timer {
    tai_vec3 position;
    tai_time since;
} tai_stuck_timer;

typedef enum tai_path_state { TAI_PATH_READY, TAI_PATH_WANTED, TAI_PATH_SEARCHING } tai_path_state;

/* A long path, put aside during a dodge or a detour in case the bot comes back to it. */
typedef struct tai_saved_path {
    tai_path path;
    int cursor;
    tai_time until;
} tai_saved_path;

/* How far the bot has come along a link that has a take-off and a landing. */
typedef struct tai_crossing {
    const tai_link_ends *ends; /* NULL: it is on no such link */
    enum { TAI_TO_TAKE_OFF, TAI_TO_LANDING, TAI_TO_NODE } leg;
    tai_time until; /* the path is left alone for so long after the take-off */
} tai_crossing;

enum { TAI_DEAD_ENDS = 4 };

/* A goal that the bot could not reach. */
typedef struct tai_dead_end {
    tai_vec3 position;
    tai_time until;
} tai_dead_end;

typedef struct tai_movement {
    tai_agent *self;
    const tai_senses *senses;

    bool under_way;
    bool hop;
    tai_goal goal;
    tai_path path;
    int cursor; /* the index of the node being approached */
    tai_time searched_at;
    tai_time busy_at; /* when the host last said so */
    bool blocked;     /* the host has said so since the last thought */
    tai_saved_path saved;
    tai_path_state path_state;
    tai_path_costs costs; /* as of the last thought */
    float nearest_s;      /* the least estimate yet of the time to this goal */
    uint32_t closures;    /* the graph's, when the path was last checked */
    tai_crossing crossing;

    tai_vec3 sidestep; /* overrides the path, and rest, for a moment */
    tai_time sidestep_until;
    tai_stuck_timer rooted;       /* on the very spot, even through its remedies */
    tai_stuck_timer halt;         /* not moving at all */
    tai_stuck_timer stall;        /* moving, but gaining no ground */
    tai_stuck_timer last_stretch; /* the goal, once the bot is at its node */
    int remedies;                 /* tried in this stall */
    tai_node_index obstacle;
    tai_time obstacle_until;

    tai_dead_end dead_ends[TAI_DEAD_ENDS]; /* the newest first */
} tai_movement;

void tai_movement_reset(tai_movement *move, tai_agent *self, const tai_senses *senses);

/* Call one of these three at each thought. What `costs` points to must last until the next reset.
 */
void tai_movement_go(tai_movement *move, tai_goal goal, const tai_path_costs *costs);
void tai_movement_insist(tai_movement *move, tai_goal goal); /* goes straight where no path leads */
void tai_movement_rest(tai_movement *move);

/* Leaves the path for a short walk in `direction`. False if the floor does not allow it. */
bool tai_movement_sidestep(tai_movement *move, tai_vec3 direction, float distance);

/* Steps aside from a danger that lies ahead, or else back, and looks for a path round it. */
void tai_movement_go_round(tai_movement *move, tai_vec3 danger);

/* Sets the intent's movement for this step. */
void tai_movement_steer(tai_movement *move);

/* Marks the present goal as out of reach for a while. */
void tai_movement_give_up(tai_movement *move);

/* The report to whoever chose `goal`: the bot has lately failed to get there. */
bool tai_movement_failed(const tai_movement *move, tai_vec3 goal);

/* As tai_bot_path, tai_bot_route and tai_bot_report_link. */
int tai_movement_path(const tai_movement *move, uint32_t *nodes, int capacity);
int tai_movement_route(const tai_movement *move, tai_vec3 *points, int capacity);
void tai_movement_report(tai_movement *move, tai_node_index from, tai_node_index to,
                         tai_link_progress progress);

/* Is the host in the middle of a move that must not be disturbed? */
bool tai_movement_is_busy(const tai_movement *move);

/* The node being approached, or none. */
tai_node_index tai_movement_next_node(const tai_movement *move);

/* A point some way along the path, for a bot to look round corners at. */
tai_vec3 tai_movement_look_ahead(const tai_movement *move);

/* As a tai_player_info's task_next. */
tai_vec3 tai_movement_next_point(const tai_movement *move);

/* The time to `goal` by a short search, which is a guess from below if the way is long. */
float tai_movement_seconds_to(const tai_movement *move, tai_place goal);

/* Does it want to jump? Asking takes the wish away. */
static inline bool tai_movement_take_hop(tai_movement *move)
{
    const bool hop = move->hop;
    move->hop = false;
    return hop;
}

#endif

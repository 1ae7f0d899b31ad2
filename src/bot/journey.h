/* Getting somewhere: steering along a path, and giving up when there is none. */
#ifndef TAI_BOT_JOURNEY_H
#define TAI_BOT_JOURNEY_H

#include "bot/scene.h"
#include "nav/path.h"
#include "teamai/facts.h"

struct tai_bot;

/* Where to go next, and how near is enough. */
typedef struct tai_leg {
    tai_place place;
    float radius;
} tai_leg;

/* Where the bot has been lingering, and since when. */
typedef struct tai_anchor {
    tai_vec3 position;
    tai_time since;
} tai_anchor;

typedef enum tai_search_stage {
    TAI_PATH_SETTLED,
    TAI_PATH_WANTED,
    TAI_PATH_SEARCHING
} tai_search_stage;

/* A long path, put aside during a dodge or a detour in case the bot comes back to it. */
typedef struct tai_shelf {
    tai_path path;
    int cursor;
    tai_time until;
} tai_shelf;

typedef struct tai_journey {
    bool under_way;
    bool hop;
    tai_leg leg;
    tai_path path;
    int cursor; /* the index of the node being approached */
    tai_time searched_at;
    tai_time busy_at; /* when the host last said so */
    tai_shelf shelf;
    tai_search_stage search_stage;
    tai_tolls tolls; /* as of the last thought */
    float nearest_s; /* the least estimate yet of the time to this goal */

    tai_vec3 sidestep; /* overrides the path, and rest, for a moment */
    tai_time sidestep_until;
    tai_anchor halt;         /* not moving at all */
    tai_anchor stall;        /* moving, but gaining no ground */
    tai_anchor last_stretch; /* the goal, once the bot is at its node */
    int remedies;            /* tried in this stall */
    tai_node_index obstacle;
    tai_time obstacle_until;

    tai_vec3 dead_end; /* the last goal that it could not reach */
    tai_time dead_end_until;
} tai_journey;

void tai_journey_reset(tai_journey *journey);

/* Call one of these at each thought. */
void tai_journey_go(struct tai_bot *bot, tai_leg leg, const tai_tolls *tolls);
void tai_journey_insist(struct tai_bot *bot, tai_leg leg); /* goes straight where no path leads */
void tai_journey_rest(struct tai_bot *bot);

/* Sets the intent's movement for this step. */
void tai_journey_steer(struct tai_bot *bot);

/* Marks the present goal as out of reach for a while. */
void tai_journey_give_up(struct tai_bot *bot);

/* The report to whoever chose `goal`: the bot has lately failed to get there. */
bool tai_journey_failed(const struct tai_bot *bot, tai_vec3 goal);

/* As tai_bot_path and tai_bot_report_link. */
int tai_journey_path(const struct tai_bot *bot, uint32_t *nodes, int capacity);
void tai_journey_report(struct tai_bot *bot, tai_node_index from, tai_node_index to,
                        tai_link_progress progress);

/* Is the host in the middle of a move that must not be disturbed? */
bool tai_journey_is_busy(const struct tai_bot *bot);

/* Makes a link that failed look slower, and has the bot look for another path. */
void tai_journey_blame(struct tai_bot *bot, tai_node_index from, tai_node_index to);

/* The node being approached, or none. */
tai_node_index tai_journey_next_node(const tai_journey *journey);

/* The position of the path's node at `index`, and how that node is entered. */
tai_vec3 tai_journey_point(const struct tai_bot *bot, int index);
tai_link_kind tai_journey_link_into(const struct tai_bot *bot, int index);

/* A point some way along the path, for a bot to look round corners at. */
tai_vec3 tai_journey_vista(const struct tai_bot *bot);

#endif

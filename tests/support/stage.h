/* The smallest host that the core can play on: walls, a floor, and bodies that go where their
 * intents say. Nobody is hurt and nothing is picked up unless a test says so.
 *
 * It keeps the core's default measures, so its lengths are the rules' own: bodies are 50 wide and
 * run 440 a second. There is one stage at a time. Give each suite `.fini = stage_close`. */
#ifndef TAI_TESTS_SUPPORT_STAGE_H
#define TAI_TESTS_SUPPORT_STAGE_H

#include "teamai/teamai.h"

#include <criterion/criterion.h>

#define RED TAI_TEAM_RED
#define BLUE TAI_TEAM_BLUE

enum { STAGE_STEP_MS = 20, STAGE_ACTORS = 64, STAGE_PROPS = 16, STAGE_EVENTS = 1024 };

/* Everyone starts with the rifle. */
enum { RIFLE, PISTOL, ROCKET, SHOTGUN };

/* A player. Change `facts` freely: they are reported before each step. */
typedef struct actor {
    tai_player_id id; /* none once it has left */
    bool is_bot;
    bool pinned; /* a bot that stays put whatever it wants; a human moves by its velocity */
    tai_player_facts facts;
} actor;

/* An objective, whose `facts` are reported in the same way. */
typedef struct prop {
    tai_objective_id id;
    tai_vec3 home;
    tai_objective_facts facts;
    const actor *carrier;
} prop;

typedef struct stage_def {
    const char *mode;     /* default "ctf" */
    const char *strategy; /* default: stage_strategy */
    const char *roster;   /* for both teams: the rest of [team], and any other sections */
    uint64_t seed;
    tai_space space;
    int team_count;
    tai_allocator allocator;
    bool walls_are_pits; /* they hide nothing */
    bool with_manners;   /* a view of 120 degrees, a hop at every turn, and shifts of 100 */
    bool game_walks;
    bool gunplay; /* the rifle is steady up to 220 a second, and steps are quiet up to 250 */
    float (*travel_seconds)(void *user, tai_vec3 from, tai_vec3 to);
} stage_def;

typedef struct stage_state {
    tai_world *world;
    tai_roster *roster;
    tai_match_facts match;
    int now_ms;
    actor actors[STAGE_ACTORS];
    prop props[STAGE_PROPS];
    int prop_count;
    tai_event events[STAGE_EVENTS]; /* all since `event_count` was last zeroed */
    int event_times_ms[STAGE_EVENTS];
    int event_count;
} stage_state;

extern stage_state stage;

static inline tai_vec3 at(float x, float y)
{
    return tai_vec(x, y, 0);
}

/* "classic", unless TEAMAI_TEST_STRATEGY names another. ctest plays the tests of bots and squads
 * under each. */
const char *stage_strategy(void);

/* Lines of [team] with a doctrine of round numbers, for scenes that must not change with tuning. */
#define STAGE_DOCTRINE                                                                             \
    "doctrine_guard_worth = 0.2\ndoctrine_guard_carrying_worth = 0.5\ndoctrine_recover_worth = "   \
    "3\n"                                                                                          \
    "doctrine_escort_worth = 1\ndoctrine_lead_caution = 3\ndoctrine_sweep_worth = 0\n"             \
    "doctrine_alarm_s = 4\ndoctrine_attack_share = 0.1\ndoctrine_defence_share = 0.3\n"            \
    "doctrine_habit = 0.4\ndoctrine_guard_reach_s = 6\ndoctrine_attack_reach_s = 20\n"             \
    "doctrine_massing = 0.1\ndoctrine_switch_cost = 0.1\ndoctrine_squad_share = 1\n"               \
    "doctrine_urgency = 1\n"

/* Closes any stage that is open. The new one is an endless plain without a graph. */
void stage_open(stage_def def);
void stage_close(void);
void stage_change_map(const char *name, const char *mode);

/* A solid box. One built after the floor is an obstacle that the graph does not know of. */
void stage_wall(float left, float bottom, float right, float top);

bool stage_line_clear(tai_vec3 from, tai_vec3 to);

/* Sets a graph with a node every 100 from the origin to this corner, clear of the walls. */
void stage_floor(int width, int height);

prop *stage_objective(const char *name, tai_objective_kind kind, tai_team owner, int priority,
                      tai_vec3 home);
tai_item_id stage_item(tai_item_kind kind, int weapon, tai_vec3 position);

/* A floor of 9000 by 2000 with the flags at (500, 1000) and (8500, 1000). */
void stage_pitch(void);
#define RED_FLAG (&stage.props[0])
#define BLUE_FLAG (&stage.props[1])
void stage_take(prop *flag, const actor *carrier);
void stage_drop(prop *flag, tai_vec3 position);
void stage_return(prop *flag);

/* Both join alive, facing along x. */
actor *stage_bot(tai_team team, const char *name, tai_vec3 position);
actor *stage_human(tai_team team, const char *name, tai_vec3 position);

/* Adds a bot for each letter, with that letter as its name, in a column from (1000, 600) up. */
void stage_bots(tai_team team, const char *letters);

actor *stage_actor(const char *name);
void stage_remove(actor *player);
void stage_kill(actor *victim);
void stage_spawn(actor *player, tai_vec3 position);

/* The bots that fill adds become actors, and stay dead until they are spawned. */
void stage_step(void);
void stage_run(int milliseconds);

/* Steps until `condition` holds, and fails if that takes longer than the limit. */
#define STAGE_AWAIT(limit_ms, condition)                                                           \
    for (const int deadline_ms = stage.now_ms + (limit_ms); !(condition); stage_step()) {          \
        if (stage.now_ms >= deadline_ms) {                                                         \
            cr_assert_fail("not within %d ms: %s", (limit_ms), #condition);                        \
        }                                                                                          \
    }

/* Steps for that long, and fails if `condition` ever does not hold. */
#define STAGE_KEEP(duration_ms, condition)                                                         \
    for (const int end_ms = stage.now_ms + (duration_ms); stage.now_ms < end_ms;) {                \
        stage_step();                                                                              \
        if (!(condition)) {                                                                        \
            cr_assert_fail("false at %d ms: %s", stage.now_ms, #condition);                        \
        }                                                                                          \
    }

/* Forgets the earlier events, and passes on a line of team chat. */
tai_status stage_say(const actor *speaker, const char *line);

/* The same for an order that must be accepted. */
void stage_order(const actor *giver, const char *line);

#endif

/* What the host reads after a step: intents, tasks, squads and events. Nothing here allocates. */
#ifndef TEAMAI_RESULTS_H
#define TEAMAI_RESULTS_H

#include "teamai/map.h"
#include "teamai/maths.h"
#include "teamai/types.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum tai_drop_kind { TAI_DROP_NOTHING, TAI_DROP_OBJECTIVE, TAI_DROP_WEAPON } tai_drop_kind;

/* What a bot wants its body to do in this frame. Moving and aiming are independent. */
typedef struct tai_intent {
    uint32_t size;

    bool moving;
    tai_vec3 waypoint;  /* head here, */
    tai_link_kind link; /* in this way, */
    float speed;        /* at this share of running speed */
    tai_vec3 goal;      /* where the path ends, for a host that plans its own moves */
    float goal_radius;  /* how near counts as there */
    bool hop;           /* jump now, if the game has jumps and it is safe */

    tai_vec3 aim; /* a unit vector, with turn rate, lead and error already applied */
    bool fire;    /* hold the trigger: the rate of fire is the game's own */
    int weapon;
    tai_player_id target; /* the enemy being fought, or none */

    /* Work on the objective that `aim` points at: hold the use key, or shoot it if it is one to
     * destroy. The bot is within the objective's radius. */
    bool use;

    /* The bot's last sight of `target`, for moves of the game's own such as a shot round a corner.
     */
    tai_vec3 target_position, target_velocity;
    float target_unseen_s; /* how long ago: 0 while it is in sight, and very long if it never was */

    /* Drop this now, along `aim`, for a teammate. It stays set until the facts show that the thing
     * is gone, or for a few seconds. It is only set as tai_world_set_drop_rules allows. */
    tai_drop_kind drop;
    int drop_weapon; /* which, for TAI_DROP_WEAPON */

    bool crouch;
    bool scope; /* it wants to be looking through its weapon's */
    bool buy;   /* buy `ware` now; it is set for one step, also in a pause */
    int ware;
} tai_intent;

/* Fails with TAI_ERR_ARGUMENT if the player is not a bot. */
TAI_API tai_status tai_bot_intent(const tai_world *world, tai_player_id bot, tai_intent *intent);

/* The indices of the next nodes on the bot's path, beginning with the one it last passed. Returns
 * how many it wrote: none if the bot is not following a path, or the id is not a bot's. */
TAI_API int tai_bot_path(const tai_world *world, tai_player_id bot, uint32_t *nodes, int capacity);

#define TAI_TASK_LIST(X)                                                                           \
    X(TAI_TASK_NONE, "waiting")                                                                    \
    X(TAI_TASK_ATTACK, "attacking")                                                                \
    X(TAI_TASK_REGROUP, "regrouping")                                                              \
    X(TAI_TASK_DEFEND, "defending")                                                                \
    X(TAI_TASK_FOLLOW, "following")                                                                \
    X(TAI_TASK_HOLD, "holding")                                                                    \
    X(TAI_TASK_CARRY, "carrying")                                                                  \
    X(TAI_TASK_HIDE, "hiding")                                                                     \
    X(TAI_TASK_RECOVER, "recovering")                                                              \
    X(TAI_TASK_ESCORT, "escorting")                                                                \
    X(TAI_TASK_FIGHT, "fighting")                                                                  \
    X(TAI_TASK_RETREAT, "retreating")                                                              \
    X(TAI_TASK_COLLECT, "collecting")                                                              \
    X(TAI_TASK_ROAM, "roaming")

#define TAI_TASK_ENUMERATOR(name, text) name,
typedef enum tai_task_kind { TAI_TASK_LIST(TAI_TASK_ENUMERATOR) } tai_task_kind;
#undef TAI_TASK_ENUMERATOR

/* The word beside the kind in TAI_TASK_LIST. Static. */
TAI_API const char *tai_task_name(tai_task_kind kind);

/* How far an enemy may draw a bot from its task. */
typedef enum tai_stance {
    TAI_STANCE_PRESS_ON, /* not at all: it shoots on the way */
    TAI_STANCE_GUARD,    /* once there, it fights around the place without charging */
    TAI_STANCE_ENGAGE    /* the fight is the task; the place is where the enemy was last known */
} tai_stance;

typedef struct tai_player_info {
    uint32_t size;
    char name[TAI_NAME_SIZE];
    tai_team team;
    bool is_bot;
    /* The rest is for bots. A game that steers its own bots needs only the task. */
    int skill;
    tai_squad_id squad;         /* none for a dummy that its script steers */
    tai_objective_id objective; /* its squad's, or none */
    tai_player_id next_member;  /* of the squad, newest first; none at the end */
    tai_task_kind task;
    tai_vec3 task_position; /* a node, an objective or a body's centre: never the floor itself */
    char task_reason[TAI_TEXT_SIZE];  /* why it has that task: "the thief is in sight" */
    char squad_reason[TAI_TEXT_SIZE]; /* why it is in that squad, with that objective */
    uint32_t item_goals;              /* how often it has set out for an item, */
    uint32_t item_goals_reached;      /* and how often it got it */
    tai_player_id target;             /* the enemy that it is to fight, in sight or not; or none */
    /* A human's order in force, or empty: "hold 400 300". Its name and this, passed to
     * tai_team_order, give the order again, in this world or another. */
    char order[TAI_TEXT_SIZE];
    float task_radius; /* how near task_position counts as there; 0: it must touch it */
    tai_stance task_stance;
    tai_vec3 task_watch; /* the unit vector to face along once there; zero for any */
    /* Where to walk now so as to keep to the squad's route: a second or two ahead, or else
     * task_position. */
    tai_vec3 task_next;
    bool task_use; /* once there, it works on the objective, as with an intent's `use` */
    bool is_human; /* for any player: false for bots, ours or not */
} tai_player_info;

TAI_API tai_status tai_player_get(const tai_world *world, tai_player_id id, tai_player_info *info);

typedef enum tai_squad_order {
    TAI_SQUAD_ATTACK,
    TAI_SQUAD_DEFEND,
    TAI_SQUAD_FREELANCE,
    TAI_SQUAD_HUMAN
} tai_squad_order;

/* "attack", "defend", "freelance" or "human". Static. */
TAI_API const char *tai_squad_order_name(tai_squad_order order);

#define TAI_PHASE_LIST(X)                                                                          \
    X(TAI_PHASE_NONE, "no plan")                                                                   \
    X(TAI_PHASE_GATHER, "gathering")                                                               \
    X(TAI_PHASE_MOVE, "moving")                                                                    \
    X(TAI_PHASE_GO_IN, "going in")                                                                 \
    X(TAI_PHASE_HOLD, "holding")                                                                   \
    X(TAI_PHASE_FALL_BACK, "falling back")

#define TAI_PHASE_ENUMERATOR(name, text) name,
typedef enum tai_phase { TAI_PHASE_LIST(TAI_PHASE_ENUMERATOR) } tai_phase;
#undef TAI_PHASE_ENUMERATOR

/* The words beside the phase in TAI_PHASE_LIST. Static. */
TAI_API const char *tai_phase_name(tai_phase phase);

typedef struct tai_squad_info {
    uint32_t size;
    tai_squad_order order;
    tai_objective_id objective;         /* or none */
    char objective_name[TAI_NAME_SIZE]; /* or empty */
    tai_player_id leader;               /* none under orders from outside the game */
    tai_player_id first_member;         /* members are bots: a human leader is not among them */
    int member_count;
    tai_squad_id next;        /* of the team, newest first; none at the end */
    char plan[TAI_NAME_SIZE]; /* "attack", "guard", "escort" and so on; empty if it has none */
    tai_phase phase;
    char route[TAI_NAME_SIZE]; /* "the top route", or empty */
} tai_squad_info;

TAI_API tai_status tai_squad_get(const tai_world *world, tai_squad_id id, tai_squad_info *info);

typedef struct tai_team_info {
    uint32_t size;
    char name[TAI_NAME_SIZE]; /* the roster's, else "Red", "Blue" and so on */
    int bot_count;
    int human_count;
    int wanted_size; /* what fill aims at; 0 when it is off */
    tai_squad_id first_squad;
} tai_team_info;

/* Fails with TAI_ERR_ARGUMENT for an unknown team. */
TAI_API tai_status tai_team_get(const tai_world *world, tai_team team, tai_team_info *info);

/* False if the team's roster names `technique` in `disable`, or there is none of that name. It is
 * for those that a host carries out itself: see tai_technique_add. */
TAI_API bool tai_team_uses(const tai_world *world, tai_team team, const char *technique);

typedef enum tai_event_kind {
    TAI_EVENT_BOT_ADDED,     /* `player`, named `text`, is a new bot: give it a body */
    TAI_EVENT_BOT_REMOVED,   /* `player`, named `text`, is gone: its id is now stale */
    TAI_EVENT_REPLY,         /* `player` answers an order: say `text` in team chat at once */
    TAI_EVENT_REMARK,        /* `player` speaks unprompted: say `text` in team chat, or drop it */
    TAI_EVENT_STRATEGY,      /* the TeamAI changed its mind; `text` says how */
    TAI_EVENT_WARNING,       /* `text` is for the admin, and comes once; `point` is where, or 0 */
    TAI_EVENT_DUMMY_ARRIVED, /* the dummy `player`, named `text`, has reached `point` */
    TAI_EVENT_SPOT_NAMED     /* `player` calls `point` `text`: see tai_world_write_spots */
} tai_event_kind;

/* Later versions may add kinds: skip those you do not know. */
typedef struct tai_event {
    uint32_t size;
    tai_event_kind kind;
    tai_team team;
    tai_player_id player;
    char text[TAI_TEXT_SIZE]; /* one line; it can hold players' names, so treat it as text */
    tai_vec3 point;
} tai_event;

/* Takes the oldest event, or returns false. Read them all after each step: fill waits, and talk
 * is dropped, while the queue is full. */
TAI_API bool tai_world_next_event(tai_world *world, tai_event *event);

#ifdef __cplusplus
}
#endif

#endif

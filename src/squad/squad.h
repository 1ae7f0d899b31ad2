/* A squad (the original's SquadAI): its members, leader and objective, and the enemies that its
 * members have told each other about.
 *
 * Invariants: `size` is the length of `members`; a bot that leads is a member; an objective's
 * `defenders` is a squad of its owner's whose objective it is. */
#ifndef TAI_SQUAD_SQUAD_H
#define TAI_SQUAD_SQUAD_H

#include "base/id.h"
#include "bot/beliefs.h"
#include "squad/approaches.h"
#include "squad/battlefield.h"
#include "squad/doctrine.h"
#include "squad/playbook.h"

enum { TAI_NO_POST = -1, TAI_NO_SLOT = -1, TAI_ENEMY_SLOTS = 8 };

enum { TAI_MOST_IN_A_SQUAD = 8 }; /* that a commander sends out; guards and followers can be more */

/* What a bot may want to say unprompted, most urgent first: the remark, its words, and the seconds
 * before a team repeats it. */
#define TAI_REMARK_LIST(X)                                                                         \
    X(TAI_REMARK_NEED_BACKUP, "Need backup!", 25)                                                  \
    X(TAI_REMARK_NEED_OUR_FLAG, "Get our flag back!", 25)                                          \
    X(TAI_REMARK_CARRIER_HERE, "Enemy carrier here!", 10)                                          \
    X(TAI_REMARK_GOT_OUR_FLAG, "I'll get our flag.", 20)                                           \
    X(TAI_REMARK_INCOMING, "Incoming!", 15)                                                        \
    X(TAI_REMARK_FRIENDLY_FIRE, "Same team!", 5)                                                   \
    X(TAI_REMARK_MAN_DOWN, "Man down!", 10)                                                        \
    X(TAI_REMARK_INJURED, "I'm hurt.", 15)                                                         \
    X(TAI_REMARK_GOT_YOUR_BACK, "Got your back.", 10)                                              \
    X(TAI_REMARK_IN_POSITION, "In position.", 10)

#define TAI_REMARK_ENUMERATOR(name, words, gap_s) name,
typedef enum tai_remark { TAI_REMARK_LIST(TAI_REMARK_ENUMERATOR) TAI_REMARK_COUNT } tai_remark;
#undef TAI_REMARK_ENUMERATOR

/* Room for a struct of the mode's own, which starts out zeroed. */
typedef struct tai_mode_state {
    _Alignas(int64_t) unsigned char bytes[64];
} tai_mode_state;

/* One trip along a route. */
typedef struct tai_route_progress {
    const tai_objective *to; /* NULL: none has begun */
    const tai_routes *routes;
    int route;
    bool planned;     /* it is the squad's route, and has no forks */
    bool ordered;     /* by a human, so neither its length nor its danger matters */
    int waypoint;     /* the next one; TAI_ROUTE_WAYPOINTS once it goes direct */
    tai_time last_at; /* a trip that other duties interrupt for long starts afresh */
} tai_route_progress;

/* Somewhere a member has chosen to be for a while. */
typedef struct tai_wander_goal {
    tai_place place;
    tai_time until;
} tai_wander_goal;

/* What a member is in the middle of. It is cleared on respawn and on a change of objective. */
typedef struct tai_agenda {
    tai_route_progress trip;
    int post;
    int last_post;
    tai_time post_decide_at; /* 0 until it arrives */
    tai_wander_goal patrol;
    int slot; /* in the formation */
    tai_vec3 slot_centre;
    tai_place slot_place;
    bool lost_leader; /* it has been to where its leader was last known */
    tai_wander_goal roam;
    tai_wander_goal errand; /* where it stands or walks for its errand */
    tai_wander_goal salvage;
    int fumbles;          /* thoughts that it has spent beside guns that it means to pick up */
    tai_vec3 searched_at; /* where it looked for its target in vain */
    tai_mode_state mode;
} tai_agenda;

/* What a member has to tell its TeamAI. */
typedef struct tai_member_report {
    uint32_t remarks;           /* a bit per tai_remark */
    bool news;                  /* it has spawned, or found an enemy whom the team had lost */
    tai_objective *unreachable; /* or NULL */
} tai_member_report;

typedef enum tai_duty {
    TAI_DUTY_NONE,
    TAI_DUTY_RING,    /* it guards from the slot's place */
    TAI_DUTY_POST,    /* it guards from one of the objective's posts */
    TAI_DUTY_PRESS,   /* it works on the objective, under fire too */
    TAI_DUTY_VANGUARD /* it leaves the objective to the others, and goes on to the slot's place */
} tai_duty;

/* A member's part in its squad's plan. */
typedef struct tai_slot {
    bool dealt; /* by the plan's last step; if not, the plan has no say over the member yet */
    tai_duty duty;
    tai_place place;
    tai_vec3 watch;
    int approach;       /* that it covers, */
    tai_time review_at; /* until it next looks whether another matters more */
    float arrival_s;    /* how soon it could be at the objective */
    float slack_s;      /* how much sooner that is than it should be */
    tai_time arrive_by; /* once it has begun to wait, the latest that it means to arrive; else 0 */
    const tai_objective *target; /* its enemy, where players are the objectives; or NULL */
} tai_slot;

typedef enum tai_outcome { TAI_MISSION_OPEN, TAI_MISSION_WON, TAI_MISSION_FAILED } tai_outcome;

/* How a squad is going about its objective. It is cleared when that changes. */
typedef struct tai_mission {
    const struct tai_plan *plan; /* NULL: each member serves the objective by itself */
    tai_phase phase;
    tai_time step_at;
    tai_routes routes; /* to the objective, from where its last trip began */
    int route;
    tai_outcome outcome;       /* for the TeamAI to take */
    tai_approaches approaches; /* to the objective, for a plan that guards them */
} tai_mission;

typedef enum tai_errand_kind {
    TAI_ERRAND_NONE,
    TAI_ERRAND_WATCH,     /* the hold spot */
    TAI_ERRAND_PATROL,    /* round it */
    TAI_ERRAND_HUNT,      /* the enemy, until it dies */
    TAI_ERRAND_RECOVER,   /* the objective; if that is not ours, from the enemy who carries it */
    TAI_ERRAND_ESCORT,    /* whoever carries something */
    TAI_ERRAND_FALL_BACK, /* on the objective, or else where it spawned */
    TAI_ERRAND_REGROUP,
    TAI_ERRAND_PLANT,     /* the objective is the bomb */
    TAI_ERRAND_DEFUSE,    /* the objective is the site */
    TAI_ERRAND_FETCH,     /* the objective, or else the item */
    TAI_ERRAND_HAND_OVER, /* the objective, or else the weapon, to the receiver */
    TAI_ERRAND_WAIT       /* for the go */
} tai_errand_kind;

/* What a human's order asks of a member beyond its squad's work: see errand.h. */
typedef struct tai_errand {
    tai_errand_kind kind;
    tai_player_id enemy;
    tai_item_id item;
    tai_objective *objective;
    tai_player_id receiver;
    int weapon;
    bool offered;   /* it has got to the receiver */
    tai_time until; /* 0: it has no end in sight */
} tai_errand;

/* The way by which a human wants an objective attacked. */
typedef struct tai_ordered_route {
    tai_routes routes; /* one, or none */
    char name[TAI_NAME_SIZE];
} tai_ordered_route;

/* A bot as its squad sees it. */
typedef struct tai_member {
    tai_bot bot;
    struct tai_squad *squad;
    struct tai_member *next; /* newest first */

    bool holding;
    tai_vec3 hold_spot;
    tai_vec3 hold_facing;
    const tai_player *named_leader;       /* whom its human told it to follow instead; or NULL */
    const tai_objective *named_objective; /* the one in its human's order; or NULL */

    tai_errand errand;

    tai_slot slot;
    tai_agenda agenda;
    tai_task task;                   /* being chosen; until then, the last */
    char task_reason[TAI_TEXT_SIZE]; /* for a mode whose reasons are not static text */
    uint32_t life;
    tai_place spawn;     /* where that life began */
    tai_time reached_at; /* when its objective was last within reach */

    tai_member_report report;
    uint32_t remarked_this_life;
    tai_ordered_route route; /* to the named objective */
} tai_member;

typedef struct tai_contact {
    tai_player_id enemy; /* none: the slot is free */
    tai_vec3 position;
    tai_time sensed_at; /* by any member, or by a teammate nearby */
    tai_time killed_at; /* when it last killed a member */
} tai_contact;

/* What a strategy wants of a freelance squad. */
typedef enum tai_verdict {
    TAI_VERDICT_FREELANCE,
    TAI_VERDICT_ATTACK,
    TAI_VERDICT_DEFEND
} tai_verdict;

/* One team's linked squads. */
typedef struct tai_side {
    tai_battlefield *field;
    tai_knowledge *knowledge;
    const tai_beliefs *beliefs;
    const tai_doctrine *doctrine; /* NULL: its squads make no plans */
    tai_team team;
    struct tai_squad *squads;        /* newest first */
    tai_objective *picked_objective; /* to attack, or NULL */
    tai_objective *focus; /* the enemy on whom it gathers its fire, or NULL; lasts the map */
    tai_playbook playbook;
} tai_side;

typedef struct tai_squad {
    tai_squad_id id;
    tai_side *side;         /* NULL while the slot is free */
    tai_battlefield *field; /* these two are the side's */
    tai_team team;
    struct tai_squad *next; /* of the team, newest first */

    tai_member *members;
    int size;
    const tai_player *leader;
    tai_objective *objective; /* or NULL */
    bool freelancer;
    bool single_minded; /* it leaves thieves and intruders to the squads that are sent for them */
    tai_verdict verdict;
    tai_mission mission;

    tai_time listen_at; /* when it next takes in other squads' sightings */
    tai_contact enemies[TAI_ENEMY_SLOTS];
} tai_squad;

/* Room for all the teams' squads: one to each player. */
typedef struct tai_squad_pool {
    tai_squad *slots;
    int size;
    int newest;
} tai_squad_pool;

/* A new squad at the head of the side's list. The pool has a free slot. The caller adds a member.
 */
tai_squad *tai_squad_found(tai_squad_pool *pool, tai_side *side, const tai_player *leader);

/* NULL if the id is stale. */
const tai_squad *tai_squad_find(const tai_squad_pool *pool, tai_squad_id id);

/* For an empty squad. */
void tai_squad_disband(tai_squad *squad);

tai_squad_order tai_squad_order_of(const tai_squad *squad);

static inline bool tai_squad_led_by_human(const tai_squad *squad)
{
    return !squad->leader->is_bot;
}

/* The member is in no squad. */
void tai_squad_add(tai_squad *squad, tai_member *member);

/* The newest member succeeds a leader who goes. Whoever empties a squad must disband it. */
void tai_squad_remove(tai_squad *squad, tai_member *member);

/* A change makes the members rethink. An unguarded objective of ours gets this squad as its
 * defenders, until it leaves. */
void tai_squad_set_objective(tai_squad *squad, tai_objective *objective);

/* Every squad of every team hears of every death. */
void tai_squad_notify_killed(tai_squad *squad, tai_player_id victim, tai_player_id killer);

/* Takes in what the rest of the team has just sensed near its members, a few times a second. */
void tai_squad_listen(tai_squad *squad);

/* Shares what the member has just sensed, drops lost contacts, and picks its target. */
void tai_squad_share_enemies(tai_member *member);

/* For a new round. */
void tai_squad_forget_enemies(tai_squad *squad);

/* The sum by which a member ranks a contact. */
float tai_squad_threat(const tai_member *member, const tai_contact *contact);

/* Whom it follows, when it does. */
const tai_player *tai_member_leader(const tai_member *member);

/* Drops the agenda, and thinks again at the next step. */
void tai_member_rethink(tai_member *member);

static inline void tai_member_remark(tai_member *member, tai_remark remark)
{
    member->report.remarks |= 1U << remark;
}

static inline void tai_member_remark_once(tai_member *member, tai_remark remark)
{
    member->report.remarks |= 1U << remark & ~member->remarked_this_life;
    member->remarked_this_life |= 1U << remark;
}

static inline tai_member_report tai_member_take_report(tai_member *member)
{
    const tai_member_report report = member->report;
    member->report = (tai_member_report){0};
    return report;
}

#endif

/* A bot as its squad sees it. */
#ifndef TAI_SQUAD_MEMBER_H
#define TAI_SQUAD_MEMBER_H

#include "squad/objective.h"
#include "squad/remark.h"

enum { TAI_NO_POST = -1, TAI_NO_SLOT = -1 };

/* One trip along a route. */
typedef struct tai_run {
    const tai_objective *to; /* NULL: none has begun */
    const tai_routes *routes;
    int route;
    int stage;        /* the next waypoint; TAI_ROUTE_STAGES once it goes direct */
    tai_time last_at; /* a run that other duties interrupt for long starts afresh */
} tai_run;

/* Somewhere a member has chosen to be for a while. */
typedef struct tai_haunt {
    tai_place place;
    tai_time until;
} tai_haunt;

/* What a member is in the middle of. It is cleared on respawn and on a change of objective. */
typedef struct tai_plan {
    tai_run run;
    int post;
    int last_post;
    tai_time post_decide_at; /* 0 until it arrives */
    int slot;                /* in the formation */
    tai_vec3 slot_centre;
    tai_place slot_place;
    tai_haunt patrol;
    tai_haunt roam;
    tai_haunt search;
    tai_haunt hideout;
    tai_vec3 cold_trail;          /* where it looked for its target in vain */
    tai_time checked_sighting_at; /* the last sighting of a flag that it followed up in vain */
    bool lost_leader;             /* it has been to where its leader was last known */
    bool chasing;                 /* its own flag */
} tai_plan;

typedef struct tai_member {
    tai_bot bot;
    struct tai_squad *squad;
    struct tai_member *next; /* newest first */

    bool holding;
    tai_vec3 hold_spot;
    tai_vec3 hold_facing;
    const tai_player *named_leader;       /* whom its human told it to follow instead; or NULL */
    const tai_objective *named_objective; /* the one in its human's order; or NULL */

    tai_plan plan;
    uint32_t life;
    tai_place spawn; /* where that life began */

    /* Reports for the TeamAI, which clears them. */
    uint32_t remarks; /* a bit per tai_remark */
    tai_objective *unreachable;

    uint32_t remarked_this_life;
    tai_time reached_at; /* when its objective was last within reach */
} tai_member;

/* One step of the member's life: it thinks if it is time to, then acts. */
void tai_member_step(tai_member *member, tai_time elapsed_ms);

/* Whom it follows, when it does. */
const tai_player *tai_member_leader(const tai_member *member);

/* Drops the plan, and thinks again at the next step. */
void tai_member_rethink(tai_member *member);

static inline void tai_member_remark(tai_member *member, tai_remark remark)
{
    member->remarks |= 1U << remark;
}

static inline void tai_member_remark_once(tai_member *member, tai_remark remark)
{
    member->remarks |= 1U << remark & ~member->remarked_this_life;
    member->remarked_this_life |= 1U << remark;
}

#endif

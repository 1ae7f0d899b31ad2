/* A squad: its members, leader and objective (the original's SquadAI).
 *
 * Invariants: `size` is the length of `members`; a bot that leads is a member; an objective's
 * `defenders` is a squad of its owner's whose objective it is. */
#ifndef TAI_SQUAD_SQUAD_H
#define TAI_SQUAD_SQUAD_H

#include "squad/battlefield.h"
#include "squad/enemies.h"
#include "squad/member.h"

/* What a strategy wants of a freelance squad. */
typedef enum tai_verdict {
    TAI_VERDICT_FREELANCE,
    TAI_VERDICT_ATTACK,
    TAI_VERDICT_DEFEND
} tai_verdict;

typedef struct tai_squad {
    tai_squad_id id;
    tai_battlefield *field; /* NULL while the slot is free */
    tai_team team;
    struct tai_squad *next; /* of the team, newest first */

    tai_member *members;
    int size;
    const tai_player *leader;
    tai_objective *objective; /* or NULL */
    bool freelancer;
    tai_verdict verdict;

    tai_contact enemies[TAI_ENEMY_SLOTS];
} tai_squad;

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
void tai_squad_notify_killed(tai_squad *squad, const tai_player *victim);

#endif

/* The numbers by which a commander and its squads weigh their choices. Each mode has its own
 * values, in modes/doctrines.c, and a roster can override them. */
#ifndef TAI_SQUAD_DOCTRINE_H
#define TAI_SQUAD_DOCTRINE_H

/* The field, and the least and most that it may be. Odds are our strength over theirs, on the spot.
 */
#define TAI_DOCTRINE_LIST(X)                                                                       \
    /* Attackers */                                                                                \
    X(patience_s, 0, 20)  /* the longest that they wait for one another */                         \
    X(stage_s, 0, 20)     /* they wait only this near the objective, */                            \
    X(commit_s, 0, 8)     /* and from this near they go in */                                      \
    X(engage_odds, 0, 5)  /* at these or better, they stop for a fight on the way */               \
    X(clear_odds, 0, 5)   /* and at these, they clear the objective before they work on it */      \
    X(retreat_odds, 0, 2) /* at worse than these, they fall back on their squadmates */            \
    X(directness, 0, 20)  /* how much a route's length counts against it, */                       \
    X(caution, 0, 10)     /* and each enemy who may see it */                                      \
    X(squad_share, 0, 1)  /* of the team, the most in a squad; more go in from another side */     \
    X(vanguard_at, 0, 1)  /* the progress at which one goes on to the next target */               \
    /* Carriers, their escorts, and those who hunt one */                                          \
    X(carrier_directness, 0, 20)                                                                   \
    X(carrier_caution, 0, 10)                                                                      \
    X(escort_s, 0, 20)  /* one who is farther from the carrier waits for the next flag instead */  \
    X(lurk_s, 0, 6)     /* this far from its home */                                               \
    X(ambush_s, 0, 12)  /* a thief is waited for this near its goal, if it can be beaten there */  \
    X(fetchers, 0.5, 8) /* who go for a loose ball, */                                             \
    X(break_s, 0, 6)    /* while the rest get this far ahead of it */                              \
    /* Guards */                                                                                   \
    X(ring_s, 0, 1.5)   /* how far they stand from what they guard */                              \
    X(sally_odds, 0, 5) /* at these or better, they leave their posts to fight */                  \
    X(sally_s, 0, 10)   /* an enemy who is this near to what they guard */                         \
    /* A squad with no objective, which also heeds retreat_odds and sally_odds */                  \
    X(hunt_s, 0, 12)  /* how far it goes after an enemy whom it does not see */                    \
    X(leash_s, 0, 20) /* how far one strays from the others */                                     \
    /* The commander: what each mission is worth, where taking an objective is worth 1 */          \
    X(guard_worth, 0, 4)                                                                           \
    X(guard_carrying_worth, 0, 4) /* while we carry theirs */                                      \
    X(recover_worth, 0, 6)                                                                         \
    X(escort_worth, 0, 6)                                                                          \
    X(lead_caution, 0, 4) /* added to a guard's worth as a share when ahead, taken when behind */  \
    X(urgency, 0, 3)      /* added likewise for each enemy expected there */                       \
    X(sweep_worth, 0, 4)  /* of all missions succeeding at once */                                 \
    /* The enemies that it expects */                                                              \
    X(alarm_s, 0, 10)      /* one is at an objective if believed to be this near */                \
    X(attack_share, 0, 1)  /* of the others, those who will come to ours */                        \
    X(defence_share, 0, 1) /* and those who will be found at theirs */                             \
    X(habit, 0, 2)         /* how far it trusts what this enemy has done so far */                 \
    /* Its own players */                                                                          \
    X(guard_reach_s, 1, 30) /* one who is this far from a mission counts for half */               \
    X(attack_reach_s, 1, 30)                                                                       \
    X(massing, 0, 3)        /* how much more than twice as strong two are as one */                \
    X(switch_cost, 0.01, 1) /* of moving the whole team */

#define TAI_DOCTRINE_FIELD(name, least, most) float name;
typedef struct tai_doctrine {
    TAI_DOCTRINE_LIST(TAI_DOCTRINE_FIELD)
} tai_doctrine;
#undef TAI_DOCTRINE_FIELD

enum { TAI_DOCTRINE_SIZE = sizeof(tai_doctrine) / sizeof(float) };

#endif

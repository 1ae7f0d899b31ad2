/* Who did what. A recording holds states, such as where a flag is; this works out the deeds between
 * them, such as a capture. They are the page's log, and what its report counts. */
#ifndef TAI_CLI_REPLAY_STORY_DEEDS_H
#define TAI_CLI_REPLAY_STORY_DEEDS_H

#include "cli/replay/story/chronicle.h"

/* Each kind, and its word in the page. */
#define DEED_LIST(X)                                                                               \
    X(DEED_KILL, "kill")         /* `player` killed `victim`, an enemy */                          \
    X(DEED_TEAM_KILL, "death")   /* likewise a teammate */                                         \
    X(DEED_DEATH, "death")       /* `victim` died by its own hand or the map's */                  \
    X(DEED_SEIZURE, "objective") /* a flag from its stand, a point, a bomb site */                 \
    X(DEED_CARRIER_DOWN, "objective")                                                              \
    X(DEED_RETURN, "objective")                                                                    \
    X(DEED_OTHER, "objective")                                                                     \
    X(DEED_CAPTURE, "score") /* also a goal, a rescue or a target destroyed */                     \
    X(DEED_SCORE, "score")                                                                         \
    X(DEED_ROUND_WON, "score")                                                                     \
    X(DEED_TIE_BREAK, "score")                                                                     \
    X(DEED_ARRIVAL, "arrival")                                                                     \
    X(DEED_ROUND, "round")                                                                         \
    X(DEED_SIDES_CHANGED, "round")                                                                 \
    X(DEED_NEW_MATCH, "round")

#define DEED_ENUMERATOR(name, word) name,
typedef enum deed_kind { DEED_LIST(DEED_ENUMERATOR) } deed_kind;
#undef DEED_ENUMERATOR

typedef enum round_end {
    ROUND_OTHERWISE,
    ROUND_WIPED_OUT,
    ROUND_EXPLODED,
    ROUND_DEFUSED,
    ROUND_RESCUED,
    ROUND_TIMED_OUT,
    ROUND_END_COUNT
} round_end;

typedef struct deed {
    int64_t ms;
    int place; /* in the order of telling, which settles that of deeds at one time */
    deed_kind kind;
    player_index player, victim;
    tai_team team;           /* the doer's, or none */
    const past_state *state; /* of its objective just before, or NULL */
    int64_t from_ms;         /* for a thing carried in, when it left home; else -1 */
    round_end end;
    int round; /* for a DEED_ROUND, from 1 */
    /* It follows the name of the player, or else the team, or else is a sentence by itself. */
    char text[2 * TAI_TEXT_SIZE];
} deed;

typedef struct story {
    chronicle *past; /* borrowed */
    LIST_OF(deed) deeds;
    deed spare; /* takes one for which there is no memory */
} story;

/* Puts the deeds in order of time, once all are told. */
void story_sort(story *tale);

/* "the bomb exploded". Empty for ROUND_OTHERWISE. */
const char *round_end_words(round_end end);

/* A record for the page. */
cJSON *deed_record(const chronicle *past, const deed *told);

/* Records of one event can lie this far apart, since games report them in different steps. */
enum { SAME_EVENT_MS = 600 };

enum { STEP_MS = 100 }; /* the longest of any game, and the gap between frames */

void story_tell_kills(story *tale);

/* Who joined after the line-up, changed teams or left. */
void story_tell_arrivals(story *tale);

/* `player` may be NOBODY. The result is valid until the next call, and never NULL. */
TAI_PRINTF(5, 6)
deed *story_tell(story *tale, deed_kind kind, int64_t ms, player_index player, const char *format,
                 ...);

/* Is there a rise in the team's score about then that no deed accounts for? From now on, one does.
 */
bool story_claim_score(story *tale, tai_team team, int64_t ms);

#endif

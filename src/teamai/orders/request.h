/* One thing that is asked of the team, in the game's own objectives, players and places. */
#ifndef TAI_TEAMAI_ORDERS_REQUEST_H
#define TAI_TEAMAI_ORDERS_REQUEST_H

#include "teamai/orders/grammar.h"

/* Each with the words that give it again. */
#define TAI_VERB_LIST(X)                                                                           \
    /* Orders that stand */                                                                        \
    X(TAI_VERB_FOLLOW, "follow")                                                                   \
    X(TAI_VERB_HOLD, "hold")                                                                       \
    X(TAI_VERB_WATCH, "watch")                                                                     \
    X(TAI_VERB_PATROL, "patrol")                                                                   \
    X(TAI_VERB_ATTACK, "attack")                                                                   \
    X(TAI_VERB_DEFEND, "defend")                                                                   \
    X(TAI_VERB_FREELANCE, "freelance")                                                             \
    X(TAI_VERB_HUNT, "hunt")                                                                       \
    X(TAI_VERB_RECOVER, "hunt their carrier")                                                      \
    X(TAI_VERB_ESCORT, "escort our carrier")                                                       \
    X(TAI_VERB_FALL_BACK, "fall back")                                                             \
    X(TAI_VERB_REGROUP, "regroup")                                                                 \
    X(TAI_VERB_PLANT, "plant")                                                                     \
    X(TAI_VERB_DEFUSE, "defuse")                                                                   \
    X(TAI_VERB_FETCH, "get")                                                                       \
    X(TAI_VERB_DROP, "drop")                                                                       \
    /* Those that act once */                                                                      \
    X(TAI_VERB_DISMISS, "dismiss")                                                                 \
    X(TAI_VERB_STOP, "stop")                                                                       \
    X(TAI_VERB_GO, "go")                                                                           \
    /* Questions */                                                                                \
    X(TAI_VERB_STATUS, "status")                                                                   \
    X(TAI_VERB_WHERE, "where")                                                                     \
    X(TAI_VERB_WHERE_ENEMY, "where is the enemy")                                                  \
    X(TAI_VERB_WHO_CARRIES, "who has it")                                                          \
    X(TAI_VERB_WHO_IS_AT, "who is at")                                                             \
    X(TAI_VERB_HOW_MANY, "how many left")                                                          \
    X(TAI_VERB_PLAN, "plan")                                                                       \
    X(TAI_VERB_MANUAL, "help")                                                                     \
    /* What the speaker tells the team */                                                          \
    X(TAI_VERB_NAME, "call this")                                                                  \
    X(TAI_VERB_QUIET, "quiet")                                                                     \
    X(TAI_VERB_SPEAK, "speak")                                                                     \
    X(TAI_VERB_SIGHTING, "incoming")                                                               \
    X(TAI_VERB_CLEAR, "clear")                                                                     \
    X(TAI_VERB_CLAIM, "I take")                                                                    \
    X(TAI_VERB_IN_POSITION, "in position")                                                         \
    X(TAI_VERB_YES, "yes")                                                                         \
    X(TAI_VERB_UNCLEAR, "?")

#define TAI_VERB_ENUMERATOR(name, words) name,
typedef enum tai_verb { TAI_VERB_LIST(TAI_VERB_ENUMERATOR) } tai_verb;
#undef TAI_VERB_ENUMERATOR

static inline bool tai_verb_moves_bots(tai_verb verb)
{
    return verb <= TAI_VERB_GO;
}

static inline bool tai_verb_is_question(tai_verb verb)
{
    return verb >= TAI_VERB_STATUS && verb <= TAI_VERB_MANUAL;
}

/* What is asked, and of whom. */
typedef struct tai_request {
    tai_verb verb;
    tai_audience who;
    bool negated;   /* those who are doing it are to stop */
    bool on_signal; /* an attack or a hold that lasts until the giver says go */
    bool doubtful;  /* a guess, to be put to the giver */
    bool urgent;    /* a cry for help, so there are enemies at the spot or the giver */

    /* Each of these is left zeroed unless it was named. */
    tai_objective *objective;
    const tai_player *leader; /* or who is to get what is dropped */
    tai_player_id enemy;
    const tai_item *item;
    uint32_t weapons; /* those that will do for a drop; with none, it is of an objective */
    tai_ordered_route route;
    bool has_spot;
    tai_vec3 spot;
    char place[TAI_NAME_SIZE]; /* what the spot is called; empty if numbers gave it */

    char fault[TAI_TEXT_SIZE]; /* not empty: it is an order, but this is wrong with it */
} tai_request;

/* For the readers of clauses. Each sets the verb, and returns true for "understood". */
bool tai_request_is(tai_request *request, tai_verb verb);
bool tai_request_is_faulty(tai_request *request, tai_verb verb, const char *fault);
bool tai_request_lacks_object(tai_request *request, tai_verb verb);

void tai_request_set_spot(tai_request *request, tai_vec3 spot, const char *name);

/* Sets the fault of an order whose object does not suit its verb. */
void tai_request_refuse_object(tai_request *request);

/* The human's order that the bot is under, which it must have. */
tai_request tai_request_standing(const tai_recruit *recruit);

/* The words that ask the same again, without who. */
void tai_request_describe(const tai_team_ai *ai, const tai_request *request,
                          char text[TAI_TEXT_SIZE]);

#endif

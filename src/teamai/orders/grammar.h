/* Reading a chat line as `[who] order` or `order who`. Nothing here changes the team. */
#ifndef TAI_TEAMAI_ORDERS_GRAMMAR_H
#define TAI_TEAMAI_ORDERS_GRAMMAR_H

#include "teamai/orders/words.h"
#include "teamai/team_ai.h"

typedef enum tai_verb {
    TAI_VERB_FOLLOW,
    TAI_VERB_HOLD,
    TAI_VERB_ATTACK,
    TAI_VERB_DEFEND,
    TAI_VERB_FREELANCE,
    TAI_VERB_DISMISS,
    TAI_VERB_STATUS,
    TAI_VERB_HELP
} tai_verb;

/* What is asked, and of whom. */
typedef struct tai_request {
    tai_verb verb;
    tai_objective *objective; /* if one was named */
    const tai_player *leader; /* likewise, to follow */
    int coordinate_count;     /* of the spot to hold: 0, 2 or 3 */
    float coordinates[3];

    bool addressed; /* by any of the following */
    bool all;
    bool attackers;
    bool defenders;
    const tai_recruit *named[TAI_MAX_WORDS];
    int named_count;
    bool named_in_full; /* one of them, at least */

    char fault[TAI_TEXT_SIZE]; /* not empty: it is an order, but this is wrong with it */
} tai_request;

/* False unless the whole line is an order to this team. */
bool tai_request_parse(const tai_team_ai *ai, const char *line, tai_request *order);

/* Sets the fault of an order whose object does not suit its verb. */
void tai_request_refuse_object(tai_request *order);

/* Would `name` alone be read as an order, or as a group such as "all"? */
bool tai_order_is_keyword(const char *name);

bool tai_request_addresses(const tai_request *order, const tai_recruit *recruit);

#endif

/* The shape of a line: its terms grouped into clauses, each with who, a verb and an object. What is
 * only talk is left out. Nothing here depends on the state of play. */
#ifndef TAI_TEAMAI_ORDERS_GRAMMAR_H
#define TAI_TEAMAI_ORDERS_GRAMMAR_H

#include "teamai/orders/terms.h"

enum { TAI_MAX_CLAUSES = 8, TAI_MAX_NOUNS = 8 };

/* Whom a clause is for. Zeroed, it leaves that to the verb. */
typedef struct tai_audience {
    bool all; /* whom no other clause of the line takes */
    bool attackers;
    bool defenders;
    int count;
    bool more; /* than are doing it already */
    const tai_recruit *named[TAI_MAX_WORDS];
    int named_count;
    bool named_in_full;        /* one of them, at least */
    bool except;               /* the named are left out */
    const tai_term *ambiguous; /* a name that fits two; or NULL */
} tai_audience;

typedef enum tai_mood {
    TAI_MOOD_ORDER, /* or a question that the bots can answer */
    TAI_MOOD_CLAIM, /* "I defend" */
    TAI_MOOD_SIGHTING
} tai_mood;

/* It points into the terms. */
typedef struct tai_clause {
    tai_mood mood;
    tai_audience who;
    bool for_a_human;
    tai_meaning verb; /* never an "-ing" form; NOTHING for the likes of "all b" */
    const tai_term *verb_term;
    bool negated;
    bool on_signal;
    bool polite;
    bool asked;
    int doubtful; /* unknown words between a bot's name and any verb */

    const tai_term *nouns[TAI_MAX_NOUNS];
    int noun_count;
    bool directed;          /* by "to", "with" or the like */
    bool located;           /* by "on" or the like, and not by "to" */
    const tai_term *player; /* as its object; or NULL */
    float coordinates[3];
    int coordinate_count;
    int strange;  /* unknown words where its object should be, */
    int trailing; /* and after that */
} tai_clause;

typedef struct tai_clauses {
    tai_clause list[TAI_MAX_CLAUSES];
    int count;
    bool amid_talk; /* some of the line was left out */
} tai_clauses;

void tai_grammar_parse(const tai_team_ai *ai, const tai_terms *terms, tai_clauses *clauses);

static inline bool tai_audience_is_given(const tai_audience *who)
{
    return who->all || who->attackers || who->defenders || who->count > 0 || who->named_count > 0;
}

static inline bool tai_clause_has_object(const tai_clause *clause)
{
    return clause->noun_count > 0 || clause->player || clause->coordinate_count > 0;
}

bool tai_clause_has(const tai_clause *clause, tai_meaning noun);

/* Is the verb seldom anything but an order, whatever stands round it? */
bool tai_grammar_is_plain_order(tai_meaning verb);

/* Do players say it to each other all the time, so that it counts only as the whole line? */
bool tai_grammar_is_everyday(tai_meaning verb);

#endif

#include "teamai/orders/reading.h"

#include "teamai/orders/objects.h"
#include "teamai/orders/statements.h"

enum { MOST_TRAILING_WORDS = 3 };

/* Unknown words where the object should be: "Vesna hold the bridge", but not "push notifications".
 */
static bool read_strange(const tai_context *context, const tai_clause *clause, tai_request *request)
{
    const bool plain = tai_grammar_is_plain_order(clause->verb);
    const bool firm = plain || clause->verb == TAI_MEANS_ATTACK || clause->verb == TAI_MEANS_DEFEND;
    if (tai_clause_has_object(clause) || (plain && clause->strange == 1)) {
        const bool readable = tai_objects_read(context, clause, request);
        request->doubtful = clause->strange > 1 || !(firm || clause->verb == TAI_MEANS_GET ||
                                                     clause->verb == TAI_MEANS_HUNT);
        return readable;
    }
    const bool posts = clause->verb == TAI_MEANS_HOLD || clause->verb == TAI_MEANS_WATCH ||
                       clause->verb == TAI_MEANS_DEFEND;
    if (posts && !clause->who.named_in_full && clause->strange == 1 &&
        clause->verb_term[1].meaning == TAI_MEANS_THE) {
        return tai_request_lacks_object(request, TAI_VERB_HOLD);
    }
    if (!clause->who.named_in_full) {
        return firm && tai_audience_is_given(&clause->who) && clause->strange == 1 &&
               tai_objects_read_none(context, clause, request);
    }
    if (clause->strange > 2 || !tai_objects_read_none(context, clause, request)) {
        request->doubtful = true;
        return tai_objects_read_none(context, clause, request);
    }
    const bool takes_object = request->verb <= TAI_VERB_FREELANCE;
    request->doubtful = !takes_object;
    if (clause->verb == TAI_MEANS_HUNT || clause->verb == TAI_MEANS_GO) {
        return tai_request_lacks_object(request, clause->verb == TAI_MEANS_GO ? TAI_VERB_HOLD
                                                                              : TAI_VERB_HUNT);
    }
    return !takes_object || tai_request_lacks_object(request, request->verb);
}

/* By itself "2 mid" is a callout and "right" is agreement, but "2 mid 2 top" is a split. */
static bool read_verbless(const tai_context *context, const tai_clauses *all,
                          const tai_clause *clause, tai_request *request)
{
    const bool addressed = tai_audience_is_given(&clause->who);
    if (clause->who.count > 0 && !clause->who.more && !clause->directed && all->count == 1) {
        return tai_statements_read_sighting(context, clause, request);
    }
    const bool ambiguous =
        tai_clause_has(clause, TAI_MEANS_LEFT) || tai_clause_has(clause, TAI_MEANS_RIGHT) ||
        tai_clause_has(clause, TAI_MEANS_COLOUR) || tai_clause_has(clause, TAI_MEANS_SITE);
    const bool of_carrier =
        tai_clause_has(clause, TAI_MEANS_THIEF) || tai_clause_has(clause, TAI_MEANS_CARRIER);
    if (!addressed && !clause->on_signal && !of_carrier &&
        (all->amid_talk || (ambiguous && clause->noun_count == 1))) {
        return false;
    }
    return tai_objects_read(context, clause, request);
}

static bool read_order(const tai_context *context, const tai_clauses *all, const tai_clause *clause,
                       tai_request *request)
{
    if (clause->verb == TAI_MEANS_NOTHING) {
        return read_verbless(context, all, clause, request);
    }
    /* As in "top frag baby", the verb is then the middle of a longer name. */
    if (clause->trailing > 0 && clause->noun_count > 0 && clause->nouns[0] < clause->verb_term) {
        return false;
    }
    if (clause->strange > 0) {
        return read_strange(context, clause, request);
    }
    const bool is_bare = !tai_clause_has_object(clause) && !tai_audience_is_given(&clause->who);
    return !(is_bare && tai_grammar_is_everyday(clause->verb) && all->amid_talk &&
             !clause->on_signal) &&
           tai_objects_read(context, clause, request);
}

static bool read_clause(const tai_context *context, const tai_clauses *all,
                        const tai_clause *clause, tai_request *request)
{
    *request = (tai_request){.who = clause->who, .negated = clause->negated};
    if (clause->for_a_human && clause->who.named_count == 0) {
        return false;
    }
    if (clause->mood != TAI_MOOD_ORDER) {
        return (clause->mood == TAI_MOOD_CLAIM
                    ? tai_statements_read_claim
                    : tai_statements_read_sighting)(context, clause, request);
    }
    if (tai_means_question(clause->verb)) {
        return tai_statements_read_question(context, clause, request);
    }
    if (clause->verb == TAI_MEANS_NAME) {
        return tai_statements_read_name(context, clause, request);
    }
    const bool understood = read_order(context, all, clause, request);
    request->doubtful |= !understood || clause->doubtful ||
                         clause->trailing > MOST_TRAILING_WORDS ||
                         (clause->asked && !clause->polite && request->verb != TAI_VERB_MANUAL);
    request->verb = understood ? request->verb : TAI_VERB_UNCLEAR;
    request->on_signal = clause->on_signal && tai_verb_moves_bots(request->verb);
    if (request->on_signal &&
        (request->verb != TAI_VERB_HOLD || (!request->has_spot && clause->noun_count == 0))) {
        request->verb = TAI_VERB_ATTACK;
        request->has_spot = false;
        request->objective = request->objective && request->objective->owner != context->ai->team
                                 ? request->objective
                                 : NULL;
    }
    return !request->doubtful || (clause->who.named_in_full && !clause->who.except);
}

static bool is_only_yes(const tai_terms *terms)
{
    bool yes = terms->count > 0 && terms->list[0].meaning == TAI_MEANS_YES;
    for (int i = 1; i < terms->count; i++) {
        yes &= terms->list[i].meaning == TAI_MEANS_FILLER ||
               terms->list[i].meaning == TAI_MEANS_PLEASE;
    }
    return yes;
}

void tai_requests_read(const tai_team_ai *ai, const tai_player *giver, const char *line,
                       tai_requests *requests)
{
    tai_landmarks landmarks;
    tai_terms terms;
    tai_clauses clauses;
    requests->count = 0;
    tai_landmarks_gather(ai, &landmarks);
    if (!tai_terms_read(ai, &landmarks, line, &terms)) {
        return;
    }
    if (is_only_yes(&terms)) {
        requests->list[requests->count++] = (tai_request){.verb = TAI_VERB_YES};
        return;
    }
    tai_grammar_parse(ai, &terms, &clauses);
    const tai_context context = {ai, giver, &landmarks, &terms};
    for (int i = 0; i < clauses.count; i++) {
        tai_request *request = &requests->list[requests->count];
        if (!read_clause(&context, &clauses, &clauses.list[i], request)) {
            continue;
        }
        const tai_term *name = request->who.ambiguous;
        if (name) {
            request->fault[0] = '\0';
            tai_text_append(request->fault, sizeof request->fault, "Who: %s or %s?",
                            tai_scoreboard(&ai->knowledge, name->player).name,
                            tai_scoreboard(&ai->knowledge, name->rival).name);
        }
        request->who.ambiguous = NULL;
        requests->count++;
    }
}

#include "teamai/orders/reading.h"

#include "teamai/orders/objects.h"
#include "teamai/orders/statements.h"

#include <string.h>

enum { MOST_TRAILING_WORDS = 3, MOST_PUZZLING_WORDS = 2 };

/* Of several words, which are less likely than one to have been meant otherwise. */
static bool is_a_phrase(const tai_context *context, const tai_term *term)
{
    const tai_terms *terms = context->terms;
    const int end = term + 1 < terms->list + terms->count ? term[1].first_word : terms->words.count;
    return end > term->first_word + 1;
}

/* Unknown words where the object should be: "Vesna hold the bridge", but not "push notifications".
 */
static bool read_strange(const tai_context *context, const tai_clauses *all,
                         const tai_clause *clause, tai_request *request)
{
    const bool plain = tai_grammar_is_plain_order(clause->verb);
    const bool firm = plain || clause->verb == TAI_MEANS_ATTACK || clause->verb == TAI_MEANS_DEFEND;
    if (tai_clause_has_object(clause) || (plain && clause->strange == 1)) {
        const bool readable = tai_objects_read(context, clause, request);
        const bool aimed = firm || clause->verb == TAI_MEANS_GET ||
                           clause->verb == TAI_MEANS_HUNT || clause->verb == TAI_MEANS_DROP ||
                           tai_targets_names_a_place(clause);
        request->doubtful = tai_audience_is_given(&clause->who) ? clause->strange > 2
                                                                : clause->strange > 1 || !aimed;
        return readable;
    }
    const bool posts = clause->verb == TAI_MEANS_HOLD || clause->verb == TAI_MEANS_WATCH ||
                       clause->verb == TAI_MEANS_DEFEND;
    if (posts && !all->amid_talk && !is_a_phrase(context, clause->verb_term) &&
        !clause->who.named_in_full && clause->strange == 1 &&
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

/* "2 mid", "3 on b" and "sniper top" are callouts, but "2 mid 2 top" is a split, and "2 to b" and
 * "one on me" are orders. */
static bool is_a_callout(const tai_clauses *all, const tai_clause *clause)
{
    bool is_split = false;
    for (const tai_clause *other = all->list; other < all->list + all->count; other++) {
        is_split |= other != clause &&
                    (other->mood == TAI_MOOD_CLAIM ||
                     (other->mood == TAI_MOOD_ORDER && tai_audience_is_given(&other->who) &&
                      !other->who.more &&
                      (other->who.count > 0 || other > clause || other->who.named_count > 0)));
    }
    const bool placed = tai_targets_names_a_place(clause);
    if (!tai_audience_is_given(&clause->who)) {
        const bool of_thing = tai_targets_names_an_item(clause) ||
                              tai_clause_has(clause, TAI_MEANS_BOMB) ||
                              (tai_clause_has(clause, TAI_MEANS_FLAG) &&
                               clause->nouns[clause->noun_count - 1]->meaning != TAI_MEANS_FLAG);
        return of_thing && placed && (clause->located || !clause->directed);
    }
    return clause->who.count > 0 && !clause->who.more && !is_split && !clause->polite &&
           !tai_clause_has(clause, TAI_MEANS_EACH) &&
           (!clause->directed ||
            (clause->located && (placed || tai_clause_has(clause, TAI_MEANS_FLAG))));
}

/* By itself "right" is agreement. */
static bool read_verbless(const tai_context *context, const tai_clauses *all,
                          const tai_clause *clause, tai_request *request)
{
    const bool addressed = tai_audience_is_given(&clause->who);
    if (clause->negated) { /* "nobody at b" */
        tai_clause report = *clause;
        report.negated = false;
        report.verb = TAI_MEANS_CLEAR;
        return tai_targets_names_a_place(clause) &&
               tai_statements_read_sighting(context, &report, request);
    }
    if (is_a_callout(all, clause)) {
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
    if ((clause->trailing > 0 || (all->amid_talk && !tai_audience_is_given(&clause->who))) &&
        clause->noun_count > 0 && clause->nouns[0] < clause->verb_term) {
        return false;
    }
    if (clause->strange > 0 &&
        !(clause->verb == TAI_MEANS_QUIET && is_a_phrase(context, clause->verb_term))) {
        return read_strange(context, all, clause, request);
    }
    const bool is_bare = !tai_clause_has_object(clause) && !tai_audience_is_given(&clause->who);
    const bool stands_out =
        (clause->verb == TAI_MEANS_GO && clause->verb_term->marks.exclamation) ||
        clause->on_signal || clause->polite || is_a_phrase(context, clause->verb_term) ||
        (clause->verb == TAI_MEANS_QUIET && clause->verb_term == context->terms->list);
    return !(is_bare && tai_grammar_is_everyday(clause->verb) && all->amid_talk && !stands_out) &&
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
    request->doubtful |= !understood || clause->doubtful > 0 ||
                         clause->trailing > MOST_TRAILING_WORDS ||
                         (clause->asked && !clause->polite && request->verb != TAI_VERB_MANUAL);
    request->verb = understood ? request->verb : TAI_VERB_UNCLEAR;
    request->negated &= request->verb != TAI_VERB_CLEAR;
    request->on_signal = clause->on_signal && tai_verb_moves_bots(request->verb);
    if (request->on_signal &&
        (request->verb != TAI_VERB_HOLD || (!request->has_spot && clause->noun_count == 0))) {
        request->verb = TAI_VERB_ATTACK;
        request->negated = request->has_spot = false; /* "don't push until my go" */
        request->leader = NULL;
        request->objective = request->objective && request->objective->owner != context->ai->team
                                 ? request->objective
                                 : NULL;
    }
    const bool is_remark =
        clause->verb == TAI_MEANS_NOTHING && clause->doubtful > MOST_PUZZLING_WORDS;
    return !request->doubtful || (clause->who.named_in_full && !clause->who.except && !is_remark);
}

/* In "Vesna plant, Odo cover her" and "3 at b, rotate", the last clause supplies the object. */
static void refer_back(const tai_request *last, const tai_clause *clause, tai_request *request)
{
    if (tai_clause_has_object(clause) || request->fault[0] != '\0') {
        return;
    }
    const bool covers = clause->verb == TAI_MEANS_COVER || clause->verb == TAI_MEANS_ESCORT;
    if (covers && last->who.named_count == 1 && !last->who.except &&
        tai_verb_moves_bots(last->verb)) {
        request->verb = TAI_VERB_FOLLOW;
        request->leader = tai_recruit_body(last->who.named[0]);
    } else if (last->verb == TAI_VERB_SIGHTING &&
               (clause->verb == TAI_MEANS_ROTATE || clause->verb == TAI_MEANS_HELP)) {
        request->verb = clause->verb == TAI_MEANS_ROTATE ? TAI_VERB_REGROUP : TAI_VERB_HOLD;
        request->urgent = false;
        tai_request_set_spot(request, last->spot, last->place);
    }
}

/* "all b, all b" */
static bool repeats(const tai_request *last, const tai_request *request)
{
    return last->verb == request->verb && last->objective == request->objective &&
           last->negated == request->negated && strcmp(last->place, request->place) == 0 &&
           last->who.all && last->who.count == 0 && request->who.count == 0 &&
           request->who.named_count == 0;
}

/* "split up, 2 top 2 bottom" */
static bool announces_split(const tai_request *last, const tai_request *request)
{
    return last->verb == TAI_VERB_FREELANCE && !last->negated &&
           !tai_audience_is_given(&last->who) && request->who.count > 0 && !request->who.more &&
           request->has_spot && tai_verb_moves_bots(request->verb);
}

/* "2 on each point" is an order for each. Without a number, the bots are shared out. */
static void share_out(const tai_team_ai *ai, tai_request each, tai_requests *requests)
{
    const tai_battlefield *field = &ai->game->field;
    const int first = requests->count;
    for (int i = 0; i < field->objective_count && requests->count < TAI_MAX_CLAUSES; i++) {
        tai_objective *objective = &field->objectives[i];
        if (!objective->disabled && objective->kind == each.objective->kind &&
            objective->player.bits == 0) {
            tai_request *request = &requests->list[requests->count++];
            *request = each;
            request->objective = objective;
            request->verb = objective->owner == ai->team ? TAI_VERB_DEFEND : TAI_VERB_ATTACK;
        }
    }
    const int shares = requests->count - first;
    for (int i = 0; i < shares; i++) {
        const int share = (ai->bot_count + shares - 1 - i) / shares;
        requests->list[first + i].who =
            (tai_audience){.count = each.who.count > 0 ? each.who.count : share + (share == 0)};
    }
}

/* A name that fits two players makes the request a question back. */
static void ask_who(const tai_team_ai *ai, tai_request *request)
{
    const tai_term *name = request->who.ambiguous;
    if (name) {
        request->fault[0] = '\0';
        tai_text_append(request->fault, sizeof request->fault, "Who: %s or %s?",
                        tai_scoreboard(&ai->knowledge, name->player).name,
                        tai_scoreboard(&ai->knowledge, name->rival).name);
    }
    request->who.ambiguous = NULL;
}

/* In "Xaver hold mid, rest follow me", the rest are not everyone. */
static bool leaves_rest_to_a_stranger(const tai_terms *terms)
{
    bool has_rest = false;
    for (int i = 2; i < terms->count; i++) {
        has_rest |= terms->list[i].meaning == TAI_MEANS_REST;
    }
    return has_rest && terms->list[0].meaning == TAI_MEANS_NOTHING &&
           tai_means_verb(terms->list[1].meaning) && !tai_means_doing(terms->list[1].meaning);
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
    for (int i = 0; i < clauses.count && requests->count < TAI_MAX_CLAUSES; i++) {
        tai_request *request = &requests->list[requests->count];
        if (!read_clause(&context, &clauses, &clauses.list[i], request)) {
            continue;
        }
        if (request->who.all && leaves_rest_to_a_stranger(&terms)) {
            tai_request_is_faulty(request, request->verb, "Can't: no such teammate.");
        }
        ask_who(ai, request);
        if (requests->count > 0) {
            refer_back(request - 1, &clauses.list[i], request);
        }
        if (requests->count > 0 && request->verb == TAI_VERB_SIGHTING &&
            request[-1].verb == TAI_VERB_REGROUP) {
            refer_back(request, &clauses.list[i - 1], request - 1);
        }
        if (requests->count > 0 && repeats(request - 1, request)) {
            continue;
        }
        if (requests->count > 0 && announces_split(request - 1, request)) {
            request[-1] = *request;
            continue;
        }
        if (tai_clause_has(&clauses.list[i], TAI_MEANS_EACH) && request->objective &&
            !request->doubtful &&
            (request->verb == TAI_VERB_ATTACK || request->verb == TAI_VERB_DEFEND)) {
            share_out(ai, *request, requests);
        } else {
            requests->count++;
        }
    }
}

#include "teamai/orders/statements.h"

#include "teamai/orders/objects.h"

#include <string.h>

enum {
    LONGEST_SPOT_NAME = 3,  /* in words */
    SHORTEST_PLAIN_NAME = 4 /* in letters, for a word such as "well" */
};

bool tai_statements_read_question(const tai_context *context, const tai_clause *clause,
                                  tai_request *request)
{
    const bool of_prize =
        tai_clause_has(clause, TAI_MEANS_FLAG) || tai_clause_has(clause, TAI_MEANS_BOMB) ||
        tai_clause_has(clause, TAI_MEANS_CARRIER) || tai_clause_has(clause, TAI_MEANS_THIEF);
    if (clause->strange + clause->trailing > 0 && !clause->who.named_in_full) {
        return false;
    }
    if (!of_prize && clause->verb >= TAI_MEANS_WHO_CARRIES && clause->verb <= TAI_MEANS_HOW_MANY &&
        tai_targets_names_a_place(clause)) {
        tai_objects_note_place(context, clause, request);
        return request->has_spot && tai_request_is(request, TAI_VERB_WHO_IS_AT);
    }
    if (of_prize || clause->verb == TAI_MEANS_WHO_CARRIES) {
        const bool of_guards =
            clause->verb == TAI_MEANS_WHO_DEFENDS ||
            (clause->verb == TAI_MEANS_WHO_IS_AT && tai_clause_has(clause, TAI_MEANS_FLAG));
        request->who.defenders = of_guards;
        return (of_prize || clause->noun_count == 0) &&
               tai_request_is(request, of_guards ? TAI_VERB_STATUS : TAI_VERB_WHO_CARRIES);
    }
    switch (clause->verb) {
    case TAI_MEANS_WHERE:
        if (clause->player) {
            request->leader = tai_teammate(&context->ai->knowledge, clause->player->player);
            request->enemy = request->leader ? request->enemy : clause->player->player;
        }
        return tai_clause_has(clause, TAI_MEANS_ENEMY)
                   ? tai_request_is(request, TAI_VERB_WHERE_ENEMY)
                   : clause->noun_count == 0 && tai_request_is(request, TAI_VERB_WHERE);
    case TAI_MEANS_WHO_IS_AT:
        return tai_clause_has(clause, TAI_MEANS_ME) && tai_request_is(request, TAI_VERB_STATUS);
    case TAI_MEANS_HOW_MANY:
        return tai_request_is(request, TAI_VERB_HOW_MANY);
    case TAI_MEANS_PLAN:
        return tai_request_is(request, TAI_VERB_PLAN);
    case TAI_MEANS_MANUAL:
        return tai_request_is(request, TAI_VERB_MANUAL);
    default:
        request->who.defenders |= clause->verb == TAI_MEANS_WHO_DEFENDS;
        request->who.attackers |= clause->verb == TAI_MEANS_WHO_ATTACKS;
        return !clause->player && !tai_clause_has(clause, TAI_MEANS_ENEMY) &&
               tai_request_is(request, TAI_VERB_STATUS);
    }
}

/* In "sniper top" and "our flag is mid", the place follows the thing that is there. */
static tai_clause after_subject(const tai_clause *clause)
{
    tai_clause rest = *clause;
    rest.noun_count = 0;
    for (int i = 0; i < clause->noun_count; i++) {
        const tai_meaning noun = clause->nouns[i]->meaning;
        const bool is_subject =
            tai_means_item(noun) ||
            (noun == TAI_MEANS_FLAG && i + 1 < clause->noun_count &&
             !tai_clause_has(clause, TAI_MEANS_ENEMY) && clause->who.count == 0);
        rest.nouns[rest.noun_count++] = clause->nouns[i];
        rest.noun_count = is_subject ? 0 : rest.noun_count;
    }
    return rest;
}

/* "Bob at rockets" says where he is, and "they have rockets" does not. */
static void note_item_as_place(const tai_context *context, const tai_clause *clause,
                               tai_request *request)
{
    const bool is_place = tai_targets_names_an_item(clause) &&
                          (clause->player || clause->nouns[0]->said == TAI_MEANS_ENEMY) &&
                          (clause->located || !clause->directed);
    const tai_item *item =
        is_place ? tai_targets_item(context, clause, context->giver->position) : NULL;
    if (item) {
        tai_request_set_spot(request, item->def.position, "there");
    }
}

bool tai_statements_read_sighting(const tai_context *context, const tai_clause *clause,
                                  tai_request *request)
{
    if (clause->asked || clause->negated || !context->giver->present) {
        return false;
    }
    if (tai_clause_has(clause, TAI_MEANS_CARRIER) || tai_clause_has(clause, TAI_MEANS_THIEF)) {
        return tai_objects_read_carrier(context, clause, request);
    }
    /* "they have our flag" does not say where they are, as "they are at our flag" does. */
    if (clause->verb == TAI_MEANS_NOTHING && tai_clause_has(clause, TAI_MEANS_FLAG) &&
        clause->nouns[0]->said == TAI_MEANS_THEY &&
        clause->nouns[0][1].meaning != TAI_MEANS_FILLER && !clause->directed) {
        return false;
    }
    const tai_clause where = after_subject(clause);
    tai_objects_note_place(context, &where, request);
    if (!request->has_spot) {
        note_item_as_place(context, clause, request);
    }
    if (where.noun_count < clause->noun_count && tai_clause_has(clause, TAI_MEANS_FLAG) &&
        !tai_clause_has(&where, TAI_MEANS_FLAG)) {
        const bool at_home =
            tai_clause_has(&where, TAI_MEANS_BASE) && !tai_clause_has(&where, TAI_MEANS_THEIRS);
        return request->has_spot && !at_home && clause->nouns[0]->meaning != TAI_MEANS_THEIRS &&
               tai_request_is(request, TAI_VERB_RECOVER);
    }
    if (clause->verb == TAI_MEANS_CLEAR) {
        if (clause->noun_count == 0 && tai_player_in_play(context->giver)) {
            tai_request_set_spot(request, context->giver->position, "here");
        }
        return request->has_spot && tai_request_is(request, TAI_VERB_CLEAR);
    }
    request->enemy = clause->player ? clause->player->player : request->enemy;
    const tai_objective *home = tai_team_ai_least_defended(context->ai);
    if (!request->has_spot && clause->verb == TAI_MEANS_INCOMING &&
        !tai_targets_names_a_place(clause)) {
        const bool at_home = home && home->kind == TAI_OBJECTIVE_CARRY;
        tai_request_set_spot(request, at_home ? home->home.position : context->giver->position,
                             at_home ? home->name : "here");
    }
    return request->has_spot && tai_request_is(request, TAI_VERB_SIGHTING);
}

/* The objective is left out for one who will roam or hold some other place. */
bool tai_statements_read_claim(const tai_context *context, const tai_clause *clause,
                               tai_request *request)
{
    if (clause->verb == TAI_MEANS_IN_POSITION) {
        return !clause->asked && !clause->negated && tai_player_in_play(context->giver) &&
               tai_request_is(request, TAI_VERB_IN_POSITION);
    }
    tai_request order = {0};
    const bool says_what = clause->verb != TAI_MEANS_NOTHING || tai_targets_names_a_place(clause);
    if (!says_what || clause->who.count > 0 || clause->asked || clause->negated ||
        !context->giver->present ||
        (tai_grammar_is_everyday(clause->verb) && !tai_clause_has_object(clause)) ||
        !tai_objects_read(context, clause, &order) || order.fault[0] != '\0') {
        return false;
    }
    request->objective = order.objective;
    tai_text_copy(request->place, sizeof request->place, order.objective ? "" : order.place);
    if (!order.objective && order.verb == TAI_VERB_DEFEND) {
        request->objective = tai_team_ai_least_defended(context->ai);
    } else if (!order.objective && order.verb == TAI_VERB_ATTACK) {
        request->objective = tai_targets_likely(context);
    }
    request->objective = order.verb == TAI_VERB_FETCH ? NULL : request->objective;
    const bool is_a_job = order.verb >= TAI_VERB_FREELANCE && order.verb <= TAI_VERB_FETCH &&
                          order.verb != TAI_VERB_REGROUP;
    const bool posts_here = tai_clause_has(clause, TAI_MEANS_HERE) &&
                            (order.verb == TAI_VERB_HOLD || order.verb == TAI_VERB_WATCH);
    return (request->objective || is_a_job || order.has_spot || posts_here) &&
           tai_request_is(request, TAI_VERB_CLAIM);
}

bool tai_statements_read_name(const tai_context *context, const tai_clause *clause,
                              tai_request *request)
{
    const tai_terms *terms = context->terms;
    const tai_term *first = clause->verb_term + 1;
    first += first + 1 < terms->list + terms->count && first->meaning == TAI_MEANS_THE;
    tai_words name = terms->words;
    for (const tai_term *term = terms->list + terms->count - 1; term > first; term--) {
        const bool is_padding =
            term->meaning == TAI_MEANS_PLEASE || term->meaning == TAI_MEANS_YES ||
            term->meaning == TAI_MEANS_ALL ||
            (term->meaning == TAI_MEANS_FILLER && name.count > term->first_word + 1);
        name.count = term[-1].marks.pause || is_padding ? term->first_word : name.count;
    }
    if (first >= terms->list + terms->count || clause->asked ||
        name.count - first->first_word > LONGEST_SPOT_NAME) {
        return false;
    }
    tai_request_set_spot(request, context->giver->position, "");
    tai_words_join(&name, first->first_word, request->place, sizeof request->place);
    if (!tai_player_in_play(context->giver)) {
        return tai_request_is_faulty(request, TAI_VERB_NAME, "Can't: we can't see you.");
    }
    const bool taken =
        first->first_word + 1 == name.count && first->meaning != TAI_MEANS_LANDMARK &&
        !tai_means_direction(first->meaning) &&
        !(tai_means_little(first->meaning) && strlen(request->place) >= SHORTEST_PLAIN_NAME) &&
        tai_dialect_meaning(&terms->dialect, request->place) != TAI_MEANS_NOTHING;
    return taken || (first->meaning == TAI_MEANS_PLAYER && !first->mere_start &&
                     first->first_word + 1 == name.count)
               ? tai_request_is_faulty(request, TAI_VERB_NAME,
                                       "Can't: that word means something else.")
               : tai_request_is(request, TAI_VERB_NAME);
}

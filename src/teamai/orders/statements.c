#include "teamai/orders/statements.h"

#include "teamai/orders/objects.h"

enum { LONGEST_SPOT_NAME = 3 }; /* words */

bool tai_statements_read_question(const tai_context *context, const tai_clause *clause,
                                  tai_request *request)
{
    const bool of_prize =
        tai_clause_has(clause, TAI_MEANS_FLAG) || tai_clause_has(clause, TAI_MEANS_BOMB) ||
        tai_clause_has(clause, TAI_MEANS_CARRIER) || tai_clause_has(clause, TAI_MEANS_THIEF);
    if (clause->strange + clause->trailing > 0 && !clause->who.named_in_full) {
        return false;
    }
    if (of_prize || clause->verb == TAI_MEANS_WHO_CARRIES) {
        const bool of_guards = clause->verb == TAI_MEANS_WHO_DEFENDS;
        request->who.defenders = of_guards;
        return of_prize &&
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

bool tai_statements_read_sighting(const tai_context *context, const tai_clause *clause,
                                  tai_request *request)
{
    if (clause->asked || clause->negated || !context->giver->present) {
        return false;
    }
    if (tai_clause_has(clause, TAI_MEANS_CARRIER) || tai_clause_has(clause, TAI_MEANS_THIEF)) {
        return tai_objects_read_carrier(context, clause, request);
    }
    tai_objects_note_place(context, clause, request);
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
    if (!says_what || clause->asked || clause->negated || !context->giver->present ||
        (tai_grammar_is_everyday(clause->verb) && !tai_clause_has_object(clause)) ||
        !tai_objects_read(context, clause, &order) || order.fault[0] != '\0') {
        return false;
    }
    request->objective = order.objective;
    if (!order.objective && order.verb == TAI_VERB_DEFEND) {
        request->objective = tai_team_ai_least_defended(context->ai);
    } else if (!order.objective && order.verb == TAI_VERB_ATTACK) {
        request->objective = tai_targets_likely(context);
    }
    return (request->objective || order.verb == TAI_VERB_FREELANCE || order.has_spot) &&
           tai_request_is(request, TAI_VERB_CLAIM);
}

bool tai_statements_read_name(const tai_context *context, const tai_clause *clause,
                              tai_request *request)
{
    const tai_terms *terms = context->terms;
    const tai_term *first = clause->verb_term + 1;
    first += first + 1 < terms->list + terms->count && first->meaning == TAI_MEANS_THE;
    if (first >= terms->list + terms->count || clause->asked ||
        terms->words.count - first->first_word > LONGEST_SPOT_NAME) {
        return false;
    }
    tai_request_set_spot(request, context->giver->position, "");
    tai_words_join(&terms->words, first->first_word, request->place, sizeof request->place);
    if (!tai_player_in_play(context->giver)) {
        return tai_request_is_faulty(request, TAI_VERB_NAME, "Can't: we can't see you.");
    }
    const bool taken = first->first_word + 1 == terms->words.count &&
                       first->meaning != TAI_MEANS_LANDMARK &&
                       !tai_means_direction(first->meaning) && first->meaning != TAI_MEANS_CHAT &&
                       tai_dialect_meaning(&terms->dialect, request->place) != TAI_MEANS_NOTHING;
    return taken ? tai_request_is_faulty(request, TAI_VERB_NAME,
                                         "Can't: that word means something else.")
                 : tai_request_is(request, TAI_VERB_NAME);
}

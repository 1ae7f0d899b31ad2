/* One pass from left to right, with one clause open at a time. Who, verb and object may come in any
 * order, and a term for a part that is already filled opens the next clause.
 *
 * An order must begin its part of the line. Once a term shows that part to be talk, as "nice" or
 * "why" does, the pass skips to the next pause, or to words that can only begin an order. */
#include "teamai/orders/grammar.h"

enum { LARGEST_COUNT = 32 };

typedef struct parser {
    const tai_team_ai *ai;
    const tai_terms *terms;
    int at;
    tai_clause open;
    tai_clauses *done;
    enum { READING, SKIPPING_TALK, SKIPPING_QUESTION } state;
    bool after_is; /* this part of the line says how something is, so an order may well follow */
    tai_audience hailed; /* named before the talk that is being skipped, as in "Odo you are hurt" */
} parser;

bool tai_clause_has(const tai_clause *clause, tai_meaning noun)
{
    bool found = false;
    for (int i = 0; i < clause->noun_count; i++) {
        found |= clause->nouns[i]->meaning == noun;
    }
    return found;
}

bool tai_grammar_is_plain_order(tai_meaning verb)
{
    return verb == TAI_MEANS_FALL_BACK || verb == TAI_MEANS_REGROUP || verb == TAI_MEANS_TOGETHER ||
           verb == TAI_MEANS_CHARGE || verb == TAI_MEANS_DEFUSE;
}

bool tai_grammar_is_everyday(tai_meaning verb)
{
    return verb == TAI_MEANS_WAIT || verb == TAI_MEANS_STOP || verb == TAI_MEANS_GO ||
           verb == TAI_MEANS_COME || verb == TAI_MEANS_WATCH || verb == TAI_MEANS_PATROL ||
           verb == TAI_MEANS_DROP || verb == TAI_MEANS_HUNT || verb == TAI_MEANS_SIGNAL ||
           verb == TAI_MEANS_QUIET || verb == TAI_MEANS_SPEAK || verb == TAI_MEANS_HOLD;
}

/* Looking round */

/* Beyond either end of the line there is filler. */
static tai_meaning meaning_at(const parser *p, int at)
{
    return at >= 0 && at < p->terms->count ? p->terms->list[at].meaning : TAI_MEANS_FILLER;
}

static bool pause_before(const parser *p, int at)
{
    return at > 0 && p->terms->list[at - 1].marks.pause;
}

static bool is_padding(tai_meaning meaning)
{
    return meaning == TAI_MEANS_FILLER || meaning == TAI_MEANS_PLEASE || meaning == TAI_MEANS_YES ||
           meaning == TAI_MEANS_LAUGH || meaning == TAI_MEANS_THE || meaning == TAI_MEANS_TO ||
           meaning == TAI_MEANS_AND;
}

/* The first term from `at` on that is neither padding nor, if `past_who`, an addressee. */
static int next_content(const parser *p, int at, bool past_who)
{
    while (at < p->terms->count &&
           (is_padding(meaning_at(p, at)) || (past_who && tai_means_who(meaning_at(p, at))))) {
        at++;
    }
    return at;
}

static tai_meaning plain_form(tai_meaning verb)
{
    static const tai_meaning plain[] = {TAI_MEANS_FOLLOW, TAI_MEANS_HOLD,   TAI_MEANS_GO,
                                        TAI_MEANS_ATTACK, TAI_MEANS_DEFEND, TAI_MEANS_COME};
    return tai_means_doing(verb) ? plain[verb - TAI_MEANS_FOLLOWING] : verb;
}

static bool has_content(const tai_clause *clause)
{
    return clause->verb != TAI_MEANS_NOTHING || tai_clause_has_object(clause);
}

static bool names_a_bot(const tai_clause *clause)
{
    return clause->who.named_in_full && !clause->who.except && clause->mood == TAI_MOOD_ORDER;
}

/* It can lead up to another verb: "go defend", "need help", "stay on d". */
static bool is_helper(tai_meaning verb)
{
    return verb == TAI_MEANS_GO || verb == TAI_MEANS_COME || verb == TAI_MEANS_NEED ||
           verb == TAI_MEANS_GET || verb == TAI_MEANS_HELP || verb == TAI_MEANS_HOLD ||
           verb == TAI_MEANS_SIGNAL || verb == TAI_MEANS_FOLLOW || verb == TAI_MEANS_WAIT ||
           verb == TAI_MEANS_DROP || verb == TAI_MEANS_AVOID;
}

/* Ending a clause */

static void open_next(parser *p)
{
    p->open = (tai_clause){0};
}

/* A clause that names nobody is for whom the last one was, if that only told them to stop. If it
 * told them to do something, they have their order: "Vesna get the flag and come back". */
static bool joins_last(parser *p)
{
    tai_clause *clause = &p->open;
    tai_clause *last = p->done->count > 0 ? &p->done->list[p->done->count - 1] : NULL;
    if (!last || last->mood != TAI_MOOD_ORDER || clause->mood != TAI_MOOD_ORDER ||
        tai_audience_is_given(&clause->who) || clause->for_a_human ||
        tai_means_question(last->verb) || tai_means_question(clause->verb) ||
        last->verb == TAI_MEANS_QUIET || clause->verb == TAI_MEANS_QUIET) {
        return false;
    }
    if (clause->on_signal && !tai_clause_has_object(clause) && !last->negated) {
        last->on_signal = true;
        return true;
    }
    const bool only_stopped =
        last->negated || (!tai_clause_has_object(last) &&
                          (last->verb == TAI_MEANS_STOP || last->verb == TAI_MEANS_DISMISS ||
                           is_helper(last->verb)));
    if (only_stopped && !clause->negated) {
        clause->who = last->who;
        p->done->count -= last->negated ? 0 : 1;
        return false;
    }
    const bool of_the_same_enemy =
        last->player && clause->noun_count == 1 && tai_clause_has(clause, TAI_MEANS_ENEMY);
    return tai_audience_is_given(&last->who) || clause->negated || of_the_same_enemy ||
           (!tai_clause_has_object(clause) && last->verb != TAI_MEANS_NOTHING);
}

static void finish(parser *p)
{
    tai_clause *clause = &p->open;
    if (clause->verb != TAI_MEANS_NOTHING && clause->mood == TAI_MOOD_ORDER) {
        clause->who = tai_audience_is_given(&clause->who) ? clause->who : p->hailed;
        p->hailed = (tai_audience){0};
    }
    const bool puzzling = clause->doubtful > 0 && names_a_bot(clause);
    if ((has_content(clause) || clause->on_signal || puzzling) && !joins_last(p) &&
        p->done->count < TAI_MAX_CLAUSES) {
        p->done->list[p->done->count++] = *clause;
    }
    open_next(p);
}

/* Skips what follows. The open clause stands if `keep` is set. */
static void begin_talk(parser *p, bool keep)
{
    if (keep) {
        finish(p);
    } else if (names_a_bot(&p->open) && p->open.verb == TAI_MEANS_NOTHING) {
        p->hailed = p->open.who;
    }
    open_next(p);
    p->done->amid_talk = true;
    p->state = SKIPPING_TALK;
}

static bool is_imperative(tai_meaning meaning)
{
    return tai_means_verb(meaning) && !tai_means_doing(meaning);
}

/* Could the talk be over before the term at hand, with nothing to bind that to it? */
static bool follows_a_phrase(const parser *p)
{
    const tai_meaning before = meaning_at(p, p->at - 1);
    const bool after_predicate =
        p->after_is && (before == TAI_MEANS_CHAT || before == TAI_MEANS_FILLER);
    return before != TAI_MEANS_ENEMY &&
           (tai_means_noun(before) || before == TAI_MEANS_NOTHING || tai_means_verb(before) ||
            before == TAI_MEANS_AND || before == TAI_MEANS_LAUGH || after_predicate);
}

/* "...cover me", "...need help", "...our flag get it back", "b is free take it" */
static bool verb_resumes(const parser *p, tai_meaning verb, int next_at)
{
    const tai_meaning before = meaning_at(p, p->at - 1);
    const tai_meaning next = meaning_at(p, next_at);
    const bool hailed = p->hailed.named_count > 0;
    if (verb == TAI_MEANS_GUARD_BOMB) {
        return true;
    }
    if (next == TAI_MEANS_ME &&
        (verb == TAI_MEANS_COVER || verb == TAI_MEANS_HELP || verb == TAI_MEANS_DROP)) {
        return true;
    }
    if (tai_means_verb(next) &&
        (verb == TAI_MEANS_NEED || (verb == TAI_MEANS_GO && (hailed || p->after_is)))) {
        return true;
    }
    const bool has_object =
        tai_means_noun(next) && next != TAI_MEANS_HERE && next != TAI_MEANS_THERE;
    const bool needs_none = verb == TAI_MEANS_RECOVER || verb == TAI_MEANS_HELP ||
                            (tai_grammar_is_plain_order(verb) && !tai_means_item(before));
    return (tai_means_noun(before) || hailed || p->after_is) && !tai_means_verb(before) &&
           (has_object || needs_none);
}

/* "...so just hold a", "...now go get bob" */
static bool stress_resumes(const parser *p, int verb_at)
{
    const tai_meaning verb = meaning_at(p, verb_at);
    const int object_at = next_content(p, verb_at + 1, false);
    const bool has_object =
        tai_means_noun(meaning_at(p, object_at)) || meaning_at(p, object_at) == TAI_MEANS_PLAYER;
    return is_imperative(verb) && (has_object || tai_grammar_is_plain_order(verb));
}

/* Does an order begin at the term at hand, in the middle of talk? */
static bool resumes(const parser *p)
{
    const tai_term *term = &p->terms->list[p->at];
    const tai_meaning before = meaning_at(p, p->at - 1);
    const int next_at = next_content(p, p->at + 1, false);
    if (pause_before(p, p->at)) {
        return true;
    }
    if (p->state == SKIPPING_QUESTION || !follows_a_phrase(p)) {
        return false;
    }
    switch (term->meaning) {
    case TAI_MEANS_FILLER:
        return term->said == TAI_MEANS_STRESS && stress_resumes(p, next_at);
    case TAI_MEANS_SOMEONE:
    case TAI_MEANS_PLEASE:
        return is_imperative(meaning_at(p, next_at));
    case TAI_MEANS_PLAYER:
        return !term->mere_start && is_imperative(meaning_at(p, next_at));
    case TAI_MEANS_ALL:
    case TAI_MEANS_DONT:
        return (tai_means_noun(before) || p->after_is) && is_imperative(meaning_at(p, next_at));
    default:
        return is_imperative(term->meaning) && verb_resumes(p, term->meaning, next_at);
    }
}

/* Words that have no place in an order */

static void take_unknown(parser *p)
{
    tai_clause *clause = &p->open;
    const tai_meaning before = meaning_at(p, p->at - 1);
    const bool is_its_object = (before == TAI_MEANS_TO || before == TAI_MEANS_OURS) &&
                               !tai_means_noun(meaning_at(p, p->at + 1));
    const bool about_the_bot = before == TAI_MEANS_YOU || before == TAI_MEANS_OURS ||
                               before == TAI_MEANS_THE || before == TAI_MEANS_TO;
    if (clause->verb == TAI_MEANS_NOTHING && names_a_bot(clause) &&
        (!about_the_bot || clause->doubtful > 0)) {
        clause->doubtful++;
    } else if (clause->verb == TAI_MEANS_NOTHING || clause->mood != TAI_MOOD_ORDER ||
               (is_its_object && !names_a_bot(clause))) {
        begin_talk(p, clause->mood == TAI_MOOD_SIGHTING && clause->verb != TAI_MEANS_NOTHING &&
                          tai_clause_has_object(clause));
    } else if (tai_clause_has_object(clause) && !is_its_object) {
        clause->trailing++;
    } else {
        clause->strange++;
    }
}

/* "attack is our best defence" was no order after all, but "cover me base is empty" was. */
static void take_chat(parser *p)
{
    const tai_clause *clause = &p->open;
    const bool sure = tai_clause_has_object(clause) &&
                      (tai_audience_is_given(&clause->who) || tai_clause_has(clause, TAI_MEANS_ME));
    const bool complete = clause->verb != TAI_MEANS_NOTHING && clause->mood == TAI_MOOD_ORDER;
    const bool reported = clause->mood == TAI_MOOD_SIGHTING && clause->verb != TAI_MEANS_NOTHING &&
                          clause->verb != TAI_MEANS_CLEAR && clause->noun_count > 1;
    begin_talk(p, reported || (complete && (sure || tai_means_question(clause->verb)) &&
                               clause->trailing == 0));
}

static void take_is(parser *p)
{
    tai_clause *clause = &p->open;
    const bool of_enemies = clause->who.count > 0 || tai_clause_has(clause, TAI_MEANS_THIEF) ||
                            tai_clause_has(clause, TAI_MEANS_CARRIER) ||
                            tai_clause_has(clause, TAI_MEANS_FLAG) ||
                            tai_clause_has(clause, TAI_MEANS_BOMB);
    if (clause->verb == TAI_MEANS_NOTHING && of_enemies) {
        clause->mood = TAI_MOOD_SIGHTING;
    } else if (!has_content(clause) && !tai_audience_is_given(&clause->who) &&
               clause->mood == TAI_MOOD_ORDER) {
        begin_talk(p, false);
        p->state = SKIPPING_QUESTION;
    } else if (clause->mood != TAI_MOOD_SIGHTING && clause->verb != TAI_MEANS_WHERE) {
        take_chat(p);
    }
}

/* "we go b" is an order to all, and "we are pushing mid" too; "we lost b" is not. */
static void take_we(parser *p)
{
    const int verb = next_content(p, p->at + 1 + (meaning_at(p, p->at + 1) == TAI_MEANS_IS), true);
    const tai_meaning meaning = meaning_at(p, verb);
    const bool has_object = tai_means_noun(meaning_at(p, next_content(p, verb + 1, false)));
    const bool begins =
        p->at == 0 || pause_before(p, p->at) || meaning_at(p, p->at - 1) == TAI_MEANS_AWAIT ||
        is_padding(meaning_at(p, p->at - 1)) || tai_means_who(meaning_at(p, p->at - 1));
    if (!begins || has_content(&p->open) || !tai_means_verb(meaning) ||
        !(has_object || tai_grammar_is_plain_order(meaning))) {
        begin_talk(p, p->open.verb != TAI_MEANS_NOTHING || p->open.mood == TAI_MOOD_SIGHTING);
        return;
    }
    p->open.who.all = true;
    p->open.verb = plain_form(meaning);
    p->open.verb_term = &p->terms->list[verb];
    p->open.asked = p->open.verb_term->asked;
    p->at = verb;
}

/* "not a, b" and "b not a" only put a place right. */
static void take_aside(parser *p)
{
    const tai_clause *clause = &p->open;
    const int next = p->at + 1;
    const bool corrects = meaning_at(p, next) == TAI_MEANS_LANDMARK &&
                          (next + 1 == p->terms->count || pause_before(p, next + 1));
    const bool was_talk = p->done->amid_talk;
    begin_talk(p, clause->verb != TAI_MEANS_NOTHING || clause->mood == TAI_MOOD_SIGHTING ||
                      clause->on_signal || (corrects && has_content(clause)));
    p->done->amid_talk = was_talk || !corrects;
}

/* Verbs */

/* Does the verb take the place of the clause's, as in "go to b and hold"? */
static bool replaces(const parser *p, tai_meaning verb)
{
    const tai_clause *clause = &p->open;
    const bool moves = clause->verb == TAI_MEANS_GO || clause->verb == TAI_MEANS_FALL_BACK ||
                       clause->verb == TAI_MEANS_COME ||
                       (clause->verb == TAI_MEANS_GET && !tai_clause_has(clause, TAI_MEANS_FLAG) &&
                        (clause->directed || tai_clause_has(clause, TAI_MEANS_BACK)));
    const int subjects =
        clause->mood == TAI_MOOD_SIGHTING && tai_clause_has(clause, TAI_MEANS_ENEMY);
    if (clause->mood == TAI_MOOD_SIGHTING || clause->negated) {
        return clause->noun_count == subjects && meaning_at(p, p->at - 1) != TAI_MEANS_AND &&
               (clause->mood == TAI_MOOD_SIGHTING || is_helper(clause->verb));
    }
    if (!tai_clause_has_object(clause)) {
        return is_helper(clause->verb) || moves;
    }
    return clause->mood == TAI_MOOD_ORDER && !tai_means_question(verb) &&
           (moves || clause->verb == TAI_MEANS_NEED ||
            (clause->verb == TAI_MEANS_HOLD && verb == TAI_MEANS_DEFEND));
}

/* "defending" is about the speaker, and "2 pushing mid" about the enemy. False for talk. */
static bool set_mood_of_doing(parser *p)
{
    tai_clause *clause = &p->open;
    if (clause->mood != TAI_MOOD_ORDER || clause->negated) {
        return true;
    }
    if (clause->polite || meaning_at(p, p->at - 1) == TAI_MEANS_YOU) {
        return clause->who.named_count > 0; /* "Vesna you are defending" */
    }
    const bool carrier =
        tai_clause_has(clause, TAI_MEANS_THIEF) || tai_clause_has(clause, TAI_MEANS_CARRIER);
    if (clause->who.count > 0 || carrier || meaning_at(p, p->at) == TAI_MEANS_COMING) {
        clause->mood = TAI_MOOD_SIGHTING;
        return clause->who.named_count == 0;
    }
    clause->mood = TAI_MOOD_CLAIM;
    return !tai_audience_is_given(&clause->who) && !tai_clause_has_object(clause);
}

/* "the attack" and "their def" are things, not orders. */
static bool is_used_as_noun(const parser *p)
{
    const tai_meaning before = meaning_at(p, p->at - 1);
    return p->open.verb == TAI_MEANS_NOTHING && !tai_means_question(meaning_at(p, p->at)) &&
           !pause_before(p, p->at) &&
           (before == TAI_MEANS_THE || before == TAI_MEANS_OURS || before == TAI_MEANS_THEIRS);
}

/* "clear mid" is an order, and "mid clear" a report. */
static bool is_order_to_clear(const parser *p, const tai_term *term)
{
    const int next = next_content(p, p->at + 1, false);
    return term->meaning == TAI_MEANS_CLEAR && !tai_clause_has_object(&p->open) &&
           !term->marks.pause && tai_means_noun(meaning_at(p, next)) &&
           meaning_at(p, next) != TAI_MEANS_HERE && term[1].first_word == term->first_word + 1;
}

static void take_verb(parser *p, const tai_term *term, tai_meaning meaning)
{
    tai_clause *clause = &p->open;
    const tai_meaning verb = is_order_to_clear(p, term) ? TAI_MEANS_PATROL : plain_form(meaning);
    const bool repeats_with_own_object = tai_clause_has_object(clause) &&
                                         meaning_at(p, p->at - 1) == TAI_MEANS_AND &&
                                         tai_audience_is_given(&clause->who);
    if (clause->verb == verb && !clause->negated && !repeats_with_own_object) {
        return;
    }
    if (meaning_at(p, p->at - 1) == TAI_MEANS_THE && clause->verb != TAI_MEANS_NOTHING &&
        !is_helper(clause->verb) && !tai_clause_has_object(clause)) {
        take_unknown(p); /* "look at the score" */
        return;
    }
    if (clause->verb == TAI_MEANS_STOP && !tai_clause_has_object(clause) && !clause->negated &&
        meaning_at(p, p->at - 1) != TAI_MEANS_AND) {
        clause->negated = true;
    } else if (clause->trailing + clause->strange > 0 && !names_a_bot(clause)) {
        begin_talk(p, true);
        return;
    } else if ((clause->verb != TAI_MEANS_NOTHING
                    ? !replaces(p, verb)
                    : clause->mood == TAI_MOOD_CLAIM && tai_clause_has_object(clause) &&
                          !tai_means_doing(meaning)) ||
               (clause->mood == TAI_MOOD_SIGHTING && clause->noun_count > 1 &&
                !tai_means_doing(meaning) && verb != TAI_MEANS_INCOMING)) {
        finish(p);
    }
    const bool first = clause->verb == TAI_MEANS_NOTHING;
    if (is_used_as_noun(p) || (first && tai_means_doing(meaning) && !set_mood_of_doing(p))) {
        begin_talk(p, false);
        return;
    }
    clause->mood =
        verb == TAI_MEANS_INCOMING || verb == TAI_MEANS_CLEAR ? TAI_MOOD_SIGHTING : clause->mood;
    clause->mood = verb == TAI_MEANS_IN_POSITION ? TAI_MOOD_CLAIM : clause->mood;
    clause->who.all |= clause->verb == TAI_MEANS_SIGNAL && !tai_audience_is_given(&clause->who);
    clause->negated |= verb == TAI_MEANS_AVOID;
    clause->doubtful = clause->doubtful > 1 ? clause->doubtful : 0;
    clause->verb = verb;
    clause->verb_term = term;
    clause->asked |= term->asked;
    if (verb == TAI_MEANS_NAME) {
        p->at = p->terms->count; /* the rest is the name */
    }
}

/* Some languages put it after the verb. */
static void take_dont(parser *p)
{
    const int next = next_content(p, p->at + 1, meaning_at(p, p->at + 1) == TAI_MEANS_ALL);
    if (tai_means_verb(meaning_at(p, next))) {
        if (p->open.verb != TAI_MEANS_NOTHING) {
            finish(p);
        }
        /* "nobody is defending", and "nobody defending" too, are complaints. */
        if (tai_means_doing(meaning_at(p, next))) {
            begin_talk(p, false);
            return;
        }
    } else if (next < p->terms->count && !tai_means_noun(meaning_at(p, next))) {
        begin_talk(p, p->open.verb != TAI_MEANS_NOTHING);
        return;
    }
    p->open.negated = true;
}

/* Objects */

static bool is_place_word(tai_meaning meaning)
{
    return meaning == TAI_MEANS_LANDMARK || tai_means_direction(meaning);
}

/* "hold a and b" sends a bot to each. One that is named can go only to the first. */
static bool is_another_place(const parser *p, const tai_term *term)
{
    const bool is_a_base = (term->meaning == TAI_MEANS_OURS || term->meaning == TAI_MEANS_THEIRS) &&
                           meaning_at(p, p->at + 1) == TAI_MEANS_BASE;
    return (is_place_word(term->meaning) || is_a_base) &&
           meaning_at(p, p->at - 1) == TAI_MEANS_AND && p->open.noun_count > 0 &&
           (is_place_word(p->open.nouns[p->open.noun_count - 1]->meaning) ||
            meaning_at(p, p->at - 2) == TAI_MEANS_BASE);
}

static void take_noun(parser *p, const tai_term *term)
{
    tai_clause *clause = &p->open;
    const tai_meaning next = meaning_at(p, p->at + 1);
    const bool is_subject = term->meaning == TAI_MEANS_ENEMY &&
                            ((term->said == TAI_MEANS_THEY &&
                              (clause->verb != TAI_MEANS_HUNT || tai_clause_has_object(clause))) ||
                             next == TAI_MEANS_IS || next == TAI_MEANS_CHAT ||
                             tai_means_doing(next) || next == TAI_MEANS_NEED);
    if (clause->mood == TAI_MOOD_ORDER && clause->verb != TAI_MEANS_WHERE && has_content(clause) &&
        is_subject) {
        finish(p);
    }
    if (is_another_place(p, term)) {
        const tai_clause first = *clause;
        finish(p);
        *clause = (tai_clause){.mood = first.mood,
                               .who = {.count = first.who.count > 0 ? first.who.count : 1,
                                       .more = first.who.count == 0},
                               .verb = first.verb,
                               .verb_term = first.verb_term,
                               .negated = first.negated,
                               .for_a_human = first.who.named_count > 0};
    }
    if (!has_content(clause) && term->meaning == TAI_MEANS_ME && tai_means_verb(next) &&
        !clause->directed) {
        clause->mood = TAI_MOOD_CLAIM;
        return;
    }
    if (!has_content(clause) && term->meaning == TAI_MEANS_ENEMY &&
        (clause->doubtful == 0 || term->said == TAI_MEANS_THEY)) {
        clause->mood = TAI_MOOD_SIGHTING;
    }
    if (clause->trailing == 0 && clause->noun_count < TAI_MAX_NOUNS) {
        clause->nouns[clause->noun_count++] = term;
        clause->asked |= term->asked;
    }
}

/* False unless a run of numbers begins here. */
static bool take_coordinates(parser *p)
{
    tai_clause *clause = &p->open;
    int count = 0;
    while (meaning_at(p, p->at + count) == TAI_MEANS_NUMBER) {
        count++;
    }
    if (count < 2) {
        return false;
    }
    if (count > 3 || clause->verb == TAI_MEANS_NOTHING || clause->coordinate_count > 0) {
        clause->strange += count;
    } else {
        clause->coordinate_count = count;
        for (int i = 0; i < count; i++) {
            clause->coordinates[i] = p->terms->list[p->at + i].number;
        }
    }
    p->at += count - 1;
    return true;
}

/* Who */

/* Do the addressees that begin here belong to what follows them? */
static bool leads_on(const parser *p)
{
    const int next = next_content(p, p->at, true);
    const tai_meaning meaning = meaning_at(p, next);
    bool paused = false;
    for (int i = p->at + 1; i <= next && i < p->terms->count; i++) {
        paused = pause_before(p, i) || (paused && !tai_means_who(meaning_at(p, i - 1)));
    }
    const bool ends_own_clause =
        paused && !pause_before(p, p->at) && !tai_audience_is_given(&p->open.who);
    const bool is_subject = next < p->terms->count && p->terms->list[next].said == TAI_MEANS_THEY;
    /* In "...Vesna ur low" it is "you are", and owns nothing. */
    const bool owns_nothing = meaning == TAI_MEANS_OURS && !tai_means_noun(meaning_at(p, next + 1));
    return !ends_own_clause &&
           !((is_subject || owns_nothing) && p->open.verb != TAI_MEANS_NOTHING) &&
           (tai_means_verb(meaning) || tai_means_noun(meaning) || meaning == TAI_MEANS_DONT ||
            meaning == TAI_MEANS_AWAIT);
}

/* "follow Vesna" is about her, and "hold Vesna" is for her. */
static bool is_object(const parser *p, const tai_term *term)
{
    const tai_clause *clause = &p->open;
    const tai_player *mate = tai_teammate(&p->ai->knowledge, term->player);
    const tai_meaning verb = clause->verb;
    /* Without teams, one bot can be sent after another. */
    const bool is_quarry = p->ai->game->mode->teamless && !tai_clause_has_object(clause) &&
                           !pause_before(p, p->at) &&
                           (verb == TAI_MEANS_HUNT || verb == TAI_MEANS_ATTACK);
    if (!mate || is_quarry) {
        return true;
    }
    if (verb == TAI_MEANS_DROP && !pause_before(p, p->at)) {
        return !mate->is_bot || meaning_at(p, p->at - 1) == TAI_MEANS_TO ||
               (tai_audience_is_given(&clause->who) && !tai_clause_has_object(clause));
    }
    if (tai_clause_has_object(clause) || pause_before(p, p->at) ||
        (term->mere_start && !tai_audience_is_given(&clause->who))) {
        return false;
    }
    if (verb == TAI_MEANS_DEFEND) {
        return !leads_on(p) && (tai_audience_is_given(&clause->who) || !mate->is_bot ||
                                p->ai->game->field.player_objectives > 0);
    }
    /* A phrase such as "watch my back" has its object in it. */
    const bool complete =
        clause->verb_term && clause->verb_term[1].first_word > clause->verb_term->first_word + 1;
    return ((verb == TAI_MEANS_FOLLOW || verb == TAI_MEANS_HELP) && !complete) ||
           verb == TAI_MEANS_COVER || verb == TAI_MEANS_ESCORT || verb == TAI_MEANS_WHERE ||
           (meaning_at(p, p->at - 1) == TAI_MEANS_TO &&
            (verb != TAI_MEANS_NOTHING || tai_audience_is_given(&clause->who)) &&
            verb != TAI_MEANS_NEED);
}

static void add_name(parser *p, const tai_term *term)
{
    tai_audience *who = &p->open.who;
    const tai_recruit *recruit =
        tai_team_ai_recruit_of(p->ai, tai_teammate(&p->ai->knowledge, term->player));
    if (!recruit) {
        p->open.for_a_human = true;
        return;
    }
    who->all &= who->except;
    who->named[who->named_count++] = recruit;
    who->named_in_full |= !term->mere_start;
    who->ambiguous = term->rival.bits != 0 && !who->ambiguous ? term : who->ambiguous;
}

static void add_addressee(parser *p, const tai_term *term)
{
    tai_audience *who = &p->open.who;
    switch (term->meaning) {
    case TAI_MEANS_PLAYER:
        add_name(p, term);
        break;
    case TAI_MEANS_NUMBER:
        who->count = (int)term->number;
        break;
    case TAI_MEANS_HALF:
        who->count = (p->ai->bot_count + 1) / 2;
        break;
    case TAI_MEANS_SOMEONE:
    case TAI_MEANS_MORE:
        who->count = who->count > 0 ? who->count : 1;
        who->more = true;
        p->open.polite |= term->meaning == TAI_MEANS_SOMEONE;
        break;
    case TAI_MEANS_EXCEPT:
        who->all = who->except = true;
        break;
    default:
        who->all |= who->named_count == 0 &&
                    (term->meaning == TAI_MEANS_ALL || term->meaning == TAI_MEANS_REST);
        who->attackers |= term->meaning == TAI_MEANS_ATTACKERS;
        who->defenders |= term->meaning == TAI_MEANS_DEFENDERS;
    }
}

static bool is_unfit_addressee(const parser *p, const tai_term *term)
{
    if (term->meaning == TAI_MEANS_NUMBER) {
        return term->number < 1.0F || term->number > (float)LARGEST_COUNT ||
               term->number != floorf(term->number);
    }
    const bool bots_as_topic = meaning_at(p, p->at - 1) == TAI_MEANS_THE && !has_content(&p->open);
    return bots_as_topic || (term->mere_start && !leads_on(p));
}

static bool is_group(tai_meaning meaning)
{
    return meaning == TAI_MEANS_ATTACKERS || meaning == TAI_MEANS_DEFENDERS;
}

/* As in "send two to b", and "they have 2 mid". */
static bool continues_clause(const parser *p, const tai_term *who)
{
    const tai_clause *clause = &p->open;
    const bool unbroken = !pause_before(p, p->at);
    if (unbroken && !tai_clause_has_object(clause) && is_helper(clause->verb) &&
        clause->who.named_count == 0 &&
        (clause->verb == TAI_MEANS_NEED || !tai_audience_is_given(&clause->who))) {
        return true;
    }
    const bool only_enemies =
        clause->player ? clause->noun_count == 0
                       : clause->noun_count == 1 && tai_clause_has(clause, TAI_MEANS_ENEMY);
    const bool all_of_them = who->meaning == TAI_MEANS_ALL && only_enemies && unbroken;
    const bool is_a_count =
        clause->who.count == 0 && (who->meaning == TAI_MEANS_NUMBER || all_of_them);
    return clause->mood == TAI_MOOD_SIGHTING && (is_a_count || who->meaning == TAI_MEANS_MORE);
}

static void take_who(parser *p, const tai_term *term)
{
    tai_clause *clause = &p->open;
    if (term->meaning == TAI_MEANS_NUMBER && take_coordinates(p)) {
        return;
    }
    if (term->meaning == TAI_MEANS_PLAYER && is_object(p, term)) {
        const bool is_target =
            has_content(clause) || (clause->directed && tai_audience_is_given(&clause->who));
        clause->mood = is_target ? clause->mood : TAI_MOOD_SIGHTING;
        clause->player = clause->player ? clause->player : term;
        return;
    }
    if (is_unfit_addressee(p, term)) {
        take_unknown(p);
        return;
    }
    if (is_group(term->meaning) && !tai_means_verb(meaning_at(p, p->at + 1)) &&
        (clause->verb == TAI_MEANS_NEED || (!has_content(clause) && clause->who.count > 0))) {
        take_verb(p, term,
                  term->meaning == TAI_MEANS_ATTACKERS ? TAI_MEANS_ATTACK : TAI_MEANS_DEFEND);
        return;
    }
    if (clause->verb == TAI_MEANS_AVOID && !tai_clause_has_object(clause) &&
        (term->meaning == TAI_MEANS_NUMBER || term->meaning == TAI_MEANS_SOMEONE)) {
        clause->verb = TAI_MEANS_NEED; /* "leave one at b" */
        clause->negated = false;
    }
    const bool counts_a_group =
        term->meaning == TAI_MEANS_NUMBER && is_group(meaning_at(p, p->at + 1));
    if (has_content(clause) && !continues_clause(p, term) && (counts_a_group || leads_on(p))) {
        finish(p);
    }
    add_addressee(p, term);
}

/* The pass */

static void take(parser *p, const tai_term *term)
{
    tai_clause *clause = &p->open;
    switch (term->meaning) {
    case TAI_MEANS_NOTHING:
        take_unknown(p);
        break;
    case TAI_MEANS_I:
        finish(p);
        clause->mood = TAI_MOOD_CLAIM;
        break;
    case TAI_MEANS_AWAIT:
        clause->on_signal = true;
        clause->asked |= term->asked;
        break;
    case TAI_MEANS_TO:
        clause->directed = true;
        clause->located = term->said == TAI_MEANS_ON;
        break;
    case TAI_MEANS_DONT:
        take_dont(p);
        break;
    case TAI_MEANS_LAUGH:
        p->done->amid_talk = true;
        break;
    case TAI_MEANS_PLEASE:
        clause->polite = true;
        break;
    case TAI_MEANS_IS:
        take_is(p);
        break;
    case TAI_MEANS_WE:
        take_we(p);
        break;
    case TAI_MEANS_ASIDE:
        take_aside(p);
        break;
    case TAI_MEANS_ASK:
        begin_talk(p, clause->verb != TAI_MEANS_NOTHING && tai_clause_has_object(clause));
        p->state = SKIPPING_QUESTION;
        break;
    case TAI_MEANS_CHAT:
        take_chat(p);
        break;
    default:
        if (tai_means_verb(term->meaning)) {
            take_verb(p, term, term->meaning);
        } else if (tai_means_noun(term->meaning)) {
            take_noun(p, term);
        } else if (tai_means_who(term->meaning)) {
            take_who(p, term);
        }
    }
}

/* A pause ends a clause, unless only its addressees or a "please" are still to come. */
static bool ends_at_pause(const parser *p)
{
    if (!pause_before(p, p->at) || !has_content(&p->open)) {
        return pause_before(p, p->at) && p->open.mood == TAI_MOOD_CLAIM;
    }
    const int next = next_content(p, p->at, false);
    const tai_meaning meaning = meaning_at(p, next);
    const bool only_place = p->open.verb == TAI_MEANS_NOTHING && tai_means_noun(meaning);
    const bool only_who = tai_means_who(meaning) && !tai_audience_is_given(&p->open.who) &&
                          next_content(p, next, true) == p->terms->count;
    return next < p->terms->count && !only_who && !only_place;
}

void tai_grammar_parse(const tai_team_ai *ai, const tai_terms *terms, tai_clauses *clauses)
{
    parser p = {.ai = ai, .terms = terms, .done = clauses};
    clauses->count = 0;
    clauses->amid_talk = false;
    for (; p.at < terms->count; p.at++) {
        const bool skips = p.state != READING && !resumes(&p);
        const tai_meaning meaning = terms->list[p.at].meaning;
        p.after_is = meaning == TAI_MEANS_IS ||
                     (p.after_is && !pause_before(&p, p.at) && (skips || !tai_means_verb(meaning)));
        if (skips) {
            continue;
        }
        p.state = READING;
        if (ends_at_pause(&p)) {
            finish(&p);
        }
        take(&p, &terms->list[p.at]);
    }
    finish(&p);
}

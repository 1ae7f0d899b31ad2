#include "teamai/orders/terms.h"

#include "teamai/roster/sections.h"

#include <limits.h>
#include <string.h>

enum { TELLING_LENGTH = 7 };

/* How well some words fit a player's name, from the worst. */
typedef enum fit { NO_FIT, STARTS_A_LATER_WORD, STARTS_THE_NAME, IS_A_WORD, IS_THE_NAME } fit;

/* What has been found out about one word of the line. */
typedef struct finding {
    tai_typo typo;
    char meant[TAI_WORD_SIZE];

    tai_meaning meaning; /* of the longest phrase that starts here, */
    int phrase_length;   /* in words */
    tai_meaning alone;   /* of the word by itself */
    bool is_stress;
    tai_meaning noun; /* that the word can also be, as "bot" is the bottom; or NOTHING */

    fit fit; /* of the best name that starts here */
    int name_length;
    tai_player_id player, rival;

    bool in_landmark, in_whole_landmark, is_whole_landmark, in_weapon;
} finding;

typedef struct reading {
    const tai_team_ai *ai;
    const tai_landmarks *landmarks;
    tai_dialect dialect;
    tai_words words;
    finding found[TAI_MAX_WORDS];
} reading;

/* Spelling */

static bool starts_with(const char *word, const char *start)
{
    return strncmp(word, start, strlen(start)) == 0;
}

/* A word that only marks talk is known when it is spelt right, but nothing is corrected to it. */
typedef enum pull { TALK, WORD, BOTS_NAME } pull;

static void compare(reading *read, const char *known, pull kind)
{
    for (int i = 0; i < read->words.count; i++) {
        finding *found = &read->found[i];
        if (found->typo == TAI_TYPO_NONE) {
            continue;
        }
        const tai_typo typo = (kind == BOTS_NAME ? tai_words_typo_of_name
                                                 : tai_words_typo)(read->words.list[i].text, known);
        if (typo < found->typo && (kind != TALK || typo <= TAI_TYPO_REPEATS)) {
            found->typo = typo;
            memcpy(found->meant, known, strlen(known) + 1);
        }
    }
}

static void compare_with_name(reading *read, const char *name, bool may_be_shortened)
{
    tai_words words;
    tai_words_split(&words, name);
    for (const tai_token *word = words.list; word < words.list + words.count; word++) {
        compare(read, word->text, may_be_shortened ? BOTS_NAME : WORD);
        for (int i = 0; may_be_shortened && i < read->words.count; i++) {
            if (starts_with(word->text, read->words.list[i].text)) {
                read->found[i].typo = TAI_TYPO_NONE;
            }
        }
    }
}

/* No typo moves a word's first letter by more than one place, and that rules out most words. */
static void compare_with_phrase(reading *read, const tai_phrase *phrase,
                                const bool initials[UCHAR_MAX + 1])
{
    for (const char *at = phrase->text; *at != '\0';) {
        size_t length = 1;
        while (at[length] != '\0' && at[length] != ' ') {
            length++;
        }
        if (initials[(unsigned char)at[0]] || initials[(unsigned char)at[1]]) {
            char word[TAI_WORD_SIZE] = "";
            memcpy(word, at, length);
            compare(read, word, phrase->meaning < TAI_MEANS_LAUGH ? WORD : TALK);
        }
        at += length + (at[length] == ' ');
    }
}

static void correct_spelling(reading *read)
{
    const tai_knowledge *knowledge = &read->ai->knowledge;
    const tai_scene *scene = knowledge->scene;
    bool initials[UCHAR_MAX + 1] = {false};
    for (int i = 0; i < read->words.count; i++) {
        double number = 0;
        const bool numeral = tai_text_number(read->words.list[i].text, &number);
        read->found[i].typo = numeral ? TAI_TYPO_NONE : TAI_TYPO_TOO_GREAT;
        initials[(unsigned char)read->words.list[i].text[0]] = true;
    }
    int cursor = 0;
    for (const tai_phrase *phrase; (phrase = tai_dialect_next(&read->dialect, &cursor)) != NULL;) {
        compare_with_phrase(read, phrase, initials);
    }
    for (tai_score_line line = {0}; (line = tai_scoreboard_next(knowledge, line.id)).present;) {
        compare_with_name(read, line.name, line.team == knowledge->team && !line.is_human);
    }
    for (int i = 0; i < read->landmarks->count; i++) {
        compare_with_name(read, read->landmarks->list[i].name, false);
    }
    for (int i = 0; i < scene->weapon_slots; i++) {
        compare_with_name(read, scene->weapons[i].name, false);
    }
    for (int i = 0; i < read->words.count; i++) {
        if (read->found[i].typo != TAI_TYPO_NONE && read->found[i].typo != TAI_TYPO_TOO_GREAT) {
            memcpy(read->words.list[i].text, read->found[i].meant, TAI_WORD_SIZE);
        }
    }
}

/* Phrases and names */

/* Its length in the line's words, if the line has it from `at` on with no pause inside; else 0.
 * Words of stress may interrupt it, as in "is anyone even defending". */
static int match_phrase(const reading *read, const tai_words *words, int at, const char *phrase)
{
    for (int i = at; i < words->count; i++) {
        const size_t length = strlen(words->list[i].text);
        const bool fits = starts_with(phrase, words->list[i].text);
        if (fits && phrase[length] == '\0') {
            return i + 1 - at;
        }
        const bool goes_on = fits && phrase[length] == ' ';
        if (words->list[i].marks.pause || !(goes_on || (i > at && read->found[i].is_stress))) {
            break;
        }
        phrase += goes_on ? length + 1 : 0;
    }
    return 0;
}

static void find_phrases_in(reading *read, const tai_words *words)
{
    int cursor = 0;
    for (const tai_phrase *phrase; (phrase = tai_dialect_next(&read->dialect, &cursor)) != NULL;) {
        for (int at = 0; at < words->count && phrase->meaning != TAI_MEANS_SPELLING; at++) {
            finding *found = &read->found[at];
            const int length = phrase->text[0] == words->list[at].text[0]
                                   ? match_phrase(read, words, at, phrase->text)
                                   : 0;
            const bool is_numeral =
                length == 1 && read->words.list[at].text[0] <= '9' && words != &read->words;
            found->alone = length == 1 && !is_numeral ? phrase->meaning : found->alone;
            if (length > 0 && length >= found->phrase_length && !is_numeral) {
                found->noun = tai_means_noun(phrase->meaning) ? phrase->meaning : found->noun;

                found->meaning = phrase->meaning;
                found->phrase_length = length;
            }
        }
    }
}

/* "go on" and "watch this" are talk, but not in "go on def" and "watch this door". */
static bool is_broken_idiom(const reading *read, int at)
{
    const finding *found = &read->found[at];
    const tai_meaning next = found[2].meaning;
    const bool is_idiom = found->phrase_length == 2 && tai_means_verb(found->alone) &&
                          (found->meaning == TAI_MEANS_CHAT || found->meaning == TAI_MEANS_FILLER);
    const bool has_object = next == TAI_MEANS_DEFEND || next == TAI_MEANS_ATTACK ||
                            next == TAI_MEANS_FLAG || tai_means_direction(next);
    return is_idiom && !read->words.list[at + 1].marks.pause &&
           ((tai_means_noun(found[1].meaning) && found[1].phrase_length > 1) ||
            (found[1].alone == TAI_MEANS_ON && has_object));
}

/* The line is read twice: with "u" written out as "you", and then as it stands, which wins a tie.
 * A "4" is written out only within a longer phrase. */
static void find_phrases(reading *read)
{
    tai_words written_out = read->words;
    bool differs = false;
    int cursor = 0;
    for (const tai_phrase *phrase; (phrase = tai_dialect_next(&read->dialect, &cursor)) != NULL;) {
        for (int at = 0; phrase->meaning == TAI_MEANS_SPELLING && at < read->words.count; at++) {
            const char *word = read->words.list[at].text;
            if (starts_with(phrase->text, word) && phrase->text[strlen(word)] == ' ') {
                tai_text_copy(written_out.list[at].text, TAI_WORD_SIZE,
                              phrase->text + strlen(word) + 1);
                differs = true;
            }
        }
    }
    for (int at = 0; at < read->words.count; at++) {
        read->found[at].is_stress =
            tai_dialect_meaning(&read->dialect, read->words.list[at].text) == TAI_MEANS_STRESS;
    }
    if (differs) {
        find_phrases_in(read, &written_out);
    }
    find_phrases_in(read, &read->words);
    for (int at = 0; at + 2 < read->words.count; at++) {
        if (is_broken_idiom(read, at)) {
            read->found[at].meaning = read->found[at].alone;
            read->found[at].phrase_length = 1;
        }
    }
}

static fit fit_of(const tai_words *words, int at, const tai_words *name, bool may_be_shortened)
{
    if (tai_words_have_at(words, at, name)) {
        return IS_THE_NAME;
    }
    fit best = NO_FIT;
    for (int i = name->count - 1; i >= 0; i--) {
        if (strcmp(name->list[i].text, words->list[at].text) == 0) {
            return IS_A_WORD;
        }
        if (may_be_shortened && starts_with(name->list[i].text, words->list[at].text)) {
            best = i == 0 ? STARTS_THE_NAME : STARTS_A_LATER_WORD;
        }
    }
    return best;
}

/* Of two players with one name, a teammate is meant. */
static void find_player(reading *read, const tai_score_line *player)
{
    const tai_knowledge *knowledge = &read->ai->knowledge;
    const bool ours = player->team == knowledge->team;
    tai_words name;
    tai_words_split(&name, player->name);
    for (int at = 0; at < read->words.count; at++) {
        finding *found = &read->found[at];
        const fit own = fit_of(&read->words, at, &name, ours && !player->is_human);
        const int length = own == IS_THE_NAME ? name.count : 1;
        if (own == NO_FIT || own < found->fit || length < found->name_length) {
            continue;
        }
        const bool tied = own == found->fit && length == found->name_length;
        const bool other_is_ours = tai_teammate(knowledge, found->player) != NULL;
        if (!tied || (ours && !other_is_ours)) {
            found->fit = own;
            found->name_length = length;
            found->player = player->id;
            found->rival = (tai_player_id){0};
        } else if (ours == other_is_ours && found->rival.bits == 0) {
            found->rival = player->id;
        }
    }
}

static void find_name(reading *read, const char *text, bool of_weapon)
{
    tai_words name;
    tai_words_split(&name, text);
    for (int at = 0; at < read->words.count; at++) {
        const fit own = fit_of(&read->words, at, &name, false);
        read->found[at].in_weapon |=
            of_weapon && tai_words_abbreviate(&name, read->words.list[at].text);
        *(of_weapon ? &read->found[at].in_weapon : &read->found[at].in_landmark) |= own != NO_FIT;
        read->found[at].is_whole_landmark |= !of_weapon && own == IS_THE_NAME && name.count == 1;
        for (int i = 0; !of_weapon && own == IS_THE_NAME && name.count > 1 && i < name.count; i++) {
            read->found[at + i].in_whole_landmark = true;
        }
    }
}

static void find_names(reading *read)
{
    const tai_knowledge *knowledge = &read->ai->knowledge;
    for (tai_score_line line = {0}; (line = tai_scoreboard_next(knowledge, line.id)).present;) {
        if (line.team != TAI_TEAM_NONE) {
            find_player(read, &line);
        }
    }
    for (int i = 0; i < read->landmarks->count; i++) {
        find_name(read, read->landmarks->list[i].name, false);
    }
    for (int i = 0; i < knowledge->scene->weapon_slots; i++) {
        find_name(read, knowledge->scene->weapons[i].name, true);
    }
}

/* Words with two meanings */

/* NOTHING past the end. */
static tai_meaning meaning_at(const reading *read, int at)
{
    return at < read->words.count ? read->found[at].meaning : TAI_MEANS_NOTHING;
}

/* A player may be called Rush or Mid. That is a name before a verb, and after one that takes a
 * player. */
static bool is_name(const reading *read, int at, tai_meaning before)
{
    const finding *found = &read->found[at];
    if (found->name_length > found->phrase_length && found->name_length > 1) {
        return true;
    }
    if (found->fit == NO_FIT || found->phrase_length > found->name_length) {
        return false;
    }
    if (found->meaning == TAI_MEANS_NOTHING && !found->in_landmark && !found->in_weapon) {
        double number = 0;
        return found->fit == IS_THE_NAME || !tai_text_number(read->words.list[at].text, &number);
    }
    if (found->fit != IS_THE_NAME || found->meaning == TAI_MEANS_ALL ||
        found->meaning == TAI_MEANS_ME) {
        return false;
    }
    const tai_meaning next = meaning_at(read, at + found->name_length);
    const bool ours = tai_teammate(&read->ai->knowledge, found->player) != NULL;
    const bool no_place = !found->in_landmark && (read->ai->game->field.player_objectives > 0 ||
                                                  !tai_means_noun(found->meaning));
    if ((before == TAI_MEANS_ATTACK || before == TAI_MEANS_DEFEND) && no_place &&
        (found->meaning < TAI_MEANS_I || found->meaning == TAI_MEANS_CHAT)) {
        return true;
    }
    const int after = at + found->name_length;
    const bool in_list = after < read->words.count && read->found[after].fit == IS_THE_NAME &&
                         !tai_means_verb(found->meaning) && at == 0;
    return ours ? in_list ||
                      (tai_means_verb(next) && next != found->meaning && !tai_means_verb(before)) ||
                      before == TAI_MEANS_FOLLOW
                : before == TAI_MEANS_HUNT;
}

/* "take a" is about point A, and "take a gun" is not. */
static bool is_article(const reading *read, int at, tai_meaning before)
{
    const tai_meaning next = meaning_at(read, at + 1);
    if (read->found[at].meaning != TAI_MEANS_THE || at + 1 == read->words.count ||
        read->words.list[at].marks.pause) {
        return false;
    }
    const finding *after = &read->found[at + 1];
    double number = 0;
    if (next == TAI_MEANS_NOTHING) {
        return !after->in_landmark && after->fit < IS_A_WORD &&
               !tai_text_number(read->words.list[at + 1].text, &number);
    }
    return next == TAI_MEANS_CHAT || next == TAI_MEANS_FLAG || tai_means_item(next) ||
           (before == TAI_MEANS_NEED &&
            (next == TAI_MEANS_DEFENDERS || next == TAI_MEANS_ATTACKERS || tai_means_verb(next)));
}

static bool is_landmark(const reading *read, int at, tai_meaning before)
{
    const finding *found = &read->found[at];
    const bool letter = read->words.list[at].text[1] == '\0';
    if (found->is_whole_landmark && found->phrase_length == 1 && tai_means_little(found->meaning)) {
        return before != TAI_MEANS_NOTHING && !tai_means_noun(before);
    }
    if (!found->in_landmark || tai_means_noun(found->meaning)) {
        return false;
    }
    if (found->in_whole_landmark) {
        return letter || found->meaning != TAI_MEANS_THE;
    }
    double number = 0;
    if (tai_text_number(read->words.list[at].text, &number)) {
        return (tai_means_verb(before) || before == TAI_MEANS_TO) && at + 1 == read->words.count;
    }
    return found->phrase_length <= 1 &&
           (found->meaning == TAI_MEANS_NOTHING || (letter && !is_article(read, at, before)) ||
            (found->meaning == TAI_MEANS_CHAT && before != TAI_MEANS_NOTHING));
}

/* "go bot" is about a place, and "bot go" about who. */
static tai_meaning meaning_in_place(const reading *read, int at, tai_meaning before)
{
    const finding *found = &read->found[at];
    if (found->meaning == TAI_MEANS_ON || found->meaning == TAI_MEANS_THEY) {
        return found->meaning == TAI_MEANS_ON ? TAI_MEANS_TO : TAI_MEANS_ENEMY;
    }
    if (found->meaning == TAI_MEANS_STRESS) {
        return TAI_MEANS_FILLER;
    }
    if (tai_means_direction(found->noun) && found->phrase_length == 1 &&
        meaning_at(read, at + 1) == TAI_MEANS_ROUTE) {
        return found->noun;
    }
    const bool is_object =
        (tai_means_verb(before) && before != TAI_MEANS_FOLLOW && before != TAI_MEANS_STOP) ||
        before == TAI_MEANS_TO || before == TAI_MEANS_NUMBER || before == TAI_MEANS_THIEF ||
        before == TAI_MEANS_ENEMY || before == TAI_MEANS_IS;
    const bool gives_way =
        found->meaning == TAI_MEANS_YOU ||
        (found->meaning == TAI_MEANS_FILLER && (tai_means_verb(before) || before == TAI_MEANS_TO));
    return gives_way && found->phrase_length == 1 && found->noun != TAI_MEANS_NOTHING &&
                   is_object && !tai_means_verb(meaning_at(read, at + 1))
               ? found->noun
               : found->meaning;
}

/* Returns its number of words. */
static int read_term(const reading *read, int at, tai_meaning before, tai_term *term)
{
    const finding *found = &read->found[at];
    int length = 1;
    double number = 0;
    *term = (tai_term){.first_word = at};
    memcpy(term->text, read->words.list[at].text, sizeof term->text);
    if (is_name(read, at, before)) {
        term->meaning = TAI_MEANS_PLAYER;
        term->player = found->player;
        term->rival = found->rival;
        term->mere_start = found->fit < IS_A_WORD;
        length = found->name_length;
    } else if (is_landmark(read, at, before)) {
        term->meaning = TAI_MEANS_LANDMARK;
    } else if (found->meaning >= TAI_MEANS_ONE && found->meaning <= TAI_MEANS_FIVE) {
        term->meaning = TAI_MEANS_NUMBER;
        term->number = (float)(1 + found->meaning - TAI_MEANS_ONE);
        length = found->phrase_length;
    } else if (found->meaning != TAI_MEANS_NOTHING) {
        term->said = found->meaning;
        term->meaning = meaning_in_place(read, at, before);
        length = found->phrase_length;
    } else if (tai_text_number(term->text, &number) && fabs(number) < 1e9) {
        term->meaning = TAI_MEANS_NUMBER;
        term->number = (float)number;
    } else if (found->in_weapon) {
        term->meaning = TAI_MEANS_ARM;
    }
    term->marks = read->words.list[at + length - 1].marks;
    return length;
}

/* As an object, "it" is the last thing that the line has named. If that is our flag, it has been
 * lost. */
static void resolve_it(const tai_terms *terms, tai_term *it)
{
    it->meaning = TAI_MEANS_FILLER;
    for (const tai_term *term = terms->list;
         term < it && (tai_means_verb(it[-1].meaning) || it[-1].said == TAI_MEANS_ON); term++) {
        const bool ours = term > terms->list && term[-1].meaning == TAI_MEANS_OURS;
        if (term->meaning == TAI_MEANS_FLAG || term->meaning == TAI_MEANS_BOMB ||
            term->meaning == TAI_MEANS_LANDMARK) {
            it->meaning = ours && term->meaning == TAI_MEANS_FLAG && it[-1].meaning == TAI_MEANS_GET
                              ? TAI_MEANS_THIEF
                              : term->meaning;
            memcpy(it->text, term->text, sizeof it->text);
        }
    }
}

/* Returns how badly the dialect fits: 0 if it knows every word as it was typed. */
static int read_in(const tai_team_ai *ai, const tai_landmarks *landmarks, tai_terms *terms)
{
    reading read = {
        .ai = ai, .landmarks = landmarks, .dialect = terms->dialect, .words = terms->words};
    correct_spelling(&read);
    find_phrases(&read);
    find_names(&read);
    int misfit = 0;
    terms->count = 0;
    for (int at = 0; at < read.words.count;) {
        const tai_meaning before =
            terms->count > 0 ? terms->list[terms->count - 1].meaning : TAI_MEANS_NOTHING;
        tai_term *term = &terms->list[terms->count++];
        const bool misspelt = read.found[at].typo != TAI_TYPO_NONE;
        at += read_term(&read, at, before, term);
        if (term->meaning == TAI_MEANS_IT) {
            resolve_it(terms, term);
        }
        /* A short word is a typo away from something in any language, so that proves nothing. */
        const bool unknown = term->meaning == TAI_MEANS_NOTHING || term->mere_start;
        misfit += unknown || (misspelt && strlen(term->text) < TELLING_LENGTH) ? 2 : misspelt;
    }
    bool asked = false;
    for (int i = terms->count - 1; i >= 0; i--) {
        const tai_term *term = &terms->list[i];
        const bool is_tag =
            term->meaning == TAI_MEANS_YES || term->meaning == TAI_MEANS_PLEASE; /* "def ok?" */
        asked = term->marks.pause ? term->marks.question && !is_tag : asked;
        terms->list[i].asked = asked;
    }
    return misfit;
}

bool tai_terms_read(const tai_team_ai *ai, const tai_landmarks *landmarks, const char *line,
                    tai_terms *terms)
{
    terms->dialect =
        (tai_dialect){&ai->game->lexicon, ai->roster ? &ai->roster->words : NULL, TAI_ENGLISH};
    if (!tai_words_split(&terms->words, line)) {
        return false;
    }
    int least = read_in(ai, landmarks, terms);
    tai_terms other = {.dialect = terms->dialect, .words = terms->words};
    while (least > 0 && other.dialect.language++ < ai->game->lexicon.last_language) {
        const int misfit = read_in(ai, landmarks, &other);
        if (misfit < least) {
            least = misfit;
            *terms = other;
        }
    }
    return true;
}

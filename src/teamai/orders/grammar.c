#include "teamai/orders/grammar.h"

#include <string.h>

typedef enum object { NO_OBJECT, ANY_OBJECTIVE, FLAG_OR_BASE, TEAMMATE, SPOT } object;

typedef struct wording {
    const char *phrase;
    tai_verb verb;
    object takes; /* "get" and "guard" are orders only with FLAG_OR_BASE: not so "get ready" */
} wording;

/* Longer phrases come before their own beginnings. */
static const wording VERBS[] = {
    {"follow me", TAI_VERB_FOLLOW, NO_OBJECT},
    {"follow", TAI_VERB_FOLLOW, TEAMMATE},
    {"cover me", TAI_VERB_FOLLOW, NO_OBJECT},
    {"come here", TAI_VERB_FOLLOW, NO_OBJECT},
    {"defend me", TAI_VERB_FOLLOW, NO_OBJECT},
    {"guard me", TAI_VERB_FOLLOW, NO_OBJECT},
    {"hold this position", TAI_VERB_HOLD, NO_OBJECT},
    {"hold your position", TAI_VERB_HOLD, NO_OBJECT},
    {"hold position", TAI_VERB_HOLD, SPOT},
    {"hold here", TAI_VERB_HOLD, NO_OBJECT},
    {"hold", TAI_VERB_HOLD, SPOT},
    {"stay here", TAI_VERB_HOLD, NO_OBJECT},
    {"stay", TAI_VERB_HOLD, NO_OBJECT},
    {"wait here", TAI_VERB_HOLD, NO_OBJECT},
    {"defend here", TAI_VERB_HOLD, NO_OBJECT},
    {"guard here", TAI_VERB_HOLD, NO_OBJECT},
    {"attack", TAI_VERB_ATTACK, ANY_OBJECTIVE},
    {"get", TAI_VERB_ATTACK, FLAG_OR_BASE},
    {"defend", TAI_VERB_DEFEND, ANY_OBJECTIVE},
    {"def", TAI_VERB_DEFEND, ANY_OBJECTIVE},
    {"guard", TAI_VERB_DEFEND, FLAG_OR_BASE},
    {"freelance", TAI_VERB_FREELANCE, NO_OBJECT},
    {"roam", TAI_VERB_FREELANCE, NO_OBJECT},
    {"dismiss", TAI_VERB_DISMISS, NO_OBJECT},
    {"dismissed", TAI_VERB_DISMISS, NO_OBJECT},
    {"status", TAI_VERB_STATUS, NO_OBJECT},
    {"help", TAI_VERB_HELP, NO_OBJECT},
};

static const char EVERYONE[] = "all everyone everybody bots team";
static const char OPENERS[] = "please pls plz ok okay hey go now";
/* The split leaves "d" and "p" of the faces :D and :P. */
static const char CLOSERS[] = "please pls plz now thanks thx xd d p <3";

/* After a verb, these show that it was a noun or an idiom: "Vesna attack was great". */
static const char NOT_OBJECTS[] = "is was are were has had will would on";

/* "I defend" and "no, hold" are talk, even on a team with an Ilse and a Nora. */
static const char TALK[] = "a an i im we you u he she it they me my our the no not dont never do "
                           "can to go so ok or on in is be us ur lol gg bad nice good need will";

static const char OBJECTIVE_NOUNS[] = "flag base objective point";

static bool is_tag_end(char byte)
{
    return byte != '\0' && strchr(" ])}>|-_=*.:#", byte) != NULL;
}

/* 2 if `word` starts the name, 1 if it starts a later part such as what follows a clan tag. */
static int start_quality(const char *name, const char *word)
{
    if (tai_text_starts_with(name, word)) {
        return 2;
    }
    for (const char *at = name; *at != '\0'; at++) {
        if (is_tag_end(*at) && tai_text_starts_with(at + 1, word)) {
            return 1;
        }
    }
    return 0;
}

/* The longest whole name at `at` among the team's players. Returns its number of words. */
static int whole_name(const tai_team_ai *ai, const tai_words *words, int at,
                      const tai_player **owner)
{
    int longest = 0;
    for (const tai_player *player = NULL;
         (player = tai_next_teammate(&ai->knowledge, player)) != NULL;) {
        const int length = tai_words_match(words, at, player->name);
        if (length > longest) {
            longest = length;
            *owner = player;
        }
    }
    return longest;
}

/* The same, but it also knows a bot's name without its clan tag. */
static int full_name(const tai_team_ai *ai, const tai_words *words, int at,
                     const tai_player **owner)
{
    const int length = whole_name(ai, words, at, owner);
    int bearers = 0;
    for (const tai_recruit *recruit = ai->recruits; recruit && length == 0;
         recruit = recruit->next) {
        for (const char *part = tai_recruit_body(recruit)->name; *part != '\0'; part++) {
            if (is_tag_end(*part) && tai_text_equal(part + 1, words->list[at])) {
                *owner = tai_recruit_body(recruit);
                bearers++;
            }
        }
    }
    return bearers == 1 && !tai_words_contain(TALK, words->list[at]) ? 1 : length;
}

static bool read_name_start(const tai_team_ai *ai, const char *word, tai_request *order)
{
    const tai_recruit *best = NULL;
    const tai_recruit *rival = NULL;
    int best_quality = 0;
    for (const tai_recruit *recruit = ai->recruits; recruit; recruit = recruit->next) {
        const int quality = start_quality(tai_recruit_body(recruit)->name, word);
        if (quality > best_quality) {
            best = recruit;
            best_quality = quality;
            rival = NULL;
        } else if (quality == best_quality && !rival) {
            rival = recruit;
        }
    }
    if (!best || tai_words_contain(TALK, word)) {
        return false;
    }
    if (rival && order->fault[0] == '\0') {
        tai_text_append(order->fault, sizeof order->fault, "Who: %s or %s?",
                        tai_recruit_body(best)->name, tai_recruit_body(rival)->name);
    }
    order->named[order->named_count++] = best;
    return true;
}

static bool read_group(const char *word, tai_request *order)
{
    const bool all = tai_words_contain(EVERYONE, word);
    const bool attackers = tai_text_equal(word, "attackers");
    const bool defenders = tai_text_equal(word, "defenders");
    order->all |= all;
    order->attackers |= attackers;
    order->defenders |= defenders;
    return all || attackers || defenders;
}

/* Reads a group or a full name. Returns the number of words, or 0 if they name none of our bots. */
static int read_plain_who(const tai_team_ai *ai, const tai_words *words, int at, tai_request *order)
{
    const tai_player *player = NULL;
    const int length = full_name(ai, words, at, &player);
    if (length <= 1 && read_group(words->list[at], order)) {
        return 1 + tai_words_match(words, at + 1, "of you");
    }
    const tai_recruit *named = length > 0 ? tai_team_ai_recruit_of(ai, player) : NULL;
    if (named) {
        order->named[order->named_count++] = named;
        order->named_in_full = true;
        return length;
    }
    return order->addressed && tai_words_contain("and &", words->list[at]) ? 1 : 0;
}

/* Reads one addressee, or skips a word such as "please". Returns the number of words, or 0. */
static int read_opening(const tai_team_ai *ai, const tai_words *words, int at, tai_request *order)
{
    const tai_player *human = NULL;
    int length = read_plain_who(ai, words, at, order);
    if (length == 0 && tai_words_contain(OPENERS, words->list[at])) {
        return 1;
    }
    if (length == 0 && whole_name(ai, words, at, &human) == 0) {
        length = read_name_start(ai, words->list[at], order) ? 1 : 0;
    }
    order->addressed |= length > 0;
    return length;
}

static bool is_word_of(const char *name, const char *word)
{
    static const char centres[] = "centre center middle mid";
    tai_words synonyms;
    tai_words_split(&synonyms, tai_words_contain(centres, word) ? centres : word);
    bool found = false;
    for (int i = 0; i < synonyms.count; i++) {
        found |= tai_words_contain(name, synonyms.list[i]);
    }
    return found;
}

static bool describes(const tai_objective *objective, tai_team team, const char *word)
{
    return is_word_of(objective->name, word) || tai_words_contain("the base objective", word) ||
           tai_text_equal(word, tai_team_colour(objective->owner)) ||
           tai_words_contain(objective->owner == team ? "our my own home" : "their enemy", word);
}

/* Of the objectives that the words fit, one that suits the verb if there is any. */
static tai_objective *named_objective(const tai_team_ai *ai, const tai_words *words, int at,
                                      tai_verb verb)
{
    const tai_battlefield *field = &ai->game->field;
    tai_objective *found = NULL;
    for (int i = 0; i < field->objective_count; i++) {
        tai_objective *objective = &field->objectives[i];
        int word = at;
        while (word < words->count && describes(objective, ai->team, words->list[word])) {
            word++;
        }
        if (word < words->count) {
            continue;
        }
        if (!objective->disabled && (objective->owner == ai->team) == (verb == TAI_VERB_DEFEND)) {
            return objective;
        }
        found = found ? found : objective;
    }
    return found;
}

static const char *wrong_object(tai_verb verb)
{
    switch (verb) {
    case TAI_VERB_FOLLOW:
        return "Can't: no such teammate.";
    case TAI_VERB_HOLD:
        return "Can't: say hold, or hold X Y.";
    case TAI_VERB_ATTACK:
    case TAI_VERB_DEFEND:
        return "Can't: no such objective here.";
    default:
        return NULL;
    }
}

void tai_request_refuse_object(tai_request *order)
{
    tai_text_copy(order->fault, sizeof order->fault, wrong_object(order->verb));
}

/* A whole name, or in an order that names who, the start of a bot's. */
static bool read_leader(const tai_team_ai *ai, const tai_words *words, int at, tai_request *order)
{
    const tai_player *player = NULL;
    tai_request start = {0};
    if (at + full_name(ai, words, at, &player) == words->count) {
        order->leader = player;
    } else if (order->addressed && at + 1 == words->count &&
               read_name_start(ai, words->list[at], &start)) {
        order->leader = tai_recruit_body(start.named[0]);
        tai_text_append(order->fault, sizeof order->fault, "%s",
                        order->fault[0] == '\0' ? start.fault : "");
    }
    return order->leader != NULL;
}

static bool read_spot(const tai_words *words, int at, tai_request *order)
{
    at += tai_words_match(words, at, "at");
    const int count = words->count - at;
    bool numbers = count == 2 || count == 3;
    for (int i = 0; numbers && i < count; i++) {
        numbers = tai_words_number(words->list[at + i], &order->coordinates[i]);
    }
    order->coordinate_count = numbers ? count : 0;
    return numbers;
}

/* Reads what follows the verb. Words that do not fit are talk, unless they are few and were plainly
 * meant as its object. */
static bool read_object(const tai_team_ai *ai, const tai_words *words, int at, object takes,
                        tai_request *order)
{
    const int length = words->count - at - (tai_text_equal(words->list[at], "the") ? 1 : 0);
    const bool noun = tai_words_contain(OBJECTIVE_NOUNS, words->list[words->count - 1]);
    if (length == 0 || (takes == FLAG_OR_BASE && !noun)) {
        return false;
    }
    const bool wants_objective = takes == ANY_OBJECTIVE || takes == FLAG_OR_BASE;
    order->objective = wants_objective ? named_objective(ai, words, at, order->verb) : NULL;
    if (order->objective || (takes == TEAMMATE && read_leader(ai, words, at, order)) ||
        (takes == SPOT && read_spot(words, at, order))) {
        return true;
    }
    const bool as_objective = wants_objective && (noun || (length == 1 && order->addressed));
    if (length > 2 || !(as_objective || order->named_in_full) || !wrong_object(order->verb) ||
        tai_words_contain(NOT_OBJECTS, words->list[at])) {
        return false;
    }
    tai_request_refuse_object(order);
    return true;
}

/* Do the words from `at` to the end make an order? */
static bool read_verb(const tai_team_ai *ai, const tai_words *words, int at, tai_request *order)
{
    for (size_t i = 0; i < sizeof VERBS / sizeof *VERBS; i++) {
        const int end = at + tai_words_match(words, at, VERBS[i].phrase);
        if (end > at) {
            order->verb = VERBS[i].verb;
            return end == words->count ? VERBS[i].takes != FLAG_OR_BASE
                                       : read_object(ai, words, end, VERBS[i].takes, order);
        }
    }
    return false;
}

static bool is_closer(const char *word)
{
    static const char emoji[] = "\xF0\x9F";
    return tai_words_contain(CLOSERS, word) || word[strspn(word, "()[]<>^_-=*/\\|'~")] == '\0' ||
           strncmp(word, emoji, strlen(emoji)) == 0;
}

static void drop_closers(tai_words *words)
{
    while (words->count > 0 && is_closer(words->list[words->count - 1])) {
        words->count--;
    }
}

static bool read_who_first(const tai_team_ai *ai, const tai_words *words, tai_request *order)
{
    *order = (tai_request){0};
    for (int at = 0, length = 1; at < words->count && length > 0; at += length) {
        if (read_verb(ai, words, at, order)) {
            return true;
        }
        length = read_opening(ai, words, at, order);
    }
    return false;
}

/* The order is the words before `split`, and the rest name who. A mere start of a name will not do
 * here, or "hold fire" would be for Firefly; and "follow Vesna" or "help Vesna" is about her. */
static bool read_who_last(const tai_team_ai *ai, tai_words *words, int split, tai_request *order)
{
    const int count = words->count;
    words->count = split;
    drop_closers(words);
    int start = 0;
    while (start < words->count && tai_words_contain(OPENERS, words->list[start])) {
        start++;
    }
    *order = (tai_request){0};
    bool fits = read_verb(ai, words, start, order) &&
                !tai_words_contain("follow help", words->list[split - 1]);
    words->count = count;
    for (int at = split; fits && at < count;) {
        const int length = read_plain_who(ai, words, at, order);
        order->addressed = true;
        fits = length > 0;
        at += length;
    }
    return fits;
}

bool tai_request_parse(const tai_team_ai *ai, const char *line, tai_request *order)
{
    tai_words words;
    if (!tai_words_split(&words, line)) {
        return false;
    }
    drop_closers(&words);
    bool found = read_who_first(ai, &words, order);
    for (int split = 1; !found && split < words.count; split++) {
        found = read_who_last(ai, &words, split, order);
    }
    return found;
}

bool tai_order_is_keyword(const char *name)
{
    bool found = read_group(name, &(tai_request){0});
    for (size_t i = 0; i < sizeof VERBS / sizeof *VERBS; i++) {
        found |= VERBS[i].takes != FLAG_OR_BASE && tai_text_equal(name, VERBS[i].phrase);
    }
    return found;
}

bool tai_request_addresses(const tai_request *order, const tai_recruit *recruit)
{
    const tai_squad_order role = tai_squad_order_of(recruit->member.squad);
    bool named = false;
    for (int i = 0; i < order->named_count; i++) {
        named |= order->named[i] == recruit;
    }
    return named || order->all || (order->attackers && role == TAI_SQUAD_ATTACK) ||
           (order->defenders && role == TAI_SQUAD_DEFEND);
}

#include "teamai/orders/grammar.h"

#include "base/text.h"
#include "teamai/world_state.h"

#include <string.h>

/* Longer phrases come before their own beginnings. */
static const struct {
    const char *phrase;
    tai_verb verb;
} VERBS[] = {
    {"follow me", TAI_VERB_FOLLOW},   {"follow", TAI_VERB_FOLLOW},
    {"cover me", TAI_VERB_FOLLOW},    {"hold this position", TAI_VERB_HOLD},
    {"hold position", TAI_VERB_HOLD}, {"hold here", TAI_VERB_HOLD},
    {"hold", TAI_VERB_HOLD},          {"stay here", TAI_VERB_HOLD},
    {"stay", TAI_VERB_HOLD},          {"attack", TAI_VERB_ATTACK},
    {"defend", TAI_VERB_DEFEND},      {"freelance", TAI_VERB_FREELANCE},
    {"roam", TAI_VERB_FREELANCE},     {"dismiss", TAI_VERB_DISMISS},
    {"dismissed", TAI_VERB_DISMISS},  {"status", TAI_VERB_STATUS},
    {"help", TAI_VERB_HELP},
};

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
    const tai_scene *scene = &ai->world->field.scene;
    int longest = 0;
    for (int slot = 0; slot < scene->player_slots; slot++) {
        const tai_player *player = &scene->players[slot];
        const int length = player->present && player->team == ai->team
                               ? tai_words_match(words, at, player->name)
                               : 0;
        if (length > longest) {
            longest = length;
            *owner = player;
        }
    }
    return longest;
}

static bool read_name_start(const tai_team_ai *ai, const char *word, tai_order *order)
{
    const tai_seat *best = NULL;
    const tai_seat *rival = NULL;
    int best_quality = 0;
    for (const tai_seat *seat = ai->seats; seat; seat = seat->next) {
        const int quality = start_quality(tai_seat_body(seat)->name, word);
        if (quality > best_quality) {
            best = seat;
            best_quality = quality;
            rival = NULL;
        } else if (quality == best_quality && !rival) {
            rival = seat;
        }
    }
    if (!best || tai_words_contain(TALK, word)) {
        return false;
    }
    if (rival && order->fault[0] == '\0') {
        tai_text_append(order->fault, sizeof order->fault, "Who: %s or %s?",
                        tai_seat_body(best)->name, tai_seat_body(rival)->name);
    }
    order->named[order->named_count++] = best;
    return true;
}

static bool read_group(const char *word, tai_order *order)
{
    const bool all = tai_words_contain("all everyone everybody", word);
    const bool attackers = tai_text_equal(word, "attackers");
    const bool defenders = tai_text_equal(word, "defenders");
    order->all |= all;
    order->attackers |= attackers;
    order->defenders |= defenders;
    return all || attackers || defenders;
}

/* Reads one addressee. Returns the number of words, or 0 if they name none of our bots. */
static int read_who(const tai_team_ai *ai, const tai_words *words, int at, tai_order *order)
{
    const tai_player *player = NULL;
    const int length = whole_name(ai, words, at, &player);
    if (length <= 1 && read_group(words->list[at], order)) {
        return 1;
    }
    if (length > 0 && player->is_bot) {
        order->named[order->named_count++] = tai_world_seat(ai->world, player);
        return length;
    }
    if (order->addressed && tai_words_contain("and &", words->list[at])) {
        return 1;
    }
    return length == 0 && read_name_start(ai, words->list[at], order) ? 1 : 0;
}

static bool describes(const tai_objective *objective, tai_team team, const char *word)
{
    return tai_words_contain(objective->name, word) ||
           tai_words_contain("the base objective", word) ||
           tai_text_equal(word, tai_team_colour(objective->owner)) ||
           tai_words_contain(objective->owner == team ? "our my own home" : "their enemy", word);
}

/* Of the objectives that the words fit, one that suits the verb if there is any. */
static tai_objective *named_objective(const tai_team_ai *ai, const tai_words *words, int at,
                                      tai_verb verb)
{
    const tai_battlefield *field = &ai->world->field;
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

/* Words that fit no objective are talk, unless they were plainly meant as one. */
static bool read_objective(const tai_team_ai *ai, const tai_words *words, int at, tai_order *order)
{
    const char *last = words->list[words->count - 1];
    const int length = words->count - at - (tai_text_equal(words->list[at], "the") ? 1 : 0);
    if (length == 0) {
        return false;
    }
    order->objective = named_objective(ai, words, at, order->verb);
    if (order->objective) {
        return true;
    }
    if (!(length <= 2 && tai_words_contain(OBJECTIVE_NOUNS, last)) &&
        !(length == 1 && order->addressed)) {
        return false;
    }
    tai_text_copy(order->fault, sizeof order->fault, "Can't: no such objective here.");
    return true;
}

/* Do the words from `at` to the end make an order? */
static bool read_verb(const tai_team_ai *ai, const tai_words *words, int at, tai_order *order)
{
    for (size_t i = 0; i < sizeof VERBS / sizeof *VERBS; i++) {
        const int end = at + tai_words_match(words, at, VERBS[i].phrase);
        if (end == at) {
            continue;
        }
        order->verb = VERBS[i].verb;
        const bool takes_objective =
            order->verb == TAI_VERB_ATTACK || order->verb == TAI_VERB_DEFEND;
        return end == words->count || (takes_objective && read_objective(ai, words, end, order));
    }
    return false;
}

bool tai_order_parse(const tai_team_ai *ai, const char *line, tai_order *order)
{
    tai_words words;
    *order = (tai_order){0};
    if (!tai_words_split(&words, line)) {
        return false;
    }
    while (words.count > 0 && tai_words_contain("please pls now", words.list[words.count - 1])) {
        words.count--;
    }
    for (int at = 0; at < words.count;) {
        if (read_verb(ai, &words, at, order)) {
            return true;
        }
        if (tai_text_equal(words.list[at], "please")) {
            at++;
            continue;
        }
        const int length = read_who(ai, &words, at, order);
        if (length == 0) {
            return false;
        }
        order->addressed = true;
        at += length;
    }
    return false;
}

bool tai_order_addresses(const tai_order *order, const tai_seat *seat)
{
    const tai_squad_order role = tai_squad_order_of(seat->member.squad);
    bool named = false;
    for (int i = 0; i < order->named_count; i++) {
        named |= order->named[i] == seat;
    }
    return named || order->all || (order->attackers && role == TAI_SQUAD_ATTACK) ||
           (order->defenders && role == TAI_SQUAD_DEFEND);
}

#include "teamai/roster/sections.h"

#include "base/ini.h"
#include "base/memory.h"
#include "base/text.h"

#include <string.h>

enum { FIRST_CAPACITY = 8 };

#define UNSET(name, least, most) .name = NAN,
static const tai_team_settings DEFAULT_TEAM = {.doctrine = {TAI_DOCTRINE_LIST(UNSET)},
                                               .reassess_ms = 5000,
                                               .size = 4,
                                               .skill = 4,
                                               .chat = TAI_CHAT_NORMAL};

const tai_word tai_section_words[] = {{"team", TAI_SECTION_TEAM},
                                      {"map", TAI_SECTION_MAP},
                                      {"bot", TAI_SECTION_BOT},
                                      {"host", TAI_SECTION_HOST},
                                      {NULL, 0}};

static void add_word(tai_vocabulary *vocabulary, int index, const char *name)
{
    tai_text_copy(vocabulary->texts[index], TAI_NAME_SIZE, name);
    vocabulary->words[index] = (tai_word){vocabulary->texts[index], index};
}

/* One roster serves all the games that teamai ships with, so it may name their techniques anywhere.
 */
static const char *const SHARED_TECHNIQUES[] = {"diving", "dodging", "hooking", "tricks"};

enum { SHARED_TECHNIQUE_COUNT = sizeof SHARED_TECHNIQUES / sizeof *SHARED_TECHNIQUES };

_Static_assert(TAI_TECHNIQUE_COUNT + TAI_MAX_ADDED + SHARED_TECHNIQUE_COUNT <=
                       TAI_VOCABULARY_SIZE &&
                   TAI_VOCABULARY_SIZE <= 8 * sizeof(tai_techniques),
               "a set has a bit for each technique");

static void add_techniques(tai_vocabulary *vocabulary, const tai_catalogue *catalogue)
{
    int count = 0;
    for (; tai_catalogue_technique(catalogue, count); count++) {
        add_word(vocabulary, count, tai_catalogue_technique(catalogue, count));
    }
    for (int i = 0; i < SHARED_TECHNIQUE_COUNT; i++) {
        if (!tai_word_find(vocabulary->words, SHARED_TECHNIQUES[i])) {
            add_word(vocabulary, count++, SHARED_TECHNIQUES[i]);
        }
    }
}

tai_roster *tai_roster_create(const tai_catalogue *catalogue, const tai_allocator *allocator)
{
    tai_roster *roster = tai_allocate(allocator, 1, sizeof *roster);
    if (!roster) {
        return NULL;
    }
    roster->allocator = *allocator;
    for (int i = 0; tai_catalogue_mode(catalogue, i); i++) {
        add_word(&roster->modes, i, tai_catalogue_mode(catalogue, i)->name);
    }
    for (int i = 0; tai_catalogue_strategy(catalogue, i); i++) {
        add_word(&roster->strategies, i, tai_catalogue_strategy(catalogue, i)->name);
    }
    add_techniques(&roster->techniques, catalogue);
    return roster;
}

const tai_word *tai_roster_techniques(const tai_roster *roster)
{
    static const tai_word none = {0};
    return roster ? roster->techniques.words : &none;
}

tai_key tai_roster_key(const tai_roster *roster, const tai_key *key)
{
    tai_key own = *key;
    if (key->type == TAI_KEY_SET) {
        own.words = tai_roster_techniques(roster);
    } else if (key->type == TAI_KEY_STRATEGY && roster) {
        own.words = roster->strategies.words;
    }
    return own;
}

const tai_key *tai_section_keys(tai_section_kind kind)
{
    if (kind == TAI_SECTION_BOT) {
        return tai_bot_keys;
    }
    return kind == TAI_SECTION_HOST ? tai_host_keys : tai_team_keys;
}

/* A map may be given by its file, whose folders and ending are left out. */
static void copy_subject(char out[TAI_NAME_SIZE], tai_section_kind kind, const char *subject)
{
    static const char *const endings[] = {".bsp", ".map", ".txt"};
    const bool is_map = kind == TAI_SECTION_MAP;
    for (const char *at = subject; is_map && at[0] != '\0' && at[1] != '\0'; at++) {
        subject = *at == '/' || *at == '\\' ? at + 1 : subject;
    }
    tai_text_copy(out, TAI_NAME_SIZE, subject);
    char *dot = is_map ? strrchr(out, '.') : NULL;
    for (size_t i = 0; dot && dot > out && i < sizeof endings / sizeof *endings; i++) {
        if (tai_text_equal(dot, endings[i])) {
            *dot = '\0';
        }
    }
}

const tai_section *tai_roster_next_place(const tai_roster *roster, const char *map,
                                         const tai_section *last)
{
    char wanted[TAI_NAME_SIZE];
    copy_subject(wanted, TAI_SECTION_MAP, map);
    for (ptrdiff_t i = last ? last + 1 - roster->sections : 0; roster && i < roster->count; i++) {
        const tai_section *section = &roster->sections[i];
        if (section->kind == TAI_SECTION_PLACE && tai_text_equal(section->subject, wanted)) {
            return section;
        }
    }
    return NULL;
}

tai_section *tai_section_find(const tai_roster *roster, tai_section_kind kind, const char *subject)
{
    if (!roster || !subject) {
        return NULL;
    }
    char wanted[TAI_NAME_SIZE];
    copy_subject(wanted, kind, subject);
    for (int i = 0; i < roster->count; i++) {
        tai_section *section = &roster->sections[i];
        if (section->kind == kind && tai_text_equal(section->subject, wanted)) {
            return section;
        }
    }
    return NULL;
}

static bool grow(tai_roster *roster)
{
    const int capacity = roster->capacity > 0 ? 2 * roster->capacity : FIRST_CAPACITY;
    tai_section *sections = tai_allocate(&roster->allocator, (size_t)capacity, sizeof *sections);
    if (!sections) {
        return false;
    }
    for (int i = 0; i < roster->count; i++) {
        sections[i] = roster->sections[i];
    }
    tai_release(&roster->allocator, roster->sections);
    roster->sections = sections;
    roster->capacity = capacity;
    return true;
}

tai_section *tai_section_add(tai_roster *roster, tai_section_kind kind, const char *subject)
{
    if (roster->count == roster->capacity && !grow(roster)) {
        return NULL;
    }
    const int place = kind == TAI_SECTION_BOT ? roster->bot_count++ : roster->count;
    tai_section *section = &roster->sections[place];
    memmove(section + 1, section, (size_t)(roster->count - place) * sizeof *section);
    roster->count++;

    *section = (tai_section){.kind = kind};
    copy_subject(section->subject, kind, subject);
    if (kind == TAI_SECTION_BOT) {
        tai_bot_profile *bot = &section->values.bot;
        *bot = (tai_bot_profile){
            .team = TAI_TEAM_NONE, .skill = -1, .personality = TAI_DEFAULT_PERSONALITY};
        tai_text_copy(bot->name, sizeof bot->name, subject);
    }
    return section;
}

static void override(tai_section *team, const tai_section *with)
{
    for (int i = 0; with && tai_team_keys[i].name; i++) {
        if (with->key_lines[i] != 0) {
            tai_value_copy(&tai_team_keys[i], &with->values, &team->values);
            team->key_lines[i] = with->key_lines[i];
        }
    }
}

tai_section tai_section_in_force(const tai_roster *roster, const char *mode, const char *map)
{
    tai_section team = {.kind = TAI_SECTION_TEAM, .values.team = DEFAULT_TEAM};
    override(&team, tai_section_find(roster, TAI_SECTION_TEAM, ""));
    override(&team, tai_section_find(roster, TAI_SECTION_TEAM, mode));
    override(&team, tai_section_find(roster, TAI_SECTION_MAP, map));
    /* Whoever writes an OrderList wants it kept, and only the classic strategy keeps it. */
    tai_team_settings *settings = &team.values.team;
    if (settings->strategy[0] == '\0') {
        tai_text_copy(settings->strategy, sizeof settings->strategy,
                      settings->order_count > 0 ? "classic" : "adaptive");
    }
    return team;
}

tai_team_settings tai_roster_team(const tai_roster *roster, const char *mode, const char *map)
{
    return tai_section_in_force(roster, mode, map).values.team;
}

const tai_bot_profile *tai_roster_bot(const tai_roster *roster, int index)
{
    const bool exists = roster && index >= 0 && index < roster->bot_count;
    return exists ? &roster->sections[index].values.bot : NULL;
}

bool tai_roster_suits(const tai_roster *roster, const tai_catalogue *catalogue)
{
    bool suits = true;
    for (int i = 0; roster && roster->strategies.words[i].text; i++) {
        suits &=
            tai_catalogue_find_strategy(catalogue, roster->strategies.words[i].text, NULL) != NULL;
    }
    return suits;
}

int tai_roster_clear_teams(tai_roster *roster)
{
    const ptrdiff_t key = tai_key_find(tai_bot_keys, "team") - tai_bot_keys;
    int count = 0;
    for (int i = 0; roster && i < roster->bot_count; i++) {
        tai_section *section = &roster->sections[i];
        count += section->values.bot.team != TAI_TEAM_NONE;
        section->values.bot.team = TAI_TEAM_NONE;
        section->key_lines[key] = 0;
    }
    return count;
}

void tai_roster_destroy(tai_roster *roster)
{
    if (roster) {
        const tai_allocator allocator = roster->allocator;
        tai_lexicon_release(&roster->words, &allocator);
        tai_release(&allocator, roster->sections);
        tai_release(&allocator, roster);
    }
}

static void visit_section(const tai_roster *roster, const tai_section *section, bool with_defaults,
                          tai_roster_visitor visit, void *user)
{
    const tai_key *keys = tai_section_keys(section->kind);
    for (int i = 0; keys[i].name; i++) {
        if ((with_defaults && !keys[i].for_tuning) || section->key_lines[i] != 0) {
            char buffer[TAI_MESSAGE_SIZE];
            tai_roster_value value = {.section = tai_section_words[section->kind].text,
                                      .subject = section->subject,
                                      .line = section->key_lines[i]};
            const tai_key key = tai_roster_key(roster, &keys[i]);
            tai_value_show(&key, &section->values, &value, buffer);
            visit(user, &value);
        }
    }
}

static void visit_place(const tai_section *section, tai_roster_visitor visit, void *user)
{
    const tai_vec3 at = section->values.place.position;
    char key[TAI_TEXT_SIZE] = "";
    char text[TAI_TEXT_SIZE] = "";
    tai_text_append(key, sizeof key, "place %s", section->values.place.text);
    tai_text_append(text, sizeof text, "%g %g %g", (double)at.x, (double)at.y, (double)at.z);
    visit(user, &(tai_roster_value){.section = "map",
                                    .subject = section->subject,
                                    .key = key,
                                    .text = text,
                                    .line = section->line});
}

/* One list for each line, with its phrases in their plain spelling. */
static void visit_words(const tai_lexicon *words, tai_roster_visitor visit, void *user)
{
    for (const tai_phrase *first = words->phrases, *next = first;
         next != words->phrases + words->count; first = next) {
        char text[4 * TAI_LINE_SIZE] = "";
        for (; next < words->phrases + words->count && next->line == first->line; next++) {
            tai_text_append(text, sizeof text, "%s%s", next > first ? ", " : "", next->text);
        }
        visit(user, &(tai_roster_value){.section = "words",
                                        .subject = "",
                                        .key = tai_meaning_key(first->meaning),
                                        .type = TAI_ROSTER_LIST,
                                        .text = text,
                                        .line = first->line});
    }
}

static tai_section with_team_skill(tai_section bot, const tai_section *team)
{
    if (bot.values.bot.skill < 0) {
        bot.values.bot.skill = team->values.team.skill;
        bot.key_lines[tai_key_find(tai_bot_keys, "skill") - tai_bot_keys] =
            team->key_lines[tai_key_find(tai_team_keys, "skill") - tai_team_keys];
    }
    return bot;
}

void tai_roster_describe(const tai_roster *roster, const char *mode, const char *map,
                         tai_roster_visitor visit, void *user)
{
    if (!visit) {
        return;
    }
    const tai_section team = tai_section_in_force(roster, mode, map);
    visit_section(roster, &team, true, visit, user);
    for (int i = 0; roster && i < roster->count; i++) {
        const tai_section *section = &roster->sections[i];
        if (section->kind == TAI_SECTION_BOT) {
            const tai_section bot = with_team_skill(*section, &team);
            visit_section(roster, &bot, true, visit, user);
        } else if (section->kind == TAI_SECTION_PLACE) {
            if (map ? tai_section_find(roster, TAI_SECTION_MAP, map) ==
                          tai_section_find(roster, TAI_SECTION_MAP, section->subject)
                    : !mode) {
                visit_place(section, visit, user);
            }
        } else if (section->kind == TAI_SECTION_HOST ||
                   (!mode && !map && section->subject[0] != '\0')) {
            visit_section(roster, section, false, visit, user);
        }
    }
    if (roster && roster->words.count > 0) {
        visit_words(&roster->words, visit, user);
    }
}

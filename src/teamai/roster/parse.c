/* Reads a roster's headings and settings into its sections. */
#include "base/ini.h"
#include "base/text.h"
#include "teamai/roster/sections.h"
#include "teamai/world_state.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { SHOWN_SOURCE_BYTES = 160 }; /* a longer path would crowd out the rest of a message */

enum { NO_LINE = -1 }; /* the setting is not from a file */

typedef struct parser {
    tai_ini ini;
    tai_roster *roster;
    tai_section *section; /* NULL before the first heading */
    bool in_words;
} parser;

TAI_PRINTF(2, 3) static void refuse(parser *p, const char *format, ...)
{
    char reason[TAI_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(reason, sizeof reason, format, arguments);
    va_end(arguments);
    tai_fail(&p->ini.problem, TAI_ERR_INPUT, "%s", reason);
}

/* Headings */

/* False if it could not. */
static bool add_section(parser *p, tai_section_kind kind, const char *subject)
{
    if (p->roster->count == TAI_MAX_SECTIONS) {
        refuse(p, "a roster holds at most %d sections", TAI_MAX_SECTIONS);
        return false;
    }
    p->section = tai_section_add(p->roster, kind, subject);
    if (p->section) {
        p->section->line = p->ini.line;
    } else {
        tai_fail(&p->ini.problem, TAI_ERR_MEMORY, "out of memory");
    }
    return p->section != NULL;
}

/* A bot may bear any other word of an order, since it is taken for a name before a verb. */
static bool is_reserved(const char *name)
{
    static const tai_word reserved[] = {
        {"all", 0},       {"everyone", 0},  {"everybody", 0}, {"bots", 0},      {"team", 0},
        {"attackers", 0}, {"defenders", 0}, {"follow", 0},    {"hold", 0},      {"stay", 0},
        {"attack", 0},    {"defend", 0},    {"def", 0},       {"freelance", 0}, {"roam", 0},
        {"dismiss", 0},   {"dismissed", 0}, {"status", 0},    {"help", 0},      {NULL, 0}};
    return tai_word_find(reserved, name) != NULL;
}

static void open_section(parser *p, tai_section_kind kind, const char *subject)
{
    p->section = tai_section_find(p->roster, kind, subject);
    if (p->section) {
        if (kind == TAI_SECTION_BOT) {
            refuse(p, "[bot %s]: line %d already has a bot of that name", subject,
                   p->section->line);
        }
        return;
    }
    if (kind == TAI_SECTION_BOT && is_reserved(subject)) {
        refuse(p, "[bot %s]: players say that word in orders; choose another name", subject);
        return;
    }
    add_section(p, kind, subject);
}

static void read_heading(void *user, const char *heading)
{
    parser *p = user;
    char word[TAI_LINE_SIZE] = "";
    char subject[TAI_LINE_SIZE];
    heading += strspn(heading, " ");
    const size_t word_length = strcspn(heading, " ");
    memcpy(word, heading, word_length);
    tai_ini_unquote(heading + word_length, subject);

    const tai_word *kind = tai_word_find(tai_section_words, word);
    const tai_word *mode = tai_word_find(p->roster->modes.words, subject);
    const bool named = subject[0] != '\0';
    p->in_words = !named && tai_text_equal(word, "words");
    if (p->in_words) {
        return;
    }
    if (!kind || (kind->value == TAI_SECTION_HOST && named)) {
        refuse(p,
               "[%s]: unknown section; use [team], [team MODE], [map NAME], [bot NAME], "
               "[words] or [host]",
               heading);
    } else if (kind->value == TAI_SECTION_HOST || (kind->value == TAI_SECTION_TEAM && !named)) {
        open_section(p, (tai_section_kind)kind->value, "");
    } else if (kind->value == TAI_SECTION_TEAM && mode) {
        open_section(p, TAI_SECTION_TEAM, mode->text);
    } else if (kind->value == TAI_SECTION_TEAM) {
        refuse(p, "[%s]: unknown mode; use ", heading);
        tai_words_append(p->roster->modes.words, p->ini.problem.message,
                         sizeof p->ini.problem.message);
    } else if (!named || strlen(subject) >= TAI_NAME_SIZE) {
        refuse(p, "[%s]: use [%s NAME], with a name of 1 to %d bytes", heading, kind->text,
               TAI_NAME_SIZE - 1);
    } else {
        open_section(p, (tai_section_kind)kind->value, subject);
    }
}

/* Settings */

/* In "attack; defend", what follows the semicolon was hardly meant as a comment. */
static bool comment_continues_list(const tai_key *key, tai_span comment)
{
    if (!tai_key_is_list(key) || comment.start == comment.end || *comment.start != ';') {
        return false;
    }
    char text[TAI_LINE_SIZE] = "";
    tai_section_values unused;
    tai_text_append(text, sizeof text, "%.*s", (int)(comment.end - comment.start - 1),
                    comment.start + 1);
    text[strcspn(text, ";")] = '\0';
    return tai_value_read(key, text, &unused);
}

static void read_value(parser *p, const tai_key *key, const char *value)
{
    char text[TAI_LINE_SIZE];
    char plain[TAI_LINE_SIZE];
    (void)snprintf(text, sizeof text, "%s", value);
    if (key->type != TAI_KEY_TEXT) {
        /* Only in free text can a # be anything but a comment. */
        size_t length = strcspn(text, "#");
        length -= length > 0 && text[length - 1] == ' ';
        text[length] = '\0';
    }
    tai_ini_unquote(text, plain);
    if (comment_continues_list(key, p->ini.comment)) {
        refuse(p, "%s: a semicolon starts a comment; separate the list with commas", key->name);
    } else if (!tai_value_read(key, plain, &p->section->values)) {
        refuse(p, "%s: \"%s\" is not allowed; use ", key->name, plain);
        tai_value_append_allowed(key, p->ini.problem.message, sizeof p->ini.problem.message);
    }
}

static void read_place(parser *p, const char *name, const char *value)
{
    char plain[TAI_LINE_SIZE];
    char map[TAI_NAME_SIZE];
    tai_place_name place;
    tai_ini_unquote(name, plain);
    memcpy(map, p->section->subject, sizeof map);
    if (p->section->kind != TAI_SECTION_MAP) {
        refuse(p, "place %s: a place belongs under [map NAME]", plain);
    } else if (plain[0] == '\0' || strlen(plain) >= sizeof place.text) {
        refuse(p, "place: use place NAME = X Y Z, with a name of 1 to %d bytes", TAI_NAME_SIZE - 1);
    } else if (!tai_position_read(value, &place.position)) {
        refuse(p, "place %s: \"%s\" is not allowed; use X Y, or X Y Z", plain, value);
    } else if (add_section(p, TAI_SECTION_PLACE, map)) {
        tai_text_copy(place.text, sizeof place.text, plain);
        p->section->values.place = place;
        p->section = tai_section_find(p->roster, TAI_SECTION_MAP, map);
    }
}

static void read_setting(void *user, const char *name, const char *value)
{
    parser *p = user;
    if (p->in_words) {
        tai_lexicon_add(&p->roster->words, &p->roster->allocator, name, value, &p->ini);
        return;
    }
    if (!p->section) {
        refuse(p, "%s: a key needs a heading above it, such as [team]", name);
        return;
    }
    if (tai_text_starts_with(name, "place ") || tai_text_equal(name, "place")) {
        read_place(p, name + strlen("place"), value);
        return;
    }
    const tai_key *keys = tai_section_keys(p->section->kind);
    const tai_key *key = tai_key_find(keys, name);
    if (!key) {
        refuse(p, "%s: unknown key; [%s] takes %s", name, tai_section_words[p->section->kind].text,
               keys->name);
        for (key = keys + 1; key->name && !key->for_tuning; key++) {
            tai_text_append(p->ini.problem.message, sizeof p->ini.problem.message, ", %s",
                            key->name);
        }
        return;
    }
    int *line = &p->section->key_lines[key - keys];
    if (*line > 0) {
        refuse(p, "%s: already set on line %d; keep one of the two", key->name, *line);
        return;
    }
    *line = p->ini.line;
    const tai_key own = tai_roster_key(p->roster, key);
    read_value(p, &own, value);
}

static tai_status report(const tai_ini *ini, const char *source, tai_error *error)
{
    const size_t length = strlen(source);
    const size_t cut = length > SHOWN_SOURCE_BYTES ? length - SHOWN_SOURCE_BYTES : 0;
    char message[TAI_MESSAGE_SIZE] = "";
    tai_text_append(message, sizeof message, "%s%s:%d: %s", cut > 0 ? "..." : "", source + cut,
                    ini->line, ini->problem.message);
    return tai_fail(error, ini->problem.status, "%s", message);
}

tai_status tai_roster_parse(const char *text, size_t length, const char *source,
                            const tai_world *world, tai_roster **roster, tai_error *error)
{
    *roster = NULL;
    source = source ? source : "roster";
    if (!text && length > 0) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "%s: the text is NULL", source);
    }
    text = text ? text : "";
    if (length > TAI_MAX_ROSTER_BYTES) {
        return tai_fail(error, TAI_ERR_INPUT, "%s: larger than the limit of %d bytes", source,
                        TAI_MAX_ROSTER_BYTES);
    }
    const tai_allocator memory = world ? world->game.field.allocator : (tai_allocator){0};
    parser p = {.ini = {.on_heading = read_heading, .on_setting = read_setting, .user = &p},
                .roster = tai_roster_create(world ? &world->catalogue : NULL, &memory)};
    if (!p.roster) {
        return tai_fail(error, TAI_ERR_MEMORY, "%s: out of memory", source);
    }
    if (tai_ini_read(&p.ini, text, length) != TAI_OK) {
        tai_roster_destroy(p.roster);
        return report(&p.ini, source, error);
    }
    *roster = p.roster;
    return TAI_OK;
}

static void forget_setting(tai_roster *roster, const char *name)
{
    const tai_key *key = tai_key_find(tai_team_keys, name);
    for (int i = 0; key && i < roster->count; i++) {
        if (tai_section_keys(roster->sections[i].kind) == tai_team_keys) {
            roster->sections[i].key_lines[key - tai_team_keys] = 0;
        }
    }
}

static void replace_setting(void *user, const char *name, const char *value)
{
    parser *p = user;
    p->ini.line = NO_LINE;
    open_section(p, TAI_SECTION_TEAM, "");
    if (p->section) {
        forget_setting(p->roster, name);
        read_setting(p, name, value);
    }
}

static void ignore_heading(void *user, const char *heading)
{
    (void)user, (void)heading;
}

tai_status tai_roster_set(tai_roster *roster, const char *setting, tai_error *error)
{
    if (!roster || !setting) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "the %s is NULL", roster ? "setting" : "roster");
    }
    parser p = {.ini = {.on_heading = ignore_heading, .on_setting = replace_setting, .user = &p},
                .roster = roster};
    const char *after_line = setting + strcspn(setting, "\r\n");
    if (strchr(setting, '=') && after_line[strspn(after_line, "\r\n")] == '\0') {
        tai_ini_read(&p.ini, setting, (size_t)(after_line - setting));
    }
    const tai_error *problem = &p.ini.problem;
    if (p.ini.line != NO_LINE) { /* no setting was reached */
        return tai_fail(error, TAI_ERR_INPUT, "\"%s\": %s", setting,
                        problem->status ? problem->message : "expected one key = value");
    }
    return problem->status ? tai_fail(error, problem->status, "%s", problem->message) : TAI_OK;
}

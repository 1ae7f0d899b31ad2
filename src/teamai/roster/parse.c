/* Drives inih over a roster's lines, and stops at the first mistake. */
#include "base/text.h"
#include "teamai/orders/grammar.h"
#include "teamai/roster/lines.h"
#include "teamai/roster/sections.h"
#include "teamai/world_state.h"

#include <ini.h>

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { SHOWN_SOURCE_BYTES = 160 }; /* a longer path would crowd out the rest of a message */

enum { NO_LINE = -1 }; /* the setting is not from a file */

typedef struct parser {
    const char *source;
    tai_span rest;
    tai_line line;
    int line_number;
    tai_roster *roster;
    tai_section *section; /* NULL before the first heading */
    tai_error error;
} parser;

TAI_PRINTF(2, 3) static void refuse(parser *p, const char *format, ...)
{
    char reason[TAI_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(reason, sizeof reason, format, arguments);
    va_end(arguments);

    if (p->line_number == NO_LINE) {
        tai_fail(&p->error, TAI_ERR_INPUT, "%s", reason);
        return;
    }
    const size_t length = strlen(p->source);
    const size_t cut = length > SHOWN_SOURCE_BYTES ? length - SHOWN_SOURCE_BYTES : 0;
    p->error = (tai_error){.status = TAI_ERR_INPUT};
    tai_text_append(p->error.message, sizeof p->error.message, "%s%s:%d: %s", cut > 0 ? "..." : "",
                    p->source + cut, p->line_number, reason);
}

/* Headings */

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
    if (kind == TAI_SECTION_BOT && tai_order_is_keyword(subject)) {
        refuse(p, "[bot %s]: players say that word in orders; choose another name", subject);
        return;
    }
    if (p->roster->count == TAI_MAX_SECTIONS) {
        refuse(p, "a roster holds at most %d sections", TAI_MAX_SECTIONS);
        return;
    }
    p->section = tai_section_add(p->roster, kind, subject);
    if (p->section) {
        p->section->line = p->line_number;
    } else {
        tai_fail(&p->error, TAI_ERR_MEMORY, "%s: out of memory", p->source);
    }
}

static void read_heading(parser *p, const char *heading)
{
    char word[TAI_LINE_SIZE] = "";
    char subject[TAI_LINE_SIZE];
    heading += strspn(heading, " ");
    const size_t word_length = strcspn(heading, " ");
    memcpy(word, heading, word_length);
    tai_line_unquote(heading + word_length, subject);

    const tai_word *kind = tai_word_find(tai_section_words, word);
    const tai_word *mode = tai_word_find(p->roster->modes.words, subject);
    const bool named = subject[0] != '\0';
    if (!kind || (kind->value == TAI_SECTION_HOST && named)) {
        refuse(p,
               "[%s]: unknown section; use [team], [team MODE], [map NAME], [bot NAME] or [host]",
               heading);
    } else if (kind->value == TAI_SECTION_HOST || (kind->value == TAI_SECTION_TEAM && !named)) {
        open_section(p, (tai_section_kind)kind->value, "");
    } else if (kind->value == TAI_SECTION_TEAM && mode) {
        open_section(p, TAI_SECTION_TEAM, mode->text);
    } else if (kind->value == TAI_SECTION_TEAM) {
        refuse(p, "[%s]: unknown mode; use ", heading);
        tai_words_append(p->roster->modes.words, p->error.message, sizeof p->error.message);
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
    tai_line_unquote(text, plain);
    if (comment_continues_list(key, p->line.comment)) {
        refuse(p, "%s: a semicolon starts a comment; separate the list with commas", key->name);
    } else if (!tai_value_read(key, plain, &p->section->values)) {
        refuse(p, "%s: \"%s\" is not allowed; use ", key->name, plain);
        tai_value_append_allowed(key, p->error.message, sizeof p->error.message);
    }
}

static void read_setting(parser *p, const char *name, const char *value)
{
    if (!p->section) {
        refuse(p, "%s: a key needs a heading above it, such as [team]", name);
        return;
    }
    const tai_key *keys = tai_section_keys(p->section->kind);
    const tai_key *key = tai_key_find(keys, name);
    if (!key) {
        refuse(p, "%s: unknown key; [%s] takes %s", name, tai_section_words[p->section->kind].text,
               keys->name);
        for (key = keys + 1; key->name; key++) {
            tai_text_append(p->error.message, sizeof p->error.message, ", %s", key->name);
        }
        return;
    }
    int *line = &p->section->key_lines[key - keys];
    if (*line > 0) {
        refuse(p, "%s: already set on line %d; keep one of the two", key->name, *line);
        return;
    }
    *line = p->line_number;
    tai_key own = *key;
    own.words = key->type == TAI_KEY_STRATEGY ? p->roster->strategies.words : key->words;
    read_value(p, &own, value);
}

/* inih's callbacks. It gets one line for each in the file, so its line numbers are true. */

static char *give_line(char *buffer, int size, void *user)
{
    parser *p = user;
    if (p->error.status != TAI_OK || p->rest.start == p->rest.end) {
        return NULL;
    }
    p->line_number++;
    buffer[0] = '\0';
    const char *problem = tai_line_take(&p->rest, &p->line);
    if (problem) {
        refuse(p, "%s", problem);
    } else if (p->line.text[0] == '[') {
        read_heading(p, p->line.text + 1);
    } else if (snprintf(buffer, (size_t)size, "%s", p->line.text) >= size) {
        refuse(p, "the line is longer than %d bytes, not counting its comment", size - 1);
        return NULL;
    }
    return buffer;
}

static int take_setting(void *user, const char *section, const char *name, const char *value)
{
    (void)section;
    read_setting(user, name, value);
    return 1;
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
    parser p = {.source = source,
                .rest = {text, text + length},
                .roster = tai_roster_create(world ? &world->catalogue : NULL, &memory)};
    if (!p.roster) {
        return tai_fail(error, TAI_ERR_MEMORY, "%s: out of memory", source);
    }

    /* inih reads on past a line that it cannot split, so that mistake came before any of ours. */
    const int unsplit_line = ini_parse_stream(give_line, &p, take_setting, &p);
    if (unsplit_line != 0) {
        p.line_number = unsplit_line;
        refuse(&p, "expected key = value, a [heading], or a comment that starts with ; or #");
    }
    if (p.error.status != TAI_OK) {
        tai_roster_destroy(p.roster);
        return tai_fail(error, p.error.status, "%s", p.error.message);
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

tai_status tai_roster_set(tai_roster *roster, const char *setting, tai_error *error)
{
    if (!roster || !setting) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "the %s is NULL", roster ? "setting" : "roster");
    }
    parser p = {.source = setting,
                .rest = {setting, setting + strlen(setting)},
                .line_number = NO_LINE,
                .roster = roster};
    const char *problem = *setting != '\0' ? tai_line_take(&p.rest, &p.line) : NULL;
    char *equals = strchr(p.line.text, '=');
    if (problem || !equals || p.rest.start != p.rest.end) {
        return tai_fail(error, TAI_ERR_INPUT, "\"%s\": %s", setting,
                        problem ? problem : "expected one key = value");
    }
    *equals = '\0';
    open_section(&p, TAI_SECTION_TEAM, "");
    if (p.error.status == TAI_OK) {
        forget_setting(roster, p.line.text);
        read_setting(&p, p.line.text, equals + 1);
    }
    return p.error.status == TAI_OK ? TAI_OK
                                    : tai_fail(error, p.error.status, "%s", p.error.message);
}

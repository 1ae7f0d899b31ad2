#include "hosts/arena/script.h"

#include "base/utf8.h"
#include "hosts/arena/map.h"
#include "teamai/teamai.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* The words of a line. Each take function skips the separators before what it reads. */

typedef struct arena_words {
    const char *at, *end;
} arena_words;

/* Far above any time or coordinate, and far below overflow. */
#define NUMBER_CEILING UINT64_C(1000000000000)

static bool is_separator(char c)
{
    return arena_is_blank(c) || c == ',' || c == ':';
}

static bool is_comment_mark(char c)
{
    return c == '#' || c == ';';
}

static bool next_is(const arena_words *words, char c)
{
    return words->at < words->end && *words->at == c;
}

static bool next_is_digit(const arena_words *words)
{
    return words->at < words->end && isdigit((unsigned char)*words->at);
}

static void skip_separators(arena_words *words)
{
    while (words->at < words->end && is_separator(*words->at)) {
        words->at++;
    }
}

/* True if nothing is left but a comment. */
static bool take_end(arena_words *words)
{
    skip_separators(words);
    return words->at == words->end || is_comment_mark(*words->at);
}

static arena_words take_token(arena_words *words)
{
    const bool finished = take_end(words);
    const char *start = words->at;
    while (!finished && words->at < words->end && !is_separator(*words->at)) {
        words->at++;
    }
    return (arena_words){start, words->at};
}

/* Takes the next word if it is one of `choices`, such as "join|joins", in any case. */
static bool take_word(arena_words *words, const char *choices)
{
    arena_words rest = *words;
    const arena_words word = take_token(&rest);
    while (*choices != '\0') {
        const size_t length = strcspn(choices, "|");
        if ((size_t)(word.end - word.at) == length && strncasecmp(word.at, choices, length) == 0) {
            *words = rest;
            return true;
        }
        choices += length + (choices[length] == '|');
    }
    return false;
}

static bool take_decimal(arena_words *words, uint64_t *thousandths)
{
    if (!next_is_digit(words)) {
        return false;
    }
    uint64_t whole = 0;
    for (; next_is_digit(words); words->at++) {
        whole = whole < NUMBER_CEILING ? whole * 10 + (uint64_t)(*words->at - '0') : whole;
    }
    *thousandths = whole * 1000;
    if (next_is(words, '.')) {
        words->at++;
        for (uint64_t place = 100; next_is_digit(words); words->at++, place /= 10) {
            *thousandths += place * (uint64_t)(*words->at - '0');
        }
    }
    return true;
}

static bool at_word_end(const arena_words *words)
{
    return words->at == words->end || is_separator(*words->at);
}

/* Takes digits with an optional fraction, as thousandths. */
static bool take_number(arena_words *words, uint64_t *thousandths)
{
    skip_separators(words);
    return take_decimal(words, thousandths) && at_word_end(words);
}

/* Takes "90", "90.5", "90s" or "1:30". */
static bool take_time(arena_words *words, uint64_t *time_ms)
{
    skip_separators(words);
    if (!take_decimal(words, time_ms)) {
        return false;
    }
    if (next_is(words, ':')) {
        words->at++;
        uint64_t seconds_ms = 0;
        if (!take_decimal(words, &seconds_ms)) {
            return true; /* the colon only set the time off from the name */
        }
        *time_ms = *time_ms * 60 + seconds_ms;
    }
    if (next_is(words, 's') || next_is(words, 'S')) {
        words->at++;
    }
    /* "1,5" and "1:02:03" are not times, and must not read as a time and a name. */
    const bool more_digits = words->end - words->at > 1 && !arena_is_blank(words->at[0]) &&
                             isdigit((unsigned char)words->at[1]);
    return at_word_end(words) && !more_digits;
}

static bool take_quoted(arena_words *words, arena_words *inside)
{
    skip_separators(words);
    if (!next_is(words, '"')) {
        return false;
    }
    const char *start = words->at + 1;
    const char *close = memchr(start, '"', (size_t)(words->end - start));
    if (close != NULL) {
        *inside = (arena_words){start, close};
        words->at = close + 1;
    }
    return close != NULL;
}

/* Takes a word, or several in quotes. Empty if there is none. */
static arena_words take_name(arena_words *words)
{
    arena_words name;
    return take_quoted(words, &name) ? name : take_token(words);
}

/* Takes all up to a comment, or what stands in quotes. Empty if there is nothing. */
static arena_words take_text(arena_words *words)
{
    arena_words text;
    arena_words rest = *words;
    if (take_quoted(&rest, &text) && take_end(&rest)) {
        *words = rest;
        return text;
    }
    skip_separators(words);
    text = (arena_words){words->at, words->at};
    for (; words->at < words->end; words->at++) {
        if (is_comment_mark(*words->at) && words->at != text.end) {
            break;
        }
        text.end = arena_is_blank(*words->at) ? text.end : words->at + 1;
    }
    return text;
}

/* Cues */

static const char COMMENT_MARKS[] = "#;";

typedef struct parser {
    arena_script *script;
    const arena_map *map;
    tai_error *error;
    arena_cue *cue;    /* the one being read or checked */
    arena_words words; /* the rest of its line */
} parser;

TAI_PRINTF(2, 3) static bool refuse(const parser *in, const char *format, ...)
{
    char cause[TAI_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    (void)tai_fail(in->error, TAI_ERR_INPUT, "%s:%d: %s", in->script->source, in->cue->line, cause);
    return false;
}

static bool expected(const parser *in, const char *what)
{
    arena_words rest = in->words;
    if (take_end(&rest)) {
        return refuse(in, "expected %s, but the line ends", what);
    }
    const ptrdiff_t length = rest.end - rest.at;
    return refuse(in, "expected %s, not \"%.*s\"", what,
                  length < TAI_NAME_SIZE ? (int)length : TAI_NAME_SIZE, rest.at);
}

static bool is_utf8(const char *text, size_t length)
{
    tai_character next = {.valid = true};
    for (size_t at = 0; at < length && next.valid; at += next.length) {
        next = tai_utf8_read(text + at, length - at);
    }
    return next.valid;
}

static bool copy(const parser *in, arena_words text, const char *what, char *buffer, size_t size)
{
    const size_t length = (size_t)(text.end - text.at);
    if (length == 0) {
        return expected(in, what);
    }
    if (length >= size) {
        return refuse(in, "%s has at most %zu bytes", what, size - 1);
    }
    memcpy(buffer, text.at, length);
    buffer[length] = '\0';
    return is_utf8(buffer, length) || refuse(in, "%s is not UTF-8; save the file as UTF-8", what);
}

static bool read_time(parser *in)
{
    arena_words rest = in->words;
    uint64_t time_ms = 0;
    if (!take_time(&rest, &time_ms)) {
        return expected(in, "a time such as 90, 2.5 or 1:30");
    }
    if (time_ms > (uint64_t)ARENA_MAX_SECONDS * 1000) {
        return refuse(in, "a time is at most %d seconds", ARENA_MAX_SECONDS);
    }
    in->words = rest;
    in->cue->time_ms = (uint32_t)time_ms;
    return true;
}

static bool read_human(parser *in)
{
    arena_script *script = in->script;
    char name[TAI_NAME_SIZE] = "";
    if (!copy(in, take_name(&in->words), "a name", name, sizeof name)) {
        return false;
    }
    int human = 0;
    while (human < script->human_count && strcasecmp(script->names[human], name) != 0) {
        human++;
    }
    if (human == ARENA_MAX_HUMANS) {
        return refuse(in, "a script has at most %d humans", ARENA_MAX_HUMANS);
    }
    if (human == script->human_count) {
        memcpy(script->names[script->human_count++], name, sizeof name);
    }
    in->cue->human = human;
    return true;
}

static tai_team take_colour(parser *in)
{
    (void)take_word(&in->words, "the");
    if (take_word(&in->words, "red")) {
        return TAI_TEAM_RED;
    }
    return take_word(&in->words, "blue") ? TAI_TEAM_BLUE : TAI_TEAM_NONE;
}

static bool read_team(parser *in)
{
    in->cue->team = take_colour(in);
    if (in->cue->team == TAI_TEAM_NONE) {
        return take_word(&in->words, "spectators") || expected(in, "red, blue or spectators");
    }
    (void)take_word(&in->words, "team");
    return true;
}

static bool read_coordinates(parser *in)
{
    const arena_map *map = in->map;
    arena_words rest = in->words;
    uint64_t x = 0;
    uint64_t y = 0;
    if (!take_number(&rest, &x) || !take_number(&rest, &y)) {
        return expected(in, "a column and a row, red base or blue base");
    }
    in->words = rest;
    x /= 1000;
    y /= 1000;
    if (x < 1 || x > (uint64_t)map->width - 2 || y < 1 || y > (uint64_t)map->height - 2) {
        return refuse(in, "that is outside %s, which has columns 1 to %d and rows 1 to %d",
                      map->name, map->width - 2, map->height - 2);
    }
    in->cue->tile = (int)y * map->width + (int)x;
    return !arena_is_wall(map, in->cue->tile) ||
           refuse(in, "column %d, row %d of %s is a wall", (int)x, (int)y, map->name);
}

static bool read_place(parser *in)
{
    (void)take_word(&in->words, "to");
    const tai_team team = take_colour(in);
    if (team == TAI_TEAM_NONE) {
        return read_coordinates(in);
    }
    (void)take_word(&in->words, "base|flag");
    in->cue->tile = in->map->base[team];
    return in->cue->tile != ARENA_NO_TILE ||
           refuse(in, "%s has no %s base", in->map->name, tai_team_colour(team));
}

static bool read_speech(parser *in)
{
    const char *what = "a line of chat";
    if (take_end(&in->words)) {
        return expected(in, what);
    }
    return copy(in, take_text(&in->words), what, in->cue->text, sizeof in->cue->text);
}

static bool read_action(parser *in)
{
    static const struct {
        const char *words;
        arena_action action;
        bool (*read_rest)(parser *in);
    } VERBS[] = {
        {"join|joins", ARENA_JOIN, read_team}, {"spectate|spectates", ARENA_JOIN, NULL},
        {"leave|leaves", ARENA_LEAVE, NULL},   {"walk|walks|go|goes", ARENA_WALK, read_place},
        {"stop|stops", ARENA_STOP, NULL},      {"say|says", ARENA_SAY, read_speech},
        {"die|dies", ARENA_DIE, NULL},
    };
    for (size_t i = 0; i < sizeof VERBS / sizeof VERBS[0]; i++) {
        if (take_word(&in->words, VERBS[i].words)) {
            in->cue->action = VERBS[i].action;
            return VERBS[i].read_rest == NULL || VERBS[i].read_rest(in);
        }
    }
    return expected(in, "a time, a name, and then join, spectate, walk, stop, say, die or leave");
}

static bool read_cues(parser *in, arena_lines lines)
{
    while (arena_lines_next(&lines, COMMENT_MARKS)) {
        in->cue = &in->script->cues[in->script->cue_count++];
        *in->cue = (arena_cue){.line = lines.number, .team = TAI_TEAM_NONE};
        in->words = (arena_words){lines.start, lines.end};
        if (in->script->cue_count > ARENA_MAX_CUES) {
            return refuse(in, "a script has at most %d actions", ARENA_MAX_CUES);
        }
        if (!read_time(in) || !read_human(in) || !read_action(in)) {
            return false;
        }
        if (!take_end(&in->words)) {
            return expected(in, "the end of the line");
        }
    }
    return true;
}

static int by_time_then_line(const void *first, const void *second)
{
    const arena_cue *a = first;
    const arena_cue *b = second;
    if (a->time_ms != b->time_ms) {
        return a->time_ms < b->time_ms ? -1 : 1;
    }
    return a->line - b->line;
}

/* Plays the cues through, to find any that its human is in no state to act on. */
static bool check_sequence(parser *in)
{
    enum { ABSENT, WATCHING, PLAYING } states[ARENA_MAX_HUMANS] = {ABSENT};
    for (int i = 0; i < in->script->cue_count; i++) {
        const arena_cue *cue = in->cue = &in->script->cues[i];
        const char *name = in->script->names[cue->human];
        if (cue->action == ARENA_JOIN) {
            states[cue->human] = cue->team == TAI_TEAM_NONE ? WATCHING : PLAYING;
        } else if (states[cue->human] == ABSENT) {
            return refuse(in, "%s is not in the game then; first add \"%u %s join red\"", name,
                          cue->time_ms / 1000, name);
        } else if (cue->action == ARENA_LEAVE) {
            states[cue->human] = ABSENT;
        } else if (states[cue->human] == WATCHING && cue->action != ARENA_SAY) {
            return refuse(in, "%s is a spectator then, and can only say, join or leave", name);
        }
    }
    return true;
}

static tai_status parse(arena_script *script, const arena_text *text, const arena_map *map,
                        tai_error *error)
{
    arena_lines lines;
    if (arena_lines_open(&lines, text, error) != TAI_OK) {
        return TAI_ERR_INPUT;
    }
    size_t count = 0;
    for (arena_lines all = lines;
         count < ARENA_MAX_CUES && arena_lines_next(&all, COMMENT_MARKS);) {
        count++;
    }
    script->cues = calloc(count + 1, sizeof *script->cues);
    if (script->cues == NULL) {
        return tai_fail(error, TAI_ERR_MEMORY, "%s: out of memory", text->source);
    }

    parser in = {.script = script, .map = map, .error = error};
    if (read_cues(&in, lines)) {
        qsort(script->cues, count, sizeof *script->cues, by_time_then_line);
        if (check_sequence(&in)) {
            return TAI_OK;
        }
    }
    arena_script_free(script);
    return TAI_ERR_INPUT;
}

/* Copies the text with a plain space for each non-breaking one. Returns the new length. */
static size_t copy_with_plain_spaces(const arena_text *text, char *plain)
{
    size_t length = 0;
    for (size_t i = 0; i < text->length; i++) {
        if (length > 0 && plain[length - 1] == '\xC2' && text->bytes[i] == '\xA0') {
            plain[length - 1] = ' ';
        } else {
            plain[length++] = text->bytes[i];
        }
    }
    return length;
}

tai_status arena_script_parse(arena_script *script, const arena_text *text, const arena_map *map,
                              tai_error *error)
{
    *script = (arena_script){.source = text->source};
    char *bytes = calloc(text->length + 1, 1);
    if (bytes == NULL) {
        return tai_fail(error, TAI_ERR_MEMORY, "%s: out of memory", text->source);
    }
    const arena_text plain = {text->source, bytes, copy_with_plain_spaces(text, bytes)};
    const tai_status status = parse(script, &plain, map, error);
    free(bytes);
    return status;
}

void arena_script_free(arena_script *script)
{
    free(script->cues);
    *script = (arena_script){0};
}

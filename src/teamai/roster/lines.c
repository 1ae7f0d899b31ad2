#include "teamai/roster/lines.h"

#include "base/utf8.h"

#include <stdint.h>
#include <string.h>

static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";
static const char NO_BREAK_SPACE[] = "\xC2\xA0";
static const char HIDDEN_SEMICOLON = '\x01'; /* no clean line holds a control character */

typedef struct quote_pair {
    const char *open;
    const char *close;
} quote_pair;

static const quote_pair QUOTES[] = {
    {"\"", "\""}, {"'", "'"}, {"\xE2\x80\x9C", "\xE2\x80\x9D"}, {"\xE2\x80\x98", "\xE2\x80\x99"}};

/* The length of `prefix` if the text at `at` starts with it, else 0. */
static size_t match(const char *at, const char *end, const char *prefix)
{
    const size_t length = strlen(prefix);
    return (size_t)(end - at) >= length && memcmp(at, prefix, length) == 0 ? length : 0;
}

static size_t blank_length(const char *at, const char *end)
{
    return match(at, end, " ") + match(at, end, "\t") + match(at, end, NO_BREAK_SPACE);
}

static const char *skip_blanks(const char *at, const char *end)
{
    while (blank_length(at, end) > 0) {
        at += blank_length(at, end);
    }
    return at;
}

/* A # before a digit is a number sign, as in "Squad #1". */
static bool is_comment_or_end(const char *at, const char *end)
{
    return at == end || *at == ';' || (*at == '#' && (at + 1 == end || at[1] < '0' || at[1] > '9'));
}

/* If a quote opens at `at`, the end of the first closing quote that `may_close` accepts. */
static const char *quoted_end(const char *at, const char *end,
                              bool (*may_close)(const char *next, const char *end))
{
    for (const quote_pair *pair = QUOTES; pair < QUOTES + sizeof QUOTES / sizeof *QUOTES; pair++) {
        const size_t opening = match(at, end, pair->open);
        for (const char *scan = at + opening; opening > 0 && scan < end; scan++) {
            const size_t closing = match(scan, end, pair->close);
            if (closing > 0 && may_close(skip_blanks(scan + closing, end), end)) {
                return scan + closing;
            }
        }
    }
    return NULL;
}

static bool is_closing_bracket(const char *at, const char *end)
{
    return at < end && *at == ']';
}

/* The bracket that closes the heading, past those of clan tags; NULL if there is none. */
static const char *heading_end(const char *at, const char *end)
{
    const char *first_word = skip_blanks(at + 1, end);
    at = first_word;
    while (at < end && *at != ']' && blank_length(at, end) == 0) {
        at++;
    }
    const char *quoted = quoted_end(skip_blanks(at, end), end, is_closing_bracket);
    int depth = 1;
    for (at = quoted ? quoted : first_word; at < end; at++) {
        depth += (*at == '[') - (*at == ']');
        if (*at == ']' && depth <= 0 && is_comment_or_end(skip_blanks(at + 1, end), end)) {
            return at;
        }
    }
    return NULL;
}

/* Where a setting's comment starts, or the line ends; NULL if its value's quote is never closed. */
static const char *setting_end(const char *at, const char *end)
{
    while (at < end && *at != '=' && *at != ':' && *at != ';') {
        at++;
    }
    if (at == end || *at == ';') {
        return at;
    }
    const char *value = skip_blanks(at + 1, end);
    const char *quoted = quoted_end(value, end, is_comment_or_end);
    if (quoted) {
        return quoted;
    }
    if (match(value, end, "\"") > 0 && !memchr(value + 1, '"', (size_t)(end - value - 1))) {
        return NULL;
    }
    for (at++; at < end && *at != ';'; at++) {
        const size_t blank = blank_length(at, end);
        if (blank > 0 && is_comment_or_end(at + blank, end)) {
            return at;
        }
    }
    return at;
}

/* Each run of blanks becomes one space. */
static const char *copy_clean(const char *at, const char *end, char text[TAI_LINE_SIZE])
{
    size_t used = 0;
    while (skip_blanks(at, end) < end) {
        const bool after_blank = blank_length(at, end) > 0;
        at = skip_blanks(at, end);
        const tai_character next = tai_utf8_read(at, (size_t)(end - at));
        const size_t length = next.length;
        if (!next.valid) {
            return "the line is not UTF-8; save the file as UTF-8";
        }
        if (!tai_utf8_is_printable(next)) {
            return "the line holds a control character";
        }
        if (used + after_blank + length >= TAI_LINE_SIZE) {
            return "the line is longer than 199 bytes, not counting its comment";
        }
        if (after_blank) {
            text[used++] = ' ';
        }
        memcpy(text + used, next.code == ';' ? &HIDDEN_SEMICOLON : at, length);
        used += length;
        at += length;
    }
    text[used] = '\0';
    return NULL;
}

const char *tai_line_take(tai_span *rest, tai_line *line)
{
    const char *at = rest->start;
    const char *end = at;
    while (end < rest->end && *end != '\n' && *end != '\r') {
        end++;
    }
    rest->start = end + (end < rest->end) + (match(end, rest->end, "\r\n") > 0);

    *line = (tai_line){.comment = {end, end}};
    if (memchr(at, '\0', (size_t)(end - at))) {
        return "the file is UTF-16 or binary; save it as UTF-8 text";
    }
    at = skip_blanks(at + match(at, end, BYTE_ORDER_MARK), end);
    if (at == end || *at == ';' || *at == '#') {
        return NULL;
    }
    const char *text_end = *at == '[' ? heading_end(at, end) : setting_end(at, end);
    if (!text_end) {
        return *at == '[' ? "a heading must end with ], and only a comment may follow it"
                          : "the value's closing quote is missing";
    }
    line->comment.start = text_end;
    return copy_clean(at, text_end, line->text);
}

static bool is_end(const char *at, const char *end)
{
    return at == end;
}

void tai_line_unquote(const char *text, char plain[TAI_LINE_SIZE])
{
    const char *end = text + strlen(text);
    text = skip_blanks(text, end);
    if (quoted_end(text, end, is_end)) {
        const size_t quote_length = tai_utf8_read(text, SIZE_MAX).length;
        end -= quote_length;
        text = skip_blanks(text + quote_length, end);
        end -= end > text && end[-1] == ' ';
    }
    for (; text < end; text++, plain++) {
        *plain = *text;
        if (*plain == HIDDEN_SEMICOLON) {
            *plain = ';';
        }
    }
    *plain = '\0';
}

#include "hosts/arena/words.h"

#include "hosts/arena/lines.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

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

bool arena_take_end(arena_words *words)
{
    skip_separators(words);
    return words->at == words->end || is_comment_mark(*words->at);
}

static arena_words take_token(arena_words *words)
{
    const bool finished = arena_take_end(words);
    const char *start = words->at;
    while (!finished && words->at < words->end && !is_separator(*words->at)) {
        words->at++;
    }
    return (arena_words){start, words->at};
}

bool arena_take_word(arena_words *words, const char *choices)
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

bool arena_take_number(arena_words *words, uint64_t *thousandths)
{
    skip_separators(words);
    return take_decimal(words, thousandths) && at_word_end(words);
}

bool arena_take_time(arena_words *words, uint64_t *time_ms)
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

arena_words arena_take_name(arena_words *words)
{
    arena_words name;
    return take_quoted(words, &name) ? name : take_token(words);
}

arena_words arena_take_text(arena_words *words)
{
    arena_words text;
    arena_words rest = *words;
    if (take_quoted(&rest, &text) && arena_take_end(&rest)) {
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

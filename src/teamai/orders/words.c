#include "teamai/orders/words.h"

#include "base/text.h"
#include "base/utf8.h"

#include <string.h>

enum { ELLIPSIS = 0x2026, LOOK_AHEAD = 2 };

typedef struct code_range {
    uint32_t first, last;
} code_range;

static bool is_among(uint32_t code, const code_range *ranges, size_t count)
{
    bool found = false;
    for (size_t i = 0; i < count; i++) {
        found |= code >= ranges[i].first && code <= ranges[i].last;
    }
    return found;
}

/* Apostrophes, combining accents, and what Unicode gives no width. */
static bool is_ignored(uint32_t code)
{
    static const code_range ranges[] = {
        {'\'', '\''},     {'`', '`'},       {0xAD, 0xAD},     {0xB4, 0xB4},      {0x2BC, 0x2BC},
        {0x300, 0x36F},   {0x180E, 0x180E}, {0x200B, 0x200F}, {0x2018, 0x2019},  {0x202A, 0x202E},
        {0x2060, 0x206F}, {0xFE00, 0xFE0F}, {0xFEFF, 0xFEFF}, {0xE0000, 0xE01EF}};
    return is_among(code, ranges, sizeof ranges / sizeof *ranges);
}

static bool is_digit(uint32_t code)
{
    return code >= '0' && code <= '9';
}

/* Beyond ASCII, that is everything but the blocks of punctuation, symbols and emoji. */
static bool is_letter(uint32_t code)
{
    static const code_range ranges[] = {{'a', 'z'},       {0xC0, 0x1FFF},   {0x2C00, 0x2DFF},
                                        {0x3040, 0x3163}, {0x3165, 0xFDFF}, {0xFF66, 0xFF9F}};
    return is_among(code, ranges, sizeof ranges / sizeof *ranges);
}

static uint32_t plain_form(uint32_t code)
{
    enum { FIRST_WIDE = 0xFF01, LAST_WIDE = 0xFF5E, FIRST_ACCENTED = 0xDF, LAST_ACCENTED = 0xFF };
    enum { IDEOGRAPHIC_COMMA = 0x3001, IDEOGRAPHIC_STOP = 0x3002 };
    static const char unaccented[] = "saaaaaaaceeeeiiiidnooooo ouuuuyty";
    if (code == IDEOGRAPHIC_COMMA || code == IDEOGRAPHIC_STOP) {
        return ',';
    }
    code = code >= FIRST_WIDE && code <= LAST_WIDE ? code - FIRST_WIDE + '!' : code;
    code = tai_text_lower_case(code);
    return code >= FIRST_ACCENTED && code <= LAST_ACCENTED
               ? (uint32_t)unaccented[code - FIRST_ACCENTED]
               : code;
}

/* Writes a blank, and then the line's characters in their plain forms. */
static void decode(const char *line, uint32_t *codes)
{
    *codes++ = ' ';
    while (*line != '\0') {
        const tai_character next = tai_utf8_read(line, SIZE_MAX);
        const bool colour_code = line[0] == '^' && is_digit((unsigned char)line[1]);
        line += colour_code ? 2 : next.length;
        if (!colour_code && !(next.valid && is_ignored(next.code))) {
            *codes++ = next.valid ? plain_form(next.code) : ' ';
        }
    }
}

/* No letter needs more than three bytes. */
static void append(char text[TAI_WORD_SIZE], uint32_t code)
{
    static const unsigned leads[] = {0x00, 0xC0, 0xE0};
    const size_t used = strlen(text);
    const size_t more = (code >= 0x80 ? 1U : 0U) + (code >= 0x800 ? 1U : 0U);
    if (used + more + 1 < TAI_WORD_SIZE) {
        text[used] = (char)(leads[more] | code >> (6 * more));
        for (size_t i = 1; i <= more; i++) {
            text[used + i] = (char)(0x80U | (code >> (6 * (more - i)) & 0x3FU));
        }
    }
}

static bool is_in_word(uint32_t code)
{
    return is_letter(code) || is_digit(code);
}

/* The likes of :D and <3, whose second half would be taken for a word. */
static bool is_smiley(const uint32_t *at)
{
    const bool eyes = (*at == ':' || *at == ';' || *at == '=') && at[-1] == ' ';
    return (eyes && is_in_word(at[1]) && !is_in_word(at[2])) || (*at == '<' && at[1] == '3');
}

static bool begins_number(const uint32_t *at)
{
    return is_digit(*at) || (*at == '-' && is_digit(at[1]) && !is_in_word(at[-1]));
}

/* A number ends at its last digit, so that "2def" is two words. Returns what follows. */
static const uint32_t *read_word(const uint32_t *at, char text[TAI_WORD_SIZE])
{
    const bool number = begins_number(at);
    const bool sign = *at == '&' || *at == '+';
    append(text, sign ? '&' : *at);
    for (at++; !sign; at++) {
        if (number ? !is_digit(*at) && !(*at == '.' && is_digit(at[1])) : !is_in_word(*at)) {
            break;
        }
        append(text, *at);
    }
    return at;
}

static void note_mark(tai_marks *marks, const uint32_t *at)
{
    marks->question |= *at == '?';
    marks->exclamation |= *at == '!';
    marks->ellipsis |= *at == ELLIPSIS || (*at == '.' && at[1] == '.');
    marks->pause |= *at == ',' || *at == ';' || *at == '.' || marks->question ||
                    marks->exclamation || marks->ellipsis;
}

bool tai_words_split(tai_words *words, const char *line)
{
    words->count = 0;
    const size_t length = strlen(line);
    if (length >= TAI_LONGEST_ORDER) {
        return false;
    }
    uint32_t codes[1 + TAI_LONGEST_ORDER + LOOK_AHEAD];
    memset(codes, 0, (1 + length + LOOK_AHEAD) * sizeof *codes);
    decode(line, codes);
    for (const uint32_t *at = codes + 1; *at != 0;) {
        if (is_smiley(at)) {
            at += 2;
        } else if (is_letter(*at) || begins_number(at) || *at == '&' || *at == '+') {
            if (words->count == TAI_MAX_WORDS) {
                return false;
            }
            words->list[words->count] = (tai_token){0};
            at = read_word(at, words->list[words->count++].text);
        } else {
            if (words->count > 0) {
                note_mark(&words->list[words->count - 1].marks, at);
            }
            at++;
        }
    }
    return true;
}

void tai_words_join(const tai_words *words, int first, char *text, size_t size)
{
    text[0] = '\0';
    for (int i = first;
         i < words->count && strlen(text) + (i > first) + strlen(words->list[i].text) < size; i++) {
        tai_text_append(text, size, "%s%s", i > first ? " " : "", words->list[i].text);
    }
}

bool tai_words_abbreviate(const tai_words *name, const char *word)
{
    const size_t length = strlen(word);
    bool initials = (size_t)name->count == length;
    for (size_t i = 0; initials && i < length; i++) {
        initials = name->list[i].text[0] == word[i];
    }
    const bool model = name->count == 1 && strpbrk(name->list[0].text, "0123456789") &&
                       strncmp(name->list[0].text, word, length) == 0;
    return length > 1 && (initials || model);
}

bool tai_words_have_at(const tai_words *words, int at, const tai_words *phrase)
{
    bool same = phrase->count > 0 && at + phrase->count <= words->count;
    for (int i = 0; same && i < phrase->count; i++) {
        same = strcmp(words->list[at + i].text, phrase->list[i].text) == 0;
    }
    return same;
}

/* Typos */

static void drop_repeats(const char *word, char single[TAI_WORD_SIZE])
{
    for (; *word != '\0'; word++) {
        if (word[0] != word[1]) {
            *single++ = *word;
        }
    }
    *single = '\0';
}

/* For two words that differ. */
static tai_typo one_edit(const char *typed, const char *meant)
{
    const size_t length = strlen(meant);
    size_t at = 0;
    while (typed[at] != '\0' && typed[at] == meant[at]) {
        at++;
    }
    const char *is = typed + at;
    const char *ought = meant + at;
    const bool both_go_on = *is != '\0' && *ought != '\0';
    if (both_go_on && is[0] == ought[1] && is[1] == ought[0] && strcmp(is + 2, ought + 2) == 0) {
        return length >= (at > 0 ? 3U : 5U) ? TAI_TYPO_SWAP : TAI_TYPO_TOO_GREAT;
    }
    const bool lost = *ought != '\0' && strcmp(is, ought + 1) == 0 && length >= (at > 0 ? 5U : 6U);
    const bool added = *is != '\0' && strcmp(is + 1, ought) == 0 && at > 0 && length >= 4;
    const bool wrong = both_go_on && strcmp(is + 1, ought + 1) == 0 && at > 0 && length >= 5;
    return lost || added || wrong ? TAI_TYPO_SLIP : TAI_TYPO_TOO_GREAT;
}

tai_typo tai_words_typo(const char *typed, const char *meant)
{
    if (typed[0] != meant[0]) {
        return typed[0] == meant[1] ? one_edit(typed, meant) : TAI_TYPO_TOO_GREAT;
    }
    if (strcmp(typed, meant) == 0) {
        return TAI_TYPO_NONE;
    }
    char single_typed[TAI_WORD_SIZE] = "";
    char single_meant[TAI_WORD_SIZE] = "";
    drop_repeats(typed, single_typed);
    drop_repeats(meant, single_meant);
    if (strcmp(single_typed, single_meant) == 0) {
        return strlen(typed) >= 3 && strlen(meant) >= 2 ? TAI_TYPO_REPEATS : TAI_TYPO_TOO_GREAT;
    }
    const tai_typo direct = one_edit(typed, meant);
    return direct != TAI_TYPO_TOO_GREAT || strlen(single_meant) < 5
               ? direct
               : one_edit(single_typed, single_meant);
}

tai_typo tai_words_typo_of_name(const char *typed, const char *meant)
{
    const tai_typo typo = tai_words_typo(typed, meant);
    const bool wrong_ending =
        strlen(typed) == 4 && strlen(meant) == 4 && strncmp(typed, meant, 3) == 0;
    return typo == TAI_TYPO_TOO_GREAT && wrong_ending ? TAI_TYPO_SLIP : typo;
}

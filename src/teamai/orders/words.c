#include "teamai/orders/words.h"

#include "base/text.h"

#include <math.h>
#include <string.h>

static const char SEPARATORS[] = " ,;:.!?@\"";
static const char DIGITS[] = "0123456789";

/* Phones and word processors put these in place of three dots and a space. */
static void blank_out_typography(char *text)
{
    static const char *const marks[] = {"\xE2\x80\xA6", "\xC2\xA0"};
    for (size_t i = 0; i < sizeof marks / sizeof *marks; i++) {
        for (char *at = strstr(text, marks[i]); at; at = strstr(at, marks[i])) {
            memset(at, ' ', strlen(marks[i]));
        }
    }
}

/* A point between digits belongs to a number. */
static size_t word_length(const char *word)
{
    size_t length = strcspn(word, SEPARATORS);
    while (word[length] == '.' && strchr(DIGITS, word[length - 1]) &&
           strspn(word + length + 1, DIGITS) > 0) {
        length += 1 + strcspn(word + length + 1, SEPARATORS);
    }
    return length;
}

bool tai_words_split(tai_words *words, const char *line)
{
    words->count = 0;
    if (strlen(line) >= sizeof words->text) {
        return false;
    }
    tai_text_copy(words->text, sizeof words->text, line);
    blank_out_typography(words->text);
    for (char *at = words->text; *(at += strspn(at, SEPARATORS)) != '\0';) {
        if (words->count == TAI_MAX_WORDS) {
            return false;
        }
        words->list[words->count++] = at;
        at += word_length(at);
        if (*at != '\0') {
            *at++ = '\0';
        }
    }
    return true;
}

int tai_words_match(const tai_words *words, int at, const char *phrase)
{
    tai_words wanted;
    if (!tai_words_split(&wanted, phrase) || wanted.count > words->count - at) {
        return 0;
    }
    for (int i = 0; i < wanted.count; i++) {
        if (!tai_text_equal(words->list[at + i], wanted.list[i])) {
            return 0;
        }
    }
    return wanted.count;
}

bool tai_words_contain(const char *text, const char *word)
{
    tai_words words;
    tai_words_split(&words, text);
    for (int i = 0; i < words.count; i++) {
        if (tai_text_equal(words.list[i], word)) {
            return true;
        }
    }
    return false;
}

bool tai_words_number(const char *word, float *number)
{
    enum { LONGEST = 24 };
    char bare[LONGEST] = "";
    word += *word == '(';
    const size_t length = strcspn(word, ")");
    double value = 0;
    if (length >= sizeof bare || strlen(word) > length + 1) {
        return false;
    }
    memcpy(bare, word, length);
    const bool valid = tai_text_number(bare, &value) && fabs(value) < 1e9;
    *number = valid ? (float)value : 0.0F;
    return valid;
}

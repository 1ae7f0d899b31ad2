#include "teamai/orders/words.h"

#include "base/text.h"

#include <string.h>

static const char SEPARATORS[] = " ,;:.!?@\"";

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
        at += strcspn(at, SEPARATORS);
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

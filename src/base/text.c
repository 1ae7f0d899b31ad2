#include "base/text.h"

#include "base/utf8.h"
#include "teamai/types.h"

#include <float.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

uint32_t tai_text_lower_case(uint32_t letter)
{
    /* Capitals in Unicode's Basic Latin, Latin-1, Latin Extended-A, Greek and Cyrillic. */
    static const struct {
        unsigned first, last, stride, shift;
    } capitals[] = {{'A', 'Z', 1, 32},     {0xC0, 0xDE, 1, 32},   {0x100, 0x136, 2, 1},
                    {0x139, 0x147, 2, 1},  {0x14A, 0x176, 2, 1},  {0x179, 0x17D, 2, 1},
                    {0x391, 0x3AB, 1, 32}, {0x400, 0x40F, 1, 80}, {0x410, 0x42F, 1, 32}};
    for (size_t i = 0; i < sizeof capitals / sizeof *capitals && letter >= capitals[i].first; i++) {
        if (letter <= capitals[i].last && (letter - capitals[i].first) % capitals[i].stride == 0) {
            return letter + capitals[i].shift;
        }
    }
    return letter;
}

/* Consumes one character. A stray byte equals only itself. */
static unsigned next_folded(const char **text)
{
    const tai_character next = tai_utf8_read(*text, SIZE_MAX);
    const unsigned folded =
        next.valid ? tai_text_lower_case(next.code) : ~(unsigned)(unsigned char)**text;
    *text += next.length;
    return folded;
}

void tai_text_copy(char *buffer, size_t size, const char *text)
{
    static const char REPLACEMENT[] = "\xEF\xBF\xBD";
    size_t used = 0;
    while (*text != '\0') {
        const tai_character next = tai_utf8_read(text, SIZE_MAX);
        const bool kept = tai_utf8_is_printable(next);
        const char *shown = kept ? text : next.valid ? " " : REPLACEMENT;
        const size_t length = kept ? next.length : strlen(shown);
        if (used + length >= size) {
            break;
        }
        for (size_t i = 0; i < length; i++) {
            buffer[used++] = shown[i];
        }
        text += next.length;
    }
    buffer[used] = '\0';
}

void tai_text_append(char *buffer, size_t size, const char *format, ...)
{
    char addition[TAI_MESSAGE_SIZE + 4]; /* a character that this cuts could not fit anyway */
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(addition, sizeof addition, format, arguments);
    va_end(arguments);

    const size_t used = strlen(buffer);
    tai_text_copy(buffer + used, size - used, addition);
}

bool tai_text_starts_with(const char *text, const char *prefix)
{
    while (*prefix != '\0') {
        if (next_folded(&prefix) != next_folded(&text)) {
            return false;
        }
    }
    return true;
}

bool tai_text_equal(const char *a, const char *b)
{
    return strlen(a) == strlen(b) && tai_text_starts_with(a, b);
}

static const char NUMERALS[] = "0123456789";

/* The factor that `text` stands for, if it is empty or an exponent such as e-3; else 0. */
static double read_exponent(const char *text)
{
    if (*text != 'e' && *text != 'E') {
        return *text == '\0' ? 1 : 0;
    }
    const char *digits = text + 1 + (text[1] == '-' || text[1] == '+');
    const size_t count = strspn(digits, NUMERALS);
    if (count == 0 || count > 2 || digits[count] != '\0') {
        return 0;
    }
    double factor = 1;
    for (int power = digits[count - 1] - '0' + (count == 2 ? 10 * (*digits - '0') : 0); power > 0;
         power--) {
        factor *= 10;
    }
    return text[1] == '-' ? 1 / factor : factor;
}

bool tai_text_number(const char *text, double *number)
{
    const double sign = *text == '-' ? -1 : 1;
    text += *text == '-' || *text == '+';
    const size_t whole_digits = strspn(text, NUMERALS);
    const char *mark = text + whole_digits;
    const char *fraction = mark + (*mark == '.' || *mark == ',');
    const size_t places = strspn(fraction, NUMERALS);
    const char *end = fraction + places;
    const double factor = read_exponent(end);
    const bool could_be_thousands = *mark == ',' && places == 3 && text + strspn(text, "0") < mark;
    if (whole_digits + places == 0 || factor == 0 || could_be_thousands) {
        return false;
    }
    double digits = 0;
    double scale = 1;
    for (const char *at = text; at < end; at++) {
        if (at != mark) {
            digits = digits * 10 + (*at - '0');
            scale *= at > mark ? 10 : 1;
        }
    }
    *number = digits > 0 ? sign * digits / scale * factor : 0;
    return sign * *number <= DBL_MAX;
}

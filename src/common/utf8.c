#include "common/utf8.h"

#include <string.h>

enum { REPLACEMENT = 0xFFFD, DEL = 0x7F, LAST_C1 = 0x9F };

/* The well-formed sequences are those of the Unicode Standard's table 3-7. */
utf8_character utf8_read(const char *text)
{
    const unsigned char *at = (const unsigned char *)text;
    if (at[0] < 0x80) {
        return (utf8_character){true, at[0], 1};
    }
    const size_t length = at[0] < 0xE0 ? 2 : at[0] < 0xF0 ? 3 : 4;
    const unsigned lowest = at[0] == 0xE0 ? 0xA0 : at[0] == 0xF0 ? 0x90 : 0x80;
    const unsigned highest = at[0] == 0xED ? 0x9F : at[0] == 0xF4 ? 0x8F : 0xBF;
    bool sound = at[0] >= 0xC2 && at[0] <= 0xF4 && at[1] >= lowest && at[1] <= highest;
    uint32_t code = at[0] & (0x7FU >> length);
    for (size_t i = 1; i < length && sound; i++) {
        sound = (at[i] & 0xC0) == 0x80;
        code = code << 6U | (at[i] & 0x3FU);
    }
    return sound ? (utf8_character){true, code, length} : (utf8_character){false, REPLACEMENT, 1};
}

bool utf8_is_printable(utf8_character character)
{
    return character.valid && character.code >= ' ' &&
           (character.code < DEL || character.code > LAST_C1);
}

void utf8_make_printable(char *text)
{
    char *kept = text;
    while (*text != '\0') {
        const utf8_character next = utf8_read(text);
        if (utf8_is_printable(next)) {
            memmove(kept, text, next.length);
            kept += next.length;
        } else {
            *kept++ = '?';
        }
        text += next.length;
    }
    *kept = '\0';
}

void utf8_copy_printable(char *out, size_t size, const char *text)
{
    size_t used = 0;
    while (*text != '\0') {
        const utf8_character next = utf8_read(text);
        const bool printable = utf8_is_printable(next);
        const size_t written = printable ? next.length : 1;
        if (used + written >= size) {
            break;
        }
        memcpy(out + used, printable ? text : next.valid ? " " : "?", written);
        used += written;
        text += next.length;
    }
    out[used] = '\0';
}

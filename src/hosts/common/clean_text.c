#include "hosts/common/clean_text.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* The length of the well-formed UTF-8 character at `text`, or 0. */
static size_t decode(const unsigned char *text, uint32_t *code)
{
    static const uint32_t least_code[] = {0, 0, 0x80, 0x800, 0x10000};
    *code = text[0];
    if (text[0] < 0x80) {
        return 1;
    }
    if (text[0] < 0xC0 || text[0] > 0xF4) {
        return 0;
    }
    const size_t length = (size_t)2 + (text[0] >= 0xE0) + (text[0] >= 0xF0);
    *code &= 0x7FU >> length;
    for (size_t i = 1; i < length; i++) {
        if ((text[i] & 0xC0U) != 0x80) {
            return 0;
        }
        *code = *code << 6 | (text[i] & 0x3FU);
    }
    const bool surrogate = *code >= 0xD800 && *code <= 0xDFFF;
    return *code >= least_code[length] && *code <= 0x10FFFF && !surrogate ? length : 0;
}

void clean_text_copy(char *out, size_t size, const char *text)
{
    size_t used = 0;
    while (*text != '\0') {
        uint32_t code = 0;
        const size_t length = decode((const unsigned char *)text, &code);
        const bool control = code < 0x20 || (code >= 0x7F && code < 0xA0);
        const size_t written = length == 0 || control ? 1 : length;
        if (used + written >= size) {
            break;
        }
        if (length == 0) {
            out[used] = '?';
        } else {
            memcpy(out + used, control ? " " : text, written);
        }
        used += written;
        text += length == 0 ? 1 : length;
    }
    out[used] = '\0';
}

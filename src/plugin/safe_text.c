#include "plugin/safe_text.h"

#include <string.h>

bool tai_safe_text_is_ascii(const char *text)
{
    while (*text != '\0' && (*text & 0x80) == 0) {
        text++;
    }
    return *text == '\0';
}

static char harmless(char character)
{
    static const char special[] = "\"\\;%$^";
    static const char stand_ins[] = "'/,*S'";
    const unsigned char byte = (unsigned char)character;
    if (byte < ' ' || byte > '~') {
        return byte < 0x80 ? ' ' : '?';
    }
    const char *found = strchr(special, character);
    return *(found != NULL ? &stand_ins[found - special] : &character);
}

void tai_safe_text_copy(char *out, size_t size, const char *text)
{
    size_t used = 0;
    for (const char *at = text; *at != '\0' && used + 1 < size; at++) {
        const bool continues = at > text && (at[-1] & 0x80) != 0 && (*at & 0xC0) == 0x80;
        const char next = harmless(*at);
        const bool doubled = used > 0 && out[used - 1] == next && (next == '.' || next == '/');
        if (!continues && !doubled) {
            out[used++] = next;
        }
    }
    out[used] = '\0';
}

#include "hosts/tankroyale/api/text.h"

#include "base/utf8.h"

#include <stdio.h>
#include <stdlib.h>

static bool make_room(trb_text *text, size_t length)
{
    if (length < text->capacity) {
        return true;
    }
    const size_t capacity = (2 * length < text->limit ? 2 * length : text->limit) + 1;
    char *bytes = realloc(text->bytes, capacity);
    if (bytes != NULL) {
        text->bytes = bytes;
        text->capacity = capacity;
    }
    return bytes != NULL;
}

bool trb_text_reserve(trb_text *text, size_t more)
{
    return text->length + more <= text->limit && make_room(text, text->length + more);
}

void trb_text_vadd(trb_text *text, const char *format, va_list arguments)
{
    va_list copy;
    va_copy(copy, arguments);
    const int added = vsnprintf(NULL, 0, format, copy);
    va_end(copy);
    const size_t wanted = text->length + (size_t)added;
    const size_t length = wanted < text->limit ? wanted : text->limit;
    if (added >= 0 && make_room(text, length)) {
        (void)vsnprintf(text->bytes + text->length, length - text->length + 1, format, arguments);
        text->length = length;
    }
    text->cut |= text->length != wanted;
}

void trb_text_add(trb_text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    trb_text_vadd(text, format, arguments);
    va_end(arguments);
}

void trb_text_trim(trb_text *text, size_t length)
{
    text->length = length;
    text->cut = false;
    if (text->bytes != NULL) {
        text->bytes[length] = '\0';
    }
}

long trb_utf8_length(const char *text)
{
    long count = 0;
    for (; *text != '\0'; count++) {
        const tai_character next = tai_utf8_read(text, SIZE_MAX);
        if (!next.valid) {
            return -1;
        }
        text += next.length;
    }
    return count;
}

void trb_utf8_mend(char *text)
{
    while (*text != '\0') {
        const tai_character next = tai_utf8_read(text, SIZE_MAX);
        if (!next.valid) {
            *text = '?';
        }
        text += next.length;
    }
}

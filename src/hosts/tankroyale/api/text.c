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

trb_status trb_vfail(trb_error *error, trb_status status, const char *format, va_list arguments)
{
    if (error == NULL) {
        return status;
    }
    error->status = status;
    (void)vsnprintf(error->message, sizeof error->message, format, arguments);
    /* A message may quote the server, and ends up in a terminal. */
    trb_utf8_mend(error->message);
    for (unsigned char *at = (unsigned char *)error->message; *at != '\0'; at++) {
        if (*at < ' ' || *at == 0x7F) {
            *at = ' ';
        } else if (at[0] == 0xC2 && at[1] < 0xA0) { /* U+0080 to U+009F are controls too */
            at[0] = at[1] = ' ';
        }
    }
    return status;
}

trb_status trb_fail(trb_error *error, trb_status status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    (void)trb_vfail(error, status, format, arguments);
    va_end(arguments);
    return status;
}

trb_status trb_fail_memory(trb_error *error)
{
    return trb_fail(error, TRB_ERR_MEMORY, "out of memory");
}

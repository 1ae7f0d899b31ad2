#include "base/text.h"

#include "teamai/types.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static bool continues_character(char byte)
{
    return ((unsigned char)byte & 0xC0U) == 0x80U;
}

static int folded(char byte)
{
    return byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : (unsigned char)byte;
}

void tai_text_copy(char *buffer, size_t size, const char *text)
{
    size_t length = 0;
    for (; length + 1 < size && text[length] != '\0'; length++) {
        buffer[length] = text[length];
        if ((unsigned char)text[length] < ' ' || text[length] == '\x7F') {
            buffer[length] = ' ';
        }
    }
    while (length > 0 && continues_character(text[length])) {
        length--;
    }
    buffer[length] = '\0';
}

void tai_text_append(char *buffer, size_t size, const char *format, ...)
{
    char addition[TAI_MESSAGE_SIZE + 1];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(addition, sizeof addition, format, arguments);
    va_end(arguments);

    const size_t used = strlen(buffer);
    tai_text_copy(buffer + used, size - used, addition);
}

bool tai_text_starts_with(const char *text, const char *prefix)
{
    while (*prefix != '\0' && folded(*prefix) == folded(*text)) {
        prefix++;
        text++;
    }
    return *prefix == '\0';
}

bool tai_text_equal(const char *a, const char *b)
{
    return strlen(a) == strlen(b) && tai_text_starts_with(a, b);
}

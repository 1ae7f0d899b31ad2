/* Reading text that should be UTF-8 but may be anything. */
#ifndef TAI_COMMON_UTF8_H
#define TAI_COMMON_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A byte that begins no character reads as one of length 1 that is not `valid`. */
typedef struct utf8_character {
    bool valid;
    uint32_t code;
    size_t length;
} utf8_character;

/* The first character of `text`, which must end with a NUL. */
utf8_character utf8_read(const char *text);

/* False for what a terminal could take as a control: C0, DEL, C1 and stray bytes. */
bool utf8_is_printable(utf8_character character);

/* Puts '?' in place of each control character and stray byte, so that no terminal obeys them. */
void utf8_make_printable(char *text);

/* For a name or a chat line: copies as many whole characters as fit in `size` bytes with their
 * NUL. Control characters become spaces, and stray bytes question marks. */
void utf8_copy_printable(char *out, size_t size, const char *text);

#endif

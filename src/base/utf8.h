/* Reading text that should be UTF-8 but may be anything. */
#ifndef TAI_BASE_UTF8_H
#define TAI_BASE_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A byte that begins no character reads as one of length 1 that is not `valid`. */
typedef struct tai_character {
    bool valid;
    uint32_t code;
    size_t length;
} tai_character;

/* The first character of `text`, which ends at a NUL or after `size` bytes. `size` is above 0. */
tai_character tai_utf8_read(const char *text, size_t size);

/* False for what a terminal could take as a control: C0, DEL, C1 and stray bytes. */
bool tai_utf8_is_printable(tai_character character);

/* Puts '?' in place of each character that is not printable. */
void tai_utf8_make_printable(char *text);

#endif

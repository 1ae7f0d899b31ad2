/* Names and chat lines in fixed buffers. Case is folded for Latin, Greek and Cyrillic letters
 * without the C locale, which belongs to the host. */
#ifndef TAI_BASE_TEXT_H
#define TAI_BASE_TEXT_H

#include "teamai/types.h"

/* Copies as many whole UTF-8 characters as fit. Control characters become spaces, and bytes that
 * are not UTF-8 become U+FFFD. */
void tai_text_copy(char *buffer, size_t size, const char *text);

/* Adds to the string in `buffer`, formatted as printf would and cut as tai_text_copy would. */
void tai_text_append(char *buffer, size_t size, const char *format, ...) TAI_PRINTF(3, 4);

/* Takes and returns a code point. */
uint32_t tai_text_lower_case(uint32_t letter);

/* Does `text` start with `prefix`, in any case? */
bool tai_text_starts_with(const char *text, const char *prefix);

/* Are the two the same, in any case? */
bool tai_text_equal(const char *a, const char *b);

/* False unless all of `text` is a decimal number, such as -1.5 or 1e3. A decimal comma reads as a
 * point, except in the likes of 1,000, which could be a thousand. */
bool tai_text_number(const char *text, double *number);

#endif

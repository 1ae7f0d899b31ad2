/* Text that an id Tech console, info string or chat macro takes for nothing but text. */
#ifndef TAI_PLUGIN_SAFE_TEXT_H
#define TAI_PLUGIN_SAFE_TEXT_H

#include <stdbool.h>
#include <stddef.h>

bool tai_safe_text_is_ascii(const char *text);

/* Copies `text` as printable ASCII, cut to fit. Each of " \ ; % $ ^ becomes a harmless look-alike,
 * a control character a space, and any other character a question mark. A run of dots or slashes
 * becomes one: Xash3D refuses a name that holds two dots, and two slashes begin a comment. */
void tai_safe_text_copy(char *out, size_t size, const char *text);

#endif

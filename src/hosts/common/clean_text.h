/* Makes a stranger's bytes safe to print, and cuts text between characters. */
#ifndef TAI_HOSTS_COMMON_CLEAN_TEXT_H
#define TAI_HOSTS_COMMON_CLEAN_TEXT_H

#include <stddef.h>

/* Copies as many whole characters of `text` as fit in `size` bytes with their NUL. Control
 * characters become spaces, and bytes that are not UTF-8 become question marks. */
void clean_text_copy(char *out, size_t size, const char *text);

#endif

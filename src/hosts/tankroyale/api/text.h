/* UTF-8 text, and the messages of errors. The server hangs up on a frame that is not UTF-8. */
#ifndef TAI_HOSTS_TANKROYALE_API_TEXT_H
#define TAI_HOSTS_TANKROYALE_API_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <tankroyale/bot.h>

/* Grows as needed, up to its limit. A zeroed one with `limit` set is empty. */
typedef struct trb_text {
    char *bytes; /* NUL-terminated if `length` is not 0 */
    size_t length, capacity, limit;
    bool cut; /* something did not fit */
} trb_text;

/* Whether `more` bytes are now sure to fit. */
bool trb_text_reserve(trb_text *text, size_t more);

/* Both add as much as fits. */
__attribute__((format(printf, 2, 3))) void trb_text_add(trb_text *text, const char *format, ...);
__attribute__((format(printf, 2, 0))) void trb_text_vadd(trb_text *text, const char *format,
                                                         va_list arguments);

/* Keeps the first `length` bytes. */
void trb_text_trim(trb_text *text, size_t length);

/* The number of characters, or -1 if it is not UTF-8. */
long trb_utf8_length(const char *text);

/* Puts '?' for each byte that is not UTF-8. */
void trb_utf8_mend(char *text);

/* Both fill in `error`, which may be NULL, and return `status`. */
TRB_PRINTF(3) trb_status trb_fail(trb_error *error, trb_status status, const char *format, ...);
__attribute__((format(printf, 3, 0))) trb_status trb_vfail(trb_error *error, trb_status status,
                                                           const char *format, va_list arguments);

trb_status trb_fail_memory(trb_error *error);

#endif

/* What the teamai command needs and a plug-in does not. On Windows, the command's manifest makes
 * the C library's own arguments and paths UTF-8. */
#ifndef TAI_SYSTEM_PROGRAM_H
#define TAI_SYSTEM_PROGRAM_H

#include "system/files.h"

/* Call it first. Output is then UTF-8 with bare line feeds, and a closed pipe kills nobody. */
void tai_sys_begin_program(void);

/* Has Ctrl-C, and a request to end, call `handler` in place of ending the process. */
void tai_sys_catch_interrupts(void (*handler)(int));

/* Of the terminal at stderr; 0 if that is none, and -1 if it does not say. */
int tai_sys_terminal_columns(void);

int tai_sys_core_count(void);

/* A path at which the running program can be read; it may be kept in `room`. */
const char *tai_sys_program_path(char room[TAI_SYS_PATH_SIZE]);

bool tai_sys_random(void *bytes, size_t count);

/* Gathers what is written to `file`. It must not move while it is open. */
typedef struct tai_sys_text_stream {
    FILE *file; /* NULL if it could not be opened */
    char *text;
    size_t length;
} tai_sys_text_stream;

void tai_sys_text_stream_open(tai_sys_text_stream *stream);

/* Returns the text, which the caller frees; or NULL if any of it was lost. */
char *tai_sys_text_stream_close(tai_sys_text_stream *stream);

typedef enum tai_sys_conversion {
    TAI_SYS_CONVERTED,
    TAI_SYS_DAMAGED,
    TAI_SYS_NO_CONVERTER /* errno is ENOMEM if it is known to be for want of memory */
} tai_sys_conversion;

/* Converts to UTF-8 from an encoding as iconv names it. "UTF-16" starts with a byte order mark.
 * Bytes that the encoding lacks become blanks, but in UTF-16 they are damage, as a NUL is in any.
 * `text` has room for three times `length`, and a NUL. */
tai_sys_conversion tai_sys_to_utf8(const char *encoding, const char *bytes, size_t length,
                                   char *text);

#endif

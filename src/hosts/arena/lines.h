/* Splits a text file into lines, whichever way its editor ended them. */
#ifndef TAI_HOSTS_ARENA_LINES_H
#define TAI_HOSTS_ARENA_LINES_H

#include "teamai/teamai.h"

/* A file's bytes, which need not end in a NUL, and its name for messages. */
typedef struct arena_text {
    const char *source;
    const char *bytes;
    size_t length;
} arena_text;

typedef struct arena_lines {
    const char *next, *limit;
    const char *start, *end; /* the present line, without its trailing blanks */
    int indent;              /* how many blanks it starts with */
    int number;              /* counted from 1 */
} arena_lines;

/* Skips a byte order mark. Fails with TAI_ERR_INPUT if the text holds a NUL, as UTF-16 does. */
tai_status arena_lines_open(arena_lines *lines, const arena_text *text, tai_error *error);

/* Moves to the next line that is not blank and does not start with one of `comment_marks`. */
bool arena_lines_next(arena_lines *lines, const char *comment_marks);

static inline bool arena_is_blank(char c)
{
    return c == ' ' || c == '\t';
}

#endif

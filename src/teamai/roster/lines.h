/* Turns a roster's bytes into lines that inih reads correctly.
 *
 * On its own, inih splits a long line in two, takes an indented one as a continuation, ignores
 * quotes when it cuts comments, and loses empty sections and clan tags. Its switches are process
 * globals that other plug-ins share, so it is given clean lines instead. */
#ifndef TAI_TEAMAI_ROSTER_LINES_H
#define TAI_TEAMAI_ROSTER_LINES_H

#include <stdbool.h>
#include <stddef.h>

enum { TAI_LINE_SIZE = 200 }; /* inih's buffer */

typedef struct tai_span {
    const char *start;
    const char *end;
} tai_span;

typedef struct tai_line {
    /* Valid UTF-8, without comment or outer blanks. A semicolon in it is in disguise until
     * tai_line_unquote. A heading keeps its opening bracket and loses the closing one. */
    char text[TAI_LINE_SIZE];
    tai_span comment;
} tai_line;

/* Takes the next line from `rest`, which is not empty. Returns NULL, or what is wrong with it. */
const char *tai_line_take(tai_span *rest, tai_line *line);

/* Copies a value or name from a line's text, without its quotes and outer blanks. */
void tai_line_unquote(const char *text, char plain[TAI_LINE_SIZE]);

#endif

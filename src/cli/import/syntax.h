/* Unreal's INI dialect, in which lines are long, keys repeat and a value can be a record.
 * Each function cuts up the text that it is given. */
#ifndef TAI_CLI_IMPORT_SYNTAX_H
#define TAI_CLI_IMPORT_SYNTAX_H

#include "teamai/teamai.h"

/* In a name, UT2004 follows this mark with a character each for red, green and blue. */
enum { IMPORT_COLOUR_MARK = 0x1B, IMPORT_COLOUR_PARTS = 3 };

typedef struct import_file {
    const char *source; /* names it in notes and errors */
    const char *bytes;  /* as they were saved; no NUL need follow */
    size_t length;
} import_file;

typedef struct import_setting {
    char *key;
    char *value; /* NULL if there is no equals sign */
} import_setting;

typedef struct import_decoded {
    char *text;                   /* the file in UTF-8 */
    char encoding[TAI_NAME_SIZE]; /* what it was saved in, as iconv names it */
} import_decoded;

/* Fails with TAI_ERR_INPUT, TAI_ERR_MEMORY or TAI_ERR_SYSTEM. Free the text either way. */
tai_status import_decode(const import_file *file, import_decoded *decoded, tai_error *error);

/* The next line without the blanks around it, or NULL at the end. */
char *import_take_line(char **rest);

/* The name in a line that is a [heading], or else NULL. */
char *import_heading(char *line);

/* Splits Key=Value, leaving the value as it is written. */
import_setting import_split(char *line);

/* A value without its quotes, or without a comment after it. */
char *import_unquote(char *value);

/* Takes the next Key=Value from within a record's brackets. False after the last, when `*rest` is
 * NULL if the record was closed. */
bool import_take_field(char **rest, import_setting *field);

#endif

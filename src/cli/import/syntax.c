#include "cli/import/syntax.h"

#include <iconv.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_UTF8_BYTES = 3 }; /* for one byte of any other encoding */

static const char BLANKS[] = " \t";
static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";

static bool convert(const import_file *file, const char *encoding, char *text)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) {
        return false;
    }
    union {
        const char *bytes;
        char *for_iconv; /* which writes nothing there */
    } in = {file->bytes};
    size_t left = file->length;
    size_t room = MOST_UTF8_BYTES * left;
    char *end = text;
    const bool whole = iconv(converter, &in.for_iconv, &left, &end, &room) != (size_t)-1;
    (void)iconv_close(converter);
    *end = '\0';
    return whole && text + strlen(text) == end;
}

/* Unreal saves Latin-1 where it can, and otherwise UTF-16 with a mark. Editors add UTF-8. */
tai_status import_decode(const import_file *file, char **text, tai_error *error)
{
    *text = malloc(MOST_UTF8_BYTES * file->length + 1);
    if (*text == NULL) {
        return tai_fail(error, TAI_ERR_MEMORY, "%s: out of memory", file->source);
    }
    const bool wide = file->length >= 2 && (memcmp(file->bytes, "\xFF\xFE", 2) == 0 ||
                                            memcmp(file->bytes, "\xFE\xFF", 2) == 0);
    if (wide ? convert(file, "UTF-16", *text)
             : convert(file, "UTF-8", *text) || convert(file, "WINDOWS-1252", *text) ||
                   convert(file, "ISO-8859-1", *text)) {
        return TAI_OK;
    }
    return tai_fail(error, TAI_ERR_INPUT,
                    "%s: not text, or UTF-16 that is damaged or lacks its byte order mark; save "
                    "it as UTF-8",
                    file->source);
}

static char *trim(char *text)
{
    text += strspn(text, BLANKS);
    size_t length = strlen(text);
    while (length > 0 && strchr(BLANKS, text[length - 1]) != NULL) {
        text[--length] = '\0';
    }
    return text;
}

char *import_take_line(char **rest)
{
    char *line = *rest;
    if (*line == '\0') {
        return NULL;
    }
    char *end = line + strcspn(line, "\r\n");
    *rest = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
    *end = '\0';
    const bool marked = strncmp(line, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0;
    return trim(marked ? line + strlen(BYTE_ORDER_MARK) : line);
}

char *import_heading(char *line)
{
    if (*line != '[') {
        return NULL;
    }
    line[strcspn(line, "]")] = '\0';
    return trim(line + 1);
}

import_setting import_split(char *line)
{
    char *equals = strchr(line, '=');
    if (equals != NULL) {
        *equals = '\0';
    }
    return (import_setting){trim(line), equals != NULL ? trim(equals + 1) : NULL};
}

/* The closing quote of the text that opens with one at `at`, or else its end. */
static char *quote_end(char *at)
{
    for (at++; *at != '\0' && *at != '"'; at++) {
        at += at[0] == '\\' && at[1] == '"' && strchr(",)", at[2]) == NULL;
    }
    return at;
}

char *import_unquote(char *value)
{
    if (*value != '"') {
        for (char *at = strchr(value, ';'); at != NULL; at = strchr(at + 1, ';')) {
            if (at == value || strchr(BLANKS, at[-1]) != NULL) {
                *at = '\0';
                break;
            }
        }
        return trim(value);
    }
    *quote_end(value) = '\0';
    char *kept = value;
    for (const char *at = value + 1; *at != '\0'; at++) {
        at += at[0] == '\\' && at[1] == '"';
        *kept++ = *at;
    }
    *kept = '\0';
    return value;
}

/* No key starts with a digit, so a comma before one is a decimal comma. */
static bool ends_field(const char *at)
{
    return *at == ')' || (*at == ',' && (at[1] < '0' || at[1] > '9'));
}

bool import_take_field(char **rest, import_setting *field)
{
    if (*rest == NULL || **rest == '\0') {
        return false;
    }
    char *start = *rest;
    char *at = start;
    for (int depth = 0; *at != '\0' && (depth > 0 || !ends_field(at)); at += *at != '\0') {
        depth += (*at == '(') - (*at == ')');
        at = *at == '"' ? quote_end(at) : at;
    }
    *rest = *at == ')' ? NULL : at + (*at != '\0');
    *at = '\0';
    *field = import_split(start);
    field->value = field->value != NULL ? import_unquote(field->value) : NULL;
    return true;
}

bool import_number(const char *text, double *number)
{
    char digits[TAI_NAME_SIZE];
    if (snprintf(digits, sizeof digits, "%s", text) >= (int)sizeof digits) {
        return false;
    }
    char *comma = strchr(digits, ',');
    if (comma != NULL) {
        *comma = '.';
    }
    char *end = NULL;
    *number = strtod(digits, &end);
    return end != digits && *end == '\0' && isfinite(*number);
}

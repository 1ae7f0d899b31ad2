#include "cli/import/syntax.h"

#include "base/utf8.h"
#include "system/program.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <uchardet.h>

enum {
    MOST_UTF8_BYTES = 3, /* for one byte of any other encoding */
    FIRST_NON_ASCII = 0x80,
    FIRST_LETTER = 0xC0,  /* in the code pages of Windows */
    ENOUGH_EVIDENCE = 64, /* bytes outside ASCII, from which uchardet is reliable */
    SAMPLE_BYTES = 64 << 10
};

static const char UTF_8[] = "UTF-8";
static const char UTF_16[] = "UTF-16";
static const char WESTERN[] = "WINDOWS-1252";
static const char BLANKS[] = " \t";
static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";

static bool is_utf8(const import_file *file)
{
    tai_character next = {.valid = true};
    for (size_t at = 0; at < file->length && next.valid; at += next.length) {
        next = tai_utf8_read(file->bytes + at, file->length - at);
    }
    return next.valid;
}

/* What a file holds outside ASCII. Colour codes and repeats of one byte say nothing of a language,
 * so they do not count. */
typedef struct evidence {
    size_t first; /* the offset of the first such byte */
    size_t bytes;
    bool has_word; /* of three letters or more, none of them in ASCII */
} evidence;

static evidence weigh(const import_file *file)
{
    const unsigned char *bytes = (const unsigned char *)file->bytes;
    evidence found = {0};
    int letters = 0; /* outside ASCII, in the present word */
    bool is_latin = false;
    for (size_t i = 0; i < file->length; i++) {
        if (bytes[i] >= FIRST_NON_ASCII) {
            if (i == 0 || bytes[i] != bytes[i - 1]) {
                found.first = found.bytes++ == 0 ? i : found.first;
                letters += bytes[i] >= FIRST_LETTER;
            }
        } else if (isalpha(bytes[i])) {
            is_latin = true;
        } else {
            found.has_word |= letters >= 3 && !is_latin;
            letters = 0;
            is_latin = false;
            i += bytes[i] == IMPORT_COLOUR_MARK ? IMPORT_COLOUR_PARTS : 0;
        }
    }
    found.has_word |= letters >= 3 && !is_latin;
    return found;
}

/* UTF-16 with a mark and UTF-8 show themselves for certain, and uchardet names any other encoding.
 * From a few names it often errs: it takes "Zoë" for Central European, and Russian for Greek. So
 * it then only chooses between the Western and the Cyrillic code page of Windows. */
static const char *find_encoding(const import_file *file, uchardet_t detector)
{
    if (file->length >= 2 &&
        (memcmp(file->bytes, "\xFF\xFE", 2) == 0 || memcmp(file->bytes, "\xFE\xFF", 2) == 0)) {
        return UTF_16;
    }
    if (is_utf8(file)) {
        return UTF_8;
    }
    const evidence found = weigh(file);
    const size_t left = file->length - found.first;
    if (uchardet_handle_data(detector, file->bytes + found.first,
                             left < SAMPLE_BYTES ? left : SAMPLE_BYTES) != 0) {
        return NULL;
    }
    uchardet_data_end(detector);
    const char *name = uchardet_get_charset(detector);
    /* Unreal's Latin-1 is part of Windows-1252, which is also the answer if uchardet has none. */
    if (name[0] == '\0' || strcmp(name, "ISO-8859-1") == 0 || strcmp(name, WESTERN) == 0) {
        return WESTERN;
    }
    if (found.bytes >= ENOUGH_EVIDENCE) {
        return name;
    }
    return found.has_word ? "WINDOWS-1251" : WESTERN;
}

/* A colour code can hold a byte that the encoding lacks, so such a byte becomes a blank. Only in
 * UTF-16 is it damage. */
static tai_status convert(const import_file *file, import_decoded *decoded, tai_error *error)
{
    const tai_sys_conversion result =
        tai_sys_to_utf8(decoded->encoding, file->bytes, file->length, decoded->text);
    if (result == TAI_SYS_NO_CONVERTER) {
        /* glibc also says EINVAL when it lacks the memory to load a converter. */
        return tai_fail(error, errno == ENOMEM ? TAI_ERR_MEMORY : TAI_ERR_SYSTEM,
                        "%s: out of memory, or this system has no converter from %s", file->source,
                        decoded->encoding);
    }
    if (result == TAI_SYS_DAMAGED) {
        return tai_fail(error, TAI_ERR_INPUT,
                        "%s: not text, or UTF-16 that is damaged or lacks its byte order mark; "
                        "save it as UTF-8",
                        file->source);
    }
    return TAI_OK;
}

tai_status import_decode(const import_file *file, import_decoded *decoded, tai_error *error)
{
    uchardet_t detector = uchardet_new();
    const char *encoding = find_encoding(file, detector);
    *decoded = (import_decoded){0};
    if (encoding != NULL) {
        (void)snprintf(decoded->encoding, sizeof decoded->encoding, "%s", encoding);
        decoded->text = malloc(MOST_UTF8_BYTES * file->length + 1);
    }
    uchardet_delete(detector);
    if (decoded->text == NULL) {
        return tai_fail(error, TAI_ERR_MEMORY, "%s: out of memory", file->source);
    }
    return convert(file, decoded, error);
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

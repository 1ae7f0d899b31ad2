#include "hosts/arena/lines.h"

#include <string.h>

tai_status arena_lines_open(arena_lines *lines, const arena_text *text, tai_error *error)
{
    static const char mark[] = "\xEF\xBB\xBF";
    const size_t mark_length = sizeof mark - 1;

    *lines = (arena_lines){.next = text->bytes, .limit = text->bytes + text->length};
    if (memchr(text->bytes, '\0', text->length) != NULL) {
        return tai_fail(error, TAI_ERR_INPUT, "%s: binary or UTF-16 data; save it as UTF-8 text",
                        text->source);
    }
    if (text->length >= mark_length && memcmp(text->bytes, mark, mark_length) == 0) {
        lines->next += mark_length;
    }
    return TAI_OK;
}

static void take_line(arena_lines *lines)
{
    const char *at = lines->next;
    lines->start = at;
    while (at < lines->limit && *at != '\n' && *at != '\r') {
        at++;
    }
    lines->end = at;
    if (at < lines->limit && *at == '\r') {
        at++;
    }
    if (at < lines->limit && *at == '\n') {
        at++;
    }
    lines->next = at;
    lines->number++;
}

bool arena_lines_next(arena_lines *lines, const char *comment_marks)
{
    while (lines->next < lines->limit) {
        take_line(lines);
        while (lines->end > lines->start && arena_is_blank(lines->end[-1])) {
            lines->end--;
        }
        if (lines->end == lines->start) {
            continue;
        }
        lines->indent = 0;
        while (arena_is_blank(lines->start[lines->indent])) {
            lines->indent++;
        }
        if (strchr(comment_marks, lines->start[lines->indent]) == NULL) {
            return true;
        }
    }
    return false;
}

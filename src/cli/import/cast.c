#include "cli/import/cast.h"

#include "base/utf8.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum {
    MOST_NOTES = 500,
    LONGEST_KEY = 32,
    COLOUR_MARK = 0x1B, /* UT2004 follows it with a character each for red, green and blue */
    COLOUR_PARTS = 3,
    NO_BREAK_SPACE = 0xA0
};

static void keep(import_cast *cast, char *note)
{
    tai_utf8_make_printable(note);
    if (!cli_list_add(cast->notes, note)) {
        tai_fail(&cast->error, TAI_ERR_MEMORY, "out of memory for the import");
    }
}

void import_note(import_cast *cast, const char *format, ...)
{
    if (cast->notes->count >= MOST_NOTES) {
        cast->notes_left_out++;
        return;
    }
    char note[TAI_MESSAGE_SIZE] = "";
    if (cast->source != NULL) {
        (void)snprintf(note, sizeof note, "%.200s:%d: ", cast->source, cast->line);
    }
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(note + strlen(note), sizeof note - strlen(note), format, arguments);
    va_end(arguments);
    keep(cast, note);
}

void import_skip_key(import_cast *cast, const char *key)
{
    char entry[LONGEST_KEY + sizeof ", "];
    const size_t length = (size_t)snprintf(entry, sizeof entry, "%.*s, ", LONGEST_KEY, key);
    char *at = cast->skipped_keys;
    for (; *at != '\0'; at = strstr(at, ", ") + strlen(", ")) {
        if (strncasecmp(at, entry, length) == 0) {
            return;
        }
    }
    const size_t room = sizeof cast->skipped_keys - (size_t)(at - cast->skipped_keys);
    if (length + sizeof "..., " <= room) {
        memcpy(at, entry, length + 1);
    } else if (strstr(cast->skipped_keys, "..., ") == NULL) {
        memcpy(at, "..., ", sizeof "..., ");
    }
}

void import_close_notes(import_cast *cast)
{
    char note[TAI_MESSAGE_SIZE];
    if (cast->notes_left_out > 0) {
        (void)snprintf(note, sizeof note, "and %d more notes", cast->notes_left_out);
        keep(cast, note);
    }
    if (cast->skipped_keys[0] != '\0') {
        (void)snprintf(note, sizeof note, "skipped keys that a roster has no use for: %.*s",
                       (int)(strlen(cast->skipped_keys) - strlen(", ")), cast->skipped_keys);
        keep(cast, note);
    }
    if (cast->skipped_sections > 0) {
        (void)snprintf(note, sizeof note, "skipped %d section%s with no bot settings",
                       cast->skipped_sections, cast->skipped_sections == 1 ? "" : "s");
        keep(cast, note);
    }
}

import_bot *import_character(import_cast *cast, const char *name)
{
    for (int i = 0; i < cast->count; i++) {
        if (strcasecmp(cast->bots[i].character, name) == 0) {
            return &cast->bots[i];
        }
    }
    if (cast->count == IMPORT_MAX_BOTS) {
        tai_fail(&cast->error, TAI_ERR_INPUT, "%s:%d: more than the limit of %d bots", cast->source,
                 cast->line, IMPORT_MAX_BOTS);
        return NULL;
    }
    import_bot *bot = &cast->bots[cast->count++];
    (void)snprintf(bot->character, sizeof bot->character, "%s", name);
    bot->personality = (import_personality){.source = cast->source, .line = cast->line};
    return bot;
}

void import_copy_name(import_cast *cast, char name[TAI_NAME_SIZE], const char *text)
{
    size_t used = 0;
    int colour_left = 0;
    bool after_blank = false;
    name[0] = '\0';
    while (*text != '\0') {
        const tai_character next = tai_utf8_read(text, SIZE_MAX);
        if (colour_left > 0 || next.code == COLOUR_MARK) {
            colour_left = colour_left > 0 ? colour_left - 1 : COLOUR_PARTS;
        } else if (next.code == ' ' || next.code == NO_BREAK_SPACE ||
                   !tai_utf8_is_printable(next)) {
            after_blank = used > 0;
        } else if (used + after_blank + next.length >= TAI_NAME_SIZE) {
            import_note(cast, "%s: the name was cut to %d bytes", name, TAI_NAME_SIZE - 1);
            return;
        } else {
            used += (size_t)snprintf(name + used, TAI_NAME_SIZE - used, "%s%.*s",
                                     after_blank ? " " : "", (int)next.length, text);
            after_blank = false;
        }
        text += next.length;
    }
}

double import_clamp(import_cast *cast, const char *owner, const char *key, double value, double min,
                    double max)
{
    const double clamped = fmin(fmax(value, min), max);
    if (fabs(clamped - value) > 1e-9) {
        import_note(cast, "%s: %s comes to %g, clamped to %g", owner, key, value, clamped);
    }
    return clamped;
}

#include "hosts/teeworlds/admin_notes.h"

#include "teamai/teamai.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <zlib.h>

void tw_note(tw_admin_notes *notes, const char *format, ...)
{
    char line[TAI_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    if (notes->write != NULL) {
        notes->write(notes->user, line);
    }
}

void tw_note_once(tw_admin_notes *notes, const char *format, ...)
{
    char line[TAI_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);

    const uint32_t checksum = (uint32_t)crc32_z(0, (const Bytef *)line, strlen(line));
    for (size_t i = 0; i < notes->said_count && i < TW_NOTES_REMEMBERED; i++) {
        if (notes->said[i] == checksum) {
            return;
        }
    }
    notes->said[notes->said_count++ % TW_NOTES_REMEMBERED] = checksum;
    tw_note(notes, "%s", line);
}

/* Lines for the admin. */
#ifndef TAI_HOSTS_TEEWORLDS_ADMIN_NOTES_H
#define TAI_HOSTS_TEEWORLDS_ADMIN_NOTES_H

#include <stddef.h>
#include <stdint.h>

enum { TW_NOTES_REMEMBERED = 64 };

typedef struct tw_admin_notes {
    void (*write)(void *user, const char *line); /* NULL: say nothing */
    void *user;
    uint32_t said[TW_NOTES_REMEMBERED]; /* checksums of the latest lines that come once */
    size_t said_count;
} tw_admin_notes;

__attribute__((format(printf, 2, 3))) void tw_note(tw_admin_notes *notes, const char *format, ...);

/* Says nothing if it has said the same before. */
__attribute__((format(printf, 2, 3))) void tw_note_once(tw_admin_notes *notes, const char *format,
                                                        ...);

#endif

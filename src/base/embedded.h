/* Files compiled into the program by teamai_embed (cmake/Embed.cmake). */
#ifndef TAI_BASE_EMBEDDED_H
#define TAI_BASE_EMBEDDED_H

#include "base/text.h"

/* A list of these ends with a NULL name. */
typedef struct embedded_file {
    const char *name; /* without folder or extension */
    const char *text; /* a NUL follows it */
    size_t length;
} embedded_file;

/* The file called `name`, in any case, or NULL. */
static inline const embedded_file *embedded_find(const embedded_file *files, const char *name)
{
    while (files->name && !tai_text_equal(files->name, name)) {
        files++;
    }
    return files->name ? files : NULL;
}

/* Writes "first, second, third" for a message, cut to fit. */
static inline void embedded_list_names(const embedded_file *files, char *buffer, size_t size)
{
    buffer[0] = '\0';
    for (const embedded_file *file = files; file->name; file++) {
        tai_text_append(buffer, size, "%s%s", file == files ? "" : ", ", file->name);
    }
}

#endif

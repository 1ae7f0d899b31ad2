/* Files compiled into the program by teamai_embed (cmake/Embed.cmake). */
#ifndef TAI_COMMON_EMBEDDED_H
#define TAI_COMMON_EMBEDDED_H

#include <stddef.h>

/* A list of these ends with a NULL name. */
typedef struct embedded_file {
    const char *name; /* without folder or extension */
    const char *text; /* a NUL follows it */
    size_t length;
} embedded_file;

/* The file called `name`, in any case, or NULL. */
const embedded_file *embedded_find(const embedded_file *files, const char *name);

/* Writes "first, second, third" for a message, cut to fit. */
void embedded_list_names(const embedded_file *files, char *buffer, size_t size);

#endif

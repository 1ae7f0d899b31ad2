#include "common/embedded.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

const embedded_file *embedded_find(const embedded_file *files, const char *name)
{
    for (const embedded_file *file = files; file->name; file++) {
        if (strcasecmp(file->name, name) == 0) {
            return file;
        }
    }
    return NULL;
}

void embedded_list_names(const embedded_file *files, char *buffer, size_t size)
{
    buffer[0] = '\0';
    for (const embedded_file *file = files; file->name; file++) {
        const size_t used = strlen(buffer);
        (void)snprintf(buffer + used, size - used, "%s%s", file == files ? "" : ", ", file->name);
    }
}

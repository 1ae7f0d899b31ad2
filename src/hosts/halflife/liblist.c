#include "hosts/halflife/liblist.h"

#include "system/files.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { LARGEST_FILE = 1 << 16 };

bool hl_liblist_value(const char *text, const char *key, char *value, size_t size)
{
    static const char BEFORE_KEY[] = " \t\r\n\"\xEF\xBB\xBF";
    value[0] = '\0';
    for (const char *at = text; *(at += strspn(at, BEFORE_KEY)) != '\0';
         at += strcspn(at, "\r\n")) {
        const size_t length = strcspn(at, " \t\r\n\"");
        if (length == strlen(key) && strncasecmp(at, key, length) == 0) {
            at += length;
            at += strspn(at, " \t\"");
            const size_t used = strcspn(at, at[-1] == '"' ? "\"\r\n" : " \t\r\n");
            (void)snprintf(value, size, "%.*s", (int)used, at);
        }
    }
    for (char *at = strchr(value, '\\'); at != NULL; at = strchr(at, '\\')) {
        *at = '/';
    }
    return value[0] != '\0';
}

/* Engines drop an old name's _i386, and in 64 bits Xash3D puts _amd64 there. */
static int stem_length(const char *name)
{
    const char *dot = strrchr(tai_sys_file_name(name), '.');
    const size_t stem = dot != NULL ? (size_t)(dot - name) : strlen(name);
    const size_t old = strlen("_i386");
    return (int)(stem > old && strncmp(name + stem - old, "_i386", old) == 0 ? stem - old : stem);
}

bool hl_liblist_find_library(const char *mod_folder, char path[TAI_PLUGIN_PATH_SIZE])
{
    const bool on_windows = strcmp(TAI_PLUGIN_LIBRARY_ENDING, ".dll") == 0;
    char *text = NULL;
    size_t length = 0;
    char name[TAI_MESSAGE_SIZE];
    (void)snprintf(path, TAI_PLUGIN_PATH_SIZE, "%s/liblist.gam", mod_folder);
    const bool named =
        tai_plugin_read_file(path, LARGEST_FILE, &text, &length, NULL) == TAI_OK &&
        hl_liblist_value(text, on_windows ? "gamedll" : "gamedll_linux", name, sizeof name);
    free(text);
    if (!named) {
        return false;
    }
    (void)snprintf(path, TAI_PLUGIN_PATH_SIZE, "%s/%.*s%s" TAI_PLUGIN_LIBRARY_ENDING, mod_folder,
                   stem_length(name), name, sizeof(void *) == 8 ? "_amd64" : "");
    if (!tai_sys_exists(path)) {
        (void)snprintf(path, TAI_PLUGIN_PATH_SIZE, "%s/%s", mod_folder, name);
    }
    return tai_sys_exists(path);
}

/* Loading the real game library. */
#include "shooter/shooter.h"

#include <dlfcn.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

tai_status plugin_library_open(plugin_library *library, const plugin *self, const char *own_path,
                               tai_error *error)
{
    const char *named = plugin_game_library(self);
    const char *dot = strrchr(own_path, '.');
    if (named[0] != '\0') {
        (void)snprintf(library->path, sizeof library->path, "%s", named);
    } else {
        (void)snprintf(library->path, sizeof library->path, "%.*s.real.so",
                       dot ? (int)(dot - own_path) : 0, own_path);
    }
    /* As an engine would: Metamod finds its settings only by a full path to itself. */
    char folder[PLUGIN_PATH_SIZE];
    char full[2 * PLUGIN_PATH_SIZE];
    const bool relative = library->path[0] != '/' && getcwd(folder, sizeof folder) != NULL;
    (void)snprintf(full, sizeof full, "%s%s%s", relative ? folder : "", relative ? "/" : "",
                   library->path);
    library->handle = dlopen(full, RTLD_NOW | RTLD_LOCAL);
    if (library->handle == NULL) {
        return tai_fail(error, TAI_ERR_INPUT,
                        "cannot load the real game library: %s. Put it there, or name it in "
                        "TEAMAI_GAME or as `game` in the roster's [host]",
                        dlerror());
    }
    return TAI_OK;
}

plugin_function *plugin_library_find(const plugin_library *library, const char *name)
{
    const void *symbol = library->handle != NULL ? dlsym(library->handle, name) : NULL;
    plugin_function *function = NULL;
    memcpy(&function, &symbol, sizeof function);
    return function;
}

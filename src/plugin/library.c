/* Loading the real game library. */
#include "plugin/plugin.h"

#include <dlfcn.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

tai_status tai_plugin_open_library(const tai_plugin *plugin, const char *usual_path,
                                   tai_plugin_library *library, tai_error *error)
{
    if (library != NULL) {
        library->handle = NULL;
    }
    if (library == NULL || usual_path == NULL) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "a game library needs a path and a place to go");
    }
    const char *named = plugin->settings.game_library;
    (void)snprintf(library->path, sizeof library->path, "%s",
                   named[0] != '\0' ? named : usual_path);

    /* As an engine would: Metamod finds its settings only by a full path to itself. */
    char folder[TAI_PLUGIN_PATH_SIZE];
    char full[2 * TAI_PLUGIN_PATH_SIZE];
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

tai_plugin_function *tai_plugin_find_function(void *handle, const char *name)
{
    const void *symbol = handle != NULL && name != NULL ? dlsym(handle, name) : NULL;
    tai_plugin_function *function = NULL;
    memcpy(&function, &symbol, sizeof function);
    return function;
}

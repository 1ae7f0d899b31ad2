/* The real game library, and the plug-in's own. */
#include "plugin/plugin.h"

#include "system/libraries.h"

_Static_assert((int)TAI_PLUGIN_PATH_SIZE == (int)TAI_SYS_PATH_SIZE, "one room fits both");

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

    char why[TAI_MESSAGE_SIZE];
    library->handle = tai_sys_library_open(library->path, why, sizeof why);
    if (library->handle == NULL) {
        return tai_fail(error, TAI_ERR_INPUT,
                        "cannot load the real game library: %s. Put it there, or name it in "
                        "TEAMAI_GAME or as `game` in the roster's [host]",
                        why);
    }
    return TAI_OK;
}

void tai_plugin_close_library(tai_plugin_library *library)
{
    if (library != NULL && library->handle != NULL) {
        tai_sys_library_close(library->handle);
        library->handle = NULL;
    }
}

tai_plugin_function *tai_plugin_find_function(void *handle, const char *name)
{
    return handle != NULL && name != NULL ? tai_sys_library_find(handle, name) : NULL;
}

tai_status tai_plugin_own_path(char path[TAI_PLUGIN_PATH_SIZE], tai_error *error)
{
    if (path == NULL) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "a path needs a place to go");
    }
    return tai_sys_own_path(path)
               ? TAI_OK
               : tai_fail(error, TAI_ERR_SYSTEM, "cannot tell which folder it was loaded from");
}

void *tai_plugin_stay_loaded(void)
{
    return tai_sys_stay_loaded();
}

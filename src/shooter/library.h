/* Loads the real game library that a proxy stands in front of. */
#ifndef TAI_SHOOTER_LIBRARY_H
#define TAI_SHOOTER_LIBRARY_H

#include "shooter/plugin.h"
#include "shooter/settings.h"

typedef struct plugin_library {
    void *handle; /* for dlclose */
    char path[PLUGIN_PATH_SIZE];
} plugin_library;

/* Unless the admin names another, the proxy NAME.so wraps NAME.real.so beside it. Fails with
 * TAI_ERR_INPUT. */
tai_status plugin_library_open(plugin_library *library, const plugin *self, const char *own_path,
                               tai_error *error);

/* Cast it to its real type. */
typedef void plugin_function(void);

/* NULL if the library exports nothing of that name. */
plugin_function *plugin_library_find(const plugin_library *library, const char *name);

#endif

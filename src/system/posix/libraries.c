#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for dladdr and dlinfo */
#include "system/libraries.h"

#include "system/posix/old_glibc.h"

#include <link.h>
#include <string.h>
#include <unistd.h>

static const char IN_THIS_LIBRARY = 0;

void *tai_sys_library_open(const char *path, char *why, size_t why_size)
{
    /* As an engine would: Metamod finds its settings only by a full path to itself. */
    char folder[TAI_SYS_PATH_SIZE];
    char full[2 * TAI_SYS_PATH_SIZE];
    const bool relative = !tai_sys_is_absolute(path) && getcwd(folder, sizeof folder) != NULL;
    (void)snprintf(full, sizeof full, "%s%s%s", relative ? folder : "", relative ? "/" : "", path);
    void *library = dlopen(full, RTLD_NOW | RTLD_LOCAL);
    if (library == NULL) {
        (void)snprintf(why, why_size, "%s", dlerror());
    }
    return library;
}

void tai_sys_library_close(void *library)
{
    dlclose(library);
}

tai_sys_function *tai_sys_library_find(void *library, const char *name)
{
    const void *symbol = dlsym(library, name);
    tai_sys_function *function = NULL;
    memcpy(&function, &symbol, sizeof function);
    return function;
}

tai_sys_function *tai_sys_library_find_behind(void *library, const char *name)
{
    const struct link_map *loaded = NULL;
    if (dlinfo(library, RTLD_DI_LINKMAP, &loaded) != 0) {
        return NULL;
    }
    tai_sys_function *found = NULL;
    int count = 0;
    while ((loaded = loaded->l_next) != NULL) {
        void *later = dlopen(loaded->l_name, RTLD_LAZY | RTLD_NOLOAD);
        if (later != NULL) {
            tai_sys_function *function = tai_sys_library_find(later, name);
            found = function != NULL ? function : found;
            count += function != NULL;
            dlclose(later);
        }
    }
    return count == 1 ? found : NULL;
}

static const void *library_of(tai_sys_function *function)
{
    const void *address = NULL;
    memcpy(&address, &function, sizeof address);
    Dl_info info;
    return dladdr(address, &info) != 0 ? info.dli_fbase : NULL;
}

bool tai_sys_same_library(tai_sys_function *one, tai_sys_function *other)
{
    return library_of(one) != NULL && library_of(one) == library_of(other);
}

bool tai_sys_own_path(char path[TAI_SYS_PATH_SIZE])
{
    Dl_info own;
    return dladdr(&IN_THIS_LIBRARY, &own) != 0 &&
           snprintf(path, TAI_SYS_PATH_SIZE, "%s%s", strchr(own.dli_fname, '/') ? "" : "./",
                    own.dli_fname) < TAI_SYS_PATH_SIZE;
}

void *tai_sys_stay_loaded(void)
{
    Dl_info own;
    return dladdr(&IN_THIS_LIBRARY, &own) != 0
               ? dlopen(own.dli_fname, RTLD_NOW | RTLD_NOLOAD | RTLD_NODELETE)
               : NULL;
}

bool tai_sys_adopt_exports(void *library)
{
    (void)library;
    return true;
}

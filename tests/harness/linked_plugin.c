/* Lets an engine's double load a plug-in that is linked into the test itself, where the test can
 * reach its state and its allocations. The linker must wrap the two functions below. */
#include "system/libraries.h"

#include <dlfcn.h>
#include <string.h>

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names. */
void *__wrap_tai_sys_library_open(const char *path, char *why, size_t why_size);
bool __wrap_tai_sys_own_path(char path[TAI_SYS_PATH_SIZE]);

static char plugin_path[TAI_SYS_PATH_SIZE];

void *__wrap_tai_sys_library_open(const char *path, char *why, size_t why_size)
{
    (void)snprintf(why, why_size, "%s", path);
    if (strstr(path, ".real.") != NULL) {
        /* libFuzzer keeps pointers into a library, so there is one and it stays. */
        return dlopen(TEAMAI_REAL_GAME, RTLD_NOW | RTLD_NODELETE);
    }
    (void)snprintf(plugin_path, sizeof plugin_path, "%s", path);
    return dlopen(NULL, RTLD_NOW);
}

bool __wrap_tai_sys_own_path(char path[TAI_SYS_PATH_SIZE])
{
    memcpy(path, plugin_path, sizeof plugin_path);
    return true;
}
/* NOLINTEND(bugprone-reserved-identifier) */

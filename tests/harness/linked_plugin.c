/* Lets an engine's double load a plug-in that is linked into the test itself, where the test can
 * reach its state and its allocations. Link with --wrap=dlopen and --wrap=dladdr. */
#include <dlfcn.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names. */
void *__real_dlopen(const char *path, int flags);
void *__wrap_dlopen(const char *path, int flags);
int __real_dladdr(const void *address, Dl_info *info);
int __wrap_dladdr(const void *address, Dl_info *info);

static char plugin_path[PATH_MAX];

void *__wrap_dlopen(const char *path, int flags)
{
    if (strstr(path, ".real.") != NULL) {
        /* libFuzzer keeps pointers into a library, so there is one and it stays. */
        return __real_dlopen(TEAMAI_REAL_GAME, flags | RTLD_NODELETE);
    }
    (void)snprintf(plugin_path, sizeof plugin_path, "%s", path);
    return __real_dlopen(NULL, flags);
}

int __wrap_dladdr(const void *address, Dl_info *info)
{
    const int found = __real_dladdr(address, info);
    info->dli_fname = plugin_path;
    return found;
}
/* NOLINTEND(bugprone-reserved-identifier) */

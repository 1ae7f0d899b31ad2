#include "system/libraries.h"

#include "system/windows/wide.h"

#include <string.h>
#include <tlhelp32.h>

static const char IN_THIS_LIBRARY = 0;

void *tai_sys_library_open(const char *path, char *why, size_t why_size)
{
    tai_sys_wide given;
    tai_sys_wide full = {L""};
    (void)GetFullPathNameW(tai_sys_widen(path, &given), TAI_SYS_PATH_SIZE, full.text, NULL);
    /* A bad library must not stop a server with a dialog. What it needs is sought beside it. */
    const UINT mode = SetErrorMode(SEM_FAILCRITICALERRORS);
    HMODULE library = LoadLibraryExW(full.text, NULL, LOAD_WITH_ALTERED_SEARCH_PATH);
    const DWORD code = GetLastError();
    (void)SetErrorMode(mode);
    if (library != NULL) {
        return library;
    }
    char words[TAI_SYS_PATH_SIZE];
    (void)snprintf(why, why_size, "%s: %s", path,
                   !tai_sys_exists(path)         ? "cannot open it: there is no such file"
                   : code == ERROR_MOD_NOT_FOUND ? "a library that it needs is missing"
                   : code == ERROR_BAD_EXE_FORMAT
                       ? "it is no library of this word size (32 or 64 bits)"
                       : tai_sys_error_text(code, words, sizeof words));
    return NULL;
}

void tai_sys_library_close(void *library)
{
    (void)FreeLibrary(library);
}

tai_sys_function *tai_sys_library_find(void *library, const char *name)
{
    return (tai_sys_function *)GetProcAddress(library, name);
}

/* A snapshot lists the libraries in the order in which they were loaded. */
tai_sys_function *tai_sys_library_find_behind(void *library, const char *name)
{
    HANDLE snapshot = CreateToolhelp32Snapshot(TH32CS_SNAPMODULE, 0);
    MODULEENTRY32W each = {.dwSize = sizeof each};
    tai_sys_function *found = NULL;
    int count = 0;
    bool is_behind = false;
    for (BOOL more = Module32FirstW(snapshot, &each); more; more = Module32NextW(snapshot, &each)) {
        tai_sys_function *function = is_behind ? tai_sys_library_find(each.hModule, name) : NULL;
        found = function != NULL ? function : found;
        count += function != NULL;
        is_behind |= each.hModule == library;
    }
    (void)CloseHandle(snapshot);
    return count == 1 ? found : NULL;
}

static HMODULE library_at(const void *address, DWORD flags)
{
    HMODULE library = NULL;
    return address != NULL && GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | flags,
                                                 address, &library)
               ? library
               : NULL;
}

static HMODULE library_of(tai_sys_function *function)
{
    const void *address = NULL;
    memcpy(&address, &function, sizeof address);
    return library_at(address, GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT);
}

bool tai_sys_same_library(tai_sys_function *one, tai_sys_function *other)
{
    return library_of(one) != NULL && library_of(one) == library_of(other);
}

bool tai_sys_own_path(char path[TAI_SYS_PATH_SIZE])
{
    HMODULE own = library_at(&IN_THIS_LIBRARY, GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT);
    tai_sys_wide wide = {L""};
    (void)GetModuleFileNameW(own, wide.text, TAI_SYS_PATH_SIZE - 1);
    (void)tai_sys_narrow(wide.text, path, TAI_SYS_PATH_SIZE);
    for (char *at = strchr(path, '\\'); at != NULL; at = strchr(at, '\\')) {
        *at = '/';
    }
    return path[0] != '\0';
}

void *tai_sys_stay_loaded(void)
{
    return library_at(&IN_THIS_LIBRARY, GET_MODULE_HANDLE_EX_FLAG_PIN);
}

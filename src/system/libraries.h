/* Shared libraries. Paths are as in files.h. */
#ifndef TAI_SYSTEM_LIBRARIES_H
#define TAI_SYSTEM_LIBRARIES_H

#include "system/files.h"

typedef void tai_sys_function(void);

/* A relative path starts at the working folder. On failure it returns NULL, and puts the path and
 * the cause in `why`. */
void *tai_sys_library_open(const char *path, char *why, size_t why_size);
void tai_sys_library_close(void *library);

tai_sys_function *tai_sys_library_find(void *library, const char *name);

/* The function of that name, if exactly one of the libraries loaded after `library` has it. */
tai_sys_function *tai_sys_library_find_behind(void *library, const char *name);

/* Is the code of both in one library? */
bool tai_sys_same_library(tai_sys_function *one, tai_sys_function *other);

/* These three are about the library that this code is linked into. */

/* With / between its parts, on any system. */
bool tai_sys_own_path(char path[TAI_SYS_PATH_SIZE]);

/* Keeps it in memory until the process ends, and returns its handle or NULL. */
void *tai_sys_stay_loaded(void);

/* Makes it export the C functions of `library` too, where it has none of the name, so that a caller
 * finds them by name. Call it once. False if they are too many. It does nothing on POSIX systems,
 * where a library gets this by depending on the other. */
bool tai_sys_adopt_exports(void *library);

#endif

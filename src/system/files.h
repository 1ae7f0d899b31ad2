/* Files and paths. A path is UTF-8; on Windows, one that is not is read in the system's code page,
 * as old engines give it. A function that fails sets errno. */
#ifndef TAI_SYSTEM_FILES_H
#define TAI_SYSTEM_FILES_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum { TAI_SYS_PATH_SIZE = 4096 };

typedef enum tai_sys_file_kind {
    TAI_SYS_REGULAR,
    TAI_SYS_PIPE,
    TAI_SYS_DISK,
    TAI_SYS_OTHER /* a folder, a terminal or the like */
} tai_sys_file_kind;

typedef struct tai_sys_file {
    tai_sys_file_kind kind;
    unsigned permissions;
    uint64_t size;
    int64_t changed_s;       /* as time() counts */
    uint64_t volume, number; /* together, they tell it from every other file */
} tai_sys_file;

/* Links are followed. */
bool tai_sys_stat(const char *path, tai_sys_file *facts);
bool tai_sys_fstat(int descriptor, tai_sys_file *facts);

static inline bool tai_sys_same_file(const tai_sys_file *one, const tai_sys_file *other)
{
    return one->kind == TAI_SYS_REGULAR && one->volume == other->volume &&
           one->number == other->number;
}

bool tai_sys_exists(const char *path);
bool tai_sys_may_write(const char *path);

/* `mode` is "rb", "wb" or "wbx". */
FILE *tai_sys_fopen(const char *path, const char *mode);

/* Opens or creates a file for writes that never block, and leaves its contents alone. Returns a
 * descriptor that no child inherits, or -1. */
int tai_sys_open_to_write(const char *path);

/* Locks the file until the descriptor is closed. Readers do not notice. False only if another
 * descriptor, in any process, holds the lock. */
bool tai_sys_try_lock(int descriptor);

/* Windows' files take theirs from the folder, so there it does nothing. */
void tai_sys_set_permissions(int descriptor, unsigned permissions);

/* Renames a file over another, in one step. */
bool tai_sys_replace(const char *from, const char *to);
void tai_sys_remove(const char *path);

/* True also if something of that name exists. */
bool tai_sys_make_folder(const char *path);

/* False if it is no symbolic link. */
bool tai_sys_read_link(const char *path, char target[TAI_SYS_PATH_SIZE]);

/* Writing a file past this size would kill the process. */
uint64_t tai_sys_file_size_limit(void);

bool tai_sys_is_absolute(const char *path);

/* What follows the last separator; all of it if there is none. */
const char *tai_sys_file_name(const char *path);

#endif

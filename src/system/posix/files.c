#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for syscall and AT_EMPTY_PATH */
#include "system/files.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

/* glibc has exported the stat family only since 2.33. On these two, the kernel's struct is its. */
#if defined(__x86_64__) && defined(__LP64__)
typedef struct stat file_status;
#define STAT_AT(...) syscall(SYS_newfstatat, __VA_ARGS__)
#elif defined(__i386__) && defined(__GLIBC__)
typedef struct stat64 file_status;
#define STAT_AT(...) syscall(SYS_fstatat64, __VA_ARGS__)
#else
typedef struct stat file_status;
#define STAT_AT fstatat
#endif

static bool stat_at(int folder, const char *path, int flags, tai_sys_file *facts)
{
    file_status found = {0};
    if (STAT_AT(folder, path, &found, flags) != 0) {
        return false;
    }
    *facts = (tai_sys_file){.kind = S_ISREG(found.st_mode)    ? TAI_SYS_REGULAR
                                    : S_ISFIFO(found.st_mode) ? TAI_SYS_PIPE
                                    : S_ISBLK(found.st_mode)  ? TAI_SYS_DISK
                                                              : TAI_SYS_OTHER,
                            .permissions = found.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO),
                            .size = (uint64_t)found.st_size,
                            .changed_s = found.st_mtime,
                            .volume = found.st_dev,
                            .number = found.st_ino};
    return true;
}

bool tai_sys_stat(const char *path, tai_sys_file *facts)
{
    return stat_at(AT_FDCWD, path, 0, facts);
}

bool tai_sys_fstat(int descriptor, tai_sys_file *facts)
{
    return stat_at(descriptor, "", AT_EMPTY_PATH, facts);
}

bool tai_sys_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

bool tai_sys_may_write(const char *path)
{
    return access(path, W_OK) == 0;
}

FILE *tai_sys_fopen(const char *path, const char *mode)
{
    return fopen(path, mode);
}

int tai_sys_open_to_write(const char *path)
{
    return open(path, O_WRONLY | O_CREAT | O_CLOEXEC | O_NONBLOCK | O_NOCTTY, 0666);
}

bool tai_sys_try_lock(int descriptor)
{
    return flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

void tai_sys_set_permissions(int descriptor, unsigned permissions)
{
    (void)fchmod(descriptor, permissions);
}

bool tai_sys_replace(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

void tai_sys_remove(const char *path)
{
    (void)remove(path);
}

bool tai_sys_make_folder(const char *path)
{
    return mkdir(path, S_IRWXU | S_IRWXG | S_IRWXO) == 0 || errno == EEXIST;
}

bool tai_sys_read_link(const char *path, char target[TAI_SYS_PATH_SIZE])
{
    const ssize_t length = readlink(path, target, TAI_SYS_PATH_SIZE - 1);
    target[length > 0 ? length : 0] = '\0';
    return length >= 0;
}

uint64_t tai_sys_file_size_limit(void)
{
    struct rlimit own;
    return getrlimit(RLIMIT_FSIZE, &own) == 0 ? own.rlim_cur : UINT64_MAX;
}

bool tai_sys_is_absolute(const char *path)
{
    return path[0] == '/';
}

const char *tai_sys_file_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
}

#include "system/files.h"

#include "system/windows/wide.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <string.h>
#include <sys/stat.h>

static bool set_errno(void)
{
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME:
        errno = ENOENT;
        break;
    case ERROR_DISK_FULL:
        errno = ENOSPC;
        break;
    case ERROR_SHARING_VIOLATION:
        errno = EBUSY;
        break;
    default:
        errno = EACCES;
        break;
    }
    return false;
}

static HANDLE handle_of(int descriptor)
{
    return (HANDLE)_get_osfhandle(descriptor); /* NOLINT(performance-no-int-to-ptr) */
}

static uint64_t join(DWORD high, DWORD low)
{
    return (uint64_t)high << 32 | low;
}

static bool describe(HANDLE file, tai_sys_file *facts)
{
    static const int64_t TICKS_PER_S = 10000000;
    static const int64_t FROM_1601_TO_1970_S = 11644473600;
    const DWORD type = GetFileType(file);
    *facts = (tai_sys_file){.kind = type == FILE_TYPE_PIPE ? TAI_SYS_PIPE : TAI_SYS_OTHER};
    if (type != FILE_TYPE_DISK) {
        return type != FILE_TYPE_UNKNOWN || set_errno();
    }
    BY_HANDLE_FILE_INFORMATION found;
    if (!GetFileInformationByHandle(file, &found)) {
        facts->kind = TAI_SYS_DISK; /* a whole volume has no such facts */
        return true;
    }
    const FILETIME changed = found.ftLastWriteTime;
    *facts = (tai_sys_file){
        .kind = found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? TAI_SYS_OTHER : TAI_SYS_REGULAR,
        .size = join(found.nFileSizeHigh, found.nFileSizeLow),
        .changed_s = (int64_t)join(changed.dwHighDateTime, changed.dwLowDateTime) / TICKS_PER_S -
                     FROM_1601_TO_1970_S,
        .volume = found.dwVolumeSerialNumber,
        .number = join(found.nFileIndexHigh, found.nFileIndexLow)};
    return true;
}

bool tai_sys_stat(const char *path, tai_sys_file *facts)
{
    tai_sys_wide wide;
    HANDLE file = CreateFileW(tai_sys_widen(path, &wide), FILE_READ_ATTRIBUTES,
                              FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                              OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (file == INVALID_HANDLE_VALUE) { /* NOLINT(performance-no-int-to-ptr) */
        return set_errno();
    }
    const bool described = describe(file, facts);
    CloseHandle(file);
    return described;
}

bool tai_sys_fstat(int descriptor, tai_sys_file *facts)
{
    return describe(handle_of(descriptor), facts);
}

bool tai_sys_exists(const char *path)
{
    tai_sys_wide wide;
    return GetFileAttributesW(tai_sys_widen(path, &wide)) != INVALID_FILE_ATTRIBUTES || set_errno();
}

/* On a folder, the read-only mark means only that Explorer shows it in a special way. */
bool tai_sys_may_write(const char *path)
{
    tai_sys_wide wide;
    const DWORD marks = GetFileAttributesW(tai_sys_widen(path, &wide));
    if (marks == INVALID_FILE_ATTRIBUTES) {
        return set_errno();
    }
    errno = EACCES;
    return (marks & FILE_ATTRIBUTE_DIRECTORY) || !(marks & FILE_ATTRIBUTE_READONLY);
}

static int open_file(const char *path, int flags)
{
    tai_sys_wide wide;
    return _wopen(tai_sys_widen(path, &wide), flags | O_BINARY | O_NOINHERIT, S_IREAD | S_IWRITE);
}

/* Windows' fopen knows no "x". */
FILE *tai_sys_fopen(const char *path, const char *mode)
{
    const bool reads = mode[0] == 'r';
    const int writing = O_WRONLY | O_CREAT | (strchr(mode, 'x') != NULL ? O_EXCL : O_TRUNC);
    const int descriptor = open_file(path, reads ? O_RDONLY : writing);
    FILE *file = descriptor >= 0 ? _fdopen(descriptor, reads ? "rb" : "wb") : NULL;
    if (descriptor >= 0 && file == NULL) {
        _close(descriptor);
    }
    return file;
}

int tai_sys_open_to_write(const char *path)
{
    return open_file(path, O_WRONLY | O_CREAT);
}

/* A lock keeps readers from its bytes, so it is on one that no file reaches. */
bool tai_sys_try_lock(int descriptor)
{
    OVERLAPPED place = {0};
    place.OffsetHigh = 1U << 30;
    return LockFileEx(handle_of(descriptor), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0,
                      1, 0, &place) ||
           GetLastError() != ERROR_LOCK_VIOLATION;
}

void tai_sys_set_permissions(int descriptor, unsigned permissions)
{
    (void)descriptor, (void)permissions;
}

bool tai_sys_replace(const char *from, const char *to)
{
    tai_sys_wide wide[2];
    return MoveFileExW(tai_sys_widen(from, &wide[0]), tai_sys_widen(to, &wide[1]),
                       MOVEFILE_REPLACE_EXISTING) ||
           set_errno();
}

void tai_sys_remove(const char *path)
{
    tai_sys_wide wide;
    (void)DeleteFileW(tai_sys_widen(path, &wide));
}

bool tai_sys_make_folder(const char *path)
{
    tai_sys_wide wide;
    return tai_sys_exists(path) || CreateDirectoryW(tai_sys_widen(path, &wide), NULL) ||
           GetLastError() == ERROR_ALREADY_EXISTS || set_errno();
}

/* Only administrators can make links, so a write replaces one like any file. */
bool tai_sys_read_link(const char *path, char target[TAI_SYS_PATH_SIZE])
{
    (void)path;
    target[0] = '\0';
    return false;
}

uint64_t tai_sys_file_size_limit(void)
{
    return UINT64_MAX;
}

bool tai_sys_is_absolute(const char *path)
{
    return path[0] == '/' || path[0] == '\\' || (path[0] != '\0' && path[1] == ':');
}

const char *tai_sys_file_name(const char *path)
{
    const char *name = path + strlen(path);
    while (name > path && strchr("/\\:", name[-1]) == NULL) {
        name--;
    }
    return name;
}

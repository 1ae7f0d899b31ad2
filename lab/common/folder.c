#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier): for nftw and realpath */
#include "lab/common/folder.h"

#include "common/read_file.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { OPEN_FOLDERS = 8, LARGEST_FILE = 1 << 28 };

tai_status rig_folder_make(rig_folder *folder, tai_error *error)
{
    rig_folder made = {"/tmp/teamai-rig-XXXXXX"};
    if (mkdtemp(made.path) == NULL) {
        return tai_fail(error, TAI_ERR_SYSTEM, "cannot make %s: %s", made.path, strerror(errno));
    }
    *folder = made;
    return TAI_OK;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

void rig_folder_remove(rig_folder *folder)
{
    if (folder->path[0] != '\0') {
        (void)nftw(folder->path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
        folder->path[0] = '\0';
    }
}

rig_path rig_folder_path(const rig_folder *folder, const char *name)
{
    rig_path path;
    (void)snprintf(path.text, sizeof path.text, "%s/%s", folder->path, name);
    return path;
}

tai_status rig_folder_write(const rig_folder *folder, const char *name, const char *bytes,
                            size_t length, tai_error *error)
{
    rig_path path = rig_folder_path(folder, name);
    for (char *slash = path.text + strlen(folder->path); (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        (void)mkdir(path.text, S_IRWXU);
        *slash = '/';
    }
    const int file = open(path.text, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, S_IRWXU);
    const bool written = file >= 0 && write(file, bytes, length) == (ssize_t)length;
    if (file < 0 || close(file) != 0 || !written) {
        return tai_fail(error, TAI_ERR_SYSTEM, "cannot write %s: %s", path.text, strerror(errno));
    }
    return TAI_OK;
}

tai_status rig_folder_copy(const rig_folder *folder, const char *name, const char *source,
                           tai_error *error)
{
    char *bytes = NULL;
    size_t length = 0;
    tai_status status = read_file(source, LARGEST_FILE, &bytes, &length, error);
    if (status == TAI_OK) {
        status = rig_folder_write(folder, name, bytes, length, error);
        free(bytes);
    }
    return status;
}

rig_path rig_own_file(const char *installed, const char *built)
{
    char self[PATH_MAX];
    rig_path path = {""};
    if (realpath("/proc/self/exe", self) != NULL) {
        (void)snprintf(path.text, sizeof path.text, "%s/%s", dirname(self), installed);
    }
    if (access(path.text, R_OK) != 0) {
        (void)snprintf(path.text, sizeof path.text, "%s", built);
    }
    return path;
}

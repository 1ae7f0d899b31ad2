/* A folder is made and removed by process.c, or on Windows by the tests' harness. */
#include "lab/common/folder.h"

#include "common/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { LARGEST_FILE = 1 << 28 };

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
        (void)tai_sys_make_folder(path.text);
        *slash = '/';
    }
    FILE *file = tai_sys_fopen(path.text, "wb");
    if (file != NULL) {
        tai_sys_set_permissions(fileno(file), S_IRWXU);
    }
    const bool written = file != NULL && fwrite(bytes, 1, length, file) == length;
    if (file == NULL || fclose(file) != 0 || !written) {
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

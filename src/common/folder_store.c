#include "common/folder_store.h"

#include "common/files.h"

#include <sys/stat.h>

enum { PATH_SIZE = PATH_MAX + TAI_NAME_SIZE };

size_t folder_store_load(void *folder, const char *name, void *bytes, size_t capacity)
{
    char path[PATH_SIZE];
    (void)snprintf(path, sizeof path, "%s/%s", (const char *)folder, name);
    struct stat facts;
    if (stat(path, &facts) != 0 || !S_ISREG(facts.st_mode)) {
        return 0;
    }
    if ((uintmax_t)facts.st_size > capacity) {
        return (size_t)facts.st_size;
    }
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        return 0;
    }
    const size_t size = capacity > 0 ? fread(bytes, 1, capacity, file) : 0;
    (void)fclose(file);
    return size;
}

tai_status folder_store_save(void *folder, const char *name, const void *bytes, size_t size,
                             tai_error *error)
{
    char path[PATH_SIZE];
    (void)snprintf(path, sizeof path, "%s/%s", (const char *)folder, name);
    temporary_file temporary;
    if (write_file_make_folder(folder, error) != TAI_OK ||
        write_file_begin(&temporary, path, error) != TAI_OK) {
        return TAI_ERR_SYSTEM;
    }
    (void)fwrite(bytes, 1, size, temporary.file);
    return write_file_end(&temporary, path, error);
}

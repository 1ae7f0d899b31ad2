#include "common/folder_store.h"

#include "common/files.h"

enum { PATH_SIZE = TAI_SYS_PATH_SIZE + TAI_NAME_SIZE };

size_t folder_store_load(void *folder, const char *name, void *bytes, size_t capacity)
{
    char path[PATH_SIZE];
    (void)snprintf(path, sizeof path, "%s/%s", (const char *)folder, name);
    tai_sys_file facts;
    if (!tai_sys_stat(path, &facts) || facts.kind != TAI_SYS_REGULAR) {
        return 0;
    }
    if (facts.size > capacity) {
        return (size_t)facts.size;
    }
    FILE *file = tai_sys_fopen(path, "rb");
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

#include "common/write_file.h"

#include <errno.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { ABANDONED_AFTER_S = 3600, MOST_LINKS = 40 };

bool write_file_target(const char *path, char target[PATH_MAX])
{
    int length = snprintf(target, PATH_MAX, "%s", path);
    for (int links = 0; links < MOST_LINKS && length < PATH_MAX; links++) {
        char next[PATH_MAX] = "";
        if (readlink(target, next, sizeof next - 1) < 0) {
            return true;
        }
        const char *slash = strrchr(target, '/');
        const int folder = next[0] != '/' && slash != NULL ? (int)(slash + 1 - target) : 0;
        length = folder + snprintf(target + folder, (size_t)(PATH_MAX - folder), "%s", next);
    }
    errno = length < PATH_MAX ? ELOOP : ENAMETOOLONG;
    return false;
}

static void name_draft(file_draft *made, int number)
{
    (void)snprintf(made->path, sizeof made->path, "%s.teamai-draft%d", made->target, number);
}

/* They are left by writers that were killed. */
static void remove_abandoned_drafts(file_draft *made)
{
    struct stat draft;
    for (int number = 1; name_draft(made, number), stat(made->path, &draft) == 0; number++) {
        if (difftime(time(NULL), draft.st_mtime) > ABANDONED_AFTER_S) {
            (void)remove(made->path);
        }
    }
}

/* On failure `file` is NULL and errno says why. */
static void open_draft(file_draft *made, const char *path)
{
    *made = (file_draft){0};
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        made->file = fopen(path, "wb");
        return;
    }
    if ((exists && access(path, W_OK) != 0) || !write_file_target(path, made->target)) {
        return;
    }
    remove_abandoned_drafts(made);
    /* Not a process id, which servers in two containers may share. */
    int number = 0;
    do {
        name_draft(made, ++number);
        made->file = fopen(made->path, "wbx");
    } while (made->file == NULL && errno == EEXIST);
    if (made->file != NULL && exists) {
        (void)fchmod(fileno(made->file), old.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
    }
}

static tai_status refuse(const char *path, tai_status status, tai_error *error)
{
    return tai_fail(error, status, "cannot write %s: %s", path, strerror(errno));
}

tai_status write_file_begin(file_draft *made, const char *path, tai_error *error)
{
    open_draft(made, path);
    return made->file != NULL ? TAI_OK : refuse(path, TAI_ERR_SYSTEM, error);
}

tai_status write_file_end(file_draft *made, const char *path, tai_error *error)
{
    const bool written = !ferror(made->file);
    const bool closed = fclose(made->file) == 0;
    made->file = NULL;
    if (closed && written && (made->path[0] == '\0' || rename(made->path, made->target) == 0)) {
        return TAI_OK;
    }
    const tai_status status = refuse(path, TAI_ERR_SYSTEM, error);
    (void)remove(made->path);
    return status;
}

tai_status write_file(const char *path, file_writer put, const void *content, tai_error *error)
{
    file_draft made;
    if (write_file_begin(&made, path, error) != TAI_OK) {
        return TAI_ERR_SYSTEM;
    }
    put(made.file, content);
    return write_file_end(&made, path, error);
}

tai_status write_file_check(const char *path, tai_error *error)
{
    file_draft made;
    open_draft(&made, path);
    if (made.file == NULL) {
        return refuse(path, TAI_ERR_INPUT, error);
    }
    (void)fclose(made.file);
    (void)remove(made.path);
    return TAI_OK;
}

tai_status write_file_make_folder(const char *folder, tai_error *error)
{
    const bool exists = mkdir(folder, S_IRWXU | S_IRWXG | S_IRWXO) == 0 || errno == EEXIST;
    return exists && access(folder, W_OK) == 0 ? TAI_OK : refuse(folder, TAI_ERR_SYSTEM, error);
}

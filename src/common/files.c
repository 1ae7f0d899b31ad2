#include "common/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static tai_status refuse_size(const char *path, size_t limit, tai_error *error)
{
    return tai_fail(error, TAI_ERR_INPUT, "%s: larger than the limit of %zu bytes", path, limit);
}

static tai_status read_open_file(FILE *file, const char *path, size_t limit, char **text,
                                 size_t *length, tai_error *error)
{
    struct stat facts;
    const bool sized = fstat(fileno(file), &facts) == 0 && S_ISREG(facts.st_mode);
    if (sized && (uintmax_t)facts.st_size > limit) {
        return refuse_size(path, limit, error);
    }
    /* A pipe has no size, so read one byte past the limit to see whether it is too large. */
    const size_t most = sized ? (size_t)facts.st_size : limit + 1;
    *text = malloc(most + 1);
    if (*text == NULL) {
        return tai_fail(error, TAI_ERR_MEMORY, "%s: out of memory", path);
    }
    *length = fread(*text, 1, most, file);
    (*text)[*length] = '\0';
    if (ferror(file)) {
        return tai_fail(error, TAI_ERR_INPUT, "%s: %s", path, strerror(errno));
    }
    return *length > limit ? refuse_size(path, limit, error) : TAI_OK;
}

tai_status read_file(const char *path, size_t limit, char **text, size_t *length, tai_error *error)
{
    *text = NULL;
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        return tai_fail(error, errno == ENOMEM ? TAI_ERR_MEMORY : TAI_ERR_INPUT, "%s: %s", path,
                        strerror(errno));
    }
    const tai_status status = read_open_file(file, path, limit, text, length, error);
    (void)fclose(file);
    if (status != TAI_OK) {
        free(*text);
        *text = NULL;
    }
    return status;
}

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

static void name_temporary(temporary_file *made, int number)
{
    (void)snprintf(made->path, sizeof made->path, "%s.teamai-draft%d", made->target, number);
}

/* A writer that was killed leaves its temporary file behind. */
static void remove_abandoned(temporary_file *made)
{
    struct stat facts;
    for (int number = 1; name_temporary(made, number), stat(made->path, &facts) == 0; number++) {
        if (difftime(time(NULL), facts.st_mtime) > ABANDONED_AFTER_S) {
            (void)remove(made->path);
        }
    }
}

/* On failure `file` is NULL and errno says why. */
static void open_temporary(temporary_file *made, const char *path)
{
    *made = (temporary_file){0};
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        made->file = fopen(path, "wb");
        return;
    }
    if ((exists && access(path, W_OK) != 0) || !write_file_target(path, made->target)) {
        return;
    }
    remove_abandoned(made);
    /* A process id would not be unique: servers in two containers may share one. */
    int number = 0;
    do {
        name_temporary(made, ++number);
        made->file = fopen(made->path, "wbx");
    } while (made->file == NULL && errno == EEXIST);
    if (made->file != NULL && exists) {
        (void)fchmod(fileno(made->file), old.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
    }
}

static tai_status refuse_write(const char *path, tai_status status, tai_error *error)
{
    return tai_fail(error, status, "cannot write %s: %s", path, strerror(errno));
}

tai_status write_file_begin(temporary_file *made, const char *path, tai_error *error)
{
    open_temporary(made, path);
    return made->file != NULL ? TAI_OK : refuse_write(path, TAI_ERR_SYSTEM, error);
}

tai_status write_file_end(temporary_file *made, const char *path, tai_error *error)
{
    const bool written = !ferror(made->file);
    const bool closed = fclose(made->file) == 0;
    made->file = NULL;
    if (closed && written && (made->path[0] == '\0' || rename(made->path, made->target) == 0)) {
        return TAI_OK;
    }
    const tai_status status = refuse_write(path, TAI_ERR_SYSTEM, error);
    (void)remove(made->path);
    return status;
}

tai_status write_file(const char *path, file_writer put, const void *content, tai_error *error)
{
    temporary_file made;
    if (write_file_begin(&made, path, error) != TAI_OK) {
        return TAI_ERR_SYSTEM;
    }
    put(made.file, content);
    return write_file_end(&made, path, error);
}

tai_status write_file_check(const char *path, tai_error *error)
{
    temporary_file made;
    open_temporary(&made, path);
    if (made.file == NULL) {
        return refuse_write(path, TAI_ERR_INPUT, error);
    }
    (void)fclose(made.file);
    (void)remove(made.path);
    return TAI_OK;
}

tai_status write_file_make_folder(const char *folder, tai_error *error)
{
    const bool exists = mkdir(folder, S_IRWXU | S_IRWXG | S_IRWXO) == 0 || errno == EEXIST;
    return exists && access(folder, W_OK) == 0 ? TAI_OK
                                               : refuse_write(folder, TAI_ERR_SYSTEM, error);
}

enum { START_BYTES = 1024 };

static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";

/* An editor may have added a byte order mark and blank lines. */
static bool opens_with(const char *text, const char *opening)
{
    if (strncmp(text, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0) {
        text += strlen(BYTE_ORDER_MARK);
    }
    return strncmp(text + strspn(text, "\r\n"), opening, strlen(opening)) == 0;
}

static tai_status refuse_other_kind(const char *path, const file_kind *kind, tai_error *error)
{
    return tai_fail(error, TAI_ERR_INPUT,
                    "%s exists and is not a %s: remove it, or give another name", path, kind->name);
}

tai_status own_file_check(const char *path, const file_kind *kind, tai_error *error)
{
    struct stat facts;
    if (stat(path, &facts) != 0) {
        return TAI_OK;
    }
    if (S_ISBLK(facts.st_mode)) {
        return refuse_other_kind(path, kind, error);
    }
    if (!S_ISREG(facts.st_mode) || facts.st_size == 0) {
        return TAI_OK;
    }
    char start[START_BYTES + 1] = "";
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    tai_status status = TAI_OK;
    if (file < 0 || read(file, start, START_BYTES) < 0) {
        status = tai_fail(error, TAI_ERR_INPUT, "cannot tell whether %s is a %s: %s", path,
                          kind->name, strerror(errno));
    } else if (!opens_with(start, kind->opening)) {
        status = refuse_other_kind(path, kind, error);
    }
    if (file >= 0) {
        (void)close(file);
    }
    return status;
}

/* A device such as /dev/null is for everyone. The lock belongs to the open file and not to the
 * process, so two claims in one process exclude each other too. */
static bool is_in_use(int file)
{
    struct stat facts;
    return fstat(file, &facts) == 0 && S_ISREG(facts.st_mode) &&
           flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

tai_status own_file_claim(const char *path, const file_kind *kind, int *file, tai_error *error)
{
    *file = open(path, O_WRONLY | O_CREAT | O_CLOEXEC | O_NONBLOCK | O_NOCTTY, 0666);
    if (*file < 0) {
        return tai_fail(error, TAI_ERR_INPUT, "cannot record to %s: %s", path, strerror(errno));
    }
    const tai_status status =
        is_in_use(*file)
            ? tai_fail(error, TAI_ERR_REFUSED,
                       "cannot record to %s: another recording is being written to it", path)
            : own_file_check(path, kind, error);
    if (status != TAI_OK) {
        (void)close(*file);
        *file = -1;
    }
    return status;
}

#include "common/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static tai_status refuse_size(const char *path, size_t limit, tai_error *error)
{
    return tai_fail(error, TAI_ERR_INPUT, "%s: larger than the limit of %zu bytes", path, limit);
}

static tai_status read_open_file(FILE *file, const char *path, size_t limit, char **text,
                                 size_t *length, tai_error *error)
{
    tai_sys_file facts;
    const bool sized = tai_sys_fstat(fileno(file), &facts) && facts.kind == TAI_SYS_REGULAR;
    if (sized && facts.size > limit) {
        return refuse_size(path, limit, error);
    }
    /* A pipe has no size, so read one byte past the limit to see whether it is too large. */
    const size_t most = sized ? (size_t)facts.size : limit + 1;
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
    FILE *file = tai_sys_fopen(path, "rb");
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

bool write_file_target(const char *path, char target[TAI_SYS_PATH_SIZE])
{
    int length = snprintf(target, TAI_SYS_PATH_SIZE, "%s", path);
    for (int links = 0; links < MOST_LINKS && length < TAI_SYS_PATH_SIZE; links++) {
        char next[TAI_SYS_PATH_SIZE] = "";
        if (!tai_sys_read_link(target, next)) {
            return true;
        }
        const int folder =
            tai_sys_is_absolute(next) ? 0 : (int)(tai_sys_file_name(target) - target);
        length =
            folder + snprintf(target + folder, (size_t)(TAI_SYS_PATH_SIZE - folder), "%s", next);
    }
    errno = length < TAI_SYS_PATH_SIZE ? ELOOP : ENAMETOOLONG;
    return false;
}

static void name_temporary(temporary_file *made, int number)
{
    (void)snprintf(made->path, sizeof made->path, "%s.teamai-draft%d", made->target, number);
}

/* A writer that was killed leaves its temporary file behind. */
static void remove_abandoned(temporary_file *made)
{
    tai_sys_file facts;
    for (int number = 1; name_temporary(made, number), tai_sys_stat(made->path, &facts); number++) {
        if (time(NULL) - facts.changed_s > ABANDONED_AFTER_S) {
            tai_sys_remove(made->path);
        }
    }
}

/* On failure `file` is NULL and errno says why. */
static void open_temporary(temporary_file *made, const char *path)
{
    *made = (temporary_file){0};
    tai_sys_file old;
    const bool exists = tai_sys_stat(path, &old);
    if (exists && old.kind != TAI_SYS_REGULAR) {
        made->file = tai_sys_fopen(path, "wb");
        return;
    }
    if ((exists && !tai_sys_may_write(path)) || !write_file_target(path, made->target)) {
        return;
    }
    remove_abandoned(made);
    /* A process id would not be unique: servers in two containers may share one. */
    int number = 0;
    do {
        name_temporary(made, ++number);
        made->file = tai_sys_fopen(made->path, "wbx");
    } while (made->file == NULL && errno == EEXIST);
    if (made->file != NULL && exists) {
        tai_sys_set_permissions(fileno(made->file), old.permissions);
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
    if (closed && written && (made->path[0] == '\0' || tai_sys_replace(made->path, made->target))) {
        return TAI_OK;
    }
    const tai_status status = refuse_write(path, TAI_ERR_SYSTEM, error);
    tai_sys_remove(made->path);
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
    tai_sys_remove(made.path);
    return TAI_OK;
}

tai_status write_file_make_folder(const char *folder, tai_error *error)
{
    return tai_sys_make_folder(folder) && tai_sys_may_write(folder)
               ? TAI_OK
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
    tai_sys_file facts;
    if (!tai_sys_stat(path, &facts)) {
        return TAI_OK;
    }
    if (facts.kind == TAI_SYS_DISK) {
        return refuse_other_kind(path, kind, error);
    }
    if (facts.kind != TAI_SYS_REGULAR || facts.size == 0) {
        return TAI_OK;
    }
    char start[START_BYTES + 1] = "";
    FILE *file = tai_sys_fopen(path, "rb");
    tai_status status = TAI_OK;
    if (file == NULL || (fread(start, 1, START_BYTES, file) < START_BYTES && ferror(file))) {
        status = tai_fail(error, TAI_ERR_INPUT, "cannot tell whether %s is a %s: %s", path,
                          kind->name, strerror(errno));
    } else if (!opens_with(start, kind->opening)) {
        status = refuse_other_kind(path, kind, error);
    }
    if (file != NULL) {
        (void)fclose(file);
    }
    return status;
}

/* A device such as /dev/null is for everyone. The lock belongs to the open file and not to the
 * process, so two claims in one process exclude each other too. */
static bool is_in_use(int file)
{
    tai_sys_file facts;
    return tai_sys_fstat(file, &facts) && facts.kind == TAI_SYS_REGULAR && !tai_sys_try_lock(file);
}

tai_status own_file_claim(const char *path, const file_kind *kind, int *file, tai_error *error)
{
    *file = tai_sys_open_to_write(path);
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

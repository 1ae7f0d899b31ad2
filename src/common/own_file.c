#include "common/own_file.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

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

static tai_status refuse_stranger(const char *path, const file_kind *kind, tai_error *error)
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
        return refuse_stranger(path, kind, error);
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
        status = refuse_stranger(path, kind, error);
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

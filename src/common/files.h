/* Reads and writes whole files. A write is atomic: a reader finds the old file or the new.
 */
#ifndef TAI_COMMON_FILES_H
#define TAI_COMMON_FILES_H

#include "system/files.h"
#include "teamai/teamai.h"

#include <stdio.h>

/* Reads a file or pipe of at most `limit` bytes. A NUL follows `*text`, which the caller frees.
 * Fails with TAI_ERR_INPUT, naming the path and the cause, or TAI_ERR_MEMORY. */
tai_status read_file(const char *path, size_t limit, char **text, size_t *length, tai_error *error);

/* Writes the content. It need not check for errors. */
typedef void (*file_writer)(FILE *file, const void *content);

/* Fills a temporary file beside `path`, and renames that. Of several writers, the last to finish
 * wins. A link is followed, permissions are kept, and a device or pipe is simply written to. Its
 * temporary files that are over an hour old are removed. Fails with TAI_ERR_SYSTEM, naming the path
 * and the cause, and leaves the old file as it was. */
tai_status write_file(const char *path, file_writer put, const void *content, tai_error *error);

/* The same in steps, for a caller that spreads the writing over several frames. */
typedef struct temporary_file {
    FILE *file;
    char path[TAI_SYS_PATH_SIZE + TAI_NAME_SIZE]; /* empty if `file` is the target itself */
    char target[TAI_SYS_PATH_SIZE];
} temporary_file;

/* If the first succeeds, write to `file`, and then call the second with the same path. */
tai_status write_file_begin(temporary_file *made, const char *path, tai_error *error);
tai_status write_file_end(temporary_file *made, const char *path, tai_error *error);

/* Fails with TAI_ERR_INPUT if write_file could not even begin. It changes no file. */
tai_status write_file_check(const char *path, tai_error *error);

/* Where a write to `path` lands once its links are followed, even if no file is there yet. False
 * with errno set if they loop or grow too long. */
bool write_file_target(const char *path, char target[TAI_SYS_PATH_SIZE]);

/* Makes the folder, unless it exists. Fails with TAI_ERR_SYSTEM if no file can be written in it. */
tai_status write_file_make_folder(const char *folder, tai_error *error);

/* An output that the user names may replace only an earlier output of the same kind. */
typedef struct file_kind {
    const char *name;    /* for messages: "recording" */
    const char *opening; /* how every such file starts, in at most 1,000 bytes */
} file_kind;

/* Fails with TAI_ERR_INPUT if writing to `path` would destroy anything but a file of that kind.
 * It changes no file. */
tai_status own_file_check(const char *path, const file_kind *kind, tai_error *error);

/* Opens or creates such a file, leaves its contents alone, and locks it until `*file` is closed.
 * Fails as own_file_check does, with TAI_ERR_INPUT if it cannot be opened, or with TAI_ERR_REFUSED
 * if another has claimed it. `*file` does not block. */
tai_status own_file_claim(const char *path, const file_kind *kind, int *file, tai_error *error);

#endif

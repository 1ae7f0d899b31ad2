/* Writes a whole file, so that a reader or a kill at any moment finds the old one or the new. */
#ifndef TAI_COMMON_WRITE_FILE_H
#define TAI_COMMON_WRITE_FILE_H

#include "teamai/teamai.h"

#include <limits.h>
#include <stdio.h>

/* It need not check its writes. */
typedef void (*file_writer)(FILE *file, const void *content);

/* Fills a draft beside `path`, and renames that. Of several writers, the last to finish wins.
 * A link is followed, permissions are kept, and a device or pipe is simply written to.
 * Drafts of it that have lain for an hour are removed.
 * Fails with TAI_ERR_SYSTEM, naming the path and the cause, and leaves the old file as it was. */
tai_status write_file(const char *path, file_writer put, const void *content, tai_error *error);

/* The same in steps, for one who cannot spare the time at once. */
typedef struct file_draft {
    FILE *file;
    char path[PATH_MAX + TAI_NAME_SIZE]; /* empty if `file` is the target itself */
    char target[PATH_MAX];
} file_draft;

/* If the first succeeds, write to `file`, and then call the second with the same path. */
tai_status write_file_begin(file_draft *made, const char *path, tai_error *error);
tai_status write_file_end(file_draft *made, const char *path, tai_error *error);

/* Fails with TAI_ERR_INPUT if write_file could not even begin. It changes no file. */
tai_status write_file_check(const char *path, tai_error *error);

/* Where a write to `path` lands once its links are followed, even if no file is there yet. False
 * with errno set if they loop or grow too long. */
bool write_file_target(const char *path, char target[PATH_MAX]);

/* Makes the folder, unless it exists. Fails with TAI_ERR_SYSTEM if no file can be written in it. */
tai_status write_file_make_folder(const char *folder, tai_error *error);

#endif

/* An output that the user names may replace only an earlier output of its own kind. */
#ifndef TAI_COMMON_OWN_FILE_H
#define TAI_COMMON_OWN_FILE_H

#include "teamai/teamai.h"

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

/* Reads a whole file into memory. */
#ifndef TAI_COMMON_READ_FILE_H
#define TAI_COMMON_READ_FILE_H

#include "teamai/teamai.h"

/* Reads a file or pipe of at most `limit` bytes. A NUL follows `*text`, which the caller frees.
 * Fails with TAI_ERR_INPUT, naming the path and the cause, or TAI_ERR_MEMORY. */
tai_status read_file(const char *path, size_t limit, char **text, size_t *length, tai_error *error);

#endif

/* Reads a recording, and keeps every sound record of a damaged one. */
#ifndef TAI_CLI_REPLAY_READER_H
#define TAI_CLI_REPLAY_READER_H

#include "teamai/teamai.h"

/* Sets `*records`, which the caller frees, to the sound lines, with newlines between. It prints
 * a note if it leaves any out. Fails with TAI_ERR_INPUT for a file that is no recording, is too
 * new, is too large or has no map; or with TAI_ERR_MEMORY. */
tai_status replay_read(const char *path, char **records, tai_error *error);

#endif

/* Writes a cast as a roster. */
#ifndef TAI_CLI_IMPORT_WRITER_H
#define TAI_CLI_IMPORT_WRITER_H

#include "cli/import/cast.h"

/* Renames the bots whose names a roster would refuse, and closes the notes. Returns the text for
 * the caller to free, or NULL if memory runs out. */
char *import_write(import_cast *cast);

#endif

/* Turns the bots in Unreal Tournament's configuration files into a roster. It does no I/O. */
#ifndef TAI_CLI_IMPORT_IMPORT_H
#define TAI_CLI_IMPORT_IMPORT_H

#include "cli/import/syntax.h"
#include "cli/options.h"

enum { IMPORT_MAX_FILE_BYTES = 8 << 20, IMPORT_MAX_BOTS = 1024 };

typedef struct import_result {
    char *roster; /* text that tai_roster_parse accepts */
    int bot_count;
    cli_list notes;     /* what was clamped, renamed or skipped */
    cli_list encodings; /* of each file that was read, in order */
} import_result;

/* Reads the files as one configuration. Fails with TAI_ERR_INPUT if they hold no bots or too many,
 * or are not text, or as import_decode does. Free the result either way; its notes may say more. */
tai_status import_roster(const import_file *files, int count, import_result *result,
                         tai_error *error);
void import_result_free(import_result *result);

#endif

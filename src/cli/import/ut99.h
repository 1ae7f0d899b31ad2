/* UT99's bot list, which keeps each property of its bots in an array of its own. */
#ifndef TAI_CLI_IMPORT_UT99_H
#define TAI_CLI_IMPORT_UT99_H

#include "cli/import/cast.h"
#include "cli/import/syntax.h"

enum { UT99_SLOTS = 32 };

/* A zeroed list is empty. */
typedef struct ut99_list {
    import_bot slots[UT99_SLOTS];
} ut99_list;

/* Reads a line of [Botpack.ChallengeBotInfo]. */
void ut99_read(import_cast *cast, ut99_list *list, import_setting setting);

/* At the end of the file: adds the slots that have a name to the cast. */
void ut99_finish(import_cast *cast, const ut99_list *list);

#endif

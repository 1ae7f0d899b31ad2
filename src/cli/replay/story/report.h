/* The report of a match: its result, each player's figures, and why the loser lost. The page and
 * `teamai replay --summary` both only lay out these records, whose fields page/common/records.d.ts
 * lists. */
#ifndef TAI_CLI_REPLAY_STORY_REPORT_H
#define TAI_CLI_REPLAY_STORY_REPORT_H

#include "cli/replay/story/deeds.h"

/* Works out a map's deeds, in order of time. Sets `starved` in `past` if memory is short. The
 * caller frees the list's items. */
story story_of(chronicle *past);

/* An array with a record for each match that was played on the map, and at least one. */
cJSON *story_reports(const story *tale);

#endif

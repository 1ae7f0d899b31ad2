/* What `teamai ab` and `teamai league` share: their options, playing what those ask for, and
 * merging shards. They differ in how many rosters they take, and in their reports. */
#ifndef TAI_CLI_AB_REQUEST_H
#define TAI_CLI_AB_REQUEST_H

#include "cli/ab/experiment.h"

/* Prints the result of a record whose every match has been played. */
typedef cli_exit ab_reporter(const ab_record *record, bool as_json);

/* Runs the whole of either command. */
cli_exit ab_request_play(cli_call *call, ab_kind kind, ab_reporter *report);

/* Runs the whole of its `merge`. */
cli_exit ab_request_merge(cli_call *call, ab_kind kind, ab_reporter *report);

#endif

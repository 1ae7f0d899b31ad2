/* The result of a whole experiment, by map and overall. */
#ifndef TAI_CLI_AB_REPORT_H
#define TAI_CLI_AB_REPORT_H

#include "cli/ab/experiment.h"

/* Prints a table or JSON. Every match must have been played. */
cli_exit ab_report(const ab_record *record, bool as_json);

/* True if every value in A's roster is as in B's. */
bool ab_rosters_are_alike(const ab_record *record);

#endif

/* The two rosters of an experiment. */
#ifndef TAI_CLI_AB_CONTENDER_H
#define TAI_CLI_AB_CONTENDER_H

#include "cli/ab/experiment.h"

/* Loads A and B from one name or two, each a shipped roster or a file. Their bots will play either
 * side, and the record gets a warning if `team` lines said otherwise. The caller destroys both
 * rosters, whatever fails. Fails with TAI_ERR_INPUT or TAI_ERR_MEMORY. */
tai_status ab_contenders_load(const cli_list *names, tai_roster *rosters[AB_SIDES],
                              ab_record *record, tai_error *error);

/* Covers every value in the roster, so that shards notice a file edited between them. */
uint64_t ab_contender_checksum(const tai_roster *roster);

#endif

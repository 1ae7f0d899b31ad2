/* Checksums of the files that decide an experiment's results, so that shards played with different
 * maps or builds do not merge. */
#ifndef TAI_CLI_AB_PROVENANCE_H
#define TAI_CLI_AB_PROVENANCE_H

#include "cli/ab/experiment.h"

/* Of those maps that are files. The rest are part of the build. */
uint64_t ab_checksum_of_maps(const ab_record *record);

/* Of this program, and the server, game and plug-in that it would run. */
uint64_t ab_checksum_of_build(const ab_host *host, const char *mode);

#endif

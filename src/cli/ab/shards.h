/* Parts of an experiment, as JSON that can be put together again. */
#ifndef TAI_CLI_AB_SHARDS_H
#define TAI_CLI_AB_SHARDS_H

#include "cli/ab/experiment.h"

/* The record's setup and the matches that it has played. */
cJSON *ab_shard_to_json(const ab_record *record);

/* Adds every shard in a file to the record, which starts zeroed. Fails with TAI_ERR_INPUT if one
 * is damaged, of another kind, or belongs to another experiment. Lines between shards are skipped.
 */
tai_status ab_shards_read(ab_record *record, ab_kind kind, const char *path, tai_error *error);

/* Fails with TAI_ERR_INPUT unless the record has every match. */
tai_status ab_shards_check_complete(const ab_record *record, tai_error *error);

#endif

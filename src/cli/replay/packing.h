/* Makes the records that a replay page holds: a recording's, and each map's deeds and reports.
 *
 * What people typed or chose stays plain, so that a page can be searched before it is shared. The
 * rest of a map follows in one `packed` record, as JSON Lines in zlib's format in base 64. There
 * `moves` records stand for the frames, with lengths as whole numbers of 1 / `scale`. Unless it is
 * a `key`, each number of a body but the first and last is the change since the frame before, if
 * the body was in that. page/common/recording.js reads this. */
#ifndef TAI_CLI_REPLAY_PACKING_H
#define TAI_CLI_REPLAY_PACKING_H

#include "teamai/teamai.h"

/* `records` are from replay_read. The caller frees `*packed`. Fails with TAI_ERR_MEMORY. */
tai_status replay_pack(const char *records, char **packed, tai_error *error);

#endif

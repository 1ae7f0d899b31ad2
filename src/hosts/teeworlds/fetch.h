/* From a download to a level. */
#ifndef TAI_HOSTS_TEEWORLDS_FETCH_H
#define TAI_HOSTS_TEEWORLDS_FETCH_H

#include "hosts/teeworlds/net/client.h"
#include "hosts/teeworlds/play/level.h"

/* Replaces the map with a finished download. Fails with TAI_ERR_SYSTEM, naming the map. */
tai_status tw_level_load(tw_level *level, const tw_download *download, tai_error *error);

#endif

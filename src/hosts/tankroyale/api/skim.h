/* A quick reader for the JSON that servers really send. cJSON allocates for every key and value,
 * and asks the locale about every number, which is half of what a turn costs a simple bot. */
#ifndef TAI_HOSTS_TANKROYALE_API_SKIM_H
#define TAI_HOSTS_TANKROYALE_API_SKIM_H

#include <cJSON.h>

/* An object as cJSON would read it, but that a number's last bit may differ. It is one block, so it
 * must not be changed, and cJSON_Delete frees it. NULL for all that is not small, compact and
 * plain, which is for cJSON to read; or with ENOMEM. */
cJSON *trb_skim(const char *bytes, size_t length);

#endif

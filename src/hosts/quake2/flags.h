/* The flags of a CTF map. */
#ifndef TAI_HOSTS_QUAKE2_FLAGS_H
#define TAI_HOSTS_QUAKE2_FLAGS_H

#include "hosts/quake2/api.h"
#include "teamai/teamai.h"

typedef struct q2_flag {
    const q2_edict *home; /* stays there, hidden, while the flag is away */
    tai_objective_id id;
} q2_flag;

struct q2_host;

/* Does the mod play for flags, and do the map's entities include both? */
bool q2_flags_expected(const struct q2_host *host, const char *entities);

/* Makes them objectives. Call once they have dropped to the floor. */
void q2_flags_find(struct q2_host *host);

void q2_flags_report(struct q2_host *host);

#endif

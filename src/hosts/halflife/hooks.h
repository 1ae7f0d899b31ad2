/* The functions that see the calls between engine and mod. Each ends by passing its call on: to
 * the real function in a proxy, or by leaving that to Metamod. */
#ifndef TAI_HOSTS_HALFLIFE_HOOKS_H
#define TAI_HOSTS_HALFLIFE_HOOKS_H

#include "hosts/halflife/host.h"

void hl_hook_engine(hl_engine *table);
void hl_hook_game(hl_game *table);

/* True if the hook must make the real call itself. */
static inline bool hl_pass_on(const hl_host *host)
{
    if (host->metamod.present) {
        host->metamod.globals->result = HL_META_PASS;
    }
    return !host->metamod.present;
}

/* The hook stands in for the real call. */
static inline void hl_supersede(const hl_host *host)
{
    if (host->metamod.present) {
        host->metamod.globals->result = HL_META_SUPERSEDE;
    }
}

#endif

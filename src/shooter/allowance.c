#include "shooter/allowance.h"

enum { MOST_US = 3200, MOST_AT_FIRST_US = 50000, FIRST_US = 1000000 };

/* A server that waits by spinning seems to have no time to spare. */
enum { LEAST_SHARE = 20 };

uint32_t tai_allowance_for(tai_allowance *allowance, uint32_t frame, uint64_t now, bool lost)
{
    const uint64_t busy =
        allowance->left_at > 0 && now > allowance->left_at ? now - allowance->left_at : 0;
    const uint32_t spare = busy < frame ? frame - (uint32_t)busy : 0;
    const uint32_t share = spare / 2 > frame / LEAST_SHARE ? spare / 2 : frame / LEAST_SHARE;
    const uint32_t most = lost && allowance->played < FIRST_US ? MOST_AT_FIRST_US : MOST_US;
    allowance->played += frame;
    return share < most ? share : most;
}

/* Ids for the slots of a pool. The low bits are the slot, counted from 1, and the rest count that
 * slot's owners. The slot takes no more bits than the pool needs, so a pool of any size has at
 * least two billion ids. */
#ifndef TAI_BASE_ID_H
#define TAI_BASE_ID_H

#include <stdbool.h>
#include <stdint.h>

enum { TAI_MAX_SLOTS = 0xFFFF };

/* Which bits of a pool's ids are the slot. */
typedef struct tai_id_mask {
    uint32_t bits;
} tai_id_mask;

static inline tai_id_mask tai_id_mask_for(int slots)
{
    tai_id_mask mask = {1};
    while (mask.bits < (uint32_t)slots) {
        mask.bits = mask.bits << 1 | 1;
    }
    return mask;
}

/* Has the slot whose last owner had `previous` run out of ids? Its next would be its first again.
 */
static inline bool tai_id_is_last(tai_id_mask mask, uint32_t previous)
{
    return (previous | mask.bits) == UINT32_MAX;
}

/* The id for the next owner of `slot`, whose last owner had `previous` (0 if none). */
static inline uint32_t tai_id_after(tai_id_mask mask, uint32_t previous, int slot)
{
    return (previous == 0 ? 0 : (previous | mask.bits) + 1) | (uint32_t)(slot + 1);
}

/* -1 for the null id. */
static inline int tai_id_slot(tai_id_mask mask, uint32_t bits)
{
    return (int)(bits & mask.bits) - 1;
}

#endif

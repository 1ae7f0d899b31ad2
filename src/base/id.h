/* The bits of an id: a slot in the low half, counted from 1, and how often that slot has been
 * used in the high half. */
#ifndef TAI_BASE_ID_H
#define TAI_BASE_ID_H

#include <stdint.h>

enum { TAI_MAX_SLOTS = 0xFFFF };

/* The id for the next owner of `slot`, whose last owner had `previous` (0 if none). */
static inline uint32_t tai_id_after(uint32_t previous, int slot)
{
    return ((previous >> 16) + 1) << 16 | (uint32_t)(slot + 1);
}

/* -1 for the null id. */
static inline int tai_id_slot(uint32_t bits)
{
    return (int)(bits & TAI_MAX_SLOTS) - 1;
}

#endif

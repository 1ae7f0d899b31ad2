/* Public structs that start with their own size, so that callers built earlier keep working. */
#ifndef TAI_BASE_SIZED_H
#define TAI_BASE_SIZED_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* Flaws that any def can have. Each goes on from "a thing's def". */
#define TAI_NO_SIZE "has no size: set `size` to its sizeof"
#define TAI_NOT_FINITE "has a number that is not finite"

/* Copies the fields that both structs have, and leaves the rest of `to` alone, its size
 * included. False if either size was never set. */
static inline bool tai_sized_copy(void *to, const void *from)
{
    const uint32_t to_size = *(const uint32_t *)to;
    const uint32_t from_size = *(const uint32_t *)from;
    const size_t shared = to_size < from_size ? to_size : from_size;
    if (shared <= sizeof to_size) {
        return false;
    }
    memcpy((char *)to + sizeof to_size, (const char *)from + sizeof to_size,
           shared - sizeof to_size);
    return true;
}

#endif

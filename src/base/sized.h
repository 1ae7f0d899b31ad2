/* Public structs that start with their own size, so that callers built earlier keep working. */
#ifndef TAI_BASE_SIZED_H
#define TAI_BASE_SIZED_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* Flaws that any def can have. Each goes on from "a thing's def". */
#define TAI_NO_SIZE "is NULL or has no size: set `size` to its sizeof"
#define TAI_NOT_FINITE "has a number that is not finite"

/* Writes a result through a pointer, unless the caller has passed NULL for it. */
#define TAI_GIVE(pointer, ...) ((pointer) ? (void)(*(pointer) = (__VA_ARGS__)) : (void)0)

/* False for NULL, and for a size that no such struct can have. */
static inline bool tai_sized_is_set(const void *sized)
{
    const uint32_t size = sized ? *(const uint32_t *)sized : 0;
    return size > sizeof size && size % sizeof size == 0;
}

/* Copies the fields that both structs have, and leaves the rest of `to` alone, its size
 * included. False unless both sizes are set. */
static inline bool tai_sized_copy(void *to, const void *from)
{
    if (!tai_sized_is_set(to) || !tai_sized_is_set(from)) {
        return false;
    }
    const uint32_t to_size = *(const uint32_t *)to;
    const uint32_t from_size = *(const uint32_t *)from;
    const size_t shared = to_size < from_size ? to_size : from_size;
    memcpy((char *)to + sizeof to_size, (const char *)from + sizeof to_size,
           shared - sizeof to_size);
    return true;
}

/* The same, but it also refuses a size that could cut a pointer in two. */
static inline bool tai_sized_copy_with_pointers(void *to, const void *from)
{
    return from && *(const uint32_t *)from % sizeof(void *) == 0 && tai_sized_copy(to, from);
}

#endif

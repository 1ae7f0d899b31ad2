/* Allocation through the host's allocator. */
#ifndef TAI_BASE_MEMORY_H
#define TAI_BASE_MEMORY_H

#include "teamai/types.h"

/* The same allocator, or the C library's if its `resize` is NULL. */
tai_allocator tai_allocator_in_force(const tai_allocator *allocator);

/* `count` zeroed elements, or NULL if memory is short. A count of 0 still gives a block. */
void *tai_allocate(const tai_allocator *allocator, size_t count, size_t element_size);

/* Gives a block, which may be NULL, room for `count` elements, at least one. The new ones are not
 * zeroed. NULL if memory is short, and then the block is as it was. */
void *tai_reallocate(const tai_allocator *allocator, void *block, size_t count,
                     size_t element_size);

/* NULL is allowed. */
void tai_release(const tai_allocator *allocator, void *block);

#endif

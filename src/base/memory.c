#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static void *resize_by_libc(void *user, void *block, size_t size)
{
    (void)user;
    if (size > 0) {
        return realloc(block, size);
    }
    free(block);
    return NULL;
}

tai_allocator tai_allocator_in_force(const tai_allocator *allocator)
{
    return allocator->resize ? *allocator : (tai_allocator){resize_by_libc, NULL};
}

void *tai_allocate(const tai_allocator *allocator, size_t count, size_t element_size)
{
    count = count > 0 ? count : 1;
    if (!allocator->resize) {
        return calloc(count, element_size);
    }
    if (count > SIZE_MAX / element_size) {
        return NULL;
    }
    void *block = allocator->resize(allocator->user, NULL, count * element_size);
    return block ? memset(block, 0, count * element_size) : NULL;
}

void *tai_reallocate(const tai_allocator *allocator, void *block, size_t count, size_t element_size)
{
    const tai_allocator own = tai_allocator_in_force(allocator);
    return count <= SIZE_MAX / element_size ? own.resize(own.user, block, count * element_size)
                                            : NULL;
}

void tai_release(const tai_allocator *allocator, void *block)
{
    if (!allocator->resize) {
        free(block);
    } else if (block) {
        allocator->resize(allocator->user, block, 0);
    }
}

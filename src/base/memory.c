#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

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

void tai_release(const tai_allocator *allocator, void *block)
{
    if (!allocator->resize) {
        free(block);
    } else if (block) {
        allocator->resize(allocator->user, block, 0);
    }
}

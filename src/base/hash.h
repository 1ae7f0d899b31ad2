/* Fowler, Noll and Vo's FNV-1a: for telling contents apart, and no guard against forgery. */
#ifndef TAI_BASE_HASH_H
#define TAI_BASE_HASH_H

#include <stddef.h>
#include <stdint.h>

#define TAI_HASH_START UINT64_C(14695981039346656037)

static inline uint64_t tai_hash_add(uint64_t hash, const void *bytes, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        /* The analyser takes the inner bytes of a wider value for unset. */
        /* NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult) */
        hash = (hash ^ ((const unsigned char *)bytes)[i]) * UINT64_C(1099511628211);
    }
    return hash;
}

#endif

#include "faults/allocation.h"

#include <criterion/criterion.h>
#include <errno.h>

/* To the failure; 0 once that has come, or if none is to. A stand-in's own thread never fails. */
static _Thread_local int countdown;

static bool fails(void)
{
    const bool now = countdown > 0 && --countdown == 0;
    errno = now ? ENOMEM : errno;
    return now;
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names. */
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);

void *__wrap_malloc(size_t size)
{
    return fails() ? NULL : __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    return fails() ? NULL : __real_calloc(count, size);
}

void *__wrap_realloc(void *block, size_t size)
{
    return fails() ? NULL : __real_realloc(block, size);
}
/* NOLINTEND(bugprone-reserved-identifier) */

int fail_each_allocation(bool (*attempt)(void))
{
    for (int failing = 1;; failing++) {
        countdown = failing;
        const bool succeeded = attempt();
        const bool failed = countdown == 0;
        countdown = 0;
        cr_assert_neq(succeeded, failed, "allocation %d %s", failing,
                      failed ? "failed unreported" : "is past the last, and yet it failed");
        if (!failed) {
            return failing - 1;
        }
    }
}

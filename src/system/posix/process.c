#include "system/process.h"

#include <stdlib.h>
#include <time.h>

/* NOLINTNEXTLINE(readability-non-const-parameter): Windows writes there */
const char *tai_sys_variable(const char *name, char room[TAI_SYS_PATH_SIZE])
{
    (void)room;
    const char *value = getenv(name);
    return value != NULL && value[0] != '\0' ? value : NULL;
}

uint64_t tai_sys_work_us(void)
{
    struct timespec now = {0};
    (void)clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (uint64_t)now.tv_sec * 1000000 + (uint64_t)now.tv_nsec / 1000;
}

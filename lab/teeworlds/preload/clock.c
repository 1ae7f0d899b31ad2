/* Preloaded into an unmodified teeworlds-server, this makes its time pass only when the rig says.
 * The stock server reads the clock with gettimeofday and DDNet's with clock_gettime. Both sleep in
 * select once per turn of their loop. */
#include "hosts/teeworlds/protocol.h"
#include "lab/teeworlds/lockstep.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/select.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

#define EXPORTED __attribute__((visibility("default")))

enum { MICROSECONDS_PER_SECOND = 1000000, EPOCH_SECONDS = 1600000000 };

static _Atomic int64_t now_us;
static bool tick_granted;

__attribute__((constructor)) static void set_clock(void)
{
    const char *seed = getenv(TW_LOCKSTEP_SEED);
    now_us = (int64_t)EPOCH_SECONDS * MICROSECONDS_PER_SECOND +
             (seed != NULL ? (uint32_t)strtoull(seed, NULL, 10) : 0);
}

EXPORTED int gettimeofday(struct timeval *restrict tv, void *restrict tz)
{
    (void)tz;
    tv->tv_sec = (time_t)(now_us / MICROSECONDS_PER_SECOND);
    tv->tv_usec = (suseconds_t)(now_us % MICROSECONDS_PER_SECOND);
    return 0;
}

EXPORTED int clock_gettime(clockid_t clock_id, struct timespec *tp)
{
    (void)clock_id;
    tp->tv_sec = (time_t)(now_us / MICROSECONDS_PER_SECOND);
    tp->tv_nsec = (long)(now_us % MICROSECONDS_PER_SECOND) * 1000;
    return 0;
}

/* Bans are timed with this. */
EXPORTED time_t time(time_t *timer)
{
    const time_t seconds = (time_t)(now_us / MICROSECONDS_PER_SECOND);
    if (timer != NULL) {
        *timer = seconds;
    }
    return seconds;
}

/* A grant takes two turns: one to read the clients' inputs, and then one to play the tick. */
EXPORTED int select(int nfds, fd_set *restrict readfds, fd_set *restrict writefds,
                    fd_set *restrict exceptfds, struct timeval *restrict timeout)
{
    (void)nfds, (void)readfds, (void)writefds, (void)exceptfds, (void)timeout;
    char byte = 0;
    if (tick_granted) {
        now_us += (int64_t)TW_TICK_MS * 1000;
    } else if (write(TW_LOCKSTEP_FD, &byte, 1) != 1 || read(TW_LOCKSTEP_FD, &byte, 1) != 1) {
        _exit(EXIT_SUCCESS);
    }
    tick_granted = !tick_granted;
    return 0;
}

/* Preloaded into an ioquake3 server, this lets it play as fast as it can and the same way each
 * time.
 *
 * The engine tells the time by gettimeofday, and waits for its next frame in select. Here the clock
 * moves only in such a wait, which returns at once. */
#include <sys/select.h>
#include <sys/time.h>
#include <unistd.h>

enum { US_PER_S = 1000000, LEAST_WAIT_US = 1000 };

static long now_us = US_PER_S;

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): glibc's names are reserved */

__attribute__((visibility("default"))) int gettimeofday(struct timeval *restrict result,
                                                        void *restrict zone)
{
    (void)zone;
    *result = (struct timeval){now_us / US_PER_S, now_us % US_PER_S};
    return 0;
}

__attribute__((visibility("default"))) int select(int count, fd_set *restrict readers,
                                                  fd_set *restrict writers, fd_set *restrict faults,
                                                  struct timeval *restrict limit)
{
    if (count != STDIN_FILENO + 1 && limit != NULL) { /* not a look at the console */
        now_us += limit->tv_sec * US_PER_S + limit->tv_usec + LEAST_WAIT_US;
    }
    return pselect(count, readers, writers, faults, &(struct timespec){0}, NULL);
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

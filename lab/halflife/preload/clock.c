/* Preloaded into a server, this lets it play as fast as it can and the same way each time.
 *
 * Xash3D polls the monotonic clock until a frame is due, so each reading moves it on by
 * TEAMAI_TICK_NS. ReHLDS naps between frames, so each nap ends at once and moves it on by
 * TEAMAI_NAP_NS. The engines' seed is the date, which stands at TEAMAI_DATE. */
#include <stdint.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

enum { NS_PER_S = 1000000000 };

static int64_t tick_ns, nap_ns, now_ns;
static time_t date;

static long setting(const char *name)
{
    const char *text = getenv(name);
    return text != NULL ? strtol(text, NULL, 10) : 0;
}

__attribute__((constructor)) static void read_settings(void)
{
    tick_ns = setting("TEAMAI_TICK_NS");
    nap_ns = setting("TEAMAI_NAP_NS");
    date = setting("TEAMAI_DATE");
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): glibc's names are reserved */

__attribute__((visibility("default"))) int clock_gettime(clockid_t clock, struct timespec *result)
{
    if (clock != CLOCK_MONOTONIC) {
        return (int)syscall(SYS_clock_gettime, clock, result);
    }
    now_ns += tick_ns;
    *result = (struct timespec){(time_t)(now_ns / NS_PER_S), (long)(now_ns % NS_PER_S)};
    return 0;
}

__attribute__((visibility("default"))) int usleep(useconds_t duration)
{
    (void)duration;
    now_ns += nap_ns;
    return 0;
}

__attribute__((visibility("default"))) time_t time(time_t *result)
{
    if (result != NULL) {
        *result = date;
    }
    return date;
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

#include "cli/progress.h"

#include <inttypes.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

enum { QUIET_MS = 500, REDRAW_MS = 100, LINE_SIZE = 80 };

int64_t cli_now_ms(void)
{
    struct timespec now;
    (void)clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

void cli_progress_start(cli_progress *progress, int64_t total, const char *unit)
{
    *progress = (cli_progress){.unit = unit, .total = total, .start_ms = cli_now_ms()};
    progress->enabled = isatty(STDERR_FILENO);
}

void cli_progress_defer(cli_progress *progress)
{
    progress->due_ms = progress->start_ms + QUIET_MS;
}

/* A line that wrapped could not be wiped. */
static int usable_width(void)
{
    struct winsize window = {0};
    (void)ioctl(STDERR_FILENO, TIOCGWINSZ, &window);
    return (window.ws_col > 0 && window.ws_col < LINE_SIZE ? window.ws_col : LINE_SIZE) - 1;
}

void cli_progress_show(cli_progress *progress, int64_t done)
{
    static const char BAR[] = "####################";
    const bool completes = progress->drawn && done == progress->total;
    if (!progress->enabled || done <= 0 || (!completes && cli_now_ms() < progress->due_ms)) {
        return;
    }
    const int64_t now_ms = cli_now_ms();
    const int width = sizeof BAR - 1;
    char line[2 * LINE_SIZE];
    (void)snprintf(line, sizeof line, "[%-*.*s] %" PRId64 " of %" PRId64 " %s, %" PRId64 " s left",
                   width, (int)(width * done / progress->total), BAR, done, progress->total,
                   progress->unit,
                   (now_ms - progress->start_ms) / 100 * (progress->total - done) / done / 10);
    (void)fprintf(stderr, "\r%-*.*s\r", usable_width(), usable_width(), line);
    progress->drawn = true;
    progress->due_ms = now_ms + REDRAW_MS;
}

void cli_progress_hide(cli_progress *progress)
{
    if (progress->drawn) {
        (void)fprintf(stderr, "%*s\r", usable_width(), "");
        progress->drawn = false;
    }
}

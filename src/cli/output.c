#include "cli/output.h"

#include "base/utf8.h"
#include "system/program.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

void cli_print(const char *format, ...)
{
    char text[2 * TAI_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    tai_utf8_make_printable(text);
    (void)fputs(text, stdout);
}

void cli_note(const char *format, ...)
{
    char line[2 * TAI_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);

    tai_utf8_make_printable(line);
    (void)fprintf(stderr, "teamai: %s\n", line);
}

cli_exit cli_report(const tai_error *error)
{
    cli_note("%s", error->message);
    const bool bad_input = error->status == TAI_ERR_INPUT || error->status == TAI_ERR_ARGUMENT;
    return bad_input ? CLI_BAD_INPUT : CLI_FAILED;
}

/* cJSON escapes C0 alone. The other controls and stray bytes can only be in strings. */
static void put_json(const char *text)
{
    while (*text != '\0') {
        const tai_character next = tai_utf8_read(text, SIZE_MAX);
        if (tai_utf8_is_printable(next) || next.code < ' ') {
            (void)fwrite(text, 1, next.length, stdout);
        } else {
            printf("\\u%04x", (unsigned)next.code);
        }
        text += next.length;
    }
    (void)putchar('\n');
}

static atomic_bool json_ran_short;

static void *allocate_for_json(size_t size)
{
    void *block = malloc(size);
    if (!block) {
        json_ran_short = true;
    }
    return block;
}

void cli_json_watch_memory(void)
{
    cJSON_InitHooks(&(cJSON_Hooks){allocate_for_json, free});
}

bool cli_json_ran_short(void)
{
    return json_ran_short;
}

cli_exit cli_print_json(cJSON *json)
{
    char *text = json && !json_ran_short ? cJSON_Print(json) : NULL;
    cJSON_Delete(json);
    if (!text) {
        cli_note("%s", tai_status_text(TAI_ERR_MEMORY));
        return CLI_FAILED;
    }
    put_json(text);
    cJSON_free(text);
    return CLI_OK;
}

/* The progress bar */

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
    progress->enabled = tai_sys_terminal_columns() != 0;
}

void cli_progress_defer(cli_progress *progress)
{
    progress->due_ms = progress->start_ms + QUIET_MS;
}

/* A line that wrapped could not be wiped. */
static int usable_width(void)
{
    const int columns = tai_sys_terminal_columns();
    return (columns > 0 && columns < LINE_SIZE ? columns : LINE_SIZE) - 1;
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

#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for sched_getaffinity */
#include "system/program.h"

#include <iconv.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

void tai_sys_begin_program(void)
{
    (void)signal(SIGPIPE, SIG_IGN);
}

void tai_sys_catch_interrupts(void (*handler)(int))
{
    const struct sigaction action = {.sa_handler = handler};
    (void)sigaction(SIGINT, &action, NULL);
    (void)sigaction(SIGTERM, &action, NULL);
}

int tai_sys_terminal_columns(void)
{
    struct winsize window = {0};
    if (!isatty(STDERR_FILENO)) {
        return 0;
    }
    (void)ioctl(STDERR_FILENO, TIOCGWINSZ, &window);
    return window.ws_col > 0 ? window.ws_col : -1;
}

int tai_sys_core_count(void)
{
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): Windows writes there */
const char *tai_sys_program_path(char room[TAI_SYS_PATH_SIZE])
{
    (void)room;
    return "/proc/self/exe";
}

bool tai_sys_random(void *bytes, size_t count)
{
    return getentropy(bytes, count) == 0;
}

void tai_sys_text_stream_open(tai_sys_text_stream *stream)
{
    *stream = (tai_sys_text_stream){0};
    stream->file = open_memstream(&stream->text, &stream->length);
}

char *tai_sys_text_stream_close(tai_sys_text_stream *stream)
{
    if (stream->file == NULL) {
        return NULL;
    }
    const bool written = !ferror(stream->file);
    if (fclose(stream->file) != 0 || !written) {
        free(stream->text);
        return NULL;
    }
    return stream->text;
}

tai_sys_conversion tai_sys_to_utf8(const char *encoding, const char *bytes, size_t length,
                                   char *text)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) {
        return TAI_SYS_NO_CONVERTER;
    }
    union {
        const char *bytes;
        char *for_iconv; /* which writes nothing there */
    } in = {bytes};
    size_t left = length;
    size_t room = 3 * length;
    char *end = text;
    while (iconv(converter, &in.for_iconv, &left, &end, &room) == (size_t)-1 && room > 0 &&
           strcmp(encoding, "UTF-16") != 0) {
        *end++ = ' ';
        room--;
        in.bytes++;
        left--;
    }
    (void)iconv(converter, NULL, NULL, &end, &room);
    (void)iconv_close(converter);
    *end = '\0';
    return left == 0 && text + strlen(text) == end ? TAI_SYS_CONVERTED : TAI_SYS_DAMAGED;
}

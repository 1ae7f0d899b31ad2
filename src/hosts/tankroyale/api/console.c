#include "hosts/tankroyale/api/console.h"

#include "hosts/tankroyale/api/text.h"
#include "hosts/tankroyale/api/wire.h"

#include <stdlib.h>
#include <string.h>

enum { STREAM_BYTES = 16 << 10 };

struct trb_console {
    trb_text out, err;
    trb_error last_error;
};

trb_console *trb_console_create(void)
{
    trb_console *console = calloc(1, sizeof *console);
    if (console != NULL) {
        console->out.limit = console->err.limit = STREAM_BYTES;
    }
    return console;
}

void trb_console_destroy(trb_console *console)
{
    if (console != NULL) {
        free(console->out.bytes);
        free(console->err.bytes);
        free(console);
    }
}

void trb_print(trb_bot *bot, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    trb_text_vadd(&bot->console->out, format, arguments);
    va_end(arguments);
}

void trb_print_error(trb_bot *bot, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    trb_text_vadd(&bot->console->err, format, arguments);
    va_end(arguments);
}

trb_status trb_refuse(trb_bot *bot, trb_status status, const char *format, ...)
{
    trb_error error;
    va_list arguments;
    va_start(arguments, format);
    (void)trb_vfail(&error, status, format, arguments);
    va_end(arguments);
    if (strcmp(error.message, bot->console->last_error.message) != 0) {
        trb_print_error(bot, "%s\n", error.message);
    }
    bot->console->last_error = error;
    return status;
}

const trb_error *trb_last_error(const trb_bot *bot)
{
    return &bot->console->last_error;
}

bool trb_console_is_empty(const trb_console *console)
{
    return console->out.length + console->err.length == 0;
}

bool trb_console_take(trb_console *console, cJSON *message)
{
    return trb_wire_take_text(message, "stdOut", &console->out) &&
           trb_wire_take_text(message, "stdErr", &console->err);
}

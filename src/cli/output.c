#include "cli/output.h"

#include "base/utf8.h"

#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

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

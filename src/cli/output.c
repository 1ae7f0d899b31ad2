#include "cli/output.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>

void cli_note(const char *format, ...)
{
    char line[2 * TAI_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);

    for (char *at = line; *at != '\0'; at++) {
        if (iscntrl((unsigned char)*at)) {
            *at = '?';
        }
    }
    (void)fprintf(stderr, "teamai: %s\n", line);
}

cli_exit cli_report(const tai_error *error)
{
    cli_note("%s", error->message);
    const bool bad_input = error->status == TAI_ERR_INPUT || error->status == TAI_ERR_ARGUMENT;
    return bad_input ? CLI_BAD_INPUT : CLI_FAILED;
}

cli_exit cli_print_json(cJSON *json)
{
    char *text = json ? cJSON_Print(json) : NULL;
    cJSON_Delete(json);
    if (!text) {
        cli_note("%s", tai_status_text(TAI_ERR_MEMORY));
        return CLI_FAILED;
    }
    puts(text);
    cJSON_free(text);
    return CLI_OK;
}

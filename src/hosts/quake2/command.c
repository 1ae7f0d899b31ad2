#include "hosts/quake2/command.h"

#include "hosts/quake2/host.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void q2_command_run(q2_host *host, int slot, const char *format, ...)
{
    q2_command *command = &host->command;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(command->split, sizeof command->split, format, arguments);
    va_end(arguments);

    const char *gap = strchr(command->split, ' ');
    (void)snprintf(command->arguments, sizeof command->arguments, "%s", gap ? gap + 1 : "");
    char *rest = NULL;
    command->count = 0;
    for (char *word = strtok_r(command->split, " ", &rest); word;
         word = strtok_r(NULL, " ", &rest)) {
        command->words[command->count++] = word;
    }
    host->game->client_command(q2_player(host, slot));
    command->count = 0;
}

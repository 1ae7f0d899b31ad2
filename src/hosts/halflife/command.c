#include "hosts/halflife/command.h"

#include "hosts/halflife/host.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

static void send(hl_host *host, int slot)
{
    host->game.client_command(hl_player(host, slot));
    host->command.count = 0;
}

void hl_command_run(hl_host *host, int slot, const char *line)
{
    hl_command *command = &host->command;
    for (hl_word word; command->count < HL_MAX_COMMAND_WORDS && hl_list_next(&line, ' ', &word);) {
        if (command->count == 0) {
            (void)snprintf(command->rest, sizeof command->rest, "%s", line + strspn(line, " "));
        }
        memcpy(command->words[command->count++], word.text, sizeof word.text);
    }
    if (command->count > 0) {
        send(host, slot);
    }
}

void hl_command_say(hl_host *host, int slot, const char *text)
{
    host->command = (hl_command){.count = 2, .words = {"say_team"}};
    (void)snprintf(host->command.words[1], TAI_TEXT_SIZE, "%s", text);
    (void)snprintf(host->command.rest, TAI_TEXT_SIZE, "%s", text);
    send(host, slot);
}

bool hl_command_hear(hl_host *host, int slot)
{
    const hl_engine *engine = &host->server.engine;
    if (slot == HL_NO_SLOT || !host->level.begun || !host->slots[slot].human) {
        return false;
    }
    host->radio.caller = slot + 1;
    const bool is_order = strcasecmp(engine->argv(0), "order") == 0;
    if (!is_order && strcasecmp(engine->argv(0), "say_team") != 0) {
        return false;
    }
    const char *hint = plugin_hear(host->plugin, slot, engine->argc() > 1 ? engine->args() : "");
    if (is_order && hint != NULL) {
        engine->print_client(hl_player(host, slot), HL_PRINT_CONSOLE, hint);
        engine->print_client(hl_player(host, slot), HL_PRINT_CONSOLE, "\n");
    }
    return is_order;
}

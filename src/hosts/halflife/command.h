/* Players' commands: those that bots give, and the orders that humans give. */
#ifndef TAI_HOSTS_HALFLIFE_COMMAND_H
#define TAI_HOSTS_HALFLIFE_COMMAND_H

#include "teamai/teamai.h"

enum { HL_MAX_COMMAND_WORDS = 4 };

struct hl_host;

/* What the mod reads in place of the engine's arguments, while `count` is not 0. */
typedef struct hl_command {
    int count;
    char words[HL_MAX_COMMAND_WORDS][TAI_TEXT_SIZE];
    char rest[TAI_TEXT_SIZE]; /* all but the first word */
} hl_command;

/* Has a bot give the mod a line of plain words. */
void hl_command_run(struct hl_host *host, int slot, const char *line);

void hl_command_say(struct hl_host *host, int slot, const char *text);

/* Looks at the command that a player has sent. True if it is ours, and not for the mod. */
bool hl_command_hear(struct hl_host *host, int slot);

#endif

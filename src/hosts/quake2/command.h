/* Commands given in a bot's name. While one runs, the game reads its words from here. */
#ifndef TAI_HOSTS_QUAKE2_COMMAND_H
#define TAI_HOSTS_QUAKE2_COMMAND_H

#include "teamai/teamai.h"

enum { Q2_COMMAND_SIZE = 256, Q2_COMMAND_WORDS = Q2_COMMAND_SIZE / 2 };

typedef struct q2_command {
    int count; /* of words; 0 while the engine's own command is in force */
    char *words[Q2_COMMAND_WORDS];
    char split[Q2_COMMAND_SIZE];
    char arguments[Q2_COMMAND_SIZE];
    char nothing[1];
} q2_command;

struct q2_host;

/* Has the game run a command, formatted as by printf, as if the bot in `slot` had sent it. */
__attribute__((format(printf, 3, 4))) void q2_command_run(struct q2_host *host, int slot,
                                                          const char *format, ...);

#endif

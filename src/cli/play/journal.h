/* The latest lines of chat and news. */
#ifndef TAI_CLI_PLAY_JOURNAL_H
#define TAI_CLI_PLAY_JOURNAL_H

#include "cli/play/terminal.h"
#include "hosts/arena/game.h"

enum { JOURNAL_LINES = 16 };

typedef struct journal_line {
    play_ink ink;
    char text[TAI_MESSAGE_SIZE];
} journal_line;

/* A zeroed journal is empty. */
typedef struct play_journal {
    journal_line lines[JOURNAL_LINES]; /* newest first */
} play_journal;

__attribute__((format(printf, 4, 5))) void journal_add(play_journal *journal, uint32_t time_ms,
                                                       play_ink ink, const char *format, ...);

/* Adds the event, unless it is another team's secret. A spectator's `side` is TAI_TEAM_NONE. */
void journal_hear(play_journal *journal, tai_team side, const arena_event *event);

/* Shows as many of the latest lines as fit, the newest at the bottom. */
void journal_draw(const play_journal *journal, play_box box);

#endif

#include "cli/play/journal.h"

#include <stdarg.h>
#include <string.h>

void journal_add(play_journal *journal, uint32_t time_ms, play_ink ink, const char *format, ...)
{
    journal_line *line = journal->lines;
    memmove(line + 1, line, (JOURNAL_LINES - 1) * sizeof *line);
    line->ink = ink;
    const size_t used = (size_t)snprintf(line->text, sizeof line->text, "%u:%02u ", time_ms / 60000,
                                         time_ms / 1000 % 60);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(line->text + used, sizeof line->text - used, format, arguments);
    va_end(arguments);
}

void journal_hear(play_journal *journal, tai_team side, const arena_event *event)
{
    const bool ours = side == TAI_TEAM_NONE || side == event->team;
    const play_ink team_ink = play_team_ink(event->team);
    const uint32_t ms = event->time_ms;
    const char *subject = event->player[0] != '\0' ? event->player : tai_team_colour(event->team);
    switch (event->kind) {
    case ARENA_EVENT_SAY:
    case ARENA_EVENT_REPLY:
    case ARENA_EVENT_REMARK:
        if (ours) {
            const play_ink ink = event->kind == ARENA_EVENT_REPLY ? INK_GOOD : INK_PLAIN;
            journal_add(journal, ms, side == TAI_TEAM_NONE ? team_ink : ink, "<%s> %s",
                        event->player, event->text);
        }
        break;
    case ARENA_EVENT_STRATEGY:
        if (ours) {
            journal_add(journal, ms, INK_NOTICE, "%s commander: %s", tai_team_colour(event->team),
                        event->text);
        }
        break;
    case ARENA_EVENT_WARNING:
        journal_add(journal, ms, INK_NOTICE, "warning: %s", event->text);
        break;
    case ARENA_EVENT_JOIN:
    case ARENA_EVENT_SCORE:
    case ARENA_EVENT_OBJECTIVE:
    case ARENA_EVENT_ROUND:
        if (event->kind != ARENA_EVENT_JOIN || ms > 0) {
            journal_add(journal, ms, team_ink, "%s %s", subject, event->text);
        }
        break;
    }
}

void journal_draw(const play_journal *journal, play_box box)
{
    int count = 1;
    int rows = terminal_rows(journal->lines[0].text, box.width);
    for (; count < JOURNAL_LINES; count++) {
        rows += terminal_rows(journal->lines[count].text, box.width);
        if (rows > box.height) {
            break;
        }
    }
    while (count-- > 0) {
        terminal_wrap(&box, journal->lines[count].ink, journal->lines[count].text);
    }
}

/* The terminal: taking it over, drawing text that stays text, and giving it back on any exit.
 * A process has one terminal and one set of signal handlers, so this has no handle. */
#ifndef TAI_CLI_PLAY_TERMINAL_H
#define TAI_CLI_PLAY_TERMINAL_H

#include "teamai/teamai.h"

#include <curses.h>

/* KEY_ codes overlap Unicode, so a key is one or the other. */
typedef struct play_key {
    int code;         /* a KEY_ code, or 0 */
    wint_t character; /* or 0 */
} play_key;

typedef enum play_ink {
    INK_PLAIN,
    INK_FAINT,
    INK_STRONG,
    INK_BAR,
    INK_WALL,
    INK_GOOD,
    INK_NOTICE,
    INK_SELF,
    INK_RED,
    INK_BLUE,
    INK_ON_RED,
    INK_ON_BLUE,
    INKS
} play_ink;

typedef struct play_box {
    int x, y, width, height;
} play_box;

/* Fails with TAI_ERR_INPUT, saying what to do, if there is no terminal that can show a game. */
tai_status terminal_open(tai_error *error);
void terminal_close(void);

/* Sleeps until a key, a signal or the time. False once a signal or a hang-up asks for the end. */
bool terminal_wait(int ms);

/* After terminal_close: dies of the signal that asked for the end, if one did. */
void terminal_pass_on_signal(void);

/* False if no key is waiting. */
bool terminal_take_key(play_key *key);

void terminal_put(int x, int y, play_ink ink, char symbol);
void terminal_fill(play_box box, play_ink ink);

/* Writes in the box's first row, as far as fits, and moves the box's left edge past what it wrote.
 * Whatever is not printable shows as '?'. */
__attribute__((format(printf, 3, 4))) void terminal_print(play_box *box, play_ink ink,
                                                          const char *format, ...);

/* Writes over as many rows as it needs and the box has, and moves the box's top below them. */
void terminal_wrap(play_box *box, play_ink ink, const char *text);

/* The rows that terminal_wrap needs, and the columns that terminal_print does. */
int terminal_rows(const char *text, int width);
int terminal_columns(const char *text);

static inline play_ink play_team_ink(tai_team team)
{
    return team == TAI_TEAM_RED ? INK_RED : team == TAI_TEAM_BLUE ? INK_BLUE : INK_STRONG;
}

#endif

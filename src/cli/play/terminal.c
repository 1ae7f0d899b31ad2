#include "cli/play/terminal.h"

#include "base/utf8.h"

#include <locale.h>
#include <poll.h>
#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>
#include <wchar.h>

enum { ESCAPE_DELAY_MS = 30, DEFAULT_COLOUR = -1, RICH_COLOURS = 256, HANGING_INDENT = 2 };

static const struct {
    short fore[2], back[2]; /* of 8 colours, and of 256 */
    attr_t style, style_without_colour;
} STYLES[INKS] = {
    [INK_PLAIN] = {{-1, -1}, {-1, -1}, A_NORMAL, A_NORMAL},
    [INK_FAINT] = {{-1, 245}, {-1, -1}, A_NORMAL, A_DIM},
    [INK_STRONG] = {{-1, -1}, {-1, -1}, A_BOLD, A_BOLD},
    [INK_BAR] = {{COLOR_BLACK, 255}, {COLOR_WHITE, 237}, A_NORMAL, A_REVERSE},
    [INK_WALL] = {{-1, 240}, {-1, 240}, A_DIM, A_DIM},
    [INK_GOOD] = {{COLOR_GREEN, 35}, {-1, -1}, A_BOLD, A_NORMAL},
    [INK_NOTICE] = {{COLOR_YELLOW, 178}, {-1, -1}, A_BOLD, A_BOLD},
    [INK_SELF] = {{COLOR_BLACK, 16}, {COLOR_YELLOW, 220}, A_NORMAL, A_REVERSE | A_BOLD},
    [INK_RED] = {{COLOR_RED, 203}, {-1, -1}, A_BOLD, A_BOLD},
    [INK_BLUE] = {{COLOR_CYAN, 39}, {-1, -1}, A_BOLD, A_NORMAL},
    [INK_ON_RED] = {{COLOR_WHITE, 231}, {COLOR_RED, 160}, A_BOLD, A_REVERSE},
    [INK_ON_BLUE] = {{COLOR_WHITE, 231}, {COLOR_BLUE, 26}, A_BOLD, A_REVERSE},
};

static SCREEN *screen;
static struct termios shell_modes;
static char farewell[TAI_TEXT_SIZE]; /* what gives the shell its screen and cursor back */
static volatile sig_atomic_t ending_signal;

/* Signals. Curses itself deals with suspending and resizing. */

/* A suspended game is woken in the background to end. Touching the terminal must not stop it. */
static void ask_to_end(int number)
{
    (void)signal(SIGTTOU, SIG_IGN);
    (void)signal(SIGTTIN, SIG_IGN);
    ending_signal = number;
}

/* No curses function is safe here. */
static void restore_and_die(int number)
{
    if (screen != NULL) {
        (void)tcsetattr(STDIN_FILENO, TCSANOW, &shell_modes);
        (void)!write(STDOUT_FILENO, farewell, strlen(farewell));
    }
    (void)raise(number);
}

static void catch_signals(void)
{
    static const int POLITE[] = {SIGINT, SIGTERM, SIGHUP};
    static const int FATAL[] = {SIGQUIT, SIGABRT, SIGSEGV, SIGBUS,  SIGFPE, SIGILL,
                                SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU, SIGXFSZ};
    struct sigaction action = {.sa_handler = ask_to_end};
    for (size_t i = 0; i < sizeof POLITE / sizeof *POLITE; i++) {
        (void)sigaction(POLITE[i], &action, NULL);
    }
    action = (struct sigaction){.sa_handler = restore_and_die, .sa_flags = (int)SA_RESETHAND};
    for (size_t i = 0; i < sizeof FATAL / sizeof *FATAL; i++) {
        (void)sigaction(FATAL[i], &action, NULL);
    }
}

static void prepare_farewell(void)
{
    static const char *const CAPABILITIES[] = {"sgr0", "cnorm", "rmkx", "rmcup"};
    for (size_t i = 0; i < sizeof CAPABILITIES / sizeof *CAPABILITIES; i++) {
        const char *sequence = tigetstr(CAPABILITIES[i]);
        const size_t used = strlen(farewell);
        if (sequence != NULL) { /* "$<" begins a delay, which is not for sending */
            (void)snprintf(farewell + used, sizeof farewell - used, "%.*s",
                           (int)strcspn(sequence, "$"), sequence);
        }
    }
}

void terminal_pass_on_signal(void)
{
    if (ending_signal != 0) {
        (void)fflush(stdout);
        (void)signal(ending_signal, SIG_DFL);
        (void)raise(ending_signal);
    }
}

/* Opening and closing */

static void mix_inks(void)
{
    if (!has_colors() || start_color() == ERR || use_default_colors() == ERR) {
        return;
    }
    const int rich = COLORS >= RICH_COLOURS;
    for (int ink = 1; ink < INKS; ink++) {
        (void)init_pair((short)ink, STYLES[ink].fore[rich], STYLES[ink].back[rich]);
    }
}

tai_status terminal_open(tai_error *error)
{
    if (!isatty(STDOUT_FILENO) || tcgetattr(STDIN_FILENO, &shell_modes) != 0) {
        return tai_fail(error, TAI_ERR_INPUT,
                        "play needs a terminal: run it in one with no pipe or redirection (ssh -t, "
                        "docker run -it), or use teamai match --replay match.html");
    }
    (void)setlocale(LC_CTYPE, "");
    catch_signals();
    screen = newterm(NULL, stdout, stdin);
    if (screen == NULL || tigetstr("cup") == NULL) {
        terminal_close();
        return tai_fail(error, TAI_ERR_INPUT,
                        "a terminal with TERM=%s cannot show the game: try TERM=xterm-256color, or "
                        "use teamai match --replay match.html",
                        getenv("TERM") != NULL ? getenv("TERM") : "");
    }
    prepare_farewell();
    (void)cbreak();
    (void)noecho();
    (void)keypad(stdscr, true);
    (void)nodelay(stdscr, true);
    (void)set_escdelay(ESCAPE_DELAY_MS);
    (void)curs_set(0);
    mix_inks();
    return TAI_OK;
}

void terminal_close(void)
{
    if (screen != NULL) {
        (void)flushinp();
        (void)endwin();
        delscreen(screen);
        screen = NULL;
    }
}

/* Input */

bool terminal_wait(int ms)
{
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    (void)poll(&input, 1, ms);
    return ending_signal == 0 && (input.revents & (POLLHUP | POLLERR | POLLNVAL)) == 0;
}

bool terminal_take_key(play_key *key)
{
    wint_t value = 0;
    const int kind = get_wch(&value);
    *key = kind == KEY_CODE_YES ? (play_key){.code = (int)value} : (play_key){.character = value};
    return kind != ERR;
}

/* Output */

static void use(play_ink ink)
{
    const bool coloured = COLORS > 0;
    const bool plain_grey = ink == INK_FAINT && COLORS < RICH_COLOURS;
    (void)attr_set(coloured && !plain_grey ? STYLES[ink].style : STYLES[ink].style_without_colour,
                   (short)(coloured ? ink : 0), NULL);
}

void terminal_put(int x, int y, play_ink ink, char symbol)
{
    use(ink);
    (void)mvaddch(y, x, (chtype)symbol);
}

void terminal_fill(play_box box, play_ink ink)
{
    for (int i = 0; i < box.width * box.height; i++) {
        terminal_put(box.x + i % box.width, box.y + i / box.width, ink, ' ');
    }
}

/* Takes one character. Those of no width are refused too, since some reorder the line. */
static wchar_t take_glyph(const char **text)
{
    const tai_character next = tai_utf8_read(*text, SIZE_MAX);
    *text += next.length;
    return tai_utf8_is_printable(next) && wcwidth((wchar_t)next.code) > 0 ? (wchar_t)next.code
                                                                          : L'?';
}

int terminal_columns(const char *text)
{
    int columns = 0;
    while (*text != '\0') {
        columns += wcwidth(take_glyph(&text));
    }
    return columns;
}

static void write_span(play_box *box, play_ink ink, const char *text, const char *end)
{
    use(ink);
    while (text < end && box->height > 0) {
        const wchar_t glyph = take_glyph(&text);
        const int columns = wcwidth(glyph);
        if (columns > box->width) {
            box->width = 0;
            return;
        }
        (void)mvaddnwstr(box->y, box->x, &glyph, 1);
        box->x += columns;
        box->width -= columns;
    }
}

void terminal_print(play_box *box, play_ink ink, const char *format, ...)
{
    char text[TAI_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    write_span(box, ink, text, text + strlen(text));
}

/* Where a row of `width` ends: after a space if it can, and always past the first character. */
static const char *row_end(const char *text, int width)
{
    const char *after_space = NULL;
    for (const char *at = text; *at != '\0';) {
        const char *before = at;
        width -= wcwidth(take_glyph(&at));
        after_space = *before == ' ' ? at : after_space;
        if (width < 0 && before > text) {
            return after_space != NULL ? after_space : before;
        }
    }
    return text + strlen(text);
}

int terminal_rows(const char *text, int width)
{
    int rows = 0;
    for (; *text != '\0'; rows++) {
        text = row_end(text, rows > 0 ? width - HANGING_INDENT : width);
    }
    return rows;
}

void terminal_wrap(play_box *box, play_ink ink, const char *text)
{
    for (int indent = 0; *text != '\0' && box->height > 0; indent = HANGING_INDENT) {
        play_box row = {box->x + indent, box->y, box->width - indent, 1};
        const char *end = row_end(text, row.width);
        write_span(&row, ink, text, end);
        text = end;
        box->y++;
        box->height--;
    }
}

#include "cli/play/screen.h"

#include "base/utf8.h"
#include "cli/play/field.h"
#include "cli/play/keys.h"
#include "cli/play/squads.h"

#include <string.h>

enum {
    LEAST_COLUMNS = 30,
    LEAST_ROWS = 10,
    PANEL_FROM_COLUMNS = 72,
    TWO_HINT_ROWS_FROM = 20,
    LOW_HEALTH = 36,
    KEY_COLUMNS = 8
};

static const play_hint LEGEND[] = {
    {"@ V o", NULL, "you, a red player and a blue one, all highlighted; x where one fell"},
    {"F _", NULL, "a flag, and its empty base; <F, F>, ^F and vF point to one out of view"},
    {"o G", NULL, "the ball, and a goal"},
    {"A 1", NULL, "points and targets: stand on them, without firing"},
    {"+ = *", NULL, "health, rockets, and a rocket in flight"},
    {NULL, NULL, NULL},
};

static int clamp(int value, int least, int most)
{
    return value > most ? (most > least ? most : least) : value < least ? least : value;
}

/* Each cuts a part off the box and returns it. */

static play_box cut_top(play_box *box, int rows)
{
    box->y += rows;
    box->height -= rows;
    return (play_box){box->x, box->y - rows, box->width, rows};
}

static play_box cut_bottom(play_box *box, int rows)
{
    box->height -= rows;
    return (play_box){box->x, box->y + box->height, box->width, rows};
}

static play_box cut_right(play_box *box, int columns)
{
    box->width -= columns;
    return (play_box){box->x + box->width + 1, box->y, columns - 1, box->height};
}

/* The top row */

static void draw_own_state(const play_session *session, play_box *row)
{
    const arena_game *game = &session->match->game;
    const arena_body *body = &game->bodies[session->avatar.body];
    if (!body->alive) {
        const uint32_t wait_ms =
            body->ready_ms > game->time_ms ? body->ready_ms - game->time_ms : 0;
        terminal_print(row, INK_SELF, " back in %u ", (wait_ms + 999) / 1000);
        return;
    }
    terminal_print(row, body->health <= LOW_HEALTH ? INK_SELF : INK_BAR, " health %d ",
                   body->health);
    for (const arena_objective *each = game->objectives;
         each < game->objectives + game->objective_count; each++) {
        if (each->state == TAI_CARRIED && each->carrier == session->avatar.body) {
            terminal_print(row, INK_SELF, " you have the %s ", each->name);
        }
    }
    if (body->rockets > 0) {
        terminal_print(row, INK_BAR, " rockets %d%s ", body->rockets,
                       session->avatar.saves_rockets ? " (saved)" : "");
    }
    terminal_print(row, INK_BAR, "%s kills %d ", session->avatar.fires_at_will ? " auto-fire " : "",
                   body->kills);
    if (session->avatar.target != ARENA_NOBODY) {
        const arena_body *target = &game->bodies[session->avatar.target];
        terminal_print(row, INK_BAR, " aiming at %s ", target->name);
    }
}

static void draw_status(const play_session *session, play_box row)
{
    const arena_game *game = &session->match->game;
    const uint32_t left_s = (game->limit_ms - game->time_ms + 999) / 1000;
    terminal_fill(row, INK_BAR);
    terminal_print(&row, INK_ON_RED, " red %d ", game->teams[TAI_TEAM_RED].score);
    terminal_print(&row, INK_ON_BLUE, " blue %d ", game->teams[TAI_TEAM_BLUE].score);
    terminal_print(&row, INK_BAR, " %u:%02u ", left_s / 60, left_s % 60);
    if (!session->over && (session->paused || session->page != PAGE_FIELD)) {
        terminal_print(&row, INK_SELF, " paused ");
    }
    if (session->speed != 0 || session_is_watched(session)) {
        terminal_print(&row, INK_BAR, " speed %gx ", ldexp(1, session->speed));
    }
    if (!session_is_watched(session)) {
        draw_own_state(session, &row);
    } else if (!session->camera.free) {
        terminal_print(&row, INK_BAR, " following %s ",
                       session->chosen >= 0 ? game->bodies[session->chosen].name : "the action");
    }
    for (const arena_objective *each = game->objectives;
         each < game->objectives + game->objective_count; each++) {
        if (!each->disabled && each->progress > 0) {
            terminal_print(&row, INK_BAR, " %s %d%% ", each->name, (int)(100 * each->progress));
        }
    }
}

/* The foot */

static void draw_hints(const play_session *session, play_box box)
{
    const char *who = session->chosen == PLAY_EVERYONE ? "all" : "nearest";
    if (session->chosen >= 0) {
        who = session->match->game.bodies[session->chosen].name;
    }
    play_box row = cut_top(&box, 1);
    for (const play_hint *hint = keys_hints(session); hint->keys != NULL && hint->brief != NULL;
         hint++) {
        const char *brief = strcmp(hint->brief, "who") == 0 ? who : hint->brief;
        if (terminal_columns(hint->keys) + 1 + terminal_columns(brief) > row.width) {
            if (box.height == 0) {
                return;
            }
            row = cut_top(&box, 1);
        }
        terminal_print(&row, INK_NOTICE, "%s", hint->keys);
        terminal_print(&row, INK_PLAIN, " %s  ", brief);
    }
}

static void draw_prompt(const play_session *session, play_box box)
{
    play_box row = cut_top(&box, 1);
    terminal_print(&row, INK_NOTICE, "say: ");
    const char *shown = session->typed;
    while (terminal_columns(shown) >= row.width) {
        shown += tai_utf8_read(shown, SIZE_MAX).length;
    }
    terminal_print(&row, INK_STRONG, "%s", shown);
    terminal_print(&row, INK_SELF, " ");
    terminal_print(&box, INK_FAINT, "enter sends, esc cancels. Try: all attack, follow me, help");
}

static void draw_foot(const play_session *session, play_box box)
{
    const arena_team *teams = session->match->game.teams;
    const int lead = teams[TAI_TEAM_RED].score - teams[TAI_TEAM_BLUE].score;
    if (session->page == PAGE_TYPING) {
        draw_prompt(session, box);
    } else if (session->page == PAGE_QUITTING) {
        terminal_print(&box, INK_SELF, " Press q again to quit ");
    } else if (session->page != PAGE_FIELD) {
        terminal_print(&box, INK_NOTICE, "up, down scroll; any other key goes back");
    } else if (session->over) {
        terminal_print(&box, INK_SELF, " %s ",
                       lead == 0  ? "A draw."
                       : lead > 0 ? "Red wins."
                                  : "Blue wins.");
        terminal_print(&box, INK_NOTICE, " q quit%s",
                       session->may_play_again ? "  n new match" : "");
    } else {
        draw_hints(session, box);
    }
}

/* The middle */

/* Returns the row after the last, counting from the box's top. */
static int draw_help_list(const play_hint *hint, play_box box, int row)
{
    for (; hint->keys != NULL; hint++) {
        if (hint->full == NULL) {
            continue;
        }
        play_box keys = {box.x, box.y + row, KEY_COLUMNS, row >= 0 ? box.height - row : 0};
        play_box meaning = {box.x + KEY_COLUMNS, keys.y, box.width - KEY_COLUMNS, keys.height};
        terminal_print(&keys, INK_NOTICE, "%s", hint->keys);
        terminal_wrap(&meaning, INK_PLAIN, hint->full);
        row += terminal_rows(hint->full, meaning.width);
    }
    return row;
}

static int draw_page(const play_session *session, play_box box, int scroll)
{
    if (session->page == PAGE_SQUADS) {
        return squads_draw_page(session, box, scroll);
    }
    return scroll +
           draw_help_list(LEGEND, box, 1 + draw_help_list(keys_hints(session), box, -scroll));
}

static void draw_middle(play_session *session, play_box box)
{
    if (session->page == PAGE_HELP || session->page == PAGE_SQUADS) {
        const int rows = draw_page(session, (play_box){.width = box.width}, 0);
        session->scroll = clamp(session->scroll, 0, rows - box.height);
        (void)draw_page(session, box, session->scroll);
        return;
    }
    journal_draw(&session->journal, cut_bottom(&box, clamp(LINES / 6, 2, 8)));
    if (COLS >= PANEL_FROM_COLUMNS) {
        squads_draw_panel(session, cut_right(&box, clamp(COLS * 3 / 10, 29, 48)));
    }
    field_draw(session, box);
}

bool screen_draw(play_session *session)
{
    play_box box = {0, 0, COLS, LINES};
    const bool fits = COLS >= LEAST_COLUMNS && LINES >= LEAST_ROWS;
    (void)erase();
    if (fits) {
        draw_status(session, cut_top(&box, 1));
        draw_foot(session, cut_bottom(&box, LINES >= TWO_HINT_ROWS_FROM ? 2 : 1));
        draw_middle(session, box);
    } else {
        char message[TAI_TEXT_SIZE];
        (void)snprintf(message, sizeof message,
                       "Too small: make the window %dx%d, or press q twice.", LEAST_COLUMNS,
                       LEAST_ROWS);
        terminal_wrap(&box, INK_NOTICE, message);
    }
    (void)refresh();
    return fits;
}

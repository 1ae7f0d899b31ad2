/* A match at the keyboard: its state, its lines of chat, and what each key does. */
#ifndef TAI_CLI_PLAY_SESSION_H
#define TAI_CLI_PLAY_SESSION_H

#include "cli/play/avatar.h"
#include "cli/play/terminal.h"
#include "hosts/arena/game.h"
#include "hosts/arena/match.h"

enum { JOURNAL_LINES = 16 };

typedef struct journal_line {
    play_ink ink;
    char text[TAI_MESSAGE_SIZE];
} journal_line;

/* A zeroed journal is empty. */
typedef struct play_journal {
    journal_line lines[JOURNAL_LINES]; /* newest first */
} play_journal;

/* Shows as many of the latest lines as fit, the newest at the bottom. */
void journal_draw(const play_journal *journal, play_box box);

/* The game waits behind any page but the field. */
typedef enum play_page { PAGE_FIELD, PAGE_TYPING, PAGE_HELP, PAGE_SQUADS, PAGE_QUITTING } play_page;

/* In place of a body's index, as whom orders are for or the camera follows. */
enum { PLAY_ANYONE = -1, PLAY_EVERYONE = -2 };

enum { PLAY_SLOWEST = -2, PLAY_FASTEST = 5 };

typedef struct play_camera {
    tai_vec3 centre;
    int subject;          /* the body in view, or ARENA_NOBODY */
    uint32_t next_cut_ms; /* when a spectator's camera looks for a better subject */
    bool free;            /* moved by hand */
    bool other_zoom;      /* than the one that suits the window */
} play_camera;

typedef struct play_session {
    arena_match *match;
    tai_team side; /* TAI_TEAM_NONE for a spectator */
    play_avatar avatar;
    play_journal journal;
    play_camera camera;
    int chosen; /* a body, PLAY_ANYONE or PLAY_EVERYONE */

    wint_t last_order_key; /* so that a held key does not flood the chat */
    int64_t last_order_ms;

    play_page page;
    int scroll; /* the rows of the help or the squads that are off the top */
    char typed[TAI_TEXT_SIZE];
    int speed; /* the power of two that time is multiplied by */
    bool paused, over, leaving;
    bool may_play_again, plays_again;
} play_session;

/* Sets the match up, with a player of that name on `side` unless that is TAI_TEAM_NONE. Fails as
 * arena_match_create does, or with TAI_ERR_FULL. Close the session either way, and never move it.
 */
tai_status session_open(play_session *session, arena_match_def def, tai_team side, const char *name,
                        tai_error *error);
void session_close(play_session *session);

void session_tick(play_session *session);

static inline bool session_is_watched(const play_session *session)
{
    return session->side == TAI_TEAM_NONE;
}

typedef struct play_hint {
    const char *keys;  /* NULL ends a list */
    const char *brief; /* for the foot of the screen; NULL if it is only on the help page */
    const char *full;  /* for the help page; NULL if an earlier hint covers it */
} play_hint;

/* The keys of a player or a spectator, the most needed first. */
const play_hint *keys_hints(const play_session *session);

void keys_press(play_session *session, play_key key, int64_t now_ms);

#endif

/* A match at the keyboard: all that the keys change and the screen shows. */
#ifndef TAI_CLI_PLAY_SESSION_H
#define TAI_CLI_PLAY_SESSION_H

#include "cli/play/avatar.h"
#include "cli/play/journal.h"
#include "hosts/arena/match.h"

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

/* Says a line in team chat. The answer comes at once, even in a pause. */
void session_say(play_session *session, const char *line);

static inline bool session_is_watched(const play_session *session)
{
    return session->side == TAI_TEAM_NONE;
}

#endif

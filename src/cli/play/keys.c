#include "cli/play/keys.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <wctype.h>

enum { ESCAPE = 0x1B, DELETE = 0x7F, CONTROL_U = 0x15, CONTROL_L = 0x0C, PAN_TILES = 4 };

static const play_hint PLAYER_HINTS[] = {
    {"?", "help", "this help"},
    {"q", "quit", "quit"},
    {"arrows", "run", "run (or w a s d): tap to keep running, or hold"},
    {"x", "stop", "stop"},
    {"space", "fire", "fire at the nearest enemy in sight, or throw the ball"},
    {"f", "auto-fire", "fire without the key, on or off"},
    {"enter", "type", "type an order, such as: Vesna defend"},
    {"1", "follow",
     "order: follow me. 2: hold here. 3: attack. 4: defend. 5: freelance. "
     "6: dismiss, back to the commander. 7: who is doing what?"},
    {"2", "hold", NULL},
    {"3", "attack", NULL},
    {"4", "defend", NULL},
    {"5", "freelance", NULL},
    {"6", "dismiss", NULL},
    {"7", "status", NULL},
    {"tab", "who", "choose whom 1 to 7 are for: the nearest bot, all, or one"},
    {"i", "squads", "the squads, with every reason"},
    {"p", "pause", "pause; + and - change the speed, and z zooms"},
    {"r", NULL, "save rockets, or use them"},
    {"home", NULL, "run diagonally, as do end, page up and page down"},
    {NULL, NULL, NULL},
};

static const play_hint SPECTATOR_HINTS[] = {
    {"?", "help", "this help"},
    {"q", "quit", "quit"},
    {"space", "pause", "pause (or p)"},
    {"+ -", "speed", "faster, slower"},
    {".", "step", "pause, and play one tick"},
    {"tab", "follow", "follow the action, or one player"},
    {"arrows", "look", "move the view (or w a s d)"},
    {"i", "squads", "the squads, with every reason"},
    {"z", "zoom", "zoom"},
    {NULL, NULL, NULL},
};

/* For the keys 1 to 7. */
static const char *const ORDERS[] = {"follow me", "hold here", "attack", "defend",
                                     "freelance", "dismiss",   "status"};

static const struct {
    int code;
    wint_t letter;
    play_way way;
} WAYS[] = {{KEY_UP, 'w', {0, -1}},   {KEY_LEFT, 'a', {-1, 0}}, {KEY_DOWN, 's', {0, 1}},
            {KEY_RIGHT, 'd', {1, 0}}, {KEY_B2, 'x', {0, 0}},    {KEY_HOME, 0, {-1, -1}},
            {KEY_PPAGE, 0, {1, -1}},  {KEY_END, 0, {-1, 1}},    {KEY_NPAGE, 0, {1, 1}}};

const play_hint *keys_hints(const play_session *session)
{
    return session_is_watched(session) ? SPECTATOR_HINTS : PLAYER_HINTS;
}

static const play_way *way_of(play_key key)
{
    for (size_t i = 0; i < sizeof WAYS / sizeof *WAYS; i++) {
        if (key.code == WAYS[i].code || (key.character != 0 && key.character == WAYS[i].letter)) {
            return &WAYS[i].way;
        }
    }
    return NULL;
}

static bool is_enter(play_key key)
{
    return key.code == KEY_ENTER || key.character == '\n' || key.character == '\r';
}

static void type(play_session *session, play_key key)
{
    char *line = session->typed;
    size_t length = strlen(line);
    if (is_enter(key) || key.character == ESCAPE) {
        session->page = PAGE_FIELD;
        if (is_enter(key) && length > 0) {
            session_say(session, line);
        }
        length = 0;
    } else if (key.code == KEY_BACKSPACE || key.character == DELETE || key.character == '\b') {
        while (length > 0 && (line[--length] & 0xC0) == 0x80) {
        }
    } else if (key.character == CONTROL_U) {
        length = 0;
    } else if (iswprint(key.character)) {
        char bytes[MB_LEN_MAX];
        const int added = wctomb(bytes, (wchar_t)key.character);
        if (added > 0 && length + (size_t)added < sizeof session->typed) {
            memcpy(line + length, bytes, (size_t)added);
            length += (size_t)added;
        }
    }
    line[length] = '\0';
}

static bool may_choose(const play_session *session, int body)
{
    const arena_match *match = session->match;
    if (body < 0) {
        return body == PLAY_ANYONE || !session_is_watched(session);
    }
    return match->game.bodies[body].present &&
           (session_is_watched(session) ? match->game.bodies[body].team != TAI_TEAM_NONE
                                        : match->bridge.players[body].is_bot &&
                                              match->game.bodies[body].team == session->side);
}

/* The round is anyone, everyone, and then each body. */
static void choose_next(play_session *session, int step)
{
    const int count = session->match->game.slots + 2;
    int place = session->chosen < 0 ? -1 - session->chosen : session->chosen + 2;
    do {
        place = (place + step + count) % count;
        session->chosen = place < 2 ? -1 - place : place - 2;
    } while (!may_choose(session, session->chosen));
    session->camera.free = false;
}

static void give_order(play_session *session, const char *order)
{
    const char *who = session->chosen == PLAY_EVERYONE ? "all" : "";
    if (session->chosen >= 0) {
        who = session->match->game.bodies[session->chosen].name;
    }
    char line[TAI_TEXT_SIZE];
    (void)snprintf(line, sizeof line, "%s%s%s", who, who[0] != '\0' ? " " : "", order);
    session_say(session, line);
}

static void press_as_player(play_session *session, play_key key, int64_t now_ms)
{
    play_avatar *avatar = &session->avatar;
    const play_way *way = way_of(key);
    if (way != NULL) {
        avatar_run(avatar, *way, now_ms);
    } else if (key.character == ' ') {
        avatar_fire(avatar, &session->match->game);
    } else if (key.character == 'f') {
        avatar->fires_at_will = !avatar->fires_at_will;
    } else if (key.character == 'r') {
        avatar->saves_rockets = !avatar->saves_rockets;
    } else if (is_enter(key) || key.character == 't') {
        session->page = PAGE_TYPING;
    } else if (key.character - '1' < sizeof ORDERS / sizeof *ORDERS) {
        if (key.character != session->last_order_key ||
            now_ms - session->last_order_ms >= PLAY_REPEAT_MS) {
            give_order(session, ORDERS[key.character - '1']);
        }
        session->last_order_key = key.character;
        session->last_order_ms = now_ms;
    }
}

static void press_as_spectator(play_session *session, play_key key)
{
    const play_way *way = way_of(key);
    if (way != NULL) {
        session->camera.free = true;
        session->camera.centre.x += (float)(PAN_TILES * way->x);
        session->camera.centre.y += (float)(PAN_TILES * way->y);
    } else if (key.character == ' ') {
        session->paused = !session->paused;
    } else if (key.character == '.') {
        session->paused = true;
        session_tick(session);
    }
}

static void turn_to(play_session *session, play_page page)
{
    session->page = page;
    session->scroll = 0;
}

static void press_on_field(play_session *session, play_key key, int64_t now_ms)
{
    const wint_t letter = key.character;
    if (letter == 'q') {
        /* It lies beside the keys that run. */
        session->leaving = session->over || session_is_watched(session);
        session->page = PAGE_QUITTING;
    } else if (letter == 'n' && session->over && session->may_play_again) {
        session->leaving = session->plays_again = true;
    } else if (letter == '?' || letter == 'h' || key.code == KEY_F(1)) {
        turn_to(session, PAGE_HELP);
    } else if (letter == 'i') {
        turn_to(session, PAGE_SQUADS);
    } else if (letter == 'p') {
        session->paused = !session->paused;
    } else if (letter == '+' || letter == '=') {
        session->speed += session->speed < PLAY_FASTEST;
    } else if (letter == '-' || letter == '_') {
        session->speed -= session->speed > PLAY_SLOWEST;
    } else if (letter == 'z') {
        session->camera.other_zoom = !session->camera.other_zoom;
    } else if (letter == '\t' || key.code == KEY_BTAB) {
        choose_next(session, letter == '\t' ? 1 : -1);
    } else if (session_is_watched(session)) {
        press_as_spectator(session, key);
    } else {
        press_as_player(session, key, now_ms);
    }
}

void keys_press(play_session *session, play_key key, int64_t now_ms)
{
    if (key.code == KEY_RESIZE || key.character == CONTROL_L) {
        (void)clearok(curscr, true);
        return;
    }
    if (session->page == PAGE_TYPING) {
        type(session, key);
        return;
    }
    key.character = towlower(key.character);
    const play_way *way = way_of(key);
    if (way == NULL) {
        session->avatar.repeats = 0; /* a second key ends the repeats of one that is still held */
    }
    if (session->page == PAGE_FIELD) {
        press_on_field(session, key, now_ms);
    } else if (session->page != PAGE_QUITTING && way != NULL && way->y != 0) {
        session->scroll += way->y * (way->x != 0 ? LINES / 2 : 1);
    } else {
        session->leaving =
            session->page == PAGE_QUITTING && (key.character == 'q' || key.character == 'y');
        session->page = PAGE_FIELD;
    }
}

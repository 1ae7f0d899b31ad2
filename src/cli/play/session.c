#include "cli/play/session.h"

#include "cli/match/account.h"
#include "cli/output.h"

#include <limits.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <wctype.h>

/* The latest lines of chat and news */

__attribute__((format(printf, 4, 5))) static void
journal_add(play_journal *journal, uint32_t time_ms, play_ink ink, const char *format, ...)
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

/* Adds the event, unless it is another team's secret. A spectator's `side` is TAI_TEAM_NONE. */
static void journal_hear(play_journal *journal, tai_team side, const arena_event *event)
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

/* The match */

enum { SHOT_LENGTH_MS = 6000, SPAWNING_TICKS = 3 };

static void hear(void *user, const arena_event *event)
{
    play_session *session = user;
    journal_hear(&session->journal, session->side, event);
}

static bool has_bots(const play_session *session)
{
    return !session->match->game.mode->teamless &&
           match_team(session->match, session->side).bot_count > 0;
}

tai_status session_open(play_session *session, arena_match_def def, tai_team side, const char *name,
                        tai_error *error)
{
    *session = (play_session){.side = side,
                              .avatar = {.body = ARENA_NOBODY, .target = ARENA_NOBODY},
                              .camera = {.subject = ARENA_NOBODY},
                              .chosen = PLAY_ANYONE,
                              .may_play_again = def.recording == NULL};
    def.listener = (arena_listener){hear, session};
    def.guests = side != TAI_TEAM_NONE;
    if (arena_match_create(&def, &session->match, error) != TAI_OK) {
        return error->status;
    }
    if (side != TAI_TEAM_NONE) {
        session->avatar.body = arena_bridge_add_human(&session->match->bridge, name, side);
        if (session->avatar.body == ARENA_NOBODY) {
            return tai_fail(error, TAI_ERR_FULL, "the %s team is full", tai_team_colour(side));
        }
    }
    for (int i = 0; i < SPAWNING_TICKS; i++) {
        session_tick(session);
    }
    if (side != TAI_TEAM_NONE && def.mode->teamless) {
        journal_add(&session->journal, 0, INK_STRONG, "%s on %s. You are @, against everyone.",
                    def.mode->title, def.map->name);
    } else if (side != TAI_TEAM_NONE) {
        journal_add(&session->journal, 0, INK_STRONG, "%s on %s. You are @, on the %s team.%s",
                    def.mode->title, def.map->name, tai_team_colour(side),
                    has_bots(session) ? " Press 1 and a bot follows you." : "");
    }
    return TAI_OK;
}

void session_close(play_session *session)
{
    arena_match_destroy(session->match);
    session->match = NULL;
}

/* A carrier, or else whoever is nearest to the middle of the map. */
static void find_the_action(play_camera *camera, const arena_game *game)
{
    for (int i = 0; i < game->objective_count; i++) {
        if (game->objectives[i].state == TAI_CARRIED) {
            camera->subject = game->objectives[i].carrier;
            return;
        }
    }
    if (camera->subject != ARENA_NOBODY && game->time_ms < camera->next_cut_ms) {
        return;
    }
    const tai_vec3 middle = tai_vec((float)game->map->width / 2, (float)game->map->height / 2, 0);
    float least = INFINITY;
    for (int i = 0; i < game->slots; i++) {
        if (game->bodies[i].alive && tai_distance(game->bodies[i].position, middle) < least) {
            least = tai_distance(game->bodies[i].position, middle);
            camera->subject = i;
        }
    }
    camera->next_cut_ms = game->time_ms + SHOT_LENGTH_MS;
}

static void tell_of_own_kills(play_session *session)
{
    const arena_game *game = &session->match->game;
    const int self = session->avatar.body;
    for (int i = 0; i < game->slots; i++) {
        const int killer = game->bodies[i].events.attacker;
        if (!game->bodies[i].events.died || killer == ARENA_NOBODY) {
            continue;
        }
        if (i == self) {
            journal_add(&session->journal, game->time_ms, INK_STRONG, "%s killed you",
                        killer == self ? "Your own rocket" : game->bodies[killer].name);
        } else if (killer == self) {
            journal_add(&session->journal, game->time_ms, INK_STRONG, "You killed %s",
                        game->bodies[i].name);
        }
    }
}

void session_tick(play_session *session)
{
    arena_game *game = &session->match->game;
    if (session->over) {
        return;
    }
    if (!session_is_watched(session)) {
        avatar_drive(&session->avatar, game, cli_now_ms());
    }
    session->over = !arena_match_tick(session->match);
    if (session->chosen >= 0 && !game->bodies[session->chosen].present) {
        session->chosen = PLAY_ANYONE;
    }
    if (session_is_watched(session)) {
        find_the_action(&session->camera, game);
    } else if (!session->over) {
        session->camera.subject = session->avatar.body;
        tell_of_own_kills(session);
    }
}

/* Says a line in team chat. The answer comes at once, even in a pause. */
static void session_say(play_session *session, const char *line)
{
    if (session->over) {
        return;
    }
    const tai_status status = arena_bridge_say(&session->match->bridge, session->avatar.body, line);
    if (!has_bots(session)) {
        journal_add(&session->journal, session->match->game.time_ms, INK_FAINT,
                    session->match->game.mode->teamless
                        ? "Bots take no orders in a game without teams."
                        : "Your team has no bots.");
    } else if (status == TAI_ERR_NOT_AN_ORDER) {
        journal_add(&session->journal, session->match->game.time_ms, INK_FAINT,
                    "That is not an order to a bot of yours. Type help for a list.");
    }
    session_tick(session);
}

/* Keys */

enum { ESCAPE = 0x1B, DELETE = 0x7F, CONTROL_U = 0x15, CONTROL_L = 0x0C, PAN_TILES = 4 };

static const play_hint PLAYER_HINTS[] = {
    {"?", "help", "this help"},
    {"q", "quit", "quit"},
    {"arrows", "run", "run (or w a s d): tap to keep running, or hold"},
    {"x", "stop", "stop"},
    {"space", "fire", "fire at the nearest enemy in sight, or throw the ball"},
    {"f", "auto-fire", "fire without the key, on or off"},
    {"enter", "type", "type an order: Vesna defend, 2 hold mid, who has the flag"},
    {"1", "follow",
     "order: follow me. 2: hold here. 3: attack. 4: defend. 5: freelance. "
     "6: dismiss, back to the commander. 7: who is doing what? "
     "8: hunt their carrier. 9: escort ours. 0: fall back."},
    {"2", "hold", NULL},
    {"3", "attack", NULL},
    {"4", "defend", NULL},
    {"5", "freelance", NULL},
    {"6", "dismiss", NULL},
    {"7", "status", NULL},
    {"tab", "who", "choose whom 0 to 9 are for: the nearest bot, all, or one"},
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

/* For the keys 0 to 9. */
static const char *const ORDERS[] = {"fall back",
                                     "follow me",
                                     "hold here",
                                     "attack",
                                     "defend",
                                     "freelance",
                                     "dismiss",
                                     "status",
                                     "hunt their carrier",
                                     "escort our carrier"};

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
                                        : has_bots(session) && match->bridge.players[body].is_bot &&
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
    } else if (key.character - '0' < sizeof ORDERS / sizeof *ORDERS) {
        if (key.character != session->last_order_key ||
            now_ms - session->last_order_ms >= PLAY_REPEAT_MS) {
            give_order(session, ORDERS[key.character - '0']);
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

#include "cli/play/screen.h"

#include "base/utf8.h"
#include "cli/match/account.h"
#include "cli/play/session.h"
#include "hosts/arena/game.h"
#include "hosts/arena/map.h"

#include <ctype.h>
#include <string.h>

/* The field: a view of the arena that scrolls to follow its subject */

enum { SQUARE_TILES_FROM = 90, TRACER_MS = 120, GRAVE_MS = 1500 };

#define STILL_SHARE                                                                                \
    0.08F /* of the view, to either side of its centre: the subject moves it not                   \
           */
#define SIGHT_RANGE 40.0F
#define TRACER_GAP 1.0F

typedef struct view {
    const play_session *session;
    const arena_game *game;
    play_box box;
    int zoom;      /* columns to a tile; two make it square */
    int left, top; /* the map's column and row at the box's corner */
} view;

/* Keeps the subject near the centre, and the view within the map. All are in tiles. */
static float track(float centre, float subject, float seen, float whole)
{
    centre = fminf(fmaxf(centre, subject - STILL_SHARE * seen), subject + STILL_SHARE * seen);
    return seen >= whole ? whole / 2 : fminf(fmaxf(centre, seen / 2), whole - seen / 2);
}

static view aim_camera(play_session *session, play_box box)
{
    const arena_game *game = &session->match->game;
    play_camera *camera = &session->camera;
    view seen = {.session = session, .game = game, .box = box};
    seen.zoom = (box.width >= SQUARE_TILES_FROM) != camera->other_zoom ? 2 : 1;
    const int subject =
        session_is_watched(session) && session->chosen >= 0 ? session->chosen : camera->subject;
    const tai_vec3 at =
        camera->free || subject == ARENA_NOBODY ? camera->centre : game->bodies[subject].position;
    const float across = (float)box.width / (float)seen.zoom;
    camera->centre.x = track(camera->centre.x, at.x, across, (float)game->map->width);
    camera->centre.y = track(camera->centre.y, at.y, (float)box.height, (float)game->map->height);
    seen.left = (int)floorf((camera->centre.x - across / 2) * (float)seen.zoom);
    seen.top = (int)floorf(camera->centre.y - (float)box.height / 2);
    return seen;
}

static int within(int value, int count)
{
    return value < 0 ? 0 : value < count ? value : count - 1;
}

/* False if the position is out of view, when it gives the nearest cell on the view's edge. */
static bool locate(const view *seen, tai_vec3 position, int *x, int *y)
{
    const int column = (int)(position.x * (float)seen->zoom) - seen->left;
    const int row = (int)position.y - seen->top;
    *x = seen->box.x + within(column, seen->box.width);
    *y = seen->box.y + within(row, seen->box.height);
    return *x == seen->box.x + column && *y == seen->box.y + row;
}

static void mark(const view *seen, tai_vec3 position, play_ink ink, char symbol)
{
    int x = 0;
    int y = 0;
    if (locate(seen, position, &x, &y)) {
        terminal_put(x, y, ink, symbol);
    }
}

static void draw_walls(const view *seen)
{
    const arena_map *map = seen->game->map;
    for (int y = 0; y < seen->box.height; y++) {
        for (int x = 0; x < seen->box.width; x++) {
            const int column = seen->left + x;
            const int row = seen->top + y;
            if (column >= 0 && column < map->width * seen->zoom && row >= 0 && row < map->height &&
                arena_is_wall(map, row * map->width + column / seen->zoom)) {
                terminal_put(seen->box.x + x, seen->box.y + y, INK_WALL, '#');
            }
        }
    }
}

static void draw_pickups(const view *seen)
{
    for (int i = 0; i < seen->game->pickup_count; i++) {
        const arena_pickup *pickup = &seen->game->pickups[i];
        const bool health = pickup->kind == TAI_ITEM_HEALTH;
        if (pickup->back_ms <= seen->game->time_ms) {
            mark(seen, pickup->position, health ? INK_GOOD : INK_NOTICE, health ? '+' : '=');
        }
    }
}

static bool is_ours(const view *seen, const arena_body *body)
{
    const int self = seen->session->avatar.body;
    return self != ARENA_NOBODY && arena_are_allies(seen->game, body, &seen->game->bodies[self]);
}

/* A player sees what anyone on the team has a line to. */
static bool is_in_sight(const view *seen, tai_vec3 position)
{
    const arena_game *game = seen->game;
    if (session_is_watched(seen->session)) {
        return true;
    }
    for (const arena_body *mate = game->bodies; mate < game->bodies + game->slots; mate++) {
        if (mate->alive && is_ours(seen, mate) &&
            tai_distance(mate->position, position) < SIGHT_RANGE &&
            arena_line_clear(game->map, mate->position, position)) {
            return true;
        }
    }
    return false;
}

static bool is_known(const view *seen, const arena_body *body)
{
    return is_ours(seen, body) || is_in_sight(seen, body->position);
}

static void draw_tracer(const view *seen, const arena_body *body)
{
    const arena_game *game = seen->game;
    const arena_weapon *rifle = &arena_weapons[ARENA_RIFLE];
    if (body->weapon != ARENA_RIFLE ||
        body->ready_ms + TRACER_MS <= game->time_ms + rifle->reload_ms) {
        return;
    }
    float length =
        arena_wall_distance(game->map, body->position, body->facing, rifle->traits.max_range);
    for (const arena_body *other = game->bodies; other < game->bodies + game->slots; other++) {
        if (other->alive && other != body) {
            const tai_vec3 offset = tai_sub(other->position, body->position);
            const float ahead = tai_dot(offset, body->facing);
            const bool met = ahead > 0 && tai_distance(offset, tai_scale(body->facing, ahead)) < 1;
            length = met ? fminf(length, ahead) : length;
        }
    }
    for (int step = 1; (float)step * TRACER_GAP < length; step++) {
        mark(seen, tai_add(body->position, tai_scale(body->facing, (float)step * TRACER_GAP)),
             play_team_ink(body->team), '.');
    }
}

/* The first letter after any clan tag. */
static char initial(const char *name)
{
    const char *tag_end = strchr(name, ']');
    const char *at = tag_end != NULL && tag_end[1] != '\0' ? tag_end : name;
    while (*at != '\0' && (*at < '0' || !isalnum((unsigned char)*at) || (*at & 0x80) != 0)) {
        at++;
    }
    return *(*at != '\0' ? at : "&");
}

/* Draws a body as the field shows it. */
static void field_put_body(const play_session *session, int body, int x, int y)
{
    const arena_body *shown = &session->match->game.bodies[body];
    const bool red = shown->team == TAI_TEAM_RED;
    const int letter = (unsigned char)initial(shown->name);
    if (body == session->avatar.body) {
        terminal_put(x, y, INK_SELF, '@');
    } else { /* the case tells the teams apart where there is no colour */
        terminal_put(x, y, red ? INK_ON_RED : INK_ON_BLUE,
                     (char)(red ? toupper(letter) : tolower(letter)));
    }
}

static void draw_bodies(const view *seen)
{
    const arena_game *game = seen->game;
    int x = 0;
    int y = 0;
    for (const arena_body *body = game->bodies; body < game->bodies + game->slots; body++) {
        const uint32_t wait_ms = ARENA_RESPAWN_MS + game->mode->extra_respawn_ms;
        if (body->alive && locate(seen, body->position, &x, &y) && is_known(seen, body)) {
            draw_tracer(seen, body);
        } else if (body->present && !body->alive &&
                   body->ready_ms + GRAVE_MS > game->time_ms + wait_ms) {
            mark(seen, body->position, play_team_ink(body->team), 'x');
        }
    }
    for (int i = 0; i < game->rocket_count; i++) {
        mark(seen, game->rockets[i].position, INK_NOTICE, '*');
    }
    for (int i = game->slots - 1; i >= 0; i--) {
        const arena_body *body = &game->bodies[i];
        if (body->alive && locate(seen, body->position, &x, &y) && is_known(seen, body)) {
            field_put_body(seen->session, i, x, y);
        }
    }
}

static char symbol_of(const arena_objective *objective)
{
    if (objective->kind == TAI_OBJECTIVE_CARRY) {
        return objective->owner == TAI_TEAM_NONE ? 'o' : 'F';
    }
    if (objective->kind == TAI_OBJECTIVE_DELIVER) {
        return 'G';
    }
    const char *last_word = strrchr(objective->name, ' ');
    return initial(last_word != NULL ? last_word : objective->name);
}

/* One that is out of view shows on the edge, with an arrow. One that is carried shows beside its
 * carrier, and its home is marked. */
static void draw_objective(const view *seen, const arena_objective *objective)
{
    const play_ink ink = objective->disabled ? INK_FAINT : play_team_ink(objective->owner);
    const bool carried = objective->state == TAI_CARRIED;
    if (objective->secret_from == seen->session->side && !is_in_sight(seen, objective->position)) {
        return;
    }
    tai_vec3 at = carried ? seen->game->bodies[objective->carrier].position : objective->position;
    at.x += carried ? 1.0F / (float)seen->zoom : 0;
    if (objective->state != TAI_AT_HOME) {
        mark(seen, objective->home, ink, '_');
    }
    int x = 0;
    int y = 0;
    if (locate(seen, at, &x, &y)) {
        terminal_put(x, y, ink, symbol_of(objective));
    } else if (!objective->disabled) {
        const int right = seen->box.x + seen->box.width - 1;
        const char *pointer = x == right         ? ">"
                              : x == seen->box.x ? "<"
                              : y == seen->box.y ? "^"
                                                 : "v";
        terminal_put(x, y, ink, *pointer);
        terminal_put(x == right ? x - 1 : x + 1, y, ink, symbol_of(objective));
    }
}

/* Also moves the camera. */
static void field_draw(play_session *session, play_box box)
{
    const view seen = aim_camera(session, box);
    draw_walls(&seen);
    draw_pickups(&seen);
    for (int i = 0; i < seen.game->objective_count; i++) {
        draw_objective(&seen, &seen.game->objectives[i]);
    }
    draw_bodies(&seen);
}

/* The list of squads: who is in each, what they are doing, and why */

enum { REASON_INDENT = 3 };

typedef enum detail { NAMES_ONLY, COMMANDERS_REASONS, ALL_REASONS } detail;

/* Rows go by whether or not they are in the box, so that they can be counted. */
typedef struct listing {
    const play_session *session;
    play_box box;
    detail detail;
    int row; /* of the box; below 0 above it */
    char last_gist[TAI_TEXT_SIZE];
} listing;

static play_box next_row(listing *list)
{
    const int row = list->row++;
    return (play_box){list->box.x, list->box.y + row, list->box.width,
                      row >= 0 && row < list->box.height};
}

static void list_reason(listing *list, const char *reason)
{
    play_box rest = {list->box.x + REASON_INDENT, list->box.y + list->row,
                     list->box.width - REASON_INDENT,
                     list->row >= 0 ? list->box.height - list->row : 0};
    list->row += terminal_rows(reason, rest.width);
    terminal_wrap(&rest, INK_FAINT, reason);
}

/* A reason's first clause, unless that was the last one listed: squadmates tend to share it. */
static void list_gist(listing *list, const char *reason)
{
    char gist[sizeof list->last_gist];
    (void)snprintf(gist, sizeof gist, "%.*s", (int)strcspn(reason, ";"), reason);
    if (strcmp(gist, list->last_gist) != 0) {
        memcpy(list->last_gist, gist, sizeof gist);
        list_reason(list, gist);
    }
}

static int body_of(const arena_match *match, tai_player_id id)
{
    int body = 0;
    while (body + 1 < match->game.slots && match->bridge.players[body].id.bits != id.bits) {
        body++;
    }
    return body;
}

static void list_member(listing *list, tai_player_id id, const tai_player_info *bot)
{
    const arena_match *match = list->session->match;
    const int body = body_of(match, id);
    const bool chosen = body == list->session->chosen;
    const bool alive = match->game.bodies[body].alive;
    play_box row = next_row(list);
    if (row.height > 0) {
        const play_box start = row;
        terminal_print(&row, INK_NOTICE, "%s  ", chosen ? ">" : " ");
        field_put_body(list->session, body, start.x + 1, start.y);
    }
    terminal_print(&row, chosen ? INK_NOTICE : INK_PLAIN, "%s: %s", bot->name,
                   alive ? tai_task_name(bot->task) : "dead");
    if (alive) {
        terminal_print(&row, INK_FAINT, " %d%%", match->game.bodies[body].health);
    }
    if (alive && (chosen || list->detail == ALL_REASONS)) {
        list_reason(list, bot->task_reason);
    }
    if (chosen || list->detail == ALL_REASONS) {
        list_reason(list, bot->squad_reason);
    } else if (list->detail == COMMANDERS_REASONS) {
        list_gist(list, bot->squad_reason);
    }
}

static void list_squad(listing *list, const tai_squad_info *squad)
{
    const arena_match *match = list->session->match;
    play_box row = next_row(list);
    list->last_gist[0] = '\0';
    if (squad->order == TAI_SQUAD_HUMAN) {
        terminal_print(&row, INK_STRONG, "with %s", match_player(match, squad->leader).name);
    } else {
        terminal_print(&row, INK_STRONG, "%s %s", tai_squad_order_name(squad->order),
                       squad->order == TAI_SQUAD_FREELANCE ? "" : squad->objective_name);
    }
    for (tai_player_id id = squad->first_member; id.bits != 0;) {
        const tai_player_info bot = match_player(match, id);
        list_member(list, id, &bot);
        id = bot.next_member;
    }
}

static void list_team(listing *list, tai_team team)
{
    const tai_team_info info = match_team(list->session->match, team);
    play_box row = next_row(list);
    terminal_print(&row, play_team_ink(team), "%s", info.name);
    terminal_print(&row, INK_FAINT, "  %d bot%s", info.bot_count, info.bot_count == 1 ? "" : "s");
    for (tai_squad_id id = info.first_squad; id.bits != 0;) {
        const tai_squad_info squad = match_squad(list->session->match, id);
        list_squad(list, &squad);
        id = squad.next;
    }
}

enum { MOST_STANDINGS_ROWS = 100 };

/* Whoever only watches also sees what the bots are doing. */
static void list_standings(listing *list)
{
    const arena_match *match = list->session->match;
    const arena_body *body = NULL;
    while (list->row <= MOST_STANDINGS_ROWS &&
           (body = arena_next_by_rank(&match->game, body)) != NULL) {
        const int index = (int)(body - match->game.bodies);
        const tai_player_info player = match_player(match, match->bridge.players[index].id);
        const bool marked = index == list->session->chosen || index == list->session->avatar.body;
        play_box row = next_row(list);
        terminal_print(&row, marked ? INK_NOTICE : INK_PLAIN, "%3d %s", body->kills, body->name);
        if (session_is_watched(list->session) && player.is_bot) {
            terminal_print(&row, INK_FAINT, ": %s",
                           body->alive ? tai_task_name(player.task) : "dead");
            if (body->alive && (marked || list->detail == ALL_REASONS)) {
                list_reason(list, player.task_reason);
            }
        }
    }
}

static int list_teams(listing list)
{
    const int first_row = list.row;
    if (list.session->match->game.mode->teamless) {
        list_standings(&list);
        return list.row - first_row;
    }
    for (tai_team team = TAI_TEAM_RED; team <= TAI_TEAM_BLUE; team++) {
        if (session_is_watched(list.session) || team == list.session->side) {
            list.row += list.row > first_row;
            list_team(&list, team);
        }
    }
    return list.row - first_row;
}

/* Beside the field: with as many reasons as fit. */
static void squads_draw_panel(const play_session *session, play_box box)
{
    listing trial = {session, {.width = box.width}, COMMANDERS_REASONS, 0, ""};
    if (list_teams(trial) > box.height) {
        trial.detail = NAMES_ONLY;
    }
    if (list_teams((listing){session, box, trial.detail, 0, ""}) > box.height) {
        play_box last = {box.x, box.y + box.height - 1, box.width, 1};
        terminal_fill(last, INK_PLAIN);
        terminal_print(&last, INK_FAINT, "(i shows the rest)");
    }
}

/* With every reason, less the first `scroll` rows. Returns how many rows there are in all. */
static int squads_draw_page(const play_session *session, play_box box, int scroll)
{
    return list_teams((listing){session, box, ALL_REASONS, -scroll, ""});
}

/* The layout */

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
    {"o G", NULL, "the ball or the bomb, and a goal"},
    {"A 1", NULL, "points, targets and bomb sites: stand on them, without firing"},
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
    if (!body->alive && game->time_ms > game->spawning_ends_ms) {
        terminal_print(row, INK_SELF, " back next round ");
        return;
    }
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

static void draw_clock(const arena_game *game, play_box *row)
{
    const arena_rounds *rounds = &game->rounds;
    const uint32_t due_ms = rounds->phase == ARENA_NO_ROUNDS ? game->limit_ms : rounds->due_ms;
    const uint32_t left_s = (due_ms - game->time_ms + 999) / 1000;
    if (rounds->phase != ARENA_NO_ROUNDS) {
        terminal_print(row, INK_BAR, " round %d, %s attacks ", arena_round_number(game),
                       tai_team_colour(rounds->attackers));
    }
    if (rounds->phase == ARENA_ROUND_PLANTED) {
        terminal_print(row, INK_SELF, " bomb %u:%02u ", left_s / 60, left_s % 60);
    } else if (rounds->phase != ARENA_ROUND_OVER) {
        terminal_print(row, INK_BAR, " %u:%02u ", left_s / 60, left_s % 60);
    }
}

static void draw_status(const play_session *session, play_box row)
{
    const arena_game *game = &session->match->game;
    terminal_fill(row, INK_BAR);
    if (game->mode->teamless) {
        terminal_print(&row, INK_ON_RED, " %s ", match_score(game).text);
    } else {
        terminal_print(&row, INK_ON_RED, " red %d ", game->teams[TAI_TEAM_RED].score);
        terminal_print(&row, INK_ON_BLUE, " blue %d ", game->teams[TAI_TEAM_BLUE].score);
    }
    draw_clock(game, &row);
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
    if (session->page == PAGE_TYPING) {
        draw_prompt(session, box);
    } else if (session->page == PAGE_QUITTING) {
        terminal_print(&box, INK_SELF, " Press q again to quit ");
    } else if (session->page != PAGE_FIELD) {
        terminal_print(&box, INK_NOTICE, "up, down scroll; any other key goes back");
    } else if (session->over) {
        terminal_print(&box, INK_SELF, " %s ", match_verdict(&session->match->game).text);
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

#include "cli/play/field.h"

#include "hosts/arena/game.h"
#include "hosts/arena/map.h"

#include <ctype.h>
#include <string.h>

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

/* A player sees the enemies that anyone on the team has a line to. */
static bool is_known(const view *seen, const arena_body *body)
{
    const arena_game *game = seen->game;
    if (session_is_watched(seen->session) || body->team == seen->session->side) {
        return true;
    }
    for (const arena_body *mate = game->bodies; mate < game->bodies + game->slots; mate++) {
        if (mate->alive && mate->team == seen->session->side &&
            tai_distance(mate->position, body->position) < SIGHT_RANGE &&
            arena_line_clear(game->map, mate->position, body->position)) {
            return true;
        }
    }
    return false;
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

void field_put_body(const play_session *session, int body, int x, int y)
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

void field_draw(play_session *session, play_box box)
{
    const view seen = aim_camera(session, box);
    draw_walls(&seen);
    draw_pickups(&seen);
    for (int i = 0; i < seen.game->objective_count; i++) {
        draw_objective(&seen, &seen.game->objectives[i]);
    }
    draw_bodies(&seen);
}

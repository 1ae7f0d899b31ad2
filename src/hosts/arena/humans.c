#include "hosts/arena/humans.h"

#include "hosts/arena/game.h"
#include "hosts/arena/map.h"

#include <stdio.h>

enum {
    SETTLING_MS = 2 * ARENA_TICK_MS, /* a tick to spawn, and one to be reported */
    LOOK_AHEAD_TILES = 8
};

#define ARRIVED_WITHIN 0.3F /* tiles */
#define SWERVE_WITHIN 1.0F  /* tiles, centre to centre */
#define DEAD_AHEAD 0.95F    /* the cosine of the angle within which a body bars the way */
#define SWERVE_SHARE 0.5F

tai_status arena_humans_init(arena_humans *humans, const arena_script *script, arena_bridge *bridge,
                             tai_error *error)
{
    *humans = (arena_humans){.script = script, .bridge = bridge};
    for (int i = 0; i < script->human_count; i++) {
        humans->each[i].body = ARENA_NOBODY;
        if (!arena_flood_init(&humans->each[i].route, bridge->game->map)) {
            return tai_fail(error, TAI_ERR_MEMORY, "out of memory for the scripted humans");
        }
    }
    return TAI_OK;
}

void arena_humans_free(arena_humans *humans)
{
    for (int i = 0; i < ARENA_MAX_HUMANS; i++) {
        arena_flood_free(&humans->each[i].route);
    }
}

static void warn(const arena_humans *humans, const arena_cue *cue, const char *trouble)
{
    char text[TAI_MESSAGE_SIZE];
    (void)snprintf(text, sizeof text, "%s:%d: %s %s", humans->script->source, cue->line,
                   humans->script->names[cue->human], trouble);
    arena_game_announce(humans->bridge->game, ARENA_EVENT_WARNING, TAI_TEAM_NONE, "", text);
}

static void announce(const arena_humans *humans, const arena_human *human, arena_event_kind kind,
                     const char *text)
{
    const arena_game *game = humans->bridge->game;
    const arena_body *body = &game->bodies[human->body];
    arena_game_announce(game, kind, body->team, body->name, text);
}

static void leave(arena_humans *humans, arena_human *human)
{
    arena_bridge_remove_human(humans->bridge, human->body);
    human->body = ARENA_NOBODY;
    human->walk = NULL;
}

/* To change team is to leave and come back. */
static void join(arena_humans *humans, arena_human *human, const arena_cue *cue)
{
    const arena_game *game = humans->bridge->game;
    if (human->body != ARENA_NOBODY) {
        if (game->bodies[human->body].team == cue->team) {
            return;
        }
        leave(humans, human);
    }
    human->body =
        arena_bridge_add_human(humans->bridge, humans->script->names[cue->human], cue->team);
    if (human->body == ARENA_NOBODY) {
        warn(humans, cue, "cannot join: the team is full");
        return;
    }
    humans->bridge->game->bodies[human->body].passive = true;
    humans->settled_ms = game->time_ms + SETTLING_MS;
    announce(humans, human, ARENA_EVENT_JOIN, "joins");
}

static void perform(arena_humans *humans, const arena_cue *cue)
{
    arena_bridge *bridge = humans->bridge;
    arena_human *human = &humans->each[cue->human];
    if (human->body == ARENA_NOBODY && cue->action != ARENA_JOIN) {
        return;
    }
    switch (cue->action) {
    case ARENA_JOIN:
        join(humans, human, cue);
        break;
    case ARENA_LEAVE:
        announce(humans, human, ARENA_EVENT_JOIN, "leaves");
        leave(humans, human);
        break;
    case ARENA_WALK:
        human->walk = cue;
        arena_flood_clear(&human->route);
        arena_flood_add_source(&human->route, cue->tile);
        arena_flood_spread(&human->route);
        break;
    case ARENA_STOP:
        human->walk = NULL;
        break;
    case ARENA_SAY:
        (void)arena_bridge_say(bridge, human->body, cue->text);
        break;
    case ARENA_DIE:
        arena_game_kill(bridge->game, human->body);
        break;
    }
}

static tai_vec3 turned_right(tai_vec3 v)
{
    return tai_vec(-v.y, v.x, 0);
}

static bool body_fits_along(const arena_map *map, tai_vec3 from, tai_vec3 to)
{
    const tai_vec3 side = tai_scale(turned_right(tai_unit(tai_sub(to, from))), ARENA_BODY_RADIUS);
    return arena_line_clear(map, tai_add(from, side), tai_add(to, side)) &&
           arena_line_clear(map, tai_sub(from, side), tai_sub(to, side));
}

/* The farthest of the route's next few tiles that can be walked to in a straight line. */
static tai_vec3 look_ahead(const arena_flood *route, tai_vec3 position, int next)
{
    for (int i = 1; i < LOOK_AHEAD_TILES; i++) {
        const int after = arena_flood_back(route, next);
        if (!body_fits_along(route->map, position, arena_tile_centre(route->map, after))) {
            break;
        }
        next = after;
    }
    return arena_tile_centre(route->map, next);
}

/* Bodies slide past each other unless they meet squarely. Then a human keeps right. */
static tai_vec3 swerve(const arena_game *game, const arena_body *body, tai_vec3 move)
{
    arena_nearby nearby;
    arena_bodies_near(game, body->position, SWERVE_WITHIN, &nearby);
    for (int i = 0; i < nearby.count; i++) {
        const tai_vec3 offset = tai_sub(game->bodies[nearby.bodies[i]].position, body->position);
        if (tai_dot(tai_unit(offset), tai_unit(move)) > DEAD_AHEAD) {
            return tai_add(move, tai_scale(turned_right(move), SWERVE_SHARE));
        }
    }
    return move;
}

tai_vec3 arena_walk_along(const arena_game *game, const arena_body *body, const arena_flood *route,
                          int next)
{
    return swerve(game, body, arena_steer(body, look_ahead(route, body->position, next), 1));
}

static tai_vec3 next_move(const arena_humans *humans, arena_human *human, const arena_body *body)
{
    const arena_game *game = humans->bridge->game;
    const int next = arena_flood_back(&human->route, arena_tile_at(game->map, body->position));
    const tai_vec3 end = arena_tile_centre(game->map, human->walk->tile);
    if (next == ARENA_NO_TILE) {
        warn(humans, human->walk, "has no way to walk there");
    } else if (tai_distance(body->position, end) > ARRIVED_WITHIN) {
        return arena_walk_along(game, body, &human->route, next);
    }
    human->walk = NULL;
    return tai_vec(0, 0, 0);
}

static bool is_due(const arena_humans *humans, const arena_cue *cue)
{
    const uint32_t now_ms = humans->bridge->game->time_ms;
    return cue->time_ms <= now_ms && (cue->action == ARENA_JOIN || humans->settled_ms <= now_ms);
}

void arena_humans_step(arena_humans *humans)
{
    const arena_script *script = humans->script;
    while (humans->next_cue < script->cue_count &&
           is_due(humans, &script->cues[humans->next_cue])) {
        perform(humans, &script->cues[humans->next_cue++]);
    }
    for (int i = 0; i < script->human_count; i++) {
        arena_human *human = &humans->each[i];
        if (human->body != ARENA_NOBODY) {
            arena_body *body = &humans->bridge->game->bodies[human->body];
            const bool walking = body->alive && human->walk != NULL;
            const tai_vec3 move = walking ? next_move(humans, human, body) : tai_vec(0, 0, 0);
            body->controls = (arena_controls){.move = move, .aim = move};
        }
    }
}

void arena_humans_finish(arena_humans *humans)
{
    const arena_script *script = humans->script;
    const int left = script->cue_count - humans->next_cue;
    if (left > 0) {
        char trouble[TAI_TEXT_SIZE];
        (void)snprintf(trouble, sizeof trouble,
                       "acts too late: the match ended with %d action%s left; raise --seconds",
                       left, left == 1 ? "" : "s");
        warn(humans, &script->cues[humans->next_cue], trouble);
    }
    humans->next_cue = script->cue_count;
}

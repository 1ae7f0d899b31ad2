/* Double domination: a point for owning both control points for ten seconds on end. They then
 * turn neutral and close for a while. A point is taken by standing on it with no enemy there.
 * Both keep the same due_ms. */
#include "hosts/arena/game.h"

enum { POINTS = 2, TAKE_MS = 3000, HOLD_MS = 10000, CLOSED_MS = 5000 };

static tai_status set_up(arena_game *game, tai_error *error)
{
    const tai_status status =
        arena_objective_add_marked(game, "point A", TAI_OBJECTIVE_HOLD, '1', error);
    return status == TAI_OK
               ? arena_objective_add_marked(game, "point B", TAI_OBJECTIVE_HOLD, '2', error)
               : status;
}

/* A body that stands on the point with no enemy on it, or ARENA_NOBODY. */
static int sole_occupant(const arena_game *game, const arena_objective *point)
{
    arena_nearby nearby;
    arena_bodies_near(game, point->home, point->radius, &nearby);
    for (int i = 1; i < nearby.count; i++) {
        if (game->bodies[nearby.bodies[i]].team != game->bodies[nearby.bodies[0]].team) {
            return ARENA_NOBODY;
        }
    }
    return nearby.count > 0 ? nearby.bodies[0] : ARENA_NOBODY;
}

static void set_timer(arena_game *game, uint32_t duration_ms)
{
    for (int i = 0; i < POINTS; i++) {
        game->objectives[i].due_ms = game->time_ms + duration_ms;
    }
}

static void update_point(arena_game *game, arena_objective *point)
{
    const int body = point->disabled ? ARENA_NOBODY : sole_occupant(game, point);
    const tai_team team = body == ARENA_NOBODY ? point->owner : game->bodies[body].team;
    point->used_ms = team == point->taker ? point->used_ms + ARENA_TICK_MS : 0;
    point->taker = team;
    if (team != point->owner && point->used_ms >= TAKE_MS) {
        point->owner = team;
        set_timer(game, HOLD_MS);
        arena_objective_announce(game, ARENA_EVENT_OBJECTIVE, body, "takes", point);
    }
    if (point->owner != TAI_TEAM_NONE) {
        game->teams[point->owner].merit++;
    }
}

static void score(arena_game *game, tai_team team)
{
    game->teams[team].score++;
    for (int i = 0; i < POINTS; i++) {
        game->objectives[i].owner = TAI_TEAM_NONE;
        game->objectives[i].disabled = true;
        game->objectives[i].progress = 0;
    }
    set_timer(game, CLOSED_MS);
    arena_game_announce(game, ARENA_EVENT_SCORE, team, "", "held both points");
}

static void tick(arena_game *game)
{
    arena_objective *a = &game->objectives[0];
    arena_objective *b = &game->objectives[1];
    a->disabled = b->disabled = a->disabled && game->time_ms < a->due_ms;
    update_point(game, a);
    update_point(game, b);
    if (a->owner == TAI_TEAM_NONE || a->owner != b->owner) {
        a->progress = b->progress = 0;
    } else if (game->time_ms < a->due_ms) {
        a->progress = b->progress = 1 - (float)(a->due_ms - game->time_ms) / HOLD_MS;
    } else {
        score(game, a->owner);
    }
}

const arena_mode arena_mode_dom = {
    .name = "dom",
    .title = "Double domination",
    .extra_respawn_ms = 5000, /* or the fallen are back before a hold can end */
    .tie_break = "it owned the points for longer",
    .set_up = set_up,
    .tick = tick,
};

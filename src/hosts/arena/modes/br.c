/* Bombing run: bring the ball to the enemy's goal, in hand or by a throw. Its carrier holds the
 * launcher in place of a gun, and heals. The objective at a team's index is that team's goal. */
#include "hosts/arena/game.h"
#include "hosts/arena/map.h"

enum {
    BALL = ARENA_TEAMS,
    CARRIED_POINTS = 7,
    THROWN_POINTS = 3,
    BALL_RETURN_MS = 25000,
    HEAL_GAP_MS = 80
};

static tai_status set_up(arena_game *game, tai_error *error)
{
    tai_status status = arena_objective_add_bases(game, "goal", TAI_OBJECTIVE_DELIVER, error);
    if (status == TAI_OK) {
        status = arena_objective_add_marked(game, "ball", TAI_OBJECTIVE_CARRY, 'o', error);
    }
    game->objectives[BALL].priority = 1;
    return status;
}

static bool in_flight(const arena_game *game)
{
    return game->ball_flight.range_left > 0;
}

static void let_go(arena_game *game, const char *deed)
{
    arena_objective *ball = &game->objectives[BALL];
    arena_objective_announce(game, ARENA_EVENT_OBJECTIVE, ball->carrier, deed, ball);
    game->bodies[ball->carrier].weapon = ARENA_RIFLE;
    ball->state = TAI_DROPPED;
    ball->carrier = ARENA_NOBODY;
    ball->due_ms = game->time_ms + BALL_RETURN_MS;
}

/* Scores if the ball, which `body` carries or threw, is in the enemy's goal. */
static bool try_goal(arena_game *game, int body)
{
    arena_objective *ball = &game->objectives[BALL];
    const tai_team team = game->bodies[body].team;
    const arena_objective *goal = &game->objectives[arena_opponent(team)];
    if (tai_distance(ball->position, goal->home) > goal->radius) {
        return false;
    }
    const bool carried = ball->state == TAI_CARRIED;
    game->teams[team].score += carried ? CARRIED_POINTS : THROWN_POINTS;
    arena_objective_announce(game, ARENA_EVENT_SCORE, body,
                             carried ? "carries the ball into the" : "shoots the ball into the",
                             goal);
    arena_objective_send_home(ball);
    game->ball_flight.range_left = 0;
    arena_game_restart(game);
    return true;
}

static void carry(arena_game *game, arena_objective *ball)
{
    arena_body *body = &game->bodies[ball->carrier];
    const arena_weapon *launcher = &arena_weapons[ARENA_LAUNCHER];
    ball->position = body->position;
    if (game->time_ms % HEAL_GAP_MS == 0 && body->health < ARENA_FULL_HEALTH) {
        body->health++;
    }
    if (!try_goal(game, ball->carrier) && body->controls.fire && game->time_ms >= body->ready_ms) {
        const tai_vec3 way = arena_scatter(&game->random, body->facing, launcher->traits.spread);
        const float room =
            arena_wall_distance(game->map, body->position, way, launcher->traits.max_range);
        game->ball_flight =
            (arena_rocket){body->position, way, room - ARENA_BODY_RADIUS, ball->carrier};
        body->ready_ms = game->time_ms + launcher->reload_ms;
        let_go(game, "throws the");
    }
}

static void fly(arena_game *game, arena_objective *ball)
{
    arena_rocket *flight = &game->ball_flight;
    const float stride = arena_weapons[ARENA_LAUNCHER].traits.projectile_speed * ARENA_TICK_S;
    const float step = flight->range_left < stride ? flight->range_left : stride;
    flight->range_left -= step;
    flight->position = tai_add(flight->position, tai_scale(flight->direction, step));
    ball->position = flight->position;
    (void)try_goal(game, flight->owner);
}

static bool may_catch(const arena_body *body, const void *thing)
{
    const arena_game *game = thing;
    return !in_flight(game) || body != &game->bodies[game->ball_flight.owner];
}

static void offer(arena_game *game, arena_objective *ball)
{
    const int taker = arena_nearest_claimant(game, ball->position, may_catch, game);
    if (taker != ARENA_NOBODY) {
        arena_body *body = &game->bodies[taker];
        body->weapon = ARENA_LAUNCHER;
        body->ready_ms = game->time_ms + arena_weapons[ARENA_LAUNCHER].reload_ms;
        ball->state = TAI_CARRIED;
        ball->carrier = taker;
        ball->position = body->position;
        arena_objective_announce(game, ARENA_EVENT_OBJECTIVE, taker,
                                 in_flight(game) ? "catches the" : "takes the", ball);
        game->ball_flight.range_left = 0;
    } else if (ball->state == TAI_DROPPED && game->time_ms >= ball->due_ms) {
        arena_objective_send_home(ball);
    }
}

static void credit_territory(arena_game *game, const arena_objective *ball)
{
    const float to_red = tai_distance(ball->position, game->objectives[TAI_TEAM_RED].home);
    const float to_blue = tai_distance(ball->position, game->objectives[TAI_TEAM_BLUE].home);
    if (ball->state != TAI_AT_HOME && to_red != to_blue) {
        game->teams[to_blue < to_red ? TAI_TEAM_RED : TAI_TEAM_BLUE].merit++;
    }
}

static void tick(arena_game *game)
{
    arena_objective *ball = &game->objectives[BALL];
    credit_territory(game, ball);
    if (ball->state == TAI_CARRIED) {
        carry(game, ball);
        return;
    }
    if (in_flight(game)) {
        fly(game, ball);
    }
    offer(game, ball);
}

/* A throw outlives its thrower's death, but not its leaving: the slot may be another's next. */
static void lose_body(arena_game *game, int body)
{
    if (game->objectives[BALL].carrier == body) {
        let_go(game, "drops the");
    } else if (game->ball_flight.owner == body && !game->bodies[body].events.died) {
        game->ball_flight.range_left = 0;
    }
}

const arena_mode arena_mode_br = {
    .name = "br",
    .title = "Bombing run",
    .extra_respawn_ms = 5000, /* or no win in midfield lasts until the goal */
    .tie_break = "the ball spent longer in the enemy's half",
    .set_up = set_up,
    .tick = tick,
    .lose_body = lose_body,
};

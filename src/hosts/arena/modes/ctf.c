/* Capture the flag: a point for bringing the enemy's flag to one's own, which must be at home.
 * A dropped flag goes home when its own team touches it, or after a time.
 * The objective at a team's index is that team's flag. */
#include "hosts/arena/game.h"

enum { FLAG_RETURN_MS = 25000 };

static tai_status set_up(arena_game *game, tai_error *error)
{
    return arena_objective_add_bases(game, "flag", TAI_OBJECTIVE_CARRY, error);
}

static bool may_touch(const arena_body *body, const void *thing)
{
    const arena_objective *flag = thing;
    return body->team != flag->owner || flag->state == TAI_DROPPED;
}

static void update_flag(arena_game *game, arena_objective *flag)
{
    if (flag->state == TAI_CARRIED) {
        flag->position = game->bodies[flag->carrier].position;
        return;
    }
    const int toucher = arena_nearest_claimant(game, flag->position, may_touch, flag);
    if (toucher == ARENA_NOBODY) {
        if (flag->state == TAI_DROPPED && game->time_ms >= flag->due_ms) {
            arena_objective_send_home(flag);
        }
    } else if (game->bodies[toucher].team == flag->owner) {
        arena_objective_send_home(flag);
        arena_objective_announce(game, ARENA_EVENT_OBJECTIVE, toucher, "returns the", flag);
    } else {
        flag->state = TAI_CARRIED;
        flag->carrier = toucher;
        flag->position = game->bodies[toucher].position;
        arena_objective_announce(game, ARENA_EVENT_OBJECTIVE, toucher, "takes the", flag);
    }
}

static void try_capture(arena_game *game, const arena_objective *own, arena_objective *prize)
{
    if (own->state == TAI_AT_HOME && prize->state == TAI_CARRIED &&
        tai_distance(prize->position, own->home) <= ARENA_REACH) {
        const int carrier = prize->carrier;
        game->teams[own->owner].score++;
        arena_objective_send_home(prize);
        arena_objective_announce(game, ARENA_EVENT_SCORE, carrier, "captures the", prize);
    }
}

static void tick(arena_game *game)
{
    arena_objective *red = &game->objectives[TAI_TEAM_RED];
    arena_objective *blue = &game->objectives[TAI_TEAM_BLUE];
    update_flag(game, red);
    update_flag(game, blue);
    try_capture(game, red, blue);
    try_capture(game, blue, red);
}

static void lose_body(arena_game *game, int body)
{
    for (int team = 0; team < ARENA_TEAMS; team++) {
        arena_objective *flag = &game->objectives[team];
        if (flag->carrier == body) {
            flag->state = TAI_DROPPED;
            flag->carrier = ARENA_NOBODY;
            flag->due_ms = game->time_ms + FLAG_RETURN_MS;
            arena_objective_announce(game, ARENA_EVENT_OBJECTIVE, body, "drops the", flag);
        }
    }
}

const arena_mode arena_mode_ctf = {
    .name = "ctf",
    .title = "Capture the flag",
    .set_up = set_up,
    .tick = tick,
    .lose_body = lose_body,
};

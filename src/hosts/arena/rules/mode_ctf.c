/* Capture the flag: a point for bringing the enemy's flag to one's own, which must be at home.
 * A dropped flag goes home when its own team touches it, or after a time.
 * The objective at a team's index is that team's flag. */
#include "hosts/arena/rules/crowd.h"
#include "hosts/arena/rules/mode.h"

#include <stdio.h>

enum { FLAG_RETURN_MS = 25000 };

static void send_home(arena_objective *flag)
{
    flag->state = TAI_AT_HOME;
    flag->position = flag->home;
    flag->carrier = ARENA_NOBODY;
}

static tai_status set_up(arena_game *game, tai_error *error)
{
    for (tai_team team = TAI_TEAM_RED; team <= TAI_TEAM_BLUE; team++) {
        const bool red = team == TAI_TEAM_RED;
        if (game->map->base[team] == ARENA_NO_TILE) {
            return tai_fail(
                error, TAI_ERR_INPUT, "%s: no %s base, which ctf needs; add one '%c', or play tdm",
                game->map->source, tai_team_colour(team), red ? ARENA_RED_BASE : ARENA_BLUE_BASE);
        }
        game->objectives[team] = (arena_objective){
            .name = red ? "red flag" : "blue flag",
            .kind = TAI_OBJECTIVE_CARRY,
            .owner = team,
            .home = arena_tile_centre(game->map, game->map->base[team]),
        };
        send_home(&game->objectives[team]);
    }
    game->objective_count = ARENA_TEAMS;
    return TAI_OK;
}

static void announce(const arena_game *game, arena_event_kind kind, int body, const char *deed,
                     const arena_objective *flag)
{
    char text[TAI_TEXT_SIZE];
    (void)snprintf(text, sizeof text, "%s the %s", deed, flag->name);
    arena_game_announce(game, kind, game->bodies[body].team, game->bodies[body].name, text);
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
    const int toucher = arena_crowd_claimant(game, flag->position, may_touch, flag);
    if (toucher == ARENA_NOBODY) {
        if (flag->state == TAI_DROPPED && game->time_ms >= flag->due_ms) {
            send_home(flag);
        }
    } else if (game->bodies[toucher].team == flag->owner) {
        send_home(flag);
        announce(game, ARENA_EVENT_OBJECTIVE, toucher, "returns", flag);
    } else {
        flag->state = TAI_CARRIED;
        flag->carrier = toucher;
        flag->position = game->bodies[toucher].position;
        announce(game, ARENA_EVENT_OBJECTIVE, toucher, "takes", flag);
    }
}

static void try_capture(arena_game *game, const arena_objective *own, arena_objective *prize)
{
    if (own->state == TAI_AT_HOME && prize->state == TAI_CARRIED &&
        tai_distance(prize->position, own->home) <= ARENA_REACH) {
        const int carrier = prize->carrier;
        game->teams[own->owner].score++;
        send_home(prize);
        announce(game, ARENA_EVENT_SCORE, carrier, "captures", prize);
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
            announce(game, ARENA_EVENT_OBJECTIVE, body, "drops", flag);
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

/* Assault: red attacks a chain of targets for half the match, then blue does, from the same
 * spawns. Each target is a point, and a level score goes to the team that reached it sooner.
 * The defenders own every target, and a target whose progress is 1 has fallen. */
#include "hosts/arena/game.h"

#include <stdio.h>

enum { USE_MS = 4000 };

#define TARGET_RADIUS 1.5F

/* Opens the standing targets of the highest priority, which come first. False if none stands. */
static bool open_next(arena_game *game)
{
    const arena_objective *first = NULL;
    for (int i = 0; i < game->objective_count; i++) {
        arena_objective *target = &game->objectives[i];
        const bool standing = target->progress < 1;
        first = first == NULL && standing ? target : first;
        target->disabled = !standing || target->priority != first->priority;
    }
    return first != NULL;
}

static void rebuild(arena_game *game, tai_team defenders)
{
    for (int i = 0; i < game->objective_count; i++) {
        game->objectives[i].owner = defenders;
        game->objectives[i].used_ms = 0;
        game->objectives[i].progress = 0;
    }
    (void)open_next(game);
}

/* Targets that share a digit are told apart by a letter, in reading order. */
static void add_targets(arena_game *game, char digit)
{
    const arena_map *map = game->map;
    char letter[2] = {arena_map_count(map, digit) > 1 ? 'a' : '\0'};
    for (int tile = 0; tile < arena_map_area(map); tile++) {
        if (map->tiles[tile] == digit) {
            char name[TAI_NAME_SIZE];
            (void)snprintf(name, sizeof name, "target %c%s", digit, letter);
            arena_objective *target =
                arena_objective_add(game, name, TAI_OBJECTIVE_USE, TAI_TEAM_BLUE, tile);
            target->radius = TARGET_RADIUS;
            target->priority = (uint8_t)('9' - digit);
            letter[0]++;
        }
    }
}

static tai_status set_up(arena_game *game, tai_error *error)
{
    int count = 0;
    for (int digit = '1'; digit <= '9'; digit++) {
        count += arena_map_count(game->map, (char)digit);
    }
    if (count == 0 || count > ARENA_MAX_OBJECTIVES) {
        return tai_fail(error, TAI_ERR_INPUT,
                        "%s: assault needs 1 to %d targets ('1' to '9'), and the map has %d",
                        game->map->source, ARENA_MAX_OBJECTIVES, count);
    }
    for (int digit = '1'; digit <= '9'; digit++) {
        add_targets(game, (char)digit);
    }
    rebuild(game, TAI_TEAM_BLUE);
    return TAI_OK;
}

static int find_user(const arena_game *game, const arena_objective *target)
{
    arena_nearby nearby;
    arena_bodies_near(game, target->home, target->radius, &nearby);
    for (int i = 0; i < nearby.count; i++) {
        const arena_body *body = &game->bodies[nearby.bodies[i]];
        if (body->team != target->owner && body->controls.use) {
            return nearby.bodies[i];
        }
    }
    return ARENA_NOBODY;
}

static void update_target(arena_game *game, arena_objective *target)
{
    const int user = target->disabled ? ARENA_NOBODY : find_user(game, target);
    if (user == ARENA_NOBODY) {
        return;
    }
    target->used_ms += ARENA_TICK_MS;
    target->progress = (float)target->used_ms / USE_MS;
    if (target->used_ms >= USE_MS) {
        const tai_team attackers = game->bodies[user].team;
        game->teams[attackers].score++;
        const int64_t half_began_ms = attackers == TAI_TEAM_RED ? 0 : game->limit_ms / 2;
        game->teams[attackers].merit = half_began_ms - game->time_ms;
        arena_objective_announce(game, ARENA_EVENT_SCORE, user, "destroys", target);
    }
}

static void begin_attack(arena_game *game, tai_team attackers, const char *events)
{
    rebuild(game, arena_opponent(attackers));
    arena_game_restart(game);
    arena_game_announce(game, ARENA_EVENT_ROUND, attackers, "", events);
}

static void tick(arena_game *game)
{
    const tai_team attackers = arena_opponent(game->objectives[0].owner);
    for (int i = 0; i < game->objective_count; i++) {
        update_target(game, &game->objectives[i]);
    }
    const bool any_stands = open_next(game);
    if (game->time_ms >= game->limit_ms) {
        return;
    }
    if (attackers == TAI_TEAM_RED && game->time_ms >= game->limit_ms / 2) {
        arena_game_change_ends(game);
        begin_attack(game, TAI_TEAM_BLUE, "attacks in the second half");
    } else if (!any_stands) {
        begin_attack(game, attackers, "destroyed every target, and starts again");
    }
}

const arena_mode arena_mode_assault = {
    .name = "assault",
    .title = "Assault",
    .tie_break = "it got as far in less time",
    .set_up = set_up,
    .tick = tick,
};

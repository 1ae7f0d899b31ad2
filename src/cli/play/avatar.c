#include "cli/play/avatar.h"

#include "hosts/arena/game.h"
#include "hosts/arena/map.h"

enum {
    REPEATS_OF_A_HELD_KEY = 3,
    RELEASE_MS = 160,
    BURST_MS = 600,
    TURN_WITHIN_TILES = 6,
    SLIP_WITHIN_TILES = 2
};

#define CENTRING 2.5F      /* the sideways share of running speed for each tile off centre */
#define ROCKET_SAFETY 3.5F /* tiles */
#define LINE_OF_FIRE 0.7F  /* tiles to either side */

static bool is_still(play_way way)
{
    return way.x == 0 && way.y == 0;
}

void avatar_run(play_avatar *avatar, play_way way, int64_t now_ms)
{
    const bool same = way.x == avatar->way.x && way.y == avatar->way.y;
    avatar->repeats =
        same && now_ms - avatar->pressed_ms < PLAY_REPEAT_MS ? avatar->repeats + 1 : 0;
    avatar->pressed_ms = now_ms;
    if (!same) {
        avatar->old_way = avatar->way;
        avatar->way = way;
    }
}

void avatar_fire(play_avatar *avatar, const arena_game *game)
{
    avatar->fire_until_ms = game->time_ms + BURST_MS;
}

/* Moving */

static int tile_step(const arena_map *map, play_way way)
{
    return way.y * map->width + way.x;
}

/* How many tiles to `side` the wall ahead opens; more than `limit` if it does not within that. */
static int opening(const arena_map *map, int tile, play_way ahead, play_way side, int limit)
{
    for (int far = 1; far <= limit; far++) {
        tile += tile_step(map, side);
        if (arena_is_wall(map, tile)) {
            break;
        }
        if (!arena_is_wall(map, tile + tile_step(map, ahead))) {
            return far;
        }
    }
    return TURN_WITHIN_TILES + 1;
}

/* A turn that comes too early waits for its doorway, and a near miss slips round the corner. */
static play_way way_round(const play_avatar *avatar, const arena_map *map, int tile)
{
    const play_way ahead = avatar->way;
    play_way best = {0, 0};
    int nearest = TURN_WITHIN_TILES + 1;
    for (int sign = -1; sign <= 1; sign += 2) {
        const play_way side = {sign * ahead.y, sign * ahead.x};
        const bool carries_on = side.x == avatar->old_way.x && side.y == avatar->old_way.y;
        const int far =
            opening(map, tile, ahead, side, carries_on ? TURN_WITHIN_TILES : SLIP_WITHIN_TILES);
        if (far < nearest) {
            nearest = far;
            best = side;
        }
    }
    return best;
}

static tai_vec3 next_move(play_avatar *avatar, const arena_map *map, const arena_body *body)
{
    play_way way = avatar->way;
    if (is_still(way) || (way.x != 0 && way.y != 0)) {
        return tai_vec((float)way.x, (float)way.y, 0);
    }
    const int tile = arena_tile_at(map, body->position);
    if (arena_is_wall(map, tile + tile_step(map, way))) {
        way = way_round(avatar, map, tile);
    } else {
        avatar->old_way = (play_way){0, 0};
    }
    /* The screen shows whole tiles, so the body keeps to their middles, where it fits any gap. */
    const tai_vec3 pull =
        tai_scale(tai_sub(arena_tile_centre(map, tile), body->position), CENTRING);
    return tai_vec(way.x != 0 ? (float)way.x : pull.x, way.y != 0 ? (float)way.y : pull.y, 0);
}

/* Aiming */

/* The nearest enemy in sight, but a carrier before any other. */
static int choose_target(const arena_game *game, const arena_body *body)
{
    const float range = arena_weapons[ARENA_RIFLE].traits.max_range;
    int best = ARENA_NOBODY;
    float least = range;
    for (int i = 0; i < game->slots; i++) {
        const arena_body *other = &game->bodies[i];
        const float distance = tai_distance(body->position, other->position);
        if (!other->alive || arena_are_allies(game, other, body) || distance > range) {
            continue;
        }
        float rank = distance;
        for (int objective = 0; objective < game->objective_count; objective++) {
            const arena_objective *thing = &game->objectives[objective];
            rank -= thing->state == TAI_CARRIED && thing->carrier == i ? range : 0;
        }
        if (rank < least && arena_line_clear(game->map, body->position, other->position)) {
            least = rank;
            best = i;
        }
    }
    return best;
}

static bool friend_in_line(const arena_game *game, const arena_body *body, tai_vec3 shot)
{
    const tai_vec3 along = tai_unit(shot);
    for (const arena_body *other = game->bodies; other < game->bodies + game->slots; other++) {
        const tai_vec3 offset = tai_sub(other->position, body->position);
        const float ahead = tai_dot(offset, along);
        if (other->alive && arena_are_allies(game, other, body) && ahead > 0 &&
            ahead < tai_length(shot) &&
            tai_distance(offset, tai_scale(along, ahead)) < LINE_OF_FIRE) {
            return true;
        }
    }
    return false;
}

static void aim_at_target(const play_avatar *avatar, const arena_game *game, arena_body *body)
{
    const arena_body *target = &game->bodies[avatar->target];
    arena_controls *controls = &body->controls;
    controls->aim = tai_sub(target->position, body->position);
    const float distance = tai_length(controls->aim);
    if (body->rockets > 0 && !avatar->saves_rockets && distance > ROCKET_SAFETY) {
        const float flight_s = distance / arena_weapons[ARENA_ROCKET].traits.projectile_speed;
        controls->aim = tai_add(controls->aim, tai_scale(target->velocity, flight_s));
        controls->weapon = ARENA_ROCKET;
    }
    controls->fire |= avatar->fires_at_will && !friend_in_line(game, body, controls->aim);
}

void avatar_drive(play_avatar *avatar, arena_game *game, int64_t now_ms)
{
    arena_body *body = &game->bodies[avatar->body];
    const bool released =
        avatar->repeats >= REPEATS_OF_A_HELD_KEY && now_ms - avatar->pressed_ms > RELEASE_MS;
    if (released || !body->alive) {
        avatar_run(avatar, (play_way){0, 0}, now_ms);
    }
    avatar->target = ARENA_NOBODY;
    if (!body->alive) {
        return;
    }
    body->controls = (arena_controls){
        .move = next_move(avatar, game->map, body),
        .aim = tai_vec((float)avatar->way.x, (float)avatar->way.y, 0),
        .fire = game->time_ms < avatar->fire_until_ms,
    };
    /* The ball is thrown the way that its carrier runs, and only by the key. */
    avatar->target = body->weapon == ARENA_LAUNCHER ? ARENA_NOBODY : choose_target(game, body);
    if (avatar->target != ARENA_NOBODY) {
        aim_at_target(avatar, game, body);
    }
    body->controls.use = !body->controls.fire;
}

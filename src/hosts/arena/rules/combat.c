#include "hosts/arena/rules/combat.h"

#include "hosts/arena/rules/crowd.h"
#include "hosts/arena/sight.h"

#define SWEEP_LENGTH 4.0F /* a shot looks for bodies this many tiles at a time */
#define WALL_GAP 0.05F    /* a rocket bursts this far before a wall, so its splash starts in air */

const arena_weapon arena_weapons[ARENA_WEAPONS] = {
    [ARENA_RIFLE] =
        {
            .traits =
                {
                    .size = sizeof(tai_weapon_def),
                    .name = "rifle",
                    .rating = 0.4F,
                    .best_range = 9,
                    .max_range = 22,
                    .spread = 0.04F,
                },
            .damage = 12,
            .reload_ms = 240,
        },
    [ARENA_ROCKET] =
        {
            .traits =
                {
                    .size = sizeof(tai_weapon_def),
                    .name = "rocket",
                    .rating = 0.7F,
                    .best_range = 7,
                    .max_range = 22,
                    .projectile_speed = 22,
                    .splash_radius = 2,
                },
            .damage = 60,
            .reload_ms = 800,
        },
    [ARENA_LAUNCHER] =
        {
            .traits =
                {
                    .size = sizeof(tai_weapon_def),
                    .name = "launcher",
                    .best_range = 16,
                    .max_range = 24,
                    .projectile_speed = 18,
                    .spread = 0.06F,
                    .throws = true,
                },
            .reload_ms = 400,
        },
};

typedef struct shot {
    int owner;
    tai_vec3 from, direction;
} shot;

typedef struct impact {
    float distance;
    int body; /* ARENA_NOBODY for a wall or the end of the range */
} impact;

static tai_vec3 point_along(const shot *path, float distance)
{
    return tai_add(path->from, tai_scale(path->direction, distance));
}

/* How far the shot goes before it enters a body at `centre`: infinity if it misses. */
static float distance_to_body(const shot *path, tai_vec3 centre)
{
    const tai_vec3 offset = tai_sub(centre, path->from);
    const float ahead = tai_dot(offset, path->direction);
    const float aside = offset.x * path->direction.y - offset.y * path->direction.x;
    const float depth_squared = ARENA_BODY_RADIUS * ARENA_BODY_RADIUS - aside * aside;
    if (depth_squared < 0 || ahead + sqrtf(depth_squared) < 0) {
        return INFINITY;
    }
    const float entry = ahead - sqrtf(depth_squared);
    return entry > 0 ? entry : 0;
}

static impact trace(const arena_game *game, const shot *path, float range)
{
    impact first = {arena_wall_distance(game->map, path->from, path->direction, range),
                    ARENA_NOBODY};
    for (int sweep = 0; (float)sweep * SWEEP_LENGTH < first.distance; sweep++) {
        arena_nearby nearby;
        arena_crowd_near(game, point_along(path, ((float)sweep + 0.5F) * SWEEP_LENGTH),
                         SWEEP_LENGTH / 2 + ARENA_BODY_RADIUS, &nearby);
        for (int i = 0; i < nearby.count; i++) {
            const int body = nearby.bodies[i];
            const float distance = distance_to_body(path, game->bodies[body].position);
            if (body != path->owner && distance < first.distance) {
                first = (impact){distance, body};
            }
        }
    }
    return first;
}

static void wound(arena_game *game, int victim, int attacker, int damage)
{
    arena_body *body = &game->bodies[victim];
    body->health -= damage;
    if (damage > body->news.worst_wound) {
        body->news.worst_wound = damage;
        body->news.attacker = attacker;
    }
    const tai_team team = game->bodies[attacker].team;
    if (team != body->team) {
        game->teams[team].damage += damage;
    } else if (attacker != victim) {
        game->teams[team].team_damage += damage;
    }
}

static void burst(arena_game *game, const shot *path, impact hit)
{
    const arena_weapon *weapon = &arena_weapons[ARENA_ROCKET];
    const float radius = weapon->traits.splash_radius;
    const tai_vec3 centre = point_along(path, hit.distance - WALL_GAP);

    arena_nearby nearby;
    arena_crowd_near(game, centre, radius + ARENA_BODY_RADIUS, &nearby);
    for (int i = 0; i < nearby.count; i++) {
        const int victim = nearby.bodies[i];
        const tai_vec3 position = game->bodies[victim].position;
        const float share = 1 - (tai_distance(position, centre) - ARENA_BODY_RADIUS) / radius;
        if (victim == hit.body || share >= 1) {
            wound(game, victim, path->owner, weapon->damage);
        } else if (arena_line_clear(game->map, centre, position)) {
            wound(game, victim, path->owner, (int)((float)weapon->damage * share));
        }
    }
}

/* Returns false once the rocket has burst. */
static bool fly(arena_game *game, arena_rocket *rocket)
{
    const float step = arena_weapons[ARENA_ROCKET].traits.projectile_speed * ARENA_TICK_S;
    const shot path = {rocket->owner, rocket->position, rocket->direction};
    const impact hit = trace(game, &path, step + WALL_GAP);
    rocket->range_left -= step;
    if (hit.distance < step + WALL_GAP || rocket->range_left <= 0) {
        burst(game, &path, hit);
        return false;
    }
    rocket->position = point_along(&path, step);
    return true;
}

tai_vec3 arena_scatter(tai_random *random, tai_vec3 direction, float spread)
{
    const float aside = (2 * tai_random_unit(random) - 1) * spread;
    return tai_unit(tai_add(direction, tai_vec(-direction.y * aside, direction.x * aside, 0)));
}

static void fire(arena_game *game, int shooter)
{
    arena_body *body = &game->bodies[shooter];
    const arena_weapon *weapon = &arena_weapons[body->weapon];
    const shot path = {shooter, body->position,
                       arena_scatter(&game->random, body->facing, weapon->traits.spread)};
    body->ready_ms = game->time_ms + weapon->reload_ms;
    body->news.fired = true;

    if (body->weapon == ARENA_ROCKET) {
        body->rockets--;
        game->rockets[game->rocket_count++] =
            (arena_rocket){path.from, path.direction, weapon->traits.max_range, shooter};
        return;
    }
    const impact hit = trace(game, &path, weapon->traits.max_range);
    if (hit.body != ARENA_NOBODY) {
        wound(game, hit.body, shooter, weapon->damage);
    }
}

static void handle_weapon(arena_game *game, int index)
{
    arena_body *body = &game->bodies[index];
    const tai_vec3 aim = tai_unit(tai_vec(body->controls.aim.x, body->controls.aim.y, 0));
    if (tai_dot(aim, aim) > 0) {
        body->facing = aim;
    }
    if (body->weapon == ARENA_LAUNCHER) {
        return;
    }
    const bool rocket = body->controls.weapon == ARENA_ROCKET && body->rockets > 0;
    body->weapon = rocket ? ARENA_ROCKET : ARENA_RIFLE;
    if (body->controls.fire && !body->controls.use && game->time_ms >= body->ready_ms) {
        fire(game, index);
    }
}

void arena_combat_tick(arena_game *game)
{
    for (int i = 0; i < game->slots; i++) {
        if (game->bodies[i].alive) {
            handle_weapon(game, i);
        }
    }
    for (int i = game->rocket_count - 1; i >= 0; i--) {
        if (!fly(game, &game->rockets[i])) {
            game->rockets[i] = game->rockets[--game->rocket_count];
        }
    }
}

void arena_combat_forget(arena_game *game, int body)
{
    for (int i = game->rocket_count - 1; i >= 0; i--) {
        if (game->rockets[i].owner == body) {
            game->rockets[i] = game->rockets[--game->rocket_count];
        }
    }
}

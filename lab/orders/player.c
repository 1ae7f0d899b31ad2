#include "lab/orders/player.h"

enum { REACTION_MS = 280, STRAFE_MS = 600 };

static const float AIM_ERROR = 0.06F;   /* sideways, for each tile of range */
static const float AT_POST = 1.0F;      /* tiles */
static const float LINE_OF_FIRE = 0.6F; /* within which a teammate would be hit */

bool lab_player_join(lab_player *player, arena_match *match, tai_team team, lab_role role, int post)
{
    *player = (lab_player){.match = match,
                           .body = arena_bridge_add_human(&match->bridge, "Ana", team),
                           .role = role,
                           .post = post,
                           .goal_tile = ARENA_NO_TILE,
                           .target = ARENA_NOBODY,
                           .random = {match->seed}};
    return arena_flood_init(&player->route, match->game.map) && player->body != ARENA_NOBODY;
}

void lab_player_free(lab_player *player)
{
    arena_flood_free(&player->route);
}

static const arena_body *body_of(const lab_player *player)
{
    return &player->match->game.bodies[player->body];
}

static bool sees(const lab_player *player, tai_vec3 point)
{
    const tai_vec3 eye = body_of(player)->position;
    return tai_distance(eye, point) <= arena_weapons[ARENA_RIFLE].traits.max_range &&
           arena_line_clear(player->match->game.map, eye, point);
}

static bool sees_enemy(const lab_player *player, const arena_body *other)
{
    return other->alive && other->team != body_of(player)->team && sees(player, other->position);
}

int lab_player_count_enemies(const lab_player *player)
{
    const arena_game *game = &player->match->game;
    int count = 0;
    for (int i = 0; i < game->slots && body_of(player)->alive; i++) {
        count += sees_enemy(player, &game->bodies[i]);
    }
    return count;
}

/* Moving */

static tai_vec3 goal_of(const lab_player *player)
{
    const arena_game *game = &player->match->game;
    const arena_objective *post = &game->objectives[player->post];
    if (player->role == LAB_GUARD) {
        const bool is_away = post->kind == TAI_OBJECTIVE_CARRY && post->state != TAI_AT_HOME;
        return is_away && sees(player, post->position) ? post->position : post->home;
    }
    const arena_objective *prize = &game->objectives[arena_opponent(body_of(player)->team)];
    if (prize->carrier == player->body && prize->state == TAI_CARRIED) {
        return post->home;
    }
    return prize->state == TAI_DROPPED && sees(player, prize->position) ? prize->position
                                                                        : prize->home;
}

static tai_vec3 move_toward(lab_player *player, tai_vec3 goal)
{
    const arena_map *map = player->match->game.map;
    const arena_body *body = body_of(player);
    const int tile = arena_tile_at(map, body->position);
    if (arena_tile_at(map, goal) != player->goal_tile) {
        player->goal_tile = arena_tile_at(map, goal);
        arena_flood_clear(&player->route);
        arena_flood_add_source(&player->route, player->goal_tile);
        arena_flood_spread(&player->route);
    }
    const int next =
        tile != player->goal_tile ? arena_flood_back(&player->route, tile) : ARENA_NO_TILE;
    return next != ARENA_NO_TILE
               ? arena_walk_along(&player->match->game, body, &player->route, next)
               : arena_steer(body, goal, 1);
}

/* Fighting */

static void choose_target(lab_player *player)
{
    const arena_game *game = &player->match->game;
    if (player->target != ARENA_NOBODY && sees_enemy(player, &game->bodies[player->target])) {
        return;
    }
    float least = INFINITY;
    player->target = ARENA_NOBODY;
    player->target_since_ms = game->time_ms;
    for (int i = 0; i < game->slots; i++) {
        const float distance = tai_distance(game->bodies[i].position, body_of(player)->position);
        if (distance < least && sees_enemy(player, &game->bodies[i])) {
            player->target = i;
            least = distance;
        }
    }
}

static bool would_hit_a_teammate(const lab_player *player, tai_vec3 shot)
{
    const arena_game *game = &player->match->game;
    const arena_body *body = body_of(player);
    bool found = false;
    for (const arena_body *mate = game->bodies; mate < game->bodies + game->slots; mate++) {
        const tai_vec3 offset = tai_sub(mate->position, body->position);
        const float ahead = tai_dot(offset, tai_unit(shot));
        found |= mate->alive && mate->team == body->team && ahead > 0 && ahead < tai_length(shot) &&
                 tai_distance(offset, tai_scale(tai_unit(shot), ahead)) < LINE_OF_FIRE;
    }
    return found;
}

void lab_player_step(lab_player *player)
{
    arena_game *game = &player->match->game;
    arena_body *body = &game->bodies[player->body];
    if (!body->alive) {
        return;
    }
    const tai_vec3 goal = goal_of(player);
    const tai_vec3 move = move_toward(player, goal);
    body->controls = (arena_controls){.move = move, .aim = move, .use = true};
    choose_target(player);
    if (player->target == ARENA_NOBODY) {
        return;
    }
    const tai_vec3 shot = tai_sub(game->bodies[player->target].position, body->position);
    body->controls.use = false;
    body->controls.aim = arena_scatter(&player->random, tai_unit(shot), AIM_ERROR);
    body->controls.fire = game->time_ms >= player->target_since_ms + REACTION_MS &&
                          !would_hit_a_teammate(player, shot);
    if (player->role == LAB_GUARD && tai_distance(body->position, goal) < AT_POST) {
        const float side = game->time_ms / STRAFE_MS % 2 == 0 ? 1.0F : -1.0F;
        body->controls.move = tai_scale(tai_unit(tai_vec(-shot.y, shot.x, 0)), side);
    }
}

#include "hosts/arena/rules/crowd.h"

#include "hosts/arena/sight.h"

#include <stdlib.h>

enum { CELL_TILES = 4 };

/* A coarse grid with a list of bodies in each cell. Links are an index plus 1, and 0 ends them. */
struct arena_crowd {
    int columns, rows;
    int *first; /* by cell */
    struct entry {
        int cell, next;
    } entries[]; /* by body */
};

arena_crowd *arena_crowd_create(const arena_map *map, int slots)
{
    arena_crowd *crowd = calloc(1, sizeof *crowd + (size_t)slots * sizeof crowd->entries[0]);
    if (crowd == NULL) {
        return NULL;
    }
    crowd->columns = map->width / CELL_TILES + 1;
    crowd->rows = map->height / CELL_TILES + 1;
    crowd->first = calloc((size_t)crowd->columns * (size_t)crowd->rows, sizeof *crowd->first);
    if (crowd->first == NULL) {
        free(crowd);
        return NULL;
    }
    return crowd;
}

void arena_crowd_destroy(arena_crowd *crowd)
{
    if (crowd != NULL) {
        free(crowd->first);
        free(crowd);
    }
}

static int cell_along(float coordinate, int cells)
{
    const int cell = coordinate > 0 ? (int)coordinate / CELL_TILES : 0;
    return cell < cells ? cell : cells - 1;
}

void arena_crowd_add(arena_game *game, int body)
{
    arena_crowd *crowd = game->crowd;
    const tai_vec3 position = game->bodies[body].position;
    const int cell = cell_along(position.y, crowd->rows) * crowd->columns +
                     cell_along(position.x, crowd->columns);
    crowd->entries[body] = (struct entry){.cell = cell, .next = crowd->first[cell]};
    crowd->first[cell] = body + 1;
}

void arena_crowd_rebuild(arena_game *game)
{
    for (int i = 0; i < game->slots; i++) {
        game->crowd->first[game->crowd->entries[i].cell] = 0;
    }
    for (int i = 0; i < game->slots; i++) {
        if (game->bodies[i].alive) {
            arena_crowd_add(game, i);
        }
    }
}

void arena_crowd_near(const arena_game *game, tai_vec3 centre, float radius, arena_nearby *nearby)
{
    const arena_crowd *crowd = game->crowd;
    const int left = cell_along(centre.x - radius, crowd->columns);
    const int right = cell_along(centre.x + radius, crowd->columns);
    const int bottom = cell_along(centre.y + radius, crowd->rows);

    nearby->count = 0;
    for (int row = cell_along(centre.y - radius, crowd->rows); row <= bottom; row++) {
        for (int column = left; column <= right; column++) {
            int link = crowd->first[row * crowd->columns + column];
            for (; link != 0; link = crowd->entries[link - 1].next) {
                const arena_body *body = &game->bodies[link - 1];
                const tai_vec3 offset = tai_sub(body->position, centre);
                if (body->alive && tai_dot(offset, offset) <= radius * radius &&
                    nearby->count < ARENA_MAX_NEARBY) {
                    nearby->bodies[nearby->count++] = link - 1;
                }
            }
        }
    }
}

int arena_crowd_claimant(arena_game *game, tai_vec3 place, arena_wants *wants, const void *thing)
{
    arena_nearby nearby;
    arena_crowd_near(game, place, ARENA_REACH, &nearby);

    int claimant = ARENA_NOBODY;
    float nearest = INFINITY;
    uint32_t tied = 0;
    for (int i = 0; i < nearby.count; i++) {
        const arena_body *body = &game->bodies[nearby.bodies[i]];
        const float distance = tai_distance(body->position, place);
        if (distance > nearest || !wants(body, thing) ||
            !arena_line_clear(game->map, body->position, place)) {
            continue;
        }
        tied = distance < nearest ? 1 : tied + 1;
        nearest = distance;
        if (tied == 1 || tai_random_below(&game->random, tied) == 0) {
            claimant = nearby.bodies[i];
        }
    }
    return claimant;
}

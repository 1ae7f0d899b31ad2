#include "hosts/arena/rules/hash.h"

#include <string.h>

/* The random generator's finaliser is a good mixing function. */
static uint64_t mix(uint64_t hash, uint64_t value)
{
    tai_random mixer = {hash ^ value};
    return tai_random_bits(&mixer);
}

static uint64_t pair(uint32_t high, uint32_t low)
{
    return (uint64_t)high << 32 | low;
}

static uint64_t vector_bits(tai_vec3 v)
{
    uint32_t x;
    uint32_t y;
    memcpy(&x, &v.x, sizeof x);
    memcpy(&y, &v.y, sizeof y);
    return pair(x, y);
}

static uint64_t mix_body(uint64_t hash, const arena_body *body)
{
    hash = mix(hash, vector_bits(body->position));
    hash = mix(hash, vector_bits(body->facing));
    hash = mix(hash, pair((uint32_t)body->health, (uint32_t)body->rockets));
    return mix(hash, pair(body->ready_ms, (uint32_t)body->team));
}

uint64_t arena_hash_state(const arena_game *game)
{
    uint64_t hash = mix(game->hash, game->random.state);
    for (int i = 0; i < game->slots; i++) {
        if (game->bodies[i].alive) {
            hash = mix_body(hash, &game->bodies[i]);
        }
    }
    for (int i = 0; i < game->rocket_count; i++) {
        hash = mix(hash, vector_bits(game->rockets[i].position));
    }
    for (int i = 0; i < game->pickup_count; i++) {
        hash = mix(hash, game->pickups[i].back_ms);
    }
    for (int i = 0; i < game->objective_count; i++) {
        const arena_objective *objective = &game->objectives[i];
        hash = mix(hash, vector_bits(objective->position));
        hash = mix(hash, pair((uint32_t)objective->state, (uint32_t)objective->owner));
        hash = objective->used_ms > 0 ? mix(hash, objective->used_ms) : hash;
    }
    for (int i = 0; i < ARENA_TEAMS; i++) {
        hash = mix(hash, pair((uint32_t)game->teams[i].score, (uint32_t)game->teams[i].kills));
    }
    return hash;
}

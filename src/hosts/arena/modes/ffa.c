/* Free-for-all: a point for each other player killed. A team's score is the sum of its players',
 * by which an experiment compares two rosters. */
#include "hosts/arena/game.h"

static bool ranks_before(const arena_body *one, const arena_body *other)
{
    if (one->kills != other->kills) {
        return one->kills > other->kills;
    }
    return one->deaths != other->deaths ? one->deaths < other->deaths : one < other;
}

const arena_body *arena_next_by_rank(const arena_game *game, const arena_body *last)
{
    const arena_body *next = NULL;
    for (const arena_body *body = game->bodies; body < game->bodies + game->slots; body++) {
        if (body->present && body->team != TAI_TEAM_NONE &&
            (last == NULL || ranks_before(last, body)) &&
            (next == NULL || ranks_before(body, next))) {
            next = body;
        }
    }
    return next;
}

const arena_body *arena_leader(const arena_game *game)
{
    const arena_body *first = arena_next_by_rank(game, NULL);
    const arena_body *second = first != NULL ? arena_next_by_rank(game, first) : NULL;
    return second != NULL && second->kills == first->kills ? NULL : first;
}

static void tick(arena_game *game)
{
    arena_mode_tdm.tick(game);
}

const arena_mode arena_mode_ffa = {
    .name = "ffa", .title = "Free-for-all", .teamless = true, .tick = tick};

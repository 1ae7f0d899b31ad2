#include "hosts/arena/match.h"

#include "hosts/arena/bridge.h"
#include "hosts/arena/game.h"

#include <stdlib.h>

const arena_mode *const arena_modes[] = {&arena_mode_ctf, &arena_mode_tdm,     &arena_mode_dom,
                                         &arena_mode_br,  &arena_mode_assault, &arena_mode_bomb,
                                         &arena_mode_ffa};
const size_t arena_mode_count = sizeof arena_modes / sizeof arena_modes[0];

static tai_status set_up(arena_match *match, const arena_match_def *def, tai_error *error)
{
    static const arena_script no_script = {0};
    const arena_script *script = def->script != NULL ? def->script : &no_script;
    match->seed = def->seed;

    /* The game's luck and the bots' are separate streams. */
    tai_random seeds = {def->seed};
    arena_game_def game = {.map = def->map, .mode = def->mode, .listener = def->listener};
    game.limit_ms = (uint32_t)def->seconds * 1000;
    game.seed = tai_random_bits(&seeds);
    const uint64_t world_seed = tai_random_bits(&seeds);

    tai_status status = arena_count_players(&game, def->sides, &game.slots, error);
    if (status == TAI_OK) {
        game.slots += script->human_count + def->guests;
        status = arena_game_init(&match->game, &game, error);
    }
    if (status == TAI_OK) {
        status = arena_bridge_open(&match->bridge, &match->game, def->sides, world_seed,
                                   def->allocator, error);
    }
    if (status == TAI_OK) {
        arena_record_start(&match->bridge, def->recording);
        status = arena_humans_init(&match->humans, script, &match->bridge, error);
    }
    return status;
}

tai_status arena_match_create(const arena_match_def *def, arena_match **match, tai_error *error)
{
    *match = calloc(1, sizeof **match);
    if (*match == NULL) {
        return tai_fail(error, TAI_ERR_MEMORY, "out of memory for the match");
    }
    const tai_status status = set_up(*match, def, error);
    if (status != TAI_OK) {
        arena_match_destroy(*match);
        *match = NULL;
    }
    return status;
}

void arena_match_destroy(arena_match *match)
{
    if (match != NULL) {
        arena_humans_free(&match->humans);
        arena_bridge_close(&match->bridge);
        arena_game_free(&match->game);
        free(match);
    }
}

bool arena_match_tick(arena_match *match)
{
    if (arena_game_is_over(&match->game)) {
        arena_humans_finish(&match->humans);
        arena_record_result(&match->bridge);
        return false;
    }
    arena_humans_step(&match->humans);
    arena_bridge_step(&match->bridge);
    arena_game_tick(&match->game);
    return true;
}

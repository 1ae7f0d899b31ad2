#include "hosts/arena/rules/objectives.h"

#include "hosts/arena/rules/mode.h"

#include <stdio.h>
#include <string.h>

arena_objective *arena_objective_add(arena_game *game, const char *name, tai_objective_kind kind,
                                     tai_team owner, int tile)
{
    arena_objective *objective = &game->objectives[game->objective_count++];
    *objective = (arena_objective){.kind = kind,
                                   .owner = owner,
                                   .taker = owner,
                                   .home = arena_tile_centre(game->map, tile),
                                   .radius = ARENA_REACH};
    (void)snprintf(objective->name, sizeof objective->name, "%s", name);
    arena_objective_send_home(objective);
    return objective;
}

tai_status arena_objective_add_marked(arena_game *game, const char *name, tai_objective_kind kind,
                                      char symbol, tai_error *error)
{
    const arena_map *map = game->map;
    const int count = arena_map_count(map, symbol);
    if (count != 1) {
        return tai_fail(error, TAI_ERR_INPUT, "%s: %s needs one '%c' (%s), and the map has %d",
                        map->source, game->mode->name, symbol, name, count);
    }
    const char *mark = memchr(map->tiles, symbol, (size_t)arena_map_area(map));
    (void)arena_objective_add(game, name, kind, TAI_TEAM_NONE, (int)(mark - map->tiles));
    return TAI_OK;
}

tai_status arena_objective_add_bases(arena_game *game, const char *noun, tai_objective_kind kind,
                                     tai_error *error)
{
    for (tai_team team = TAI_TEAM_RED; team <= TAI_TEAM_BLUE; team++) {
        if (game->map->base[team] == ARENA_NO_TILE) {
            return tai_fail(error, TAI_ERR_INPUT,
                            "%s: no %s base, which %s needs; add one '%c', or play tdm",
                            game->map->source, tai_team_colour(team), game->mode->name,
                            team == TAI_TEAM_RED ? ARENA_RED_BASE : ARENA_BLUE_BASE);
        }
        char name[TAI_NAME_SIZE];
        (void)snprintf(name, sizeof name, "%s %s", tai_team_colour(team), noun);
        (void)arena_objective_add(game, name, kind, team, game->map->base[team]);
    }
    return TAI_OK;
}

void arena_objective_send_home(arena_objective *objective)
{
    objective->state = TAI_AT_HOME;
    objective->position = objective->home;
    objective->carrier = ARENA_NOBODY;
}

void arena_objective_announce(const arena_game *game, arena_event_kind kind, int body,
                              const char *deed, const arena_objective *objective)
{
    char text[TAI_TEXT_SIZE];
    (void)snprintf(text, sizeof text, "%s %s", deed, objective->name);
    arena_game_announce(game, kind, game->bodies[body].team, game->bodies[body].name, text);
}

/* Unmarked sites are chosen as a mapper would choose them: far from each other, equally far from
 * the attackers, where the defenders arrive first, and with room for a fight. Each wish is a gain
 * or a cost in steps, so a map that cannot grant them all still gets the best that it has.
 *
 * Trying every pair would take a search from every tile. In its place the sites take turns to move
 * to the tile that is best given the other, as in the double sweep for a graph's diameter. */
#include "hosts/arena/sites.h"

#include <limits.h>
#include <stdlib.h>

enum {
    UNREACHABLE = -1,
    SWEEPS = 4,
    HEAD_START_PERCENT = 60, /* the defenders' way should be at most this much of the attackers' */
    LATENESS_COST = 4,       /* for each step beyond that */
    ELBOW_ROOM = 2           /* each wall within this many tiles costs a step */
};

static const char MARKS[ARENA_SITES] = {ARENA_SITE_A, ARENA_SITE_B};

/* Each array holds steps, by tile. */
typedef struct survey {
    const arena_map *map;
    arena_flood flood;
    int *from_attackers, *from_defenders, *from_site;
} survey;

static void count_steps(survey *ways, int source, int *steps)
{
    arena_flood *flood = &ways->flood;
    arena_flood_clear(flood);
    arena_flood_add_source(flood, source);
    arena_flood_spread(flood);
    for (int tile = 0; tile < arena_map_area(ways->map); tile++) {
        steps[tile] = UNREACHABLE;
    }
    steps[source] = 0;
    for (int i = 1; i < flood->count; i++) {
        steps[flood->order[i]] = steps[arena_flood_back(flood, flood->order[i])] + 1;
    }
}

static int walls_around(const arena_map *map, int tile)
{
    const int column = tile % map->width;
    const int row = tile / map->width;
    int walls = 0;
    for (int y = row - ELBOW_ROOM; y <= row + ELBOW_ROOM; y++) {
        for (int x = column - ELBOW_ROOM; x <= column + ELBOW_ROOM; x++) {
            walls += x < 0 || x >= map->width || y < 0 || y >= map->height ||
                     arena_is_wall(map, y * map->width + x);
        }
    }
    return walls;
}

/* `other` is the other site's tile, or ARENA_NO_TILE. */
static int worth_of(const survey *ways, int tile, int other)
{
    const int attack = ways->from_attackers[tile];
    const int lateness = ways->from_defenders[tile] - attack * HEAD_START_PERCENT / 100;
    const int imbalance = other == ARENA_NO_TILE ? 0 : abs(attack - ways->from_attackers[other]);
    return ways->from_site[tile] - imbalance - (lateness > 0 ? LATENESS_COST * lateness : 0) -
           walls_around(ways->map, tile);
}

/* The best tile for a site, of those that `from_site` reaches, but for its source. */
static int best_tile(const survey *ways, int other)
{
    int best = ARENA_NO_TILE;
    int most = INT_MIN;
    for (int tile = 0; tile < arena_map_area(ways->map); tile++) {
        const int worth = ways->from_site[tile] > 0 ? worth_of(ways, tile, other) : INT_MIN;
        if (worth > most) {
            most = worth;
            best = tile;
        }
    }
    return best;
}

/* The starts are two tiles with a way between them, so there is always a tile to move to. */
static void choose(survey *ways, int defenders, int tiles[ARENA_SITES])
{
    count_steps(ways, defenders, ways->from_site);
    int latest = best_tile(ways, ARENA_NO_TILE);
    int other = ARENA_NO_TILE;
    for (int sweep = 1; sweep < SWEEPS; sweep++) {
        other = latest;
        count_steps(ways, other, ways->from_site);
        latest = best_tile(ways, other);
    }
    tiles[0] = latest < other ? latest : other;
    tiles[1] = latest < other ? other : latest;
}

static tai_status read_marks(const survey *ways, int tiles[ARENA_SITES], tai_error *error)
{
    const arena_map *map = ways->map;
    for (int site = 0; site < ARENA_SITES; site++) {
        const int count = arena_map_count(map, MARKS[site]);
        if (count != 1) {
            return tai_fail(error, TAI_ERR_INPUT,
                            "%s: bomb needs one '%c' and one '%c' (the sites) or neither, and the "
                            "map has %d '%c'",
                            map->source, MARKS[0], MARKS[1], count, MARKS[site]);
        }
        tiles[site] = arena_map_find(map, MARKS[site]);
        if (ways->from_attackers[tiles[site]] == UNREACHABLE) {
            return tai_fail(error, TAI_ERR_INPUT, "%s: walls part the site '%c' from the teams",
                            map->source, MARKS[site]);
        }
    }
    return TAI_OK;
}

static tai_status locate(survey *ways, arena_sites *sites, int attackers, int defenders,
                         tai_error *error)
{
    const arena_map *map = ways->map;
    count_steps(ways, attackers, ways->from_attackers);
    count_steps(ways, defenders, ways->from_defenders);
    if (ways->from_attackers[defenders] == UNREACHABLE) {
        return tai_fail(error, TAI_ERR_INPUT,
                        "%s: bomb needs a way between the teams, and walls part them", map->source);
    }
    if (arena_map_count(map, MARKS[0]) + arena_map_count(map, MARKS[1]) == 0) {
        choose(ways, defenders, sites->tiles);
    } else if (read_marks(ways, sites->tiles, error) != TAI_OK) {
        return TAI_ERR_INPUT;
    }
    const int to_a = ways->from_attackers[sites->tiles[0]];
    const int to_b = ways->from_attackers[sites->tiles[1]];
    count_steps(ways, sites->tiles[0], ways->from_site);
    sites->approach_steps = to_a > to_b ? to_a : to_b;
    sites->rotation_steps = ways->from_site[sites->tiles[1]];
    return TAI_OK;
}

tai_status arena_sites_find(arena_sites *sites, const arena_map *map, int attackers, int defenders,
                            tai_error *error)
{
    const size_t area = (size_t)arena_map_area(map);
    survey ways = {.map = map,
                   .from_attackers = calloc(area, sizeof(int)),
                   .from_defenders = calloc(area, sizeof(int)),
                   .from_site = calloc(area, sizeof(int))};
    const bool ready = arena_flood_init(&ways.flood, map) && ways.from_attackers != NULL &&
                       ways.from_defenders != NULL && ways.from_site != NULL;
    const tai_status status = ready ? locate(&ways, sites, attackers, defenders, error)
                                    : tai_fail(error, TAI_ERR_MEMORY, "out of memory for the map");
    arena_flood_free(&ways.flood);
    free(ways.from_attackers);
    free(ways.from_defenders);
    free(ways.from_site);
    return status;
}

#include "hosts/teeworlds/move/stands.h"

#include <stdlib.h>

enum {
    MAX_LINKS_PER_STAND = 24,
    /* Most useful leaps start near the end of a floor. Each is tried both ways. */
    END_STANDS = 2,
    LEAPS_FROM_END = 64,
    LEAPS_FROM_BRINK = 256, /* an end beside a pit, where few leaps survive */
    LEAPS_FROM_MIDDLE = 14,
    MAX_LANDINGS = 2 * LEAPS_FROM_BRINK,
    HOOK_HANDICAP_TICKS = 8, /* a jump that is nearly as quick is the better link */
    SPAWN_DRIFT_TILES = 8,
    MAX_DEAD_ENDS = 256,
    ESCAPE_SECONDS = 5, /* an unproven way out is taken to be slow */
    ESCAPE_SPEED = 100,
    NO_CELL = -1
};

typedef struct landing {
    tw_leap leap;
    int cell;
    int ticks;
    int rank; /* lower is better; no two landings share one */
} landing;

static bool is_standable(const tw_map *map, int column, int row)
{
    return column >= 0 && column < map->width && row >= 0 &&
           tw_map_tile(map, column, row) == TW_TILE_AIR &&
           tw_tile_is_wall(tw_map_tile(map, column, row + 1));
}

bool tw_stands_init(tw_stands *stands, const tw_physics *physics, const tw_air *air)
{
    const tw_map *map = physics->map;
    int standable = 0;
    for (int row = 0; row < map->height; row++) {
        for (int column = 0; column < map->width; column++) {
            standable += is_standable(map, column, row) ? 1 : 0;
        }
    }
    const size_t capacity = (size_t)tw_clamp(standable, 1, TW_MAX_STANDS);
    *stands = (tw_stands){
        .physics = physics,
        .air = air,
        .number_at = calloc((size_t)map->width * (size_t)map->height, sizeof(uint16_t)),
        .stands = calloc(capacity, sizeof(tw_stand)),
        .nodes = calloc(capacity, sizeof(tai_node)),
        .links = calloc(capacity * MAX_LINKS_PER_STAND, sizeof(tai_link)),
        .leaps = calloc(capacity * MAX_LINKS_PER_STAND, sizeof(tw_leap)),
        .capacity = (int)capacity,
    };
    return stands->number_at != NULL && stands->stands != NULL && stands->nodes != NULL &&
           stands->links != NULL && stands->leaps != NULL;
}

void tw_stands_free(tw_stands *stands)
{
    free(stands->number_at);
    free(stands->stands);
    free(stands->nodes);
    free(stands->links);
    free(stands->leaps);
}

/* A body may hang over an edge, held up by one corner. */
static int cell_under(const tw_map *map, const tw_body *body)
{
    static const float offsets[] = {0, -TW_BODY_SIZE / 2.0F, TW_BODY_SIZE / 2.0F};
    const int row = tw_tile_of(body->position.y);
    for (size_t i = 0; i < sizeof offsets / sizeof *offsets; i++) {
        const int column = tw_tile_of(body->position.x + offsets[i]);
        if (is_standable(map, column, row)) {
            return tw_map_cell(map, column, row);
        }
    }
    return NO_CELL;
}

int tw_stand_under(const tw_stands *stands, const tw_body *body)
{
    const tw_map *map = stands->physics->map;
    const int cell = tw_body_grounded(body, map) ? cell_under(map, body) : NO_CELL;
    return cell == NO_CELL ? TW_NO_STAND : stands->number_at[cell] - 1;
}

static bool beside_hazard(const tw_stands *stands, int column, int row)
{
    const tw_map *map = stands->physics->map;
    return stands->air[tw_map_cell(map, column, row)].near_death ||
           stands->air[tw_map_cell(map, column - 1, row)].over_death ||
           stands->air[tw_map_cell(map, column + 1, row)].over_death;
}

/* The stand at a standable cell, whose whole floor is added if it is new and there is room. */
static int discover(tw_stands *stands, int cell)
{
    if (stands->number_at[cell] != 0) {
        return stands->number_at[cell] - 1;
    }
    const tw_map *map = stands->physics->map;
    const int row = cell / map->width;
    int left = cell % map->width;
    int right = left;
    while (is_standable(map, left - 1, row)) {
        left--;
    }
    while (is_standable(map, right + 1, row)) {
        right++;
    }
    const int first = stands->count;
    const int last = first + right - left;
    for (int column = left; column <= right && last < stands->capacity; column++) {
        const int here = tw_map_cell(map, column, row);
        const tw_vec position = tw_add(tw_map_centre(map, here), (tw_vec){0, 1});
        stands->stands[stands->count] = (tw_stand){position, first, last, 0, 0, false};
        stands->nodes[stands->count] = (tai_node){
            tw_to_core(position), beside_hazard(stands, column, row) ? TAI_NODE_NO_STOP : 0};
        stands->number_at[here] = (uint16_t)++stands->count;
    }
    return stands->number_at[cell] - 1;
}

/* The stand on which a straight fall from a point ends. */
static int discover_below(tw_stands *stands, tw_vec from)
{
    const tw_map *map = stands->physics->map;
    const int column = tw_tile_of(from.x);
    for (int row = tw_tile_of(from.y);
         row < map->height && tw_map_tile(map, column, row) == TW_TILE_AIR; row++) {
        if (is_standable(map, column, row)) {
            return discover(stands, tw_map_cell(map, column, row));
        }
    }
    return TW_NO_STAND;
}

/* For a spawn over a pit, from which bodies steer aside. */
static void discover_beside(tw_stands *stands, tw_vec from)
{
    for (int tiles = -SPAWN_DRIFT_TILES; tiles <= SPAWN_DRIFT_TILES; tiles++) {
        const tw_vec aside = {from.x + (float)(tiles * TW_TILE_SIZE), from.y};
        if (tw_map_line_clear(stands->physics->map, from, aside)) {
            discover_below(stands, aside);
        }
    }
}

void tw_stands_seed(tw_stands *stands)
{
    const tw_map *map = stands->physics->map;
    for (int i = 0; i < map->entity_count; i++) {
        const tw_entity entity = map->entities[i];
        if (entity.kind > TW_ENTITY_FLAG_BLUE) {
            continue;
        }
        const int stand = discover_below(stands, entity.position);
        if (stand == TW_NO_STAND) {
            discover_beside(stands, entity.position);
        } else if (entity.kind <= TW_ENTITY_SPAWN_BLUE) {
            stands->nodes[stand].flags |= TAI_NODE_NO_STOP;
        }
    }
    for (int stand = 0; stand < stands->count; stand++) {
        stands->stands[stand].leads_back = true;
    }
}

/* Its cell is NO_CELL if the leap fails. */
static landing try_leap(const tw_stands *stands, tw_leap leap, tw_vec from)
{
    tw_controls controls[TW_LEAP_MAX_TICKS];
    tw_body body = {.position = from};
    const int ticks = tw_leap_play(leap, &body, stands->physics, controls);
    return (landing){leap, ticks > 0 ? cell_under(stands->physics->map, &body) : NO_CELL, ticks, 0};
}

/* Mirrored stands of a symmetrical map try mirrored leaps, so both teams get much the same graph.
 */
static int try_leaps(const tw_stands *stands, int from, landing landings[MAX_LANDINGS])
{
    const tw_stand *stand = &stands->stands[from];
    const int from_end = tw_clamp(from - stand->floor_first, 0, stand->floor_last - from);
    int count = 2 * (from_end < END_STANDS ? LEAPS_FROM_END : LEAPS_FROM_MIDDLE);
    if (from_end == 0 &&
        beside_hazard(stands, tw_tile_of(stand->position.x), tw_tile_of(stand->position.y))) {
        count = 2 * LEAPS_FROM_BRINK;
    }
    tai_random random = {(uint64_t)stand->position.y << 32 | (uint64_t)from_end};
    for (int i = 0; i < count; i++) {
        const tw_leap leap =
            i % 2 == 0 ? tw_leap_invent(&random) : tw_leap_mirrored(landings[i - 1].leap);
        landings[i] = try_leap(stands, leap, stand->position);
        const int handicap = tw_leap_kind(leap) == TAI_LINK_GRAPPLE ? HOOK_HANDICAP_TICKS : 0;
        landings[i].rank = (landings[i].ticks + handicap) * MAX_LANDINGS + i;
    }
    return count;
}

static int by_rank(const void *a, const void *b)
{
    return ((const landing *)a)->rank - ((const landing *)b)->rank;
}

static bool floor_is_linked(const tw_stands *stands, const tw_stand *from, int cell)
{
    if (stands->number_at[cell] == 0) {
        return false;
    }
    const int floor = stands->stands[stands->number_at[cell] - 1].floor_first;
    for (int link = from->first_link; link < stands->link_count; link++) {
        if (stands->stands[stands->links[link].to].floor_first == floor) {
            return true;
        }
    }
    return from->floor_first == floor;
}

static bool on_one_floor(const tw_map *map, int cell, int other)
{
    const int row = cell / map->width;
    if (other / map->width != row) {
        return false;
    }
    while (cell != other && is_standable(map, cell % map->width, row)) {
        cell += cell < other ? 1 : -1;
    }
    return cell == other;
}

/* True if the leap ends on the same floor when it starts a little to either side. */
static bool is_reliable(const tw_stands *stands, tw_vec from, const landing *tried)
{
    for (int side = -1; side <= 1; side += 2) {
        const tw_vec start = {from.x + (float)(side * TW_TAKE_OFF_TOLERANCE), from.y};
        const int cell = try_leap(stands, tried->leap, start).cell;
        if (cell == NO_CELL || !on_one_floor(stands->physics->map, cell, tried->cell)) {
            return false;
        }
    }
    return true;
}

static void add_link(tw_stands *stands, int to, float ticks, tai_link_kind kind)
{
    stands->links[stands->link_count++] =
        (tai_link){(uint32_t)stands->linked, (uint32_t)to, ticks / TW_TICKS_PER_SECOND, kind};
    stands->stands[stands->linked].link_count++;
}

/* Where the hook has something to hold, a body goes faster than it can run. */
static float running_speed(const tw_stands *stands, const tw_stand *stand)
{
    const tw_tuning *tuning = &stands->physics->tuning;
    const bool anchored =
        stands->air[tw_map_cell_at(stands->physics->map, stand->position)].anchored;
    return anchored ? tw_max(tuning->hook_drag_speed, tuning->ground_speed) : tuning->ground_speed;
}

/* Besides walks to its neighbours, a stand keeps its quickest reliable leap to each floor. */
int tw_stands_link_next(tw_stands *stands)
{
    const int from = stands->linked;
    tw_stand *stand = &stands->stands[from];
    stand->first_link = stands->link_count;
    for (int to = from - 1; to <= from + 1; to += 2) {
        if (to >= stand->floor_first && to <= stand->floor_last) {
            add_link(stands, to, TW_TILE_SIZE / running_speed(stands, stand), TAI_LINK_WALK);
        }
    }
    landing landings[MAX_LANDINGS];
    const int count = try_leaps(stands, from, landings);
    qsort(landings, (size_t)count, sizeof *landings, by_rank);
    for (int i = 0; i < count && stand->link_count < MAX_LINKS_PER_STAND; i++) {
        const landing *tried = &landings[i];
        if (tried->cell == NO_CELL || floor_is_linked(stands, stand, tried->cell) ||
            !is_reliable(stands, stand->position, tried)) {
            continue;
        }
        const int to = discover(stands, tried->cell);
        if (to != TW_NO_STAND) {
            stands->leaps[stands->link_count] = tried->leap;
            add_link(stands, to, (float)tried->ticks, tw_leap_kind(tried->leap));
        }
    }
    stands->linked++;
    return count;
}

static bool *leads_back(const tw_stands *stands, uint32_t stand)
{
    return &stands->stands[stands->stands[stand].floor_first].leads_back;
}

static void mark_ways_back(const tw_stands *stands)
{
    for (bool changed = true; changed;) {
        changed = false;
        for (const tai_link *link = stands->links; link < stands->links + stands->link_count;
             link++) {
            if (!*leads_back(stands, link->from) && *leads_back(stands, link->to)) {
                *leads_back(stands, link->from) = changed = true;
            }
        }
    }
}

int tw_stand_nearest(const tw_stands *stands, tw_vec point)
{
    int nearest = TW_NO_STAND;
    float least = INFINITY;
    for (int stand = 0; stand < stands->count; stand++) {
        const float distance = tw_distance(point, stands->stands[stand].position);
        if (distance < least && *leads_back(stands, (uint32_t)stand)) {
            least = distance;
            nearest = stand;
        }
    }
    return nearest;
}

/* Every stand was found from one that leads back, so there is a nearest. */
static tai_link way_out(const tw_stands *stands, int from)
{
    const tw_vec start = stands->stands[from].position;
    const int to = tw_stand_nearest(stands, start);
    return (tai_link){.from = (uint32_t)from,
                      .to = (uint32_t)to,
                      .kind = TAI_LINK_GRAPPLE,
                      .seconds = ESCAPE_SECONDS +
                                 tw_distance(start, stands->stands[to].position) / ESCAPE_SPEED};
}

void tw_stands_link_dead_ends(tw_stands *stands)
{
    mark_ways_back(stands);
    const int most =
        tw_clamp(stands->link_count + MAX_DEAD_ENDS, 0, stands->capacity * MAX_LINKS_PER_STAND);
    for (int first = 0; first < stands->count && stands->link_count < most;
         first = stands->stands[first].floor_last + 1) {
        if (!stands->stands[first].leads_back) {
            stands->links[stands->link_count++] = way_out(stands, first);
        }
    }
}

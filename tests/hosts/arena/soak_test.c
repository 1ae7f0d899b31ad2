/* One world that lives through many maps and modes, as a server's does, while humans come, give
 * orders and go. TEAMAI_SOAK_HOURS sets the length of the soak in game time. */
#include "hosts/arena/bridge.h"
#include "hosts/arena/fixture.h"

#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>

#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#include <sanitizer/allocator_interface.h>
#define HEAP_IN_USE() __sanitizer_get_current_allocated_bytes()
#endif
#endif
#ifndef HEAP_IN_USE
#define HEAP_IN_USE() (mallinfo2().uordblks + mallinfo2().hblkhd)
#endif

enum { TEAM_SIZE = 6, HUMANS = 4, SLOTS = 2 * TEAM_SIZE + HUMANS, MAPS = 4 };

static const char *const NAMES[HUMANS] = {"Ana", "[x]B\"o;\\%s", "\x1B[2J\n<b>", "Vesna"};
static const char *const LINES[] = {
    "follow me",       "hold",      "all hold",     "all follow me", "attack", "defenders attack",
    "all defend",      "v roam",    "all dismiss",  "status",        "help",   "Odo status",
    "attack the ball", "%s%n;\"\\", "good game all"};

typedef struct server {
    arena_map maps[MAPS];
    arena_game game;
    arena_bridge bridge;
    int humans[HUMANS]; /* their bodies, or ARENA_NOBODY */
    tai_random random;
    int changes, joins, orders, score;
} server;

static uint32_t roll(server *self, size_t sides)
{
    return tai_random_below(&self->random, (uint32_t)sides);
}

static void start_game(server *self, uint32_t limit_ms)
{
    /* Map and mode both change each time, and every map meets every mode. */
    const int map = self->changes % MAPS;
    const arena_game_def def = {.map = &self->maps[map],
                                .mode =
                                    arena_modes[(self->changes / MAPS + map) % arena_mode_count],
                                .seed = tai_random_bits(&self->random),
                                .limit_ms = limit_ms,
                                .slots = SLOTS};
    cr_assert_eq(arena_game_init(&self->game, &def, NULL), TAI_OK);
}

static void open_server(server *self, const char *const grids[MAPS], uint32_t limit_ms)
{
    *self = (server){.humans = {ARENA_NOBODY, ARENA_NOBODY, ARENA_NOBODY, ARENA_NOBODY}};
    for (int i = 0; i < MAPS; i++) {
        self->maps[i] = open_map(grids[i]);
    }
    start_game(self, limit_ms);
    const arena_side sides[] = {{NULL, TEAM_SIZE}, {NULL, TEAM_SIZE}};
    cr_assert_eq(arena_bridge_open(&self->bridge, &self->game, sides, 1, (tai_allocator){0}, NULL),
                 TAI_OK);
}

static void close_server(server *self)
{
    arena_bridge_close(&self->bridge);
    arena_game_free(&self->game);
    for (int i = 0; i < MAPS; i++) {
        arena_map_free(&self->maps[i]);
    }
}

/* Everyone keeps a seat, and the world keeps their squads and orders. */
static void change_map(server *self)
{
    arena_game old = self->game;
    self->changes++;
    start_game(self, old.limit_ms);
    for (int i = 0; i < SLOTS; i++) {
        cr_assert_eq(arena_game_join(&self->game, old.bodies[i].name, old.bodies[i].team), i);
    }
    for (int i = 0; i < SLOTS; i++) {
        self->game.bodies[i].present = old.bodies[i].present;
    }
    arena_game_free(&old);

    arena_bridge *bridge = &self->bridge;
    free(bridge->items);
    bridge->items = calloc(self->game.pickup_count + 1, sizeof *bridge->items);
    bridge->answered_until_ms[0] = bridge->answered_until_ms[1] = 0;
    cr_assert_eq(
        tai_world_set_map(bridge->world, self->game.map->name, self->game.mode->name, NULL),
        TAI_OK);
    cr_assert_eq(arena_describe(bridge, NULL), TAI_OK);
}

static void act(server *self, int human)
{
    int *body = &self->humans[human];
    if (*body == ARENA_NOBODY) {
        const tai_team team = (tai_team)((int)roll(self, 3) - 1);
        *body = arena_bridge_add_human(&self->bridge, NAMES[human], team);
        cr_assert_neq(*body, ARENA_NOBODY);
        self->joins++;
    } else if (roll(self, 12) == 0) {
        arena_bridge_remove_human(&self->bridge, *body);
        *body = ARENA_NOBODY;
    } else if (roll(self, 2) == 0) {
        const char *line = LINES[roll(self, sizeof LINES / sizeof *LINES)];
        self->orders += arena_bridge_say(&self->bridge, *body, line) == TAI_OK;
    } else {
        const tai_vec3 way = tai_vec((float)roll(self, 3) - 1, (float)roll(self, 3) - 1, 0);
        self->game.bodies[*body].controls =
            (arena_controls){.move = way, .aim = way, .fire = roll(self, 4) == 0};
    }
}

/* A human acts once in `calm` ticks. */
static void play_map(server *self, uint32_t calm)
{
    while (self->game.time_ms < self->game.limit_ms) {
        if (roll(self, calm) == 0) {
            act(self, (int)roll(self, HUMANS));
        }
        arena_bridge_step(&self->bridge);
        arena_game_tick(&self->game);
    }
    self->score += self->game.teams[0].score + self->game.teams[1].score;
    for (tai_team team = TAI_TEAM_RED; team <= TAI_TEAM_BLUE; team++) {
        tai_team_info info = {.size = sizeof info};
        cr_assert_eq(tai_team_get(self->bridge.world, team, &info), TAI_OK);
        int bodies = 0;
        for (int i = 0; i < SLOTS; i++) {
            bodies += self->game.bodies[i].present && self->game.bodies[i].team == team;
        }
        cr_assert_eq(info.bot_count + info.human_count, bodies);
    }
}

/* Plays rounds of every map in every mode, and weighs the heap after each. */
static void soak(server *self, int rounds, uint32_t calm)
{
    size_t least = SIZE_MAX;
    size_t most = 0;
    for (int round = 0; round < rounds; round++) {
        for (size_t i = 0; i < MAPS * arena_mode_count; i++) {
            play_map(self, calm);
            change_map(self);
        }
        const size_t heap = HEAP_IN_USE();
        least = heap < least ? heap : least;
        most = heap > most ? heap : most;
    }
    cr_log_info("%d maps, %d joins, %d orders, %d points; the heap held %zu to %zu bytes",
                self->changes, self->joins, self->orders, self->score, least, most);
    cr_expect(self->joins > HUMANS && self->orders > 0);
    cr_expect_leq(most, least + least / 20);
}

Test(arena_soak, five_hundred_map_changes_keep_memory_flat)
{
    static const char *const grids[MAPS] = {"rR.1.o.2.Bb\n...+...w...", "rR1o2Bb\n.......",
                                            "r.1.o.2.b\nR.#.w.#.B", "rR.2\no+..\n1.Bb"};
    server self;
    open_server(&self, grids, 10 * ARENA_TICK_MS);
    soak(&self, 25, 2);
    close_server(&self);
}

Test(arena_soak, hours_of_play_keep_memory_flat, .timeout = 7200)
{
    static const char *const grids[MAPS] = {"lanes", "field", "rooms", "citadel"};
    const char *hours = getenv("TEAMAI_SOAK_HOURS");
    /* With maps of three minutes, a round is an hour. Unasked, it plays two short rounds. */
    const int rounds = hours != NULL ? (int)strtol(hours, NULL, 10) : 2;
    cr_assert_geq(rounds, 2, "TEAMAI_SOAK_HOURS takes a whole number from 2 up");
    server self;
    open_server(&self, grids, hours != NULL ? 180000 : 6000);
    soak(&self, rounds, 25);
    close_server(&self);
}

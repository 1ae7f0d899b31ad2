/* A game library that sends a lone bot to every item of a Quake II map in turn, on a real server,
 * prints which it touched, and quits. `quake2_benchmark reach` runs it. TEAMAI_GAME is the real
 * game library and TEAMAI_SEED orders the items. `+set tour_trace 1` prints every frame.
 *
 * To the core, each item is a neutral point to take, and one at a time is in play. */
#include "base/stuck_meter.h"
#include "common/folder_store.h"
#include "hosts/quake2/entities.h"
#include "hosts/quake2/navigation.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_ITEMS = 512, FRAMES_PER_ITEM = 600, SETTLING_FRAMES = 30 };

typedef struct stop {
    char class[Q2_WORD_SIZE];
    tai_vec3 position;
    tai_objective_id point;
} stop;

static struct {
    q2_engine engine;
    q2_game *game;
    q2_game real;
    int frames;

    tai_shooter *shooter;
    tai_world *world;
    q2_navigation navigation;
    bool alive;
    tai_stuck_meter stuck;
    int deaths;
    stop stops[MOST_ITEMS];
    int stop_count;
} tour;

static q2_edict *body(void)
{
    return q2_edict_at(tour.game, 1);
}

static void list_items(const char *entities)
{
    for (q2_entity_keys entity;
         q2_entity_next(&entities, &entity) && tour.stop_count < MOST_ITEMS;) {
        stop *next = &tour.stops[tour.stop_count];
        q2_entity_string(entity, "classname", next->class, sizeof next->class);
        next->position = q2_entity_vector(entity, "origin");
        tour.stop_count += q2_is_item_class(next->class);
    }
}

/* Moves the stop to where its item has dropped. False if the game has removed the item. */
static bool settle(stop *place)
{
    for (int i = 1; i < tour.game->edict_count; i++) {
        const q2_edict *item = q2_edict_at(tour.game, i);
        const float drop = place->position.z - item->state.origin.z;
        if (item->in_use && item->solid == Q2_SOLID_TRIGGER && item->state.models[0] != 0 &&
            tai_distance_2d(item->state.origin, place->position) < 1 && drop > -16 && drop < 2000) {
            place->position = item->state.origin;
            return true;
        }
    }
    return false;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): the type is the library's */
static int join(void *user, tai_team team, char name[TAI_NAME_SIZE])
{
    (void)user, (void)team, (void)name;
    char userinfo[Q2_USERINFO_SIZE] = "\\name\\Tourist\\skin\\male/grunt\\hand\\2";
    tour.real.client_connect(body(), userinfo);
    tour.real.client_begin(body());
    if (body()->solid == Q2_SOLID_NOT) {
        tour.real.client_command(body());
    }
    return 0;
}

static void leave(void *user, int slot)
{
    (void)user, (void)slot;
    tour.real.client_disconnect(body());
}

static void spawn_entities(const char *map, const char *entities, const char *spawn_point)
{
    tour.real.spawn_entities(map, entities, spawn_point);
    list_items(entities);
    tai_world_def world;
    tai_world_def_init(&world, sizeof world);
    world.max_objectives = MOST_ITEMS;
    static const char orders[] = "[team]\nsize = 1\norders = freelance\n";
    char *cache = getenv("TEAMAI_CACHE");
    const tai_nav3d_game game = q2_navigation_start(&tour.navigation, &tour.engine, tour.game);
    const tai_nav3d_physics physics = q2_navigation_physics(&tour.navigation);
    const tai_shooter_def def = {.size = sizeof def,
                                 .world = &world,
                                 .physics = &physics,
                                 .game = &game,
                                 .user = cache,
                                 .add_bot = join,
                                 .remove_bot = leave,
                                 .load_cache = cache ? folder_store_load : NULL,
                                 .save_cache = cache ? folder_store_save : NULL,
                                 .repeatable = true};
    tai_roster *roster;
    tai_error error;
    if (tai_shooter_create(&def, &tour.shooter, &error) != TAI_OK ||
        tai_roster_parse(orders, strlen(orders), "tour", NULL, &roster, &error) != TAI_OK ||
        tai_shooter_set_map(tour.shooter, map, "dom", NULL, &error) != TAI_OK) {
        tour.engine.error("%s", error.message);
        return;
    }
    tour.world = tai_shooter_world(tour.shooter);
    tai_shooter_set_bot_teams(tour.shooter, 1);
    tai_shooter_set_roster(tour.shooter, TAI_TEAM_RED, roster);
    q2_navigation_describe(&tour.navigation, tour.shooter, entities);
}

static void trace_frame(const tai_intent *intent, const q2_commands *commands)
{
    tai_vec3 trail[2] = {{0, 0, 0}, {0, 0, 0}};
    const int count = tai_shooter_path_ahead(tour.shooter, 0, trail, 2);
    const tai_vec3 at = body()->state.origin;
    const q2_move_state *state = &body()->client->state.move;
    tour.engine.print_console("  feet %5d %5d %5d  velocity %4d %4d %4d  flags %2d  link %d  up "
                              "%4d  route(%d) %d %d %d > %d %d %d\n",
                              (int)at.x, (int)at.y, (int)at.z - 24, state->velocity[0] / 8,
                              state->velocity[1] / 8, state->velocity[2] / 8, state->flags,
                              intent->moving ? (int)intent->link : -1, commands->list[0].up, count,
                              (int)trail[0].x, (int)trail[0].y, (int)trail[0].z, (int)trail[1].x,
                              (int)trail[1].y, (int)trail[1].z);
}

static void play_frame(int frame)
{
    const bool alive = body()->client->state.move.type == Q2_PM_NORMAL;
    const tai_shooter_body own =
        alive ? q2_body_of(body()) : (tai_shooter_body){.size = sizeof own};
    tour.deaths += tour.alive && !alive;
    tour.alive = alive;
    tai_shooter_report_body(tour.shooter, 0, &own);
    tai_shooter_step(tour.shooter, Q2_FRAME_MS);

    q2_commands commands = {
        .list = {{.msec = Q2_FRAME_MS, .buttons = frame % 2 ? Q2_BUTTON_ATTACK : 0}}, .count = 1};
    if (alive) {
        tai_intent intent = {.size = sizeof intent};
        tai_shooter_input input = {.size = sizeof input};
        tai_bot_intent(tour.world, tai_shooter_player_in(tour.shooter, 0)->id, &intent);
        tai_shooter_drive(tour.shooter, 0, &input);
        commands = q2_commands_of(&input, body());
        tai_stuck_meter_update(&tour.stuck, own.feet, intent.moving, 32, Q2_FRAME_MS);
        if (tour.engine.cvar("tour_trace", "0", 0)->value != 0) {
            trace_frame(&intent, &commands);
        }
    }
    for (int i = 0; i < commands.count; i++) {
        tour.real.client_think(body(), &commands.list[i]);
    }
    tour.real.run_frame();
}

static void set_in_play(const stop *place, bool in_play)
{
    const tai_objective_facts facts = {
        .size = sizeof facts, .owner = TAI_TEAM_NONE, .disabled = !in_play};
    tai_objective_report(tour.world, place->point, &facts);
}

/* How many frames it took to touch the item, or FRAMES_PER_ITEM. */
static int visit(const stop *place)
{
    const tai_box item = tai_box_grown((tai_box){place->position, place->position}, 16);
    set_in_play(place, true);
    int frame = 0;
    while (frame < FRAMES_PER_ITEM &&
           !(body()->client->state.move.type == Q2_PM_NORMAL &&
             tai_boxes_meet(item, (tai_box){body()->abs_min, body()->abs_max}))) {
        play_frame(frame++);
    }
    set_in_play(place, false);
    return frame;
}

static void run_tour(void)
{
    const char *seed = getenv("TEAMAI_SEED");
    tai_random random = {seed ? strtoull(seed, NULL, 10) : 0};
    int count = 0;
    for (int i = 0; i < tour.stop_count; i++) {
        stop place = tour.stops[i];
        if (settle(&place)) {
            const tai_objective_def point = {.size = sizeof point,
                                             .name = place.class,
                                             .kind = TAI_OBJECTIVE_HOLD,
                                             .owner = TAI_TEAM_NONE,
                                             .position = place.position,
                                             .radius = 8};
            tai_objective_add(tour.world, &point, &place.point, NULL);
            set_in_play(&place, false);
            /* To the survey it is what it is in a match. */
            const bool is_flag = strncmp(place.class, "item_flag_team", 14) == 0;
            const tai_nav3d_entity item = {.size = sizeof item,
                                           .kind = is_flag ? TAI_NAV3D_OBJECTIVE : TAI_NAV3D_ITEM,
                                           .point = place.position};
            tai_shooter_add_entity(tour.shooter, &item, NULL);
            const uint32_t turn = tai_random_below(&random, (uint32_t)count + 1);
            tour.stops[count++] = tour.stops[turn];
            tour.stops[turn] = place;
        }
    }
    tai_shooter_step(tour.shooter, Q2_FRAME_MS); /* which surveys the map, and adds the bot */
    int reached = 0;
    int frames = 0;
    for (int i = 0; i < count; i++) {
        const stop *place = &tour.stops[i];
        const int took = visit(place);
        reached += took < FRAMES_PER_ITEM;
        frames += took < FRAMES_PER_ITEM ? took : 0;
        tour.engine.print_console("tour: %s %s at %d %d %d after %d ms\n",
                                  took < FRAMES_PER_ITEM ? "reached" : "missed", place->class,
                                  (int)place->position.x, (int)place->position.y,
                                  (int)place->position.z, took * Q2_FRAME_MS);
    }
    tour.engine.print_console("teamai: result frames count=%d\n", frames);
    tai_shooter_info chart = {.size = sizeof chart};
    tai_shooter_get(tour.shooter, &chart);
    tour.engine.print_console("teamai: result tour items=%d reached=%d travel_ms=%d deaths=%d "
                              "stuck_ms=%d nodes=%u links=%u\n",
                              count, reached, frames * Q2_FRAME_MS, tour.deaths,
                              (int)tour.stuck.stuck_ms, chart.node_count, chart.link_count);
}

static void run_frame(void)
{
    tour.real.run_frame();
    if (++tour.frames == SETTLING_FRAMES) {
        run_tour();
        tour.engine.queue_command("quit\n");
    }
}

/* There are no network clients, so what the game sends goes nowhere. */

static void drop_number(int value)
{
    (void)value;
}

static void drop_text(const char *text)
{
    (void)text;
}

static void drop_vector(const tai_vec3 *vector)
{
    (void)vector;
}

static void drop_unicast(q2_edict *to, q2_bool reliable)
{
    (void)to, (void)reliable;
}

static void drop_print(q2_edict *to, q2_print_level level, const char *format, ...)
{
    (void)to, (void)level, (void)format;
}

static void drop_centre(q2_edict *to, const char *format, ...)
{
    (void)to, (void)format;
}

/* The only command is the bot's, to join a team in CTF. */
static char *word_of_command(int index)
{
    static char words[2][8] = {"team", "red"};
    return words[index > 0];
}

static char *rest_of_command(void)
{
    return word_of_command(1);
}

TAI_API q2_entry_point GetGameAPI;

q2_game *GetGameAPI(const q2_engine *engine)
{
    static q2_engine muted;
    tour.engine = muted = *engine;
    muted.write_char = muted.write_byte = muted.write_short = muted.write_long = drop_number;
    muted.write_string = drop_text;
    muted.write_position = muted.write_direction = drop_vector;
    muted.unicast = drop_unicast;
    muted.print_client = drop_print;
    muted.print_centre = drop_centre;
    muted.argv = word_of_command;
    muted.args = rest_of_command;

    const char *path = getenv("TEAMAI_GAME");
    void *library = dlopen(path ? path : "baseq2/game.real.so", RTLD_NOW);
    void *symbol = library ? dlsym(library, "GetGameAPI") : NULL;
    if (!symbol) {
        engine->error("TEAMAI_GAME must be the path of a game library");
        return NULL;
    }
    q2_entry_point *entry;
    memcpy(&entry, &symbol, sizeof entry);
    tour.game = entry(&muted);
    tour.real = *tour.game;
    tour.game->spawn_entities = spawn_entities;
    tour.game->run_frame = run_frame;
    return tour.game;
}

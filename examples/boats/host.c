#include "host.h"

#include <stdio.h>
#include <string.h>

enum { CELLS = COLUMNS * ROWS, NEIGHBOURS = 8 };

static const float GUN_HEARD_FROM = 300;
static const float FULL_RUDDER_AT = 0.25F; /* radians off course */

/* Once: describe the game and its map. */

static bool line_clear(void *user, tai_vec3 from, tai_vec3 to)
{
    (void)user;
    return game_line_clear(from, to);
}

/* A node for each cell of water, linked to the neighbours that a boat reaches without cutting a
 * corner. Routes and guard posts are derived from this. */
static tai_status describe_waters(tai_world *world, tai_error *error)
{
    static tai_node nodes[CELLS];
    static tai_link links[CELLS * NEIGHBOURS];
    static uint32_t node_of[ROWS][COLUMNS];
    tai_graph_def graph = {.size = sizeof graph, .nodes = nodes, .links = links};
    for (int cell = 0; cell < CELLS; cell++) {
        const int column = cell % COLUMNS;
        const int row = cell / COLUMNS;
        if (!game_is_water(column, row)) {
            continue;
        }
        const uint32_t node = node_of[row][column] = graph.node_count++;
        nodes[node] = (tai_node){.position = game_cell_centre(column, row)};

        static const int earlier[NEIGHBOURS / 2][2] = {{-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
        for (int i = 0; i < NEIGHBOURS / 2; i++) {
            const int x = column + earlier[i][0];
            const int y = row + earlier[i][1];
            if (game_is_water(x, y) && game_is_water(x, row) && game_is_water(column, y)) {
                const uint32_t other = node_of[y][x];
                const float seconds =
                    tai_distance(nodes[node].position, nodes[other].position) / TOP_SPEED;
                links[graph.link_count++] = (tai_link){node, other, seconds, TAI_LINK_WALK};
                links[graph.link_count++] = (tai_link){other, node, seconds, TAI_LINK_WALK};
            }
        }
    }
    return tai_world_set_graph(world, &graph, error);
}

static tai_status describe_map(host *self, tai_error *error)
{
    static const char *const names[SIDES] = {"red buoy", "blue buoy"};
    tai_status status = tai_world_set_map(self->world, "skerries", "ctf", error);
    for (int side = 0; side < SIDES && status == TAI_OK; side++) {
        const tai_objective_def def = {.size = sizeof def,
                                       .name = names[side],
                                       .kind = TAI_OBJECTIVE_CARRY,
                                       .owner = (tai_team)side,
                                       .position = self->sea->buoys[side].mooring,
                                       .radius = REACH};
        status = tai_objective_add(self->world, &def, &self->buoys[side], error);
    }
    for (int i = 0; i < self->sea->crate_count && status == TAI_OK; i++) {
        const tai_item_def def = {.size = sizeof def,
                                  .kind = TAI_ITEM_HEALTH,
                                  .position = self->sea->crates[i].position,
                                  .amount = FULL_HULL,
                                  .respawn_ms = CRATE_MS};
        status = tai_item_add(self->world, &def, &self->crates[i], error);
    }
    return status == TAI_OK ? describe_waters(self->world, error) : status;
}

tai_status host_open(host *self, game *sea, const char *roster, tai_error *error)
{
    *self = (host){.sea = sea};
    tai_world_def def;
    tai_world_def_init(&def, sizeof def);
    def.max_players = MAX_BOATS;
    def.space = TAI_SPACE_TOP_DOWN;
    def.run_speed = TOP_SPEED;
    def.body_radius = BOAT_RADIUS;
    def.full_health = FULL_HULL;
    def.line_clear = line_clear;
    const tai_weapon_def gun = {.size = sizeof gun,
                                .name = "gun",
                                .rating = 0.7F,
                                .best_range = SHELL_RANGE / 2,
                                .max_range = SHELL_RANGE,
                                .projectile_speed = SHELL_SPEED};
    if (tai_world_create(&def, &self->world, error) != TAI_OK ||
        tai_world_set_weapon(self->world, 0, &gun, error) != TAI_OK ||
        tai_roster_parse(roster, strlen(roster), "roster", self->world, &self->roster, error) !=
            TAI_OK) {
        return error->status;
    }
    for (tai_team team = TAI_TEAM_RED; team <= TAI_TEAM_BLUE; team++) {
        tai_team_set_roster(self->world, team, self->roster);
        tai_team_set_fill(self->world, team, TAI_FILL_ROSTER);
    }
    tai_world_set_bot_limit(self->world, MAX_BOATS - 1); /* a boat stays free for a person */
    return describe_map(self, error);
}

static bool write_to_file(void *file, const void *bytes, size_t count)
{
    return fwrite(bytes, 1, count, file) == count;
}

/* The page draws the waters from the graph, so the map needs no description. */
tai_status host_record(host *self, FILE *file, tai_error *error)
{
    const tai_recorder_def def = {
        .size = sizeof def, .game = "Gunboats", .write = write_to_file, .user = file};
    return tai_recorder_create(&def, self->world, NULL, &self->recorder, error);
}

void host_close(host *self)
{
    if (!tai_recorder_destroy(self->recorder)) {
        (void)fputs("teamai: the recording was cut short\n", stderr);
    }
    tai_world_destroy(self->world);
    tai_roster_destroy(self->roster);
}

/* As they happen: people. */

tai_status host_human_joined(host *self, int index, const char *name, tai_error *error)
{
    const tai_player_def def = {
        .size = sizeof def, .team = (tai_team)self->sea->boats[index].side, .name = name};
    return tai_player_add(self->world, &def, &self->players[index], error);
}

void host_human_left(host *self, int index)
{
    tai_player_remove(self->world, self->players[index]);
}

void host_team_chat(host *self, int index, const char *line)
{
    const tai_status heard = tai_player_say(self->world, self->players[index], line);
    tai_recorder_chat(self->recorder, self->players[index], line, heard);
}

/* Every tick: facts in, events and intents out. */

static void report_boat(const host *self, int index)
{
    const boat *body = &self->sea->boats[index];
    const tai_player_id id = self->players[index];
    const tai_player_facts facts = {.size = sizeof facts,
                                    .alive = body->hull > 0,
                                    .position = body->position,
                                    .velocity = tai_scale(game_bow(body), body->speed),
                                    .facing = game_bow(body),
                                    .health = body->hull,
                                    .weapons = 1};
    tai_player_report(self->world, id, &facts);
    if (body->fired) {
        tai_player_report_noise(self->world, id, GUN_HEARD_FROM);
    }
    if (body->hit_by != NOBODY && facts.alive) {
        tai_player_report_damage(self->world, id, self->players[body->hit_by]);
    } else if (body->hit_by != NOBODY) {
        tai_player_report_kill(self->world, id, self->players[body->hit_by]);
        tai_recorder_kill(self->recorder, id, self->players[body->hit_by]);
    }
}

static void report(const host *self)
{
    const game *sea = self->sea;
    const tai_match_facts match = {.size = sizeof match, .score = {sea->score[0], sea->score[1]}};
    tai_match_report(self->world, &match);
    for (int i = 0; i < MAX_BOATS; i++) {
        if (sea->boats[i].present) {
            report_boat(self, i);
        }
    }
    for (int side = 0; side < SIDES; side++) {
        const int tug = sea->buoys[side].towed_by;
        tai_objective_facts facts = {.size = sizeof facts, .owner = (tai_team)side};
        if (tug != NOBODY) {
            facts.state = TAI_CARRIED;
            facts.carrier = self->players[tug];
            facts.position = sea->boats[tug].position;
        }
        tai_objective_report(self->world, self->buoys[side], &facts);
    }
    for (int i = 0; i < sea->crate_count; i++) {
        tai_item_report(self->world, self->crates[i], sea->crates[i].wait_ms == 0);
    }
}

static void handle(host *self, const tai_event *event)
{
    tai_player_info speaker = {.size = sizeof speaker};
    switch (event->kind) {
    case TAI_EVENT_BOT_ADDED: /* max_players is MAX_BOATS, so there is a boat for it */
        self->players[game_join(self->sea, event->team)] = event->player;
        printf("%s joins %s\n", event->text, tai_team_colour(event->team));
        break;
    case TAI_EVENT_BOT_REMOVED:
        for (int i = 0; i < MAX_BOATS; i++) {
            if (self->players[i].bits == event->player.bits) {
                game_leave(self->sea, i);
            }
        }
        printf("%s leaves\n", event->text);
        break;
    case TAI_EVENT_REPLY:
    case TAI_EVENT_REMARK:
        tai_player_get(self->world, event->player, &speaker);
        printf("(%s) %s: %s\n", tai_team_colour(event->team), speaker.name, event->text);
        break;
    case TAI_EVENT_WARNING:
        (void)fprintf(stderr, "teamai: %s\n", event->text);
        break;
    default:
        break;
    }
}

/* The intent says where to head. How is the game's own matter: a boat slows to turn sharply. */
static helm steer(const boat *body, const tai_intent *intent)
{
    helm controls = {.turret = intent->aim, .fire = intent->fire};
    if (intent->moving) {
        const tai_vec3 bow = game_bow(body);
        const tai_vec3 way = tai_sub(intent->waypoint, body->position);
        const float off_course = atan2f(bow.x * way.y - bow.y * way.x, tai_dot(bow, way));
        controls.rudder = fmaxf(-1, fminf(off_course / FULL_RUDDER_AT, 1));
        controls.throttle = intent->speed * fmaxf(cosf(off_course), 0);
    }
    return controls;
}

void host_tick(host *self)
{
    report(self);
    tai_world_step(self->world, TICK_MS);
    tai_recorder_step(self->recorder, TICK_MS);

    tai_event event = {.size = sizeof event};
    while (tai_world_next_event(self->world, &event)) {
        tai_recorder_event(self->recorder, &event);
        handle(self, &event);
    }
    for (int i = 0; i < MAX_BOATS; i++) {
        tai_intent intent = {.size = sizeof intent};
        if (tai_bot_intent(self->world, self->players[i], &intent) == TAI_OK) { /* it is a bot */
            self->sea->boats[i].helm = steer(&self->sea->boats[i], &intent);
        }
    }
}

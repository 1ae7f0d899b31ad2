/* The recorder remembers what it has written about each thing, and writes only what has changed. */
#include "common/recorder.h"

#include "common/record_file.h"
#include "common/stuck_meter.h"

#include <stdlib.h>
#include <strings.h>

enum { RECORD_ROUTE_POINTS = 72 };

typedef struct recorded_route {
    tai_vec3 points[RECORD_ROUTE_POINTS];
    int count;
    uint64_t next_ms; /* no other is written before this */
} recorded_route;

typedef struct recorded_player {
    tai_player_id id;
    line_digest identity, squad, task;
    recorded_route route;
    stuck_meter stuck;     /* its stuck time is what has yet to be written */
    tai_vec3 stuck_at;     /* the spot of its spell, as of the last step */
    tai_player_id shot_at; /* since the last frame */
} recorded_player;

/* All that is forgotten with the map, so that each map's records stand alone. */
typedef struct recorded_map {
    const tai_world *world; /* NULL before the first map */
    tai_world_def def;
    bool is_open_field;
    recorded_player *players; /* by slot */
    line_digest *objectives, *items;
    line_digest teams[TAI_MAX_TEAMS], clocks;
} recorded_map;

struct recorder {
    recorded_map map;
    recorded_chat chat;
    uint64_t frame_due_ms, flush_due_ms;
    line_writer out;
};

static bool recorder_is_running(const recorder *recording)
{
    return recording != NULL && recording->map.world != NULL && !recording->out.sink.stopped;
}

static const char *const NAMES[] = {[RECORD_ORDERS] = "orders", [RECORD_ALL_CHAT] = "all"};

const char *recorded_chat_name(recorded_chat chat)
{
    return NAMES[chat];
}

bool recorded_chat_find(const char *name, recorded_chat *chat)
{
    for (size_t i = 0; i < sizeof NAMES / sizeof *NAMES; i++) {
        if (strcasecmp(name, NAMES[i]) == 0) {
            *chat = (recorded_chat)i;
            return true;
        }
    }
    return false;
}

void recorder_set_chat(recorder *recording, recorded_chat chat)
{
    if (recording != NULL) {
        recording->chat = chat;
    }
}

static void write_chat(recorder *recording, tai_player_id speaker, const char *line)
{
    line_writer *out = &recording->out;
    line_begin(out, "chat");
    line_integer(out, "player", speaker.bits);
    line_text(out, "text", line);
    line_end(out);
}

void recorder_reply(recorder *recording, tai_player_id bot, const char *line)
{
    if (recorder_is_running(recording)) {
        write_chat(recording, bot, line);
    }
}

/* Whatever a speaker with no bots says is refused, so a refusal alone does not mark an order. */
bool recorder_was_order(const tai_world *world, tai_player_id speaker, tai_status heard)
{
    tai_player_info player = {.size = sizeof player};
    tai_team_info team = {.size = sizeof team};
    return heard == TAI_OK ||
           (heard == TAI_ERR_REFUSED && tai_player_get(world, speaker, &player) == TAI_OK &&
            tai_team_get(world, player.team, &team) == TAI_OK && team.bot_count > 0);
}

/* A recording is made to be shared, so by default humans' talk among themselves stays out. */
tai_status recorder_say(recorder *recording, tai_world *world, tai_player_id speaker,
                        const char *line)
{
    const tai_status heard = tai_player_say(world, speaker, line);
    if (recorder_is_running(recording) &&
        (recording->chat == RECORD_ALL_CHAT || recorder_was_order(world, speaker, heard))) {
        write_chat(recording, speaker, line);
    }
    return heard;
}

enum { POINTS_PER_RECORD = 4096 };

typedef struct grid_row {
    const recorder_grid *grid;
    int first;
} grid_row;

static char symbol_in_row(const void *user, int column)
{
    const grid_row *row = user;
    return (char)row->grid->tile(row->grid->map, row->first + column);
}

void recorder_tiles(recorder *recording, const recorder_grid *grid)
{
    if (!recorder_is_running(recording)) {
        return;
    }
    line_writer *out = &recording->out;
    line_begin(out, "tiles");
    line_length(out, "size", grid->tile_size);
    line_open_list(out, "rows");
    for (int y = 0; y < grid->height; y++) {
        const grid_row row = {grid, y * grid->width};
        line_symbols(out, grid->width, symbol_in_row, &row);
    }
    line_close_list(out);
    line_end(out);
}

/* The mean length of a walk between neighbours, or `otherwise`. */
static float spacing_of(const tai_graph_def *graph, float otherwise)
{
    double sum = 0;
    uint32_t count = 0;
    for (uint32_t i = 0; i < graph->link_count; i++) {
        const tai_link *link = &graph->links[i];
        if (link->kind == TAI_LINK_WALK && link->from < graph->node_count &&
            link->to < graph->node_count) {
            sum += (double)tai_distance(graph->nodes[link->from].position,
                                        graph->nodes[link->to].position);
            count++;
        }
    }
    return count > 0 ? (float)(sum / count) : otherwise;
}

void recorder_floor(recorder *recording, const tai_graph_def *graph)
{
    if (!recorder_is_running(recording)) {
        return;
    }
    line_writer *out = &recording->out;
    const float spacing = spacing_of(graph, 2 * recording->map.def.body_radius);
    for (uint32_t first = 0; first < graph->node_count; first += POINTS_PER_RECORD) {
        line_begin(out, "floor");
        line_length(out, "spacing", spacing);
        line_open_list(out, "points");
        for (uint32_t i = first; i < graph->node_count && i - first < POINTS_PER_RECORD; i++) {
            line_point(out, NULL, graph->nodes[i].position);
        }
        line_close_list(out);
        line_end(out);
    }
}

void recorder_rectangle(recorder *recording, float width, float height)
{
    if (!recorder_is_running(recording)) {
        return;
    }
    line_writer *out = &recording->out;
    recording->map.is_open_field = true;
    line_begin(out, "rectangle");
    line_length(out, "width", width);
    line_length(out, "height", height);
    line_end(out);
}

enum { ROUTE_GAP_MS = 400 };

static const float STRAIGHT_ON = 0.999F; /* the cosine of a bend too slight to keep */

static bool is_remainder(const recorded_route *route, const recorded_route *of, float tolerance)
{
    if (route->count > of->count || (route->count == 0) != (of->count == 0)) {
        return false;
    }
    const tai_vec3 *tail = of->points + (of->count - route->count);
    for (int i = 0; i < route->count; i++) {
        if (tai_distance(route->points[i], tail[i]) > tolerance) {
            return false;
        }
    }
    return true;
}

static void write_corners(line_writer *out, const recorded_route *route)
{
    const tai_vec3 *points = route->points;
    for (int i = 0, kept = 0; i < route->count; i++) {
        if (i == 0 || i == route->count - 1 ||
            tai_dot(tai_unit(tai_sub(points[i], points[kept])),
                    tai_unit(tai_sub(points[i + 1], points[i]))) < STRAIGHT_ON) {
            line_point(out, NULL, points[i]);
            kept = i;
        }
    }
}

/* Writes a bot's route, unless it is only what remains of the last one written. */
static void record_route(recorder *recording, recorded_player *bot)
{
    line_writer *out = &recording->out;
    if (out->now_ms < bot->route.next_ms) {
        return;
    }
    recorded_route route = {.next_ms = out->now_ms + ROUTE_GAP_MS};
    route.count = tai_bot_route(recording->map.world, bot->id, route.points, RECORD_ROUTE_POINTS);
    if (is_remainder(&route, &bot->route, recording->map.def.body_radius)) {
        return;
    }
    bot->route = route;
    line_begin(out, "route");
    line_integer(out, "player", bot->id.bits);
    line_open_list(out, "points");
    write_corners(out, &route);
    line_close_list(out);
    line_end(out);
}

enum { STUCK_RECORD_MS = 1000 };

static const float DEGREES_PER_RADIAN = 57.29578F;

static void follow_slot(recorder *recording, recorded_player *player, tai_player_id id)
{
    if (player->id.bits != 0) {
        line_begin(&recording->out, "leave");
        line_integer(&recording->out, "player", player->id.bits);
        line_end(&recording->out);
    }
    *player = (recorded_player){.id = id};
}

static void write_identity(line_writer *out, recorded_player *player, const tai_player_info *info)
{
    line_begin(out, "player");
    line_integer(out, "player", player->id.bits);
    line_text(out, "name", info->name);
    line_text(out, "team", tai_team_colour(info->team));
    line_flag(out, "bot", info->is_bot);
    line_end_if_changed(out, &player->identity);
}

static void watch_bot(recorder *recording, recorded_player *bot, const tai_intent *intent,
                      uint32_t elapsed_ms)
{
    tai_player_facts facts = {.size = sizeof facts};
    (void)tai_player_recall(recording->map.world, bot->id, &facts);
    const bool in_play = facts.alive && !facts.unlocated;
    if (in_play && intent->fire) {
        bot->shot_at = intent->target;
    }
    stuck_meter_update(&bot->stuck, facts.position,
                       in_play && intent->moving && !recording->map.is_open_field,
                       2 * recording->map.def.body_radius, elapsed_ms);
    const bool freed = bot->stuck.spell_ms == 0 && bot->stuck.stuck_ms > 0;
    if (freed || bot->stuck.stuck_ms >= STUCK_RECORD_MS) {
        line_writer *out = &recording->out;
        line_begin(out, "stuck");
        line_integer(out, "player", bot->id.bits);
        line_point(out, "at", bot->stuck_at);
        line_integer(out, "for_ms", (int64_t)bot->stuck.stuck_ms);
        line_end(out);
        bot->stuck.stuck_ms = 0;
    }
    bot->stuck_at = bot->stuck.spot;
}

/* At every step, notes who has joined or left, is firing or is stuck. */
static void record_watch_players(recorder *recording, uint32_t elapsed_ms)
{
    const recorded_map *map = &recording->map;
    tai_match_facts match = {.size = sizeof match};
    (void)tai_match_recall(map->world, &match);
    for (int slot = 0; slot < map->def.max_players; slot++) {
        recorded_player *player = &map->players[slot];
        const tai_player_id id = tai_player_in_slot(map->world, slot);
        if (id.bits != player->id.bits) {
            follow_slot(recording, player, id);
        }
        tai_intent intent = {.size = sizeof intent};
        if (!match.paused && tai_bot_intent(map->world, id, &intent) == TAI_OK) {
            watch_bot(recording, player, &intent, elapsed_ms);
        }
    }
}

static void write_duties(recorder *recording, recorded_player *bot, const tai_player_info *info)
{
    line_writer *out = &recording->out;
    /* A dummy is in no squad, and is shown as on its own. */
    tai_squad_info squad = {.size = sizeof squad, .order = TAI_SQUAD_FREELANCE};
    (void)tai_squad_get(recording->map.world, info->squad, &squad);
    line_begin(out, "squad");
    line_integer(out, "player", bot->id.bits);
    line_integer(out, "squad", info->squad.bits);
    line_text(out, "order", tai_squad_order_name(squad.order));
    line_text(out, "objective", squad.objective_name);
    line_integer(out, "leader", squad.leader.bits);
    line_text(out, "reason", info->squad_reason);
    line_end_if_changed(out, &bot->squad);

    line_begin(out, "task");
    line_integer(out, "player", bot->id.bits);
    line_text(out, "task", tai_task_name(info->task));
    line_text(out, "reason", info->task_reason);
    line_end_if_changed(out, &bot->task);
}

static void write_body(recorder *recording, recorded_player *player, const tai_player_facts *facts)
{
    const tai_world_def *def = &recording->map.def;
    const float across = def->space == TAI_SPACE_SIDE_ON ? facts->facing.z : facts->facing.y;
    line_writer *out = &recording->out;
    line_open_list(out, NULL);
    line_integer(out, NULL, player->id.bits);
    line_length(out, NULL, facts->position.x);
    line_length(out, NULL, facts->position.y);
    line_length(out, NULL, facts->position.z);
    line_integer(out, NULL, lroundf(atan2f(across, facts->facing.x) * DEGREES_PER_RADIAN));
    line_integer(out, NULL, lroundf(fminf(100 * facts->health / def->full_health, 1000)));
    line_integer(out, NULL, player->shot_at.bits);
    line_close_list(out);
}

static void write_frame(recorder *recording)
{
    const recorded_map *map = &recording->map;
    line_begin(&recording->out, "frame");
    line_open_list(&recording->out, "bodies");
    for (int slot = 0; slot < map->def.max_players; slot++) {
        recorded_player *player = &map->players[slot];
        tai_player_facts facts = {.size = sizeof facts};
        if (tai_player_recall(map->world, player->id, &facts) == TAI_OK && facts.alive &&
            !facts.unlocated) {
            write_body(recording, player, &facts);
        }
        player->shot_at = (tai_player_id){0};
    }
    line_close_list(&recording->out);
    line_end(&recording->out);
}

/* At every frame, writes where the players are and what has changed about them. */
static void record_players(recorder *recording)
{
    const recorded_map *map = &recording->map;
    for (int slot = 0; slot < map->def.max_players; slot++) {
        recorded_player *player = &map->players[slot];
        tai_player_info info = {.size = sizeof info};
        if (tai_player_get(map->world, player->id, &info) != TAI_OK) {
            continue;
        }
        write_identity(&recording->out, player, &info);
        if (info.is_bot) {
            write_duties(recording, player, &info);
            record_route(recording, player);
        }
    }
    write_frame(recording);
}

static void write_objective(line_writer *out, int index, const tai_objective_def *def,
                            const tai_objective_facts *facts)
{
    static const char *const kinds[] = {[TAI_OBJECTIVE_CARRY] = "carry",
                                        [TAI_OBJECTIVE_HOLD] = "hold",
                                        [TAI_OBJECTIVE_USE] = "use",
                                        [TAI_OBJECTIVE_DELIVER] = "deliver"};
    static const char *const states[] = {
        [TAI_AT_HOME] = "home", [TAI_CARRIED] = "carried", [TAI_DROPPED] = "dropped"};
    line_integer(out, "index", index);
    line_text(out, "name", def->name);
    line_text(out, "kind", def->kind <= TAI_OBJECTIVE_DELIVER ? kinds[def->kind] : "other");
    line_point(out, "home", def->position);
    line_length(out, "radius", def->radius);
    line_text(out, "team", tai_team_colour(facts->owner));
    line_flag(out, "disabled", facts->disabled);
    line_text(out, "state", facts->state <= TAI_DROPPED ? states[facts->state] : "other");
    line_integer(out, "carrier", facts->carrier.bits);
    if (facts->state == TAI_DROPPED && !facts->unlocated) {
        line_point(out, "at", facts->position);
    }
    if (facts->progress > 0) {
        line_integer(out, "progress", lroundf(100 * fminf(facts->progress, 1)));
    }
}

static void record_objectives(recorded_map *map, line_writer *out)
{
    tai_objective_def def = {.size = sizeof def};
    tai_objective_facts facts = {.size = sizeof facts};
    for (int i = 0; tai_objective_recall(map->world, tai_objective_in_slot(map->world, i), &def,
                                         &facts) == TAI_OK;
         i++) {
        line_begin(out, "objective");
        write_objective(out, i, &def, &facts);
        line_end_if_changed(out, &map->objectives[i]);
    }
}

static void record_items(recorded_map *map, line_writer *out)
{
    static const char *const kinds[] = {[TAI_ITEM_HEALTH] = "health",
                                        [TAI_ITEM_ARMOUR] = "armour",
                                        [TAI_ITEM_WEAPON] = "weapon",
                                        [TAI_ITEM_SUPER] = "super"};
    tai_item_def def = {.size = sizeof def};
    bool present = false;
    for (int i = 0;
         tai_item_recall(map->world, tai_item_in_slot(map->world, i), &def, &present) == TAI_OK;
         i++) {
        /* Items are many and nothing else about them changes, so this stands for a digest. */
        const line_digest presence = present ? 1 : 2;
        if (map->items[i] == presence) {
            continue;
        }
        map->items[i] = presence;
        line_begin(out, "item");
        line_integer(out, "index", i);
        line_text(out, "kind", def.kind <= TAI_ITEM_SUPER ? kinds[def.kind] : "other");
        line_point(out, "at", def.position);
        line_flag(out, "present", present);
        line_end(out);
    }
}

/* A game without rounds has no such record. */
static void record_clocks(recorded_map *map, line_writer *out, const tai_match_facts *match)
{
    if (map->clocks != 0 || match->round_remaining_s > 0 || match->fuse_remaining_s > 0) {
        line_begin(out, "clocks");
        line_integer(out, "round_s", lroundf(ceilf(match->round_remaining_s)));
        line_integer(out, "fuse_s", lroundf(ceilf(match->fuse_remaining_s)));
        line_end_if_changed(out, &map->clocks);
    }
}

/* At every step, writes what has changed of the teams, score, clocks, objectives and items. */
static void record_standings(recorder *recording)
{
    recorded_map *map = &recording->map;
    line_writer *out = &recording->out;
    tai_match_facts match = {.size = sizeof match};
    (void)tai_match_recall(map->world, &match);
    for (int team = 0; team < map->def.team_count; team++) {
        tai_team_info info = {.size = sizeof info};
        (void)tai_team_get(map->world, (tai_team)team, &info);
        line_begin(out, "team");
        line_text(out, "team", tai_team_colour((tai_team)team));
        line_text(out, "name", info.name);
        line_integer(out, "score", match.score[team]);
        line_end_if_changed(out, &map->teams[team]);
    }
    record_clocks(map, out, &match);
    record_objectives(map, out);
    record_items(map, out);
}

enum {
    FRAME_MS = 100,
    FLUSH_MS = 1000, /* the most that a crash loses */
    MOST_DECIMALS = 6
};

tai_status recorder_open(const recorder_def *def, recorder **made, tai_error *error)
{
    *made = NULL;
    recorder *recording = calloc(1, sizeof *recording);
    if (recording == NULL) {
        return tai_fail(error, TAI_ERR_MEMORY, "out of memory for the recording");
    }
    line_writer *out = &recording->out;
    out->sink.note = def->note;
    out->sink.user = def->user;
    const tai_status status = sink_open(&out->sink, def->path, error);
    if (status != TAI_OK) {
        free(recording);
        return status;
    }
    recording->chat = def->chat;
    line_begin(out, "teamai-recording");
    line_integer(out, "version", RECORDING_VERSION);
    line_text(out, "host", def->host);
    line_text(out, "chat", recorded_chat_name(def->chat));
    line_end(out);
    if (!out->sink.holds_older) {
        sink_flush(&out->sink);
    }
    *made = recording;
    return TAI_OK;
}

static void forget_map(recorded_map *map)
{
    free(map->players);
    free(map->objectives);
    free(map->items);
    *map = (recorded_map){0};
}

bool recorder_has_begun(const recorder *recording)
{
    return recording != NULL && recording->map.world != NULL;
}

bool recorder_close(recorder *recording)
{
    if (recording == NULL) {
        return true;
    }
    line_begin(&recording->out, "end");
    line_end(&recording->out);
    if (recorder_has_begun(recording)) {
        sink_flush(&recording->out.sink);
    }
    sink_close(&recording->out.sink);
    const bool whole = !recording->out.sink.stopped;
    forget_map(&recording->map);
    free(recording);
    return whole;
}

/* Enough to tell a tenth of a body's radius. */
static int decimals_for(float body_radius)
{
    int decimals = 0;
    for (; decimals < MOST_DECIMALS && body_radius < 10; decimals++) {
        body_radius *= 10;
    }
    return decimals;
}

void recorder_map(recorder *recording, const tai_world *world)
{
    recorder_map_as(recording, world, NULL);
}

void recorder_map_as(recorder *recording, const tai_world *world, const char *mode)
{
    static const char *const spaces[] = {
        [TAI_SPACE_3D] = "3d", [TAI_SPACE_TOP_DOWN] = "top-down", [TAI_SPACE_SIDE_ON] = "side-on"};
    if (recording == NULL) {
        return;
    }
    recorded_map *map = &recording->map;
    line_writer *out = &recording->out;
    forget_map(map);
    map->world = world;
    map->def.size = sizeof map->def;
    (void)tai_world_recall(world, &map->def);
    map->players = calloc((size_t)map->def.max_players + 1, sizeof *map->players);
    map->objectives = calloc((size_t)map->def.max_objectives + 1, sizeof *map->objectives);
    map->items = calloc((size_t)map->def.max_items + 1, sizeof *map->items);
    if (map->players == NULL || map->objectives == NULL || map->items == NULL) {
        sink_stop(&out->sink, tai_status_text(TAI_ERR_MEMORY));
    }
    out->decimals = decimals_for(map->def.body_radius);
    recording->frame_due_ms = out->now_ms;

    const char *name = NULL;
    const char *played = NULL;
    tai_world_recall_map(world, &name, &played);
    line_begin(out, "map");
    line_text(out, "name", name);
    line_text(out, "mode", mode != NULL ? mode : played);
    line_text(out, "space", spaces[map->def.space]);
    line_length(out, "body_radius", map->def.body_radius);
    line_end(out);
}

void recorder_step(recorder *recording, uint32_t elapsed_ms)
{
    if (!recorder_is_running(recording)) {
        return;
    }
    const uint64_t now_ms = recording->out.now_ms += elapsed_ms;
    record_watch_players(recording, elapsed_ms);
    if (now_ms >= recording->frame_due_ms) {
        recording->frame_due_ms = now_ms - now_ms % FRAME_MS + FRAME_MS;
        record_players(recording);
    }
    record_standings(recording);
    if (now_ms >= recording->flush_due_ms) {
        recording->flush_due_ms = now_ms + FLUSH_MS;
        sink_flush(&recording->out.sink);
    }
}

void recorder_event(recorder *recording, const tai_event *event)
{
    if (!recorder_is_running(recording)) {
        return;
    }
    if (event->kind == TAI_EVENT_REPLY || event->kind == TAI_EVENT_REMARK) {
        recorder_reply(recording, event->player, event->text);
    } else if (event->kind == TAI_EVENT_STRATEGY || event->kind == TAI_EVENT_WARNING) {
        line_writer *out = &recording->out;
        line_begin(out, event->kind == TAI_EVENT_STRATEGY ? "strategy" : "warning");
        line_text(out, "team", tai_team_colour(event->team));
        line_text(out, "text", event->text);
        line_end(out);
    }
}

void recorder_kill(recorder *recording, tai_player_id victim, tai_player_id killer)
{
    tai_player_facts facts = {.size = sizeof facts};
    if (!recorder_is_running(recording) ||
        tai_player_recall(recording->map.world, victim, &facts) != TAI_OK) {
        return;
    }
    line_writer *out = &recording->out;
    line_begin(out, "kill");
    line_integer(out, "player", victim.bits);
    line_integer(out, "killer", killer.bits);
    if (!facts.unlocated) {
        line_point(out, "at", facts.position);
    }
    line_end(out);
}

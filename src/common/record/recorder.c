/* A recording's course: its start and end, its maps, its clock, and the news that hosts pass on. */
#include "common/record/state.h"

#include <stdlib.h>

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
    const tai_status status = sink_open(&out->sink, def, error);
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

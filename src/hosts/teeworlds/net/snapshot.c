#include "hosts/teeworlds/net/snapshot.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Deltas */

/* Field counts by item type. A type that has none here sends its own. */
static const uint8_t fixed_field_counts[] = {0, 10, 6, 5,  3, 3, 3, 2, 4, 15, 22, 3,
                                             4, 58, 5, 32, 2, 2, 2, 2, 3, 3,  7};

typedef struct builder {
    size_t item_count;
    size_t field_count;
    tw_item items[TW_SNAPSHOT_MAX_ITEMS];
    int32_t fields[TW_SNAPSHOT_MAX_FIELDS];
} builder;

static uint32_t key_of(const tw_item *item)
{
    return (uint32_t)item->type << 16 | item->id;
}

/* The item's fields, which are zero if it is new. NULL if it cannot have that many. */
static int32_t *find_or_add(builder *next, tw_item wanted)
{
    for (size_t i = 0; i < next->item_count; i++) {
        const tw_item *item = &next->items[i];
        if (key_of(item) == key_of(&wanted)) {
            return item->field_count == wanted.field_count ? &next->fields[item->first_field]
                                                           : NULL;
        }
    }
    if (next->item_count == TW_SNAPSHOT_MAX_ITEMS ||
        wanted.field_count > TW_SNAPSHOT_MAX_FIELDS - next->field_count) {
        return NULL;
    }
    wanted.first_field = (uint16_t)next->field_count;
    next->items[next->item_count++] = wanted;
    next->field_count += wanted.field_count;
    return memset(&next->fields[wanted.first_field], 0, wanted.field_count * sizeof(int32_t));
}

static void keep_survivors(builder *next, const tw_snapshot *base, tw_reader *delta,
                           int32_t removal_count)
{
    bool removed[TW_SNAPSHOT_MAX_ITEMS] = {false};
    const size_t base_count = base != NULL ? base->item_count : 0;
    for (int32_t n = 0; n < removal_count; n++) {
        const uint32_t key = (uint32_t)tw_read_int(delta);
        for (size_t i = 0; i < base_count; i++) {
            removed[i] |= key_of(&base->items[i]) == key;
        }
    }
    for (size_t i = 0; i < base_count; i++) {
        if (!removed[i]) {
            tw_item item = base->items[i];
            memcpy(&next->fields[next->field_count], &base->fields[item.first_field],
                   item.field_count * sizeof(int32_t));
            item.first_field = (uint16_t)next->field_count;
            next->items[next->item_count++] = item;
            next->field_count += item.field_count;
        }
    }
}

static void apply_change(builder *next, tw_reader *delta)
{
    tw_item item = {0};
    item.type = (uint16_t)tw_read_range(delta, 0, UINT16_MAX);
    item.id = (uint16_t)tw_read_range(delta, 0, UINT16_MAX);
    item.field_count = item.type < sizeof fixed_field_counts ? fixed_field_counts[item.type] : 0;
    if (item.field_count == 0) {
        item.field_count = (uint16_t)tw_read_range(delta, 0, TW_SNAPSHOT_MAX_FIELDS);
    }
    int32_t *fields = find_or_add(next, item);
    if (fields == NULL) {
        delta->failed = true;
        return;
    }
    for (size_t i = 0; i < item.field_count; i++) {
        fields[i] = (int32_t)((uint32_t)fields[i] + (uint32_t)tw_read_int(delta));
    }
}

static tw_snapshot *publish(const builder *next, int32_t tick)
{
    const size_t field_bytes = next->field_count * sizeof(int32_t);
    const size_t item_bytes = next->item_count * sizeof(tw_item);
    tw_snapshot *snapshot = malloc(sizeof *snapshot + field_bytes + item_bytes);
    if (snapshot != NULL) {
        snapshot->tick = tick;
        snapshot->item_count = next->item_count;
        memcpy(snapshot->fields, next->fields, field_bytes);
        snapshot->items = memcpy(snapshot->fields + next->field_count, next->items, item_bytes);
    }
    return snapshot;
}

tw_snapshot *tw_snapshot_patch(const tw_snapshot *base, tw_reader delta, int32_t tick)
{
    int32_t removal_count = 0;
    int32_t change_count = 0;
    if (delta.left > 0) {
        removal_count = tw_read_range(&delta, 0, TW_SNAPSHOT_MAX_ITEMS);
        change_count = tw_read_range(&delta, 0, TW_SNAPSHOT_MAX_ITEMS);
        (void)tw_read_int(&delta); /* a count that the protocol never uses */
    }
    builder next;
    next.item_count = 0;
    next.field_count = 0;
    keep_survivors(&next, base, &delta, removal_count);
    for (int32_t n = 0; n < change_count && !delta.failed; n++) {
        apply_change(&next, &delta);
    }
    return delta.failed ? NULL : publish(&next, tick);
}

uint32_t tw_snapshot_checksum(const tw_snapshot *snapshot)
{
    uint32_t sum = 0;
    for (size_t i = 0; i < snapshot->item_count; i++) {
        const tw_item *item = &snapshot->items[i];
        for (size_t field = 0; field < item->field_count; field++) {
            sum += (uint32_t)snapshot->fields[item->first_field + field];
        }
    }
    return sum;
}

/* Parts and history */

static int32_t newest_tick(const tw_snapshot_stream *stream)
{
    return stream->history_count > 0 ? stream->history[stream->history_count - 1]->tick
                                     : TW_NO_TICK;
}

static void forget_oldest(tw_snapshot_stream *stream, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        free(stream->history[i]);
    }
    stream->history_count -= count;
    for (size_t i = 0; i < stream->history_count; i++) {
        stream->history[i] = stream->history[i + count];
    }
}

/* True once every part of its snapshot is in `partial`. */
static bool collect(tw_snapshot_stream *stream, const tw_snapshot_part *part)
{
    const bool is_last = part->index == part->count - 1;
    if (!is_last && part->size != TW_PART_SIZE) {
        return false;
    }
    if (part->tick != stream->partial_tick || part->count != stream->partial_count) {
        stream->partial_tick = part->tick;
        stream->partial_count = part->count;
        stream->parts_seen = 0;
    }
    const size_t offset = (size_t)part->index * TW_PART_SIZE;
    if (part->size > 0) {
        memcpy(stream->partial + offset, part->bytes, part->size);
    }
    if (is_last) {
        stream->partial_size = offset + part->size;
    }
    stream->parts_seen |= UINT64_C(1) << part->index;
    return stream->parts_seen == UINT64_MAX >> (TW_MAX_PARTS - part->count);
}

/* Bases only move forward, so whatever is older than this one can go. */
static const tw_snapshot *find_base(tw_snapshot_stream *stream, int32_t tick)
{
    for (size_t i = 0; i < stream->history_count; i++) {
        if (stream->history[i]->tick == tick) {
            forget_oldest(stream, i);
            return stream->history[0];
        }
    }
    return NULL;
}

const tw_snapshot *tw_stream_take(tw_snapshot_stream *stream, const tw_snapshot_part *part)
{
    if (part->tick <= newest_tick(stream) || !collect(stream, part)) {
        return NULL;
    }
    const tw_snapshot *base = find_base(stream, part->base_tick);
    stream->base_lost = base == NULL && part->base_tick >= 0;
    if (stream->base_lost) {
        return NULL;
    }
    const tw_reader delta = tw_reader_of(stream->partial, stream->partial_size);
    tw_snapshot *snapshot = tw_snapshot_patch(base, delta, part->tick);
    if (snapshot == NULL || (delta.left > 0 && tw_snapshot_checksum(snapshot) != part->checksum)) {
        free(snapshot);
        return NULL;
    }
    if (stream->history_count == TW_HISTORY_SIZE) {
        forget_oldest(stream, 1);
    }
    stream->history[stream->history_count++] = snapshot;
    return snapshot;
}

int32_t tw_stream_ack(const tw_snapshot_stream *stream)
{
    return stream->base_lost ? TW_NO_TICK : newest_tick(stream);
}

void tw_stream_clear(tw_snapshot_stream *stream)
{
    forget_oldest(stream, stream->history_count);
    stream->base_lost = false;
    stream->parts_seen = 0;
}

/* Views */

enum {
    PROJECTILE = 2,
    PICKUP = 4,
    FLAG = 5,
    MATCH = 6,
    SCORES = 7,
    CARRIERS = 8,
    CHARACTER = 10,
    PLAYER = 11,
    DAMAGE = 22
};
enum { WARM_UP = 1, ROUND_OVER = 4, MATCH_OVER = 8, PAUSED = 16 };
enum { READY = 8 }; /* one of a player's flags */
enum { CHARACTER_FIELDS = 22, DAMAGE_VICTIM = 2, DAMAGE_IS_OWN = 6 };
enum { REACH_X = 1000, REACH_Y = 800, REACH = 1100 };

_Static_assert(sizeof(tw_character) == CHARACTER_FIELDS * sizeof(int32_t),
               "a character is copied straight from its item");

static bool is_client(int32_t id)
{
    return id >= 0 && id < TW_MAX_CLIENTS;
}

static void read_character(tw_view *view, int client, const int32_t *fields)
{
    tw_character *character = &view->characters[client];
    memcpy(character, fields, sizeof *character);
    view->seen[client] = true;
    if (character->weapon < 0 || character->weapon >= TW_WEAPON_COUNT) {
        character->weapon = TW_HAMMER;
    }
}

static void read_carriers(tw_view *view, const int32_t *fields)
{
    for (int team = 0; team < TW_TEAM_COUNT; team++) {
        if (is_client(fields[team]) || fields[team] == TW_FLAG_DROPPED) {
            view->flags[team].carrier = fields[team];
        }
    }
}

static void read_item(tw_view *view, const tw_item *item, const int32_t *fields)
{
    switch (item->type) {
    case PROJECTILE:
        if (view->grenade_count < TW_VIEW_MAX_GRENADES) {
            view->grenade_count += tw_read_grenade(fields, &view->grenades[view->grenade_count]);
        }
        break;
    case PICKUP:
        if (view->pickup_count < TW_VIEW_MAX_PICKUPS) {
            view->pickups[view->pickup_count++] = (tw_point){fields[0], fields[1]};
        }
        break;
    case FLAG:
        if (fields[2] == TW_RED || fields[2] == TW_BLUE) {
            view->flags[fields[2]].seen = true;
            view->flags[fields[2]].position = (tw_point){fields[0], fields[1]};
        }
        break;
    case MATCH:
        view->scoreboard.start_tick = fields[0];
        view->scoreboard.warm_up = (fields[1] & WARM_UP) != 0;
        view->scoreboard.paused = (fields[1] & (ROUND_OVER | MATCH_OVER | PAUSED)) != 0;
        break;
    case SCORES:
        memcpy(view->scoreboard.scores, fields, sizeof view->scoreboard.scores);
        break;
    case CARRIERS:
        read_carriers(view, fields);
        break;
    case CHARACTER:
        if (is_client(item->id)) {
            read_character(view, item->id, fields);
        }
        break;
    case PLAYER:
        if (is_client(item->id)) {
            view->unready[item->id] = (fields[0] & READY) == 0;
            view->scores[item->id] = fields[1];
        }
        break;
    case DAMAGE:
        if (is_client(fields[DAMAGE_VICTIM]) && fields[DAMAGE_IS_OWN] == 0) {
            view->hurt[fields[DAMAGE_VICTIM]] = true;
        }
        break;
    default:
        break;
    }
}

void tw_view_read(tw_view *view, const tw_snapshot *snapshot)
{
    memset(view, 0, offsetof(tw_view, characters));
    view->tick = snapshot->tick;
    view->flags[TW_RED].carrier = view->flags[TW_BLUE].carrier = TW_FLAG_AT_HOME;
    for (size_t i = 0; i < snapshot->item_count; i++) {
        const tw_item *item = &snapshot->items[i];
        read_item(view, item, &snapshot->fields[item->first_field]);
    }
}

bool tw_view_reaches(float dx, float dy)
{
    return fabsf(dx) <= REACH_X && fabsf(dy) <= REACH_Y && dx * dx + dy * dy <= REACH * REACH;
}

#include "hosts/teeworlds/net/snapshot_stream.h"

#include "hosts/teeworlds/net/protocol.h"

#include <stdlib.h>
#include <string.h>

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

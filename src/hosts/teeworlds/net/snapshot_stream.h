/* Joins the parts of split snapshots, and keeps those that the server may still use as a base. */
#ifndef TAI_HOSTS_TEEWORLDS_NET_SNAPSHOT_STREAM_H
#define TAI_HOSTS_TEEWORLDS_NET_SNAPSHOT_STREAM_H

#include "hosts/teeworlds/net/snapshot.h"

enum {
    TW_PART_SIZE = 900, /* bytes in every part but the last */
    TW_MAX_PARTS = 64,
    TW_HISTORY_SIZE = 160 /* a server's base is at most 150 ticks old */
};

typedef struct tw_snapshot_part {
    int32_t tick;
    int32_t base_tick; /* negative: the empty snapshot */
    int index;         /* below `count` */
    int count;         /* 1 to TW_MAX_PARTS */
    uint32_t checksum; /* of the finished snapshot; not sent when nothing has changed */
    const uint8_t *bytes;
    size_t size; /* up to TW_PART_SIZE */
} tw_snapshot_part;

/* A zeroed stream is ready for use. */
typedef struct tw_snapshot_stream {
    tw_snapshot *history[TW_HISTORY_SIZE]; /* oldest first */
    size_t history_count;
    bool base_lost;

    int32_t partial_tick;
    int partial_count;
    uint64_t parts_seen;
    size_t partial_size;
    uint8_t partial[TW_MAX_PARTS * TW_PART_SIZE];
} tw_snapshot_stream;

/* Returns the snapshot that the part completes, if it is sound and the newest so far, or else NULL.
 * The stream keeps it, at least until the next call. */
const tw_snapshot *tw_stream_take(tw_snapshot_stream *stream, const tw_snapshot_part *part);

/* The tick to acknowledge. TW_NO_TICK makes the server start again from the empty snapshot. */
int32_t tw_stream_ack(const tw_snapshot_stream *stream);

/* Frees the history and leaves the stream ready for use. */
void tw_stream_clear(tw_snapshot_stream *stream);

#endif

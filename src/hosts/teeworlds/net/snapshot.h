/* Snapshots. One holds all that a client may know at one tick, as items of whole numbers. It
 * arrives as a delta from an earlier one, perhaps in parts, and is read into a view. */
#ifndef TAI_HOSTS_TEEWORLDS_NET_SNAPSHOT_H
#define TAI_HOSTS_TEEWORLDS_NET_SNAPSHOT_H

#include "hosts/teeworlds/net/packet.h"
#include "hosts/teeworlds/protocol.h"

enum { TW_SNAPSHOT_MAX_ITEMS = 1024, TW_SNAPSHOT_MAX_FIELDS = 16384 };

typedef struct tw_item {
    uint16_t type;
    uint16_t id;
    uint16_t first_field;
    uint16_t field_count; /* for types 1 to 22, always what the protocol lays down */
} tw_item;

/* One allocation: release it with free. */
typedef struct tw_snapshot {
    int32_t tick;
    size_t item_count;
    const tw_item *items;
    int32_t fields[];
} tw_snapshot;

/* Applies `delta` to `base`, where NULL is the empty snapshot and a delta of no bytes changes
 * nothing. Returns NULL if the delta is malformed or memory is short. */
tw_snapshot *tw_snapshot_patch(const tw_snapshot *base, tw_reader delta, int32_t tick);

uint32_t tw_snapshot_checksum(const tw_snapshot *snapshot);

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

/* Joins the parts of split snapshots, and keeps those that the server may still use as a base. A
 * zeroed stream is ready for use. */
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

/* A snapshot's items under their own names: what one client sees at one tick. */
typedef struct tw_view {
    int32_t tick; /* TW_NO_TICK before the first snapshot */
    tw_scoreboard scoreboard;
    tw_flag flags[TW_TEAM_COUNT];

    bool seen[TW_MAX_CLIENTS];
    bool hurt[TW_MAX_CLIENTS];    /* by someone else, since the snapshot before */
    bool unready[TW_MAX_CLIENTS]; /* the game waits for that client to say that it is ready */
    int32_t scores[TW_MAX_CLIENTS];
    int grenade_count, pickup_count;

    /* Last, since only the entries that are seen or counted are written. */
    tw_character characters[TW_MAX_CLIENTS];
    tw_projectile grenades[TW_VIEW_MAX_GRENADES];
    tw_point pickups[TW_VIEW_MAX_PICKUPS];
} tw_view;

/* Items that make no sense are left out. */
void tw_view_read(tw_view *view, const tw_snapshot *snapshot);

/* True if a server tells a client about things this far from it. */
bool tw_view_reaches(float dx, float dy);

#endif

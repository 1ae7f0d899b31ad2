/* A snapshot: all that one client may know at one tick, as items of whole numbers. */
#ifndef TAI_HOSTS_TEEWORLDS_NET_SNAPSHOT_H
#define TAI_HOSTS_TEEWORLDS_NET_SNAPSHOT_H

#include "hosts/teeworlds/net/packing.h"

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

#endif

#include "hosts/teeworlds/net/snapshot.h"

#include <stdlib.h>
#include <string.h>

/* Field counts by item type. A type that has none here sends its own. */
static const uint8_t fixed_field_counts[] = {0, 10, 6, 5,  3, 3, 3, 2, 4, 15, 22, 3,
                                             4, 58, 5, 32, 2, 2, 2, 2, 3, 3,  7};

typedef struct draft {
    size_t item_count;
    size_t field_count;
    tw_item items[TW_SNAPSHOT_MAX_ITEMS];
    int32_t fields[TW_SNAPSHOT_MAX_FIELDS];
} draft;

static uint32_t key_of(const tw_item *item)
{
    return (uint32_t)item->type << 16 | item->id;
}

/* The item's fields, which are zero if it is new. NULL if it cannot have that many. */
static int32_t *find_or_add(draft *next, tw_item wanted)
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

static void keep_survivors(draft *next, const tw_snapshot *base, tw_reader *delta,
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

static void apply_change(draft *next, tw_reader *delta)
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

static tw_snapshot *publish(const draft *next, int32_t tick)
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
    draft next;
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

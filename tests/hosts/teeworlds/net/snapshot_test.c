#include "hosts/teeworlds/net/snapshot.h"
#include "wire.h"

#include <criterion/criterion.h>

enum { PICKUP = 4, FLAG = 5, SCORES = 7, CARRIERS = 8, CHARACTER = 10, DAMAGE = 22, UNKNOWN = 99 };

static tw_snapshot_stream stream;

static void clear(void)
{
    tw_stream_clear(&stream);
}

TestSuite(snapshot, .fini = clear);

static const tw_snapshot *take(int32_t tick, int32_t base_tick, uint32_t checksum, tw_writer delta)
{
    const tw_snapshot_part part = {tick, base_tick, 0, 1, checksum, delta.bytes, delta.size};
    return tw_stream_take(&stream, &part);
}

static tw_view view_of(const tw_snapshot *snapshot)
{
    cr_assert_not_null(snapshot);
    tw_view view;
    tw_view_read(&view, snapshot);
    return view;
}

Test(snapshot, a_delta_adds_changes_and_removes_items)
{
    tw_view view = view_of(
        take(2, -1, 50, PACKED(0, 3, 0, PICKUP, 9, 10, 20, 0, SCORES, 0, 3, 4, UNKNOWN, 0, 1, 13)));
    cr_assert(view.pickup_count == 1 && view.pickups[0].y == 20 &&
              view.scoreboard.scores[TW_BLUE] == 4);
    view = view_of(take(4, 2, 119, PACKED(1, 1, 0, PICKUP << 16 | 9, SCORES, 0, 100, -1)));
    cr_assert(view.pickup_count == 0 && view.scoreboard.scores[TW_RED] == 103 &&
              view.scoreboard.scores[TW_BLUE] == 3);
    view = view_of(take(6, 2, 0, (tw_writer){0}));
    cr_assert(view.tick == 6 && view.pickup_count == 1 && view.scoreboard.scores[TW_RED] == 3);
}

Test(snapshot, a_late_or_damaged_one_is_not_acknowledged)
{
    cr_assert_not_null(take(4, -1, 7, PACKED(0, 1, 0, SCORES, 0, 3, 4)));
    cr_assert_null(take(2, -1, 7, PACKED(0, 1, 0, SCORES, 0, 3, 4)));
    cr_assert_null(take(6, -1, 8, PACKED(0, 1, 0, SCORES, 0, 3, 4)));
    cr_assert_eq(tw_stream_ack(&stream), 4);
}

Test(snapshot, an_unknown_base_asks_for_a_fresh_start)
{
    cr_assert_not_null(take(4, -1, 0, (tw_writer){0}));
    cr_assert_null(take(8, 6, 0, (tw_writer){0}));
    cr_assert_eq(tw_stream_ack(&stream), TW_NO_TICK);
    cr_assert_not_null(take(50, -1, 0, (tw_writer){0}));
    cr_assert_eq(tw_stream_ack(&stream), 50);
}

Test(snapshot, malformed_deltas_are_refused)
{
    const tw_writer deltas[] = {PACKED(0, 1),
                                PACKED(-1, 0, 0),
                                PACKED(INT32_MAX, 0, 0),
                                PACKED(0, 1, 0, SCORES, 0, 0),
                                PACKED(0, 1, 0, SCORES, 1 << 16, 0, 0),
                                PACKED(0, 1, 0, -1, 0, 0),
                                PACKED(0, 1, 0, UNKNOWN, 0, -1),
                                PACKED(0, 1, 0, UNKNOWN, 0, 1 << 20),
                                PACKED(0, 2, 0, UNKNOWN, 0, 1, 0, UNKNOWN, 0, 2, 0, 0)};
    for (size_t i = 0; i < sizeof deltas / sizeof *deltas; i++) {
        cr_assert_null(take(2, -1, 0, deltas[i]), "delta %zu", i);
    }
}

Test(snapshot, items_cannot_pile_up_past_the_limit)
{
    for (int32_t n = 0; n <= TW_SNAPSHOT_MAX_ITEMS; n++) {
        const tw_snapshot *snapshot = take(n, n - 1, 0, PACKED(0, 1, 0, UNKNOWN, n, 0));
        cr_assert_eq(snapshot != NULL, n < TW_SNAPSHOT_MAX_ITEMS);
    }
}

Test(snapshot, history_is_bounded_when_nothing_is_acknowledged)
{
    for (int32_t tick = 0; tick < 2 * TW_HISTORY_SIZE; tick++) {
        cr_assert_not_null(take(tick, -1, 0, (tw_writer){0}));
    }
    cr_assert_eq(stream.history_count, TW_HISTORY_SIZE);
}

Test(snapshot, parts_join_in_any_order_but_not_across_ticks)
{
    enum { FIELDS = 1000 };
    tw_writer delta = PACKED(0, 1, 0, UNKNOWN, 0, FIELDS);
    for (int i = 0; i < FIELDS; i++) {
        tw_write_int(&delta, 1);
    }
    tw_snapshot_part head = {2, -1, 0, 2, FIELDS, delta.bytes, TW_PART_SIZE};
    const tw_snapshot_part tail = {
        4, -1, 1, 2, FIELDS, delta.bytes + TW_PART_SIZE, delta.size - TW_PART_SIZE};
    cr_assert_null(tw_stream_take(&stream, &head));
    cr_assert_null(tw_stream_take(&stream, &tail));
    cr_assert_null(tw_stream_take(&stream, &tail));
    head.tick = 4;
    const tw_snapshot *snapshot = tw_stream_take(&stream, &head);
    cr_assert(snapshot != NULL && snapshot->items[0].field_count == FIELDS);
}

Test(snapshot, the_view_leaves_out_impossible_ids)
{
    tw_writer delta = PACKED(0, 4, 0, FLAG, 0, 0, 0, 2, CARRIERS, 0, 64, 5, 0, 0, DAMAGE, 0, 0, 0,
                             -71, 0, 0, 0, 0, CHARACTER, 64);
    for (size_t i = 0; i < sizeof(tw_character) / sizeof(int32_t); i++) {
        tw_write_int(&delta, 0);
    }
    const tw_view view = view_of(take(2, -1, 0, delta));
    cr_assert(view.flags[TW_RED].carrier == TW_FLAG_AT_HOME && view.flags[TW_BLUE].carrier == 5);
    for (int client = 0; client < TW_MAX_CLIENTS; client++) {
        cr_assert(!view.seen[client] && !view.hurt[client]);
    }
}

#include "base/text.h"
#include "wire.h"

#include <criterion/criterion.h>

Test(packing, integers_have_the_protocols_bytes)
{
    const tw_writer writer = PACKED(0, 63, 64, -1, -65);
    const uint8_t expected[] = {0x00, 0x3F, 0x80, 0x01, 0x40, 0xC0, 0x01};
    cr_assert_eq(writer.size, sizeof expected);
    cr_assert_arr_eq(writer.bytes, expected, sizeof expected);
}

Test(packing, the_extreme_integers_survive)
{
    const tw_writer writer = PACKED(INT32_MIN, INT32_MAX);
    tw_reader reader = reading(&writer);
    cr_assert_eq(tw_read_int(&reader), INT32_MIN);
    cr_assert_eq(tw_read_int(&reader), INT32_MAX);
    cr_assert(!reader.failed && reader.left == 0);
}

Test(packing, a_cut_integer_fails_and_so_does_all_that_follows)
{
    const uint8_t bytes[] = {0x81, 0x81};
    tw_reader reader = tw_reader_of(bytes, sizeof bytes);
    cr_assert_eq(tw_read_int(&reader), 0);
    cr_assert(reader.failed);
    cr_assert_null(tw_read_bytes(&reader, 0));
}

Test(packing, a_value_out_of_range_gives_the_least)
{
    const tw_writer writer = PACKED(64);
    tw_reader reader = reading(&writer);
    cr_assert_eq(tw_read_range(&reader, 3, 63), 3);
    cr_assert(reader.failed);
}

Test(packing, text_without_an_end_fails)
{
    const uint8_t bytes[] = {'a', 'b'};
    tw_reader reader = tw_reader_of(bytes, sizeof bytes);
    char text[8] = "old";
    tw_read_text(&reader, text, sizeof text);
    cr_assert(reader.failed);
    cr_assert_str_empty(text);
}

Test(packing, a_full_writer_fails)
{
    static const uint8_t filling[TW_WRITER_SIZE] = {0};
    tw_writer writer = {0};
    tw_write_bytes(&writer, filling, sizeof filling);
    cr_assert(!writer.failed);
    tw_write_int(&writer, 1);
    cr_assert(writer.failed && writer.size == TW_WRITER_SIZE);
}

Test(text, is_cut_between_characters)
{
    char text[5];
    tai_text_copy(text, sizeof text, "Zoë€");
    cr_assert_str_eq(text, "Zoë");
    tai_text_copy(text, sizeof text, "Zo€");
    cr_assert_str_eq(text, "Zo");
}

Test(text, loses_terminal_escapes_and_broken_characters)
{
    char text[48];
    tai_text_copy(text, sizeof text, "\x1B[2J\n\xC2\x9B|\xC0\x80|\xED\xA0\x80|\xE2\x82");
    cr_assert_str_eq(text, " [2J  |\uFFFD\uFFFD|\uFFFD\uFFFD\uFFFD|\uFFFD\uFFFD");
}
